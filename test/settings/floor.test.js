// The floor has one fixed path, so each program here gets an /etc of its own from bubblewrap.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { onFloor } from "../../src/core/settings/floor.js";
import { needsBubblewrap } from "../confine/support.js";
import { BIN, sandbox } from "../support/sandbox.js";

const FLOOR = "/etc/safe-exec/settings.json";

beforeEach((context) => needsBubblewrap(context, "bwrap"));

function machine(floor, own = {}) {
  const box = sandbox();
  const etc = join(box.root, "etc");
  const write = (name, content) =>
    box.write(join(etc, "safe-exec", name), typeof content === "string" ? content : JSON.stringify(content));
  mkdirSync(join(etc, "safe-exec"), { recursive: true });
  if (floor !== undefined) write("settings.json", floor);
  box.settings(own);
  box.write(".git/HEAD", "");
  const inside = (args) => ["--dev-bind", "/", "/", "--bind", etc, "/etc", `${BIN}/safe-exec`, ...args];
  const guard = (args, options) => box.run("/usr/bin/bwrap", inside(args), options);
  return {
    ...box,
    etc,
    writeFloor: write,
    guard,
    atTerminal: (args) => box.terminal("/usr/bin/bwrap", inside(args)).done,
    decision: async (command, env) => JSON.parse((await guard(["check", "--json", command], { env })).stdout).decision,
  };
}

const SHIP = { id: "team.ship", program: "ship", risk: "high" };

test.each([
  [
    "a lower level",
    { levels: { "git.*": "deny" } },
    { levels: { "git.reset-hard": "low" } },
    "git reset --hard",
    "deny",
  ],
  ["a lower level for its rule", { rules: [SHIP] }, { levels: { "team.ship": "low" } }, "ship", "hold"],
  ["a rule of the same id", { rules: [SHIP] }, { rules: [{ ...SHIP, risk: "low" }] }, "ship", "hold"],
  ["a lower level for a built-in rule", {}, { levels: { "git.*": "low" } }, "git reset --hard", "hold"],
  ["a scratch folder", {}, { scratch: ["/srv"] }, "rm -r /srv/data", "hold"],
  ["a path class", {}, { paths: [{ class: "scratch", at: ["/srv"] }] }, "rm -r /srv/data", "hold"],
  ["strict: false", { strict: true }, { strict: false }, "acme go", "hold"],
  ["describing a tool", { strict: true }, { tools: [{ names: ["acme"] }] }, "acme go", "hold"],
  ["an empty list", { protect: ["data"] }, { protect: [] }, "touch data/a", "hold"],
  ["agent mode", {}, { agentMode: true }, "sudo true", "hold"],
  ["the floor itself", { agentMode: true }, {}, "sudo true", "run"],
  ["the floor's own levels", { levels: { "git.*": "low" } }, {}, "git reset --hard", "run"],
])("loosening by %s", async (_, floor, own, command, decision) => {
  expect(await machine(floor, own).decision(command)).toBe(decision);
});

test.each([
  [{ agentMode: false }, "sudo true"],
  [{ levels: { "git.reset-hard": "high" } }, "git reset --hard"],
  [{ rules: [SHIP] }, "ship"],
  [{ protect: ["data"] }, "touch data/a"],
  [{ strict: true }, "acme go"],
])("a user may tighten it with %j", async (own, command) => {
  const box = machine({ agentMode: true, levels: { "git.*": "low" } });
  expect(await box.decision(command)).toBe("run");
  box.settings(own);
  expect(await box.decision(command)).toBe("hold");
});

test("a single value counts only if it is stricter", () => {
  const floor = { confine: true, commandTimeout: 60, undoDays: 14, reviewer: "/opt/review" };
  const looser = { confine: false, commandTimeout: 61, undoDays: 13, reviewer: "true", alwaysDays: 31, undo: false };
  const others = {
    trustUndo: true,
    askIn: "host",
    requireTerminal: false,
    confineWrite: ["/"],
    reviewerFailOpen: true,
  };
  expect(onFloor(floor, { ...looser, ...others })).toEqual(floor);
  const stricter = { commandTimeout: 59, undoDays: 15, alwaysDays: 1, confineNetwork: false, notify: "ping" };
  expect(onFloor(floor, stricter)).toEqual({ ...floor, ...stricter });
});

