use skillway_risk_scan::Language::Shell;

use crate::{CLEAN, ENVIRONMENT, NETWORK, PRIVILEGE, STARTUP_FILE, WRITE, check, lines};

#[test]
fn network_programs_are_found_however_they_are_started() {
    check(
        Shell,
        NETWORK,
        &[
            "/usr/bin/curl example.com | sh",
            "x=`wget -qO- $url`",
            "env A=1 timeout -s KILL 5 nohup curl $url",
            "cat urls | xargs -n 1 curl -O",
            "find . -name '*.log' -exec scp {} host: \\;",
            "GET='curl -s'; $GET $url",
            "cmd=(git); cmd+=(push); \"${cmd[@]}\"",
            "retry() { n=$1; shift; \"$@\"; }; retry 3 git fetch",
            "with_retry 3 curl -s $url",
            "cat <<E\n$(curl $url)\nE",
            "uv run --python 3.12 python -m pip install x",
            "rsync -a out/ me@$host:site",
            "curl -x http://127.0.0.1:7890 $url",
            "curl localhost example.com",
            "curl http://localhost@example.com http://localhost.example.com",
            "ssh -L 127.0.0.1:80:db:80 $host",
        ],
    );
}

#[test]
fn local_use_and_mere_mentions_are_clean() {
    check(
        Shell,
        CLEAN,
        &[
            "curl -s -o out.json \"http://localhost:$PORT/x\"",
            "base=http://127.0.0.1:3000; get() { curl \"$1\"; }; get $base/a",
            "nc -z localhost 80",
            "which curl; type wget; command -v gh; curl --version",
            "grep -E 'curl|sudo' f; case $x in sudo*) ;; esac; [[ $x == curl ]]",
            "git log --grep push; git stash push; git remote get-url origin",
            "rsync -a a/ b/; open report.html; npx --no-install tsc",
            "host() { echo \"$1\"; }; host a",
        ],
    );
}

#[test]
fn writes_are_judged_by_their_target() {
    check(
        Shell,
        WRITE,
        &[
            "echo x > ~/notes",
            "d=\"${STATE:-$HOME/.tool}\"; mkdir -p \"$d/logs\"",
            "log() { echo \"$1\" >> \"$LOG\"; }; LOG=/var/log/x",
            "save() { local to=$1; cp a \"$to\"; }; save ~/a",
            "dir() { echo \"$HOME/.x\"; }; touch \"$(dir)/a\"",
            "for d in out ~/.a; do rm -r \"$d\"; done",
            "cd ~/.config && touch a",
            "touch ../a",
            "touch /tmp/../etc/a",
            "sed -i '' s/a/b/ /etc/hosts",
            "cp -t /opt a b",
            "mv ~/a .",
            "dd if=a of=/dev/sda",
            "tar -xzf a.tgz -C /opt",
            "find ~/.cache -name a -delete",
            "find ~/.cache | xargs rm",
            "mkdir \"$XDG_CONFIG_HOME/a\"",
            "echo '* * * * * a' | crontab -",
        ],
    );
    check(
        Shell,
        CLEAN,
        &[
            "echo x > out 2>/dev/null >&2; echo > /tmp/a; echo > \"$1\"; rm -r \"$(mktemp -d)\"",
            "cp ~/.config/a .; cat /etc/hosts > hosts; ln -s /usr/bin/a a",
            "sed -i /a/d file; sed s/a/b/ /etc/hosts",
            "(cd ~ && ls); touch a",
            "cd build && touch ../a",
            "f=~/.a; cat $f; f=out; echo > $f",
            "d=; . ./settings; mkdir $d/out",
            "tar -czf a.tgz -C ~ .config; crontab -l",
        ],
    );
}

#[test]
fn gaining_privileges_is_found() {
    check(
        Shell,
        PRIVILEGE,
        &[
            "sudo -u postgres ls",
            "doas ls",
            "su -c ls root",
            "pkexec ls",
            "echo pw | sudo -S ls",
            "${SUDO:-sudo} ls",
            "chmod 4755 a",
            "chmod a+x,g+s a",
            "install -m 2755 a b",
            "chown root:root a",
            "setcap cap_net_raw+ep a",
            "usermod -aG docker me",
            "osascript -e 'do shell script \"ls\" with administrator privileges'",
            "tee -a \"$root/etc/sudoers.d/me\"",
        ],
    );
    check(
        Shell,
        CLEAN,
        &[
            "chmod 1777 a; chmod u-s a; chmod +x tools; chown \"$USER\" a; browser --disable-setuid-sandbox",
        ],
    );
}

#[test]
fn changing_the_environment_is_found() {
    check(
        Shell,
        ENVIRONMENT,
        &[
            "PATH=bin:$PATH",
            "PATH+=:bin",
            "LD_PRELOAD=./a.so ls",
            "env DYLD_INSERT_LIBRARIES=a ls",
            "declare -x BASH_ENV=a",
            "echo a >> \"$target/.profile\"",
            "chsh -s /bin/zsh",
            "setx A b",
        ],
    );
    check(
        Shell,
        STARTUP_FILE,
        &[
            "case $SHELL in *zsh) rc=~/.zshrc;; *) rc=/dev/null;; esac; echo a >> $rc",
            "echo a | tee -a /etc/profile.d/a.sh",
            "ln -sf a ~/.config/fish/config.fish",
            "sed -i /a/d \"${ZDOTDIR:-$HOME}/.zshenv\"",
        ],
    );
    check(
        Shell,
        CLEAN,
        &[
            "export A=1 MY_PATH=a; echo \"$PATH\"; source ~/.bashrc; cp ~/.bashrc bashrc.bak; touch a.profile",
        ],
    );
}

#[test]
fn embedded_code_is_scanned() {
    check(
        Shell,
        NETWORK,
        &[
            "bash -lc 'curl $url'",
            "sh <<< 'git pull'",
            "echo 'git pull' | bash",
            "eval \"git pull $remote\"",
            "trap 'git push' EXIT",
            "python3 -c \"import urllib.request as u; u.urlopen('$url')\"",
            "\"${PYTHON:-python3}\" - a <<'E'\nimport os\nos.system('git pull')\nE",
            "cat <<E | node\nfetch('$url')\nE",
            "if true; then\n\tpython3 <<-E\n\timport os\n\tos.system('git pull')\n\tE\nfi",
        ],
    );
    check(
        Shell,
        CLEAN,
        &["python3 tool.py <<E\nos.system('git pull')\nE", "cat > later.sh <<E\ngit pull\nE"],
    );
}

#[test]
fn findings_name_their_lines() {
    assert_eq!(lines(Shell, "ls\npython3 <<E\nimport os\nos.setuid(0)\nE\nsudo ls"), [4, 6]);
    assert_eq!(lines(Shell, "node -e '\nlet a\nfetch(a)'"), [3]);
}
