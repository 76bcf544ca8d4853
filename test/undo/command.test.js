import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { pruneCopies, restorableIds } from "../../src/recovery/undo/store.js";
import { undoSandbox } from "./support.js";

const killedBefore = (step) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL("./kill-at-step.cjs", import.meta.url)))}`,
  KILL_BEFORE: step,
});

test("a person takes back what a waiting requester ran, after the request itself is gone", async () => {
  const box = undoSandbox();
  box.write(`${box.victim}/notes\x1b[2J`, "old");
  const waiter = await box.waiter();
  const { id } = waiter;
  const approval = await box.approve(id);
  expect(approval.output).toContain("deletes 2 files (16 bytes) in ~/papers");
  expect(JSON.parse(box.read(box.part(id, "decision.json"))).undo).toEqual([]);
  expect((await waiter.done).status).toBe(0);
  fs.rmSync(`${box.state}/requests`, { recursive: true });
  box.write(`${box.victim}/notes\x1b[2J`, "newer");

  const listed = await box.run("safe-exec", ["undo", "--json"]);
  expect(JSON.parse(listed.stdout)).toMatchObject([{ id, files: 2, bytes: 16, undone: false }]);
  expect((await box.run("safe-exec", ["undo", id, "--yes"])).status).toBe(77);
  expect(box.untouched()).toBe(false);

  const person = box.terminal("safe-exec", ["undo", id.slice(-5)]);
  await person.shows("Restore?");
  expect(person.output()).toMatch(/thesis\.txt.*newer work.*notes\\x1b\[2J/s);
  person.type("y\r");
  await person.shows("Overwrite");
  person.type("\r");
  expect((await person.done).status).toBe(75);
  expect([box.untouched(), box.read(`${box.victim}/notes\x1b[2J`)]).toEqual([true, "newer"]);
  expect(box.log().at(-1)).toMatchObject({ event: "undone", requestId: id, skipped: 1 });

  expect((await box.terminal("safe-exec", ["undo", id, "--to", "aside"]).done).status).toBe(0);
  expect(box.read("aside/papers/notes\x1b[2J")).toBe("old");
  expect(box.log().at(-1)).toMatchObject({ event: "undone", folder: `${box.work}/aside` });
});

test.each(["copyFileSync thesis", "renameSync copy.json$", "renameSync undo/req_"])(
  "killed before %s, nothing has run and nothing claims to be restorable",
  async (step) => {
    const box = undoSandbox();
    const { entry } = await box.ask(box.risky());
    expect((await box.approve(entry.request.id, [], { env: killedBefore(step) })).status).toBe(137);
    expect([box.untouched(), restorableIds(box.current())]).toEqual([true, []]);
    expect(fs.readdirSync(`${box.state}/undo`)).toHaveLength(1);
    pruneCopies(box.current());
    expect(fs.readdirSync(`${box.state}/undo`)).toEqual([]);
  },
);

test("a damaged copy gets a message, and hides no other", async () => {
  const box = undoSandbox();
  const id = await box.approved(box.risky());
  box.write(`${box.state}/undo/req_1_1/copy.json`, '{"version": 2}');
  const { stdout, stderr } = await box.run("safe-exec", ["undo"]);
  expect(stdout).toContain(id);
  expect(stderr).toContain("a newer version of safe-exec wrote it");
});
