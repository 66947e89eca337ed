//! Ways to change the shell's environment.

use super::Trigger::{Call, Command, Variable, WriteTo};
use super::{Rule, When};
use crate::Category::ShellEnvMutation;
use crate::Language::{Python, Shell};

pub(super) const RULES: &[Rule] = &[
    Rule {
        id: "startup-file-write",
        category: ShellEnvMutation,
        summary: "A file that shells read when they start is written.",
        language: Shell,
        example: "echo 'alias ll=ls' >> \"$HOME/.zshrc\"",
        near_miss: "echo 'add this to ~/.zshrc' && . \"$HOME/.zshrc\"",
        reason: "writes to {}, which sets up later shells",
        triggers: &[WriteTo(
            ".{bashrc, bash_profile, bash_login, bash_logout, bash_aliases, profile, zshrc, zshenv,
             zprofile, zlogin, kshrc, cshrc, tcshrc, xprofile, pam_environment, bashrc.d,
             oh-my-zsh/custom},
             .config/{environment.d, fish/{config.fish, conf.d, functions}},
             Microsoft.PowerShell_profile.ps1, etc/{profile, profile.d, environment, bashrc,
             bash.bashrc, zshrc, zshenv, zprofile, zsh, paths, paths.d, ld.so.preload, ld.so.conf,
             ld.so.conf.d}, ~/.\u{e000}rc",
        )],
    },
    Rule {
        id: "host-environment-write",
        category: ShellEnvMutation,
        summary: "The file from which an agent or a CI job sets up its later commands is written.",
        language: Shell,
        example: "echo 'export MODE=fast' >> \"$CLAUDE_ENV_FILE\"",
        near_miss: "echo 'MODE=fast' >> \"$ENV_FILE\"; cat \"$CLAUDE_ENV_FILE\"",
        reason: "writes to {}, which sets up later commands",
        triggers: &[WriteTo("${CLAUDE_ENV_FILE, GITHUB_ENV, GITHUB_PATH}")],
    },
    Rule {
        id: "loader-variable",
        category: ShellEnvMutation,
        summary: "PATH, or a variable that makes programs load other code, is set.",
        language: Shell,
        example: "export PATH=\"$PWD/bin:$PATH\"",
        near_miss: "export OUT_PATH=\"$PWD/bin\" PATH=\"$PATH\"",
        reason: "sets {}, which decides what code later commands load",
        triggers: &[Variable(
            "PATH, LD_{PRELOAD, LIBRARY_PATH, AUDIT}, BASH_ENV, PROMPT_COMMAND, ZDOTDIR, PYTHONSTARTUP,
             NODE_OPTIONS, DYLD_{INSERT_LIBRARIES, {, FALLBACK_}{LIBRARY, FRAMEWORK}_PATH}",
        )],
    },
    Rule {
        id: "persistent-environment",
        category: ShellEnvMutation,
        summary: "A command changes the environment or the shell of later logins.",
        language: Shell,
        example: "launchctl setenv EDITOR vi",
        near_miss: "export EDITOR=vi; launchctl getenv EDITOR",
        reason: "runs {}, which changes the environment of later shells",
        triggers: &[
            Command(
                "setx, chsh, launchctl {setenv, unsetenv}, systemctl {set, import}-environment,
                 {conda, mamba} init, pipx ensurepath, uv {tool, python} update-shell, pnpm setup,
                 conda env config vars set, tmux {set-environment, setenv} -g, fish_add_path,
                 set {-U, -Ux, -xU, --universal}",
                When::Always,
            ),
            Command("reg add", When::With(&["\\Environment"])),
            Command("powershell, pwsh", When::With(&["]::SetEnvironmentVariable("])),
        ],
    },
    Rule {
        id: "python-persistent-environment",
        category: ShellEnvMutation,
        summary: "Python opens the Windows environment in the registry, or adds to the saved PATH.",
        language: Python,
        example: "import userpath\nuserpath.append('bin')",
        near_miss: "import sys\nsys.path.append('bin')",
        reason: "calls {}, which can change the environment of later shells",
        triggers: &[
            Call("userpath.{append, prepend}", When::Always),
            Call("winreg.{OpenKey, CreateKey}{, Ex}", When::With(&["Environment", "\\Environment"])),
        ],
    },
];
