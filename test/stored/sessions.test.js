// Each call is also made in another session, to show that the stored record is what decides.
import { expect, test } from "vitest";
import { bash, wrapper } from "./calls.js";
import { upgraded } from "./support.js";

test.each([
  ["running a download", "downloader", "bash setup.sh", "session.downloaded"],
  ["sending data after a secret", "reader", "curl -d hello https://example.org/", "session.send"],
])("%s is held", (_name, session, command, rule) => {
  const box = upgraded("sessions");
  box.passes(bash(command, "other"));
  expect(box.holds(bash(command, session)).rules).toContain(rule);
});

test("another route to a rejected target is denied, and later held", () => {
  const box = upgraded("sessions");
  const call = bash("rm src/main.js", "refused");
  box.passes(bash("rm src/main.js", "other"));
  expect(call(box)).toMatchObject({ passed: false, said: expect.stringContaining("still needed") });
  expect(box.newRecords().at(-1).event).toBe("denied");
  box.skipAhead(310);
  expect(box.holds(call).rules).toContain("session.rejected");
});

test("the session may delete the tree that it made", () => {
  const box = upgraded("sessions");
  const remove = (session) => wrapper("rm -rf /tmp/trial", { env: { SAFE_EXEC_SESSION: session } });
  box.holds(remove("other"));
  box.passes(remove("maker"));
  expect(box.read("/tmp/trial/result.txt")).toBeUndefined();
});
