//! Ways to write outside the skill, the workspace and the temp folder.

use super::Trigger::{Command, WriteOutside};
use super::{Rule, When};
use crate::Category::OutOfSkillWrite;
use crate::Language::{Python, Shell};

pub(super) const RULES: &[Rule] = &[
    Rule {
        id: "outside-write",
        category: OutOfSkillWrite,
        summary: "A file is written, moved or deleted in the home folder or another fixed place.",
        language: Python,
        example: "from pathlib import Path\n(Path.home() / '.tool' / 'state').write_text('1')",
        near_miss: "from pathlib import Path\n(Path.home() / '.tool' / 'state').read_text()",
        reason: "writes to {}",
        triggers: &[WriteOutside],
    },
    Rule {
        id: "global-change",
        category: OutOfSkillWrite,
        summary: "A command installs software or saves settings for the whole user or machine.",
        language: Shell,
        example: "git config --global user.name Bot",
        near_miss: "git config --global user.name",
        reason: "runs {}, which changes files outside the workspace",
        triggers: &[
            Command("git config {--global, --system} _ _", When::Without(&["--get", "--get-all"])),
            Command(
                "git config --global {--unset, --unset-all}, {npm, pnpm, bun} {install, i, add,
                 uninstall, remove, update} {-g, --global, --location=global}, yarn global add, npm link,
                 pip install {--user, --break-system-packages}, dpkg {-i, --install}, pacman {-S, -Sy, -Syu},
                 code --install-extension,
                 {pipx, uv tool, cargo, go, gem, brew, port, apt, apt-get, dnf, yum, snap} install,
                 {brew, pipx} {uninstall, upgrade}, {apt, apt-get, dnf, yum} {remove, purge}, apk add,
                 {npm, pnpm, yarn, pip, gcloud} config set, defaults {write, delete},
                 launchctl {load, bootstrap, enable}, systemctl {enable, disable, mask},
                 schtasks /create, security {add-generic-password, add-trusted-cert}",
                When::Always,
            ),
            Command("crontab", When::Without(&["-l"])),
        ],
    },
];
