#!/usr/bin/env node
// The npm package's `gridpress` command: it runs the command line under Deno.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const FLAGS = [
  ...["--quiet", "--no-prompt", "--allow-read", "--allow-write"],
  // The caller's own project has no say in how gridpress runs.
  ...["--no-config", "--no-lock", "--node-modules-dir=manual"],
];

/** The Deno that was installed beside this package or, if it was left out, that on the PATH. */
function findDeno() {
  try {
    // Deno's own launcher passes no signal on, so this asks it only where the program is.
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch (error) {
    if (error.code === "MODULE_NOT_FOUND") return "deno";
    throw error;
  }
}

const main = fileURLToPath(new URL("./main.js", import.meta.url));
const child = spawn(findDeno(), ["run", ...FLAGS, main, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1" },
});
for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  const advice = "Install Deno, or install gridpress without --omit=optional.";
  console.error(`gridpress: cannot start Deno, which runs the commands (${error.code}). ${advice}`);
  process.exit(70);
});
child.on("exit", (status, signal) => {
  if (!signal) process.exit(status);
  process.removeAllListeners(signal).kill(process.pid, signal);
});
