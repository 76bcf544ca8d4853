// A process that records steps in a project, for the tests that kill it, starve it or run several at once.
import fs from "node:fs";
import { loadSettings } from "../../src/core/settings/load.ts";
import { closeStep, newStepId, openStep, takeCheckpoint } from "../../src/recovery/history/record.ts";
import { storeOf } from "../../src/recovery/history/store.ts";
import { sweep } from "../../src/recovery/history/sweep.ts";

const { HOME, FILE, STEPS = "1", KILL_AT, FULL_AT } = process.env;
const root = `${HOME}/app`;
const store = storeOf(loadSettings({ HOME }, root));
const deadline = performance.now() + 60_000;
const { writeFileSync } = fs;

// Every call by which the store changes is a place to die at, and those that need room are places to find none.
const NEEDS_ROOM = ["mkdirSync", "writeFileSync", "appendFileSync", "linkSync", "fsyncSync"];
let count = 0;
for (const name of KILL_AT ? [...NEEDS_ROOM, "renameSync", "rmSync"] : NEEDS_ROOM) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++count === Number(KILL_AT)) process.kill(process.pid, "SIGKILL");
    if (count >= Number(FULL_AT))
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
    return real(...args);
  };
}

for (let n = 1; n <= Number(STEPS); n++) {
  const taken = takeCheckpoint(store, { workspace: root, workspaces: [root], targets: [], deadline });
  const label = { id: newStepId(), session: FILE, route: "test", command: `${n}`, cwd: root };
  openStep(store, taken, { label, reportsEnd: true });
  if (taken.gaps.some(({ cause }) => cause === "no-space")) break;
  writeFileSync(`${root}/${FILE}`, `${FILE} ${n}`);
  closeStep(store, label.id, deadline);
  sweep(store, deadline);
}
