//! Servers on the loopback interface, cancellation, and several installs at once.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::{fs, thread};

use skillway_bounded_process::CancellationToken;
use skillway_plugin_install::{Error, Request};

use crate::fixture::{Fixture, names_in};

/// Calls `answer` with the path of each HTTP request, and returns the server's host and port.
fn serve(answer: impl Fn(&str, &mut TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            if let Some(path) = head.first().and_then(|line| line.split([' ', '?']).nth(1)) {
                answer(path, &mut stream);
            }
        }
    });
    address
}

fn reply(stream: &mut TcpStream, status: &str, body: &[u8]) {
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
    let _ = stream.write_all(&[head.as_bytes(), body].concat());
}

#[test]
fn a_plain_file_server_will_do() {
    let fixture = Fixture::new();
    fixture.commit("p", &[("SKILL.md", "served")]);
    fixture.git("p", &["update-server-info"]);
    let folder = fixture.top.join("p/.git");
    let host = serve(move |path, stream| match fs::read(folder.join(&path["/p.git/".len()..])) {
        Ok(body) => reply(stream, "200 OK", &body),
        Err(_) => reply(stream, "404 Not Found", b""),
    });
    fixture.add(&format!("http://{host}/p.git")).unwrap();
    assert_eq!(fixture.read("p", "SKILL.md"), "served");
}

#[test]
fn a_server_that_wants_a_password_gets_no_prompt_and_no_message_shows_one() {
    let fixture = Fixture::new();
    fixture.write("", &[("ask", &format!("#!/bin/sh\ntouch {}/asked\n", fixture.top.display()))]);
    fixture.configure(&format!("[core]\naskPass = {}/ask\n", fixture.top.display()));
    let host = serve(|_, stream| {
        reply(stream, "401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"x\"", b"")
    });
    assert!(fixture.refusal(&format!("http://{host}/p.git")).contains("terminal prompts disabled"));
    assert!(!fixture.top.join("asked").exists());
    for user in ["me:hunter2", "hunter2"] {
        let message = fixture.refusal(&format!("http://{user}@{host}/p.git"));
        assert!(message.contains("cannot be fetched") && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn a_stalled_download_holds_up_no_other_install_and_can_be_cancelled() {
    let fixture = Fixture::new();
    fixture.write("other", &[("SKILL.md", "other")]);
    let (reached, is_reached) = std::sync::mpsc::channel();
    let host = serve(move |_, stream| reached.send(stream.try_clone().unwrap()).unwrap());
    let cancel = CancellationToken::new();
    let installer = fixture.installer().cancelled_by(cancel.clone());
    let request = Request::Direct(fixture.source(&format!("http://{host}/p.git")));
    let staging = fixture.store.folder().join("staging");
    let stalled = thread::spawn(move || installer.add(&request));

    let _connection = is_reached.recv().unwrap();
    fixture.write("store/staging/of-a-killed-process", &[("half", "")]);
    fixture.add("./other").unwrap();
    assert_eq!(names_in(&staging).len(), 1);
    assert!(!staging.join("of-a-killed-process").exists());
    cancel.cancel();
    assert!(matches!(stalled.join().unwrap(), Err(Error::Cancelled)));
    assert_eq!((fixture.installed(), names_in(&staging)), (vec!["other".to_owned()], vec![]));
}

#[test]
fn installs_at_once_all_take_effect() {
    let fixture = Fixture::new();
    for name in ["a", "b", "c"] {
        fixture.write(name, &[("SKILL.md", name)]);
    }
    thread::scope(|scope| {
        for request in ["./a", "./b", "./c", "./a", "./b", "./c"] {
            scope.spawn(|| fixture.add(request).unwrap());
        }
    });
    assert_eq!(["a", "b", "c"].map(|name| fixture.read(name, "SKILL.md")), ["a", "b", "c"]);
    assert_eq!(names_in(&fixture.store.folder().join("files")).len(), 3);
}
