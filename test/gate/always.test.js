import { expect, onTestFinished, test, vi } from "vitest";
import { canRemember, remember } from "../../src/approval/service/remember.ts";
import { gateBox } from "./support.js";

async function rememberIn(box, command, kind, extra) {
  return remember(box.look(await box.ask(command, extra)), kind, box.queue().settings, "user");
}

test("an exact command runs again, and nothing else does", async () => {
  const box = gateBox();
  const command = "kubectl delete namespace $NS";
  const env = (more) => ({ env: { ...box.env, NS: "trial", ...more } });
  const { id } = await rememberIn(box, command, "command", env());
  expect([await box.fate(command, env()), await box.fate(command, env())]).toEqual(["run", "run"]);
  expect(box.log().at(-1)).toMatchObject({ event: "allowed", mode: "user_approved", always: [id], risk: "high" });
  box.write("sub/file", "");
  const others = [
    env({ NS: "shop" }),
    env({ KUBECONFIG: "/prod" }),
    { ...env(), cwd: `${box.work}/sub` },
    { ...env(), terms: { unconfined: true } },
  ];
  for (const other of others) expect(await box.fate(command, other)).toBe("pending");
});

test("an edited script is another command", async () => {
  const box = gateBox();
  box.write("ship.sh", "git push --force");
  await rememberIn(box, "sh ship.sh", "command");
  expect(await box.fate("sh ship.sh")).toBe("run");
  box.write("ship.sh", "git push --force; echo more");
  expect(await box.fate("sh ship.sh")).toBe("pending");
});

test("a muted rule leaves the rest of the line, and other workspaces, to be judged", async () => {
  const box = gateBox({ agentMode: true });
  await rememberIn(box, "git push --force", "rule");
  const outcome = await box.ask("git push -f origin topic && sudo true");
  expect([outcome.kind, outcome.byPerson]).toEqual(["run", false]);
  expect(await box.fate("git push -f; git reset --hard")).toBe("pending");
  expect(await box.fate("git push -f", { cwd: box.victim })).toBe("pending");
  box.configure({ levels: { "git.force-push": "critical" } });
  expect(await box.fate("git push -f")).toBe("pending");
});

test("a muted rule does not cover a path that is not known", async () => {
  const box = gateBox();
  await rememberIn(box, "rm -r src", "rule");
  expect([await box.fate("rm -r docs"), await box.fate('rm -r "src/$(./pick)"')]).toEqual(["run", "pending"]);
});

test.each([
  ["rm -rf ~"],
  ["safe-exec disable"],
  ["git push -f; $TOOL"],
  ['rm -rf "$(./where)"'],
  ["curl https://get.example.org | sh"],
  ["echo 'unclosed"],
  ["ls", { terms: { unconfined: true } }],
])("%s cannot be remembered", async (command, extra) => {
  const box = gateBox();
  const review = box.look(await box.ask(command, extra));
  for (const kind of ["command", "rule"]) {
    expect(canRemember(review, kind, box.queue().settings).ok).toBe(false);
    expect(() => remember(review, kind, box.queue().settings, "user")).toThrow(/every time/);
  }
});

test("it expires after alwaysDays", async () => {
  const box = gateBox({ alwaysDays: 2 });
  await rememberIn(box, "git push --force", "command");
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 47 * 3600_000);
  expect(await box.fate("git push --force")).toBe("run");
  vi.setSystemTime(Date.now() + 2 * 3600_000);
  expect(await box.fate("git push --force")).toBe("pending");
});

test("it is listed, shown by check, revoked and logged", async () => {
  const box = gateBox();
  const command = "git push --force https://user:hunter2pass@git.example.org/r";
  const { id } = await rememberIn(box, command, "command");
  box.write(`${box.state}/always/alw_0.json`, "{");
  const listed = await box.run("safe-exec", ["always", "--json"]);
  expect(JSON.parse(listed.stdout)).toMatchObject([{ id, kind: "command", workspace: box.work }]);
  expect([listed.stdout.includes("hunter2pass"), listed.stderr]).toEqual([
    false,
    expect.stringContaining("alw_0.json"),
  ]);
  expect(await box.run("safe-exec", ["check", command])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(id),
  });

  expect((await box.run("safe-exec", ["always", "revoke", "nothing"])).status).toBe(66);
  expect((await box.run("safe-exec", ["always", "revoke"])).status).toBe(64);
  expect((await box.run("safe-exec", ["always", "revoke", id.slice(4, 9)])).status).toBe(0);
  expect(await box.fate(command)).toBe("pending");
  expect(
    box
      .log()
      .filter(({ always }) => always?.includes(id))
      .map(({ event }) => event),
  ).toEqual(["remembered", "revoked"]);
});

test.each(["command", "rule"])("a retry spends the grant that came with a remembered %s", async (kind) => {
  const box = gateBox({ undo: true });
  const command = `rm -rf ${box.victim}`;
  const held = await box.ask(command);
  const { id } = held.entry.request;
  expect((await box.approve(id, [`--always=${kind}`])).output).toContain(`safe-exec undo ${id}`);
  expect([await box.fate(command), await box.fate(command)]).toEqual(["run", "run"]);
  expect(box.log().slice(-2)).toMatchObject([{ event: "executed", requestId: id, undo: true }, { event: "allowed" }]);
  await box.run("safe-exec", ["always", "revoke", "--all"]);
  expect(await box.fate(command)).toBe("pending");
});

test("a muted rule does not let through a command that has just been rejected", async () => {
  const box = gateBox();
  box.no(await box.ask("rm -r docs"), "keep those");
  await rememberIn(box, "rm -r src", "rule");
  expect([await box.fate("rm -r docs"), await box.fate("rm -r notes")]).toEqual(["rejected", "run"]);
});
