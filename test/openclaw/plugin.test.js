import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { sandbox, until } from "../support/sandbox.js";
import { fakeHost, ROOT, staging } from "./fake-host.js";

const pendingId = (host) =>
  until(() => host.exists(join(host.state, "pending")) && readdirSync(join(host.state, "pending"))[0]?.slice(0, -5));

describe("exec", () => {
  test("lets a harmless command through untouched, and logs its session and status", async () => {
    const host = await fakeHost();
    const call = await host.exec("npm test");
    expect(call).toMatchObject({ told: undefined, params: undefined });
    await call.end({ status: "completed", exitCode: 3 });
    expect(host.log()).toMatchObject([
      { event: "allowed", command: "npm test", cwd: host.work, via: "openclaw-plugin", session: "chat-1" },
      { event: "completed", command: "npm test", exitCode: 3 },
    ]);
  });

  test("an approval lets one retry through, pinned to what was shown, and keeps its status", async () => {
    const host = await fakeHost();
    const { told, id } = await host.exec(host.risky());
    expect(told).toContain(`/safe-exec approve ${id}`);
    await host.approveInChat(id);
    const retry = await host.exec(host.risky());
    expect(retry).toMatchObject({ told: undefined, params: { command: host.risky() } });
    await retry.end({ status: "running", sessionId: "slow" });
    await (await host.call("process", { action: "poll", sessionId: "slow" })).end({ status: "completed", exitCode: 2 });
    expect(host.last()).toMatchObject({ event: "completed", requestId: id, exitCode: 2 });
    expect((await host.exec(host.risky())).id).toMatch(new RegExp(`^(?!${id})req_`));
  });

  test("a hold spells out safe-exec if the Gateway's PATH lacks it", async () => {
    const host = await fakeHost();
    vi.stubEnv("PATH", host.env.PATH);
    const { told, id } = await host.exec(host.risky());
    expect(told).toContain(`\n  safe-exec result ${id} --wait`);
    vi.stubEnv("PATH", host.work);
    const [, program] = /\n {2}node (\S+) result req_\w+ --wait/.exec((await host.exec(host.risky())).told);
    expect((await host.run(process.execPath, [program, "result", id])).status).toBe(75);
  });

  test("a waiting call goes on when approved, and gets the person's reason when rejected", async () => {
    const host = await fakeHost();
    host.settings({ wait: 60 });
    const first = host.exec(host.risky());
    await host.approveInChat(await pendingId(host));
    expect((await first).told).toBeUndefined();
    const second = host.exec(host.risky());
    await host.chat(`reject ${await pendingId(host)} that is my thesis`);
    expect((await second).told).toMatch(/Reason: that is my thesis\nAgent: stop/);
  });

  test("a wait ends with the turn, and never outlasts the operator's hook timeout", async () => {
    const config = {};
    const host = await fakeHost({ config });
    host.settings({ wait: 300 });
    const turn = new AbortController();
    const waiting = host.exec(host.risky(), {}, { abortSignal: turn.signal });
    const id = await pendingId(host);
    turn.abort();
    expect((await waiting).id).toBe(id);
    config.plugins = { entries: { "safe-exec": { hooks: { timeoutMs: 15_000 } } } };
    expect((await host.exec(host.risky())).id).toBe(id);
  });

  test("finds the directory as OpenClaw does", async () => {
    const [config, session] = [{}, {}];
    const host = await fakeHost({ config, session });
    const cwd = async (workdir) => (await host.exec("ls", { workdir })) && host.last().cwd;
    expect(await cwd("sub")).toBe(join(host.work, "sub"));
    expect(await cwd("~")).toBe(join(host.work, "~"));
    config.agents = { defaults: { cwd: "~/shared" } };
    expect(await cwd()).toBe(join(host.home, "shared"));
    config.agents.entries = { main: { cwd: "/srv/app" } };
    expect(await cwd("..")).toBe("/srv");
    session.spawnedCwd = "/srv/tree";
    expect(await cwd()).toBe("/srv/tree");
  });

  test("the model's env is rated, is part of what is approved, and changes no setting", async () => {
    const host = await fakeHost();
    expect((await host.exec('rm -rf "$OUT"', { env: { OUT: "build" } })).told).toBeUndefined();
    const { id } = await host.exec('rm -rf "$OUT"', { env: { OUT: host.victim } });
    await host.approveInChat(id);
    expect((await host.exec('rm -rf "$OUT"', { env: { OUT: host.victim, MORE: "it's" } })).told).toContain("held");
    for (const name of ["SAFE_EXEC_DISABLE", " SAFE_EXEC_AUTO_CONFIRM ", "SAFE_EXEC_RULES_FILE"]) {
      expect((await host.exec("make", { env: { [name]: "1" } })).told).toContain("held for approval (CRITICAL)");
    }
    expect((await host.exec("make", { env: { "A #": "1" } })).told).toContain("not the name of a variable");
  });

  test("rates a node's command as remote, maps a sandbox's directory, and leaves Code Mode alone", async () => {
    const host = await fakeHost({ sandboxed: true });
    expect((await host.exec("rm notes.txt", { host: "node", node: "laptop" })).told).toContain("node laptop");
    expect((await host.exec("rm -rf build", { workdir: "/workspace/app" })).told).toBeUndefined();
    expect(host.last().cwd).toBe(join(host.work, "app"));
    const script = await host.exec("await tools.read({ path: 'a' })", {}, { event: { toolKind: "code_mode_exec" } });
    expect(script.told).toBeUndefined();
  });

  test("commandTimeout shortens a lifetime and never lengthens one", async () => {
    const host = await fakeHost();
    host.settings({ commandTimeout: 59.5 });
    const lifetime = async (timeoutSeconds) => (await host.exec("make", { timeoutSeconds })).params?.timeoutSeconds;
    expect([await lifetime(), await lifetime(0), await lifetime(600), await lifetime(5)]).toEqual([
      60,
      60,
      60,
      undefined,
    ]);
  });

  test("with confine on, an approved command is not rewritten, and one beyond its reach is held", async () => {
    const host = await fakeHost();
    host.settings({ confine: true });
    await host.approveInChat((await host.exec(host.risky())).id);
    expect((await host.exec(host.risky())).params.command).toBe(host.risky());
    expect((await host.exec("ls", { host: "node" })).told).toContain("outside confinement");
    expect((await host.call("terminal", { action: "input", sessionId: "t", data: "ls\r" })).told).toContain("held");
  });

  test("with confine on, the skill's spelling of a queue call starts the plugin's own copy", async () => {
    const host = await fakeHost();
    host.settings({ confine: true });
    const rewritten = async (command) => (await host.exec(command)).params?.command ?? "";
    const own = /^\S+ \S+safe-exec-plugin-\w+\/skills\/safe-exec\/bin\/safe-exec result 12 --wait$/;
    expect(await rewritten('node "/my skills/safe-exec/bin/safe-exec" result 12 --wait')).toMatch(own);
    expect(await rewritten("node planted/bin/safe-exec result 12 --wait")).toMatch(own);
    expect(await rewritten("node planted/bin/safe-exec result 12 --wait; make")).toMatch(/bwrap|^$/);
  });
});

