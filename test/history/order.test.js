import { expect, test } from "vitest";
import { storedSteps, withOverlaps } from "../../src/recovery/history/steps.ts";
import { sandbox } from "../support/sandbox.js";

test.each([
  ["a", "b"],
  ["b", "a"],
])("an edit just before a call is no work beside it, with the ids %s and %s", (edit, call) => {
  const box = sandbox();
  const common = { version: 1, command: "", cwd: "/p", gaps: [], closedBy: "call", changes: [{ path: "/p/file" }] };
  box.write(`${edit}.json`, JSON.stringify({ ...common, id: edit, route: "between", started: 5, ended: 5 }));
  box.write(`${call}.json`, JSON.stringify({ ...common, id: call, route: "hook", started: 5, ended: 9 }));
  expect(withOverlaps(storedSteps({ steps: box.work }))).toMatchObject([
    { id: call, overlaps: [] },
    { id: edit, overlaps: [] },
  ]);
});
