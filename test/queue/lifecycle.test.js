import { describe, expect, test } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";

const now = () => Date.now() / 1000;

describe("waiting", () => {
  test("the requester runs the command with its own streams", async () => {
    const box = queueSandbox();
    const waiter = await box.waiter(box.risky("cat; exit 5"), { input: null });
    const approved = await box.approve(waiter.id);
    expect(approved).toMatchObject({ status: 0, output: expect.stringContaining("requester is waiting") });
    waiter.stdin.end("late input");
    expect(await waiter.done).toMatchObject({ status: 5, stdout: "late input" });
    expect([(await box.run("safe-exec", ["result", waiter.id])).status, box.runs()]).toEqual([5, 1]);
  });

  test("of several waiters one runs it and the others are told", async () => {
    const box = queueSandbox();
    const waiters = await Promise.all([1, 2, 3, 4].map(() => box.waiter(box.risky("echo mine"))));
    expect(new Set(waiters.map(({ id }) => id)).size).toBe(1);
    await box.approve(waiters[0].id);
    const ends = await Promise.all(waiters.map(({ done }) => done));
    expect([box.runs(), ends.filter(({ stdout }) => stdout === "mine\n").length]).toEqual([1, 1]);
    expect(ends.filter(({ stderr }) => stderr.includes("was run once")).length).toBe(3);
  });

  test("a wait that ends leaves the request pending, and expiry counts from there", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    const start = now();
    const waiter = await box.waiter(box.risky(), { wait: "--wait=2" });
    expect([waiter.id, (await waiter.done).status]).toEqual([id, 75]);
    const { expiresAt } = JSON.parse((await box.run("safe-exec", ["show", id, "--json"])).stdout);
    expect(expiresAt).toBeGreaterThanOrEqual(start + 302);
    expect((await box.approve(id)).output).toContain("runs it here and now");
    expect(box.runs()).toBe(1);
  });

  test("result --wait follows a request to its end and runs nothing", async () => {
    const box = queueSandbox();
    const id = await box.hold(box.risky("echo done; exit 6"));
    expect((await box.run("safe-exec", ["result", id, "--wait=0.2"])).status).toBe(75);
    const follower = box.start("safe-exec", ["result", "--wait", id]);
    await box.approve(id);
    expect(await follower.done).toMatchObject({ status: 6, stdout: "done\n", stderr: "" });
    expect(box.runs()).toBe(1);
  });
});

describe("refusal", () => {
  test("the reason reaches a waiter, result and a repeat, for five minutes", async () => {
    const box = queueSandbox();
    const waiter = await box.waiter();
    await box.run("safe-exec", ["--reject", waiter.id, "--reason", "that is my thesis"], { env: { CLAUDECODE: "1" } });
    const repeat = await box.run("safe-exec", [box.risky()]);
    for (const { status, stderr } of [await waiter.done, repeat, await box.run("safe-exec", ["result", waiter.id])]) {
      expect(status).toBe(77);
      expect(stderr).toMatch(/that is my thesis\n.*stop and tell the user/);
    }
    expect(box.events()).toEqual(["approval_requested", "rejected", "denied"]);
    box.edit(box.part(waiter.id, "decision.json"), { at: now() - 301 });
    expect(await box.hold()).not.toBe(waiter.id);
  });

  test("a bare wait ends at expiry", async () => {
    const box = queueSandbox();
    const { status, stderr } = await box.run("safe-exec", ["--wait", box.risky()], { env: { SAFE_EXEC_TIMEOUT: "1" } });
    expect([status, box.events()]).toEqual([77, ["approval_requested", "expired"]]);
    expect(stderr).toMatch(/expired.*\n.*stop and tell the user/);
  });

  test.each([
    ["its time is up", () => ({ expiresAt: now() - 1 })],
    ["the clock was set back", () => ({ timestamp: now() + 3600, expiresAt: now() + 3900 })],
  ])("a request cannot be approved once %s, even mid-question", async (_, change) => {
    const box = queueSandbox();
    const id = await box.hold();
    const screen = box.terminal("safe-exec-approve", [id]);
    await screen.shows("[y/N]");
    box.edit(box.pendingFile(id), change());
    screen.type("y\n");
    expect([(await screen.done).status, box.runs(), box.events().at(-1)]).toEqual([77, 0, "expired"]);
    expect(box.exists(box.part(id, "env.json"))).toBe(false);
  });
});

