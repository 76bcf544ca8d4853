import { expect, test } from "vitest";
import { raise, raisedProperties } from "../../src/catalogue/raised.js";
import { assess } from "../../src/rating/assess.js";
import { exampleContext } from "../../src/rating/examples.js";

const findings = (command, policy) => assess(command, exampleContext(), policy).findings;

test.each([
  ["rm -r src", "files"],
  ["rm .env", "files"],
  ["git reset --hard", "repository"],
  ["git push --force", "remote"],
  ["chmod 777 README.md", undefined],
  ["cat .env", "none"],
  ['rm -r "$(./where)"', undefined],
  ["ssh web1 git reset --hard", "remote"],
  ["ssh web1 rm shop.sqlite3", "remote"],
  ["docker exec api shred notes.txt", "remote"],
])("the harm of %s is confined to %s", (command, harm) => {
  expect([...new Set(findings(command).map((finding) => finding.harm))]).toEqual([harm]);
});

test.each([
  ["$TOOL --now", "command"],
  ["./generate | bash", "code"],
  ["rm -r $TARGET", "target"],
  ["rm -r src", undefined],
])("what is uncertain in %s: %s", (command, uncertain) => {
  expect(findings(command)[0].uncertain).toBe(uncertain);
});

test("a user's rule has the properties that it states, whatever its id", () => {
  const rule = { id: "guard.mine-unknown", risk: "high", pattern: "^ls" };
  const levels = { [rule.id]: "low" };
  expect(findings("ls", { rules: [rule], levels })[0]).toMatchObject({ risk: "low" });
  expect(findings("ls", { rules: [{ ...rule, fixed: true }], levels })[0]).toMatchObject({ risk: "high", fixed: true });
});

test("levels move a check's rule, and only upwards if it is fixed", () => {
  expect(raise("session.send", { levels: { "session.*": "low" } }).risk).toBe("low");
  expect(raise("skill.changed", { levels: { "skill.*": "low" } }).risk).toBe("high");
  expect(raise("skill.changed", { levels: { "skill.*": "deny" } }).deny).toBe(true);
  expect(raisedProperties("doubt.keys")).toMatchObject({ uncertain: "command", raisedBy: "host" });
});
