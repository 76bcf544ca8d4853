import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listSteps, pruneHistory, readContent } from "../../src/recovery/history/index.ts";
import { project } from "./support.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`src/${n}`, `file ${n}`]));
const stored = ({ store }) => fs.readdirSync(store.contents).length;

/** Each file that is opened takes a second. */
function slowDisk() {
  let now = 0;
  const { openSync } = fs;
  // A file that has only just changed would be read again by every checkpoint.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 5000 });
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(fs, "openSync").mockImplementation((path, ...rest) => {
    if (String(path).includes("/app/")) now += 500;
    return openSync(path, ...rest);
  });
}

describe("a first checkpoint that runs out of time", () => {
  test("keeps the named targets first, says what it lacks, and goes on next time", () => {
    const p = project({ ...many(12), named: "the longest of them all" });
    slowDisk();
    const inTime = () => ({ deadline: performance.now() + 5000 });
    const step = p.step(() => p.remove("named"), { ...inTime(), targets: [{ path: p.at("named") }] });
    expect(p.changes(step)).toEqual({ named: ["the longest of them all", undefined] });
    expect(new Set(step.gaps.map(({ cause }) => cause))).toEqual(new Set(["time"]));
    expect(p.take(inTime()).gaps).toEqual([]);
  });

  test("does not take what it had not reached for new", () => {
    const p = project(many(300));
    const step = p.step(() => p.write("src/299", "edited"), { deadline: 0 });
    expect(step?.changes.filter(({ before }) => !before) ?? []).toEqual([]);
  });
});

test("a workspace keeps its small files when a large one does not fit", () => {
  const p = project({ small: "1", large: "x".repeat(600_000) }, { undoMegabytes: 1 });
  const step = p.step(() => ["small", "large"].map(p.remove));
  expect(p.changes(step)).toEqual({ small: ["1", undefined], large: ["(too-large)", undefined] });
  expect(step.gaps).toEqual([{ path: p.at("large"), cause: "too-large" }]);
});

test("a database is kept whole or not at all", () => {
  const p = project({ "a.db": "x".repeat(600_000), "a.db-wal": "log" }, { undoMegabytes: 1 });
  expect(
    p
      .take()
      .gaps.map(({ path }) => path)
      .sort(),
  ).toEqual([p.at("a.db"), p.at("a.db-wal")]);
});

test("each content is kept once, privately, and apart from its original", () => {
  const p = project({ a: "same", b: "same" });
  const step = p.step(() => fs.writeFileSync(p.at("a"), "edit", { flag: "r+" }));
  expect(stored(p)).toBe(2);
  expect(p.changes(step)).toEqual({ a: ["same", "edit"] });
  for (const name of fs.readdirSync(p.store.root, { recursive: true })) {
    expect(fs.statSync(`${p.store.root}/${name}`).mode & 0o077, name).toBe(0);
  }
});

test("a checkpoint changes nothing in the workspace", () => {
  const p = project({ ".git/objects/ab/cd": "object", a: "1" });
  const stamps = () =>
    ["", ...fs.readdirSync(p.root, { recursive: true })].map((name) => [name, fs.statSync(p.at(name)).ctimeMs]);
  const before = stamps();
  p.step(() => {});
  expect(stamps()).toEqual(before);
});

test("a damaged content is refused", () => {
  const p = project({ a: "1" });
  const { hash } = p.step(() => p.remove("a")).changes[0].before;
  fs.writeFileSync(`${p.store.contents}/${hash}`, "2");
  expect(() => readContent(p.settings, hash)).toThrow("damaged");
});

describe("a sweep", () => {
  test("drops the oldest steps at the cap on size, and leaves the others whole", () => {
    const p = project({ a: "" }, { undoMegabytes: 1 });
    const ids = [..."abcdefgh"].map((letter) => p.step(() => p.write("a", letter.repeat(200_000))).id);
    pruneHistory(p.settings);
    const left = listSteps(p.settings);
    expect(left.map(({ id }) => id)).toEqual(ids.slice(-3).reverse());
    expect(left.map((step) => p.changes(step).a[0][0])).toEqual(["g", "f", "e"]);
    expect(stored(p)).toBe(4);
  });

  test("drops all that is past the cap on age", () => {
    const p = project({ a: "1" });
    p.step(() => p.write("a", "2"));
    vi.setSystemTime(Date.now() + 8 * 86_400_000);
    pruneHistory(p.settings);
    expect([listSteps(p.settings), stored(p)]).toEqual([[], 0]);
  });

  test("spares what a running call began with, and what a checkpoint is about to hand to one", () => {
    const p = project({ a: "1", "../elsewhere": "2" });
    const taken = p.take({ targets: [{ path: `${p.home}/elsewhere` }] });
    pruneHistory(p.settings);
    const running = p.open({ taken });
    for (const name of ["a", "../elsewhere"]) p.remove(name);
    p.take();
    pruneHistory(p.settings);
    expect(p.changes(p.close(running))).toEqual({ a: ["1", undefined], "~/elsewhere": ["2", undefined] });
  });
});