test.each([
  [{ enabled: false }, {}],
  [{ observe: true }, {}],
  [{ locked: false }, { SAFE_EXEC_DISABLE: "1" }],
  [{}, { OPENCLAW_AGENT_CALL: "1", SAFE_EXEC_AUDIT_LOG: "~/other.log", SAFE_EXEC_RULES_FILE: "/dev/null" }],
])("a call is held and logged in spite of %j and %j", async (own, env) => {
  const box = machine({ rules: [{ pattern: "touch ran", risk: "medium" }] }, own);
  expect((await box.guard(["touch ran"], { env })).status).toBe(75);
  expect(box.exists("ran")).toBe(false);
  expect(box.log()).toMatchObject([{ event: "approval_requested" }]);
});

test("nobody can switch the guard off, and an earlier pause or request does not", async () => {
  const box = machine(undefined, { rules: [{ pattern: "touch ran", risk: "high" }] });
  const [id] = /req_\d+_\d+/.exec((await box.guard(["disable"])).stderr);
  expect((await box.atTerminal(["disable", "--for", "1h"])).status).toBe(0);
  box.writeFloor("settings.json", "");
  for (const args of [["disable"], ["disable", "--for", "1m"], ["approve", id]]) {
    expect(await box.atTerminal(args)).toMatchObject({
      status: 77,
      output: expect.stringContaining("keeps the guard on"),
    });
  }
  expect((await box.guard(["touch ran"])).status).toBe(75);
});

test.each([
  ["has a typing error", (box) => box.writeFloor("settings.json", '{"strict": }')],
  ["extends a missing file", (box) => box.writeFloor("settings.json", { extends: "gone.json" })],
  ["is a link to nothing", (box) => symlinkSync("gone", join(box.etc, "safe-exec/settings.json"))],
])("nothing runs, even with SAFE_EXEC_DISABLE, if it %s", async (_, spoil) => {
  const box = machine();
  spoil(box);
  const done = await box.guard(["touch ran"], { env: { SAFE_EXEC_DISABLE: "1" } });
  expect(done).toMatchObject({ status: 78, stderr: expect.stringContaining(FLOOR) });
  expect(box.exists("ran")).toBe(false);
});

test("what it extends is part of it, and an agent may write neither", async () => {
  const box = machine({}, { levels: { "team.ship": "low" } });
  const base = box.write(join(box.root, "team.json"), JSON.stringify({ rules: [SHIP] }));
  box.writeFloor("settings.json", { extends: base });
  expect(await box.decision("ship")).toBe("hold");
  for (const file of [FLOOR, base]) {
    expect((await box.guard(["check", "--json", `echo {} > ${file}`])).stdout).toContain("guard.change-settings");
  }
});

test("status says what the floor overrules", async () => {
  const own = { observe: true, undoDays: 30, scratch: ["/tmp"], levels: { "git.reset-hard": "low" } };
  const box = machine({ strict: true, undoDays: 14 }, own);
  const { stdout } = await box.guard(["status"], { env: { SAFE_EXEC_DISABLE: "1" } });
  expect(stdout).toMatch(/^safe-exec is enabled\.\n/);
  expect(stdout.slice(stdout.indexOf("From")).replaceAll(box.home, "~")).toBe(`From the floor, ${FLOOR}:
  strict    true
  undoDays  14 (overridden)

From ~/.openclaw/safe-exec-rules.json:
  levels    git.reset-hard: low (ignored: the floor decides)
  scratch   /tmp (ignored: the floor decides)
  observe   true (ignored: the floor decides)
  undoDays  30

From the environment:
  SAFE_EXEC_DISABLE  1 (ignored: the floor decides)
`);
});
