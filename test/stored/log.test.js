import { expect, test } from "vitest";
import { LOG } from "./jail.js";
import { upgraded } from "./support.js";

test("the log and its archive verify, also after new records and another archive", () => {
  const box = upgraded("log");
  const verify = () => box.json("audit", "verify", "--against", box.notes.checkpoint);
  const intact = { ok: true, faults: [], older: 0 };
  const stored = box.read(LOG);
  expect(verify()).toMatchObject(intact);
  box.guard("echo new");
  expect(box.read(LOG).slice(0, stored.length)).toBe(stored);
  expect(box.newRecords()).toMatchObject([{ event: "allowed", command: "echo new" }, { event: "completed" }]);
  expect(verify()).toMatchObject(intact);
  box.guard("audit", "archive");
  expect(verify()).toMatchObject(intact);
});

test.each([
  ["a stored record", "echo first", () => LOG],
  ["the last stored record, which only a new one covers", "echo last", () => LOG],
  ["the archive", "echo archived", (box) => box.notes.archive],
])("an edit of %s is found", (_name, text, fileOf) => {
  const box = upgraded("log");
  box.guard("echo new");
  box.write(fileOf(box), box.read(fileOf(box)).replace(text, text.toUpperCase()), 0o600);
  expect(box.run(["safe-exec", "audit", "verify"]).status).toBe(1);
});
