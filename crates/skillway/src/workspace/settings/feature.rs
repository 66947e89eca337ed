//! The features that `skillway.json` can switch off.

macro_rules! features {
    ($($(#[$doc:meta])* $variant:ident = $key:literal,)*) => {
        /// Something that can be switched off in `skillway.json`. All are on by default.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Feature {
            $($(#[$doc])* $variant,)*
        }

        impl Feature {
            /// Every feature.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its key in `skillway.json`.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)*
                }
            }
        }
    };
}

features! {
    /// Finding skills in other harnesses' folders.
    Discovery = "discovery",
    /// Loading the plugins that Claude Code has installed.
    InstalledPlugins = "installedPlugins",
    /// Claude Code's slash commands.
    Commands = "commands",
    /// Rendering the harness's own skills when they are typed or read.
    NativeSkills = "nativeSkills",
    /// Any whitespace after `/skill:name`.
    Separators = "separators",
    /// Several skills in one message.
    Mentions = "mentions",
    /// Running `` !`command` `` placeholders.
    Placeholders = "placeholders",
    /// Resolving variables in tool calls.
    Variables = "variables",
    /// Looking in the skill for a path that the workspace lacks.
    PathFallback = "pathFallback",
    /// Delivering the whole skill when the model reads or is shown a part.
    WholeFirstLoad = "wholeFirstLoad",
    /// Adding a skill whose `globs` match a path.
    Globs = "globs",
    /// Adding the skills that a body names in backticks.
    References = "references",
    /// Attaching the files that a typed skill names with `@`.
    Attachments = "attachments",
    /// A skill's `model` and `thinking`.
    ModelOverrides = "modelOverrides",
    /// The guidance on paths and commands in each request.
    Guidance = "guidance",
    /// The `available-skills` section.
    Catalog = "catalog",
    /// The three skill tools.
    Tools = "tools",
    /// pi's documentation block as a skill.
    PiDocs = "piDocs",
    /// The `AskClaude` tool.
    AskClaude = "askClaude",
    /// Running hooks.
    Hooks = "hooks",
    /// Claude Code's `permissions.deny` and `permissions.ask` rules.
    PermissionRules = "permissionRules",
    /// The `env` of Claude Code's settings files.
    SettingsEnv = "settingsEnv",
    /// The `Agent` tool and forked skills.
    Agents = "agents",
    /// The `Skill`, `AskUserQuestion` and `TodoWrite` tools.
    ClaudeTools = "claudeTools",
    /// Starting MCP servers.
    McpServers = "mcpServers",
    /// `CLAUDE.md` files, their imports, and rules.
    Instructions = "instructions",
    /// The selected output style.
    OutputStyles = "outputStyles",
}
