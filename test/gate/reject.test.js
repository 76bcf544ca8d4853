import { expect, test } from "vitest";
import { gateBox } from "./support.js";

test("an unused grant is taken back, and the retry is told why", async () => {
  const box = gateBox();
  const id = await box.hold();
  await box.approve(id, ["--grant"]);
  expect((await box.run("safe-exec-reject", [id, "--reason", "Wrong folder."])).status).toBe(0);
  const retry = await box.run("safe-exec", [box.risky()]);
  expect(retry).toMatchObject({ status: 77, stderr: expect.stringContaining("Reason: Wrong folder.") });
  expect([box.untouched(), await box.stateOf(id)]).toEqual([true, "rejected"]);
  expect(box.events(id)).toEqual(["approval_requested", "approved", "rejected", "denied"]);
  expect(box.log().at(-2)).toMatchObject({ grant: true, reason: "Wrong folder." });
});

test("a grant that was used cannot be rejected, and no rejection is logged", async () => {
  const box = gateBox();
  const { requestId: id } = await box.approved(box.risky());
  const { status, stderr } = await box.run("safe-exec-reject", [id]);
  expect([status, box.events(id).at(-1)]).toEqual([77, "executed"]);
  expect(stderr).toContain("unused grant");
});

test("of a rejection and a retry that race for a grant, exactly one wins", async () => {
  const box = gateBox();
  for (let round = 0; round < 4; round++) {
    const command = box.risky(`: ${round}`);
    const id = await box.hold(command);
    await box.approve(id, ["--grant"]);
    const before = box.runs();
    const [rejection, retry] = await Promise.all([box.run("safe-exec-reject", [id]), box.run("safe-exec", [command])]);
    const seen = [rejection.status, retry.status, box.runs() - before, box.events(id).includes("rejected")];
    expect(seen).toEqual(rejection.status === 0 ? [0, 77, 0, true] : [77, 0, 1, false]);
    box.write(`${box.victim}/thesis.txt`, "years of work");
  }
});
