// The files that hooks get as `transcript_path` and `agent_transcript_path`.
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export class Transcripts {
  #folder: string | undefined;
  /** How many lines each file holds, by its name. */
  readonly #lengths = new Map<string, number>();

  /** pi's session file or, if pi keeps none, a temporary file with the same lines. */
  ofSession({ sessionManager }: ExtensionContext): string {
    return (
      sessionManager.getSessionFile() ??
      this.write("session", [sessionManager.getHeader(), ...sessionManager.getEntries()])
    );
  }

  /** Appends the entries that the temporary file `name` lacks, and returns its path. */
  write(name: string, entries: readonly unknown[]): string {
    try {
      this.#folder ??= mkdtempSync(join(tmpdir(), "skillway-transcripts-"));
      const file = join(this.#folder, `${name}.jsonl`);
      const lines = entries.slice(this.#lengths.get(name) ?? 0).map((entry) => `${JSON.stringify(entry)}\n`);
      appendFileSync(file, lines.join(""));
      this.#lengths.set(name, entries.length);
      return file;
    } catch {
      // Most hooks never open the file, and a guard must run even on a full disk.
      return "/dev/null";
    }
  }

  remove(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }
}
