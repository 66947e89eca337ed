// Runs pi without Skillway and with it, over a few hundred layouts of folders, packages, links and
// settings. Every skill that pi lists must still be listed, and every one that it hides must stay hidden.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, relative } from "node:path";
import { test } from "node:test";
import { SETTINGS } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";

const discovering = (folder) =>
  `export default (pi) => pi.on("resources_discover", () => ({ skillPaths: [import.meta.dirname + "/${folder}"] }));`;

/**
 * Where pi finds skills. `filters` names the list in a settings file that switches them on and off, and
 * the folder from which its patterns start.
 */
const PLACES = {
  agent: { folder: "~/.pi/agent/skills", filters: ["user", "~/.pi/agent"] },
  shared: { folder: "~/.agents/skills", filters: ["user", "~/.agents"] },
  setting: { folder: "~/.pi/agent/more", filters: ["user", "~/.pi/agent"] },
  package: { folder: "~/plain/skills", filters: ["plain", "~/plain"] },
  manifest: { folder: "~/listed/kit", filters: ["listed", "~/listed"] },
  npm: { folder: "~/.pi/agent/npm/node_modules/kit/skills", filters: ["npm", "~/.pi/agent/npm/node_modules/kit"] },
  emptied: { folder: "~/emptied/skills", isOff: true },
  handed: { folder: "~/handing/kit" },
  outside: { folder: "../opt/handing/kit" },
  extension: { folder: "~/.pi/agent/extensions/own/kit" },
  flag: { folder: "~/flagged" },
  project: { folder: ".pi/skills", filters: ["project", ".pi"] },
  projectshared: { folder: ".agents/skills", filters: ["project", ".agents"] },
  projectsetting: { folder: ".pi/more", filters: ["project", ".pi"] },
  projectpackage: { folder: "vendor/kit/skills", filters: ["vendored", "vendor/kit"] },
  projectextension: { folder: ".pi/extensions/own/kit" },
};

/** How one skill can lie in such a folder. Each is given the skill's usual folder and its text. */
const SHAPES = {
  plain: (at, text) => ({ files: { [`${at}/SKILL.md`]: text } }),
  deep: (at, text) => ({ files: { [`${at}/a/b/c/SKILL.md`]: text } }),
  loose: (at, text) => ({ files: { [`${at}.md`]: text } }),
  manual: (at, text) => ({ files: { [`${at}/SKILL.md`]: text.replace("\n", "\ndisable-model-invocation: true\n") } }),
  linked: (at, text, name) => ({ files: { [`~/store/${name}/SKILL.md`]: text }, links: { [at]: `~/store/${name}` } }),
  filelink: (at, text, name) => ({
    files: { [`~/store/${name}.md`]: text },
    links: { [`${at}/SKILL.md`]: `~/store/${name}.md` },
  }),
  inward: (at, text, name) => ({ files: { [`tools/${name}/SKILL.md`]: text }, links: { [at]: `tools/${name}` } }),
  ignored: (at, text) => ({ files: { [`${at}/.ignore`]: "left-out\n", [`${at}/left-out/SKILL.md`]: text } }),
  dotted: (at, text) => ({ files: { [`${at}/.hidden/SKILL.md`]: text } }),
  modules: (at, text) => ({ files: { [`${at}/node_modules/x/SKILL.md`]: text } }),
};

/** The patterns that switch a skill off, or off and on again. `pi config` writes the first kind. */
const SWITCHES = {
  minus: (path) => [`-${path}/SKILL.md`],
  minusfolder: (path) => [`-${path}`],
  bang: (_path, name) => [`!${name}`],
  glob: (_path, name) => [`!**/${name}/**`],
  plus: (path, name) => [`!${name}`, `+${path}/SKILL.md`],
};

