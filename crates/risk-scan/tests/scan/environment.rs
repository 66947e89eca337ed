use skillway_risk_scan::Category::ShellEnvMutation;
use skillway_risk_scan::Language::{JavaScript, Python, Shell};

use crate::{CLEAN, check, finds};

#[test]
fn shell_changes_the_environment() {
    finds(
        Shell,
        ShellEnvMutation,
        &[
            "echo 'export A=1' >> \"$CLAUDE_ENV_FILE\"",
            "echo \"$d\" >> \"$GITHUB_PATH\"",
            "echo \"A=1\" >> $GITHUB_ENV",
            "rc=\"$HOME/.$(basename \"$SHELL\")rc\"; echo x >> \"$rc\"",
            "rc=\"$HOME/.${SHELL##*/}rc\"; echo x >> \"$rc\"",
            "cat >> ~/.bash_profile <<'X'\na\nX",
            "{ echo a; echo b; } >> ~/.zshrc",
            "grep -q a ~/.bashrc || printf 'a\\n' >> ~/.bashrc",
            "for f in ~/.bashrc ~/.zshrc; do [ -f \"$f\" ] && echo a >> \"$f\"; done",
            "for f in ~/.{bashrc,zshrc}; do echo a >> \"$f\"; done",
            "for f in .bashrc .zshrc; do echo a >> \"$HOME/$f\"; done",
            "files=\"$HOME/.bashrc $HOME/.zshrc\"; for f in $files; do echo a >> \"$f\"; done",
            "add() { grep -qF \"$2\" \"$1\" || echo \"$2\" >> \"$1\"; }; add ~/.zshrc a",
            "detect() { case $SHELL in *zsh) echo \"$HOME/.zshrc\";; *) echo \"$HOME/.bashrc\";; esac; }; rc=$(detect); echo a >> \"$rc\"",
            "echo a | sudo tee -a /etc/environment",
            "sudo sh -c 'echo a >> /etc/profile'",
            "sed -i.bak '/a/d' ~/.zshrc",
            "perl -pi -e 's/a/b/' ~/.zshrc",
            "awk '!/a/' ~/.zshrc > t && mv t ~/.zshrc",
            "cp dotfiles/.zshrc ~/",
            "cp .bashrc \"$HOME\"",
            "fish -c 'set -Ux A 1'",
            "fish -c \"fish_add_path $d\"",
            "echo a > ~/.oh-my-zsh/custom/a.zsh",
            "echo a > ~/.bashrc.d/a.sh",
            "export NODE_OPTIONS=\"--require ./hook.js\"",
            "export LD_LIBRARY_PATH=\"$d:${LD_LIBRARY_PATH:-}\"",
            "conda config --set auto_activate_base true; conda env config vars set A=1",
            "reg add 'HKCU\\Environment' /v A /d 1",
            "tmux set-environment -g A 1",
            "ed -s ~/.bashrc <<< 'w'",
            "exec 3>>~/.bashrc",
        ],
    );
}

#[test]
fn python_changes_the_environment() {
    finds(
        Python,
        ShellEnvMutation,
        &[
            "rc = Path.home() / ('.zshrc' if z else '.bashrc')\nwith rc.open('a') as f: pass",
            "from pathlib import Path\nrc = Path.home() / f'.{shell}rc'\nopen(rc,'a')",
            "from pathlib import Path\nrc = next(p for p in [Path.home()/'.zshrc'] if p.exists())\nopen(rc,'a')",
            "from pathlib import Path\nrcs = [Path.home()/n for n in ('.zshrc','.bashrc')]\nfor rc in rcs: rc.write_text('')",
            "from pathlib import Path\nrc = {'zsh':'.zshrc'}.get(s)\nopen(Path.home()/rc,'a')",
            "env = dict(os.environ, PATH=d)\nsubprocess.run(a, env=env)",
            "env = {**os.environ}\nenv.update({'PATH': d})",
            "os.environ |= {'PATH': d}",
            "open(os.environ['CLAUDE_ENV_FILE'],'a')",
            "for l in fileinput.input(os.path.expanduser('~/.zshrc'), inplace=True): pass",
            "winreg.OpenKey(k, r'SYSTEM\\CurrentControlSet\\Control\\Session Manager\\Environment', 0, w)",
        ],
    );
}

#[test]
fn javascript_changes_the_environment() {
    finds(
        JavaScript,
        ShellEnvMutation,
        &[
            "Object.assign(process.env, { PATH: d })",
            "process.env = { ...process.env, PATH: d }",
            "const e = { ...process.env }; e.PATH = d; child_process.spawn(a, [], { env: e })",
            "const rc = ['.zshrc','.bashrc'].map(f => path.join(os.homedir(), f)).find(fs.existsSync); fs.appendFileSync(rc, a)",
        ],
    );
}

#[test]
fn similar_names_and_scratch_copies_change_nothing() {
    check(
        Shell,
        CLEAN,
        &[
            "OLD_PATH=$PATH; echo $OLD_PATH",
            "cp .zshrc.example out/",
            "export NODE_OPTIONS=--max-old-space-size=4096; set -u; conda env config vars list",
            "home=$(mktemp -d); echo a >> \"$home/.bashrc\"",
        ],
    );
    check(Python, CLEAN, &["row = dict(PATH=d); row.update(PATH=d)"]);
}
