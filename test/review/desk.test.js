// The checks that every front relies on, made on the service itself.
import { expect, test } from "vitest";
import { Desk } from "../../src/approval/service/desk.js";
import { queueSandbox } from "../support/requests.js";

const deskIn = (box, more) => new Desk({ cwd: box.work, env: box.env, stdinIsTerminal: true, ...more });

test("only a person approves or switches off, whichever front asks", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  for (const more of [{ stdinIsTerminal: false }, { env: { ...box.env, CLAUDECODE: "1" } }]) {
    const desk = deskIn(box, more);
    await expect(desk.approve(desk.show(id), { audience: {} })).rejects.toThrow("Only a person");
    await expect(desk.switchOff()).rejects.toThrow("Only a person");
  }
  expect([box.runs(), await box.stateOf(id), deskIn(box).settings.enabled]).toEqual([0, "pending", true]);
});

test("a CRITICAL request takes the word yes", async () => {
  const box = queueSandbox();
  await box.run("safe-exec", ["disable"]);
  const [id] = await box.pending();
  const desk = deskIn(box);
  for (const word of [undefined, "", "y"])
    await expect(desk.approve(desk.show(id), { word })).rejects.toThrow("CRITICAL");
  expect(deskIn(box).settings.enabled).toBe(true);
  await desk.approve(desk.show(id), { word: " Yes" });
  expect(deskIn(box).settings.enabled).toBe(false);
});

test("a front without an audience runs nothing", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  const desk = deskIn(box);
  expect(await desk.approve(desk.show(id), {})).toMatchObject({ wasted: true });
  expect(box.runs()).toBe(0);
});

test("a yes is to the findings that were shown", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  const shown = deskIn(box).show(id);
  const rule = { id: "papers", pattern: "rm", risk: "high", reason: "Look twice." };
  box.write(deskIn(box).settings.locations.settings, JSON.stringify({ rules: [rule] }));
  await expect(deskIn(box).approve(shown, { audience: {} })).rejects.toThrow("changed while it was on the screen");
  expect([box.runs(), await box.stateOf(id)]).toEqual([0, "pending"]);
});
