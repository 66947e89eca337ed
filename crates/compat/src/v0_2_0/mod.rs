// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.
mod skillway;
mod skillway_bounded_process;
mod skillway_claude_delegate;
mod skillway_cli;
mod skillway_command_normalize;
mod skillway_documents;
mod skillway_hooks;
mod skillway_path_fallback;
mod skillway_placeholders;
mod skillway_plugin_install;
mod skillway_plugin_manifest;
mod skillway_plugin_root;
mod skillway_risk_scan;
mod skillway_shell_spans;
mod skillway_skill_registry;
