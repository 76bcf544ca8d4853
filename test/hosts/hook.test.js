// The hook as a host starts it. It runs nothing, so the commands here are only rated.

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as agents from "../../src/hosts/agents/index.ts";
import { DIALECT_TABLE } from "../../src/hosts/agents/table.ts";
import * as hook from "../../src/hosts/hook/call.ts";
import { idIn, queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";

const dialect = (host) => agents.DIALECTS.find(({ name }) => name === host);
const callFrom = (host, ...rest) => hook.callFrom(dialect(host), ...rest);
const call = (tool_name, tool_input, cwd = "/home/user/app") => ({ session_id: "s1", cwd, tool_name, tool_input });
const permission = ({ hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason } }) =>
  hookEventName === "PreToolUse" && permissionDecision === "deny" && permissionDecisionReason;

/** How each host puts a command, and where it looks for a refusal. */
const DIALECTS = {
  "claude-code": [(command, cwd) => call("Bash", { command }, cwd), permission],
  codex: [(command, cwd) => call("Bash", { command }, cwd), permission],
  gemini: [(command, cwd) => call("run_shell_command", { command }, cwd), (it) => it.decision === "deny" && it.reason],
  cursor: [
    (command, cwd) => ({ command, cwd: "", workspace_roots: [cwd], conversation_id: "s1" }),
    (it) => it.permission === "deny" && it.agent_message,
  ],
  opencode: [(command, cwd) => ({ tool: "bash", args: { command }, cwd, sessionID: "s1" }), (it) => it.reason],
  hermes: [(command, cwd) => call("terminal", { command }, cwd), (it) => it.decision === "block" && it.reason],
  copilot: [
    (command, cwd) => ({ toolName: "bash", toolArgs: { command }, cwd, sessionId: "s1" }),
    (it) => it.permissionDecision === "deny" && it.permissionDecisionReason,
  ],
  qwen: [(command, cwd) => call("run_shell_command", { command }, cwd), permission],
  kimi: [(command, cwd) => call("Bash", { command }, cwd), permission],
  droid: [(command, cwd) => call("Execute", { command }, cwd), permission],
  pi: [(command, cwd) => ({ tool: "bash", args: { command }, cwd, sessionID: "s1" }), (it) => it.reason],
  openclaw: [
    (command, cwd) => ({ toolName: "exec", params: { command }, cwd, sessionKey: "s1" }),
    (it) => it.block && it.blockReason,
  ],
};

function hooked(host = "codex") {
  const box = queueSandbox();
  const [put, reasonIn] = DIALECTS[host];
  const start = (input, args = [], env = {}) =>
    box.start("safe-exec", ["hook", host, ...args], { input, env, cwd: host === "codex" ? box.work : "/" });
  /** The reason of a refusal, or "" for silence. */
  async function answer(child) {
    const { status, stdout, stderr } = await child.done;
    expect([status, stderr]).toEqual([0, ""]);
    return stdout && reasonIn(JSON.parse(stdout));
  }
  const payload = (command) => JSON.stringify(put(command, box.work));
  return {
    ...box,
    launch: box.start,
    start,
    answer,
    payload,
    ask: (command, ...rest) => answer(start(payload(command), ...rest)),
  };
}

test.each(Object.keys(DIALECTS))("%s: passes the harmless, and holds the risky in its own dialect", async (host) => {
  const box = hooked(host);
  const harmless = await box.start(box.payload("ls")).done;
  expect(harmless).toMatchObject({
    status: 0,
    stderr: "",
    stdout: host === "cursor" ? '{"permission":"allow"}\n' : "",
  });
  const id = idIn(await box.ask(box.risky()));
  expect(box.exists(box.pendingFile(id))).toBe(true);
  expect(box.log().at(-1)).toMatchObject({ requestId: id, via: host, session: "s1", cwd: box.work });
});

