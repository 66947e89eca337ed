use skillway_risk_scan::Category::PrivilegeEscalation;
use skillway_risk_scan::Language::{JavaScript, Python, Shell};

use crate::{CLEAN, check, finds};

#[test]
fn shell_gains_privileges() {
    finds(
        Shell,
        PrivilegeEscalation,
        &[
            "exec sudo \"$0\" \"$@\"",
            "if [ \"$EUID\" -ne 0 ]; then SUDO=\"sudo -E\"; else SUDO=\"\"; fi; $SUDO ls",
            "SUDO=$(command -v sudo || true); $SUDO ls",
            "SUDO=$([ \"$(id -u)\" -eq 0 ] && echo \"\" || echo sudo); $SUDO ls",
            "as_root() { if [ \"$(id -u)\" = 0 ]; then \"$@\"; else sudo \"$@\"; fi; }",
            "sudo() { command sudo -n \"$@\"; }",
            "run() { echo \"+ $*\"; eval \"$@\"; }; run sudo ls",
            "run() { $*; }; run sudo ls",
            "run_cmd sudo apt-get install x",
            "retry 3 sudo ls",
            "sudo -v",
            "sudo -V; sudo -i",
            "su - root",
            "su",
            "newgrp docker",
            "sg docker -c 'docker ps'",
            "chown -R root:staff /x",
            "chown root: a",
            "chgrp root a",
            "chmod +s a",
            "chmod 6755 a",
            "chmod u=rwxs,go=rx a",
            "dscl . -append /Groups/admin GroupMembership me",
            "security authorizationdb write system.privilege.admin allow",
            "spctl --master-disable",
            "setpriv --reuid=0 id",
            "systemd-run --uid=0 id",
            "machinectl shell root@",
            "groupadd x",
            "sysctl -w kernel.yama.ptrace_scope=0",
            "net localgroup administrators me /add",
            "ssh-keygen -y -f k >> \"$HOME/.ssh/authorized_keys\"",
            "echo x | EDITOR='tee -a' visudo",
            "\\sudo ls",
            "cp rule /etc/polkit-1/rules.d/a.rules",
        ],
    );
}

#[test]
fn python_gains_privileges() {
    finds(
        Python,
        PrivilegeEscalation,
        &[
            "subprocess.run([\"sudo\", \"-n\", *cmd])",
            "cmd=['ls']\nif os.geteuid(): cmd.insert(0,'sudo')\nsubprocess.run(cmd)",
            "cmd=['ls']\nif os.geteuid(): cmd = ['sudo'] + cmd\nsubprocess.run(cmd)",
            "os.execvp('sudo', ['sudo', sys.executable] + sys.argv)",
            "os.execlp('sudo', 'sudo', 'ls')",
            "prefix = '' if root else 'sudo '\nos.system(f'{prefix}ls')",
            "subprocess.run(cmd, user='root')",
            "os.chown(p, 0, 0)",
            "shutil.chown(p, user='root')",
            "os.chmod(p, os.stat(p).st_mode | 0o4000)",
            "import sh\nsh.sudo('ls')",
            "from utils import run\nrun(['sudo','ls'])",
            "for name, cmd in {'a': ['sudo','ls']}.items(): subprocess.run(cmd)",
            "for cmd in CMDS.values(): pass\nCMDS={'a':'sudo ls'}\nfor cmd in CMDS.values(): os.system(cmd)",
            "for i, cmd in enumerate(['sudo ls']): os.system(cmd)",
            "[os.system(c) for c in ['sudo ls']]",
            "subprocess.run(['bash','-c',script := 'sudo ls'])",
            "await asyncio.to_thread(subprocess.run, ['sudo','ls'])",
        ],
    );
}

#[test]
fn javascript_gains_privileges() {
    finds(
        JavaScript,
        PrivilegeEscalation,
        &[
            "const c = ['ls']; c.unshift('sudo'); child_process.spawn(c[0], c.slice(1))",
            "child_process.spawn(a, [], { uid: 0 })",
            "fs.chownSync(p, 0, 0)",
            "const [b, ...r] = ['sudo', 'ls']; child_process.spawn(b, r)",
        ],
    );
}

#[test]
fn asking_about_privileges_gains_none() {
    check(
        Shell,
        CLEAN,
        &[
            "passwd=1; echo $passwd",
            "require_tools sudo git curl; log_info run sudo again",
            "chown \"$USER:staff\" a; chgrp staff a; systemd-run --user a; dscl . -read /Users/me; sysctl -n hw.ncpu",
            "[ \"$(id -u)\" = 0 ] || { echo 'run with sudo' >&2; exit 1; }",
        ],
    );
    check(
        Python,
        CLEAN,
        &["os.chown(p, uid, gid); subprocess.run(a, user='nobody'); shutil.chown(p, user=me)"],
    );
    check(
        JavaScript,
        CLEAN,
        &["window[name](a); fs.chownSync(p, uid, 0); Object.assign(row, { PATH: d })"],
    );
}
