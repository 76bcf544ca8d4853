import { readFileSync, readlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { sendTest } from "../../src/core/notify/trial.ts";
import { loadSettings } from "../../src/core/settings/load.ts";
import { procStat } from "../../src/platform/processes.js";
import { BIN, until } from "../support/sandbox.js";
import { gateBox } from "./support.js";

const example = (name) => readFileSync(new URL(`../../examples/notify-${name}.mjs`, import.meta.url), "utf8");

test("each new request is sent once, masked, and the requester does not wait for the program", async () => {
  const box = gateBox();
  const script = `{ cat; echo $$; } >> ${box.work}/got; until [ ! -e ${box.work}/got ]; do sleep 0.1; done`;
  box.configure({ notify: ["sh", "-c", script] });
  const command = box.risky("API_TOKEN=hunter2pass true");
  const id = await box.hold(command);
  await box.hold(command);
  await box.run("safe-exec", ["true"]);
  const [letter, pid, ...rest] = await until(
    () => box.exists("got") && /\n\d+\n/.test(box.read("got")) && box.read("got").split("\n"),
  );
  expect(JSON.parse(letter)).toMatchObject({ id, risk: "high", status: "pending", cwd: box.work });
  expect([letter.includes("hunter2pass"), rest]).toEqual([false, [""]]);
  if (process.platform === "linux") expect(procStat(Number(pid))).toBeDefined();
});

test("a program that is missing is reported, and the request stays pending", async () => {
  const box = gateBox({ notify: "no-such-notifier; touch pwned" });
  const { status, stderr } = await box.run("safe-exec", [box.risky()]);
  expect([status, stderr]).toEqual([75, expect.stringContaining("no-such-notifier; touch pwned did not start")]);
  expect(stderr).toContain('correct "notify"');
  expect(stderr).not.toContain("Unexpected");
  expect(await box.pending()).toHaveLength(1);
});

test("the program cannot approve", async () => {
  const box = gateBox();
  const script = `safe-exec approve req_ --yes 2> ${box.work}/said; echo $? > ${box.work}/status`;
  box.configure({ notify: ["sh", "-c", script], requireTerminal: false });
  await box.hold();
  expect(await until(() => box.exists("status") && box.read("status"))).toBe("77\n");
  expect([box.read("said"), box.runs()]).toEqual([expect.stringContaining("Only a person"), 0]);
});

test.each([
  ["linux", "notify-send", "&lt;b&gt;"],
  ["macos", "osascript", '<b> \\" $(x)'],
])("the example for %s gives %s the text as arguments", async (name, program, shown) => {
  const box = gateBox({ notify: "./notify.mjs" });
  box.write(`${box.home}/.openclaw/notify.mjs`, example(name));
  const env = box.standIn(program, `printf '%s\\n' "$@" > ${box.work}/draft; mv ${box.work}/draft ${box.work}/got`);
  const id = await box.hold(box.risky(`echo '<b> \\" $(x)'`), { env });
  const got = await until(() => box.exists("got") && box.read("got"));
  for (const part of ["HIGH request", shown, `safe-exec-approve ${id}`]) expect(got).toContain(part);
});

test("doctor finds a notify or reviewer program that is missing", async () => {
  const { stdout } = await gateBox({ notify: "no-such-notifier", reviewer: ["sh", "judge.sh"] }).run("safe-exec", [
    "doctor",
  ]);
  expect(stdout).toMatch(/fault +The notify program no-such-notifier is missing/);
  expect(stdout).toMatch(/ok +The reviewer program sh is installed/);
});

test.each([[["node", "notify.mjs"]], ["./notify.mjs"], ["~/.openclaw/notify.mjs"]])(
  "%j runs on the guard's own Node, not on the one in the host's PATH",
  async (notify) => {
    const box = gateBox({ notify });
    const script = `import fs from "node:fs"; fs.symlinkSync(process.execPath, "${box.work}/got");`;
    box.write(`${box.home}/.openclaw/notify.mjs`, `#!/usr/bin/env node\n${script}`);
    await box.run(process.execPath, [`${BIN}/safe-exec`, box.risky()], { env: box.standIn("node", "exit 1") });
    await until(() => box.exists("got"));
    expect(readlinkSync(`${box.work}/got`)).toBe(process.execPath);
  },
);

test.each([
  ["cat > /dev/null", undefined],
  ["sleep 3 & exit 0", undefined],
  ["echo 'refused API_TOKEN=hunter2pass' >&2; exit 3", "exited with status 3: refused API_TOKEN=***"],
  ["kill -TERM $$", "was ended by SIGTERM"],
  ["sleep 60", expect.stringContaining("had not finished")],
])("a test through `%s`", async (script, cause) => {
  const box = gateBox();
  box.settings({ notify: ["sh", "-c", script] });
  expect(await sendTest(loadSettings(box.env, box.work), box.env, 2)).toEqual(cause);
});
