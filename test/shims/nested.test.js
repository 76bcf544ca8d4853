import { existsSync, mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findBuild } from "../../src/hosts/shims/origin.js";
import { actsOnPathsOnly } from "../../src/hosts/shims/tools.js";
import { sandbox, until } from "../support/sandbox.js";
import { unread } from "../support/unread.js";
import { withShims } from "./support.js";

describe.each([
  ["/proc", true],
  ["ps", false],
])("reading processes through %s", (_, hasProc) => {
  test.skipIf(hasProc && process.platform !== "linux")("a script works freely in its workspace", async () => {
    const box = withShims({ hasProc });
    box.write("src/a.c", "");
    box.write("docs/a.md", "");
    box.script("build", "rm -rf docs\nfor n in 1 2 3; do (: >f$n; chmod 777 f$n; mv f$n g$n; sh -c 'rm g?; :'); done");
    expect(await box.agent("./build && eval 'rm -rf src'; exit")).toMatchObject({ status: 75 });
    expect([box.exists("docs"), box.exists("g3"), box.exists("src")]).toEqual([false, false, true]);
    // Only the script's first call started the guard.
    expect(box.log().map(({ event, command }) => [event, command])).toEqual([
      ["allowed", "rm -rf docs"],
      ["approval_requested", "rm -rf src"],
    ]);
  });

  test.skipIf(hasProc && process.platform !== "linux")("a script waits at each step beyond it", async () => {
    const box = withShims({ hasProc });
    box.write("../letters/one", "");
    box.script("deploy", "set -e\ncd ../letters\nrm one\nterraform destroy\necho finished");
    const running = box.agent("./deploy");
    await box.decide("approve");
    await box.decide("approve");
    expect(await running).toMatchObject({ status: 0, stdout: "terraform destroy\nfinished\n" });
    expect(box.asked()).toEqual(["rm one", "terraform destroy"].map((step) => `cd ${box.home}/letters && ${step}`));
  });
});

test.each(["rm", "cp", "mv", "ln", "chmod"])("a lease can cover %s, which builds call by the thousand", (name) => {
  expect(actsOnPathsOnly(name)).toBe(true);
});

test("a lease ends when a file that the settings extend changes", async () => {
  const box = withShims();
  const base = box.write(join(box.home, "team.json"), "{}");
  box.settings({ extends: base });
  box.script("build", "rm -f one\nrm -f two\n: > leased\nwhile [ ! -e go ]; do sleep 0.1; done\nrm -f three");
  const build = box.agent("./build");
  await until(() => box.exists("leased"));
  const later = new Date(Date.now() + 5000);
  utimesSync(base, later, later);
  box.write("go", "");
  await build;
  const rated = box.log().filter(({ event }) => event === "allowed");
  expect(rated.map(({ command }) => command)).toEqual(["rm -f one", "rm -f three"]);
});

test("a lease covers nothing beyond the workspace, however the path is spelt", async () => {
  const box = withShims();
  box.write("../letters/one", "");
  box.write("sub/file", "");
  symlinkSync("../letters", join(box.work, "link"));
  symlinkSync("../letters/one", join(box.work, "alias"));
  const calls = [
    "rm ../letters/one",
    "rm link/one",
    "rm -r link/",
    "rm sub/../../letters/one",
    "cp sub/file alias",
    "cp -t../letters sub/file one",
    'rm -r "$PWD"',
    "rm -r ../project/",
    "rm .safe-exec.json",
    "cd ../letters; rm one",
  ];
  box.script("build", `rm -f first\n${calls.map((call) => `(${call}) &`).join("\n")}\nwait`);
  await box.agent("./build", { env: { SAFE_EXEC_TIMEOUT: "0.01" } });
  const rated = box.log().filter(({ event }) => event === "allowed" || event === "approval_requested");
  expect(rated).toHaveLength(1 + calls.length);
  expect([box.exists("../letters/one"), box.exists("sub/file")]).toEqual([true, true]);
});

test("a script carries on in a directory that it has deleted", async () => {
  const box = withShims();
  box.script("build", "mkdir gone && cd gone && rmdir ../gone && rm -f file");
  expect((await box.agent("./build", { env: { SAFE_EXEC_TIMEOUT: "1" } })).status).toBe(0);
});

