// A throwaway folder, for tests that need no home or workspace.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/**
 * Makes a folder that holds `files`, and returns its real path, which has a space and an accent in it.
 * It is removed after the test `t`. Pass `{ after }` to share it among the tests of a file.
 */
export function folderWith(t, files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "skillway é-")));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
