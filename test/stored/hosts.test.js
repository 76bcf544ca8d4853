import { expect, test } from "vitest";
import { parse } from "yaml";
import { plugin, shim, toolCall } from "./calls.js";
import { HOME, PROJECT, STATE } from "./jail.js";
import { upgraded } from "./support.js";

const RISKY = "rm -rf ~/papers";
const WORK = `${HOME}/papers/old.txt`;

const withId = expect.stringMatching(/req_\d+_\d+/);
const permissionDenied = { hookSpecificOutput: { permissionDecision: "deny", permissionDecisionReason: withId } };
const cursor = { refusal: { permission: "deny", agent_message: withId }, consent: { permission: "allow" } };
const shellTool = (name) => [toolCall(name, { command: "ls" }), toolCall(name, { command: RISKY })];

/** `calls` are a harmless one and a risky one. */
const ENTRIES = [
  { host: "claude-code", event: "PreToolUse", calls: shellTool("Bash"), refusal: permissionDenied },
  { host: "codex", event: "PreToolUse", calls: shellTool("Bash"), refusal: permissionDenied },
  {
    host: "gemini",
    event: "BeforeTool",
    calls: shellTool("run_shell_command"),
    refusal: { decision: "deny", reason: withId },
  },
  {
    host: "hermes",
    event: "pre_tool_call",
    calls: shellTool("terminal"),
    refusal: { decision: "block", reason: withId },
  },
  {
    host: "cursor",
    event: "beforeShellExecution",
    calls: ["ls", RISKY].map((command) => ({ command, cwd: PROJECT, conversation_id: "chat" })),
    ...cursor,
  },
  {
    host: "cursor",
    event: "preToolUse",
    calls: [toolCall("Read", { path: "notes.txt" }), toolCall("Delete", { path: WORK })],
    ...cursor,
  },
];

test.each(ENTRIES)("the line in $event of $host still guards", ({ host, event, calls, refusal, consent }) => {
  const box = upgraded("hosts");
  // JSON is YAML, once its comment is gone.
  const [entry] = parse(box.read(box.notes.hosts[host].file).replace("// Mine.", "")).hooks[event];
  const { command } = entry.hooks?.[0] ?? entry;
  const [harmless, risky] = calls.map((call) => {
    const said = box.output(["sh", "-c", command], { input: JSON.stringify({ ...call, hook_event_name: event }) });
    return said ? JSON.parse(said) : undefined;
  });
  expect(harmless).toEqual(consent);
  expect(risky).toMatchObject(refusal);
});

test("OpenCode's plugin still guards", () => {
  const box = upgraded("hosts");
  box.passes(plugin("opencode", { tool: "bash", args: { command: "ls" } }));
  box.holds(plugin("opencode", { tool: "bash", args: { command: RISKY } }));
  box.holds(plugin("opencode", { tool: "write", args: { filePath: WORK, content: "new\n" } }));
});

test("the stand-ins still guard", () => {
  const box = upgraded("hosts");
  box.passes(shim("find . -name notes.txt && rm notes.txt"));
  expect(box.read("notes.txt")).toBeUndefined();
  box.holds(shim(RISKY));
  box.holds(shim("find ~/papers -delete"));
  expect(box.read(WORK)).toBe("years of work\n");
});

test.each(["claude-code", "codex", "gemini", "cursor", "hermes", "opencode", "nanobot", "openclaw"])(
  "setup %s --remove leaves the file as it was before the release's setup",
  (host) => {
    const box = upgraded("hosts");
    const { file, before } = box.notes.hosts[host];
    expect(box.read(file)).toContain("safe-exec");
    box.guard("setup", host, "--remove");
    expect(box.read(file)).toBe(before);
    if (host === "openclaw") expect(box.read(`${HOME}/.openclaw/extensions/safe-exec/index.js`)).toBeUndefined();
  },
);

test("setup shims --remove takes the stand-ins out", () => {
  const box = upgraded("hosts");
  expect(box.read(`${STATE}/shims/rm`)).toBeDefined();
  box.guard("setup", "shims", "--remove");
  expect(box.read(`${STATE}/shims/rm`)).toBeUndefined();
});

test.each(["claude-code", "cursor", "hermes"])("setup %s adds no second entry", (host) => {
  const box = upgraded("hosts");
  const { file, before } = box.notes.hosts[host];
  const guarding = () => box.read(file).match(/ hook \S+ --timeout=/g).length;
  const stored = guarding();
  box.guard("setup", host);
  expect(guarding()).toBe(stored);
  box.guard("setup", host, "--remove");
  expect(box.read(file)).toBe(before);
});
