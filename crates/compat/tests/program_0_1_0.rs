//! A harness as it would have been written against release 0.1.0. Never update it to a newer API.

use std::error::Error;
use std::fs;

use skillway::{
    Answer, Call, CancellationToken, Environment, Harness, Output, Place, Sender, Session, Store,
    Tool, Trust,
};

const SKILL: &str = ".claude/skills/greet/SKILL.md";

#[tokio::test]
async fn it_trusts_approves_loads_and_runs_a_skill() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let root = folder.path().canonicalize()?;
    let (home, project) = (root.join("home"), root.join("project"));
    fs::create_dir_all(project.join(".claude/skills/greet/scripts"))?;
    let body = "Greet $ARGUMENTS !`echo twice`, with scripts/wave.sh.";
    fs::write(project.join(SKILL), format!("---\ndescription: Greets.\n---\n{body}\n"))?;
    let script = project.join(".claude/skills/greet/scripts/wave.sh");
    fs::write(&script, "#!/bin/sh\necho waves at \"$1\"\n")?;

    let environment = Environment::new(&project, [("HOME", &home)]);
    let mut session = Session::new(environment.clone(), Harness::default());
    assert_eq!(session.awaiting_trust().as_deref(), Some("1 skill"));
    session.set_trust(true);
    assert_eq!((session.trust(), &*session.skills()[0].name), (Trust::Trusted, "greet"));

    // Plans run on tasks of their own, so their futures must stay `Send`.
    let plan = session.plan_prompt("/skill:greet Ada", Sender::User).plan.ok_or("no plan")?;
    let always = |_| async { Answer::Always };
    let rendered =
        tokio::spawn(async move { plan.run(always, &CancellationToken::new()).await }).await?;
    assert_eq!(rendered.bodies().next(), Some("Greet Ada twice, with scripts/wave.sh."));
    session.deliver(rendered);
    assert_eq!(Store::new(&environment).approvals()?[0].subject, "echo twice");

    let decision = session.before_call(Call::new("1", Tool::Shell("sh scripts/wave.sh")));
    assert!(decision.rewritten.ok_or("not rewritten")?.contains(&*script.to_string_lossy()));

    let plan = session.plan_script("greet", "scripts/wave.sh", vec!["Ada".to_owned()])?;
    let never = |_| async { Answer::No };
    let ran = tokio::spawn(async move { plan.run(never, &CancellationToken::new()).await }).await?;
    assert_eq!((&*ran.text, ran.succeeded), ("waves at Ada\n", true));

    // Once the context has lost the skill, a read loads it again, under the saved approval.
    session.observe([]);
    session.before_call(Call::new("2", Tool::Read(SKILL)));
    let plan = session.after_call("2", Output::new(body)).plan.ok_or("no plan")?;
    let blocks = session.deliver(plan.run(never, &CancellationToken::new()).await).blocks;
    assert_eq!((blocks.len(), blocks[0].place), (1, Place::Instead));
    assert!(blocks[0].text.contains("Greet $ARGUMENTS twice"));
    Ok(())
}

#[tokio::test]
async fn it_uses_the_feature_crates_alone() -> Result<(), Box<dyn Error>> {
    use skillway_placeholders::{Arguments, Job, Shell, Syntax, Template};
    use skillway_risk_scan::{Language, scan_text};

    let template = Template::parse("Said: !`echo $1`", &Syntax::new());
    let arguments = Arguments::parse("'hi; exit 1'");
    let bound = template.commands().iter().map(|command| command.bind(Some(&arguments), |_| None));
    let jobs = bound.map(Job::from).collect();
    let run = async move { Shell::new("bash", ".").run(jobs, &CancellationToken::new()).await };
    let outcomes = tokio::spawn(run).await?;
    assert_eq!(template.render(Some(&arguments), |_| None, &outcomes), "Said: hi; exit 1");

    assert_eq!(scan_text("ls\nsudo id\n", Language::Shell).findings()[0].line, 2);
    assert_eq!(skillway_shell_spans::parse("a | b").commands().len(), 2);
    Ok(())
}
