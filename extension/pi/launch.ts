// How pi was started. `getFlag` cannot see pi's own flags (1.10.0), so they are read from `argv`.
import type { PiLaunch } from "../../index.js";

/** pi's flags that take the next word, even when that word looks like a flag. */
const TAKES_VALUE = new Set(
  `--provider --model --api-key --system-prompt --append-system-prompt --name -n --session --session-id --fork
  --session-dir --models --tools -t --exclude-tools -xt --thinking --export --extension -e --skill
  --prompt-template --theme --agent-dir`.split(/\s+/),
);

/** pi's long flags that take no value. Any other, such as an extension's, takes the next plain word. */
const TAKES_NOTHING = /^--(print|continue|resume|approve|verbose|offline|no-.*|.*=.*)$/s;

/** The first prompt on the command line. */
export function firstMessage(argv: readonly string[]): string | undefined {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  return argv.find((word, at) => {
    if (at >= end) return at > end && !word.startsWith("@");
    const flag = argv[at - 1] ?? "";
    const isValue = TAKES_VALUE.has(flag) || (flag.startsWith("--") && !TAKES_NOTHING.test(flag));
    return !isValue && !/^[-@]/.test(word);
  });
}

export function readLaunch(argv: readonly string[]): PiLaunch {
  const flags: [flag: string, value: string][] = [];
  for (const words = [...argv]; words.length > 0 && words[0] !== "--"; ) {
    const flag = words.shift() ?? "";
    flags.push([flag, TAKES_VALUE.has(flag) ? (words.shift() ?? "") : ""]);
  }
  const values = (...names: string[]): string[] =>
    flags.filter(([flag]) => names.includes(flag)).map(([, value]) => value);
  return {
    approve: values("--approve", "-a").length > 0,
    noSkills: values("--no-skills", "-ns").length > 0,
    noExtensions: values("--no-extensions", "-ne").length > 0,
    noContextFiles: values("--no-context-files", "-nc").length > 0,
    noMcp: values("--no-mcp").length > 0,
    skills: values("--skill").filter(Boolean),
    extensions: values("--extension", "-e").filter(Boolean),
  };
}
