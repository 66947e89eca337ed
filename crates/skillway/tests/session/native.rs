//! The harness's own skills: `Session::set_native_skills` and `Session::corrections`.

use skillway::pi::{self, Launch};
use skillway::skill_registry::Scope;
use skillway::{Answer, NativeSkill, Session};

use crate::{Place, typed};

/// Writes a skill into `folder`, and returns it as a harness would report it.
fn native(place: &Place, folder: &str, keys: &str, scope: Scope) -> NativeSkill {
    let file = format!("{folder}/SKILL.md");
    place.write(&file, format!("---\n{keys}\n---\nFrom {folder}.\n"));
    NativeSkill::new(place.path(&file), Some(scope))
}

fn in_pi(place: &Place) -> Session {
    let harness = pi::harness(&place.environment, &Launch::default());
    Session::new(place.environment.clone(), harness)
}

fn names(session: &Session) -> Vec<&str> {
    let mut names: Vec<_> = session.skills().iter().map(|skill| &*skill.name).collect();
    names.sort_unstable();
    names
}

/// Each correction as its skill's folder name, its description and whether it is advertised.
fn corrections(session: &Session) -> Vec<String> {
    let corrections = session.corrections().into_iter().map(|correction| {
        let folder = correction.file.parent().unwrap().file_name().unwrap().display();
        format!("{folder} | {} | {}", correction.description, correction.advertised)
    });
    corrections.collect()
}

#[test]
fn a_report_replaces_what_was_assumed_and_what_was_reported_before() {
    let place = Place::new();
    let kept = native(&place, "~/.pi/agent/skills/kept", "description: Kept.", Scope::User);
    native(&place, "~/.pi/agent/skills/left-out", "description: Left out.", Scope::User);
    let added = native(&place, "~/elsewhere/added", "description: Added.", Scope::User);
    let mut session = in_pi(&place);
    assert_eq!(names(&session), ["kept", "left-out"]);
    session.set_native_skills(vec![kept, added.clone()]);
    assert_eq!(names(&session), ["added", "kept"]);
    session.set_native_skills(vec![added]);
    assert_eq!(names(&session), ["added"]);
}

#[test]
fn a_skill_that_the_harness_dropped_for_its_frontmatter_is_rescued_and_advertised() {
    let place = Place::new();
    let fine = native(&place, "~/.pi/agent/skills/fine", "description: Fine.", Scope::User);
    native(&place, "~/.pi/agent/skills/colon", "description: Use when: asked", Scope::User);
    let mut session = in_pi(&place);
    session.set_native_skills(vec![fine]);
    assert_eq!(names(&session), ["colon", "fine"]);
    // The harness advertises its own skills, so the catalog has only the rescued one.
    let catalog = session.catalog(true).unwrap().text;
    assert!(catalog.contains("Use when: asked") && !catalog.contains("Fine."), "{catalog}");
}

#[test]
fn a_native_skill_wins_its_name() {
    let place = Place::new();
    let own = native(&place, "~/own/review", "description: Own.", Scope::User);
    let mut session = place.skill("~", "review", "", "Foreign.").session();
    let body = |session: &Session| -> String {
        typed(session, "/skill:review", Answer::No).bodies().collect()
    };
    assert_eq!(body(&session), "Foreign.");
    session.set_native_skills(vec![own]);
    assert_eq!(body(&session), "From ~/own/review.");
}

#[test]
fn a_reported_skill_of_the_project_is_withheld_until_the_project_is_trusted() {
    let place = Place::new();
    let local = native(&place, "kit/local", "description: Local.", Scope::Project);
    let mut session = place.session();
    session.set_native_skills(vec![local]);
    assert_eq!(names(&session), [""; 0]);
    assert_eq!(corrections(&session), ["local | Local. | false"]);
    session.set_trust(true);
    assert_eq!((names(&session), corrections(&session)), (vec!["local"], vec![]));
}

#[test]
fn corrections_restore_cut_descriptions_and_hide_what_only_the_user_may_invoke() {
    let place = Place::new();
    let skills = [
        ("cut", "description: Closes bug #12 for good"),
        ("longer", "description: Tidies\nwhen_to_use: after a merge"),
        ("manual", "description: Deploys.\ndisable-model-invocation: yes"),
        ("plain", "description: Needs nothing."),
    ];
    let reported =
        skills.map(|(name, keys)| native(&place, &format!("~/own/{name}"), keys, Scope::User));
    let mut session = place.skill("~", "foreign", "when_to_use: never", "Body.").session();
    session.set_native_skills(reported.into());
    assert_eq!(
        corrections(&session),
        [
            "cut | Closes bug #12 for good | true",
            "longer | Tidies - after a merge | true",
            "manual | Deploys. | false",
        ]
    );
}
