use skillway_risk_scan::Language::Python;

use crate::{CLEAN, ENVIRONMENT, NETWORK, PRIVILEGE, STARTUP_FILE, WRITE, check, lines};

#[test]
fn imports_and_aliases_are_followed() {
    check(
        Python,
        NETWORK,
        &[
            "import os, urllib.request\nurllib.request.urlopen(u)",
            "from urllib import (parse,\n  request as r)\nr.urlopen(u)",
            "from requests import *\npost(u)",
            "try:\n  import httpx\nexcept ImportError:\n  httpx = None\nhttpx.get(u)",
            "get = __import__('requests').get\nget(u)",
            "getattr(requests, 'get')(u)",
            "def f(u, opener=requests.get): return opener(u)",
            "with socket.socket() as s: s.connect((host, 80))",
            "x = f\"{requests.get(u)!r:>{width}}\"",
            "x = f'{f\"{d['a']}{requests.get(u)}\"}'",
            "x = [requests.get(u) for u in urls if u]",
            "match x:\n  case 1: requests.get(u)",
            "requests.get(os.getenv('URL', 'http://localhost'))",
            "import boto3\nboto3.client('s3')",
        ],
    );
}

#[test]
fn local_use_and_mere_mentions_are_clean() {
    check(
        Python,
        CLEAN,
        &[
            "\"\"\"Calls requests.get(url) and os.system('sudo id').\"\"\"",
            "print(f\"{{requests.get(u)}} {a}\", r'\\'', 'pip install x')",
            "requests = []\nrequests.get(1)",
            "from urllib.parse import urlparse\nurlparse('https://example.com')",
            "def f(requests): requests.get(1)",
            "urllib.request.urlopen(urllib.request.Request(f'http://localhost:{port}/a'))",
            "socket.create_connection(('127.0.0.1', port)); socket.gethostname()",
            "OpenAI = openai.OpenAI\nOpenAI(base_url='http://localhost:11434/v1')",
            "page.goto(f'file://{path}')",
        ],
    );
}

#[test]
fn commands_are_judged_like_the_shells() {
    check(
        Python,
        NETWORK,
        &[
            "subprocess.run(['git', '-C', d, 'pull'])",
            "subprocess.run('cd %s && git pull' % d, shell=True)",
            "os.system('git {} {}'.format('pull', remote))",
            "os.system(' '.join(['git', 'pull']))",
            "os.system('\\x63url ' 'example.com')",
            "subprocess.run(shlex.split(f'gh api {path}'))",
            "subprocess.check_call([sys.executable, '-m', 'pip'] + ['install', name])",
            "cmd = ['git']\nif a:\n  cmd.append('push')\nsubprocess.run(cmd)",
            "def git(*args): subprocess.run(['git', *args])\ngit('status')\ngit('fetch')",
            "jobs = {'all': []}\njobs['all'].append({'cmd': ['npx', 'a']})\nfor j in jobs['all']: subprocess.run(j['cmd'])",
            "os.execvp('git', ['git', 'pull'])",
            "exec(\"requests.get(u)\")",
        ],
    );
    check(
        Python,
        CLEAN,
        &[
            "subprocess.run(['git', 'commit', '-m', 'curl x; sudo y'])",
            "def run(*words): subprocess.run(words)\nrun('git', 'log')\nrun('echo', 'push')",
        ],
    );
}

#[test]
fn writes_are_judged_by_their_target() {
    check(
        Python,
        WRITE,
        &[
            "open(os.path.expanduser('~/.a'), mode='a')",
            "os.makedirs(os.path.join(os.environ['HOME'], '.a'))",
            "from pathlib import Path as P\nd = P.home()\nd /= '.a'\nd.parent.mkdir()",
            "from pathlib import Path\nwith Path('/etc/a').open('wb') as f: pass",
            "def save(to, text):\n  open(to, 'w')\nsave(text='', to='/opt/a')",
            "def home(): return pathlib.Path.home() / '.a'\n(home() / 'b').touch()",
            "class A:\n  def __init__(self, d='~/.a'): self.d = d\n  def f(self): os.mkdir(self.d)",
            "p.add_argument('--out-dir', default='/srv/a')\nos.mkdir(p.parse_args().out_dir)",
            "def set():\n  global d\n  d = '/opt'\ndef use(): shutil.rmtree(d)",
            "d = a if a else '/opt/a'\nshutil.copy(b, d)",
            "for d in ('a', '/opt'): frame.to_csv(f'{d}/a.csv')",
            "os.open('/etc/a', os.O_WRONLY | os.O_CREAT)",
            "os.mkdir(pathlib.Path.cwd().parent / 'a')",
            "subprocess.run(['touch', 'a'], cwd='/opt')",
        ],
    );
    check(
        Python,
        CLEAN,
        &[
            "open('/etc/hosts'); open('/etc/hosts', 'rb'); open('/etc/hosts', encoding='ascii')",
            "open(sys.argv[1], 'w'); open('/tmp/a', 'w'); open(base + '/a', 'w')",
            "shutil.copy(os.path.expanduser('~/.a'), 'a')",
            "'/etc/a'.replace('a', 'b')",
            "def full(p): return os.path.abspath(p)\nopen(full('/etc/a'))\nopen(full(out), 'w')",
            "def a(): p = '/etc/a'\ndef b(p): os.remove(p)",
            "(pathlib.Path(__file__).parent / 'cache').mkdir()",
        ],
    );
}

#[test]
fn gaining_privileges_is_found() {
    check(
        Python,
        PRIVILEGE,
        &[
            "from os import seteuid as s\ns(0)",
            "os.chmod(p, mode | stat.S_ISUID)",
            "p.chmod(0o4755)",
            "subprocess.run((['sudo'] if a else []) + ['ls'])",
            "ctypes.windll.shell32.ShellExecuteW(None, 'runas', a)",
        ],
    );
}

#[test]
fn changing_the_environment_is_found() {
    check(
        Python,
        ENVIRONMENT,
        &[
            "os.environ['PATH'] += os.pathsep + d",
            "e = os.environ.copy()\ne['LD_PRELOAD'] = a",
            "os.environ.update(PATH=d)",
            "os.putenv('LD_LIBRARY_PATH', d)",
            "subprocess.run(a, env={**os.environ, 'PATH': d})",
            "winreg.OpenKey(root, 'Environment')",
        ],
    );
    check(
        Python,
        STARTUP_FILE,
        &["for rc in ['.bashrc', '.zshrc']: open(pathlib.Path.home() / rc, 'a')"],
    );
    check(
        Python,
        CLEAN,
        &["os.environ['A'] = os.environ['PATH']; row['PATH'] = a; sys.path.insert(0, a)"],
    );
}

#[test]
fn findings_name_their_lines() {
    assert_eq!(lines(Python, "'''\n\n'''\nos.system('ls\\nsudo ls')\nrequests.get(\n  u)"), [4, 5]);
}
