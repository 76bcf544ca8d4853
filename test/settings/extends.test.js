import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSettings, readSettings } from "../../src/core/settings/load.js";
import { ProjectSchema, SettingsSchema } from "../../src/core/settings/schema.js";
import { needsBubblewrap, reached, WRITE_PROBE } from "../confine/support.js";
import { sandbox } from "../support/sandbox.js";

/** The user's settings, and other files by their paths from the home folder. */
function withFiles(own, files = {}) {
  const box = sandbox();
  box.settings(own);
  for (const [path, content] of Object.entries(files)) {
    box.write(join(box.home, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return box;
}

const load = (box, env) => loadSettings({ ...box.env, ...env }, box.work);

test("lists add up, and a later file overrides a single value", () => {
  const box = withFiles(
    { extends: ["~/team/a.json", "../team/b.json"], protect: ["own"], strict: false },
    {
      "team/a.json": { extends: "base.json", timeout: 1, undoDays: 1, protect: ["a"], notify: ["a", "x"] },
      "team/b.json": { extends: "base.json", timeout: 2, protect: ["b"], notify: ["b"] },
      "team/base.json": { timeout: 3, undoDays: 3, alwaysDays: 3, protect: ["base"], strict: true },
    },
  );
  expect(load(box)).toMatchObject({
    timeoutSeconds: 2,
    features: { undoDays: 1, alwaysDays: 3, notify: ["b"] },
    policy: { protect: ["own", "b", "a", "base"], strict: false },
  });
});

test("a level for a group overrides what an extended file says of its rules", () => {
  const base = { levels: { "git.reset-hard": "low", "npm.*": "high" } };
  const box = withFiles({ extends: "~/base.json", levels: { "git.*": "deny" } }, { "base.json": base });
  expect(load(box).policy.levels).toEqual({ "git.*": "deny", "npm.*": "high" });
});

test("a linked file extends the neighbours of its target", () => {
  const box = withFiles(
    { extends: "link.json" },
    { "team/a.json": { extends: "b.json" }, "team/b.json": { timeout: 9 } },
  );
  symlinkSync("../team/a.json", join(box.home, ".openclaw/link.json"));
  expect(load(box).timeoutSeconds).toBe(9);
});

test.each([
  ["~/gone.json", {}, /safe-exec-rules.json:1:12: extends names \S+\/gone.json, which does not exist/],
  ["safe-exec-rules.json", {}, /goes in a circle: \S+rules.json -> \S+rules.json$/],
  [
    "~/a",
    { a: { extends: "b" }, b: { extends: "a" } },
    /\/b:1:12: extends goes in a circle: .*\/a -> \S+\/b -> \S+\/a$/,
  ],
  ["~/a", { a: '{\n"stirct": true}' }, /\/a:2:1: unknown key "stirct"/],
  ["~/project", {}, /project: it is not a regular file/],
  ["https://example.com/a.json", {}, /takes only local files/],
  [[1], {}, /extends\[0\] must be text/],
])("nothing runs with extends %j", async (bases, files, message) => {
  const box = withFiles({ extends: bases }, files);
  expect(readSettings(box.env, box.work).problem.message).toMatch(message);
  expect((await box.run("safe-exec", ["touch ran"])).status).toBe(78);
  expect(box.exists("ran")).toBe(false);
});

test.each([
  [{ extends: "~/a" }, '{"locked": true}', true],
  [{ extends: "~/a" }, '{"locked": true, "strict": }', true],
  [{ extends: "~/gone", locked: true }, "", true],
  [{ extends: "~/a", locked: false }, '{"locked": true}', false],
])("%j over %j is locked: %s", (own, a, isLocked) => {
  const box = withFiles(own, { a });
  expect(readSettings({ ...box.env, SAFE_EXEC_DISABLE: "1" }, box.work).settings.bypass).toBe(!isLocked);
});

test("a project's file extends nothing", () => {
  const box = withFiles({}, { "project/.git/HEAD": "", "project/.safe-exec.json": { extends: "a.json" } });
  expect(() => load(box)).toThrow('"extends" could loosen the guard');
});

test.each([
  ["echo {} > ~/team/'[a].json'", "critical"],
  ["sed -i s/a/b/ ~/dotfiles/b.json", "critical"],
  ["mv ~/team ~/old", "critical"],
  ["mv ~/dotfiles ~/old", "critical"],
  ["cat ~/dotfiles/b.json", "low"],
  ["echo {} > ~/team/other.json", "low"],
])("an extended file is the guard's own: %s is %s", async (command, risk) => {
  const box = withFiles(
    { extends: "~/team/[a].json" },
    { "team/[a].json": { extends: "b.json" }, "dotfiles/b.json": {} },
  );
  symlinkSync("../dotfiles/b.json", join(box.home, "team/b.json"));
  expect(JSON.parse((await box.run("safe-exec", ["check", "--json", command])).stdout).risk).toBe(risk);
});

test("so is the file that the settings are a link to", async () => {
  const box = sandbox();
  box.write(join(box.home, ".openclaw/keep"), "");
  symlinkSync(box.write("mine.json", "{}"), box.settingsFile);
  expect((await box.run("safe-exec", ["check", "echo > mine.json"])).stdout).toContain("guard.change-settings");
});

test("a confined command cannot write an extended file in its workspace", async (context) => {
  needsBubblewrap(context);
  const box = withFiles(
    { extends: "~/project/team.json", confine: true },
    { "project/team.json": {}, "project/.git/HEAD": "" },
  );
  // It learns the names only when it runs, so the rating cannot hold it first.
  const probe = WRITE_PROBE.replace("process.argv.slice(2)", 'fs.readFileSync("names", "utf8").split(" ")');
  box.write("names", "team.json other.json");
  box.write("other.json", "");
  expect(await reached(box, probe, [])).toEqual(["other.json"]);
});

test("a program is found beside the file that names it", async () => {
  const box = withFiles(
    { extends: "~/team/a.json" },
    { "team/a.json": { reviewer: "./review.js" }, "team/review.js": 'console.log(\'{"risk":"high","reason":"No."}\')' },
  );
  expect((await box.run("safe-exec", ["touch a"])).stderr).toContain("The reviewer says: No.");
});

test("status puts each setting under its source", async () => {
  const box = withFiles(
    { extends: "~/a.json", undoDays: 2, timeout: 5, levels: { "git.reset-hard": "low" } },
    {
      "a.json": { undoDays: 1, protect: ["~/project"], notify: ["curl", "https://ntfy.example/private"] },
      "project/.git/HEAD": "",
      "project/.safe-exec.json": { strict: true },
    },
  );
  const { stdout } = await box.run("safe-exec", ["status"], { env: { SAFE_EXEC_TIMEOUT: "7" } });
  expect(stdout.slice(stdout.indexOf("From")).replaceAll(box.home, "~")).toBe(`From ~/.openclaw/safe-exec-rules.json:
  levels    git.reset-hard: low
  timeout   5 (overridden)
  undoDays  2

From ~/a.json:
  protect   ~/project
  notify    curl …
  undoDays  1 (overridden)

From the project, ~/project/.safe-exec.json:
  strict  true

From the environment:
  SAFE_EXEC_TIMEOUT  7
`);
});

test.each([
  ["settings", SettingsSchema],
  ["project", ProjectSchema],
])("the JSON Schema for %s describes every key", (name, { entries }) => {
  const { properties, additionalProperties } = JSON.parse(readFileSync(`dist/${name}.schema.json`, "utf8"));
  const described = Object.keys(properties).filter((key) => properties[key].description);
  expect(described).toEqual(Object.keys(entries));
  expect(additionalProperties).toBe(false);
});
