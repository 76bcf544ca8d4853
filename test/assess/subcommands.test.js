import fc from "fast-check";
import { expect, test } from "vitest";
import { subcommandsOf } from "../../src/catalogue/needs.ts";
import { builtInEntry } from "../../src/catalogue/programs.ts";
import { Arguments } from "../../src/languages/shared/specs/arguments.ts";
import { value } from "../../src/model/value.ts";

const some = (...words) => fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 });

test("filing a rule under its subcommands hides it from no arguments that it matches", () => {
  const pattern = some("rm", "RM", "rm|ls", "ls", "r*", "[lr]?", "**").map((words) => words.join(" "));
  const patterns = fc.array(pattern, { minLength: 1, maxLength: 2 });
  let filed = 0;
  const agrees = fc.property(
    patterns,
    some("rm", "Rm", "ls", "-x", "-v", "--"),
    fc.boolean(),
    (command, words, ignoreCase) => {
      const args = new Arguments(
        { names: ["tool"], values: ["-v"], ignoreCase },
        words.map((word) => value(word)),
      );
      const needed = subcommandsOf({ when: { command } });
      if (!needed || args.commandEnd(command) < 0) return;
      filed++;
      expect(args.subcommands.filter((word) => needed.includes(word))).not.toEqual([]);
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 3000 });
  expect(filed).toBeGreaterThan(50);
});

test("a rule that can apply without a subcommand is filed under none", () => {
  expect(subcommandsOf({ when: [{ command: "push" }, { with: "--force" }] })).toBeUndefined();
  expect(subcommandsOf({})).toBeUndefined();
});

test("a subcommand meets its own rules, and not those of the others", () => {
  const ids = (subcommands) =>
    builtInEntry("git")
      .rules(subcommands)
      .map(({ id }) => id);
  expect(ids(["reset"])).toContain("git.reset-hard");
  expect(ids(["status"])).not.toContain("git.reset-hard");
  expect(ids()).toContain("git.reset-hard");
});
