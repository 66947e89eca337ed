//! The `skillway` command.

fn main() -> std::process::ExitCode {
    skillway_cli::main()
}
