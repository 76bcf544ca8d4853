import { expect, test } from "vitest";
import { bash, STANDING, wrapper, write } from "./calls.js";
import { upgraded } from "./support.js";

test.each(Object.keys(STANDING))("a standing approval for a %s applies and is listed, until it is revoked", (kind) => {
  const box = upgraded("standing");
  const id = box.notes.ids[kind];
  box.passes(STANDING[kind]);
  expect(box.newRecords().filter(({ event }) => event === "allowed")).toMatchObject([{ always: [id] }]);
  expect(box.json("always", "list")).toContainEqual(
    expect.objectContaining({ id, kind: kind === "rule" ? "rule" : "command" }),
  );
  box.guard("always", "revoke", id);
  box.holds(STANDING[kind]);
});

test("standing approvals reach as far as they did, and expire", () => {
  const box = upgraded("standing");
  box.passes(bash("git push --force origin topic"));
  box.holds(bash("git push --force origin topic; rm -rf ~/papers"));
  box.holds(write("other text\n"));
  box.holds(wrapper(["bash", "tidy.sh"], { env: { AWS_PROFILE: "production" } }));
  box.skipAhead(29 * 86_400);
  box.passes(STANDING.command);
  expect(box.read("ran")).toBe("standing\n");
  box.skipAhead(31 * 86_400);
  box.holds(STANDING.command);
});
