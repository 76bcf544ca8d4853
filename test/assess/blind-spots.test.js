// The manual's table of blind spots. When one closes, its row here and there has to go.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rate } from "../support/rating.js";

const manual = readFileSync(new URL("../../docs/rating.md", import.meta.url), "utf8");
const files = {
  tool: "\x7fELF\0",
  "build.gradle": "task tidy(type: Delete) { delete '/home/user' }",
  "deploy.sh": 'rm -rf "$(./pick-folder)"',
};

function examplesUnder(heading) {
  const section = manual.split(`## ${heading}\n`)[1].split("\n## ")[0];
  return [...section.matchAll(/\| `(.+)` +\|$/gm)].map(([, example]) => example.replaceAll("\\|", "|"));
}

test.each(examplesUnder("Blind spots"))("%s is not held", (command) => {
  expect(rate(command, { files }).decision).toBe("run");
});

test.each(examplesUnder("Needless holds"))("%s is held", (command) => {
  expect(rate(command, { files }).decision).toBe("hold");
});
