// Finds and loads the addon that was built for this platform.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

/** @returns {string[]} The addon files that may suit this machine, the likeliest first. */
function candidates() {
  const platform = `${process.platform}-${process.arch}`;
  // Asking Node.js for its C library takes longer than letting the wrong build fail to load.
  const variants = process.platform === "linux" ? [`${platform}-gnu`, `${platform}-musl`] : [platform];
  if (existsSync("/etc/alpine-release")) variants.reverse();
  return variants.map((variant) => join(__dirname, "prebuilds", `skillway.${variant}.node`));
}

/** @returns {typeof import("./index")} */
function load() {
  /** @type {string[]} */
  const failures = [];
  for (const file of candidates().filter(existsSync)) {
    try {
      return require(file);
    } catch (error) {
      failures.push(String(error));
    }
  }
  const cause = failures.length > 0 ? `cannot be loaded (${failures.join("; ")})` : "is missing";
  const remedy =
    process.platform === "win32"
      ? "Windows is not supported: use WSL."
      : "Install a package that was built for this platform, or run ./dev build in a checkout.";
  const message = `Skillway's addon for ${process.platform}-${process.arch} ${cause}. ${remedy}`;
  throw Object.assign(new Error(message), { code: "SKILLWAY_NO_ADDON" });
}

module.exports = load();
if (require("node:worker_threads").isMainThread) process.on("exit", () => module.exports.endChildProcesses());
