import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE } from "../support/sandbox.mjs";

const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));

/** What `./dev dist` made. */
export const TARBALL = join(PACKAGE, "release", `skillway-${version}.tgz`);