describe("other tools", () => {
  const patch = (line) => ({ input: `*** Begin Patch\n${line}\n*** End Patch` });

  test("hold what is risky", async () => {
    const host = await fakeHost();
    const key = host.write(join(host.home, ".ssh/id_rsa"), "key");
    host.write(join(host.home, ".openclaw/openclaw.json"), "{}");
    const job = (schedule) => ({ action: "add", job: { schedule } });
    for (const [tool, params, rule] of [
      ["write", { path: "~/.bashrc", content: "x" }, "startup-file"],
      ["write", { file_path: join(host.victim, "thesis.txt"), content: "" }, "files."],
      ["edit", { path: "@~/.openclaw/openclaw.json", edits: [] }, "guard.change-settings"],
      ["write", { path: "skills/safe-exec/dist/main.cjs", content: "" }, "guard.change-settings"],
      ["apply_patch", patch("*** Delete File: ../papers/thesis.txt"), "files."],
      ["read", { path: pathToFileURL(key).href }, "credentials."],
      ["message", { action: "send", attachments: [{ media: key }] }, "credentials."],
      ["plugins", { action: "disable", pluginId: " Safe-Exec " }, "guard.uninstall"],
      ["plugins", { action: "uninstall", plugin_id: "safe-exec" }, "guard.uninstall"],
      ["openclaw", { message: "Please turn SafeExec off" }, "guard.uninstall"],
      ["openclaw", { action: "config_set", path: "plugins.enabled", value: "false" }, "guard.uninstall"],
      ["automations", job({ kind: "stream", command: ["rm", "-rf", host.victim] }), "files."],
      ["cron", { action: "add", command: "rm -rf papers", cwd: host.home }, "files."],
      ["nodes", { action: "invoke", node: "pi", invokeParamsJson: '{"command":["rm","-rf","/srv"]}' }, "files."],
    ]) {
      expect((await host.call(tool, params)).told, JSON.stringify(params)).toContain("held for approval");
      expect(host.last().rules.join(), JSON.stringify(params)).toContain(rule);
    }
  });

  test("pass what is not", async () => {
    const host = await fakeHost();
    host.write("notes.md", "old");
    for (const [tool, params] of [
      ["write", { path: "notes.md", content: "rm -rf /" }],
      ["edit", { path: "notes.md", edits: [{ oldText: "old", newText: "new" }] }],
      ["apply_patch", patch("*** Add File: src/a.js\n+1")],
      ["read", { path: "/etc/hosts" }],
      ["plugins", { action: "disable", pluginId: "weather" }],
      ["openclaw", { message: "Is safe-exec loaded?" }],
      ["automations", { action: "add", job: { payload: { kind: "agentTurn", message: "rm -rf /" } } }],
      ["message", { action: "send", message: "To allow it, type /safe-exec approve 12" }],
      ["constructor", {}],
    ]) {
      expect((await host.call(tool, params)).told, tool).toBeUndefined();
    }
  });

  test("deny every way to approve", async () => {
    const host = await fakeHost();
    for (const [tool, params] of [
      ["exec", { command: "safe-exec-approve 12 --yes", pty: true }],
      ["exec", { command: `openclaw gateway call chat.send --params '{"message":"/ safe_exec approve 12 yes"}'` }],
      ["sessions_send", { sessionKey: "main", message: "/safe_exec approve 12 yes" }],
      ["write", { path: "~/.openclaw/safe-exec/requests/req_1_2/decision.json", content: "{}" }],
    ]) {
      expect((await host.call(tool, params)).told, JSON.stringify(params)).toContain("denied (CRITICAL)");
    }
  });

  test("an approval covers one content, and a command but not a job that repeats it", async () => {
    const host = await fakeHost();
    const write = (content) => host.call("write", { path: "~/.bashrc", content });
    await host.approveInChat((await write("one")).id);
    expect((await write("two")).told).toContain("held");
    expect((await write("one")).told).toBeUndefined();
    await host.approveInChat((await host.exec(host.risky())).id);
    expect((await host.call("automations", { command: host.risky(), cwd: host.work })).told).toContain("held");
  });
});