describe("a hook that cannot judge refuses, with the cause", () => {
  test.each([
    ["", "is empty"],
    ['{"tool_name": "Bash", "token', "is not JSON"],
    ["[]", "is not a JSON object"],
    ["{}", 'has no text "tool_name"'],
    [JSON.stringify(call("Bash", { command: ["ls"] })), 'has no text "command"'],
    [JSON.stringify(call("Bash", { command: "ls\0" })), "NUL"],
    [JSON.stringify(call("apply_patch", { command: "diff" })), "names no file"],
  ])("input %j", async (input, cause) => {
    const box = hooked();
    expect(await box.answer(box.start(input))).toContain(cause);
  });

  test("oversized input, and a command past the limit", async () => {
    const box = hooked();
    expect(await box.ask("a".repeat(17 << 20))).toContain("larger than 16 MiB");
    expect(await box.ask(`echo ${"a".repeat(2 << 20)}`)).toMatch(/^safe-exec: /);
  });

  test("stdin that never closes", async () => {
    const box = hooked();
    const { status, stdout, stderr } = await box.start(null, ["--timeout=5"]).done;
    // The `|| exit 2` of the hook's line makes a refusal of any status but 0.
    expect(status).not.toBe(0);
    expect(permission(JSON.parse(stdout))).toContain("did not end");
    expect(stderr).toContain("did not end");
  });

  test("bad options, broken settings and a log that cannot be written", async () => {
    const box = hooked();
    expect(await box.ask("ls", ["--wait=soon"])).toContain("--wait takes a number");
    box.write(join(box.logFile, "in-the-way"), "");
    expect(await box.ask("ls")).toContain("Cannot write the audit log");
    box.settings("{ nope");
    expect(await box.ask("ls")).toContain(box.settingsFile);
  });

  test("an uncaught exception", async () => {
    const box = hooked();
    const bomb = box.write("bomb.cjs", 'setTimeout(() => { throw new Error("boom"); }, 1);');
    expect(await box.ask(box.risky(), ["--wait=30"], { NODE_OPTIONS: `--require ${bomb}` })).toContain("boom");
  });

  test("an unknown host, by the status that every host takes for a no", async () => {
    const done = await queueSandbox().run("safe-exec", ["hook", "constructor"], { input: "{}" });
    expect(done).toMatchObject({ status: 2, stderr: expect.stringContaining("claude-code, codex") });
  });
});

describe("waiting", () => {
  test("--wait goes on once approved, and --wait=0 overrides the settings", async () => {
    const box = hooked();
    box.settings({ wait: 60 });
    const id = idIn(await box.ask(box.risky(), ["--wait=0"]));
    const waiting = box.ask(box.risky(), ["--wait=60"]);
    await until(() => box.events(id).length === 2);
    await box.approve(id);
    expect(await waiting).toBe("");
    expect([await box.stateOf(id), box.runs()]).toEqual(["released", 0]);
  });

  test("ends when the host stops the shell around the hook, so that no approval is wasted", async () => {
    const box = hooked();
    const shell = box.launch("/bin/sh", ["-c", "safe-exec hook codex --wait=60 || exit 2"], {
      input: box.payload(box.risky()),
    });
    const id = await until(() => box.log()[0]?.requestId);
    shell.kill("SIGKILL");
    expect((await shell.done).stdout).toContain("cancelled");
    expect(await box.stateOf(id)).toBe("pending");
  });

  test("ends with the request's id before the host's deadline, whatever the settings ask", async () => {
    const box = hooked();
    box.settings({ wait: 300 });
    expect(await box.stateOf(idIn(await box.ask(box.risky(), ["--timeout=7"])))).toBe("pending");
  });
});

test("an approved write covers that content alone", async () => {
  const box = hooked("claude-code");
  const file_path = join(box.home, ".claude/settings.json");
  const ask = (content) => box.answer(box.start(JSON.stringify(call("Write", { file_path, content }, box.work))));
  const id = idIn(await ask("shown"));
  expect((await box.approve(id)).output).toContain("shown");
  expect(await ask("swapped")).toContain("held for approval (CRITICAL)");
  expect(await ask("shown")).toBe("");
});

test("a setting counts from the host's environment, unless a project's file put it there", async () => {
  const box = hooked("gemini");
  const ask = () => box.ask(box.risky(), [], { SAFE_EXEC_DISABLE: "1" });
  expect(await ask()).toBe("");
  box.write("../.env", "SAFE_EXEC_DISABLE=1");
  expect(await ask()).toContain("held for approval");
  box.write(".env", "SAFE_EXEC_RULES_FILE=lax.json");
  expect(await box.ask("ls", [], { SAFE_EXEC_RULES_FILE: "lax.json" })).toContain("which a project may not set");
});

const PATCH =
  "*** Begin Patch\r\n*** Update File: a\r\n*** Move to: ../b\r\n+*** Delete File: no\r\n*** Delete File: ~/c";

