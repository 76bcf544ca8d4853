// Each role is run once to list its steps, and then killed before each of them in turn.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { idIn } from "../support/requests.js";
import { until } from "../support/sandbox.js";
import { faultSandbox, preloading, SHORT, seeded } from "./support.js";

const PAPERS = { "thesis.txt": "years of work", "notes/one.txt": "one", "notes/two.txt": "two" };

/** The count of runs lies in the workspace too, and is to stay. */
const undoing = (box, id) => ["undo", id, "--yes", "--only", box.victim];

/** Each plays one part of a request's life under `env`, and resolves with how that process ended. */
const ROLES = {
  requester: (box, env) => box.guard([box.risky()], { env, input: "kept input" }),
  approver: async (box, env) => box.approve(await box.hold(), [], { env }),
  rejecter: async (box, env) => box.guard(["reject", await box.hold()], { env }),
  async waiter(box, env) {
    const child = box.start("safe-exec", ["--wait", box.risky()], { env });
    let ended = false;
    child.done.then(() => (ended = true));
    await until(() => ended || idIn(child.seen.stderr));
    if (!ended) await box.approve(idIn(child.seen.stderr));
    return child.done;
  },
  async "retry of a grant"(box, env) {
    await box.approve(await box.hold(), ["--grant"]);
    return box.guard([box.risky()], { env });
  },
  async "sweep of an expired request"(box, env) {
    box.edit(box.pendingFile(await box.hold()), { expiresAt: Date.now() / 1000 - 1 });
    return box.guard(["list"], { env });
  },
  async undo(box, env) {
    const id = await box.hold();
    await box.approve(id);
    return box.guard(undoing(box, id), { env });
  },
};

function prepared() {
  const box = faultSandbox();
  for (const [name, text] of Object.entries(PAPERS)) box.write(join(box.victim, name), text);
  return box;
}

async function expectTruth(box) {
  // A command that was started outlives the process that started it.
  for (let turn = 0; turn < 20 && box.events().includes("executed") && !box.runs(); turn++) await sleep(25);
  expect(await box.guard(["true"])).toMatchObject({ status: 0, stderr: "" });
  const listed = await box.guard(["list", "--json"]);
  expect(listed).toMatchObject({ status: 0, stderr: "" });
  const id = JSON.parse(listed.stdout)[0]?.id ?? box.log().find(({ requestId }) => requestId)?.requestId;
  const shown = id && (await box.guard(["show", id, "--json"]));
  // A requester that died before its request was announced has told nobody an id.
  const state = shown?.status === 0 ? JSON.parse(shown.stdout).status : "unfiled";
  const possibleRuns = {
    finished: [1],
    interrupted: [0, 1],
    unfiled: [0],
    pending: [0],
    granted: [0],
    rejected: [0],
    expired: [0],
  };
  expect(possibleRuns[state], state).toContain(box.runs());

  // Whatever is still open can be seen through, and nothing else can run.
  const before = box.runs();
  if (state === "granted") expect((await box.guard([box.risky()])).status).toBe(0);
  else if (state !== "unfiled") expect((await box.approve(id)).status, state).toBe(state === "pending" ? 0 : 77);
  expect(box.runs() - before).toBe(state === "pending" || state === "granted" ? 1 : 0);

  if (box.runs()) {
    expect(box.events(id)).toEqual(expect.arrayContaining(["approved", "executed"]));
    const undone = await box.guard(undoing(box, id));
    expect(undone.status, undone.stderr).toBe(0);
  }
  for (const [name, text] of Object.entries(PAPERS)) expect(box.read(join(box.victim, name))).toBe(text);
  expect(readdirSync(box.victim, { recursive: true }).sort()).toEqual(["notes", ...Object.keys(PAPERS)].sort());
  await box.hold(box.risky(": next"));
  await box.verifies();
}

test.each(Object.keys(ROLES))("SIGKILL at any step of the %s", async (role) => {
  const counting = prepared();
  const report = join(counting.root, "steps.json");
  await ROLES[role](counting, preloading("kill-at-step.cjs", { STEP_REPORT: report }));
  const steps = JSON.parse(counting.read(report));
  expect(steps.length).toBeGreaterThan(2);

  const random = seeded();
  const chosen = SHORT ? new Set([0, 1].map(() => random(steps.length))) : steps.keys();
  for (const index of chosen) {
    const box = prepared();
    const step = `step ${index + 1} of ${steps.length}, ${steps[index]}`;
    const ended = await ROLES[role](box, preloading("kill-at-step.cjs", { KILL_STEP: String(index + 1) }));
    expect(ended.signal, step).toBe("SIGKILL");
    const failure = await expectTruth(box).catch((error) => `${error.message}\n${error.stack.match(/kills\.fault.*/)}`);
    expect.soft(failure, step).toBeUndefined();
  }
  console.log(`${role}: ${steps.length} steps`);
});
