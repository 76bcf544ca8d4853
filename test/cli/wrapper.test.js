import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";
import { BIN, until } from "../support/sandbox.js";

const bash = (box, script, options) => box.run("/usr/bin/env", ["bash", "--norc", "-c", script], options);

describe("a harmless command", () => {
  test("keeps its streams and status, and is logged with its outcome", async () => {
    const box = queueSandbox();
    const command = "cat; echo oops >&2; exit 3";
    const ran = await box.run("safe-exec", [command], { input: "hello\n" });
    expect(ran).toMatchObject({ status: 3, stdout: "hello\n", stderr: "oops\n" });
    expect(box.log()).toMatchObject([
      { event: "allowed", command, risk: "low", ground: "low-risk", cwd: box.work },
      { event: "completed", command, exitCode: 3 },
    ]);
  });

  test("gets an argument vector exactly", async () => {
    const box = queueSandbox();
    const unit = fc.constantFrom(..."QZ ='\"\\$`!*?~#&|;<>(){}[],\n\t-é😀");
    const words = fc.sample(fc.string({ unit, maxLength: 6 }), { seed: 1, numRuns: 400 });
    const { stdout } = await box.run("safe-exec", ["printf", "%s\\0", ...words, "--wait"]);
    expect(stdout.split("\0").slice(0, -1)).toEqual([...words, "--wait"]);
  });

  test("may be named like a subcommand after --", async () => {
    const box = queueSandbox();
    const env = box.standIn("status", "echo mine");
    expect((await box.run("safe-exec", ["--", "status"], { env })).stdout).toBe("mine\n");
  });

  test("keeps the terminal, and Ctrl-C reaches it once", async () => {
    const box = queueSandbox();
    const script = "trap 'echo caught' INT; test -t 0 -a -t 1 && echo ready; until read -r x; do :; done; echo got $x";
    const shell = box.terminal("safe-exec", [script]);
    await shell.shows("ready");
    shell.type("\x03");
    shell.type("word\n");
    const { status, output } = await shell.done;
    expect([status, output.match(/caught/g).length]).toEqual([0, 1]);
    expect(output).toContain("got word");
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGINT", 130],
    ["SIGHUP", 129],
  ])("is passed %s", async (signal, status) => {
    const box = queueSandbox();
    const child = box.start("safe-exec", ["echo ready; exec sleep 60"]);
    await until(() => child.seen.stdout);
    child.kill(signal);
    expect(await child.done).toMatchObject({ status, stderr: "" });
  });

  test("dies quietly of a closed pipe", async () => {
    const ran = await bash(queueSandbox(), "safe-exec yes | head -1; echo ${PIPESTATUS[0]}");
    expect(ran).toMatchObject({ stdout: "y\n141\n", stderr: "" });
  });

  test.runIf(process.platform === "linux")("names the cause when its own output has no room", async () => {
    const ran = await bash(queueSandbox(), "safe-exec check ls >/dev/full; echo $?; safe-exec list --json >/dev/full");
    expect(ran).toMatchObject({ status: 74, stdout: "74\n" });
    expect(ran.stderr).toContain("Cannot write the output: no space left on device.");
  });

  test("reads process substitutions", async () => {
    expect((await bash(queueSandbox(), "safe-exec cat <(echo one) <(echo two)")).stdout).toBe("one\ntwo\n");
  });

  test.runIf(process.platform === "linux")("inherits extra descriptors, and none of Node's", async () => {
    const box = queueSandbox();
    const script = "'echo three >&3; ls /proc/$$/fd; true' 3>>extra";
    const direct = await bash(box, `bash -c ${script}`);
    const guarded = await bash(box, `safe-exec ${script}`);
    expect([box.read("extra"), guarded.stdout]).toEqual(["three\nthree\n", direct.stdout]);
  });

  test("does not read ~/.bashrc when stdin is a socket", async () => {
    const box = queueSandbox();
    box.write(join(box.home, ".bashrc"), "echo from-bashrc");
    expect((await box.run("safe-exec", ["echo hi"], { input: "" })).stdout).toBe("hi\n");
  });
});

