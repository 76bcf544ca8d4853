import { lstatSync, mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { setEnabled } from "../../src/core/settings/edit.js";
import { loadSettings, readSettings } from "../../src/core/settings/load.js";
import { sandbox } from "../support/sandbox.js";

function read(content, env = {}) {
  const box = sandbox();
  if (content !== undefined) box.write(box.settingsFile, content);
  return { box, ...readSettings({ ...box.env, ...env }, box.work) };
}

const RULE = '{"pattern": "ship it", "risk": "high"}';

test.each([
  ["a bare list", `[${RULE}]`],
  ["a BOM and CRLF", `\ufeff{\r\n"rules": [${RULE}]\r\n}\r\n`],
  ["comments and trailing commas", `// mine\n{"rules": [${RULE},], /* end */}`],
  ["a level in capitals", `{"rules": [${RULE.replace("high", "HIGH")}]}`],
  ["keys without effect", `{"$schema": "x", "contextAware": {"confirmationKeywords": "ok"}, "rules": [${RULE}]}`],
])("reads %s", (_, content) => {
  const { settings, problem } = read(content);
  expect(problem).toBeUndefined();
  expect(settings).toMatchObject({ enabled: true, policy: { rules: [{ pattern: "ship it", risk: "high" }] } });
});

test.each([undefined, "", " \n", "// nothing yet", "[]"])("%j gives the defaults", (content) => {
  const { settings, problem } = read(content);
  expect(problem).toBeUndefined();
  expect(settings).toMatchObject({ enabled: true, requireTerminal: true, timeoutSeconds: 300, bypass: false });
});

test.each([
  ['{\r\n  "strict": true\r\n  "locked": false}', ":3:3: expected a comma"],
  ["{'strict': true}", "straight double quotes"],
  ['[{"pattern": "a\\s", "risk": "high"}]', "write a backslash as \\\\"],
  ['{"stirct": true}', ':1:2: unknown key "stirct"; did you mean "strict"?'],
  ['{"constructor": 1}', 'unknown key "constructor"'],
  ['[{"program": "a", "risk": "high", "when": [{"comand": "x"}]}]', 'did you mean "command"?'],
  ['[{"program": "a", "risk": "high", "when": {"with": 1}}]', "rules[0].when.with must be text or a list, not 1"],
  ['{"enabled": "no"}', ':1:13: enabled must be true or false, not "no"'],
  ['[{"pattern": "(", "risk": "high"}]', "rules[0].pattern is not a valid regular expression"],
  ['[{"pattern": "a"}]', ":1:2: rules[0].risk is missing"],
  ['[{"risk": "high"}]', "rules[0] needs exactly one of"],
  ['{"rules": [], "rules": []}', ':1:15: "rules" is given twice'],
  ['{"scratch": ["~/"]}', "must be narrower"],
  ['{"scratch": ["/tmp/.."]}', "must not go through .."],
  ['{"scratch": ["$HOME/"]}', "must be narrower"],
  ['{"scratch": ["tmp"]}', "must start with /, ~/ or a variable"],
  ["null", "the file must be an object"],
  [Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
])("explains %s", (content, cause) => {
  const { box, problem } = read(content);
  expect(problem.message).toContain(box.settingsFile);
  expect(problem.message).toContain(cause);
  expect(() => loadSettings(box.env, box.work)).toThrow(expect.objectContaining({ status: 78 }));
});

test("refuses what is too large or too deep", () => {
  expect(read(" ".repeat(2 ** 20 + 1)).problem.message).toContain("1 MiB");
  expect(read("[".repeat(100_000)).problem.message).toContain("nested too deeply");
});

describe("the environment", () => {
  const ALL = {
    SAFE_EXEC_DISABLE: "1",
    SAFE_EXEC_TIMEOUT: "7",
    SAFE_EXEC_AUDIT_LOG: "~/a.log",
    SAFE_EXEC_RULES_FILE: "b.json",
    OPENCLAW_AGENT_CALL: "1",
  };

  test("overrides the file", () => {
    const { box, settings } = read('{"timeout": 60}', ALL);
    const files = { log: `${box.home}/a.log`, settings: `${box.work}/b.json` };
    expect(settings).toMatchObject({
      bypass: true,
      timeoutSeconds: 7,
      locations: files,
      policy: { guardFiles: { ...files, settings: [files.settings] } },
    });
  });

  test.each([
    '{"locked": true}',
    '{"locked": true, "strict": }',
    '{"protect": ["~/a], "locked": true}',
    '{"protect": ["~/a",\n"locked": true}',
    '{"levels": {}},\n"locked": true}',
  ])("is ignored under %s", (content) => {
    const { box, settings } = read(content, ALL);
    expect(settings).toMatchObject({ bypass: false, timeoutSeconds: 300, policy: { agentMode: false } });
    expect(settings.locations).toMatchObject({ log: box.logFile, settings: box.settingsFile });
  });

  test.each([
    "{“locked”: true}",
    '{"extends": "gone.json"}',
    '{"protect": ["~/a",\n"extends": "team.json"}',
    Buffer.from('\uFEFF{"locked": true}', "utf16le"),
  ])("names no other file in place of %s, which may be locked", (content) => {
    const { box, settings, problem } = read(content, { SAFE_EXEC_RULES_FILE: "b.json" });
    expect(settings.locations.settings).toBe(box.settingsFile);
    expect(problem.message).toContain(box.settingsFile);
  });

  test("names another file in place of one that parses and does not lock", () => {
    const { box, settings, problem } = read('{"stirct": true}', { SAFE_EXEC_RULES_FILE: "b.json" });
    expect([settings.locations.settings, problem]).toEqual([`${box.work}/b.json`, undefined]);
  });

  test.each(["{", '// "locked": true\n{', '{"locked": false,'])("can bypass the broken settings %j", (content) => {
    expect(read(content, { SAFE_EXEC_DISABLE: "1" })).toMatchObject({
      settings: { bypass: true },
      problem: { status: 78 },
    });
  });

  test.each(["soon", "0", "-5"])("SAFE_EXEC_TIMEOUT=%s is refused", (value) => {
    expect(read("", { SAFE_EXEC_TIMEOUT: value }).problem.message).toContain("SAFE_EXEC_TIMEOUT must be");
  });

  test.each([
    ["", "1", true],
    ["", "0", false],
    ["", "false", false],
    ['{"agentMode": true}', "", true],
    ['{"agentMode": false}', "1", false],
  ])("with %j and SAFE_EXEC_AUTO_CONFIRM=%s, agent mode is %s", (content, value, expected) => {
    expect(read(content, { SAFE_EXEC_AUTO_CONFIRM: value }).settings.policy.agentMode).toBe(expected);
  });
});

describe("a project's file", () => {
  test("is found at the root of the repository", () => {
    const box = sandbox();
    box.write(".git/HEAD", "");
    box.write(".safe-exec.json", '{"protect": ["data"]}');
    mkdirSync(`${box.work}/src`);
    expect(loadSettings(box.env, `${box.work}/src`).policy.project).toEqual({ protect: ["data"] });
  });

  test.each(["enabled", "agentMode", "scratch", "requireTerminal", "timeout", "locked"])("may not set %s", (key) => {
    const box = sandbox();
    box.write(".safe-exec.json", JSON.stringify({ [key]: false }));
    expect(() => loadSettings(box.env, box.work)).toThrow(`.safe-exec.json:1:2: "${key}" could loosen the guard`);
  });
});

describe("the stored switch", () => {
  test.each([
    undefined,
    "// mine",
    `// mine\n[${RULE}]`,
    `{\r\n\t// mine\r\n\t"enabled": true, "rules": [${RULE},],\r\n}`,
    `{\n  // mine\n  "strict": true\n}`,
  ])("keeps the rest of %j", async (content) => {
    const { box, settings } = read(content);
    await setEnabled(box.settingsFile, false);
    expect(loadSettings(box.env, box.work)).toEqual({ ...settings, enabled: false, sources: expect.any(Array) });
    expect(box.read(box.settingsFile).includes("// mine")).toBe(content !== undefined);
  });

  test("leaves a broken file alone", async () => {
    const { box } = read("{oops");
    await expect(setEnabled(box.settingsFile, true)).rejects.toMatchObject({ status: 78 });
    expect(box.read(box.settingsFile)).toBe("{oops");
  });

  test("is written through a link, by racing callers", async () => {
    const box = sandbox();
    const link = `${box.home}/link.json`;
    symlinkSync(box.write("real.json", "{}"), link);
    await Promise.all([1, 2, 3].map(() => setEnabled(link, false)));
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(JSON.parse(box.read("real.json"))).toEqual({ enabled: false });
  });
});
