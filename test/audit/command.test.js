import { expect, test } from "vitest";
import { sandbox } from "../support/sandbox.js";

const line = (day, event, more) =>
  `${JSON.stringify({ timestamp: `2025-03-0${day}T09:00:00.000Z`, event, ...more })}\n`;
const HISTORY = [
  line(1, "allowed", { command: "pwd\n", risk: "low" }),
  line(2, "approval_requested", { requestId: "req_7_4321", command: "ufw \x1b[2Jdisable\n", risk: "medium" }),
  '{"timestamp":"2025-03-03T09:00:00.000Z","event":"rejected","requestId":"req_7_4321","command":""ufw disable\\n""}\n',
  '{"timestamp":"2025-03-04T\n',
  line(5, "toggle", { enabled: true }),
].join("");

test.each([
  [[], [1, 2, 3, 5]],
  [
    ["--since=2025-03-02", "--until=2025-03-05T10:00+02:00"],
    [2, 3],
  ],
  [["--since=1h"], []],
  [["--level=MEDIUM,high"], [2]],
  [["--event=toggle,allowed"], [1, 5]],
  [["--request=4321"], [2, 3]],
  [["--last=1"], [5]],
])("audit %j selects the days %j", async (args, days) => {
  const box = sandbox();
  box.write(box.logFile, HISTORY);
  const { status, stdout, stderr } = await box.run("safe-exec", ["audit", "--json", ...args]);
  const records = stdout.split("\n").filter(Boolean).map(JSON.parse);
  expect(records.map(({ timestamp }) => new Date(timestamp).getUTCDate())).toEqual(days);
  expect(stderr).toContain("line 4");
  expect(status).toBe(0);
});

test("audit shows commands as text, even when the settings are broken", async () => {
  const box = sandbox();
  box.write(box.logFile, HISTORY);
  box.settings("{");
  expect((await box.run("safe-exec", ["audit"])).stdout).toMatch(/MEDIUM +req_7_4321 +ufw \\x1b\[2Jdisable\n/);
});

test.each(["--since=soon", "--level=scary", "--last=0", "--since=2026-02-30", "--request="])(
  "audit %s is bad usage",
  async (option) => {
    expect((await sandbox().run("safe-exec", ["audit", option])).status).toBe(64);
  },
);

test("a log from racing processes verifies, and a checkpoint exposes truncation and rewriting", async () => {
  const box = sandbox();
  const verify = (...args) => box.run("safe-exec", ["audit", "verify", ...args]);
  const bypass = () => box.run("safe-exec", ["true"], { env: { SAFE_EXEC_DISABLE: "1" } });
  await Promise.all(Array.from({ length: 12 }, bypass));
  expect(box.log().filter(({ event }) => event === "bypassed")).toHaveLength(12);
  const kept = box.write("checkpoint", (await verify("--checkpoint")).stdout);
  const text = box.read(box.logFile);
  await bypass();
  expect(await verify("--against", kept)).toMatchObject({ status: 0, stdout: expect.stringContaining("intact") });

  box.write(box.logFile, text.replace(/.*\n$/, ""));
  expect((await verify()).status).toBe(0);
  expect(await verify("--against", kept)).toMatchObject({ status: 1, stdout: expect.stringContaining("truncated") });

  box.write(box.logFile, text.replace(/true(?=.*\n$)/, "sync"));
  expect(await verify("--against", kept)).toMatchObject({ status: 1, stdout: expect.stringContaining("rewritten") });
});

test("verify names an edited line and gives no checkpoint for it", async () => {
  const box = sandbox();
  for (const word of ["one", "two", "three"]) await box.run("safe-exec", ["echo", word]);
  const edited = box.log().findIndex(({ command }) => command?.includes("two")) + 1;
  box.write(box.logFile, box.read(box.logFile).replace("two", "zwei"));
  expect(await box.run("safe-exec", ["audit", "verify", "--checkpoint"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(`line ${edited}: edited`),
  });
});

test("an option in front of an audit subcommand is used or refused, never ignored", async () => {
  const box = sandbox();
  expect(JSON.parse((await box.run("safe-exec", ["audit", "--json", "verify"])).stdout).ok).toBe(true);
  const result = await box.run("safe-exec", ["audit", "--event=denied", "stats"]);
  expect(result).toMatchObject({ status: 64, stderr: expect.stringContaining("takes no --event") });
});

test("audit masks a record that nothing has sealed, and so nothing has masked", async () => {
  const box = sandbox();
  box.write(box.logFile, line(1, "allowed", { command: "API_TOKEN=hunter2hunter2 make\n", risk: "low" }));
  for (const args of [["audit"], ["audit", "--json"]]) {
    expect((await box.run("safe-exec", args)).stdout).toContain("API_TOKEN=*** make");
  }
});