describe("repeats", () => {
  test("only the same command is merged", async () => {
    const box = queueSandbox();
    box.write("job.sh", box.risky());
    box.write("sub/job.sh", box.risky());
    const hold = (options) => box.hold("bash job.sh", options);
    const first = await hold();
    expect(await hold({ env: { UNRELATED: "1" } })).toBe(first);
    const others = [
      await hold({ cwd: `${box.work}/sub` }),
      await hold({ env: { KUBECONFIG: "prod" } }),
      await hold({ input: "a" }),
      await hold({ input: "b" }),
    ];
    box.write("job.sh", box.risky("echo changed"));
    expect(new Set([first, ...others, await hold()]).size).toBe(6);
  });

  test("a command that just ran is asked about again, and both sides are told", async () => {
    const box = queueSandbox();
    const first = await box.hold();
    await box.approve(first);
    const { stderr } = await box.run("safe-exec", [box.risky()]);
    expect(idIn(stderr)).not.toBe(first);
    expect(stderr).toContain("already ran");
    expect((await box.approve(idIn(stderr))).output).toContain("already ran");
  });

  test("a grant lets the same command pass once", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    expect((await box.approve(id, ["--grant"])).status).toBe(0);
    expect([(await box.run("safe-exec", ["result", id, "--wait"])).status, box.runs()]).toEqual([75, 0]);
    await box.hold(box.risky(), { env: { AWS_PROFILE: "prod" } });
    const retries = await Promise.all([1, 2, 3, 4].map(() => box.run("safe-exec", [box.risky()])));
    expect([retries.map(({ status }) => status).sort(), box.runs()]).toEqual([[0, 75, 75, 75], 1]);
  });

  test("a grant lapses after ten minutes", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    await box.approve(id, ["--grant"]);
    box.edit(box.part(id, "decision.json"), { at: now() - 601 });
    expect(await box.hold()).not.toBe(id);
    expect([await box.stateOf(id), box.runs()]).toEqual(["expired", 0]);
  });
});

describe("piped input", () => {
  test("is shown, kept and fed to the approved command", async () => {
    const box = queueSandbox();
    const id = await box.hold(box.risky("cat /dev/stdin > copy"), { input: "port = 8080\n" });
    expect((await box.approve(id)).output).toContain("port = 8080");
    expect([box.read("copy"), box.exists(box.part(id, "input"))]).toEqual(["port = 8080\n", false]);
  });

  test("that is too large turns approval into a grant", async () => {
    const box = queueSandbox();
    const input = "0123456789".repeat(300_000);
    const command = box.risky("cat > copy");
    await box.approve(await box.hold(command, { input }));
    expect(box.runs()).toBe(0);
    expect((await box.run("safe-exec", [command], { input })).status).toBe(0);
    expect(box.read("copy") === input).toBe(true);
  });

  test("that is still arriving reaches a waiter whole", async () => {
    const box = queueSandbox();
    const waiter = box.start("safe-exec", ["--wait", box.risky("cat")], { input: null });
    waiter.stdin.write("first ");
    const { output } = await box.approve(await until(() => idIn(waiter.seen.stderr)));
    expect(output).toContain("the rest has not been seen");
    waiter.stdin.end("second");
    expect(await waiter.done).toMatchObject({ status: 0, stdout: "first second" });
  });

  test("an idle pipe neither hangs the hold nor stops the run", async () => {
    const box = queueSandbox();
    await box.approve(await box.hold(box.risky("ls | wc -l"), { input: null }));
    expect(box.runs()).toBe(1);
  });

  test.each([
    ["a slow producer", (command) => `(sleep 3; echo new) | safe-exec '${command} cat > copy'`, "new\n"],
    ["a device", (command) => `safe-exec '${command} head -c 2 > copy' < /dev/zero`, "\0\0"],
    ["another descriptor", (command) => `safe-exec sh -c '${command} cat "$0" > copy' <(echo new)`, "new\n"],
  ])("from %s is not replaced with nothing, and reaches the retry", async (_, lineFor, content) => {
    const box = queueSandbox();
    box.write("copy", "old");
    const send = () => box.run("/bin/bash", ["--norc", "-c", lineFor(`${box.risky()};`)]);
    const { stderr } = await send();
    expect(stderr).toContain("send the same command again");
    await box.approve(idIn(stderr));
    expect([box.runs(), box.read("copy")]).toEqual([0, "old"]);
    expect([(await send()).status, box.read("copy")]).toEqual([0, content]);
  });

  test("that begins during a wait reaches the waiter whole", async () => {
    const box = queueSandbox();
    const waiter = await box.waiter(box.risky("cat"), { input: null });
    waiter.stdin.write("first ");
    await box.approve(waiter.id);
    waiter.stdin.end("second");
    expect(await waiter.done).toMatchObject({ status: 0, stdout: "first second" });
  });
});
