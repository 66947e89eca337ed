// How pi was started. `getFlag` cannot see pi's own flags (1.10.0), so they are read from `argv`.
import type { PiLaunch } from "../index.js";

/** pi's flags that take the next word, even when that word looks like a flag. */
const TAKES_VALUE = new Set(
  `--provider --model --api-key --system-prompt --append-system-prompt --name -n --session --session-id --fork
  --session-dir --models --tools -t --exclude-tools -xt --thinking --export --extension -e --skill
  --prompt-template --theme --agent-dir`.split(/\s+/),
);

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
    skills: values("--skill").filter(Boolean),
    extensions: values("--extension", "-e").filter(Boolean),
  };
}
