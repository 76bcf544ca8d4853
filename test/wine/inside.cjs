// Runs under Node for Windows: see run.js. The tests build on each other. Dangerous commands are only rated.
const assert = require("node:assert/strict");
const { spawn, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { join } = require("node:path");
const { before, test } = require("node:test");

const home = "C:\\users\\Zoë Doe";
const project = join(home, "My Project");
const npm = join(home, "AppData\\Roaming\\npm");
const installed = join(npm, "node_modules\\safe-exec");
const bash = "C:\\tools\\Library\\usr\\bin\\bash.exe";
const { PATH, ...inherited } = process.env;
const env = {
  ...inherited,
  Path: `C:\\tools;C:\\tools\\Library\\usr\\bin;${npm};${PATH}`,
  USERPROFILE: home,
  APPDATA: join(home, "AppData\\Roaming"),
  TEMP: join(home, "AppData\\Local\\Temp"),
};

function start(program, args, options) {
  const done = spawnSync(program, args, { cwd: project, env, encoding: "utf8", timeout: 120_000, ...options });
  return { ...done, text: `${done.error ?? ""}${done.stdout}${done.stderr}` };
}
const cmd = (line, options) =>
  start("cmd", ["/d", "/s", "/c", `"${line}"`], { windowsVerbatimArguments: true, ...options });
const guard = (args, options) => start(process.execPath, [join(installed, "bin\\safe-exec"), ...args], options);
const read = (name) => fs.readFileSync(join(project, name), "utf8");
const requestIn = (text) => /req_\w+/.exec(text)?.[0] ?? assert.fail(`Nothing was held: ${text}`);

function exits(status, done) {
  assert.equal(done.status, status, done.text);
  return done.text;
}

async function textUntil(stream, word) {
  let text = "";
  for await (const part of stream.iterator({ destroyOnReturn: false })) {
    text += part;
    if (text.includes(word)) break;
  }
  stream.resume();
  return text;
}

function undoLast() {
  const last = JSON.parse(exits(0, guard(["undo", "--json"]))).at(-1);
  exits(0, guard(["undo", last.id, "--yes"]));
}

function write(path, text) {
  fs.mkdirSync(join(path, ".."), { recursive: true });
  fs.writeFileSync(path, text);
}

const settle = (more) =>
  write(join(home, ".openclaw\\safe-exec-rules.json"), JSON.stringify({ requireTerminal: false, ...more }));

/** Starts the installed line as Claude Code would, and gives its refusal, if any. */
function hook(event, tool, input, shell = cmd) {
  const line = JSON.parse(fs.readFileSync(join(home, ".claude\\settings.json"))).hooks[event][0].hooks[0].command;
  const call = { session_id: "s", tool_use_id: "t", cwd: project, hook_event_name: event, tool_response: {} };
  const done = shell(line, {
    input: JSON.stringify({ ...call, tool_name: tool, tool_input: input }),
    env: { ...env, CLAUDE_PROJECT_DIR: project },
  });
  exits(0, done);
  return done.stdout && JSON.parse(done.stdout).hookSpecificOutput.permissionDecisionReason;
}

before(() => {
  write(join(project, ".git\\HEAD"), "ref: refs/heads/main\n");
  write(join(project, "Data\\app.db"), "rows");
  write(join(project, "Data\\Notes é\\a.txt"), "one\r\n");
  write(join(project, "node_modules\\left\\package.json"), "{}");
  write(join(project, "package.json"), "{}");
  write(join(project, ".env"), "KEY=1");
  write(join(home, "Documents\\thesis.txt"), "words");
  fs.mkdirSync(env.TEMP, { recursive: true });
  settle();
});

test("npm installs the tarball", () => {
  const cli = "C:\\tools\\node_modules\\npm\\bin\\npm-cli.js";
  exits(0, start(process.execPath, [cli, "install", "-g", "--offline", "--prefix", npm, "C:\\safe-exec.tgz"]));
  // Wine's cmd cannot run the batch files that npm writes.
  assert.ok(fs.existsSync(join(npm, "safe-exec.cmd")));
  assert.match(exits(0, guard(["--version"])), /^\d+\.\d+/);
});

test("setup writes a hook that doctor proves", () => {
  exits(0, guard(["setup", "claude-code"]));
  assert.match(exits(0, guard(["setup", "claude-code"])), /already set up/);
  const report = exits(0, guard(["doctor"]));
  assert.match(report, /refused a canary/);
  assert.doesNotMatch(report, /unasked/);
});

test("the hook's line works in bash too", () => {
  const inBash = (line, options) => start(bash, ["-c", line], options);
  assert.equal(hook("PreToolUse", "Bash", { command: "git status" }, inBash), "");
  assert.match(hook("PreToolUse", "Read", { file_path: join(project, ".ENV") }, inBash), /held/);
});

test("a deletion is held, approved, let through once, and undone", () => {
  const input = { command: `rm -rf '${project.toUpperCase()}\\data'` };
  const id = requestIn(hook("PreToolUse", "Bash", input));
  assert.match(exits(0, guard(["list"])), new RegExp(id));
  assert.match(exits(0, guard(["show", id])), /2 files/);
  exits(0, guard(["approve", id, "--yes"], { cwd: "C:\\" }));
  assert.equal(hook("PreToolUse", "Bash", input), "");
  fs.rmSync(join(project, "Data"), { recursive: true });
  hook("PostToolUse", "Bash", input);
  undoLast();
  assert.equal(read("Data\\app.db"), "rows");
  assert.equal(read("Data\\Notes é\\a.txt"), "one\r\n");
  assert.ok(fs.readdirSync(project).includes("Data"));
  assert.notEqual(requestIn(hook("PreToolUse", "Bash", input)), id);
});

test("a PowerShell deletion is held, approved and undone", () => {
  const input = { command: `Remove-Item -Recurse "$env:USERPROFILE\\documents"` };
  exits(0, guard(["approve", requestIn(hook("PreToolUse", "PowerShell", input)), "--yes"]));
  assert.equal(hook("PreToolUse", "PowerShell", input), "");
  fs.rmSync(join(home, "Documents"), { recursive: true });
  hook("PostToolUse", "PowerShell", input);
  undoLast();
  assert.equal(read("..\\Documents\\thesis.txt"), "words");
});

test("a file tool's edit is undone", () => {
  const input = { file_path: join(project, "PACKAGE.json"), old_string: "{}", new_string: "[]" };
  assert.equal(hook("PreToolUse", "Edit", input), "");
  fs.writeFileSync(input.file_path, "[]");
  hook("PostToolUse", "Edit", input);
  undoLast();
  assert.equal(read("package.json"), "{}");
});

// Under Wine this bash hangs when it forks, so these commands are builtins.
test("the wrapper hands bash the command unchanged", () => {
  const done = guard(["printf '%s|' 'a\\\\b' \"*\" é; exit 3"]);
  exits(3, done);
  assert.equal(done.stdout, "a\\\\b|*|é|");
});

test("the approver runs a held command once, and it is undone", () => {
  const id = requestIn(exits(75, guard(["echo gone > Data/app.db; echo ran >> count.txt; echo done"])));
  assert.equal(read("Data\\app.db"), "rows");
  exits(0, guard(["approve", id, "--yes"]));
  assert.notEqual(guard(["approve", id, "--yes"]).status, 0);
  assert.deepEqual([read("Data\\app.db"), read("count.txt")], ["gone\n", "ran\n"]);
  assert.match(exits(0, guard(["result", id])), /done/);
  undoLast();
  assert.equal(read("Data\\app.db"), "rows");
  assert.ok(!fs.existsSync(join(project, "count.txt")));
});

test("a waiting requester hears of a rejection", async () => {
  const words = [join(installed, "bin\\safe-exec"), "--wait=60", "echo other > Data/app.db"];
  const child = spawn(process.execPath, words, { cwd: project, env, stdio: ["ignore", "ignore", "pipe"] });
  const ended = new Promise((resolve) => child.on("exit", resolve));
  const text = await textUntil(child.stderr, "Waiting");
  exits(0, guard(["reject", requestIn(text)]));
  assert.equal(await ended, 77);
});

test("undo leaves a database that is open", () => {
  const file = join(project, "live.db");
  const pages = (fill) => Buffer.concat([Buffer.from("SQLite format 3\0"), Buffer.alloc(4080, fill)]);
  write(file, pages(1));
  const input = { command: "node migrate.js" };
  assert.equal(hook("PreToolUse", "Bash", input), "");
  write(file, pages(2));
  hook("PostToolUse", "Bash", input);
  const descriptor = fs.openSync(file, "r");
  assert.throws(undoLast, /has this database open/);
  fs.closeSync(descriptor);
  undoLast();
  assert.deepEqual(fs.readFileSync(file), pages(1));
});

test("a program in the project is not taken for git", () => {
  fs.copyFileSync("C:\\windows\\system32\\hostname.exe", join(project, "git.exe"));
  const id = requestIn(hook("PreToolUse", "Bash", { command: "git reset --hard" }));
  assert.match(exits(0, guard(["show", id])), /git could not be started/);
});

test("Cursor, which runs Claude Code's hooks, has its commands read as PowerShell", () => {
  const call = { cursor_version: "1", tool_name: "Shell", cwd: project, tool_input: { command: "ri -r Data" } };
  assert.match(exits(0, guard(["hook", "claude-code"], { input: JSON.stringify(call) })), /Deletes a folder/);
});

test("commandTimeout ends a command", () => {
  settle({ commandTimeout: 2 });
  exits(124, guard(["while :; do :; done"]));
  settle();
});

test("the notify program is started", async () => {
  const script = join(home, "notify.js");
  write(script, "require('fs').writeFileSync(__dirname + '/told.json', require('fs').readFileSync(0))");
  settle({ notify: script });
  const id = requestIn(exits(75, guard(["echo third > Data/app.db"])));
  const told = () => fs.existsSync(join(home, "told.json")) && fs.readFileSync(join(home, "told.json"), "utf8");
  for (let tries = 0; tries < 200 && !told(); tries++) await new Promise((resolve) => setTimeout(resolve, 100));
  assert.match(told() || "", new RegExp(id));
  settle();
});

test("each spelling of a path gets the same rating", () => {
  settle({ protect: ["%USERPROFILE%\\Documents\\Thesis.txt", "D:\\Kept"] });
  const rows = [
    ["critical", "bash", "rm -rf 'C:\\USERS\\zoë doe'"],
    ["critical", "bash", "rm -rf '/mnt/c/users/Zoë Doe'"],
    ["critical", "bash", "rm -rf '/C/Users/Zoë Doe/'"],
    ["critical", "bash", "rm -rf '\\\\?\\C:\\Users\\Zoë Doe'"],
    ["critical", "bash", 'rm -rf "$USERPROFILE"'],
    ["critical", "bash", "cd C:/ && rm -rf windows"],
    ["critical", "bash", "rm -rf X:/"],
    ["critical", "cmd", 'rd /s /q "%USERPROFILE%"'],
    ["critical", "powershell", "Remove-Item -Recurse \\Windows"],
    ["critical", "powershell", "Remove-Item -Recurse $env:USERPROFILE"],
    ["high", "powershell", "Remove-Item data\\APP*"],
    ["held", "bash", "cat ~/.SSH/ID_RSA"],
    ["held", "bash", 'cat "$APPDATA/github cli/hosts.yml"'],
    ["held", "bash", "echo x >> ~/.Claude/Settings.json"],
    ["held", "bash", "echo x >> ~/.OpenClaw/safe-exec-rules.json"],
    ["held", "bash", "echo x >> ~/documents/thesis.TXT"],
    ["held", "bash", "echo x >> /d/kept/new.txt"],
    ["low", "bash", "echo x >> ~/documents/other.txt"],
    ["low", "bash", `rm -rf '${project.toLowerCase()}\\Node_Modules'`],
    ["low", "bash", "echo x > /dev/null; git status"],
    ["low", "powershell", `Remove-Item -Recurse '${project}\\node_modules'`],
    ["low", "cmd", 'echo x > "%TEMP%\\x.txt"'],
  ];
  const input = rows.map(([, shell, command]) => JSON.stringify({ shell, command })).join("\n");
  const verdicts = guard(["check", "--batch"], { input }).stdout.trim().split("\n").map(JSON.parse);
  const seen = ({ risk, decision }, wanted) => (wanted === "held" && decision !== "run" ? wanted : risk);
  const wrong = rows.flatMap(([wanted, , command], index) =>
    seen(verdicts[index], wanted) === wanted ? [] : `${verdicts[index].risk}: ${command}`,
  );
  assert.deepEqual(wrong, []);
  settle();
});

test("the library takes Windows' paths", () => {
  const { assess } = require(installed);
  assert.equal(assess("rm -rf ..", { cwd: project, home }).risk, "critical");
  assert.equal(assess("rm -rf node_modules", { cwd: project, home }).risk, "low");
});

test("what cannot work refuses", () => {
  assert.match(exits(78, guard(["--confine", "echo x > confined.txt"])), /only Linux/);
  assert.ok(!fs.existsSync(join(project, "confined.txt")));
  for (const host of ["shims", "codex"]) assert.match(exits(78, guard(["setup", host])), /on Windows/);
  assert.match(exits(70, guard(["echo x"], { env: { ...env, Path: PATH } })), /Git Bash/);
});

test("the guard is switched off and on, and the log is whole", () => {
  exits(0, guard(["disable"]));
  exits(0, guard(["enable"]));
  exits(0, guard(["audit", "verify"]));
  assert.match(exits(0, guard(["audit", "-n", "100"])), /rm -rf/);
  exits(0, guard(["setup", "claude-code", "--remove"]));
  assert.doesNotMatch(fs.readFileSync(join(home, ".claude\\settings.json"), "utf8"), /safe-exec/);
});
