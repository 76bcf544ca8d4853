// Files of the history are damaged at random, as a bad disk or a person who clears space would damage them.
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { isGuardError } from "../../src/platform/errors.ts";
import { workspace } from "../undo/workspace.js";
import { SHORT, seeded } from "./support.js";

const FILES = { "a.txt": "first", "docs/b.txt": "second", "docs/c.txt": "third" };

const DAMAGE = [
  (file) => fs.rmSync(file),
  (file, random) => fs.truncateSync(file, random(fs.statSync(file).size + 1)),
  (file) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size)),
  (file, random) => {
    const bytes = fs.readFileSync(file);
    // Any other byte could turn a stored path into one outside the scratch folder.
    bytes[random(bytes.length)] = 0;
    fs.writeFileSync(file, bytes);
  },
];

const filesIn = (root) =>
  fs
    .readdirSync(root, { recursive: true })
    .sort()
    .map((name) => join(root, name))
    .filter((path) => fs.lstatSync(path).isFile());

const contents = (box) => filesIn(box.root).map((file) => fs.readFileSync(file, "utf8"));

test("whichever file is damaged, a restore writes only true versions, loses nothing, and new work is kept", () => {
  const random = seeded();
  for (let round = 0; round < (SHORT ? 40 : 600); round++) {
    const box = workspace(FILES);
    box.ran("echo -n edited > a.txt; rm docs/b.txt");
    box.open();
    box.sh("echo -n added > d.txt");
    const files = filesIn(box.store.root);
    const file = files[random(files.length)];
    const kind = random(DAMAGE.length);
    DAMAGE[kind](file, random);
    const story = `round ${round}: damage ${kind} to ${file}`;

    try {
      // Reading closes the open step, so that what follows is not the agent's.
      box.history();
      box.write("mine.txt", "my own work");
      box.attempt({ session: "one" });
    } catch (error) {
      expect(isGuardError(error), `${story}: ${error.stack}`).toBe(true);
    }
    expect([...Object.values(FILES), "edited", "added", "my own work"], story).toEqual(
      expect.arrayContaining(contents(box)),
    );
    expect(contents(box), story).toEqual(expect.arrayContaining(["third", "my own work"]));

    box.write("new.txt", "new work");
    box.undo({ id: box.ran("rm new.txt").id, only: "new.txt" });
    expect(box.read("new.txt"), story).toBe("new work");
  }
});

const spoil = (file) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size));

test("copies that were damaged are made again before a call destroys their originals", async () => {
  const box = workspace(FILES);
  // A file that has only just changed is read again anyway.
  await sleep(2500);
  box.take();
  filesIn(box.store.contents).forEach(spoil);
  box.undo(box.ran("rm -r docs", { targets: [{ path: box.at("docs") }] }));
  expect(contents(box)).toEqual(Object.values(FILES));
});

test("a restore does not rely on a damaged copy of what it replaces", () => {
  const box = workspace(FILES);
  const step = box.ran("echo -n edited > a.txt");
  spoil(join(box.store.contents, step.changes[0].after.hash));
  box.undo(box.undo(step));
  expect(box.read("a.txt")).toBe("edited");
});

test.each([spoil, fs.rmSync])("a step whose first tree is lost keeps its targets, and says what it lacks", (damage) => {
  const box = workspace(FILES);
  const label = box.open({ targets: [{ path: box.at("docs") }] });
  box.sh("rm -r docs");
  damage(join(box.store.open, label.id, "0"));
  const step = box.close(label);
  expect(step.gaps).toEqual([{ path: box.root, cause: "unseen" }]);
  box.undo(step);
  expect(contents(box)).toEqual(Object.values(FILES));
});