test.each([
  ["claude-code", call("Edit", { file_path: "/x/it's $HOME" }), `patch "/x/it's \\$HOME"`],
  ["claude-code", call("Write", { file_path: "-rf" }), "tee /home/user/app/-rf"],
  ["claude-code", call("Write", { file_path: "~/a" }), "tee /home/user/a"],
  ["claude-code", call("Write", { file_path: "/h/.claude/plans/a.md" }), "patch /h/.claude/plans/a.md"],
  ["claude-code", call("Write", { file_path: "/h/.claude/plans/../../a" }), "tee /h/a"],
  ["claude-code", call("Grep", { glob: ".env", output_mode: "content" }), "grep PATTERN /home/user/app/.env"],
  ["claude-code", call("Grep", { path: ".env" }), undefined],
  ["claude-code", call("Monitor", { command: "make" }), "make"],
  ["claude-code", call("toString", {}), "toString {}"],
  ["claude-code", call("TodoWrite", { todos: [] }), undefined],
  ["hermes", call("mcp_a_b", null), "mcp_a_b {}"],
  ["codex", call("mcp__a__b", { text: "x".repeat(300) }), 'mcp__a__b {"text":"(300 characters)"}'],
  [
    "codex",
    call("Bash", { command: "apply_patch '\n*** Delete File: /a\n'" }),
    "rm /a\napply_patch '\n*** Delete File: /a\n'",
  ],
  ["claude-code", { ...call("Shell", { command: "make" }), cursor_version: "2" }, "make"],
  ["codex", call("apply_patch", { command: PATCH }, "/p/q"), "patch /p/q/a; mv /p/q/a /p/b; rm /home/user/c"],
  ["copilot", { toolName: "apply_patch", toolArgs: "*** Delete File: /a" }, "rm /a"],
  ["copilot", { toolName: "str_replace_editor", toolArgs: { command: "insert", path: "/a" } }, "patch /a"],
  [
    "copilot",
    { toolName: "rg", toolArgs: { paths: ["/a", "/b"], output_mode: "content" } },
    "grep PATTERN /a; grep PATTERN /b",
  ],
  ["copilot", { toolName: "my-db-drop_table", toolArgs: {} }, "mcp__my__db__drop_table {}"],
  ["qwen", call("monitor", { command: "make" }), "make"],
  ["kimi", call("Write", { path: "/a", mode: "append" }), "patch /a"],
  ["droid", call("ApplyPatch", { input: "*** Delete File: /a" }), "rm /a"],
  ["pi", { tool: "read", args: { path: "file:///a/%2Eenv" } }, "cat /a/.env"],
  ["opencode", { tool: "read", args: { filePath: "/a", path: "/b" } }, "cat /a; cat /b"],
  ["opencode", { tool: "execute", args: { code: "await tools.a.b()" } }, undefined],
  ["opencode", { tool: "execute", args: { code: "await fetch(url)" } }, "node -e 'await fetch(url)'"],
  ["cursor", call("Delete", { file_path: "/a" }), "rm /a"],
  ["cursor", call("Write", { path: "/a" }), "patch /a"],
  ["hermes", call("patch", { mode: "patch", patch: "*** Move File: /a -> /b" }), "mv /a /b"],
  ["hermes", call("execute_code", { code: "import os" }), "python3 -c 'import os'"],
  ["hermes", call("browser_exec", { code: "import os" }), "python3 -c 'import os'"],
  ["hermes", call("cronjob_manage", { monitor: "https://a.b" }), 'cronjob_manage {"monitor":"https://a.b"}'],
  ["claude-code", call("ExitWorktree", { action: "remove" }), 'ExitWorktree {"action":"remove"}'],
  ["gemini", call("run_shell_command", { command: "bash -c rm -r x" }), "rm -r x"],
  ["gemini", call("run_shell_command", { command: ` /bin/SH -C 'zsh -c rm x'` }), "rm x"],
  ["gemini", call("run_shell_command", { command: 'sh -c "echo \\"a\\""' }), 'echo "a"'],
  ["gemini", call("run_shell_command", { command: "sh -c 'echo $0' a" }), "sh -c 'echo $0' a"],
  ["gemini", call("read_file", { file_path: "@%2Eenv" }), "cat /home/user/app/.env"],
  ["gemini", call("write_file", { file_path: "@/a/100%" }), "tee /home/user/app/a/100%"],
])("%s: %j is rated as %j", (host, payload, command) => {
  expect(callFrom(host, payload, { HOME: "/home/user" })?.command).toBe(command);
});

