//! Whatever the order of events, what is asked for loads, no passive body comes twice, and nothing
//! runs without permission.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use skillway::{Answer, Call, Output, Plan, Sender, Session, Tool};

use crate::{Place, run};

/// Each skill's base, name, frontmatter, and the skills that it refers to.
const SKILLS: [(&str, &str, &str, &str); 5] = [
    ("~", "alpha", "", "`/beta` `/local`"),
    ("~", "beta", "globs: '*.rs'", "`/alpha` `/manual`"),
    ("~", "manual", "disable-model-invocation: true", ""),
    (".", "local", "globs: '*.rs'", "`/beta` `/other`"),
    (".", "other", "", "`/local`"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Read,
    Head,
    Excerpt,
    Glob,
    Nested,
}

#[derive(Clone, Debug)]
enum Event {
    Prompt(Sender, usize, Option<usize>),
    Call(Way, usize),
    Result(Index, bool),
    Deliver(Index, Answer),
    /// The next request, after the oldest texts were compacted away, and maybe after a restart.
    Request(usize, bool),
    Trust(bool),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let skill = || 0..SKILLS.len();
    let way = select(&[Way::Read, Way::Head, Way::Excerpt, Way::Glob, Way::Nested]);
    let sender = select(&[Sender::User, Sender::Program]);
    let answer = select(&[Answer::Once, Answer::Always, Answer::No, Answer::Unavailable]);
    let event = prop_oneof![
        2 => (sender, skill(), any::<bool>(), skill())
            .prop_map(|(by, mention, leads, first)| Event::Prompt(by, mention, leads.then_some(first))),
        4 => (way, skill()).prop_map(|(way, skill)| Event::Call(way, skill)),
        4 => (any::<Index>(), prop::bool::weighted(0.2)).prop_map(|(at, failed)| Event::Result(at, failed)),
        4 => (any::<Index>(), answer).prop_map(|(at, answer)| Event::Deliver(at, answer)),
        2 => (0..4usize, prop::bool::weighted(0.3)).prop_map(|(lost, anew)| Event::Request(lost, anew)),
        1 => prop::bool::weighted(0.8).prop_map(Event::Trust),
    ];
    prop::collection::vec(event, 10..60)
}

struct Conversation {
    place: Place,
    session: Session,
    trusted: bool,
    always: HashSet<String>,
    context: Vec<String>,
    calls: Vec<(String, Way, usize)>,
    /// Each with the skills that were asked for while they could be used.
    plans: Vec<(Plan, Vec<usize>)>,
    /// What has happened so far, such as "alpha ran" or "beta came along".
    happened: HashSet<String>,
}

impl Conversation {
    fn new() -> Self {
        let place = Place::new();
        for (base, name, keys, references) in SKILLS {
            let lines = (1..4).map(|n| format!("Rule {n} of {name} is that it stands alone.\n"));
            let body = format!("{}!`echo {name} >> ran` {references}", lines.collect::<String>());
            place.skill(base, name, keys, &body);
        }
        Self {
            session: place.session(),
            place,
            trusted: false,
            always: HashSet::new(),
            context: Vec::new(),
            calls: Vec::new(),
            plans: Vec::new(),
            happened: HashSet::new(),
        }
    }

    fn file(skill: usize) -> String {
        format!("{}/.claude/skills/{}/SKILL.md", SKILLS[skill].0, SKILLS[skill].1)
    }

    fn keep(&mut self, plan: Option<Plan>, mut asked: Vec<usize>) {
        asked.retain(|skill| SKILLS[*skill].0 == "~" || self.trusted);
        self.plans.extend(plan.map(|plan| (plan, asked)));
    }

    fn step(&mut self, number: usize, event: Event) {
        match event {
            Event::Prompt(sender, mention, first) => {
                let lead = first.map_or(String::new(), |at| format!("/skill:{} ", SKILLS[at].1));
                let text = format!("{lead}see /skill:{} too", SKILLS[mention].1);
                let asked = first.into_iter().chain((sender == Sender::User).then_some(mention));
                let plan = self.session.plan_prompt(&text, sender).plan;
                let usable = first.is_some_and(|skill| SKILLS[skill].0 == "~" || self.trusted);
                assert!(plan.is_some() || !usable, "{text} loaded nothing");
                self.keep(plan, asked.collect());
            }
            Event::Call(way, skill) => {
                let (id, file) = (number.to_string(), Self::file(skill));
                let head = format!("head {file}");
                let tool = match way {
                    Way::Read | Way::Nested => Tool::Read(&file),
                    Way::Head => Tool::Shell(&head),
                    Way::Excerpt => Tool::Shell("git diff"),
                    Way::Glob => Tool::Write("main.rs"),
                };
                let mut call = Call::new(&id, tool);
                call.parent = (way == Way::Nested).then_some("outer");
                self.session.before_call(call);
                self.calls.push((id, way, skill));
            }
            Event::Result(at, failed) if !self.calls.is_empty() => {
                let (id, way, skill) = self.calls.remove(at.index(self.calls.len()));
                let text = fs::read_to_string(self.place.path(&Self::file(skill))).unwrap();
                let mut output = Output::new(&text);
                output.failed = failed;
                let reads = matches!(way, Way::Read | Way::Head) && !failed;
                let asked = (reads && SKILLS[skill].1 != "manual").then_some(skill);
                let plan = self.session.after_call(&id, output).plan;
                self.keep(plan, asked.into_iter().collect());
            }
            Event::Deliver(at, answer) if !self.plans.is_empty() => {
                self.deliver(at.index(self.plans.len()), answer);
            }
            Event::Request(lost, anew) => {
                while !self.plans.is_empty() {
                    self.deliver(0, Answer::No);
                }
                self.calls.clear();
                self.context.drain(..lost.min(self.context.len()));
                if anew {
                    (self.session, self.trusted) = (self.place.session(), false);
                }
                self.session.observe(self.context.iter().map(String::as_str));
            }
            Event::Trust(trusted) => {
                self.session.set_trust(trusted);
                self.trusted = trusted;
            }
            Event::Result(..) | Event::Deliver(..) => {}
        }
    }

    fn deliver(&mut self, at: usize, answer: Answer) {
        let (plan, asked) = self.plans.remove(at);
        let questioned: Vec<_> = plan.questions().map(|question| question.skill.clone()).collect();
        self.place.write("ran", "");
        let rendered = run(plan, answer);
        for ran in fs::read_to_string(self.place.path("ran")).unwrap().lines() {
            let skill = asked.iter().map(|at| SKILLS[*at]).find(|skill| skill.1 == ran);
            let approved = self.always.contains(ran)
                || (answer.permits() && questioned.iter().any(|name| name == ran));
            assert!(skill.is_some_and(|skill| skill.0 == "~" || approved), "{ran} ran");
            self.happened.insert(format!("{ran} ran"));
        }
        self.always.extend(questioned.into_iter().filter(|_| answer == Answer::Always));

        self.context.extend(rendered.prompt.clone());
        for block in self.session.deliver(rendered).blocks {
            let opening = block.text.lines().next().unwrap();
            let repeated = self.context.iter().any(|text| text.starts_with(opening));
            if block.text.contains("<passive>") {
                assert!(!repeated, "{} came twice", block.name);
                self.happened.insert(format!("{} came along", block.name));
            }
            self.context.push(block.text);
        }
    }
}

#[test]
fn no_passive_body_comes_twice_and_nothing_runs_unasked() {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let happened = RefCell::new(HashSet::new());
    let outcome = runner.run(&events(), |events| {
        let mut conversation = Conversation::new();
        for (number, event) in events.into_iter().enumerate() {
            conversation.step(number, event);
        }
        happened.borrow_mut().extend(conversation.happened);
        Ok(())
    });
    outcome.unwrap();

    // A session that does nothing would pass every check above.
    let happened = happened.into_inner();
    for (_, name, ..) in SKILLS {
        assert!(happened.contains(&format!("{name} ran")), "{name} never ran");
        let came_along = happened.contains(&format!("{name} came along"));
        assert!(came_along || name == "manual", "{name} never came along");
    }
}
