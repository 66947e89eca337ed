//! Runs the example in a project that has one skill.

use std::fs;
use std::io;
use std::process::Command;

const SKILL: &str =
    "---\nname: greet\ndescription: Greets.\n---\nGreet $ARGUMENTS in !`touch ran; echo French`.\n";

/// What the harness prints given these answers, and whether the placeholder ran.
fn run(arguments: &[&str], answers: &str) -> io::Result<(String, bool)> {
    run_with(&[], arguments, answers).map(|(stdout, _, ran)| (stdout, ran))
}

/// Like [`run`], with further files below the home folder. It also returns stderr.
fn run_with(
    files: &[(&str, &str)],
    arguments: &[&str],
    answers: &str,
) -> io::Result<(String, String, bool)> {
    let home = tempfile::tempdir()?;
    for (name, text) in files {
        let file = home.path().join(name);
        fs::create_dir_all(file.parent().unwrap_or(home.path()))?;
        fs::write(file, text)?;
    }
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
    let text = |bytes| String::from_utf8_lossy(bytes).replace(&*home.path().to_string_lossy(), "~");
    Ok((text(&output.stdout), text(&output.stderr), project.join("ran").exists()))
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

#[test]
fn obeys_its_own_settings_files_and_not_pis() {
    let ran_with = |file| {
        run_with(&[(file, r#"{"placeholders": false}"#)], &["/skill:greet"], "y\ny\n").unwrap().2
    };
    let own = [".config/example/skillway.json", "project/.example/skillway.json"];
    let of_pi = [".pi/agent/skillway.json", "project/.pi/skillway.json"];
    assert_eq!((own.map(ran_with), of_pi.map(ran_with)), ([false; 2], [true; 2]));
}

#[test]
fn is_never_told_about_pi() {
    let (_, refusal, _) = run_with(&[], &["/skill:greet"], "n\n").unwrap();
    assert!(refusal.contains("start the example again and answer y"), "{refusal}");
    let (block, guidance, _) = run_with(&[], &["/skill:greet"], "y\ny\n").unwrap();
    assert!(guidance.contains("$CLAUDE_SKILL_DIR"), "{guidance}");
    for text in [refusal, block, guidance] {
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        assert!(!words.any(|word| word.eq_ignore_ascii_case("pi")), "{text}");
    }
}
