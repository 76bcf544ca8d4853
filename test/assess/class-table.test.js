import fc from "fast-check";
import { expect, test } from "vitest";
import { arrange } from "../../src/catalogue/class-table.ts";
import { globMatches } from "../../src/model/glob.ts";
import { markGlobs } from "../../src/model/value.ts";
import { Classifier } from "../../src/paths/classes.ts";

const classesOf = (path, classes) => [...new Classifier([arrange(classes)], "/home/user", []).classify(path, true)];
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 3 });

test("filing a pattern under a key hides it from no name that it matches", () => {
  const globs = textOf("a", "b", ".", "^", "*", "?", "[a.]", "[!b]").filter((glob) => glob !== "**");
  const agrees = fc.property(globs, textOf("a", "b", ".", "^", "*"), (glob, name) => {
    const found = classesOf(`/${name}`, [{ class: "found", match: [glob] }]).includes("found");
    expect(found).toBe(globMatches(markGlobs(glob), name) || globMatches(markGlobs(glob), ""));
  });
  fc.assert(agrees, { seed: 1, numRuns: 3000 });
});

test("of two places that reach equally deep, the later counts", () => {
  const places = [
    { class: "named", at: ["/data/sets"] },
    { class: "wild", at: ["/*/sets"] },
  ];
  expect(classesOf("/data/sets/one", places)[0]).toBe("wild");
  expect(classesOf("/data/sets/one", places.toReversed())[0]).toBe("named");
});
