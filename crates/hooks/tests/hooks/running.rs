use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use skillway_hooks::{
    Answer, CancellationToken, Config, Decision, Entry, Event, Failure, Job, Payload, Ran, Runner,
    Source, SourceKind, script_faults,
};
use tempfile::TempDir;

/// A plugin whose root has a space in it, which is also the working folder.
struct Plugin(TempDir);

impl Plugin {
    fn with(files: &[(&str, &str)]) -> Self {
        let plugin = Self(TempDir::with_prefix("a plugin ").unwrap());
        for (name, text) in files {
            fs::write(plugin.path(name), text).unwrap();
        }
        plugin
    }

    /// Writes a program into `bin` that refuses, and names itself and its arguments.
    fn add_refuser(&self, name: &str) {
        let file = self.path("bin").join(name);
        fs::create_dir_all(self.path("bin")).unwrap();
        fs::write(&file, "#!/bin/sh\necho \"$0 $*: no\" >&2; exit 2\n").unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    async fn run(&self, hooks: &[Value], cancel: &CancellationToken) -> Ran {
        let mut source = Source::new(SourceKind::Plugin, "p", "/work");
        source.variables.insert("CLAUDE_PLUGIN_ROOT".into(), self.0.path().display().to_string());
        source.options.insert("key".into(), "${CLAUDE_PLUGIN_ROOT}; x".into());
        let source = Arc::new(source);
        let config = Config::from_events(&json!({ "UserPromptSubmit": [{ "hooks": hooks }] }));
        assert_eq!(config.problems, []);
        let entries: Vec<_> = config.hooks.into_iter().map(|it| Entry::new(it, &source)).collect();
        let payload = Payload::new(Event::UserPromptSubmit).with("prompt", "x".repeat(200_000));
        Runner::new("bash", self.0.path()).run(&Job::for_each(&entries, payload), cancel).await
    }

    async fn answer(&self, hook: Value) -> Answer {
        self.run(&[hook], &CancellationToken::new()).await.answers.remove(0)
    }

    async fn until_gone(&self) {
        let pid = fs::read_to_string(self.path("pid")).unwrap();
        let state = || Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
        until(|| matches!(state().stdout.trim_ascii().first(), None | Some(b'Z'))).await;
    }
}

async fn until(condition: impl Fn() -> bool) {
    for _ in 0..3000 {
        if condition() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("it never happened");
}

fn command(text: &str) -> Value {
    json!({ "type": "command", "command": text })
}

fn with(mut hook: Value, key: &str, value: impl Into<Value>) -> Value {
    hook[key] = value.into();
    hook
}

#[tokio::test]
async fn hooks_overlap_keep_their_order_and_repeat_once() {
    let first = command("until [ -e b ]; do sleep 0.01; done; echo a");
    let hooks = [first.clone(), command("touch b; echo b"), first];
    let ran = Plugin::with(&[]).run(&hooks, &CancellationToken::new()).await;
    assert_eq!(ran.answers.into_iter().flat_map(|it| it.context).collect::<Vec<_>>(), ["a", "b"]);
}

#[tokio::test]
async fn a_script_runs_without_its_executable_bit_in_a_root_with_a_space() {
    let plugin = Plugin::with(&[("a.sh", "#!/bin/sh\necho \"ran $1\"\n"), ("plain", "echo plain")]);
    let said = async |hook| plugin.answer(hook).await.context.unwrap();
    assert_eq!(said(command("${CLAUDE_PLUGIN_ROOT}/a.sh 1")).await, "ran 1");
    assert_eq!(said(command("true && $CLAUDE_PLUGIN_ROOT/plain")).await, "plain");
    assert_eq!(said(command("echo '${CLAUDE_PLUGIN_ROOT}'")).await, "${CLAUDE_PLUGIN_ROOT}");
    let direct = command("${CLAUDE_PLUGIN_ROOT}/a.sh");
    let args = json!(["${HOME} $CLAUDE_PLUGIN_ROOT ${user_config.key}"]);
    assert_eq!(
        said(with(direct, "args", args)).await,
        "ran ${HOME} $CLAUDE_PLUGIN_ROOT ${CLAUDE_PLUGIN_ROOT}; x"
    );
}

#[tokio::test]
async fn a_broken_hook_is_a_failure_and_no_refusal() {
    let plugin = Plugin::with(&[
        ("crlf.sh", "#!/bin/sh\r\nif true; then\r\n:\r\nfi\r\n"),
        ("bad.sh", "fi\n"),
        ("wrap.sh", "exec bash \"$CLAUDE_PLUGIN_ROOT/$1.sh\"\n"),
    ]);
    let (missing, crlf) = (plugin.path("gone.py"), plugin.path("crlf.sh"));
    for (hook, failure) in [
        (command("python3 ${CLAUDE_PLUGIN_ROOT}/gone.py"), Failure::MissingScript(missing.clone())),
        (command("sh gone.py 2>/dev/null"), Failure::MissingScript(missing.clone())),
        (command("./gone.py"), Failure::MissingScript(missing.clone())),
        (with(command("./gone.py"), "args", ["a"]), Failure::MissingScript(missing)),
        (with(command("./crlf.sh"), "args", ["a"]), Failure::CrlfScript(crlf.clone())),
        (command("./crlf.sh"), Failure::CrlfScript(crlf.clone())),
        (command("bash wrap.sh crlf"), Failure::CrlfScript(crlf.clone())),
        (command("cd . && bash crlf.sh"), Failure::CrlfScript(crlf)),
        (command("yes"), Failure::Flooded),
        (command("yes >&2"), Failure::Flooded),
        (command("kill -9 $$"), Failure::Signaled(9)),
        (with(command("echo"), "args", ["${user_config.no}"]), Failure::MissingOption("no".into())),
    ] {
        assert_eq!(plugin.answer(hook).await, failure.into());
    }
    let exited = plugin.answer(command("echo oh >&2; exit 1")).await;
    assert_eq!(exited.decision, None);
    assert_eq!(exited.failure.unwrap().to_string(), "exited with status 1: oh");
    for text in ["echo 'open", "bash bad.sh", "bash wrap.sh bad"] {
        let answer = plugin.answer(command(text)).await;
        assert!(
            matches!((&answer.decision, &answer.failure), (None, Some(Failure::Syntax(_)))),
            "{answer:?}"
        );
    }
    let guarded = plugin.answer(command("[ -f gone.sh ] && bash gone.sh; echo fine")).await;
    assert_eq!(guarded.context.unwrap(), "fine");
    let lint = plugin.answer(command("f=bad; bash -n $f.sh")).await;
    assert!(matches!(lint.decision, Some(Decision::Block(_))), "{lint:?}");
}

#[tokio::test]
async fn a_package_is_not_taken_for_a_missing_script() {
    let plugin = Plugin::with(&[]);
    for text in [
        "npx -y @scope/pkg",
        "bunx @scope/pkg",
        "pnpm dlx org/repo",
        "uvx git+ssh:org/repo",
        "docker run org/image",
        "go run example.test/tool@latest",
        "deno run npm:pkg/cli.js",
        "node hooks/check.config",
    ] {
        let words: Vec<_> = text.split(' ').collect();
        plugin.add_refuser(words[0]);
        let direct = with(command(&format!("bin/{}", words[0])), "args", &words[1..]);
        for hook in [command(&format!("bin/{text}")), direct] {
            let config = Config::from_events(&json!({ "Stop": [{ "hooks": [hook] }] }));
            assert_eq!(script_faults(&config.hooks[0], &BTreeMap::new(), plugin.0.path()), []);
            let answer = plugin.answer(hook).await;
            assert!(matches!(answer.decision, Some(Decision::Block(_))), "{text}: {answer:?}");
        }
    }
}

#[tokio::test]
async fn a_script_with_crlf_line_ends_does_not_run_in_part() {
    let plugin = Plugin::with(&[("dos.sh", "touch ran #\r\n")]);
    let answer = plugin.answer(command("bash dos.sh")).await;
    assert_eq!(answer, Failure::CrlfScript(plugin.path("dos.sh")).into());
    assert!(!plugin.path("ran").exists());
}

#[tokio::test]
async fn a_script_that_looks_missing_still_answers_if_it_is_found() {
    let plugin = Plugin::with(&[]);
    plugin.add_refuser("check.sh");
    for text in [
        r#"cd "$(echo bin)" && ./check.sh"#,
        r#"cd "$(echo bin)" && sh check.sh"#,
        r#"cd "$(cd / && echo bin)" && sh check.sh"#,
        "cd -P bin && sh check.sh",
        "pushd bin && sh check.sh",
        "cd bin; cd /; cd - && sh check.sh",
        "(cd /); sh bin/check.sh",
        r#"PATH="$PWD/bin:$PATH" bash check.sh"#,
    ] {
        let answer = plugin.answer(command(text)).await;
        assert!(matches!(answer.decision, Some(Decision::Block(_))), "{text}: {answer:?}");
    }
}

#[tokio::test]
async fn an_async_twin_does_not_replace_a_hook_that_blocks() {
    let hooks = [with(command("exit 2"), "async", true), command("exit 2")];
    let ran = Plugin::with(&[]).run(&hooks, &CancellationToken::new()).await;
    let decisions: Vec<_> = ran.answers.into_iter().map(|answer| answer.decision).collect();
    assert_eq!(decisions, [None, Some(Decision::Block("[exit 2]: It gave no reason.".into()))]);
}

#[tokio::test]
async fn a_time_out_and_a_cancellation_end_the_group() {
    let hang = command("sleep 600 & echo $! > p; mv p pid; wait");
    let plugin = Plugin::with(&[]);
    let timed_out = plugin.answer(with(command("sleep 600"), "timeout", 0.05)).await;
    assert_eq!(timed_out, Failure::TimedOut(Duration::from_millis(50)).into());

    let (cancel, hooks) = (CancellationToken::new(), [hang]);
    let (ran, ()) = tokio::join!(plugin.run(&hooks, &cancel), async {
        until(|| plugin.path("pid").exists()).await;
        cancel.cancel();
    });
    assert_eq!(ran.answers, [Answer::default()]);
    plugin.until_gone().await;
}

#[tokio::test]
async fn a_background_hook_answers_later() {
    let plugin = Plugin::with(&[]);
    let late = |text| command(&format!("until [ -e go ]; do sleep 0.01; done; {text}"));
    let announced = r#"echo '{"async":true}'; until [ -e go ]; do sleep 0.01; done; echo '{"systemMessage":"b"}'"#;
    let hooks = [
        with(late("echo plain; echo a >&2; exit 2"), "async", true),
        command(announced),
        with(with(late("echo c; exit 2"), "asyncRewake", true), "rewakeMessage", "Look:"),
    ];
    let cancel = CancellationToken::new();
    let ran = plugin.run(&hooks, &cancel).await;
    assert_eq!(ran.answers, vec![Answer::default(); 3]);
    fs::write(plugin.path("go"), "").unwrap();
    let mut said = Vec::new();
    for background in ran.background {
        let late = background.finish(&cancel).await.unwrap();
        said.push((late.answer.context.unwrap(), late.wakes));
    }
    said.sort();
    assert_eq!(said, [("Look:\nc".into(), true), ("a".into(), false), ("b".into(), false)]);
}
