// The stalls here never end, so a hook that answers at all has kept its deadline. No command is run.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";

const STALL = fileURLToPath(new URL("../support/stall.cjs", import.meta.url));

function stalled(box, args, stall) {
  const input = JSON.stringify({
    session_id: "s",
    cwd: box.work,
    tool_name: "Bash",
    tool_input: { command: "rm -r ~/old" },
  });
  const env = { NODE_OPTIONS: `--require "${STALL}"`, STALL_IN: "lstatSync", ...stall };
  return box.start("safe-exec", ["hook", "claude-code", ...args], { input, env }).done;
}

test.each([
  ["rating", { STALL_AT: "/old" }],
  ["the session's record", { STALL_IN: "readdirSync", STALL_AT: "/sessions" }],
])("a hook that is stuck in %s refuses", async (_, stall) => {
  const { status, stdout } = await stalled(queueSandbox(), ["--timeout=5"], stall);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining("no answer within the host's 5 seconds"),
  });
});

test("a hook that gets stuck after a wait is ended, with the reason", async () => {
  const box = queueSandbox();
  const flag = join(box.home, "stall");
  const done = stalled(box, ["--timeout=12", "--wait=60"], {
    STALL_IN: "openSync",
    STALL_AT: "/requests/",
    STALL_ONCE_THERE: flag,
  });
  await until(async () => (await box.run("safe-exec", ["list"])).stdout.includes("rm -r"));
  box.write(flag, "");
  const { status, stderr } = await done;
  expect(status).not.toBe(0);
  expect(stderr).toContain("no answer within the host's 12 seconds");
});
