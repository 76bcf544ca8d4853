// Preloaded to kill safe-exec just before the Nth thing that it changes or starts, or to fill the disk from then on.
// If it lives, it reports its steps.
const childProcess = require("node:child_process");
const fs = require("node:fs");

const { writeFileSync } = fs;
const { KILL_STEP, FULL_STEP, STEP_REPORT } = process.env;
const CHANGES = "link rename write writeFile copyFile mkdir rmdir rm unlink symlink chmod utimes".split(" ");
const NEEDS_ROOM = /^(link|write|writeFile|copyFile|mkdir|symlink)Sync$/;
const steps = [];

function watch(module, name) {
  const original = module[name];
  module[name] = (...args) => {
    steps.push(`${name} ${args.slice(0, /^(link|rename)/.test(name) ? 2 : 1).at(-1)}`);
    if (steps.length === Number(KILL_STEP)) process.kill(process.pid, "SIGKILL");
    const isOutput = args[0] === 1 || args[0] === 2;
    if (steps.length >= Number(FULL_STEP) && NEEDS_ROOM.test(name) && !isOutput)
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
    return original(...args);
  };
}

for (const name of CHANGES) watch(fs, `${name}Sync`);
watch(childProcess, "spawn");
process.on("exit", () => STEP_REPORT && writeFileSync(STEP_REPORT, JSON.stringify(steps)));
