// The state of the browser's list: its filter, its open groups and its cursor.
import type { GroupedPart, PartGroup } from "../../../index.js";

/** A group's heading, or one of its parts. */
export interface Row {
  group: PartGroup;
  part?: GroupedPart;
}

/** With more rows than this, the groups start closed. */
const MAX_ROWS_SHOWN_OPEN = 15;

const isSame = (a: Row, b: Row): boolean =>
  a.group.source === b.group.source &&
  a.part?.file === b.part?.file &&
  a.part?.kind === b.part?.kind &&
  a.part?.summary === b.part?.summary;

/** Scores how well a row's name fits the filter's words. An exact match is 0, and lower is better. */
function distance({ group, part }: Row, words: string[]): number {
  if (words.length === 0) return 0;
  const [name, typed] = [(part ?? group).name.toLowerCase(), words.join("-")];
  return [name === typed, name.startsWith(typed), words.every((word) => name.includes(word)), true].indexOf(true);
}

export class List {
  groups: PartGroup[];
  rows: Row[] = [];
  cursor = 0;
  #filter = "";
  /** The sources of the groups that show their parts while there is no filter. */
  readonly #open = new Set<string>();

  constructor(groups: PartGroup[]) {
    // The user's own set-up and the project come first, then the plugins that need attention.
    const rank = ({ isPlugin, needsAttention }: PartGroup): number => (!isPlugin ? 0 : needsAttention ? 1 : 2);
    this.groups = groups.toSorted((a, b) => rank(a) - rank(b));
    const fits = groups.reduce((rows, { parts }) => rows + parts.length + 1, 0) <= MAX_ROWS_SHOWN_OPEN;
    if (fits || groups.length === 1) for (const { source } of groups) this.#open.add(source);
    this.#layOut();
  }

  get selected(): Row | undefined {
    return this.rows[this.cursor];
  }

  get filter(): string {
    return this.#filter;
  }

  /** Keeps the rows that hold every word, with the best names first, and moves to the best. */
  setFilter(text: string): void {
    this.#filter = text;
    this.#layOut();
    const [heading, part] = this.rows;
    const words = this.#words();
    this.cursor =
      words.length > 0 && heading && part?.part && distance(part, words) <= distance(heading, words) ? 1 : 0;
  }

  isOpen(group: PartGroup): boolean {
    return this.#words().length > 0 || this.#open.has(group.source);
  }

  move(by: number): void {
    this.cursor = Math.max(0, Math.min(this.cursor + by, this.rows.length - 1));
  }

  /** Opens or closes the selected group, and moves to its heading. */
  setOpen(open: boolean): void {
    const group = this.selected?.group;
    if (!group) return;
    if (open) this.#open.add(group.source);
    else this.#open.delete(group.source);
    this.#layOut();
    this.cursor = this.rows.findIndex((row) => row.group === group);
  }

  /** Takes the groups as they are after a change. Their order and the selected row stay. */
  replace(groups: PartGroup[]): void {
    const before = this.selected;
    const places = new Map(this.groups.map(({ source }, place) => [source, place]));
    const place = ({ source }: PartGroup): number => places.get(source) ?? places.size;
    this.groups = groups.toSorted((a, b) => place(a) - place(b));
    this.#layOut();
    const same = this.rows.findIndex((row) => before && isSame(row, before));
    this.move(same < 0 ? 0 : same - this.cursor);
  }

  #words(): string[] {
    return this.#filter.toLowerCase().split(/\s+/).filter(Boolean);
  }

  #layOut(): void {
    const words = this.#words();
    const holdsAll = (...texts: string[]): boolean => {
      const text = texts.join(" ").toLowerCase();
      return words.every((word) => text.includes(word));
    };
    const sections = this.groups.flatMap((group) => {
      const parts = (this.isOpen(group) ? group.parts : []).filter(({ fullName, name, kind, state, summary, pinned }) =>
        holdsAll(group.name, fullName ?? name, kind, state, summary, pinned ? "pinned" : ""),
      );
      if (parts.length === 0 && !holdsAll(group.name, group.description)) return [];
      const rows = parts.map((part) => ({ group, part })).sort((a, b) => distance(a, words) - distance(b, words));
      const best = Math.min(distance({ group }, words), distance(rows[0] ?? { group }, words));
      return [{ best, rows: [{ group }, ...rows] }];
    });
    this.rows = sections.sort((a, b) => a.best - b.best).flatMap(({ rows }) => rows);
  }
}
