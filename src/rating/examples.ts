/** Checks a rule against its own examples, in a made-up project that is the same on every machine. */
import { posix } from "node:path";
import type { Policy } from "../catalogue/policy.js";
import type { Example, NamedRule } from "../catalogue/schema.js";
import { toolActionFrom } from "../languages/tool-calls/render.js";
import type { Action } from "../model/action.js";
import type { Context } from "../model/verdict.js";
import { expandHome } from "../platform/home.js";
import { assess } from "./assess.js";
import { memoryFiles } from "./memory.js";

const HOME = "/home/user";
const PROJECT = `${HOME}/project`;
const FILES = { ".git/": "", "README.md": "", "package.json": "{}", "src/app.js": "", "/tmp/": "", "/etc/": "" };

export interface ExampleResult {
  command: string;
  expected: "match" | "pass" | "miss";
  passed: boolean;
  /** The rules that reported it. */
  got: string[];
}

/** A small project at ~/project. `files` are relative to it, or start with `/` or `~/`. */
export function exampleContext(files: Readonly<Record<string, string>> = {}): Context {
  const absolute = (path: string) => posix.join(/^[/~]/.test(path) ? "" : PROJECT, expandHome(path, HOME));
  const entries = Object.entries({ ...FILES, ...files }).map(([path, text]) => [absolute(path), text]);
  return { cwd: PROJECT, home: HOME, env: { PATH: "/usr/bin:/bin" }, files: memoryFiles(Object.fromEntries(entries)) };
}

export function actionIn(example: Example): Action {
  if (typeof example === "string") return { command: example };
  return "tool" in example ? toolActionFrom(example) : { command: example.command };
}

export function testRule(rule: NamedRule, policy: Policy): ExampleResult[] {
  const settings = { ...policy, strict: false, ...rule.examples?.settings };
  const check = (expected: ExampleResult["expected"], example: Example): ExampleResult => {
    const action = actionIn(example);
    const { command } = action;
    const { findings } = assess(action, exampleContext(typeof example === "string" ? {} : example.files), settings);
    // Another rule's LOW finding holds nothing, so it does not spoil an example.
    const telling = findings.filter(
      (finding) => finding.risk !== "low" || (finding.rule === rule.id && !rule.strictOnly),
    );
    const got = [...new Set(telling.map((finding) => finding.rule))];
    const passed = expected === "pass" ? got.length === 0 : got.includes(rule.id) === (expected === "match");
    return { command, expected, passed, got };
  };
  return (["match", "pass", "miss"] as const).flatMap((expected) =>
    (rule.examples?.[expected] ?? []).map((example) => check(expected, example)),
  );
}
