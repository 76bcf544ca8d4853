// Impact, undo and --always in `show` and `approve`.
import { expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";

test("show and approve tell what would be lost, and how to take it back", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  const show = async (...args) => (await box.run("safe-exec", ["show", id, ...args])).stdout;
  const stakes = /Impact: +deletes 1 file .* in ~\/papers.*Undo: +yes/s;
  expect(await show()).toMatch(stakes);
  const json = JSON.parse(await show("--json"));
  expect(json.impact[0]).toMatch(/^deletes 1 file/);
  expect(json.undo.possible).toMatch(/full|partial/);

  const { output } = await box.approve(id);
  expect(output).toMatch(stakes);
  expect(output).toContain(`To take it back: safe-exec undo ${id}`);
  expect(await show()).toContain(`safe-exec undo ${id}`);
});

test("no undo is offered when no copy was kept", async () => {
  const box = queueSandbox();
  box.settings({ undo: false });
  const { output } = await box.approve(await box.hold());
  expect(output).toMatch(/Undo: +no/);
  expect(output).not.toContain("take it back");
});

test("--always=rule says what it will mute, then mutes it", async () => {
  const box = queueSandbox();
  const { output } = await box.approve(await box.hold(), ["--always=rule"]);
  expect(output).toMatch(/files\.delete-outside .* for 30 days.*Remembered until \d{4}-.*always revoke alw_/s);
  expect((await box.run("safe-exec", [box.risky("echo other")])).stdout).toBe("other\n");
});

test("--always before the id remembers that command alone", async () => {
  const box = queueSandbox();
  await box.terminal("safe-exec-approve", ["--always", await box.hold(), "--yes"]).done;
  expect((await box.run("safe-exec", [box.risky()])).status).toBe(0);
  await box.hold(box.risky("echo other"));
  expect((await box.run("safe-exec-approve", ["--always=everything"])).status).toBe(64);
});

test.each([
  ["CRITICAL", { levels: { "files.delete-outside": "critical" } }, "true"],
  ["cannot be known", {}, '"$(cat program)"'],
])("--always approves nothing when it is %s", async (why, settings, more) => {
  const box = queueSandbox();
  box.settings(settings);
  const id = await box.hold(box.risky(more));
  const { status, output } = await box.terminal("safe-exec-approve", [id, "--always"]).done;
  expect(status).toBe(77);
  expect(output).toMatch(new RegExp(`cannot be remembered.*${why}`));
  expect(box.events(id)).toEqual(["approval_requested"]);
});

test("approve shows all of a long command and its input, a windowful at a time, before it asks", async () => {
  const box = queueSandbox();
  const lines = (word) =>
    Array.from({ length: 60 }, (_, index) => `: ${word}${index}\u00a0${"x".repeat(40)}`).join("\n");
  const id = await box.hold(box.risky(lines("command")), { input: lines("input") });
  const terminal = box.terminal("safe-exec-approve", [id]);
  const pages = () => terminal.output().split("Enter shows more");
  const asks = () => terminal.output().includes("[y/N]");
  for (let page = 1; ; page++) {
    await until(() => asks() || pages().length > page);
    if (asks()) break;
    terminal.type("y\r");
  }

  for (const page of pages().slice(0, -1)) expect(page.trim().split("\n").length).toBeLessThanOrEqual(25);
  for (const word of ["command", "input"]) {
    expect(terminal.output().match(new RegExp(`: ${word}\\d+\\\\xa0`, "g"))?.length).toBeGreaterThanOrEqual(59);
    expect(terminal.output()).toContain(`${word}59`);
  }
  expect(box.runs()).toBe(0);
  terminal.type("y\r");
  await terminal.done;
  expect(box.runs()).toBe(1);
});

test("requests of one second are offered in the order in which they were made", async () => {
  const box = queueSandbox();
  const second = Math.floor(Date.now() / 1000);
  const ids = [];
  for (let count = 0; count < 5; count++) {
    const clock = box.write(`clock${count}.cjs`, `Date.now = () => ${second * 1000 + count};`);
    ids.push(await box.hold(box.risky(`echo ${count}`), { env: { NODE_OPTIONS: `--require ${clock}` } }));
  }
  expect(new Set(ids.map((id) => id.split("_")[1])).size).toBe(1);
  expect(await box.pending()).toEqual(ids);
});
