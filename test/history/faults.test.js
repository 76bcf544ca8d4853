import { execFile } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { options } from "../../scripts/modules.js";
import { listSteps, pruneHistory, readContent } from "../../src/recovery/history/index.ts";
import { project } from "./support.js";

const folder = fs.mkdtempSync(`${tmpdir()}/history-worker-`);
const worker = `${folder}/worker.cjs`;
beforeAll(() => build({ ...options, entryPoints: ["test/history/worker.js"], outdir: undefined, outfile: worker }));
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Gives the failure, if there is one. */
const run = ({ home }, env) =>
  new Promise((resolve) => execFile(process.execPath, [worker], { env: { HOME: home, ...env } }, resolve));

test.each([
  ["a kill", "KILL_AT", /SIGKILL/],
  ["a full disk", "FULL_AT", /no space left/],
])("%s at any point of a step loses nothing, and the next step is whole", async (_, variable, cause) => {
  let point = 1;
  for (; ; point++) {
    const p = project({ a: "a 0" });
    const failure = await run(p, { FILE: "a", [variable]: String(point) });
    if (!failure) break;
    expect(`${failure.signal} ${failure.message}`).toMatch(cause);

    const now = fs.readFileSync(p.at("a"), "utf8");
    pruneHistory(p.settings);
    expect(listSteps(p.settings).map(p.changes), `at ${point}`).toEqual(now === "a 0" ? [] : [{ a: ["a 0", "a 1"] }]);
    expect(p.changes(p.step(() => p.remove("a")))).toEqual({ a: [now, undefined] });
    for (const hash of fs.readdirSync(p.store.contents)) readContent(p.settings, hash);
    expect(fs.readdirSync(p.store.turns)).toEqual([]);
  }
  expect(point).toBeGreaterThan(20);
});

test("several agents that record and sweep at once each keep every version", async () => {
  const agents = ["a", "b", "c", "d"];
  const p = project(Object.fromEntries(agents.map((name) => [name, `${name} 0`])));
  expect(await Promise.all(agents.map((FILE) => run(p, { FILE, STEPS: "8" })))).toEqual(agents.map(() => null));
  const steps = listSteps(p.settings);
  expect(steps).toHaveLength(32);
  for (const step of steps) {
    const { session, command, closedBy } = step;
    expect([closedBy, p.changes(step)[session]]).toEqual([
      "call",
      [`${session} ${command - 1}`, `${session} ${command}`],
    ]);
  }
});
