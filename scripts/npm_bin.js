#!/usr/bin/env node
// The npm package's `gridpress` command: it runs the command line under Deno.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

// Deno's own launcher passes no signal on, so this asks it only where the program is.
const denoPackage = createRequire(import.meta.url)("deno/install_api.cjs");

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const FLAGS = [
  ...["--quiet", "--no-prompt", "--allow-read", "--allow-write"],
  // The caller's own project has no say in how gridpress runs.
  ...["--no-config", "--no-lock", "--node-modules-dir=manual"],
];

const main = fileURLToPath(new URL("./main.js", import.meta.url));
const child = spawn(denoPackage.runInstall(), ["run", ...FLAGS, main, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1" },
});
for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  console.error(`gridpress: cannot start Deno: ${error.message}`);
  process.exit(70);
});
child.on("exit", (status, signal) => {
  if (!signal) process.exit(status);
  process.removeAllListeners(signal).kill(process.pid, signal);
});
