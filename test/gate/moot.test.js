import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { toolAction } from "../../src/languages/tool-calls/render.js";
import { gateBox } from "./support.js";

const s1 = { session: "s1" };

/** A repository in which src/a.js and src/b.js are committed. */
function project(settings) {
  const box = gateBox(settings);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.org", ...args], {
      cwd: box.work,
      env: { PATH: "/usr/bin:/bin:/usr/local/bin", HOME: box.env.HOME },
    });
  box.write("src/a.js", "1");
  box.write("src/b.js", "1");
  git("init", "-q");
  git("add", "-A");
  git("commit", "-qm", "start");
  return { ...box, git };
}

async function expectFates(box, fates) {
  const found = {};
  for (const command of Object.keys(fates)) found[command] = await box.fate(command, s1);
  expect(found).toEqual(fates);
}

describe("a target that is missing", () => {
  const trial = `/tmp/trial-${randomUUID()}`;

  test("is deleted unasked, unless the line may bring it into being first", async () => {
    await expectFates(project(), {
      "rm -rf notes": "run",
      "rm -f .env.local app.db && npm run build": "run",
      "ls && rm -rf one && rm -rf two && cp -r src two": "run",
      [`rm -rf ${trial} && mkdir ${trial}`]: "run",
      [`rm -rf ${trial}-other`]: "pending",
      "rm -rf notes src": "pending",
      "rm -rf ~/notes": "pending",
      "mv src notes && rm -rf notes": "pending",
      "git mv src notes && rm -rf notes": "pending",
      "./fetch-all && rm -rf notes": "pending",
      "while read name; do rm -rf notes; git mv $name notes; done": "pending",
      "ssh web rm -rf notes": "pending",
      "echo 'rm -rf notes' | at noon": "pending",
      "printf '#!/bin/sh\\nrm -rf data' > .git/hooks/pre-commit": "pending",
    });
  });

  test("is not one whose name is spelt in bytes", async () => {
    const box = project();
    box.write("é/a.txt", "1");
    execFileSync("bash", ["-c", "mkdir $'\\xff' && touch $'\\xff'/a"], { cwd: box.work });
    await expectFates(box, { "rm -rf $'\\xc3\\xa9'": "pending", "rm -rf $'\\xff'": "pending" });
  });

  test("is held where the command may run elsewhere or later", async () => {
    const box = project();
    const call = toolAction("mcp__desk__start_process", { command: "rm -rf notes" });
    expect(await box.fate(call.command, { ...call, ...s1 })).toBe("pending");
    expect(await box.fate("rm -rf notes", { ...s1, isIndirect: true })).toBe("pending");
  });

  test("is held outside a session, and if it is protected", async () => {
    expect(await project().fate("rm -rf notes")).toBe("pending");
    expect(await project({ protect: ["notes"] }).fate("rm -rf notes", s1)).toBe("pending");
  });

  test("keeps its level, and check and the log say why it runs", async () => {
    const box = project();
    const { stdout } = await box.run("safe-exec", ["check", "rm -rf notes"], { env: { SAFE_EXEC_SESSION: "s1" } });
    expect(stdout).toContain("HIGH: would run because at this moment nothing would be lost");
    await box.ask("rm -rf notes", s1);
    expect(box.log().at(-1)).toMatchObject({ event: "allowed", risk: "high", ground: "nothing-to-lose" });
  });
});

describe("restoring files", () => {
  test("runs where they are clean or deleted", async () => {
    const box = project();
    rmSync(join(box.work, "src/b.js"));
    await expectFates(box, {
      "git restore .": "run",
      "git checkout -- src/a.js && git checkout HEAD src/b.js && npm test": "run",
      "echo 2 >> src/a.js; git restore src": "pending",
      "git stash pop && git restore src": "pending",
      "git --work-tree=../other restore .": "pending",
    });
  });

  test("is held where a change would go, though it is staged or hidden", async () => {
    const box = project();
    box.write("src/a.js", "edited");
    await expectFates(box, { "git restore src/b.js": "run", "git restore src": "pending" });
    box.git("add", "-A");
    await expectFates(box, { "git checkout HEAD -- src/a.js": "pending", "git restore -SW src/a.js": "pending" });
    box.git("update-index", "--assume-unchanged", "src/b.js");
    box.write("src/b.js", "edited");
    await expectFates(box, { "git checkout -- src/b.js": "pending" });
  });
});

describe("ending processes", () => {
  async function server(name, env) {
    const code = `const s = net.createServer().listen(0, "127.0.0.1", () => console.log(s.address().port))`;
    const child = spawn(process.execPath, ["-e", code, name], { env });
    onTestFinished(() => child.kill());
    return Number((await once(child.stdout, "data"))[0]);
  }

  test("runs if the session started every one that would be hit", async () => {
    const name = `server-${randomUUID()}`;
    const own = await server(`${name}-own`, { CODEX_THREAD_ID: "s1" });
    const other = await server(`${name}-other`, { CODEX_THREAD_ID: "s2" });
    await expectFates(project(), {
      [`pkill -f ${name}-own`]: "run",
      [`kill -9 $(pgrep -f ${name}-own)`]: "run",
      [`lsof -ti:${own} | xargs kill`]: "run",
      [`fuser -k ${own}/tcp`]: "run",
      [`pkill -f ${name}`]: "pending",
      [`pkill -f ${name}-own; pkill -f ${name}-other`]: "pending",
      [`pkill -v -f ${name}-own`]: "pending",
      [`kill $(lsof -ti:${own}) $(lsof -ti:${other})`]: "pending",
      [`kill $(pgrep -f ${name}-own) $(ps -o pid= -u dana)`]: "pending",
      [`ssh web pkill -f ${name}-own`]: "pending",
    });
  }, 30_000);
});
