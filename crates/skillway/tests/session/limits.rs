//! Each limit that the session keeps, at the limit and one past it.

use std::future::ready;

use skillway::plugin_root::MAX_COMMAND_BYTES;
use skillway::{Answer, Call, CancellationToken, Tool};

use crate::{Place, SETTINGS, block_on, loaded_by, typed};

#[test]
fn passive_bodies_may_fill_their_budget() {
    let place = Place::new();
    let blocks_with = |filling: usize| {
        place.skill("~", "first", "", "`/second`").skill("~", "second", "", &"x".repeat(filling));
        let mut session = place.session();
        session.deliver(typed(&session, "/skill:first", Answer::No)).blocks
    };
    let filling = 64 * 1024 - blocks_with(1)[0].text.len() + 1;
    assert_eq!(blocks_with(filling)[0].name, "second");
    let listing = &blocks_with(filling + 1)[0];
    assert_eq!(listing.name, "1 related skill not loaded");
    assert!(listing.text.contains("the budget of 65536 bytes"));
}

#[test]
fn the_skill_that_is_being_read_is_not_held_to_that_budget() {
    let place = Place::new();
    let body: String =
        (0..4000).map(|n| format!("Line {n} says something of its own.\n")).collect();
    let mut session = place.skill("~", "long", "", &body).session();
    assert_eq!(loaded_by(&mut session, Tool::Shell("git diff"), &body[..200]), ["long"]);
}

#[test]
fn the_catalog_gives_way_step_by_step_and_never_passes_its_budget() {
    let place = Place::new();
    for n in 0..40 {
        let text = format!("---\ndescription: {}\n---\n", "Très utile 很好 ".repeat(10));
        place.write(&format!("~/.claude/skills/skill-{n}/SKILL.md"), text);
    }
    let mut stages = Vec::new();
    for budget in (0..8000).rev().step_by(37) {
        place.write(SETTINGS, format!(r#"{{"catalogBudget": {budget}}}"#));
        let catalog = place.session().catalog(true).unwrap();
        let section = format!("<available-skills>\n{}\n</available-skills>", catalog.text);
        assert!(catalog.text.is_empty() || section.chars().count() <= budget, "{budget}");
        let lists = [&catalog.omitted, &catalog.names_only, &catalog.shortened];
        stages.push(lists.iter().position(|names| !names.is_empty()));
    }
    stages.dedup();
    assert_eq!(stages, [None, Some(2), Some(1), Some(0)]);
}

#[test]
fn a_command_past_the_limit_passes_untouched() {
    let mut session = Place::new().session();
    let mut rewrites = |length: usize| {
        let start = "echo $PI_WORKSPACE #";
        let command = start.to_owned() + &"x".repeat(length - start.len());
        session.before_call(Call::new("id", Tool::Shell(&command))).rewritten.is_some()
    };
    assert_eq!([rewrites(MAX_COMMAND_BYTES), rewrites(MAX_COMMAND_BYTES + 1)], [true, false]);
}

#[test]
fn a_script_may_print_up_to_its_limit() {
    let place = Place::new();
    let script = "head -c \"$1\" /dev/zero | tr '\\0' x";
    place.skill("~", "loud", "", "Run say.sh").write("~/.claude/skills/loud/say.sh", script);
    let say = |bytes: usize| {
        let plan = place.session().plan_script("loud", "say.sh", vec![bytes.to_string()]).unwrap();
        block_on(plan.run(|_| ready(Answer::No), &CancellationToken::new())).text
    };
    let full = "x".repeat(512 * 1024);
    assert!(say(full.len()) == full);
    assert!(say(full.len() + 1) == full + "\n[stopped: output truncated at the limit of 512 KiB]");
}

#[test]
fn attachments_share_a_limit() {
    let place = Place::new();
    place.skill("~", "show", "", "@a.txt @b.txt").write("b.txt", "b");
    let ending = |bytes: usize| {
        let session = place.write("a.txt", "a".repeat(bytes)).session();
        let prompt = typed(&session, "/skill:show", Answer::No).prompt.unwrap();
        prompt.lines().nth_back(2).unwrap().to_owned()
    };
    assert_eq!(ending(256 * 1024 - 1), "b");
    assert_eq!(ending(256 * 1024), "[not attached: past the limit of 256 KiB]");
}
