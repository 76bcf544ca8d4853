import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { needsBubblewrap } from "../confine/support.js";
import { queueSandbox } from "../support/requests.js";
import { sandbox } from "../support/sandbox.js";

test.each([
  [["-c", "echo a; exit 3"], "a\n", 3],
  [["-lc", "echo $FROM_PROFILE"], "yes\n", 0],
  [["-c", "-l", "echo $FROM_PROFILE"], "yes\n", 0],
  [["--noprofile", "--norc", "-l", "-c", "echo $FROM_PROFILE"], "\n", 0],
  [["-euo", "pipefail", "-c", "false | true; echo no"], "", 1],
  [["-c", 'printf "<%s>" "$0" "$@"', "name", "", "a b", "-c"], "<name><><a b><-c>", 0],
  [["job", "it's"], "job it's\n", 0],
  [["-c", ""], "", 0],
  [["missing"], "", 127],
  [["job/inside"], "", 127],
])("safe-exec-sh %j acts like bash", async (args, stdout, status) => {
  const box = sandbox();
  box.write("../.bash_profile", "FROM_PROFILE=yes");
  box.write("job", 'echo "$0 $1"');
  expect(await box.run("safe-exec-sh", args)).toMatchObject({ stdout, status });
});

test.each([
  [["--noprofile", "--norc", "-c", "rm -r src"], 75],
  [["-lc", 'rm -r "$1"', "sh", "src"], 75],
  [["job", "src"], 75],
  [[], 64],
  [["-s", "src"], 64],
  [["-c"], 64],
  [["/dev/stdin"], 64],
  [["--rcfile", "job", "-ic", "true"], 64],
])("safe-exec-sh %j runs nothing", async (args, status) => {
  const box = sandbox();
  box.write("src/a.c", "");
  box.write("job", 'rm -r "$1"');
  expect((await box.run("safe-exec-sh", args, { input: "rm -r src\n" })).status).toBe(status);
  expect(box.exists("src/a.c")).toBe(true);
});

test("under confinement an agent's shell still fetches a result, and not with a program from its workspace", async (context) => {
  needsBubblewrap(context);
  const box = queueSandbox();
  box.settings({ confine: true });
  chmodSync(box.write("venv/bin/safe-exec", "#!/bin/sh\necho planted"), 0o755);
  const env = { PATH: `${box.work}/venv/bin:${box.env.PATH}` };
  const id = await box.hold(box.risky("echo done"));
  await box.approve(id);
  for (const option of ["-c", "-lc"]) {
    const fetched = await box.run("safe-exec-sh", [option, `safe-exec result ${id} --wait`], { env });
    expect(fetched).toMatchObject({ status: 0, stdout: "done\n" });
  }
  const inside = await box.run("safe-exec-sh", ["-c", "true; safe-exec status"]);
  expect([inside.stdout.split("\n")[0], box.log().at(-2).confined]).toEqual(["safe-exec is enabled.", true]);
});
