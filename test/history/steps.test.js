import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { forgetPath, listSteps } from "../../src/recovery/history/index.ts";
import { project } from "./support.js";

const contentsIn = ({ store }) =>
  fs.readdirSync(store.contents).map((hash) => fs.readFileSync(`${store.contents}/${hash}`, "utf8"));

describe("a step", () => {
  test("holds what changed, and nothing else", () => {
    const p = project({ same: "s", edited: "old", "data/gone": "g", tool: "t" });
    const step = p.step(() => {
      p.write("edited", "new");
      p.remove("data");
      fs.chmodSync(p.at("tool"), 0o700);
      fs.symlinkSync("same", p.at("link"));
      fs.mkdirSync(p.at("empty"));
      fs.utimesSync(p.at("same"), 1, 1);
    });
    expect(p.changes(step)).toEqual({
      edited: ["old", "new"],
      data: ["(folder)", undefined],
      "data/gone": ["g", undefined],
      tool: ["t", "t"],
      link: [undefined, "(same)"],
      empty: [undefined, "(folder)"],
    });
    expect(step).toMatchObject({ session: "one", closedBy: "call", gaps: [], overlaps: [] });
  });

  test("is not kept if it changed nothing", () => {
    const p = project({ a: "1" });
    expect(p.step(() => {})).toBeUndefined();
    expect(fs.readdirSync(p.store.open)).toEqual([]);
  });

  test("sees edits that keep the size, however quickly they follow", () => {
    const p = project({ a: "0" });
    for (let n = 1; n < 10; n++)
      expect(p.changes(p.step(() => p.write("a", `${n}`)))).toEqual({ a: [`${n - 1}`, `${n}`] });
  });

  test("is not blamed for the owner's edits before or after it", () => {
    const p = project({ a: "1", b: "1" });
    const first = p.step(() => p.write("a", "2"));
    p.write("b", "mine");
    expect(p.changes(p.step(() => p.write("a", "3")))).toEqual({ a: ["2", "3"] });
    expect(p.changes(p.close(first))).toEqual({ a: ["1", "2"] });
  });

  test("whose end is not reported is closed by the next checkpoint or by reading, and says so", () => {
    const p = project({ a: "1" });
    p.open({ reportsEnd: false });
    p.write("a", "2");
    p.open({ reportsEnd: false });
    p.write("a", "3");
    expect(listSteps(p.settings).map((step) => [step.closedBy, p.changes(step), step.overlaps])).toEqual([
      ["reading", { a: ["2", "3"] }, []],
      ["checkpoint", { a: ["1", "2"] }, []],
    ]);
  });

  test("that ran beside another keeps all its changes, and names the other", () => {
    const p = project({ a: "1", b: "1" });
    const slow = p.open();
    p.write("a", "2");
    const quick = p.step(() => p.write("b", "2"), { session: "two" });
    p.remove("a");
    const step = p.close(slow);
    expect(p.changes(step).a).toEqual(["1", undefined]);
    expect(step).toMatchObject({ closedBy: "call", overlaps: [quick.id] });
  });

  test("lists a database with its side files", () => {
    const p = project({ "app.db": "pages", "app.db-wal": "log", other: "x" });
    expect(p.changes(p.step(() => p.write("app.db-wal", "longer log")))).toEqual({
      "app.db": ["pages", "pages"],
      "app.db-wal": ["log", "longer log"],
    });
  });

  test("covers a name that is not UTF-8", () => {
    const p = project();
    const name = Buffer.from(`${p.root}/caf\xe9`, "latin1");
    fs.writeFileSync(name, "x");
    expect(p.changes(p.step(() => fs.rmSync(name)))).toEqual({ "caf\xe9": ["x", undefined] });
  });
});

describe("what can be rebuilt", () => {
  const installed = { "node_modules/.package-lock.json": "{}", "node_modules/x/index.js": "code" };

  test("is left out, and is not taken never to have existed", () => {
    const p = project({ ...installed, "package.json": "{}" });
    expect(p.changes(p.step(() => p.remove("node_modules")))).toEqual({ node_modules: ["(rebuildable)", undefined] });
    expect(contentsIn(p)).not.toContain("code");
  });

  test("is never told by its name alone", () => {
    const p = project({ ...installed, "build/model": "weights" });
    const changes = p.changes(p.step(() => ["node_modules", "build"].map(p.remove)));
    expect(changes).toMatchObject({
      "node_modules/x/index.js": ["code", undefined],
      "build/model": ["weights", undefined],
    });
  });
});

test("a forgotten path leaves no content behind", () => {
  const p = project({ ".env": "first key", a: "1" });
  const { id } = p.step(() => [p.write(".env", "second key"), p.write("a", "2")]);
  p.open();
  expect(forgetPath(p.settings, [p.at(".env")])).toBe(2);
  expect(contentsIn(p).sort()).toEqual(["1", "2"]);
  expect(p.changes(p.close({ id }))).toEqual({ ".env": ["(forgotten)", "(forgotten)"], a: ["1", "2"] });
});
