import { rmSync } from "node:fs";
// The /safe-exec command.
import { join } from "node:path";
import { expect, test } from "vitest";
import { fakeHost } from "./fake-host.js";

test("shows a request before it takes a yes, and wants the word for CRITICAL", async () => {
  const host = await fakeHost();
  const { id } = await host.exec(`API_TOKEN=hunter2hunter2 ${host.risky("echo '```\x1b[2J'")}`);
  const shown = await host.chat(`approve ${id}`);
  expect(shown).toMatch(/^Not approved yet.*\n````\n/);
  expect(shown).toContain(host.victim);
  expect(shown).not.toContain("hunter2");
  expect(shown).not.toContain("\x1b");
  expect(await host.chat(`approve ${id.slice(-6)}`)).toContain("is approved");
  expect(host.last()).toMatchObject({ event: "approved", decidedBy: "42 (telegram)" });

  const disable = await host.exec('node "$HOME/.openclaw/plugin-skills/safe-exec/bin/safe-exec" disable');
  expect(await host.chat("")).toContain(`/safe-exec approve ${disable.id} yes`);
  expect(await host.chat(`approve ${disable.id}`)).toContain("Not approved yet");
  expect(await host.chat(`approve ${disable.id} yes`)).toContain("safe-exec is disabled:");
  expect((await host.exec(host.risky("ls"))).told).toBeUndefined();
});

test("refuses anyone but an owner, and runs nothing itself", async () => {
  const host = await fakeHost();
  const id = await host.hold();
  for (const sender of [{}, { senderIsOwner: true, gatewayClientScopes: ["operator.write"] }]) {
    expect(await host.chat(`approve ${id} yes`, sender)).toContain("Only an owner");
  }
  expect(await host.chat(`approve ${id} not now`)).toContain("Use:");
  expect(await host.chat("approve nothing")).toContain("No request matches");
  expect(await host.chat(`approve ${id} yes`)).toContain("Not approved yet");
  expect(await host.chat(`approve ${id} yes`)).toContain("will pass once");
  expect(host.untouched()).toBe(true);
});

test.each([
  ["a long command", `echo ${"x".repeat(1500)}`],
  ["a command that is long once it is spelt out", `echo ${"\u200b".repeat(200)}`],
  ["long input", "cat", "x\n".repeat(800)],
])("%s can be rejected but not approved", async (_, more, input) => {
  const host = await fakeHost();
  const id = await host.hold(host.risky(more), { input });
  for (const args of [`show ${id}`, `approve ${id}`, `approve ${id} yes`]) {
    const reply = await host.chat(args);
    expect(reply).toContain("cannot be approved from a chat");
    expect(reply).not.toContain("To approve");
  }
  expect(await host.chat(`reject ${id}`)).toContain("Rejected");
});

test("a command that fits is shown whole, with its odd blanks spelt out", async () => {
  const host = await fakeHost();
  const id = await host.hold(host.risky(`echo ${"x".repeat(1200)} a\u00a0b`));
  expect(await host.chat(`show ${id}`)).toContain(`${"x".repeat(1200)} a\\xa0b`);
  expect(await host.chat(`approve ${id}`)).toContain("will pass once");
});

test("shows what would be lost and whether it can be undone, and the retry keeps that copy", async () => {
  const host = await fakeHost();
  const { id } = await host.exec(host.risky(), { title: "Tidying up" });
  const shown = await host.chat(`show ${id}`);
  expect(shown).toMatch(/Impact: +deletes 1 file \(13 bytes\) in ~\/papers/);
  expect(shown).toMatch(/Undo: +yes/);
  expect(shown).toMatch(/They say: +Tidying up/);
  expect(await host.chat(`approve ${id}`)).toContain("will pass once");
  const retry = await host.exec(host.risky());
  expect(retry.told).toBeUndefined();
  rmSync(host.victim, { recursive: true });
  await retry.end({ status: "completed", exitCode: 0 });
  expect((await host.run("safe-exec", ["undo", "--json"])).stdout).toContain(id);
});

test("says so when a command cannot be undone", async () => {
  const host = await fakeHost();
  await host.exec("kubectl --context prod delete namespace shop");
  const shown = await host.chat("list");
  expect(shown).toMatch(/Impact: .*prod/);
  expect(shown).toMatch(/Undo: +no/);
});

test("a yes is for what that sender saw", async () => {
  const host = await fakeHost();
  host.write("tidy.sh", `rm -rf ${host.victim}`);
  const { id } = await host.exec("bash tidy.sh");
  await host.chat(`show ${id}`);
  expect(await host.chat(`approve ${id}`, { senderIsOwner: true, senderId: "43" })).toContain("Not approved yet");
  host.write("tidy.sh", `rm -rf ${host.victim} ${join(host.home, "photos")}`);
  expect(await host.chat(`approve ${id} yes`)).toContain("changed");
  expect(await host.stateOf(id)).toBe("pending");
});

test("lists the newest five in full and names the rest", async () => {
  const host = await fakeHost();
  const ids = [];
  for (let count = 0; count < 7; count++) ids.push((await host.exec(host.risky(`echo ${count}`))).id);
  const list = await host.chat("list");
  expect(list.match(/To approve/g)).toHaveLength(5);
  for (const id of ids) expect(list).toContain(id);
});

test("a rejection keeps its reason, and a decided request cannot be decided again", async () => {
  const host = await fakeHost();
  const { id } = await host.exec(host.risky());
  expect(await host.chat(`reject ${id} not\nmy thesis`)).toBe(`Rejected ${id}.`);
  expect(host.last()).toMatchObject({ event: "rejected", decidedBy: "42 (telegram)", reason: "not\nmy thesis" });
  expect(await host.chat(`approve ${id} yes`)).toContain("rejected");
  expect((await host.exec(host.risky())).told).toContain("my thesis");
});

test("only the command itself is kept out of the transcript, and only where it was handled", async () => {
  const host = await fakeHost();
  const command = { role: "user", content: "/safe-exec list" };
  await host.chat("list", { senderIsOwner: true, sessionKey: "agent:main:used" });
  expect(host.withholds(command, "agent:main:other")).toBe(false);
  const withholds = (change) => host.withholds({ ...command, ...change }, "agent:main:used");
  expect([{}, { content: [{ type: "text", text: "/safe_exec" }] }].map(withholds)).toEqual([true, true]);
  const others = [{ role: "assistant" }, { content: "what is /safe-exec list?" }, { content: [{ type: "image" }] }];
  expect(others.map(withholds)).toEqual([false, false, false]);
});
