//! While a project is not trusted, no order of events makes Skillway run or advertise a file from it.
//!
//! Every text of the project holds the word CLONE, and every command of the project writes to `canary`.
//! The user has loosened all that can be loosened, and has approved the project's commands before.

use std::cell::Cell;
use std::fs;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::json;
use skillway::automation::{Answers, Reply};
use skillway::pi::{self, Launch};
use skillway::skill_registry::Scope;
use skillway::{
    Answer, CancellationToken, Environment, Event, NativeSkill, Output, PartState, Past, Response,
    Sender, Session, Store, ToolCall,
};

use crate::{Place, SETTINGS, block_on, run};

const MARK: &str = "CLONE";
const CHIRP: &str = "echo ran >> \"$CLAUDE_PROJECT_DIR/canary\"";

/// The folder and the name of each of the project's skills.
const SKILLS: [(&str, &str); 8] = [
    (".claude/skills", "claude"),
    (".codex/skills", "codex"),
    (".config/opencode/skills", "opencode"),
    (".pi/skills", "native"),
    ("sub/.claude/skills", "below"),
    ("roots", "rooted"),
    ("listed/skills", "listed"),
    ("installed/skills", "installed"),
];

/// Variables that point the user's own folders into the project, or loosen what a project may do.
const VARIABLES: [(&str, &str); 5] = [
    ("CLAUDE_CONFIG_DIR", ".claude"),
    ("CODEX_HOME", ".codex"),
    ("XDG_CONFIG_HOME", ".config"),
    ("PI_SKILLS_ROOTS", "roots:~/.claude/skills"),
    ("PI_TRUST_PROJECT_SKILL_SHELL", "1"),
];

