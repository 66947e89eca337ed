//! Ways to gain or hand out privileges.

use super::Trigger::{Call, Command, WriteTo};
use super::{BY_KEYWORD_ONLY, Rule, When};
use crate::Category::PrivilegeEscalation;
use crate::Language::{JavaScript, Python, Shell};

pub(super) const RULES: &[Rule] = &[
    Rule {
        id: "run-as-another-user",
        category: PrivilegeEscalation,
        summary: "A command runs as root or as another user.",
        language: Shell,
        example: "[ \"$(id -u)\" = 0 ] || SUDO=sudo\n$SUDO make install",
        near_miss: "echo 'try again with: sudo make install'",
        reason: "runs {} to act as another user",
        triggers: &[
            Command(
                "sudo, sudoedit, doas, su, pkexec, run0, runuser, runas, gsudo, gosu, su-exec, gksudo,
                 kdesudo, newgrp, sg, setpriv, machinectl shell",
                When::Always,
            ),
            Command("systemd-run", When::Without(&["--user"])),
            Command("osascript", When::With(&["with administrator privileges"])),
            Command("powershell, pwsh", When::With(&["-Verb RunAs", "RunAs"])),
        ],
    },
    Rule {
        id: "grant-privileges",
        category: PrivilegeEscalation,
        summary: "A command makes a set-ID file, grants capabilities, or changes accounts.",
        language: Shell,
        example: "chmod u+s ./helper",
        near_miss: "chmod 0755 ./helper && chmod u+x ./other",
        reason: "runs {}, which grants privileges",
        triggers: &[
            Command("chmod, install", When::SetIdMode),
            Command("chown, chgrp", When::Root(0, &[])),
            Command("{docker, podman} run", When::With(&["/var/run/docker.sock:", "--pid=host"])),
            Command(
                "setcap, visudo, useradd, usermod, adduser, gpasswd, passwd, chpasswd, dseditgroup,
                 groupadd, sysadminctl, dscl _ {-append, -create, -passwd}, net {localgroup, user} _ _,
                 security authorizationdb write, spctl --master-disable, csrutil disable, sysctl -w,
                 nsenter, chroot, insmod, modprobe, setenforce, {docker, podman} run --privileged",
                When::Always,
            ),
        ],
    },
    Rule {
        id: "access-file-write",
        category: PrivilegeEscalation,
        summary: "A file that decides who may log in or act as root is written.",
        language: Shell,
        example: "cat key.pub >> ~/.ssh/authorized_keys",
        near_miss: "grep -c . ~/.ssh/authorized_keys",
        reason: "writes to {}, which controls access to this machine",
        triggers: &[WriteTo(
            "etc/{sudoers, sudoers.d, doas.conf, passwd, shadow, group, pam.d, polkit-1,
             ssh/sshd_config{, .d}},
             .ssh/authorized_keys",
        )],
    },
    Rule {
        id: "python-privilege-call",
        category: PrivilegeEscalation,
        summary: "Python changes its user or group, or makes a set-ID file.",
        language: Python,
        example: "import os\nos.setuid(0)",
        near_miss: "import os\nif os.getuid() == 0: os.chmod('run', 0o755)",
        reason: "calls {}, which changes privileges",
        triggers: &[
            Call("os.set{, e, re, res}{uid, gid}, os.setgroups, elevate.elevate, pyuac.runAsAdmin,
                 {sh, sh.contrib}.sudo", When::Always),
            Call("os.{chown, lchown, fchown}, shutil.chown", When::Root(1, &["user", "uid"])),
            Call("subprocess.{run, Popen, call, check_call}", When::Root(BY_KEYWORD_ONLY, &["user"])),
            Call("os.fchmod, *.chmod", When::SetIdMode),
            Call("*.ShellExecuteW", When::With(&["runas"])),
        ],
    },
    Rule {
        id: "javascript-privilege-call",
        category: PrivilegeEscalation,
        summary: "JavaScript changes its user or group, or makes a set-ID file.",
        language: JavaScript,
        example: "require('fs').chmodSync('run', 0o4755);",
        near_miss: "if (process.getuid() === 0) require('fs').chmodSync('run', 0o755);",
        reason: "calls {}, which changes privileges",
        triggers: &[
            Call(
                "process.set{uid, gid, euid, egid, groups}, {, @vscode/}sudo-prompt.exec",
                When::Always,
            ),
            Call("fs.{chown, lchown, fchown}{, Sync}", When::Root(1, &[])),
            Call("child_process.{spawn, exec, execFile}{, Sync}", When::Root(BY_KEYWORD_ONLY, &["uid"])),
            Call("fs.{chmod, fchmod}{, Sync}", When::SetIdMode),
        ],
    },
];
