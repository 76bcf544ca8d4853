import fc from "fast-check";
import { expect, test } from "vitest";
import { Excerpt } from "../../src/approval/terminal/excerpt.ts";
import { fitted } from "../../src/cli/screens/fit.ts";
import { fields } from "../../src/core/requests/notice.ts";
import { columns, rows } from "../../src/platform/columns.ts";

const COMMAND = `rsync -a --delete ${"photos/cafe\u0301/写真 archive/holidays-2024 ".repeat(6)}backup:/srv`;
const wordsOf = (lines) => lines.flatMap((line) => line.trim().split(" "));

test("rows fit, and join up to the line", () => {
  const line = fc.string({ unit: fc.constantFrom("a", "bcd", " ", "写", "e\u0301"), maxLength: 80, size: "max" });
  const property = fc.property(line, fc.integer({ min: 2, max: 30 }), (text, width) => {
    expect(rows(text, width).join("")).toBe(text);
    for (const row of rows(text, width)) expect(columns(row)).toBeLessThanOrEqual(width);
  });
  fc.assert(property, { seed: 1 });
});

test("the review breaks a command between words", () => {
  const lines = new Excerpt(COMMAND, [], 80, { marks: String, aside: String }).all().map((line) => line.slice(3));
  expect(lines.length).toBeGreaterThan(2);
  expect(lines.join("")).toBe(COMMAND);
  expect(wordsOf(lines)).toEqual(COMMAND.split(" "));
});

test.each(["Command", "Reason"])("show breaks the field %s between words", (label) => {
  const value = label === "Command" ? COMMAND : COMMAND.normalize();
  const lines = fitted(fields([[label, value]]), 80).split("\n");
  expect(Math.max(...lines.map((line) => columns(line)))).toBeLessThanOrEqual(80);
  expect(wordsOf(lines.map((line) => line.slice(13)))).toEqual(value.split(" "));
});
