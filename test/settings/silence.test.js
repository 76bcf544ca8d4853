// Settings that would otherwise do nothing, without a word.

import { mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { decisionOn } from "../../src/core/decide/decide.ts";
import { rate } from "../../src/core/judge/rate.ts";
import { fetchesCode } from "../../src/core/permits/fetched.ts";
import { loadSettings, readSettings } from "../../src/core/settings/load.ts";
import { viewFor } from "../../src/exec/confine/view.ts";
import { inspectSettings } from "../../src/setup/inspect-settings.ts";
import { levels } from "../support/rating.js";
import { sandbox, until } from "../support/sandbox.js";

function remarks(box) {
  const found = inspectSettings(loadSettings(box.env, box.work), box.env, box.work);
  return found.map(({ state, message, remedy }) => `${state}: ${message} ${remedy}`);
}

const rule = (fields) => ({ rules: [{ risk: "high", ...fields }] });

test.each([
  [{ protect: ["$ALBUMS/raw"] }, /^fault: "\$ALBUMS\/raw" in protect .*\$ALBUMS is not set/],
  [{ protect: ["!keep"] }, /^fault: .*negation/],
  [{ protect: ["C:\\Users\\pat"] }, /^fault: .*Windows path/],
  [{ protect: [".*\\.pem$"] }, /^fault: .*regular expression/],
  [{ protect: ["~/a, ~/b"] }, /^fault: .*several paths/],
  [{ protect: ["~/projcet/a"] }, /^warning: .*projcet does not exist\. Did you mean project\?/],
  [{ scratch: ["$WORK/tmp"] }, /^fault: .*in scratch .*not set/],
  [{ confineWrite: ["$(pwd)/out"] }, /^fault: .*not run/],
  [{ levels: { "git.reset-hrad": "deny" } }, /^fault: .*names no rule\. Did you mean git\.reset-hard\?/],
  [{ levels: { "guard.*": "low" } }, /^warning: .*no effect/],
  [rule({ program: "git push" }), /^fault: "git push" in rule user\.1 .*more than a name/],
  [rule({ program: "./deploy.sh" }), /^fault: .*Write deploy\.sh/],
  [rule({ program: "terrafrom" }), /^warning: .*Did you mean terraform\?/],
  [rule({ program: "git", when: { with: "force" } }), /^fault: .*not one option/],
  [rule({ effect: { is: "write", path: "secrets" } }), /^fault: .*Did you mean secret\?/],
  [{ skills: { notse: {} } }, /^warning: .*no installed skill/],
])("%j opens, and gets a message", (settings, expected) => {
  const box = sandbox();
  box.settings(settings);
  expect(remarks(box)).toEqual([expect.stringMatching(expected)]);
});

test("entries that work get none", () => {
  const box = sandbox();
  for (const path of ["app/[id]/page.tsx", "routes/$id.tsx", "deep/conf/a.yaml", "../photos/a"]) box.write(path, "");
  const protect = ["$HOME/photos", "app/[id]/page.tsx", "routes/$id.tsx", "conf/*.{yml,yaml}"];
  box.settings({
    protect,
    levels: { "git.*": "low" },
    ...rule({ program: ["git", "python*"], when: { with: "-f|--force" } }),
  });
  box.write(".safe-exec.json", '{"protect": ["/app"]}');
  expect(remarks(box)).toEqual([]);
});

test("doctor and status show the messages", async () => {
  const box = sandbox();
  box.write(".safe-exec.json", '{"levels": {"git.claen": "deny"}}');
  const [doctor, status] = await Promise.all([box.run("safe-exec", ["doctor"]), box.run("safe-exec", ["status"])]);
  expect(doctor.stdout).toMatch(/fault +"git.claen" in the project's levels names no rule/);
  expect(doctor.stdout).not.toContain("settings are valid");
  expect(status.stderr).toContain("Did you mean git.clean?");
});

test("a mistyped --skill is held", async () => {
  const box = sandbox();
  box.write("skills/notes/SKILL.md", "---\nname: notes\n---\n");
  const check = (name) => box.run("safe-exec", ["check", "--skill", name, "ls"]);
  expect(await check("ntoes")).toMatchObject({
    status: 75,
    stdout: expect.stringContaining("Did you mean --skill notes?"),
  });
  expect((await check("notes")).status).toBe(0);
});

test.each([".openclaw/safe-exec-rules.json", ".openclaw", "project/.safe-exec.json"])(
  "a dangling link at ~/%s is an error",
  (path) => {
    const box = sandbox();
    mkdirSync(dirname(`${box.home}/${path}`), { recursive: true });
    symlinkSync("gone", `${box.home}/${path}`);
    expect(readSettings(box.env, box.work).problem?.message).toContain("is a link to gone");
  },
);

describe("a notifier that fails", () => {
  test.each([
    ["no-such-notifier", "did not start"],
    [["sh", "-c", "exit 3"], "exited with status 3"],
    [["sleep", "60"], "had not finished after 10 seconds"],
  ])("%j is logged and reported", { timeout: 60_000 }, async (notify, cause) => {
    const box = sandbox();
    box.settings({ notify, timeout: 10 });
    await box.run("safe-exec", ["--unconfined", "true"]);
    const record = await until(() => box.log().find(({ event }) => event === "notify_failed"));
    expect(record).toMatchObject({ reason: expect.stringContaining(cause), requestId: box.log()[0].requestId });
    expect(remarks(box)).toEqual([expect.stringContaining(`fault: The notify program ${cause}`)]);
  });

  test("is forgiven once it works", async () => {
    const box = sandbox();
    box.settings({ notify: ["test", "-e", `${box.work}/mended`] });
    await box.run("safe-exec", ["--unconfined", "true"]);
    await until(() => remarks(box).length === 1);
    box.write("mended", "");
    await box.run("safe-exec", ["--unconfined", "true again"]);
    expect(await until(() => remarks(box).length === 0)).toBe(true);
  });
});

describe("from a sibling folder", () => {
  function decisionOf(command, policy, from = "sibling") {
    const box = sandbox();
    for (const path of [".git/HEAD", "data/a", "src/a", "../sibling/.git/HEAD", "../sibling/data/a"])
      box.write(path, "");
    box.write(".safe-exec.json", JSON.stringify(policy));
    const cwd = `${box.home}/${from}`;
    const settings = loadSettings(box.env, cwd);
    return decisionOn(rate({ command, cwd, env: box.env, input: { kind: "none" } }, settings), settings.policy);
  }
  const policy = {
    protect: ["data"],
    levels: { "git.reset-hard": "deny", "files.delete-tree": "deny" },
    rules: [
      { risk: "high", program: "git", when: { command: "commit" } },
      { risk: "high", pattern: "ship --prod" },
    ],
  };

  test.each([
    ["cd ../project && touch data/b", "hold"],
    ["echo x >> ~/project/data/a", "hold"],
    ["(cd ../project/src; ship --prod)", "hold"],
    ["git -C ../project commit -m x", "hold"],
    ["git --git-dir=../project/.git commit -m x", "hold"],
    ["git -C ~/project reset --hard", "deny"],
    ["rm -r ../project/src", "deny"],
    ["cd ../project && cat data/a", "run"],
    ["cp ../project/data/a data/a", "run"],
    ["git commit -m x; ship --prod; ls ../project", "run"],
    ["git reset --hard; ls ../project", "hold"],
  ])("%s: %s", (command, decision) => expect(decisionOf(command, policy)).toBe(decision));

  test("from the folder above too", () => expect(decisionOf("git -C project commit", policy, "")).toBe("hold"));
  test("strict applies there", () => expect(decisionOf("cd ../project && acme", { strict: true })).toBe("hold"));
  test("a broken file holds", () => expect(decisionOf("cd ../project && ls", { stirct: true })).toBe("hold"));
});

test("a pattern holds the program, and not the file tool that is rated like it", async () => {
  const box = sandbox();
  box.settings(rule({ pattern: "^patch" }));
  const call = (tool_name, tool_input) =>
    box.run("safe-exec", ["hook", "claude-code"], {
      input: JSON.stringify({ hook_event_name: "PreToolUse", cwd: box.work, tool_name, tool_input }),
    });
  await call("Edit", { file_path: box.write("a", "a"), old_string: "a", new_string: "b" });
  await call("Bash", { command: "patch a" });
  expect(box.log().map(({ event }) => event)).toEqual(["allowed", "approval_requested"]);
});

test.each([
  ["uv run --python 3.12 https://example.org/a.py", true],
  ["deno run -A jsr:@acme/tool", true],
  ["npx -y acme destroy", true],
  ["npx prisma@latest migrate reset", true],
  ["pnpm dlx prisma migrate reset", true],
  ["uvx acme destroy", true],
  ["pipx run acme destroy", true],
  ["go run example.org/goose@latest reset", true],
  ["nix run github:acme/tool", true],
  ["kubectl delete -f https://example.org/a.yaml", true],
  ["pip install git+https://example.org/a", true],
  ["npx prisma migrate reset", false],
  ["uv run wipe.py https://example.org", false],
  ["go run ./cmd/admin wipe", false],
  ["pip install -i https://example.org/simple acme", false],
])("%s fetches code: %s", (command, expected) => {
  const box = sandbox();
  box.write("node_modules/.bin/prisma", "");
  expect(fetchesCode({ argv: command.split(" "), cwd: `${box.work}/src` })).toBe(expected);
});

test("fetched code gets no standing approval", async () => {
  const box = sandbox();
  box.settings({ requireTerminal: false });
  // Even with the guard broken, `true` succeeds and nothing is fetched.
  await box.run("safe-exec", ["env true || uv run https://example.invalid/a.py"]);
  const { stderr, stdout } = await box.run("safe-exec", ["approve", box.log()[0].requestId, "--always", "--yes"]);
  expect(stderr + stdout).toContain("fetches code");
  expect(box.log().map(({ event }) => event)).not.toContain("remembered");
});

test("confinement hides agents' tokens, and reads paths as the rating does", () => {
  const box = sandbox();
  const files = [
    "../.openclaw/openclaw.json",
    "app/[id]/page.tsx",
    "conf/a.yaml",
    "conf/a.txt",
    "../out/a",
    "../other/a",
  ];
  const paths = files.map((path) => box.write(path, ""));
  box.settings({ protect: ["app/[id]/page.tsx", "conf/*.{yml,yaml}"], confineWrite: ["$HOME/out/"] });
  const view = viewFor({ settings: loadSettings(box.env, box.work), env: box.env, cwd: box.work });
  expect(paths.map((path) => view.modeAt(path))).toEqual(["hide", "read", "read", "write", "write", "read"]);
});

levels({
  high: [
    "cat ~/.openclaw/openclaw.json",
    "jq . ~/.openclaw-dev/openclaw.json.bak",
    "cat ~/.claude.json",
    "cat ~/.nanobot/config.json",
  ],
  low: ["ls -l ~/.openclaw/openclaw.json", "cat ~/.openclaw/workspace/AGENTS.md"],
});
