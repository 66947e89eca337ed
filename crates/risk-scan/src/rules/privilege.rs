//! Ways to gain or hand out privileges.

use super::Trigger::{Call, Command, WriteTo};
use super::{Rule, When};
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
                "sudo, sudoedit, doas, su, pkexec, run0, runuser, runas, gsudo, gosu",
                When::Always,
            ),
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
            Command("chown", When::With(&["root", "root:root", "root:wheel", "0:0"])),
            Command(
                "setcap, visudo, useradd, usermod, adduser, gpasswd, passwd, chpasswd, dseditgroup,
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
            "etc/{sudoers, sudoers.d, doas.conf, passwd, shadow, group, pam.d, ssh/sshd_config},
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
            Call("os.set{, e, re, res}{uid, gid}, os.setgroups, elevate.elevate", When::Always),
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
            Call("fs.{chmod, fchmod}{, Sync}", When::SetIdMode),
        ],
    },
];