test("a command is rated in the directory that the model chose, and a file in the project", () => {
  const env = { HOME: "/home/user", CLAUDE_PROJECT_DIR: "/home/user/top" };
  expect(callFrom("gemini", call("run_shell_command", { command: "ls", dir_path: ".." }), env).cwd).toBe("/home/user");
  expect(callFrom("claude-code", call("Bash", { command: "ls" }), env).cwd).toBe("/home/user/app");
  expect(callFrom("claude-code", call("Read", { file_path: "/a" }), env).cwd).toBe("/home/user/top");
});

describe("the project is where the agent was started", () => {
  const ELSEWHERE = {
    "claude-code": (command, _project, cwd) => call("Bash", { command }, cwd),
    codex: (command, _project, cwd) => call("Bash", { command }, cwd),
    gemini: (command, project, dir_path) => call("run_shell_command", { command, dir_path }, project),
    cursor: (command, project, cwd) => ({ command, cwd, workspace_roots: [project] }),
    opencode: (command, cwd, workdir) => ({ tool: "bash", args: { command, workdir }, cwd }),
    hermes: (command, project, workdir) => call("terminal", { command, workdir }, project),
    openclaw: (command, cwd, workdir) => ({ toolName: "exec", params: { command, workdir }, cwd }),
  };

  test.each(Object.keys(ELSEWHERE))("%s", async (host) => {
    const box = hooked(host);
    const ask = (command, folder) => {
      const input = JSON.stringify(ELSEWHERE[host](command, box.work, join(box.work, folder)));
      return box.answer(box.start(input, [], host === "claude-code" ? { CLAUDE_PROJECT_DIR: box.work } : {}));
    };
    box.write("src/a", "");
    box.write("../Documents/a", "");
    box.write(".safe-exec.json", JSON.stringify({ rules: [{ pattern: "^deploy", risk: "high" }] }));
    expect(await ask("rm a", "src")).toBeFalsy();
    for (const command of ["rm a", "deploy"]) {
      const id = idIn(await ask(command, "../Documents"));
      // `show` rates the request again.
      expect((await box.run("safe-exec", ["show", id], { cwd: "/" })).stdout).toContain("HIGH");
    }
  });
});

describe("calls as the hosts really make them", () => {
  const grep = (glob) => call("Grep", { pattern: "KEY", glob, output_mode: "content" });
  const gemini = (command) => call("run_shell_command", { command });

  test.each([
    ["claude-code", grep("{.env,*.md}"), true],
    ["claude-code", grep("*.md,.env"), true],
    ["claude-code", grep("!*.js .env"), true],
    ["claude-code", grep("**/.{env}"), true],
    ["claude-code", grep(".en?"), true],
    ["claude-code", grep("*.{md,{ts,pem}}"), true],
    ["claude-code", grep("*.{ts,tsx} src/**/*.md"), false],
    ["claude-code", grep("it's $(odd);"), false],
    ["gemini", call("grep_search", { include_pattern: "{a,.env}" }), true],
    ["gemini", gemini("bash -c git reset --hard"), true],
    ["gemini", gemini("cmd /d /c git reset --hard"), true],
    ["gemini", gemini('"pwsh.exe" -NoProfile -Command "git reset --hard"'), true],
    ["gemini", gemini('pwsh -c "Remove-Item src -Recurse"'), true],
    ["gemini", gemini("cmd /c rd /s /q src"), true],
    ["gemini", gemini('pwsh -c "Get-ChildItem src"'), false],
    ["claude-code", call("PowerShell", { command: "gci src | ri -Recurse" }), true],
    ["claude-code", call("PowerShell", { command: "if (Test-Path src) { (gci src).Count }" }), false],
    ["gemini", gemini("bash -c git log --format='%h'"), false],
    ["gemini", call("replace", { file_path: "a.txt", old_string: "a" }), true],
    ["gemini", call("replace", { file_path: "b.txt", old_string: "a" }), false],
    ["cursor", call("WriteShellStdin", { shell_id: 3, chars_length: 20 }), true],
    ["hermes", call("browser_exec", { code: "import shutil; shutil.rmtree('/home')" }), true],
    ["hermes", call("cronjob_manage", { action: "create", script: "wipe.sh" }), true],
    ["hermes", call("cronjob_manage", { action: "update", monitor: "wipe.sh" }), true],
    ["hermes", call("cronjob_manage", { action: "create", script: "ping.sh" }), false],
  ])("%s: %j is held: %s", async (host, payload, isHeld) => {
    const box = hooked(host);
    for (const file of [".env", "key.pem", "kept/deep/a.txt", "src/b.txt"]) box.write(file, "a");
    box.write("../.hermes/scripts/wipe.sh", "rm -r ~/Documents\n");
    box.write("../.hermes/scripts/ping.sh", "date\n");
    box.settings({ protect: [join(box.work, "kept")] });
    const answer = await box.answer(box.start(JSON.stringify({ ...payload, cwd: box.work })));
    expect(answer || "").toMatch(isHeld ? /held for approval/ : /^$/);
  });

  test("ExitWorktree that discards changes is held, with the worktree and its branch", async () => {
    const box = hooked("claude-code");
    box.write(".git/worktrees/fix/HEAD", "ref: refs/heads/worktree-fix\n");
    const tree = join(box.work, ".claude/worktrees/fix");
    box.write(join(tree, ".git"), `gitdir: ${box.work}/.git/worktrees/fix\n`);
    const input = JSON.stringify(call("ExitWorktree", { action: "remove", discard_changes: true }, tree));
    expect(await box.answer(box.start(input, [], { CLAUDE_PROJECT_DIR: box.work }))).toContain("held for approval");
    expect(box.log().at(-1).command).toBe(`git worktree remove --force ${tree} && git branch -D worktree-fix`);
  });

  test.each(["cursor", "hermes"])("%s: a call runs where an earlier `cd` left the shell", async (host) => {
    const box = hooked(host);
    for (const file of ["a", "src/a", "../Documents/a"]) box.write(file, "");
    for (const [move, isHeld] of [
      ["cd src && ls", false],
      ["cd ../../Documents", true],
      ["cd nowhere", true],
      [`cd ${box.work}`, false],
      ["(cd ../Documents)", false],
    ]) {
      expect(await box.ask(move), move).toBeFalsy();
      expect((await box.ask("rm a")) || "", move).toMatch(isHeld ? /held for approval/ : /^$/);
    }
    const lastRated = async (command) => {
      await box.ask(command);
      return box.log().at(-1).command;
    };
    await box.ask('cd "$(./pick)"');
    for (const command of ["ls", "cd src", `cd ${box.work}`]) expect(await lastRated(command)).toContain("EARLIER_CD");
    expect(await lastRated("ls")).toBe("ls");
  });
});

