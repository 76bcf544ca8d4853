import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSettings } from "../../src/core/settings/load.js";
import { confinedCommand } from "../../src/exec/confine/rewrite.js";
import { BIN, sandbox, until } from "../support/sandbox.js";
import { needsBubblewrap } from "./support.js";

const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid.trim()]).stdout.toString());

test("streams and status are the command's own, and an ordinary failure gets no hint", async (context) => {
  needsBubblewrap(context);
  const box = sandbox();
  const done = await box.run("safe-exec", ["--confine", "cat; echo err >/dev/stderr; exit 3"], { input: "in\n" });
  expect(done).toMatchObject({ status: 3, stdout: "in\n", stderr: "err\n" });

  const script = `${BIN}/safe-exec --confine 'for n in 1 2 3; do echo o$n; echo e$n >&2; done; echo extra >&3' 2>&1 3>three`;
  expect((await box.run("/bin/bash", ["-c", script])).stdout).toBe("o1\ne1\no2\ne2\no3\ne3\n");
  expect(box.read("three")).toBe("extra\n");
});

test("exported shell options reach the command", async (context) => {
  needsBubblewrap(context);
  const { status } = await sandbox().run("safe-exec", ["--confine", "false | true"], {
    env: { SHELLOPTS: "pipefail" },
  });
  expect(status).toBe(1);
});

test.for([
  ["touch ~/a 2>&1 | tail -1", true],
  ["touch ~/a; echo done", true],
  ["printf EROFS >&2 && false", true],
  ["ls missing 2>&1", false],
  ["echo Permission denied >&2; true", false],
])("after `%s`, the hint is given: %s", async ([command, hinted], context) => {
  needsBubblewrap(context);
  const { stderr } = await sandbox().run("safe-exec", ["--confine", command]);
  expect(stderr.includes("--unconfined")).toBe(hinted);
});

test("a signal reaches the command, and a background process outlives it", async (context) => {
  needsBubblewrap(context);
  const box = sandbox();
  const command = "sleep 60 >/dev/null 2>&1 & echo $! > pid; trap 'exit 7' TERM; echo ready; wait";
  const running = box.start("safe-exec", ["--confine", command]);
  await until(() => running.seen.stdout.includes("ready"));
  running.kill("SIGTERM");
  expect(await running.done).toMatchObject({ status: 7, stderr: "" });
  expect(isAlive(box.read("pid"))).toBe(true);
  expect((await box.run("safe-exec", ["--confine", `kill ${box.read("pid")}`])).status).toBe(0);
  await until(() => !isAlive(box.read("pid")));
});

const ON_TERMINAL =
  "trap 'echo caught' INT; test -t 1 -a -t 2 && echo ready >/dev/tty; until read -r word; do :; done; exit $word";

async function interruptThenAnswer(session) {
  await session.shows("ready");
  session.type("\x03");
  await session.shows("caught");
  session.type("5\n");
  return (await session.done).status;
}

test("the command keeps its terminal, and may survive Ctrl-C", async (context) => {
  needsBubblewrap(context);
  expect(await interruptThenAnswer(sandbox().terminal("safe-exec", ["--confine", ON_TERMINAL]))).toBe(5);
});

test("the command cannot type into its terminal", async (context) => {
  needsBubblewrap(context, "python3");
  const box = sandbox();
  box.write("type.py", "import fcntl, termios\nfcntl.ioctl(0, termios.TIOCSTI, b'x')");
  expect((await box.terminal("safe-exec", ["--confine", "python3 type.py"]).done).output).toContain("PermissionError");
});

test("the text for a host's own shell confines, keeps quoting, and survives Ctrl-C", async (context) => {
  needsBubblewrap(context);
  const box = sandbox();
  const call = { cwd: box.work, env: box.env, settings: loadSettings(box.env, box.work) };
  const text = confinedCommand({
    ...call,
    command: `echo "it's" '$HOME!' | tee a; touch ${join(box.home, "b")}`,
  });
  const done = await box.run("/bin/sh", ["-c", text]);
  expect(done).toMatchObject({ status: 1, stdout: "it's $HOME!\n", stderr: expect.stringContaining("--unconfined") });
  expect([box.exists("a"), box.exists("../b")]).toEqual([true, false]);

  const session = box.terminal("/bin/bash", ["-c", confinedCommand({ ...call, command: ON_TERMINAL })]);
  expect(await interruptThenAnswer(session)).toBe(5);

  const result = 'safe-exec result req_1_2 --wait=60 2>&1 | tail -n 5; echo "status: $?"';
  expect(confinedCommand({ ...call, command: result })).toBe(result);
  expect(confinedCommand({ ...call, command: `${result}; node tool.js` })).toContain("bwrap");
});

test.for([false, true])("commandTimeout ends the command and its children (confined: %s)", async (confine, context) => {
  if (confine) needsBubblewrap(context);
  const box = sandbox();
  box.settings({ confine, commandTimeout: 1.5 });
  const children =
    "(sleep 60 & echo $! > orphan); env -i sleep 60 & echo $! > cleared; (trap '' TERM; exec sleep 60) & echo $! > deaf";
  const done = await box.run("safe-exec", [`${children}; wait`]);
  expect(done).toMatchObject({ status: 124, stderr: expect.stringContaining("commandTimeout (1.5 s)") });
  expect(["orphan", "cleared", "deaf"].filter((name) => isAlive(box.read(name)))).toEqual([]);
  box.settings({ confine, commandTimeout: 600 });
  expect(await box.run("safe-exec", ["exit 4"])).toMatchObject({ status: 4, stderr: "" });
});

test.for(["\\0a", "\\303\\251", "\\377", "\\n", "%%s", "\\\\", " "])(
  "stderr that starts with %s arrives unchanged",
  async (start, context) => {
    needsBubblewrap(context);
    const box = sandbox();
    const command = `printf '${start}' | tee expected >&2`;
    const script = `LANG=C.UTF-8 ${BIN}/safe-exec --confine "$1" 2>actual && cmp expected actual`;
    expect(await box.run("/bin/bash", ["-c", script, "bash", command])).toMatchObject({ status: 0, stdout: "" });
  },
);