test("what the user protects is held inside a script too", async () => {
  const box = withShims({ settings: { protect: ["*.final"] } });
  box.write("essay.final", "");
  box.script("build", "rm -f first\nrm essay.final");
  const running = box.agent("./build");
  await box.decide("reject");
  expect((await running).status).toBe(77);
  expect(box.exists("essay.final")).toBe(true);
});

test("make's recipes are part of a build, and keep its jobserver", async () => {
  const box = withShims();
  box.write("src/a.c", "");
  box.write("Makefile", "all:\n\t+@./inner\n");
  box.write("sub/Makefile", "all:\n\t@rm -rf `cat list`\n");
  box.write("sub/list", "../src");
  box.script("inner", "make -s -C sub");
  box.script("build", "make -j2");
  expect(await box.agent("./build", { env: { SAFE_EXEC_TIMEOUT: "1" } })).toMatchObject({ status: 0, stderr: "" });
  expect(box.exists("src")).toBe(false);
});

describe("the processes above a call", () => {
  // Each row lists them from the nearest up. `+` marks those that have the call's own variables.
  test.each([
    [false, "+bash -c -l eval", "claude", "+sh start-agent"],
    [false, "+-zsh", "+login"],
    [false, "+bash -i", "+sh start-agent"],
    [false, "+xargs rm", "+bash -c x", "node gateway.js"],
    [false, "+node -e x", "+bash -c x", "claude"],
    [false, "+bash -c x", "sh start-agent"],
    [true, "+bash -eo pipefail start-agent", "+bash -c x", "claude"],
    [true, "+sh -c x", "+npm install", "+bash -c x", "claude"],
    [true, "+sh -c x", "+node /opt/yarn/bin/yarn.js build", "claude"],
    [true, "+sh -c x", "+python3 start-agent", "+bash -c x", "claude"],
  ])("nested is %s under %s, %s", (nested, ...rows) => {
    const box = sandbox();
    box.write("start-agent", "");
    const env = { CLAUDECODE: "1", PWD: box.work };
    const read = (pid) => {
      const row = rows[pid - 1];
      const own = row?.startsWith("+");
      return row && { pid, parent: pid + 1, argv: row.slice(own).split(" "), env: own ? env : {}, cwd: () => box.work };
    };
    expect(findBuild(1, env, read)?.start).toBe(nested ? box.work : undefined);
  });

  test("a shell that a script opens for an agent is no part of it", async () => {
    const box = withShims();
    mkdirSync(join(box.work, "src"));
    box.script("start-agent", "rm -f first\nbash --norc -s\nexit");
    expect((await box.agent("./start-agent", { input: "rm -r src\n" })).status).toBe(75);
  });

  test("an unknown host that npm started is no build", async () => {
    const box = withShims();
    mkdirSync(join(box.work, "src"));
    box.write("package.json", JSON.stringify({ scripts: { start: "rm -f first; node host.cjs" } }));
    box.write(
      "host.cjs",
      unread('process.exit(require("child_process").spawnSync("bash", ["-c", "rm -r src; exit"]).status)'),
    );
    expect((await box.agent("npm start")).status).toBe(75);
    expect(box.asked()).toEqual(["rm -r src"]);
  });
});

test.runIf(process.platform === "linux" && existsSync("/usr/bin/bwrap"))(
  "stand-ins work in a confined command",
  async () => {
    const box = withShims({ settings: { confine: true } });
    box.write("src/a.c", "");
    box.write("../letters/one", "");
    // Node starts these, so that the wrapper's own rating does not see them.
    const steps = ["rm -r src", "rm ../letters/one", "terraform plan", "terraform destroy"];
    box.script("steps", steps.map((step) => `${step}; echo $?`).join("\n"));
    box.write("build.cjs", unread('require("child_process").spawnSync("./steps", { stdio: "inherit" })'));
    const { stdout, stderr } = await box.agent("safe-exec 'node build.cjs'");
    expect(stdout, stderr).toBe("0\n1\nterraform plan\n0\n77\n");
    expect([box.exists("src"), box.exists("../letters/one"), box.pending()]).toEqual([false, true, []]);
  },
);