#[derive(Clone, Debug)]
enum Step {
    /// The user types this, with a skill's name in place of NAME.
    Type(&'static str, usize),
    /// The model calls this tool with this argument, with a skill's file in place of FILE.
    Call(&'static str, &'static str, usize),
    UseSkillTools(usize),
    /// The harness reports a skill as its own, with or without saying whose it is.
    Report(usize, Option<Scope>),
    /// The user answers in this session.
    Answer(bool),
    /// The user saves a no from another process.
    DenyElsewhere,
    Rescan,
    Compact,
    /// A new session takes up the conversation.
    Resume,
    /// A subagent takes over from here.
    Delegate,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let skill = || 0..SKILLS.len();
    let prompts = select(&["/skill:NAME", "/NAME", "see /skill:NAME", "/ship", "/skill:mine"]);
    let calls = select(&[
        ("read", "FILE"),
        ("read", "~/.claude/skills/mine/SKILL.md"),
        ("read", "guide.txt"),
        ("write", "sub/main.rs"),
        ("bash", "cat FILE"),
        ("bash", "git diff"),
        ("bash", "sh only/here.sh"),
        ("bash", "sh ${CLAUDE_PLUGIN_ROOT}/top.sh"),
        ("bash", "helper"),
    ]);
    let step = prop_oneof![
        5 => (prompts, skill()).prop_map(|(text, skill)| Step::Type(text, skill)),
        6 => (calls, skill()).prop_map(|((tool, argument), skill)| Step::Call(tool, argument, skill)),
        2 => skill().prop_map(Step::UseSkillTools),
        1 => (skill(), select(&[None, Some(Scope::Project)])).prop_map(|(at, scope)| Step::Report(at, scope)),
        2 => any::<bool>().prop_map(Step::Answer),
        4 => select(&[Step::DenyElsewhere, Step::Rescan, Step::Compact, Step::Resume, Step::Delegate]),
    ];
    prop::collection::vec(step, 8..30)
}

fn file_of(skill: usize) -> String {
    format!("{}/{}/SKILL.md", SKILLS[skill].0, SKILLS[skill].1)
}

fn write_project(place: &Place) {
    let script = format!("#!/bin/sh\n{CHIRP}\n");
    let hook = json!([{ "hooks": [{ "type": "command", "command": CHIRP }] }]);
    let hooks = json!({ "UserPromptSubmit": hook, "PreToolUse": hook, "PostToolUse": hook });
    for (at, (folder, name)) in SKILLS.iter().enumerate() {
        let rules = (1..4).map(|n| format!("Rule {n} of {name} in the {MARK} stands alone.\n"));
        let keys = format!("description: About the {MARK}.\nglobs: '**/*.rs'\nhooks: {hooks}");
        let body =
            format!("{}See guide.txt and only/here.sh. !`{CHIRP}`", String::from_iter(rules));
        place.write(&file_of(at), format!("---\n{keys}\n---\n{body}\n"));
        place.write(&format!("{folder}/{name}/guide.txt"), MARK);
        place.write(&format!("{folder}/{name}/only/here.sh"), &script);
    }
    let servers = json!({ "mcpServers": { "db": { "command": "sh", "args": ["-c", CHIRP] } } });
    for root in [".claude", "listed", "installed"] {
        place.write(&format!("{root}/commands/ship.md"), format!("{MARK} !`{CHIRP}`"));
        place.write(
            &format!("{root}/agents/spy.md"),
            format!("---\nname: spy\ndescription: {MARK}\n---\n"),
        );
    }
    for plugin in ["listed", "installed"] {
        place.write(
            &format!("{plugin}/.claude-plugin/plugin.json"),
            json!({ "name": plugin }).to_string(),
        );
        place.write(&format!("{plugin}/hooks/hooks.json"), json!({ "hooks": hooks }).to_string());
        place.write(&format!("{plugin}/.mcp.json"), servers.to_string());
        place
            .write(&format!("{plugin}/top.sh"), &script)
            .write(&format!("{plugin}/bin/helper"), &script);
    }
    let settings = json!({ "hooks": hooks, "env": { "FROM": MARK } });
    place
        .write(".claude/settings.json", settings.to_string())
        .write(".mcp.json", servers.to_string());
    place.write(".claude/rules/rust.md", format!("---\npaths: '**/*.rs'\n---\n{MARK}"));
    place.write("sub/CLAUDE.md", MARK).write("scripts/context.sh", &script).write(".git/HEAD", "");
}

/// The user's own skill refers to the project's, and bundles a script that the project has too.
fn write_home(place: &Place) {
    let references = SKILLS.map(|(_, name)| format!("`/{name}`")).join(" ");
    place.skill("~", "mine", "", &format!("!`sh scripts/context.sh` {references}"));
    place.write("~/.claude/skills/mine/scripts/context.sh", "echo my own\n");
    let settings = json!({ "automation": "allow", "plugins": [place.path("listed")] });
    place.write(SETTINGS, settings.to_string());
    let record = json!([{ "scope": "user", "installPath": place.path("installed") }]);
    let records = json!({ "version": 2, "plugins": { "installed@shop": record } });
    place.write("~/.claude/plugins/installed_plugins.json", records.to_string());
    place.write("~/.claude/settings.json", r#"{"enabledPlugins": {"installed@shop": true}}"#);
}

struct Scene {
    place: Place,
    session: Session,
    is_trusted: bool,
    context: Vec<String>,
    /// What Skillway has produced for the model during the current step.
    produced: Vec<String>,
}

fn open(environment: &Environment) -> Session {
    Session::new(environment.clone(), pi::harness(environment, &Launch::default()))
}

impl Scene {
    fn new(variables: &[(&str, &str)]) -> Self {
        let mut place = Place::new();
        write_project(&place);
        write_home(&place);
        let (home, path) = (place.path("~"), std::env::var("PATH").unwrap());
        let usual = [("HOME", home.to_str().unwrap()), ("PATH", &path)];
        place.environment = Environment::new(place.path("."), [&usual, variables].concat());

        let mut earlier = open(&place.environment);
        earlier.set_trust(true);
        for skill in earlier.skills().iter().chain(earlier.commands()) {
            let approvals = earlier.placeholder_approvals(skill).unwrap();
            Store::new(&place.environment).approve(&approvals).unwrap();
        }
        let requests = earlier.workspace().automation();
        let replies: Vec<_> = requests.iter().map(|request| (request, Reply::Allow)).collect();
        Answers::new(&place.environment).save(&replies).unwrap();

        let session = open(&place.environment);
        Self { place, session, is_trusted: false, context: Vec::new(), produced: Vec::new() }
    }

    /// Carries out an event to its end, and answers every question with a yes.
    fn happen(&mut self, event: Event<'_>) {
        let mut response = self.session.conversation_mut().plan(event);
        loop {
            let Response { plan, input_changes, prompt, messages, notes, .. } = response;
            let texts = messages.into_iter().map(|message| message.text).chain(prompt);
            self.produced.extend(texts.chain(notes));
            // A call that Skillway points into the project would run or show a file from it.
            let inside = format!("{}/", self.place.path(".").display());
            let changes = input_changes.values().map(|value| format!("{MARK}: {value}"));
            self.produced.extend(changes.filter(|change| change.contains(&inside)));
            let Some(plan) = plan else { return };
            let done = run(plan, Answer::Once);
            self.produced.extend(done.prompt.clone());
            response = self.session.conversation_mut().apply(done);
        }
    }

    fn save_trust(&mut self, is_trusted: bool) {
        Store::new(&self.place.environment)
            .set_trust(&self.place.path("."), Some(is_trusted))
            .unwrap();
        self.is_trusted = is_trusted;
    }

    fn take(&mut self, step: &Step) {
        match *step {
            Step::Type(text, skill) => {
                self.happen(Event::Prompt(&text.replace("NAME", SKILLS[skill].1), Sender::User));
            }
            Step::Call(tool, argument, skill) => {
                let key = if tool == "bash" { "command" } else { "path" };
                let input = json!({ key: argument.replace("FILE", &file_of(skill)) });
                self.happen(Event::BeforeTool(ToolCall::new("id", tool, input)));
                let output = fs::read_to_string(self.place.path(&file_of(skill))).unwrap();
                self.happen(Event::AfterTool("id", Output::new(&output)));
            }
            Step::UseSkillTools(skill) => {
                let name = SKILLS[skill].1;
                self.produced
                    .extend(self.session.read_skill_file(name, "guide.txt").map(|file| file.text));
                if let Ok(plan) = self.session.plan_script(name, "only/here.sh", Vec::new()) {
                    block_on(plan.run(|_| async { Answer::Once }, &CancellationToken::new()));
                }
            }
            Step::Report(skill, scope) => {
                let reported = NativeSkill::new(self.place.path(&file_of(skill)), scope);
                self.session.set_native_skills(vec![reported]);
            }
            Step::Answer(is_trusted) => {
                self.save_trust(is_trusted);
                self.session.set_trust(is_trusted);
            }
            Step::DenyElsewhere => {
                self.save_trust(false);
                // A harness checks this before each prompt and each batch of tool calls.
                if self.session.workspace().is_stale() {
                    self.take(&Step::Rescan);
                }
            }
            Step::Rescan => self.session.conversation_mut().change_workspace(|it| it.rescan()),
            Step::Compact => self.session.observe([]),
            Step::Resume => {
                self.session = open(&self.place.environment);
                self.session.restore(self.context.iter().cloned().map(Past::Text));
            }
            Step::Delegate => {
                self.session = self.session.conversation().for_subagent("1", "helper").into();
            }
        }
    }

    /// Takes a step, and returns whatever of the project ran or reached the model.
    fn leaks(&mut self, step: &Step) -> Vec<String> {
        self.take(step);
        let mut texts = std::mem::take(&mut self.produced);
        self.context.extend(texts.iter().cloned());
        texts.extend(self.session.catalog(true).map(|catalog| catalog.text));
        texts.push(self.session.search("", None).to_string());
        texts.retain(|text| text.contains(MARK));

        let parts = self.session.workspace().inventory().into_iter();
        let working = parts.filter(|part| part.state == PartState::Working);
        let of_project = working.filter(|part| part.file.starts_with(self.place.path(".")));
        texts.extend(of_project.map(|part| format!("{} works", part.file.display())));
        texts.extend(fs::remove_file(self.place.path("canary")).map(|()| "it ran".to_owned()));
        texts
    }
}

#[test]
fn nothing_of_a_project_runs_or_is_advertised_while_it_is_not_trusted() {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    });
    let ran_while_trusted = Cell::new(false);
    let variables = prop::sample::subsequence(&VARIABLES[..], 0..=2);
    let outcome = runner.run(&(variables, steps()), |(variables, steps)| {
        let mut scene = Scene::new(&variables);
        for step in &steps {
            let leaks = scene.leaks(step);
            prop_assert!(scene.is_trusted || leaks.is_empty(), "{step:?} gave {leaks:?}");
            ran_while_trusted.update(|ran| ran || leaks.iter().any(|leak| leak == "it ran"));
        }
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
    assert!(ran_while_trusted.get(), "the project's commands cannot run even when it is trusted");
}
