//! Runs the example in a project that has one skill.

use std::fs;
use std::io;
use std::process::Command;

const SKILL: &str =
    "---\nname: greet\ndescription: Greets.\n---\nGreet $ARGUMENTS in !`touch ran; echo French`.\n";

/// What the harness prints given these answers, and whether the placeholder ran.
fn run(arguments: &[&str], answers: &str) -> io::Result<(String, bool)> {
    let home = tempfile::tempdir()?;
    let project = home.path().join("project");
    fs::create_dir_all(project.join(".claude/skills/greet"))?;
    fs::write(project.join(".claude/skills/greet/SKILL.md"), SKILL)?;
    fs::write(home.path().join("answers"), answers)?;
    let output = Command::new(env!("CARGO_BIN_EXE_skillway-example-harness"))
        .args(arguments)
        .current_dir(&project)
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", home.path())
        .stdin(fs::File::open(home.path().join("answers"))?)
        .output()?;
    assert!(output.status.success(), "{output:?}");
    Ok((String::from_utf8_lossy(&output.stdout).into_owned(), project.join("ran").exists()))
}

#[test]
fn lists_the_skills_of_a_trusted_project() {
    assert_eq!(run(&[], "y\n").unwrap(), ("greet: Greets.\n".to_owned(), false));
}

#[test]
fn renders_a_skill_once_its_command_is_approved() {
    let (text, ran) = run(&["/skill:greet", "Ada"], "y\ny\n").unwrap();
    assert!(text.starts_with("<skill name=\"greet\"") && ran, "{text}");
    assert!(text.ends_with("Greet Ada in French.\n</skill>\n\nAda\n"), "{text}");
}

#[test]
fn runs_nothing_that_is_refused() {
    let (text, ran) = run(&["/skill:greet", "Ada"], "y\nn\n").unwrap();
    assert!(text.contains("the user did not approve it") && !ran, "{text}");
}

#[test]
fn passes_the_prompt_through_in_an_untrusted_project() {
    assert_eq!(run(&["/skill:greet"], "n\n").unwrap(), ("/skill:greet\n".to_owned(), false));
}