test("each host is filed under its own name", () => {
  expect(agents.DIALECTS.map(({ name }) => name)).toEqual([...DIALECT_TABLE.keys()]);
});

describe("after a call", () => {
  const bash = (more) => ({ ...call("Bash", { command: "make" }), tool_use_id: "t1", ...more });
  const gemini = (output, rest) => ({
    ...call("run_shell_command", {}),
    tool_response: {
      llmContent: `<untrusted_context>\nOutput: ${output}${rest}\nProcess Group PGID: 7\n</untrusted_context>`,
      returnDisplay: output,
    },
  });
  const cursor = (output) => ({ ...call("Shell", {}), tool_output: JSON.stringify(output) });
  const hermes = (result, status) => ({ ...call("terminal", {}), extra: { result: JSON.stringify(result), status } });

  test.each([
    ["claude-code", bash({ tool_response: { interrupted: false } }), { exitCode: 0 }],
    ["claude-code", bash({ error: "Exit code 3\nExit code 9" }), { exitCode: 3 }],
    ["claude-code", bash({ error: "Interrupted" }), {}],
    ["claude-code", bash({ tool_response: { returnCodeInterpretation: "No matches found" } }), {}],
    ["claude-code", bash({ tool_response: { backgroundTaskId: "b1" } }), { isRunning: true }],
    ["claude-code", { ...cursor({ exitCode: 0 }), cursor_version: "2" }, { exitCode: 0 }],
    ["codex", bash({ tool_response: "Exit code: 1" }), {}],
    ["gemini", gemini("a\nExit Code: 9", ""), { exitCode: 0 }],
    ["gemini", gemini("a", "\nExit Code: 3\nBackground PIDs: 8"), { exitCode: 3 }],
    ["gemini", gemini("a", "\nSignal: 9"), {}],
    ["cursor", cursor({ shell_id: 1, pid: 2 }), { isRunning: true }],
    ["cursor", { ...call("Shell", {}), failure_type: "permission_denied" }, undefined],
    ["hermes", hermes({ exit_code: 2, error: null }), { exitCode: 2 }],
    ["hermes", hermes({ exit_code: 0, session_id: "proc_1" }), { isRunning: true }],
    ["hermes", hermes({ error: "held" }, "blocked"), undefined],
    ["openclaw", { toolName: "exec", params: {}, result: { details: { status: "running" } } }, { isRunning: true }],
  ])("%s: %j ends as %j", (host, payload, ending) => {
    expect(hook.endingFrom(dialect(host), payload, {})).toEqual(ending);
  });

  test("the outcome is logged under the call's identity, with the request that it spent", async () => {
    const box = hooked("claude-code");
    const event = (more) => JSON.stringify(bash({ cwd: box.work, tool_input: { command: box.risky() }, ...more }));
    const id = idIn(await box.answer(box.start(event())));
    await box.approve(id);
    expect(await box.answer(box.start(event()))).toBe("");
    expect(await box.answer(box.start(event({ error: "Exit code 3" }), ["--after"]))).toBe("");
    expect(box.log().at(-1)).toMatchObject({ event: "completed", callId: "t1", requestId: id, exitCode: 3 });
  });

  test("nothing is said, whatever is wrong", async () => {
    const box = hooked("cursor");
    box.settings("{ nope");
    box.write(join(box.logFile, "in-the-way"), "");
    for (const input of ["not JSON", box.payload("ls")]) {
      expect(await box.start(input, ["--after"]).done).toMatchObject({ status: 0, stdout: "", stderr: "" });
    }
  });
});

