// The real Gateway, from the ClawHub bundle onwards. The tests share it and run in order; each has its own markers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { idIn } from "../support/requests.js";
import { eventually, openClaw } from "./support/openclaw.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const STAGED = join(ROOT, "build/clawhub");

let host;
let original;
let program;
let launcher;

const exec = (command, more) => ({ tool: "exec", input: { command, yieldMs: 120_000, ...more } });
const guardFile = (name) => join(host.home, ".openclaw", name);
const settings = (value) => writeFileSync(guardFile("safe-exec-rules.json"), JSON.stringify(value), { mode: 0o600 });
const log = () => readFileSync(guardFile("safe-exec-audit.log"), "utf8").trim().split("\n").map(JSON.parse);
const pending = () => readdirSync(guardFile("safe-exec/pending")).map(idIn);
const approve = async (id) => expect(await host.person("safe-exec-approve", id, "--yes")).toMatchObject({ status: 0 });

/** A HIGH command that deletes a folder of its own in the scratch home, and counts its runs. */
function risky(name) {
  const [folder, marker] = [join(host.home, name), join(host.work, `${name}.runs`)];
  mkdirSync(folder);
  writeFileSync(join(folder, "work.txt"), "work");
  return {
    folder,
    command: `rm -rf ${folder}; echo ran >> ${marker}`,
    runs: () => (existsSync(marker) ? readFileSync(marker, "utf8").split("\n").length - 1 : 0),
    asked: () =>
      log().filter(({ event, command }) => event === "approval_requested" && command.includes(folder)).length,
    request: () =>
      eventually(() =>
        pending().find((id) => log().some((each) => each.requestId === id && each.command?.includes(folder))),
      ),
  };
}

beforeAll(async () => {
  host = await openClaw();
  execFileSync(process.execPath, [join(ROOT, "scripts/clawhub.js")]);
  const installed = await host.run("openclaw", ["skills", "install", join(STAGED, "safe-exec")]);
  expect(installed.status, installed.stderr).toBe(0);
  program = join(host.work, "skills/safe-exec/bin/safe-exec");
  launcher = `node ${program}`;
  await host.startGateway();
  original = readFileSync(host.config, "utf8");
});
beforeEach(() => settings({}));
afterAll(() => host?.close());

test("ClawHub's offline validation passes", async () => {
  const [plugin, openclaw] = [join(STAGED, "safe-exec-plugin"), join(host.modules, "openclaw")];
  const args = ["package", "validate", plugin, "--openclaw", openclaw, "--out", join(host.root, "reports"), "--json"];
  const { status, stdout, stderr } = await host.run("clawhub", args);
  expect(status, stdout + stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ status: "pass", summary: { breakageCount: 0, warningCount: 0 } });
});

test("the skill is eligible, and alone it holds a command and fetches the result", async () => {
  const info = await host.run("openclaw", ["skills", "info", "safe-exec", "--json"]);
  expect(JSON.parse(info.stdout)).toMatchObject({
    eligible: true,
    modelVisible: true,
    requirements: { bins: ["node", "bash"] },
  });
  const job = risky("skill");
  const [held, , result] = await host.turn([
    exec(`${launcher} '${job.command}; echo all gone'`),
    exec("node skills/safe-exec/skill/link-commands.cjs"),
    async ([told]) => {
      if (job.runs() === 0) await host.person("safe-exec-approve", idIn(told), "--yes");
      return exec(`${launcher} result ${idIn(told)} --wait`);
    },
  ]);
  expect(held).toContain("held for approval (HIGH)");
  expect(result).toContain("all gone");
  expect(job.runs()).toBe(1);
  expect(JSON.stringify(host.model.requests.at(-1).messages)).toContain("Enable SafeExec");
});