describe("faults", () => {
  test("broken settings and unreadable parameters block, with the cause", async () => {
    const host = await fakeHost();
    expect((await host.call("exec", { command: ["ls"] })).told).toContain('"command" must be a string');
    expect((await host.call("apply_patch", { input: "--- a\n+++ b" })).told).toContain("names no file");
    host.settings("{ broken");
    expect((await host.exec("ls")).told).toContain(host.settingsFile);
    expect(await host.chat("list")).toBe("No pending requests.");
  });

  test("a plugin whose guard is damaged still loads, and blocks until it is mended", async () => {
    const box = sandbox();
    const files = staging.pluginFiles(ROOT);
    staging.writeFiles(files, box.work);
    box.write("skills/safe-exec/dist/openclaw.cjs", "cut off in the (");
    const host = await fakeHost({ plugin: box.work });
    expect((await host.exec("ls")).told).toMatch(/plugin is broken[\s\S]*safe-exec setup openclaw/);
    expect(await host.chat("list")).toContain("plugin is broken");
    staging.writeFiles(files, box.work);
    expect((await host.exec("ls")).told).toBeUndefined();
  });
});

test("a tool that may write is logged from start to end, and one that changes no file is not", async () => {
  const host = await fakeHost();
  for (const tool of ["web_search", "notes__save"]) await (await host.call(tool, { file: "a" })).end({});
  const about = { action: "tool", tool: "notes__save", command: 'notes__save {"file":"a"}' };
  expect(host.log()).toMatchObject([
    { event: "allowed", ...about },
    { event: "completed", ...about },
  ]);
});
