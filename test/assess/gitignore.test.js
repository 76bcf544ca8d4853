import { expect, test } from "vitest";
import { Files } from "../../src/paths/files.js";
import { Repository } from "../../src/paths/git.js";
import { memoryFiles } from "../../src/rating/memory.js";

test.each([
  ["out\n", "lib/out", true],
  ["/out\n", "lib/out", false],
  ["lib/out/*\n!lib/out/.gitkeep\n", "lib/out", true],
  ["\uFEFFout/\r\n", "lib/out/a.js", true],
  ["*.js\n", "lib/out/a.js", true],
  ["*.js\n!a.js\n", "lib/out/a.js", false],
  ["out\n!lib/out\n", "lib/out", false],
  ["a.js/\n", "lib/out/a.js", false],
  ["kept\n", "lib/kept", false],
  [`${"*a".repeat(30)}b\n`, "a".repeat(200), false],
])("with %j, git ignores %s: %s", (text, path, expected) => {
  const files = { "/p/.gitignore": text, "/p/lib/.gitignore": "!kept\n", "/p/lib/out/a.js": "", "/p/lib/kept/a": "" };
  expect(new Repository("/p", new Files(memoryFiles(files))).ignores(`/p/${path}`)).toBe(expected);
});
