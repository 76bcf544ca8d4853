// The commands that change the history meet a kill, or a disk that stays full, at each of their steps in turn.
import fs from "node:fs";
import { expect, test } from "vitest";
import { pruneHistory, readContent } from "../../src/recovery/history/index.ts";
import { withCommand } from "../undo/workspace.js";
import { expectClear, preloading, SHORT, seeded } from "./support.js";

const FAULTS = [
  ["a kill", "KILL_STEP"],
  ["a full disk", "FULL_STEP"],
];

/** `prepare` gives a history and the arguments for `undo`. `check` gets that after each fault. */
async function atEachStep(variable, prepare, check) {
  const counting = prepare();
  const report = `${counting.home}/steps.json`;
  const whole = await counting.cli(counting.args, { env: preloading("kill-at-step.cjs", { STEP_REPORT: report }) });
  expect(whole.status, whole.stderr).toBe(0);
  const steps = JSON.parse(fs.readFileSync(report, "utf8"));
  expect(steps.length).toBeGreaterThan(10);

  const random = seeded();
  for (const index of SHORT ? new Set([0, 1].map(() => random(steps.length))) : steps.keys()) {
    const box = prepare();
    const ended = await box.cli(box.args, { env: preloading("kill-at-step.cjs", { [variable]: String(index + 1) }) });
    let failure;
    try {
      if (ended.status) expectClear(ended, [74], /no space left|disk is (too )?full/i);
      pruneHistory(box.settings);
      // Every version that a step still lists can be read.
      box.history(true).map(box.changes);
      for (const hash of fs.readdirSync(box.store.contents)) readContent(box.settings, hash);
      await check(box, index, ended);
    } catch (error) {
      failure = error.stack;
    }
    expect.soft(failure, `step ${index + 1} of ${steps.length}, ${steps[index]}`).toBeUndefined();
  }
  console.log(`${steps.length} steps`);
}

/** Git rewrites its own files in passing, so it is asked what they mean. */
const stateOf = (box) => ({
  files: box.picture([".git"]),
  git: box.sh("git fsck --no-dangling; git show-ref --head; git ls-files --stage"),
});

test.each(FAULTS)("after %s at any step, a restore over newer work can be finished or taken back", (_, variable) =>
  atEachStep(
    variable,
    () => {
      const box = withCommand({ "gone/a": "a", edited: "old", retyped: "file" });
      box.sh("git init -q --template=; git add edited; git commit -qm start");
      const before = stateOf(box);
      const step = box.ran("rm -r gone retyped; mkdir retyped; echo new > edited; git commit -qam next");
      box.write("edited", "newer work, which no checkpoint has seen");
      return { ...box, step, before, left: stateOf(box), args: [step.id, "--yes", "--overwrite"] };
    },
    (box, index, ended) => {
      if (ended.status === 0) expect(stateOf(box)).toEqual(box.before);
      if (index % 2) {
        box.undo(box.step, true);
        expect(stateOf(box)).toEqual(box.before);
      }
      for (const restore of box.history().filter(({ route }) => route === "undo")) box.undo(restore);
      expect(stateOf(box)).toEqual(box.left);
    },
  ),
);

const SECRET = "a key that is to be forgotten";

function twoSteps() {
  const box = withCommand({ key: SECRET, copy: SECRET, notes: "first" });
  const [first, second] = [box.ran("rm key copy; echo -n second > notes"), box.ran("rm notes")];
  return { ...box, first, second };
}

const holdsSecret = ({ store }) =>
  fs.readdirSync(store.contents).some((hash) => fs.readFileSync(`${store.contents}/${hash}`, "utf8") === SECRET);

test.each(FAULTS)("after %s at any step, forget can be finished, and has taken nothing else", (_, variable) =>
  atEachStep(
    variable,
    () => ({ ...twoSteps(), args: ["forget", "key", "--yes"] }),
    async (box, _, ended) => {
      if (ended.status !== 0) expect((await box.cli(box.args)).status).toBe(0);
      expect(holdsSecret(box)).toBe(false);
      box.undo({ session: "one", only: "notes" });
      expect(box.read("notes")).toBe("first");
    },
  ),
);

test.each(FAULTS)("after %s at any step, a step that is dropped leaves the others whole", (_, variable) =>
  atEachStep(
    variable,
    () => {
      const box = twoSteps();
      return { ...box, args: [box.first.id, "--drop"] };
    },
    (box, _, ended) => {
      if (ended.status === 0) expect(holdsSecret(box)).toBe(false);
      box.undo(box.second);
      expect(box.read("notes")).toBe("second");
    },
  ),
);
