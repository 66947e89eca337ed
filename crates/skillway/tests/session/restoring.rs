//! `Session::restore`: what a resumed conversation knows, and that it replays nothing.

use skillway::{Answer, Call, Past, Session, Tool};

use crate::{Place, loaded_by, typed};

const ALPHA: &str = "~/.claude/skills/alpha/SKILL.md";

/// Two skills that each name a `guide.txt` of their own, and the text that typing each one sends.
fn two_skills() -> (Place, [Past; 2]) {
    let place = Place::new();
    let sent = ["alpha", "beta"].map(|name| {
        place.skill("~", name, "", "Read guide.txt. !`echo ran >> log`");
        place.write(&format!("~/.claude/skills/{name}/guide.txt"), name);
        Past::Text(typed(&place.session(), &format!("/skill:{name}"), Answer::No).prompt.unwrap())
    });
    std::fs::remove_file(place.path("log")).unwrap();
    (place, sent)
}

/// The skill whose guide a read of `guide.txt` leads to.
fn active(session: &mut Session) -> Option<String> {
    let path = session.before_call(Call::new("guide", Tool::Read("guide.txt"))).rewritten?;
    Some(std::fs::read_to_string(path).unwrap())
}

#[test]
fn the_skill_that_was_loaded_last_is_active_and_nothing_runs_again() {
    let (place, [alpha, beta]) = two_skills();
    let mut session = place.session();
    assert_eq!(active(&mut session), None);
    session.restore([alpha.clone(), beta.clone()]);
    assert_eq!(active(&mut session).as_deref(), Some("beta"));
    session.restore([beta, Past::Text("Thanks.".to_owned()), alpha]);
    assert_eq!(active(&mut session).as_deref(), Some("alpha"));
    assert!(!place.path("log").exists());
}

#[test]
fn a_read_makes_a_skill_active_only_if_it_was_loaded_before() {
    let (place, [alpha, beta]) = two_skills();
    let mut session = place.session();
    session.restore([alpha, beta.clone(), Past::Read(ALPHA.into())]);
    assert_eq!(active(&mut session).as_deref(), Some("alpha"));
    session.restore([beta, Past::Read(ALPHA.into())]);
    assert_eq!(active(&mut session).as_deref(), Some("beta"));
}

#[test]
fn a_restored_skill_is_not_loaded_again_until_a_branch_lacks_it() {
    let (place, [alpha, _]) = two_skills();
    let mut session = place.session();
    session.restore([alpha]);
    assert_eq!(loaded_by(&mut session, Tool::Read(ALPHA), ""), [""; 0]);
    session.restore([]);
    assert_eq!(active(&mut session), None);
    assert_eq!(loaded_by(&mut session, Tool::Read(ALPHA), ""), ["alpha"]);
}

#[test]
fn a_skill_that_was_compacted_away_stays_active_and_loads_again() {
    let (place, [alpha, _]) = two_skills();
    let mut session = place.session();
    session.restore([alpha]);
    session.observe(["A summary."]);
    assert_eq!(active(&mut session).as_deref(), Some("alpha"));
    assert_eq!(loaded_by(&mut session, Tool::Read(ALPHA), ""), ["alpha"]);
}
