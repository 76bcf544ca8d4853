import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { gitState } from "./calls.js";
import { filesIn } from "./fixture.js";
import { HOME } from "./jail.js";
import { upgraded } from "./support.js";

const PAPERS = `${HOME}/papers`;
const DRAFT = `${PAPERS}/draft.txt`;

test("a tree and an overwritten file come back with their bytes, modes, links and times", () => {
  const box = upgraded("undo");
  const { ids, before } = box.notes;
  expect(box.json("undo").map(({ id }) => id)).toEqual(expect.arrayContaining(Object.values(ids)));
  expect([box.read(DRAFT), box.read(`${PAPERS}/tree/run.sh`)]).toEqual(["replaced\n", undefined]);
  box.guard("undo", ids.tree, "--yes");
  box.guard("undo", ids.file, "--yes");
  expect(filesIn(box, PAPERS)).toEqual(before.papers);
  expect(statSync(box.outside(`${PAPERS}/tree/run.sh`)).mtimeMs).toBe(1_700_000_000_000);
});

test("newer work stays unless --overwrite is given", () => {
  const box = upgraded("undo");
  box.write(DRAFT, "newer work\n");
  expect(box.run(["safe-exec", "undo", box.notes.ids.file, "--yes"]).status).toBe(75);
  expect(box.read(DRAFT)).toBe("newer work\n");
  box.guard("undo", box.notes.ids.file, "--yes", "--overwrite");
  expect(filesIn(box, DRAFT)).toEqual({ [DRAFT]: box.notes.before.papers[DRAFT] });
});

test("commits, a branch, a stash, the index and uncommitted work come back after git gc", () => {
  const box = upgraded("undo");
  expect(box.shell("git log --all --format=%s")).toBe("one\n");
  box.guard("undo", box.notes.ids.git, "--yes");
  expect(gitState(box)).toBe(box.notes.before.git);
  expect(
    box.shell("git fsck --no-dangling; git show topic:a.txt stash:a.txt :b.txt; cat a.txt; stat -c %a a.txt"),
  ).toBe("topic\nstashed\nstaged\nunstaged\n755\n");
});

test("a copy can be laid out elsewhere, and dropped", () => {
  const box = upgraded("undo");
  const id = box.notes.ids.file;
  box.guard("undo", id, "--yes", "--to", "/tmp/out");
  expect(Object.values(filesIn(box, "/tmp/out"))).toContainEqual(box.notes.before.papers[DRAFT]);
  expect(box.read(DRAFT)).toBe("replaced\n");
  box.guard("undo", id, "--yes", "--drop");
  expect(box.run(["safe-exec", "undo", id, "--yes"]).status).toBe(66);
});