/** Writes every layout into a sandbox for a pi that starts in `cwd`, and returns the names of the skills. */
function layOut(box, cwd) {
  const names = [];
  const patterns = { user: [], project: [], plain: [], listed: [], npm: [], vendored: [] };
  function add(place, name, shape, { twin } = {}) {
    const at = `${place.folder}/${name}`;
    const { files, links } = SHAPES[shape](at, skill(name, `Body of ${name}.`), name);
    box.write(files);
    for (const [link, target] of Object.entries({ ...links, ...(twin && { [`${twin}/${name}`]: at }) })) {
      mkdirSync(dirname(box.path(link)), { recursive: true });
      symlinkSync(box.path(target), box.path(link));
    }
    names.push(name);
  }

  for (const [key, place] of Object.entries(PLACES)) {
    // A twin is a link to the skill from another harness's folder, of the same owner. In a subfolder pi
    // does not look at the project's `.pi`, so there a twin would rightly be an ordinary foreign skill.
    const projectTwin = cwd === "." ? ".claude/skills" : undefined;
    const twin = key.startsWith("project") ? projectTwin : "~/.claude/skills";
    for (const shape of Object.keys(SHAPES)) add(place, `${key}-${shape}`, shape);
    add(place, `${key}-manual-twin`, "manual", { twin });
    if (place.isOff) add(place, `${key}-plain-twin`, "plain", { twin });
    if (!place.filters) continue;
    const [list, base] = place.filters;
    for (const [way, patternsFor] of Object.entries(SWITCHES)) {
      for (const [variant, shape, options] of [
        ["alone", "plain"],
        ["twin", "plain", { twin }],
        ["linked", "linked", { twin }],
      ]) {
        const name = `${key}-${way}-${variant}`;
        add(place, name, shape, options);
        patterns[list].push(...patternsFor(relative(box.path(base), box.path(`${place.folder}/${name}`)), name));
      }
    }
  }

  const handing = { name: "handing", type: "module", pi: { extensions: ["./index.js"] } };
  box.write({
    ".git/HEAD": "",
    [SETTINGS]: { catalogBudget: 1_000_000 },
    "~/listed/package.json": { name: "listed", pi: { skills: ["./kit"] } },
    "~/.pi/agent/npm/node_modules/kit/package.json": { name: "kit", version: "1.0.0" },
    "~/handing/package.json": handing,
    "~/handing/index.js": discovering("kit"),
    "../opt/handing/package.json": handing,
    "../opt/handing/index.js": discovering("kit"),
    "~/.pi/agent/extensions/own/package.json": handing,
    "~/.pi/agent/extensions/own/index.js": discovering("kit"),
    ".pi/extensions/own/package.json": handing,
    ".pi/extensions/own/index.js": discovering("kit"),
    "~/.pi/agent/settings.json": {
      skills: ["more", ...patterns.user],
      packages: [
        { source: box.path("~/plain"), skills: patterns.plain },
        { source: "../../listed", skills: patterns.listed },
        { source: "npm:kit", skills: patterns.npm },
        { source: "~/emptied", skills: [] },
        "~/handing",
        box.path("../opt/handing"),
      ],
    },
    ".pi/settings.json": {
      skills: ["more", ...patterns.project],
      packages: [{ source: "../vendor/kit", skills: patterns.vendored }],
    },
    // pi lists one of two skills that have the same name.
    "~/.pi/agent/skills/clash/SKILL.md": skill("clash", "The user's."),
    ".pi/skills/clash/SKILL.md": skill("clash", "The project's."),
    "~/.claude/skills/clash/SKILL.md": skill("clash", "Claude Code's."),
  });
  return names;
}

/** The name and the file of each skill in pi's own list. */
const entries = (text) => text.match(/<name>.*<\/name>\n.*\n.*<location>.*<\/location>/g) ?? [];

const LAUNCHES = {
  "a project that is trusted by a flag": { args: ["--approve"] },
  "a project that is declined by a flag": { args: ["--no-approve"] },
  "a project that nobody has decided about": {},
  "a subfolder of a project with a saved yes": { cwd: "tools", trust: true },
  "--no-skills": { args: ["--approve", "--no-skills"] },
  "--no-extensions": { args: ["--approve", "--no-extensions"] },
  "the home folder as the workspace": { cwd: "~/" },
};

for (const [launch, { args = [], cwd = ".", trust }] of Object.entries(LAUNCHES)) {
  test(`Skillway lists what pi lists and hides what pi hides, with ${launch}`, async (t) => {
    const box = sandbox(t);
    const names = layOut(box, cwd);
    if (trust) box.write({ "~/.pi/agent/trust.json": { [box.workspace]: true } });
    const options = {
      mode: "print",
      prompts: ["Hi"],
      cwd: box.path(cwd),
      args: [...args, "--skill", box.path("~/flagged")],
    };
    const stock = systemText((await box.pi({ ...options, extensions: [] })).requests[0]);
    const ours = systemText((await box.pi(options)).requests[0]);

    const listedIn = (text) => new Set(text.match(/(?<=About )[\w-]+/g));
    const [byStock, byUs] = [listedIn(stock), listedIn(ours)];
    assert.ok(byStock.has("flag-plain") && !byStock.has("flag-manual"));
    assert.deepEqual(
      {
        lost: names.filter((name) => byStock.has(name) && !byUs.has(name)),
        revealed: names.filter((name) => !byStock.has(name) && byUs.has(name)),
        moved: entries(stock).filter((entry) => !ours.includes(entry) && byUs.has(/<name>(.*)</.exec(entry)[1])),
      },
      { lost: [], revealed: [], moved: [] },
    );
  });
}
