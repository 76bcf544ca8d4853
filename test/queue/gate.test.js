// The gate as a long-lived host uses it: in-process, with no stream or directory of its own.
import { expect, test } from "vitest";
import { guard } from "../../src/hosts/common/guard.ts";
import { queueSandbox } from "../support/requests.js";

function ask(box, extra) {
  const requester = { via: "test-hook", session: "s1" };
  return guard({
    command: box.risky(),
    cwd: box.work,
    env: box.env,
    hostEnv: box.env,
    requester,
    runBy: "host",
    ...extra,
  });
}

test("approve never runs a host's command: the retry passes once", async () => {
  const box = queueSandbox();
  const { entry } = await ask(box);
  await box.approve(entry.request.id);
  expect((await ask(box)).kind).toBe("run");
  expect((await ask(box)).entry.state).toBe("pending");
  expect([box.runs(), await box.stateOf(entry.request.id)]).toEqual([0, "released"]);
});

test("a waiting host is released by an approval", async () => {
  const box = queueSandbox();
  let approving;
  const onWait = ({ request }) => {
    approving = box.approve(request.id);
  };
  const outcome = await ask(box, { wait: 60, onWait });
  expect([outcome.kind, (await approving).status, box.runs()]).toEqual(["run", 0, 0]);
});

test("an aborted wait leaves the request pending", async () => {
  const box = queueSandbox();
  const controller = new AbortController();
  const onWait = () => setImmediate(() => controller.abort());
  const { entry } = await ask(box, { wait: "expiry", signal: controller.signal, onWait });
  expect(await box.pending()).toEqual([entry.request.id]);
});

test("the command's own environment cannot switch the guard off", async () => {
  const box = queueSandbox();
  expect((await ask(box, { env: { ...box.env, SAFE_EXEC_DISABLE: "1" } })).kind).toBe("request");
});