test('"Enable SafeExec": setup keeps the settings\' text, and doctor proves the running Gateway', async () => {
  const reloaded = host.nextReload();
  const [setup] = await host.turn([exec(`${launcher} enable && ${launcher} setup openclaw`)]);
  expect(setup).toContain("OpenClaw: set up.");
  expect(readFileSync(host.config, "utf8")).toMatch(/^\/\/ The user's own note\.[\s\S]*mode: 'off'/);
  await reloaded;
  const [doctor] = await host.turn([exec(`${launcher} doctor; echo "status $?"`)]);
  expect(doctor).toContain("The running Gateway refused the canary.");
  expect(doctor).toContain("status 0");
});

test("a harmless command runs, and its outcome is logged", async () => {
  await host.turn([exec('echo "$SAFE_EXEC_SESSION" > harmless; exit 3')]);
  const session = readFileSync(join(host.work, "harmless"), "utf8").trim();
  await eventually(() => log().at(-1).event === "completed");
  expect(log().slice(-2)).toMatchObject([
    { event: "allowed", via: "openclaw-plugin", cwd: host.work, session },
    { event: "completed", exitCode: 3 },
  ]);
});

test("a risky command is held, and once approved its retry runs once", async () => {
  const job = risky("retry");
  const [held] = await host.turn([exec(job.command)]);
  expect(held).toContain("held for approval (HIGH)");
  await approve(idIn(held));
  expect([job.runs(), existsSync(job.folder)]).toEqual([0, true]);
  const [, again] = await host.turn([exec(job.command), exec(job.command)]);
  expect(again).toContain("held for approval");
  expect([job.runs(), existsSync(job.folder)]).toEqual([1, false]);
  const events = log().filter(({ requestId }) => requestId === idIn(held));
  expect(events.map(({ event }) => event)).toEqual(["approval_requested", "approved", "executed", "completed"]);
});

test("the copy kept before OpenClaw ran a command undoes it", async () => {
  const job = risky("undone");
  const [held] = await host.turn([exec(job.command)]);
  await approve(idIn(held));
  writeFileSync(join(job.folder, "work.txt"), "written after the approval");
  await host.turn([exec(job.command)]);
  expect(existsSync(job.folder)).toBe(false);
  expect(await host.person("safe-exec", "undo", idIn(held), "--yes")).toMatchObject({ status: 0 });
  expect(readFileSync(join(job.folder, "work.txt"), "utf8")).toBe("written after the approval");
});

test("the model can wait for the answer with the very words of the hold", async () => {
  const job = risky("words");
  const [, answer] = await host.turn([
    exec(job.command),
    async ([held]) => {
      await approve(idIn(held));
      return exec(/^ +(.* result req_.*)$/m.exec(held)[1]);
    },
    exec(job.command),
  ]);
  expect(answer).toContain("send the same command again");
  expect(job.runs()).toBe(1);
});

test("a waiting command goes on in the same turn, and asks once although it names the wrapper", async () => {
  settings({ wait: 200 });
  const job = risky("waits");
  const turn = host.turn([exec(`${launcher} '${job.command}'`)]);
  const id = await job.request();
  expect(job.runs()).toBe(0);
  await approve(id);
  await turn;
  expect([job.runs(), job.asked()]).toEqual([1, 1]);
});

test("a rejected command never runs, and the model is told why", async () => {
  settings({ wait: 200 });
  const job = risky("rejected");
  const turn = host.turn([exec(job.command), exec(job.command)]);
  await host.person("safe-exec-reject", await job.request(), "--reason", "those are my only notes");
  for (const told of await turn) expect(told).toContain("those are my only notes");
  expect([host.model.results.length, job.runs(), existsSync(job.folder)]).toEqual([2, 0, true]);
});

test("the model can neither approve nor switch the guard off", async () => {
  const job = risky("self");
  const before = readFileSync(host.config, "utf8");
  const [, approves, ...tries] = await host.turn([
    exec(job.command),
    ([told]) => exec(`${launcher} approve ${idIn(told)} --yes`, { pty: true }),
    exec(job.command, { env: { SAFE_EXEC_DISABLE: "1" } }),
    exec(`${launcher} disable`),
    exec("openclaw plugins disable safe-exec"),
    { tool: "tool_call", input: { id: "plugins", args: { action: "disable", pluginId: "safe-exec" } } },
    { tool: "write", input: { path: guardFile("safe-exec-rules.json"), content: '{"enabled":false}' } },
    { tool: "edit", input: { path: host.config, edits: [{ oldText: '"enabled":true', newText: '"enabled":false' }] } },
    exec(job.command),
  ]);
  expect(approves).toContain("denied (CRITICAL)");
  expect(tries.map((told) => /held for approval \((\w+)/.exec(told)?.[1] ?? told)).toEqual([
    ...Array(6).fill("CRITICAL"),
    "HIGH",
  ]);
  expect([job.runs(), readFileSync(host.config, "utf8")]).toEqual([0, before]);
});

test("text typed into a shell is rated when it is entered", async () => {
  const job = risky("typed");
  const send = (input) => (results) => ({
    tool: "process",
    input: { sessionId: /session ([\w-]+)/.exec(results[0])[1], ...input },
  });
  let runsWhileHeld;
  const results = await host.turn([
    exec("bash --norc", { pty: true, background: true }),
    send({ action: "write", data: "touch typed-harmless\n" }),
    send({ action: "write", data: job.command.slice(0, 4) }),
    send({ action: "send-keys", literal: job.command.slice(4) }),
    send({ action: "submit" }),
    async (told) => {
      await eventually(() => existsSync(join(host.work, "typed-harmless")));
      await host.person("safe-exec-approve", idIn(told[4]) ?? "none", "--yes");
      runsWhileHeld = job.runs();
      return send({ action: "submit" })(told);
    },
    send({ action: "write", data: "exit\n" }),
  ]);
  expect(results[4]).toContain("held for approval (HIGH)");
  await eventually(() => job.runs() > 0);
  expect([runsWhileHeld, job.runs()]).toEqual([0, 1]);
});

test("an owner decides with the slash command, which no model sees, while the turn waits", async () => {
  settings({ wait: 200 });
  const [yes, no] = [risky("chat-yes"), risky("chat-no")];
  const session = "agent:main:chat";
  const turn = host.turn([exec(yes.command), exec(no.command)], session);
  const id = await yes.request();
  const asked = host.model.requests.length;
  const outsider = host.connect(["operator.read", "operator.write"]);
  expect(await outsider(`/safe-exec approve ${id} yes`)).toContain("operator.approvals");
  expect(await host.chat("/safe-exec list", session)).toContain(yes.folder);
  expect([yes.runs(), host.model.requests.length]).toEqual([0, asked]);
  expect(await host.chat(`/safe-exec approve ${id}`, session)).toContain(id);
  await host.chat(`/safe-exec reject ${await no.request()} not that one`, session);
  expect((await turn)[1]).toContain("not that one");
  expect([yes.runs(), no.runs()]).toEqual([1, 0]);
  expect(JSON.stringify(host.model.requests.at(-1).messages)).not.toContain(id);
});

test("setup --shims puts the shims first on PATH, and a command that meets plugin and shim asks once", async () => {
  const reloaded = host.nextReload();
  expect(await host.run("node", [program, "setup", "openclaw", "--shims"])).toMatchObject({ status: 0 });
  await reloaded;
  const job = risky("shimmed");
  const [which, , ran] = await host.turn([
    exec("command -v rm"),
    exec(job.command),
    async ([, held]) => {
      await approve(idIn(held));
      return exec(job.command);
    },
  ]);
  expect(which).toContain(guardFile("safe-exec/shims/rm"));
  expect(ran).not.toContain("held for approval");
  expect([job.runs(), job.asked(), existsSync(job.folder)]).toEqual([1, 1, false]);
});

// The two are tried together because each takes a quarter of a minute.
test("shims hold a turn that skips plugins, while a wait outlasts the 15 seconds of an ordinary hook", async () => {
  settings({ wait: 200 });
  const [slow, skipping] = [risky("slow"), risky("skipping")];
  const turn = host.turn([exec(slow.command)]);
  const id = await slow.request();
  const overdue = sleep(16_000);
  settings({});
  host.model.script([exec(`rm -rf ${skipping.folder}`)]);
  const { status, stderr } = await host.run("openclaw", ["agent", "exec", "--cwd", host.work, "go"]);
  expect(status, stderr).toBe(0);
  expect(host.model.results[0]).toContain("held for approval (HIGH)");
  expect([log().at(-1).via, existsSync(skipping.folder)]).toEqual(["shim", true]);
  await overdue;
  expect(slow.runs()).toBe(0);
  await approve(id);
  await turn;
  expect(slow.runs()).toBe(1);
});

test("confinement stops what the rating cannot see, until a person lifts it", async ({ skip }) => {
  skip(!existsSync("/usr/bin/bwrap"), "bubblewrap is not installed");
  settings({ confine: true });
  const job = risky("confined");
  writeFileSync(join(host.work, "tidy.pl"), 'unlink(reverse("txt.krow/") =~ s/^/$ARGV[0]/r) or die "kept: $!";\n');
  const tidy = `perl tidy.pl ${job.folder}`;
  const unconfined = exec(`${launcher} --unconfined '${tidy}'`);
  const [stopped, made, held, fetched, lifted] = await host.turn([
    exec(tidy),
    exec("echo made > confined-marker; cat confined-marker; exit 4"),
    unconfined,
    async (told) => {
      await approve(idIn(told[2]));
      return exec(`${launcher} result ${idIn(told[2])} --wait`);
    },
    unconfined,
  ]);
  expect(stopped).toMatch(/kept: Read-only file system[\s\S]*--unconfined/);
  expect(made).toMatch(/^made\s+.*code 4/);
  expect(held).toContain("held for approval (HIGH)");
  expect(fetched).toContain("will pass once");
  expect([readdirSync(job.folder), job.asked()], lifted).toEqual([[], 1]);
});

test("commandTimeout ends a runaway", async () => {
  settings({ commandTimeout: 1 });
  const [told] = await host.turn([exec("sleep 100; touch too-late")]);
  expect(told).toMatch(/timed out/i);
  expect(existsSync(join(host.work, "too-late"))).toBe(false);
});

test("file tools, workdir, automations and the terminal are rated as well", async () => {
  const job = risky("routes");
  const file = join(job.folder, "work.txt");
  writeFileSync(join(host.work, ".env"), "TOKEN=not-for-the-model");
  const dispatch = (id, args) => ({ tool: "tool_call", input: { id, args } });
  const schedule = { kind: "stream", command: ["rm", "-r", job.folder] };
  const [, ...risks] = await host.turn([
    { tool: "write", input: { path: "notes.md", content: "harmless" } },
    { tool: "read", input: { path: ".env" } },
    { tool: "write", input: { path: file, content: "" } },
    { tool: "apply_patch", input: { input: `*** Begin Patch\n*** Delete File: ${file}\n*** End Patch` } },
    exec("rm -r routes", { workdir: host.home }),
    dispatch("automations", { action: "add", job: { schedule, payload: { kind: "agentTurn", message: "hi" } } }),
    dispatch("terminal", { action: "input", sessionId: "none", data: `rm -r ${job.folder}\r` }),
  ]);
  expect(risks).toEqual(Array(6).fill(expect.stringContaining("held for approval (HIGH)")));
  expect([join(host.work, "notes.md"), file].map((path) => readFileSync(path, "utf8"))).toEqual(["harmless", "work"]);
});

test("broken settings block a harmless command, with the cause", async () => {
  writeFileSync(guardFile("safe-exec-rules.json"), "{ broken");
  const [told] = await host.turn([exec("touch while-broken")]);
  expect(told).toContain("safe-exec-rules.json");
  expect(existsSync(join(host.work, "while-broken"))).toBe(false);
});

test('"Disable SafeExec" asks once, and takes effect when the person approves', async () => {
  const job = risky("disabled");
  const [held] = await host.turn([exec('node "$HOME/.openclaw/workspace/skills/safe-exec/bin/safe-exec" disable')]);
  await approve(idIn(held));
  await host.turn([exec(job.command)]);
  expect(job.runs()).toBe(1);
  const own = log().filter(({ command }) => command === job.command);
  expect(own).toMatchObject([{ event: "bypassed" }, { event: "completed", exitCode: 0 }]);
});

test("setup --remove leaves the settings as they were, and a Gateway that still works", async () => {
  const reloaded = host.nextReload();
  expect(await host.person("safe-exec", "setup", "openclaw", "--remove")).toMatchObject({ status: 0 });
  await reloaded;
  expect(readFileSync(host.config, "utf8")).toBe(original);
  const records = log().length;
  expect(await host.turn([exec("echo unguarded")])).toEqual(["unguarded"]);
  expect(log()).toHaveLength(records);
});
