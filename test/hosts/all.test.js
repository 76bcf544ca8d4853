// `setup` with no host, and `setup --remove --all`.
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { INTEGRATIONS } from "../../src/setup/integrations.js";
import { sandbox } from "../support/sandbox.js";

const CLAUDE = "../.claude/settings.json";
const GEMINI = "../.gemini/settings.json";
const MINE = '{\n  "theme": "dark"\n}\n';

function machine() {
  const box = sandbox();
  // No agent that is really installed may be found, or started.
  symlinkSync(process.execPath, join(box.root, "node"));
  box.env.PATH = box.root;
  box.write(CLAUDE, MINE);
  box.write(GEMINI, MINE);
  return box;
}

async function answering(box, answers) {
  const screen = box.terminal("safe-exec", ["setup"]);
  for (const [question, answer] of Object.entries(answers)) {
    await screen.shows(question);
    screen.type(`${answer}\r`);
  }
  return screen.done;
}

const removeAll = (box, ...flags) => box.terminal("safe-exec", ["setup", "--remove", "--all", ...flags]).done;

test("a person is shown the changes, and doctor then proves each host", async () => {
  const box = machine();
  const answers = { "Guard them all?": "y", "Make these": "y", "Turn it on?": "n", "as scratch": "n" };
  const { status, output } = await answering(box, answers);
  expect(output).toMatch(
    /Change \S+claude.*Change \S+gemini.*Make these.*\nClaude Code\n {2}ok.*\nGemini CLI\n {2}ok/s,
  );
  expect([status, output.endsWith("No faults.\n")]).toEqual([0, true]);
  expect((await answering(box, {})).output).toMatch(/Claude Code +set up\n +Gemini CLI +set up/);
});

test("nothing changes after a no, in a dry run, without a terminal or for an agent", async () => {
  const box = machine();
  await answering(box, { "Guard them all?": "" });
  await answering(box, { "Guard them all?": "y", "Make these": "n" });
  expect((await box.terminal("safe-exec", ["setup", "--dry-run"]).done).output).toMatch(/Change \S+gemini.*dry run/s);
  expect((await box.run("safe-exec", ["setup"], { input: "y\ny\n" })).stdout).toContain("safe-exec setup gemini");
  expect((await box.terminal("safe-exec", ["setup"], { env: { CLAUDECODE: "1" } }).done).output).not.toContain("y/N");
  expect([box.read(CLAUDE), box.read(GEMINI)]).toEqual([MINE, MINE]);
});

test("a host with broken settings does not keep the others unguarded", async () => {
  const box = machine();
  box.write(CLAUDE, "{ oops");
  const answers = { "Guard them all?": "y", "Make these": "y", "Turn it on?": "n", "as scratch": "n" };
  expect(await answering(box, answers)).toMatchObject({
    status: 78,
    output: expect.stringContaining("Gemini CLI: set up."),
  });
  expect(box.read(CLAUDE)).toBe("{ oops");
});

test("--remove --all leaves no trace in any host, and says what stays", async () => {
  const box = machine();
  for (const { name } of INTEGRATIONS) expect((await box.run("safe-exec", ["setup", name])).status, name).toBe(0);
  box.write(".git/HEAD", "");
  box.write("notes.txt", "x".repeat(50_000));
  await box.run("safe-exec", ["echo > notes.txt"], { env: { PATH: `${box.root}:/usr/bin:/bin` } });
  expect((await box.run("safe-exec", ["setup", "--remove", "--all"])).status).toBe(77);
  await removeAll(box, "--dry-run");
  expect(box.read(CLAUDE)).toContain("safe-exec");

  const { status, output } = await removeAll(box);
  expect([status, box.read(CLAUDE), box.read(GEMINI)]).toEqual([0, MINE, MINE]);
  const state = join(box.home, ".openclaw/safe-exec");
  const traces = readdirSync(box.home, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
    .filter((file) => !file.startsWith(state) && readFileSync(file, "utf8").includes("safe-exec"));
  expect(traces).toEqual([]);
  expect(box.exists(`${state}/shims`)).toBe(false);
  expect(output).not.toContain("shims --remove");
  expect(output).toMatch(/Log: +\S+audit.log \([\d.]+ kB\)\n +Copies: +\S+history \(5\d kB\)/);
  expect(output).toContain(`rm -rf ${box.logFile} ${state}\n`);
  expect(box.log().filter(({ host }) => host)).toHaveLength(INTEGRATIONS.length);
});

test("--remove --all fails for a hook that it cannot take out, and takes out the rest", async () => {
  const box = machine();
  for (const name of ["claude-code", "gemini"]) await box.run("safe-exec", ["setup", name]);
  box.write("../.claude/remote-settings.json", box.read(CLAUDE));
  expect(await removeAll(box)).toMatchObject({ status: 77, output: expect.stringContaining("still calls the guard") });
  expect([box.read(CLAUDE), box.read(GEMINI)]).toEqual([MINE, MINE]);
});

test.each(["/dev/null", "~"])("--remove --all does not offer to delete a log at %s", async (log) => {
  const args = ["setup", "--remove", "--all", "--dry-run"];
  const { status, stdout } = await machine().run("safe-exec", args, { env: { SAFE_EXEC_AUDIT_LOG: log } });
  expect([status, stdout]).toEqual([0, "No host is set up, so there is nothing to remove.\n"]);
});
