import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";
import { sandbox } from "../support/sandbox.js";

async function archived(box, command) {
  await box.run("safe-exec", [command]);
  return (await box.run("safe-exec", ["audit", "archive"])).stdout.trim();
}

test("archives verify alone and through the logs that follow them, down to their last record", async () => {
  const box = sandbox();
  const [first, second] = [await archived(box, "echo one"), await archived(box, "echo two")];
  const verify = (...args) => box.run("safe-exec", ["audit", "verify", ...args]);
  expect(box.read(first)).toContain("echo one");
  expect(box.log().map(({ event }) => event)).toEqual(["archived"]);
  expect((await verify(first)).status).toBe(0);
  expect(JSON.parse((await verify("--json")).stdout)).toMatchObject({
    ok: true,
    earlier: [second, first].map((file) => ({ file, outcome: "matches" })),
  });

  box.write(first, box.read(first).replace(/.*\n$/, ""));
  expect(await verify()).toMatchObject({ status: 1, stdout: expect.stringContaining(`${first}, which was cut short`) });
  rmSync(first);
  expect(await verify()).toMatchObject({ status: 0, stdout: expect.stringContaining("no longer there") });
});

test("an agent may not archive the log", async () => {
  const box = sandbox();
  expect((await box.run("safe-exec", ["audit", "archive"], { env: { CLAUDECODE: "1" } })).status).toBe(77);
  expect((await box.run("safe-exec", ["safe-exec audit archive"])).status).toBe(77);
});

test("a checkpoint from before an archiving is found in the archive, and fails once that is gone", async () => {
  const box = sandbox();
  const verify = (...args) => box.run("safe-exec", ["audit", "verify", ...args]);
  await box.run("safe-exec", ["echo one"]);
  const checkpoint = (await verify("--checkpoint")).stdout.trim();
  const first = await archived(box, "echo two");
  await archived(box, "echo three");
  const found = await verify("--against", checkpoint);
  expect(found).toMatchObject({ status: 0, stdout: expect.stringContaining(`is in the archive ${first}`) });
  rmSync(first);
  expect((await verify("--against", checkpoint)).status).toBe(1);
});

test("every reader gives the same answer after an archiving, and names an archive that is gone", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  const first = await archived(box, "echo one");
  await box.run("safe-exec", ["reject", id]);
  await archived(box, "echo two");
  await box.run("safe-exec", ["echo three"]);
  const now = new Date().toISOString();
  const audit = (...args) => box.run("safe-exec", ["audit", ...args, "--json"]);
  const fields = async (name, ...args) =>
    (await audit(...args)).stdout.match(/.+/g).map((line) => JSON.parse(line)[name]);
  const echoes = (...args) => fields("command", ...args, "--event", "allowed");

  const all = ["echo one", "echo two", "echo three"];
  for (const args of [[], ["--since", "1h"], ["--until", now], ["-n", "9"], ["follow", "--until", now]]) {
    expect(await echoes(...args), args.join(" ")).toEqual(all);
  }
  expect(await echoes("follow", "--since", "1h", "--until", now)).toEqual(all);
  for (const args of [[], ["follow", "--until", now]]) expect(await echoes(...args, "-n", "2")).toEqual(all.slice(1));
  expect(await fields("event", "--request", id)).toEqual(["approval_requested", "rejected"]);
  expect((await fields("holds", "stats"))[0]).toMatchObject({ held: 1, rejected: 1 });

  rmSync(first);
  for (const args of [[], ["stats"], ["digest"], ["follow", "--since", "1h", "--until", now]]) {
    expect((await audit(...args)).stderr, args.join(" ")).toContain(`${first} is no longer there`);
  }
  expect((await audit("-n", "2")).stderr).toBe("");
});
