import fs from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "./workspace.js";

const RUNS = Number(process.env.UNDO_RUNS ?? 40);

const path = fc
  .array(fc.constantFrom("a", "b", "a b", "a-wal", "é\n"), { minLength: 1, maxLength: 3 })
  .map((names) => names.join("/"));
const content = fc.oneof(fc.constantFrom("", "same"), fc.uint8Array({ maxLength: 600 }));
const operation = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant("write"), path, content) },
  fc.tuple(fc.constant("append"), path, content),
  fc.tuple(fc.constant("folder"), path),
  { weight: 2, arbitrary: fc.tuple(fc.constant("remove"), path) },
  fc.tuple(fc.constantFrom("move", "link"), path, path),
  fc.tuple(fc.constant("mode"), path, fc.constantFrom(0o700, 0o750, 0o777, 0o2755)),
);
const operations = fc.array(operation, { minLength: 1, maxLength: 8 });

/** Links hold relative names without `..`, so nothing leaves the scratch folder. One that does not apply is skipped. */
function apply(box, list) {
  for (const [verb, name, more] of list) {
    const at = box.at(name);
    try {
      if (verb === "write" || verb === "link") fs.mkdirSync(dirname(at), { recursive: true });
      if (verb === "write") fs.writeFileSync(at, more);
      if (verb === "append") fs.appendFileSync(at, more);
      if (verb === "folder") fs.mkdirSync(at, { recursive: true });
      if (verb === "remove" || verb === "link") fs.rmSync(at, { recursive: true, force: true });
      if (verb === "link") fs.symlinkSync(more, at);
      if (verb === "move") fs.renameSync(at, box.at(more));
      if (verb === "mode") fs.chmodSync(at, more);
    } catch (error) {
      if (!error.syscall && !error.code) throw error;
    }
  }
}

const holds = (property) => fc.assert(property, { seed: 20_261_229, numRuns: RUNS });

test("undo gives back the same bytes and modes, and so does undoing the undo", { timeout: 600_000 }, () => {
  holds(
    fc.property(operations, fc.array(operations, { minLength: 1, maxLength: 3 }), (start, calls) => {
      const box = workspace();
      apply(box, start);
      const pictures = [box.picture()];
      const steps = calls.flatMap((call) => {
        const step = box.step(() => apply(box, call));
        if (step) pictures.push(box.picture());
        return step ?? [];
      });
      fc.pre(steps.length > 0);

      const restoring = box.undo({ session: "one" });
      expect(box.picture()).toEqual(pictures[0]);
      if (restoring.id) box.undo(restoring);
      for (const step of steps.reverse()) {
        expect(box.picture()).toEqual(pictures.pop());
        box.undo(step);
      }
      expect(box.picture()).toEqual(pictures[0]);
    }),
  );
});

test("later work survives a restore, and one that overwrites it can be taken back", { timeout: 600_000 }, () => {
  holds(
    fc.property(operations, operations, operations, (start, call, later) => {
      const box = workspace();
      apply(box, start);
      const before = box.picture();
      const step = box.step(() => apply(box, call));
      fc.pre(step !== undefined);
      const left = box.picture();
      apply(box, later);
      const worked = box.picture();

      const careful = box.attempt(step);
      expect(careful.failures).toEqual([]);
      const withoutMode = (row) => row?.replace(/^\d+ /, "");
      const now = box.picture();
      for (const [name, row] of Object.entries(worked)) {
        if (withoutMode(row) !== withoutMode(left[name])) expect(withoutMode(now[name]), name).toBe(withoutMode(row));
      }
      if (careful.id) box.undo(careful);
      expect(box.picture()).toEqual(worked);

      const forced = box.undo(step, true);
      for (const [name, row] of Object.entries(before)) {
        if (withoutMode(row) !== withoutMode(left[name])) expect(box.picture()[name], name).toBe(row);
      }
      if (forced.id) box.undo(forced);
      expect(box.picture()).toEqual(worked);
    }),
  );
});
