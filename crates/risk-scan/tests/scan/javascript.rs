use skillway_risk_scan::Language::JavaScript;

use crate::{CLEAN, ENVIRONMENT, NETWORK, PRIVILEGE, STARTUP_FILE, WRITE, check, lines};

#[test]
fn imports_and_aliases_are_followed() {
    check(
        JavaScript,
        NETWORK,
        &[
            "import h, * as all from 'node:https'; h.get(u)",
            "import { request as r } from 'http'\nr({ host, port })",
            "import h = require('https'); h.get(u)",
            "const { default: get } = await import('node-fetch'); get(u)",
            "const client = secure ? https : http; client.get(u)",
            "function f({ load = globalThis.fetch } = {}) { load(u) }",
            "class A { constructor(private load = fetch) {} f() { this.load(u) } }",
            "const run = util.promisify(require('child_process').exec); run(`git push ${a}`)",
            "import { $ } from 'bun'; await $`gh pr view ${n}`",
            "child_process.spawn(win ? 'npm.cmd' : 'npm', ['install'])",
            "host.exec('gh', ['pr', 'list'])",
            "import { S3Client } from '@aws-sdk/client-s3'; new S3Client()",
        ],
    );
}

#[test]
fn calls_are_found_amid_any_syntax() {
    check(
        JavaScript,
        NETWORK,
        &[
            "const a = `${`${fetch(u)}`}`",
            "const a = b / 2, c = /['\"/]/g; if (a) /'/.test(c); fetch(u) / 2",
            "const a = <p title=\"it's\">it's {items.map(i => <b onClick={() => fetch(i)} />)}</p>",
            "const a = <Foo>b; const f = <T,>(x: T): Promise<{ a: T }> => fetch<T>(x!)",
            "type A = { a: 1 }\ninterface B extends C<D> { a(): void }\nfetch(u)",
            "switch (a) { case 1: default: fetch?.(u) }",
            "const a = b ? (c) : d => fetch(d)",
            "const a = b < c && fetch(u) > (d)",
            "class A extends B<C> { static { fetch(u) } }",
            "export default { async run() { await fetch(u) } }",
            "const half = function () {} / 2; fetch(u)",
        ],
    );
}

#[test]
fn local_use_and_mere_mentions_are_clean() {
    check(
        JavaScript,
        CLEAN,
        &[
            "/* fetch(u) */ const a = 'fetch(u)', b = /fetch(u)/, c = `fetch(${u})`",
            "const a = <p>fetch(u)</p>",
            "interface A { fetch(u: string): void }\ntype B = { fetch(u): void }",
            "export default { async fetch(request) { return 1 } }",
            "import { fetch } from './cache'; fetch(key)",
            "f(); function fetch() {} function f() { fetch(u) }",
            "fetch(new URL('/a', `http://127.0.0.1:${port}`)); net.connect({ port })",
            "http.createServer(f).listen(80); /a/.exec('curl a')",
        ],
    );
}

#[test]
fn writes_are_judged_by_their_target() {
    check(
        JavaScript,
        WRITE,
        &[
            "import { writeFile } from 'node:fs/promises'; writeFile(path.join(os.homedir(), '.a'), b)",
            "fs.promises.rm(`${process.env.HOME}/.a`)",
            "const { HOME } = process.env; fs.mkdirSync(HOME + '/.a')",
            "const c = { dir: process.env.D ?? '/opt/a' }; fs.cpSync(a, c.dir)",
            "let d; function init() { d = '/opt' } function f() { fs.rmSync(d) }",
            "let d = '/opt'; if (a) d = b; fs.rmSync(d)",
            "const save = (to: string) => Bun.write(to, a); save('/opt/a');",
            "['/opt/a'].forEach(p => fs.unlinkSync(p))",
            "fs.openSync('/etc/a', 'a+')",
            "page.screenshot({ path: '/opt/a.png' })",
        ],
    );
    check(
        JavaScript,
        CLEAN,
        &[
            "fs.writeFileSync(path.join(__dirname, '/a'), fs.readFileSync('/etc/a'))",
            "fs.writeFileSync(path.join(os.tmpdir(), 'a'), '/etc/a'); fs.openSync('/etc/a', 'r')",
            "const p = out; if (a) { const p = '/etc/a'; read(p) } fs.rmSync(p)",
            "const full = p => p[0] == '~' ? path.join(os.homedir(), p.slice(1)) : p; fs.rmSync(full(a))",
        ],
    );
}

#[test]
fn gaining_privileges_is_found() {
    check(
        JavaScript,
        PRIVILEGE,
        &[
            "process.setuid(0)",
            "child_process.execFileSync('sudo', ['ls'])",
            "Bun.spawn({ cmd: ['doas', 'ls'] })",
            "child_process.spawn('sh', ['-c', 'ls && sudo ls'])",
        ],
    );
}

#[test]
fn changing_the_environment_is_found() {
    check(
        JavaScript,
        ENVIRONMENT,
        &[
            "process.env.PATH = `${d}:${process.env.PATH}`",
            "process.env['LD_PRELOAD'] ||= a",
            "child_process.spawn(a, [], { env: { ...process.env, PATH: d } })",
        ],
    );
    check(
        JavaScript,
        STARTUP_FILE,
        &["fs.appendFileSync(path.resolve(os.homedir(), '.zshrc'), a)"],
    );
    check(
        JavaScript,
        CLEAN,
        &["process.env.A = 1; child_process.spawn(a, [], { env: { PATH: process.env.PATH } })"],
    );
}

#[test]
fn findings_name_their_lines() {
    assert_eq!(
        lines(JavaScript, "#!/usr/bin/env node\n/*\n*/ `\n${fetch(a)}`\npage\n  .goto(u)"),
        [4, 6]
    );
}
