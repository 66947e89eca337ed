use skillway_risk_scan::Category::{NetworkEgress, OutOfSkillWrite};
use skillway_risk_scan::Language::{JavaScript, Python, Shell};

use crate::{CLEAN, check, finds};

#[test]
fn requests_are_found_through_clients_wrappers_and_callbacks() {
    finds(
        Shell,
        NetworkEgress,
        &[
            "docker run alpine",
            "docker compose up -d",
            "git remote show origin",
            "himalaya list",
            "powershell -Command \"Invoke-WebRequest https://x.org\"",
            "google-chrome --headless --dump-dom https://example.com",
            "git svn fetch",
            "parallel curl ::: a b",
        ],
    );
    finds(
        Python,
        NetworkEgress,
        &[
            "from . import http\nhttp.get('https://example.com')",
            "from .client import fetch_json\nfetch_json('https://example.com/a')",
            "def f(session): return session.get('https://example.com/a')",
            "async def f(client: httpx.AsyncClient, u): await client.get(u)",
            "def f(s: requests.Session, u): s.post(u)",
            "from web3 import Web3\nWeb3(Web3.HTTPProvider(u))",
            "from some_sdk import Client\nClient(api_key=k)",
            "from some_sdk import Client\nClient(base_url='https://api.example.com')",
            "import scrapy\nclass Shop(scrapy.Spider): pass",
            "driver.get('https://example.com')",
            "pool.map(requests.get, urls)",
            "ex.submit(urllib.request.urlopen, u)",
            "getattr(requests, method)(u)",
            "getattr(ccxt, name)()",
            "from six.moves import urllib\nurllib.request.urlopen(u)",
            "from tencentcloud.ocr.v1 import ocr_client\nocr_client.OcrClient(c)",
            "import undetected_chromedriver as uc\nuc.Chrome()",
        ],
    );
    finds(
        JavaScript,
        NetworkEgress,
        &[
            "const axios = require('/usr/lib/node_modules/x/node_modules/axios'); axios.post(u)",
            "import { createClient } from 'https://esm.sh/@supabase/supabase-js@2'; createClient(a)",
            "import { ethers } from 'ethers'; new ethers.JsonRpcProvider(u)",
            "import { createPublicClient, http } from 'viem'; createPublicClient({transport: http()})",
            "import { Connection } from '@solana/web3.js'; new Connection(u)",
            "import { getJson } from './http.js'; getJson('https://example.com/a')",
            "import Sdk from 'some-sdk'; new Sdk({ apiKey })",
            "urls.map(fetch)",
            "fetch.call(null, u)",
            "axios[method](u)",
        ],
    );
}

#[test]
fn writes_are_found_through_defaults_collections_and_helpers() {
    finds(
        Shell,
        OutOfSkillWrite,
        &[
            "pip install --break-system-packages x",
            "npm install --location=global x",
            "uv venv ~/.venv",
            "ffmpeg -i a.mp4 ~/Desktop/a.mp3",
            "screencapture -x ~/Desktop/a.png",
            "dpkg -i a.deb",
            "rustup default stable; pacman -S a",
            "yt-dlp -o ~/Downloads/a u",
            "code --install-extension a",
            "mkdir \"$(git rev-parse --show-toplevel)/../trees\"",
        ],
    );
    finds(
        Python,
        OutOfSkillWrite,
        &[
            "from pathlib import Path\nfrom .io import write_json\nwrite_json(Path.home()/'.x', d)",
            "from pathlib import Path\n@dataclass\nclass C:\n  d: Path = field(default_factory=lambda: Path.home()/'.x')\n  def f(self): self.d.mkdir()",
            "from pathlib import Path\nclass C:\n  @property\n  def d(self): return Path.home()/'.x'\n  def f(self): self.d.mkdir()",
            "p.chromium.launch_persistent_context(os.path.expanduser('~/.x'))",
            "chromadb.PersistentClient(path=os.path.expanduser('~/.x'))",
        ],
    );
    finds(
        JavaScript,
        OutOfSkillWrite,
        &[
            "import { mkdirSecure } from './p'; mkdirSecure(path.join(os.homedir(), '.x'))",
            "chromium.launchPersistentContext(path.join(os.homedir(), '.x'))",
            "for (const [k, p] of Object.entries({a: '/opt/a'})) fs.rmSync(p)",
            "for (const p of ['a'].map(n => path.join(os.homedir(), n))) fs.rmSync(p)",
            "class A { get d() { return os.homedir() + '/.x' } f() { fs.mkdirSync(this.d) } }",
            "program.option('-o, --out-dir <d>', 'x', '/opt/a').action(o => fs.mkdirSync(o.outDir))",
        ],
    );
}

#[test]
fn their_local_and_read_only_relatives_are_clean() {
    check(
        Shell,
        CLEAN,
        &[
            "socat - UNIX-CONNECT:/tmp/a",
            "helm repo list; gh --help; aws help; gh pr create --help",
            "claude plugin validate .",
            "curl --unix-socket /var/run/docker.sock http://x/info",
            "curl -s http://localhost:3000/a -H 'a: b.c' -o out.json",
            "echo x > \"${TMPDIR:-/tmp}/a\"",
            "mkdir -p \"$(cd \"$(dirname \"$0\")/..\" && pwd)/out\"",
            "cd \"$(dirname \"$0\")\"; mkdir ../out",
            "ffmpeg -i ~/a.mp4; ffmpeg -i ~/a.mp4 out.mp3",
            "socat TCP-LISTEN:80,fork TCP:127.0.0.1:81",
        ],
    );
    check(
        Python,
        CLEAN,
        &[
            "s=socket.socket(socket.AF_UNIX); s.connect(path)",
            "s=socket.socket(); s.connect_ex(('localhost', p))",
            "import argparse\np.add_argument('--u', default='https://example.com')",
            "from lxml import etree\netree.SubElement(a, 'http://schemas.example.org/a')",
            "el.get('http://www.w3.org/1999/xlink')",
            "d.get('url', 'https://example.com')",
            "AutoModel.from_pretrained('./model'); AutoModel.from_pretrained(d, local_files_only=True)",
            "sqlite3.connect('file:/etc/a?mode=ro', uri=True)",
            "import sqlite3\nsqlite3.connect(os.path.expanduser('~/Library/a.db')).execute('SELECT 1')",
            "from pathlib import Path\nk='/v1/a'.replace('/','_')\n(d / k).write_text('')",
            "from pathlib import Path\n(d / '/a'.lstrip('/')).write_text('')",
            "payload.get('https://example.com/claim')",
            "class ApiClient: pass\nApiClient(api_key=k)",
            "from .io import write_json, read_json\nwrite_json('out.json', read_json('~/.x'))",
        ],
    );
    check(
        JavaScript,
        CLEAN,
        &[
            "fetch(`${''}/api`)",
            "const u = new URL('https://example.com'); console.log('https://example.com'); document.createElementNS('http://www.w3.org/2000/svg', 'a')",
            "const cookie = { path: '/' }; function f(file) { fs.rmSync(file.path) }",
        ],
    );
}
