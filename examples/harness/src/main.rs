//! The smallest harness: it finds the skills, asks before a project's skill runs anything, and
//! prints what it would send to a model. It keeps its settings in folders of its own.
//!
//! ```sh
//! cargo run -p skillway-example-harness                       # lists the skills
//! cargo run -p skillway-example-harness -- /skill:NAME ARGS   # renders one
//! ```

#![expect(clippy::print_stdout, clippy::print_stderr, reason = "the terminal is its interface")]

use std::{env, io};

use skillway::{
    Answer, CancellationToken, Environment, Harness, Profile, Question, Sender, Session, visible,
    visible_line,
};

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let profile = Profile::new(".config/example", ".example")
        .with_trust_remedy("start the example again and answer y");
    let environment = Environment::new(env::current_dir()?, env::vars_os()).with_profile(profile);
    let mut session = Session::new(environment, Harness::default());
    if let Some(held) = session.awaiting_trust() {
        session.set_trust(confirm(&format!("This project holds {held}. Trust it?")));
    }

    tell(&session.take_notices());

    let prompt = env::args().skip(1).collect::<Vec<_>>().join(" ");
    if prompt.is_empty() {
        for skill in session.skills() {
            println!(
                "{}",
                visible_line(&format!("{}: {}", skill.name, skill.metadata.description))
            );
        }
    } else {
        tell(&Vec::from_iter(session.guidance().map(|text| format!("System prompt: {text}"))));
        println!("{}", visible(&messages(&mut session, prompt).await.join("\n\n")));
    }
    Ok(())
}

/// The texts to send for a prompt: plan, ask and run, then deliver.
async fn messages(session: &mut Session, prompt: String) -> Vec<String> {
    let effect = session.plan_prompt(&prompt, Sender::User);
    tell(&effect.notices);
    let Some(plan) = effect.plan else { return vec![effect.prompt.unwrap_or(prompt)] };

    let rendered = plan.run(approve, &CancellationToken::new()).await;
    tell(&rendered.notices);
    let prompt = rendered.prompt.clone().unwrap_or(prompt);
    let blocks = session.deliver(rendered).blocks;
    blocks.into_iter().map(|block| block.text).chain([prompt]).collect()
}

async fn approve(question: Question) -> Answer {
    if confirm(&question.text) { Answer::Once } else { Answer::No }
}

fn confirm(question: &str) -> bool {
    eprint!("{question} [y/N] ");
    io::stdin().lines().next().and_then(Result::ok).is_some_and(|line| line.trim() == "y")
}

fn tell(notices: &[String]) {
    for notice in notices {
        eprintln!("{}", visible(notice));
    }
}