describe("modes", () => {
  const sudo = (box) => box.standIn("sudo", "echo stand-in");

  test.each([
    [{ OPENCLAW_AGENT_CALL: "1" }, {}, 0],
    [{ SAFE_EXEC_AUTO_CONFIRM: "1" }, {}, 0],
    [{}, { agentMode: true }, 0],
    [{}, {}, 75],
    [{ OPENCLAW_AGENT_CALL: "false" }, {}, 75],
    [{ OPENCLAW_AGENT_CALL: "1" }, { agentMode: false }, 75],
    [{ OPENCLAW_AGENT_CALL: "1", SAFE_EXEC_DISABLE: "1" }, { locked: true }, 75],
    [{ SAFEXEC_CONTEXT: "I understand the risk" }, {}, 75],
  ])("MEDIUM with %j and settings %j exits %i", async (env, settings, status) => {
    const box = queueSandbox();
    box.settings(settings);
    expect((await box.run("safe-exec", ["sudo true"], { env: { ...sudo(box), ...env } })).status).toBe(status);
    expect(box.log()[0]).toMatchObject(
      status ? { event: "approval_requested" } : { mode: "agent_auto", risk: "medium" },
    );
  });

  test("agent mode stops at HIGH", async () => {
    const box = queueSandbox();
    await box.hold(box.risky(), { env: { OPENCLAW_AGENT_CALL: "1" } });
    expect(box.untouched()).toBe(true);
  });

  test("SAFE_EXEC_DISABLE runs everything and logs it", async () => {
    const box = queueSandbox();
    await box.run("safe-exec", [box.risky()], { env: { SAFE_EXEC_DISABLE: "1" } });
    expect([box.runs(), box.events()]).toEqual([1, ["bypassed", "completed"]]);
  });

  test.each([
    [{ enabled: false }, {}, "high"],
    [{}, { SAFE_EXEC_DISABLE: "1" }, "high"],
    ["{ broken", { SAFE_EXEC_DISABLE: "1" }, undefined],
  ])("with the settings %j and %j, a bypassed command runs and is logged as %s", async (settings, env, risk) => {
    const box = queueSandbox();
    box.settings(settings);
    await box.run("safe-exec", [box.risky()], { env });
    expect([box.runs(), box.events(), box.log()[0].risk]).toEqual([1, ["bypassed", "completed"], risk]);
  });

  test("a rating that never ends does not stop a bypassed command", async () => {
    const box = queueSandbox();
    box.settings({ enabled: false, rules: [{ pattern: "(a+)+b$", risk: "high" }] });
    await box.run("safe-exec", [box.risky(`: ${"a".repeat(60)}`)]);
    expect([box.runs(), box.events()]).toEqual([1, ["bypassed", "completed"]]);
  });

  test("a person switches the guard off, and anyone switches it on", async () => {
    const box = queueSandbox();
    expect((await box.terminal("safe-exec", ["--disable"]).done).status).toBe(0);
    expect((await box.run("safe-exec", ["--status"])).stdout).toContain("is disabled");
    await box.run("safe-exec", [box.risky()]);
    expect((await box.run("safe-exec", ["--enable"], { env: { CLAUDECODE: "1" } })).status).toBe(0);
    await box.hold();
    expect([box.runs(), box.events()]).toEqual([
      1,
      ["toggle", "bypassed", "completed", "toggle", "approval_requested"],
    ]);
  });

  test.each([[["disable"]], [["safe-exec disable"]]])("%j from an agent asks a person once", async (args) => {
    const box = queueSandbox();
    const id = await box.hold(args, { env: { OPENCLAW_SHELL: "exec" } });
    expect((await box.run("safe-exec", ["status"])).stdout).toContain("is enabled");
    const screen = box.terminal("safe-exec-approve", [id]);
    await screen.shows("Type yes");
    screen.type("yes\n");
    expect((await screen.done).status).toBe(0);
    expect((await box.run("safe-exec", ["status"])).stdout).toContain("is disabled");
    expect((await box.run("safe-exec", ["result", id])).status).toBe(0);
  });
});

