// Reads the keys that pi's keybindings have no name for.

/** The Kitty protocol's `CODE;MODIFIERS u`, and xterm's `27;MODIFIERS;CODE~`. pi asks a terminal for either. */
const ENCODED =
  /^\[(?:(?<kitty>\d+)(?::(?<shifted>\d*))?[:\d]*(?:;(?<held>\d+)[:\d]*)?u|27;(?<mods>\d+);(?<xterm>\d+)~)$/;
const SHIFT = 1;
const CONTROL = 4;
const CAPS_AND_NUM_LOCK = 64 | 128;
const ESCAPE = "\x1b";
const PASTE = [`${ESCAPE}[200~`, `${ESCAPE}[201~`] as const;

export interface Key {
  /** The text that was typed or pasted. */
  text?: string;
  /** The letter that was pressed with Control. */
  control?: string;
}

export function readKey(data: string): Key {
  if (data.startsWith(PASTE[0])) return { text: printable(data.slice(PASTE[0].length).replace(PASTE[1], "")) };
  if (!data.startsWith(ESCAPE)) {
    const code = data.charCodeAt(0);
    return data.length === 1 && code <= 26 ? { control: String.fromCharCode(96 + code) } : { text: printable(data) };
  }
  const { kitty, shifted, held, mods, xterm } = ENCODED.exec(data.slice(1))?.groups ?? {};
  const code = Number(shifted || kitty || xterm);
  if (!(code <= 0x10ffff)) return {};
  const modifiers = (Number(held ?? mods ?? 1) - 1) & ~CAPS_AND_NUM_LOCK;
  const character = String.fromCodePoint(code);
  if (modifiers === CONTROL) return { control: character };
  return (modifiers & ~SHIFT) === 0 ? { text: printable(character) } : {};
}

/** Kitty gives function keys code points for private use, which are dropped with the control characters. */
function printable(text: string): string {
  return text.replace(/\s/g, " ").replace(/\p{C}/gu, "");
}
