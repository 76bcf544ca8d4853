import { expect, test } from "vitest";
import { idIn } from "../support/requests.js";
import { until } from "../support/sandbox.js";
import { faultSandbox, SHORT, seeded } from "./support.js";

const [REQUESTS, AT_ONCE] = SHORT ? [48, 16] : [1000, 64];
const DECIDERS = [
  ["approve"],
  ["reject"],
  ["approve", "approve"],
  ["approve", "reject"],
  ["reject", "approve", "approve"],
  ["list", "approve", "reject"],
];
/** Short enough that, under this load, expiry falls among the decisions. */
const BRIEF_SECONDS = [1, 2, 4, 8, 16];

test(`${REQUESTS} requests, ${AT_ONCE} at once`, async () => {
  const box = faultSandbox();
  const random = seeded();
  const plans = Array.from({ length: REQUESTS }, (_, number) => ({
    number,
    waits: random(3) === 0,
    timeout: random(3) === 0 ? BRIEF_SECONDS[random(BRIEF_SECONDS.length)] : 3600,
    deciders: DECIDERS[random(DECIDERS.length)],
  }));
  // Whatever the machine's speed, some requests are left to expire.
  for (const plan of plans.filter(({ number }) => number % 16 === 0)) {
    Object.assign(plan, { waits: true, timeout: 1, deciders: ["list"] });
  }

  async function live(plan) {
    const { number, waits, timeout, deciders } = plan;
    const command = `rm -rf ~/absent-${number}; echo ${number} >> runs`;
    const requester = box.start("safe-exec", [...(waits ? ["--wait"] : []), command], {
      env: { SAFE_EXEC_TIMEOUT: String(timeout) },
    });
    const announced = new Promise((resolve) => {
      const timer = setInterval(() => idIn(requester.seen.stderr) && resolve(clearInterval(timer)), 20);
      requester.done.then(() => resolve(clearInterval(timer)));
    });
    await announced;
    plan.id = idIn(requester.seen.stderr);
    expect(plan.id, requester.seen.stderr).toBeDefined();
    const argsOf = { approve: ["approve", plan.id, "--yes"], reject: ["reject", plan.id], list: ["list"] };
    const answers = deciders.map(async (verb) => ({ verb, ...(await box.guard(argsOf[verb])) }));
    const harmless = box.guard([`: ${number}`]);
    plan.answers = await Promise.all(answers);
    plan.requester = await requester.done;
    expect(await harmless).toMatchObject({ status: 0, stderr: "" });
  }

  const queue = [...plans];
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (queue.length > 0) await live(queue.shift());
    }),
  );
  await until(async () => (await box.pending()).length === 0);

  const log = box.log();
  const runs = box.read("runs").split("\n");
  const outcomes = { approved: 0, rejected: 0, expired: 0 };
  for (const { number, id, waits, answers, requester } of plans) {
    const records = log.filter(({ requestId }) => requestId === id);
    // An expired request can still be rejected, which rules out a late approval.
    const events = records.map(({ event, late }) => (late ? `${event} late` : event));
    const count = (name) => events.filter((event) => event === name).length;
    const succeeded = (verb) => answers.filter((answer) => answer.verb === verb && answer.status === 0).length;
    const story = JSON.stringify({ number, events, answers, requester }, null, 1);
    const ran = runs.filter((line) => line === String(number)).length;

    expect([count("approval_requested"), count("approved") + count("rejected") + count("expired")], story).toEqual([
      1, 1,
    ]);
    expect([count("approved"), count("executed"), count("completed"), succeeded("approve")], story).toEqual(
      Array(4).fill(ran),
    );
    expect(succeeded("reject"), story).toBe(count("rejected") + count("rejected late"));
    expect(waits ? [ran ? 0 : 77] : [75, 77], story).toContain(requester.status);
    for (const { status } of answers) expect([0, 77], story).toContain(status);
    for (const name of Object.keys(outcomes)) outcomes[name] += count(name);
  }
  expect(log.filter(({ event }) => event === "allowed")).toHaveLength(REQUESTS);
  console.log(outcomes);
  expect(Object.values(outcomes)).not.toContain(0);
  await box.verifies();
});