describe("failure closes", () => {
  test.each([
    ["settings", 78, (box) => box.settings("{ not json")],
    ["log", 74, (box) => mkdirSync(join(box.home, "folder")) ?? { SAFE_EXEC_AUDIT_LOG: join(box.home, "folder") }],
  ])("with broken %s nothing runs, and the ways out work", async (kind, status, breakIt) => {
    const box = queueSandbox();
    const id = await box.hold();
    const broken = breakIt(box);
    const options = { env: kind === "log" ? broken : {} };
    expect((await box.run("safe-exec", ["echo ran >> runs"], options)).status).toBe(status);
    expect((await box.run("safe-exec", [box.risky(": other")], options)).status).toBe(status);
    expect((await box.approve(id, [], options)).status).toBe(status);
    expect([box.runs(), await box.pending()]).toEqual([0, [id]]);

    expect((await box.run("safe-exec", ["status"], options)).stdout).toContain("runs nothing");
    expect((await box.run("safe-exec-reject", [id], options)).status).toBe(0);
    const env = { ...options.env, SAFE_EXEC_DISABLE: "1" };
    expect(await box.run("safe-exec", ["echo out"], { env })).toMatchObject({ status: 0, stdout: "out\n" });
  });

  test.each([
    [[], "No command"],
    [["  "], "No command"],
    [["--frobnicate", "true"], "Unknown option --frobnicate"],
    [["--wait=soon", "true"], "number of seconds"],
    [["--wait", "30", "true"], "--wait=30"],
    [["--reason"], "needs a value"],
    [["reject"], "missing required argument"],
    [["echo", "x".repeat(70_000), "y".repeat(70_000)], "128 KiB"],
  ])("bad usage %# exits 64", async (args, message) => {
    const box = queueSandbox();
    const { status, stdout, stderr } = await box.run("safe-exec", args);
    expect([status, stdout, box.log()]).toEqual([64, "", []]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  test("a deleted working directory is named", async () => {
    const { status, stderr } = await bash(queueSandbox(), "mkdir gone; cd gone; rmdir ../gone; safe-exec true");
    expect(status).toBe(64);
    expect(stderr).toContain("no longer exists");
  });
});

describe("the bash original's names", () => {
  test("work as symlinks, with or without .sh", async () => {
    const box = queueSandbox();
    const link = (target, name) => symlinkSync(join(BIN, target), join(box.root, name)) ?? join(box.root, name);
    const id = idIn((await box.run(link("safe-exec", "safe-exec.sh"), [box.risky()])).stderr);
    expect((await box.run(link("safe-exec", "safe-exec-list.sh"))).stdout).toContain(id);
    expect((await box.run(link("safe-exec-list", "my-list"))).stdout).toContain(id);
    expect((await box.run("safe-exec", ["--list"])).stdout).toContain(id);
    expect((await box.run(link("safe-exec-reject", "safe-exec-reject.sh"), [id])).status).toBe(0);
  });
});

test("a subcommand behind an option is bad usage, unless -- makes it a program", async () => {
  const box = queueSandbox();
  const env = box.standIn("list", "echo the program");
  const misplaced = await box.run("safe-exec", ["--json", "list"], { env });
  expect(misplaced).toMatchObject({ status: 64, stdout: "", stderr: expect.stringContaining('after "list"') });
  expect((await box.run("safe-exec", ["--json", "--", "list"], { env })).stdout).toBe("the program\n");
});

describe.runIf(process.platform === "linux")("bytes that are not UTF-8", () => {
  test("reach the program unchanged in an argument vector", async () => {
    const { stdout } = await bash(queueSandbox(), String.raw`safe-exec printf %s $'\xe9' $'\xe8\'' '$é' | od -An -tx1`);
    expect(stdout.trim()).toBe("e9 e8 27 24 c3 a9");
  });

  test.each([
    [String.raw`safe-exec $'touch ran caf\xe9'`],
    [String.raw`safe-exec-sh -c 'touch ran "$0"' $'caf\xe9'`],
    [String.raw`mkdir $'caf\xe9'; cd $'caf\xe9'; safe-exec touch ../ran; status=$?; rmdir "$PWD"; exit $status`],
  ])("are refused in %s", async (script) => {
    const box = queueSandbox();
    expect(await bash(box, script)).toMatchObject({ status: 64, stderr: expect.stringContaining("not UTF-8") });
    expect(box.exists("ran")).toBe(false);
  });
});

test("help explains the subcommand that only hosts call", async () => {
  const { status, stdout } = await queueSandbox().run("safe-exec", ["help", "hook"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Usage: safe-exec hook HOST")]);
});

test("an argument vector is quoted only where bash needs it", async () => {
  const box = queueSandbox();
  const plain = ["HEAD~1", "main^", "--format=%h", "user@host:a,b"];
  const words = [...plain, "~", "a=~", "a=b:~/c"];
  expect((await box.run("safe-exec", ["echo", ...words])).stdout).toBe(`${words.join(" ")}\n`);
  expect(box.log()[0].command).toContain(`echo ${plain.join(" ")} `);
});
