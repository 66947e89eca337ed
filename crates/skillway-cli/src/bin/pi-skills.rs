//! The `skillway` command under its second name.

fn main() -> std::process::ExitCode {
    skillway_cli::main()
}