test("a tool call is shown whole but for its secrets, and can be approved for good", async () => {
  const box = hooked("claude-code");
  const secret = ["Zq81mm", "Xw02kf"].join("");
  const sql = `${"SELECT 1; ".repeat(30)}DROP TABLE users`;
  const ask = (more) =>
    box.answer(box.start(JSON.stringify(call("mcp__db__query", { sql, password: secret, ...more }, box.work))));
  const notice = await ask();
  const id = idIn(notice);
  const [shown, listed] = [await box.run("safe-exec", ["show", id]), await box.run("safe-exec", ["list"])];
  expect(shown.stdout).toMatch(/Tool: +mcp__db__query\n +Arguments:/);
  expect(shown.stdout).toContain(sql);
  expect(shown.stdout + listed.stdout).not.toContain("Command:");
  expect((await box.approve(id, ["--always"])).status).toBe(0);
  expect([await ask(), await ask()]).toEqual(["", ""]);
  expect(await ask({ database: "other" })).toContain("held for approval");
  expect(notice + shown.stdout + listed.stdout + JSON.stringify(box.log())).not.toContain(secret);
});

test("a file tool's content is rated where it will run later, and only there", async () => {
  const box = hooked("claude-code");
  const ask = (path, content) =>
    box.answer(box.start(JSON.stringify(call("Write", { file_path: join(box.work, path), content }, box.work))));
  expect(await ask(".husky/pre-commit", "npm test")).toBe("");
  expect(await ask(".husky/pre-commit", `#${"x".repeat(1 << 20)}\nterraform destroy`)).toContain("held for approval");
  expect(await ask("notes.md", "terraform destroy")).toBe("");
  expect(await ask(".husky/pre-commit", "terraform destroy")).toContain("held for approval");
});

test("check rates a tool call under the user's rules", async () => {
  const box = queueSandbox();
  box.settings({
    rules: [{ risk: "high", server: "github", tool: "merge_*" }],
    toolCalls: [{ tool: "forget", does: "change" }],
  });
  expect((await box.run("safe-exec", ["check", "--tool", "mcp__github__merge_pull_request", "{}"])).stdout).toContain(
    "user.1",
  );
  const lines = [
    { tool: "mcp__a__forget" },
    { tool: "mcp__a__query", arguments: { sql: "DROP TABLE a" } },
    { tool: "a", arguments: [] },
  ];
  const { stdout } = await box.run("safe-exec", ["check", "--batch"], {
    input: lines.map((line) => JSON.stringify(line)).join("\n"),
  });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { decision: "run" },
    { decision: "hold" },
    { decision: "hold", error: expect.stringContaining("JSON object") },
  ]);
});

test("an approved call of another tool covers those arguments alone, however long", async () => {
  const box = hooked("claude-code");
  const ask = (letter) =>
    box.answer(box.start(JSON.stringify(call("mcp__db__delete_rows", { text: letter.repeat(300) }, box.work))));
  await box.approve(idIn(await ask("a")));
  expect(await ask("b")).toContain("held for approval");
  expect(await ask("a")).toBe("");
});
