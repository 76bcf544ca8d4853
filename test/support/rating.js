// Rates commands in a made-up project. Nothing here runs a command.

import { expect, test } from "vitest";
import { withDecision } from "../../src/core/decide/decide.ts";
import { assess } from "../../src/rating/assess.ts";
import { exampleContext } from "../../src/rating/examples.ts";

/** `files` are added to the made-up project; `view` replaces its file system. */
export function rate(command, { files, view, policy, ...context } = {}) {
  const verdict = assess(command, { ...exampleContext(files), ...(view && { files: view }), ...context }, policy);
  return withDecision(verdict, policy ?? {});
}

/** One test for each command in `{ low: [...], high: [...] }`. */
export function levels(table, options) {
  for (const [risk, commands] of Object.entries(table)) {
    test.each(commands)(`${risk}: %j`, (command) => {
      const verdict = rate(command, options);
      expect(verdict.risk, JSON.stringify(verdict.findings)).toBe(risk);
    });
  }
}
