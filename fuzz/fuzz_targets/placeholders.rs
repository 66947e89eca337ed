//! Input: a body, then optionally a NUL and the arguments. Nothing is run.

#![no_main]

use libfuzzer_sys::fuzz_target;
use skillway_placeholders::{Arguments, Outcome, Syntax, Template, find, find_utf16, prose_spans};

fuzz_target!(|input: &str| {
    let (body, typed) = input.split_once('\0').unwrap_or((input, ""));
    check_finding(body);

    let syntax = Syntax::new().alias("{d}", "D");
    let syntax = if body.len() % 2 == 0 { syntax } else { syntax.named_arguments(["n", "n-m"]) };
    let template = Template::parse(body, &syntax);
    if template.excess_commands() == 0 {
        assert_eq!(template.render(None, |_| None, &[]), body, "text changed with nothing to fill");
    }
    assert!(template.variables().iter().all(|it| it.line <= body.split('\n').count()));

    let arguments = Arguments::parse(typed);
    let outcomes = vec![Outcome::NotRun(String::new()); template.commands().len()];
    template.render(Some(&arguments), |it| Some(it.path.to_owned()), &outcomes);
    for command in template.commands() {
        assert!(command.bind(None, |_| None).is_err() || !command.uses_arguments());
        let _ = command.bind(Some(&arguments), |_| Some(typed.to_owned()));
        if let Ok(bound) = command.bind(Some(&arguments), |_| None) {
            check_no_new_commands(command.source(), &bound);
        }
    }
});

fn check_finding(body: &str) {
    let (found, units) = (find(body), body.encode_utf16().collect::<Vec<_>>());
    let wide = find_utf16(&units).into_iter().map(|it| String::from_utf16_lossy(&units[it.source]));
    assert!(found.iter().map(|it| &body[it.source.clone()]).eq(wide), "encodings disagree");

    let mut spans = prose_spans(body);
    spans.extend(found.into_iter().map(|it| it.span));
    spans.sort_by_key(|span| span.start);
    assert!(spans.windows(2).all(|pair| pair[0].end <= pair[1].start), "spans overlap");
}

/// Values are data: they add no command and no redirect, and leave the syntax as clear as it was.
fn check_no_new_commands(source: &str, bound: &str) {
    let Some(before) = shape(source) else { return };
    assert_eq!(shape(bound), Some(before), "{source:?} became {bound:?}");
}

fn shape(text: &str) -> Option<Vec<(skillway_shell_spans::CommandKind, usize)>> {
    let script = skillway_shell_spans::parse(text);
    let commands = script.commands().iter().filter(|command| {
        !command.assignments.iter().any(|it| it.name.starts_with("__placeholder_"))
    });
    let shape = commands.map(|command| (command.kind, command.redirects.len()));
    script.unknown_at().is_none().then(|| shape.collect())
}
