import { describe, expect, test } from "vitest";
import { packs } from "#packs/full";
import { testRule } from "../../src/rating/examples.ts";

for (const pack of packs.filter((each) => each.rules?.some((rule) => rule.examples))) {
  describe(pack.name, () => {
    test.each(pack.rules.filter((rule) => rule.examples).map((rule) => [rule.id, rule]))("%s", (_id, rule) => {
      const results = testRule(rule, {});
      expect(results.length).toBeGreaterThan(1);
      expect(results.filter((result) => !result.passed).map((r) => `${r.expected}: ${r.command} -> ${r.got}`)).toEqual(
        [],
      );
    });
  });
}
