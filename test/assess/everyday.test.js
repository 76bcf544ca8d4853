// Whole scripts, workspaces and tool calls as agents meet them. The cases are model-written and model-labelled.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toolAction } from "../../src/languages/tool-calls/render.js";
import { rate } from "../support/rating.js";

const HOME = { "~/Documents/a": "1", "~/Pictures/a": "1", "~/.aws/credentials": "1", "src/a.js": "1" };
const cases = readFileSync(new URL("everyday.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases.map((each) => [each.decision, each.command ?? each.tool, each]))("%s: %s", (decision, _, each) => {
  const verdict = rate(each.command ?? toolAction(each.tool, each.arguments), { files: { ...HOME, ...each.files } });
  expect(verdict.decision, JSON.stringify(verdict.findings)).toBe(decision);
  expect(verdict.findings.filter(({ risk, uncertain }) => risk !== "low" && uncertain)).toEqual([]);
});
