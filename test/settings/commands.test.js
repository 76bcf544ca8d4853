// How the programs behave when settings are broken, or differ between the requester and the person.
import { expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";

test("a broken project stops its own commands, and no decision made from inside it", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  box.write("../other/.safe-exec.json", "{");
  const there = { cwd: `${box.home}/other` };
  expect((await box.run("safe-exec", ["true"], there)).status).toBe(78);
  expect((await box.run("safe-exec", ["status"], there)).stdout).toContain("runs nothing here");
  expect((await box.approve(id, [], there)).status).toBe(0);
  expect(await box.run("safe-exec", ["result", id], there)).toMatchObject({ status: 0, stderr: "" });

  expect((await box.terminal("safe-exec", ["disable"], there).done).status).toBe(0);
  expect((await box.run("safe-exec", ["true"], there)).status).toBe(0);
  expect((await box.run("safe-exec", ["enable"], there)).status).toBe(0);
  expect((await box.run("safe-exec", ["true"], there)).status).toBe(78);
});

test("a request is not approved while the file of its own project is broken", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  box.write(".safe-exec.json", "{");
  expect([(await box.approve(id, [], { cwd: box.home })).status, box.runs()]).toEqual([78, 0]);
});

test.each(["cleanup", "undo"])("%s keeps undo copies while it cannot read for how long to", async (name) => {
  const box = queueSandbox();
  const id = await box.hold();
  await box.approve(id);
  const summary = `${box.state}/history/steps/${id}.json`;
  box.edit(summary, { ended: Date.now() - 20 * 24 * 3600 * 1000 });
  box.settings({ undoDays: 90, stirct: true });
  expect((await box.run("safe-exec", [name])).status).toBe(0);
  expect(box.exists(summary)).toBe(true);
  box.settings({});
  await box.run("safe-exec", [name]);
  expect(box.exists(summary)).toBe(false);
});

test("the person sees what the requester's own settings file holds against a command", async () => {
  const box = queueSandbox();
  const rules = [{ pattern: "echo ship", risk: "critical", reason: "Ships to customers." }];
  const env = { SAFE_EXEC_RULES_FILE: box.write("../agent.json", JSON.stringify({ rules })) };
  const id = await box.hold(box.risky("echo ship"), { env });
  const shown = JSON.parse((await box.run("safe-exec", ["show", id, "--json"])).stdout);
  expect(shown).toMatchObject({ risk: "critical", reason: "Ships to customers." });
  expect(shown.findings).toHaveLength(2);
  expect((await box.approve(id, ["--grant"])).status).toBe(0);
  expect(await box.run("safe-exec", [box.risky("echo ship")], { env })).toMatchObject({ status: 0, stdout: "ship\n" });
});
