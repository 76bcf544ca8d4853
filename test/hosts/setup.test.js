import { chmodSync, cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";
import { BIN } from "../support/sandbox.js";

const FILES = {
  "claude-code": "../.claude/settings.json",
  codex: "../.codex/hooks.json",
  gemini: "../.gemini/settings.json",
  cursor: "../.cursor/hooks.json",
  opencode: "../.config/opencode/plugins/safe-exec.js",
  hermes: "../.hermes/config.yaml",
  copilot: "../.copilot/hooks/safe-exec.json",
  qwen: "../.qwen/settings.json",
  kimi: "../.kimi-code/config.toml",
  droid: "../.factory/hooks.json",
  pi: "../.pi/agent/extensions/safe-exec.js",
};

function machine() {
  const box = queueSandbox();
  // No agent that is really installed may be found, or started.
  mkdirSync(join(box.root, "bin"));
  symlinkSync(process.execPath, join(box.root, "bin/node"));
  box.env.PATH = join(box.root, "bin");
  const setup = (...args) => box.run("safe-exec", ["setup", ...args]);
  async function doctor(...args) {
    const { status, stdout } = await box.run("safe-exec", ["doctor", "--json", ...args]);
    const { ok, sections } = JSON.parse(stdout);
    const faults = sections.flatMap(({ checks }) => checks).filter(({ state }) => state === "fault");
    expect([status, ok]).toEqual(faults.length > 0 ? [1, false] : [0, true]);
    return { sections, faults: faults.map(({ message, remedy }) => `${message} ${remedy}`) };
  }
  const remove = (host) => box.terminal("safe-exec", ["setup", host, "--remove"]).done;
  const change = (host, from, to) => box.write(FILES[host], box.read(FILES[host]).replace(from, to));
  return { ...box, setup, doctor, remove, change };
}

describe("setup", () => {
  test("lists what it finds, and status says what intercepts", async () => {
    const box = machine();
    box.write("../.codex/config.toml", "");
    expect((await box.setup()).stdout).toMatch(/Codex +to set up: safe-exec setup codex\n.*also takes:.* gemini/s);
    expect((await box.run("safe-exec", ["status"])).stdout).toContain("nothing is intercepting");
    await box.setup("codex");
    expect((await box.setup()).stdout).toMatch(/Codex +set up/);
    expect((await box.run("safe-exec", ["status"])).stdout).toContain("intercept in Codex;");
  });

  test.each([
    ["claude-code", '{"disableAllHooks": true}', "switches the hook off"],
    ["codex", "{} // mine", "which has comments"],
    ["hermes", "", "nobody has accepted it"],
  ])("status does not count a hook that %s skips", async (host, text, cause) => {
    const box = machine();
    box.write(FILES[host], text);
    await box.setup(host);
    const { stdout } = await box.run("safe-exec", ["status"]);
    expect(stdout).toMatch(new RegExp(`nothing is intercepting.*Off in: .*${cause}`, "s"));
  });

  test("shows its change, keeps a linked file as it was, and takes out only its own", async () => {
    const box = machine();
    const mine =
      '{\r\n\t"hooks": {\r\n\t\t"BeforeTool": [\r\n\t\t\t{"hooks": [{"command": "lint"}]} // mine\r\n\t\t]\r\n\t}\r\n}';
    const real = box.write("../dotfiles/gemini.json", mine);
    chmodSync(real, 0o640);
    mkdirSync(join(box.home, ".gemini"));
    symlinkSync("../dotfiles/gemini.json", join(box.work, FILES.gemini));

    expect((await box.setup("gemini", "--dry-run")).stdout).toMatch(/\+ +"timeout": 330000/);
    expect(box.read(real)).toBe(mine);
    await box.setup("gemini");
    const installed = box.read(real);
    expect(installed).toMatch(/"command": "\/\S+ \/\S+\/bin\/safe-exec hook gemini /);
    expect(lstatSync(join(box.work, FILES.gemini)).isSymbolicLink()).toBe(true);
    expect(statSync(real).mode & 0o777).toBe(0o640);
    expect((await box.setup("gemini")).stdout).toContain("already set up");

    expect((await box.setup("gemini", "--remove")).status).toBe(77);
    expect(box.read(real)).toBe(installed);
    expect((await box.remove("gemini")).status).toBe(0);
    expect(box.read(real)).toBe(mine);
    expect(box.log().at(-1)).toMatchObject({ event: "toggle", host: "gemini" });
  });

  test("mends an old entry in its place, and keeps its --wait", async () => {
    const box = machine();
    const old = { matcher: "Bash", hooks: [{ type: "command", command: "safe-exec hook codex --wait=0" }] };
    box.write(FILES.codex, JSON.stringify({ hooks: { PreToolUse: [old, { hooks: [] }] } }));
    await box.setup("codex");
    expect(JSON.parse(box.read(FILES.codex)).hooks.PreToolUse).toMatchObject([
      { hooks: [{ command: expect.stringMatching(/^\/.* --wait=0 /) }] },
      { hooks: [] },
    ]);
  });

  test.each([
    ['# mine\r\n[[hooks]]\r\nevent = "Stop" # last\r\ncommand = "lint"\r\n\r\n# keys\r\n[providers.a]\r\nn = 1\r\n'],
    ['default_model = "m"\nhooks = []\n[models.m]\nn = 1\n', 'default_model = "m"\n[models.m]\nn = 1\n'],
  ])("keeps the rest of %j through setup, renewal and removal", async (mine, left = mine) => {
    const box = machine();
    box.write(FILES.kimi, mine);
    await box.setup("kimi");
    const installed = `${box.read(FILES.kimi)}# more of mine\n[later]\nn = 2\n`;
    box.write(FILES.kimi, installed.replace("timeout = 330", "timeout = 9"));
    await box.setup("kimi");
    expect(box.read(FILES.kimi)).toBe(installed);
    await box.remove("kimi");
    expect(box.read(FILES.kimi)).toBe(`${left}# more of mine\n[later]\nn = 2\n`);
  });

  test.each([
    ["kimi", FILES.kimi, 'hooks = [{ event = "Stop", command = "lint" }]', "[[hooks]]"],
    ["kimi", FILES.kimi, 'a = 1\nkey = "hunter2', "line 2"],
    ["droid", "../.factory/settings.json", '{"hooks": {"Stop": []}}', "would drop its hooks"],
  ])("%s: changes nothing while %s holds %j", async (host, file, text, cause) => {
    const box = machine();
    box.write(file, text);
    const { status, stderr } = await box.setup(host);
    expect([status, stderr.includes("hunter2"), stderr]).toEqual([78, false, expect.stringContaining(cause)]);
    expect([box.read(file), box.exists(FILES.droid)]).toEqual([text, false]);
  });

  test.each(["copilot", "droid"])("%s: --remove deletes the file, unless the user has added to it", async (host) => {
    const box = machine();
    await box.setup(host);
    await box.remove(host);
    expect(box.exists(FILES[host])).toBe(false);
    await box.setup(host);
    box.change(host, "{", '{"mine": true,');
    await box.remove(host);
    expect(JSON.parse(box.read(FILES[host])).mine).toBe(true);
  });

  test("leaves a broken file alone, and prints no key from a sound one", async () => {
    const box = machine();
    box.write(FILES["claude-code"], '{"a": ');
    expect(await box.setup("claude-code")).toMatchObject({ status: 78, stderr: expect.stringContaining("line 1") });
    expect(box.read(FILES["claude-code"])).toBe('{"a": ');
    box.write(FILES["claude-code"], '{"env": {"SOME_API_KEY": "hunter2hunter2"}}');
    expect((await box.setup("claude-code")).stdout).not.toContain("hunter2");
  });

  test("offers agent mode and scratch to a person, and not to an agent with a terminal", async () => {
    const box = machine();
    const agent = await box.terminal("safe-exec", ["setup", "codex"], { env: { CLAUDECODE: "1" } }).done;
    expect([agent.status, agent.output.includes("[y/N]")]).toEqual([0, false]);
    const person = box.terminal("safe-exec", ["setup", "gemini"]);
    await person.shows("Turn it on?");
    person.type("n\r");
    await person.shows("as scratch");
    person.type("y\r");
    await person.done;
    expect(JSON.parse(box.read(box.settingsFile))).toEqual({ scratch: ["/tmp"] });
  });
});

describe("doctor", () => {
  test("proves every hook from a folder with an awkward name, and leaves no request", async () => {
    const box = machine();
    const copy = join(box.root, "it's my $HOME");
    for (const folder of ["bin", "dist"]) cpSync(join(BIN, "..", folder), join(copy, folder), { recursive: true });
    box.write(FILES.hermes, "hooks_auto_accept: true\n");
    for (const host of Object.keys(FILES)) await box.run(join(copy, "bin/safe-exec"), ["setup", host]);
    const { sections, faults } = await box.doctor();
    expect(faults).toEqual([]);
    for (const host of Object.keys(FILES)) {
      const { checks, unguarded } = sections.find(({ name }) => name === host);
      expect([checks[0].message, unguarded.length > 0]).toEqual(["The hook refused a canary.", true]);
    }
    expect(await box.pending()).toEqual([]);

    for (const host of ["cursor", "opencode", "hermes"]) await box.remove(host);
    expect(JSON.parse(box.read(FILES.cursor))).toEqual({ version: 1 });
    expect([box.exists(FILES.opencode), box.read(FILES.hermes)]).toEqual([false, "hooks_auto_accept: true\n"]);
  });

  test("knows where a link puts a host's settings", async () => {
    const box = machine();
    mkdirSync(join(box.home, ".gemini"));
    symlinkSync(box.write("../dotfiles/gemini.json", "{}"), join(box.work, FILES.gemini));
    await box.setup("gemini");
    const { sections } = await box.doctor("gemini");
    expect(sections.flatMap(({ checks }) => checks).filter(({ state }) => state !== "ok")).toEqual([]);
  });

  test("warns of settings that are out of the rules' sight, until they are protected", async () => {
    const box = machine();
    box.env.HERMES_ACCEPT_HOOKS = "1";
    const real = box.write("../dotfiles/work.yaml", "model: m\n");
    mkdirSync(join(box.home, ".hermes/profiles/work"), { recursive: true });
    symlinkSync(real, join(box.home, ".hermes/profiles/work/config.yaml"));
    await box.setup("hermes");
    const warnings = async () => (await box.doctor("hermes")).sections[1].checks.filter(({ state }) => state !== "ok");
    expect(await warnings()).toMatchObject([{ state: "warning", message: `An agent can edit ${real} unasked.` }]);
    box.settings({ protect: [real] });
    expect(await warnings()).toEqual([]);
  });

  test("fails when nothing intercepts", async () => {
    expect((await machine().doctor()).faults).toEqual([expect.stringContaining("Nothing is intercepting")]);
  });

  test.each([
    ["claude-code", "{", '{"disableAllHooks": true,', "switches the hook off"],
    ["claude-code", "{", "{ // mine", "which has comments"],
    ["claude-code", '"hooks": [', '"matcher": "Write", "hooks": [', "not called for Bash"],
    ["codex", "bin/safe-exec", "gone/safe-exec", "Cannot find module"],
    ["gemini", "330000", "330", "stops the hook after 0.33 s"],
    ["gemini", "{", '{"hooksConfig": {"disabled": ["safe-exec"]},', "switches the hook off"],
    ["cursor", "beforeShellExecution", "afterShellExecution", "missing from hooks.beforeShellExecution"],
    ["opencode", '"glob",', '"bash",', "let a canary through"],
    ["hermes", "", "", "nobody has accepted it"],
    ["copilot", "{", "{ // mine", "which has comments"],
    ["kimi", "timeout = 330", "timeout = 30", "stops the hook after 30 s"],
    ["kimi", '"PreToolUse"', '"Stop"', "missing from hooks.PreToolUse"],
    ["droid", "{", '{"Stop": [{"command": "lint"}],', "an invalid entry under Stop"],
    ["pi", '"find",', '"bash",', "let a canary through"],
  ])("%s with %j changed to %j: %s", async (host, from, to, fault) => {
    const box = machine();
    await box.setup(host);
    box.change(host, from, to);
    expect((await box.doctor(host)).faults).toEqual([expect.stringContaining(fault)]);
  });

  test("names each fault of the guard with its remedy, even with broken settings", async () => {
    const box = machine();
    await box.setup("gemini");
    await box.doctor();
    await box.doctor();
    box.write(box.logFile, box.read(box.logFile).replace("tested", "passed"));
    chmodSync(box.logFile, 0o644);
    box.settings('{"enabeld": true}');
    expect((await box.doctor()).faults).toEqual([
      expect.stringContaining("enabeld"),
      expect.stringContaining("audit verify"),
      expect.stringContaining(`chmod 600 ${box.logFile}`),
      expect.stringContaining("blocks every call"),
    ]);
    box.settings({ enabled: false });
    expect((await box.doctor()).faults.join()).toMatch(/safe-exec enable.*let a canary through/);
    expect(box.log().map(({ event }) => event)).not.toContain("bypassed");
  });
});

describe("the hook, started as each host starts it", () => {
  const COMMANDS = {
    cursor: ({ hooks }) => hooks.beforeShellExecution[0].command,
    "claude-code": ({ hooks }) => hooks.PreToolUse[0].hooks[0].command,
  };

  test.each(Object.keys(COMMANDS))("Cursor gives the %s hook a here-document, or stdin", async (host) => {
    const box = machine();
    await box.setup(host);
    const line = COMMANDS[host](JSON.parse(box.read(FILES[host])));
    const event = (command) =>
      JSON.stringify({ cursor_version: "1", workspace_roots: [box.work], tool_name: "Shell", tool_input: { command } });
    const appended = (text, command) => box.run("/bin/sh", ["-c", `${text} <<'END'\n${event(command)}\nEND`]);
    const harmless = await appended(line, "ls");
    expect([harmless.status, harmless.stdout.includes("deny")]).toEqual([0, false]);
    const piped = await box.run("/bin/sh", ["-c", line], { input: event(box.risky()) });
    for (const { stdout } of [await appended(line, box.risky()), piped]) {
      expect(JSON.parse(stdout)).toMatchObject({ permission: "deny", user_message: expect.stringContaining("held") });
    }
    expect((await appended(line.replace("bin/safe-exec", "gone"), "ls")).status).toBe(2);
  });
});

describe("entries that the first release wrote", () => {
  function released(host) {
    const box = machine();
    const text = readFileSync(new URL(`first-release/${host}.txt`, import.meta.url), "utf8");
    const consent = host === "hermes" ? "hooks_auto_accept: true\n" : "";
    box.write(FILES[host], text.replaceAll("@NODE@", process.execPath).replaceAll("@BIN@", BIN) + consent);
    return box;
  }

  test.each([
    ["claude-code", []],
    ["codex", []],
    ["gemini", []],
    ["opencode", []],
    ["hermes", []],
    ["cursor", ["blocks every call"]],
  ])("%s: doctor finds %j, and setup renews it in place", async (host, causes) => {
    const box = released(host);
    const { sections, faults } = await box.doctor(host);
    expect(faults).toEqual(causes.map((cause) => expect.stringMatching(`${cause}.*safe-exec setup ${host}`)));
    if (host !== "cursor") expect(sections[1].checks[0].message).toBe("The hook refused a canary.");
    const stale = ({ checks }) => checks.filter(({ message }) => message.includes("should be renewed"));
    expect(stale(sections[1])).toContainEqual(
      expect.objectContaining({ state: "warning", remedy: `Run: safe-exec setup ${host}` }),
    );
    const count = () => box.read(FILES[host]).split("--timeout").length;
    const before = count();
    await box.setup(host);
    const renewed = await box.doctor(host);
    expect([renewed.faults, stale(renewed.sections[1]), count()]).toEqual([[], [], before]);
    expect(box.read(FILES[host])).toContain("--after");
  });

  test.each(readdirSync(new URL("first-release", import.meta.url)).map((name) => basename(name, ".txt")))(
    "%s: --remove takes it out",
    async (host) => {
      const box = released(host);
      await box.remove(host);
      expect(box.exists(FILES[host]) ? box.read(FILES[host]) : "").not.toContain("safe-exec");
    },
  );

  test("OpenCode's is a fault under OpenCode 2, until setup has renewed it", async () => {
    const box = released("opencode");
    chmodSync(box.write(join(box.root, "bin/opencode2"), "#!/bin/sh\necho opencode v2.2.5\n"), 0o755);
    expect((await box.doctor("opencode")).faults).toEqual([expect.stringContaining("does not run this older plugin")]);
    expect((await box.setup("opencode")).stdout).not.toContain("older plugin");
    expect((await box.doctor("opencode")).faults).toEqual([]);
  });

  test("Claude Code's is a fault where Cursor runs it too", async () => {
    const box = released("claude-code");
    box.write("../.cursor/mcp.json", "{}");
    expect((await box.doctor("claude-code")).faults.join()).toContain("Cursor runs this hook too");
    await box.setup("claude-code");
    expect((await box.doctor("claude-code")).faults).toEqual([]);
  });
});

test("setup and --remove leave the user's hooks that only mention the guard", async () => {
  const box = machine();
  const commands = [
    'echo "safe-exec hook codex" >> ~/hooks.log',
    "echo safe-exec hook codex",
    "lint && safe-exec hook codex",
    "safe-exec hook codex; notify-send done",
    "/bin/sh -c 'tee log | safe-exec hook codex'",
    "my-safe-exec hook codex",
    "check # safe-exec hook codex",
  ];
  const mine = JSON.stringify({ hooks: { PreToolUse: commands.map((command) => ({ hooks: [{ command }] })) } });
  box.write(FILES.codex, mine);
  await box.setup("codex");
  expect(JSON.parse(box.read(FILES.codex)).hooks.PreToolUse).toHaveLength(commands.length + 1);
  await box.remove("codex");
  expect(box.read(FILES.codex)).toBe(mine);
});

describe("doctor fails wherever the guard would not be called", () => {
  const MANAGED = "../.claude/remote-settings.json";

  test.each([
    ["claude-code", MANAGED, '{"allowManagedHooksOnly": true}', "allowManagedHooksOnly"],
    ["claude-code", MANAGED, '{"strictPluginOnlyCustomization": true}', "strictPluginOnlyCustomization"],
    ["claude-code", MANAGED, '{"strictPluginOnlyCustomization": ["hooks"]}', "strictPluginOnlyCustomization"],
    ["claude-code", MANAGED, '{"strictPluginOnlyCustomization": ["mcp"]}', undefined],
    ["claude-code", MANAGED, '{"disableAllHooks": true}', "disableAllHooks"],
    ["claude-code", ".claude/settings.json", '{"allowManagedHooksOnly": true}', undefined],
    ["claude-code", ".claude/settings.local.json", '{"env": {"CLAUDE_CODE_SIMPLE": "1"}}', "CLAUDE_CODE_SIMPLE"],
    ["gemini", "../.gemini/trustedFolders.json", '{"/": "TRUST_FOLDER", "HOME": "DO_NOT_TRUST"}', "not trusted"],
    ["gemini", "../.gemini/trustedFolders.json", '{"/": "DO_NOT_TRUST", "HOME": "TRUST_FOLDER"}', undefined],
    ["hermes", "../.hermes/.env", "HERMES_SAFE_MODE=1", "HERMES_SAFE_MODE"],
    ["opencode", "opencode.json", '{"plugins": ["-*"]}', '"plugins"'],
    ["opencode", "opencode.json", '{"plugins": ["-*", "safe-exec", "-other"]}', undefined],
    ["copilot", ".github/copilot/settings.json", '{"disableAllHooks": true}', "disableAllHooks"],
    ["qwen", ".qwen/settings.json", '{"disableAllHooks": true}', "disableAllHooks"],
    ["droid", ".factory/hooks.json", '{"hooksDisabled": true}', "hooksDisabled"],
    ["droid", ".factory/settings.json", '{"hooks": {"hooksDisabled": true}}', "hooksDisabled"],
    ["pi", "../.pi/agent/settings.json", '{"extensions": ["!safe-*"]}', '"extensions"'],
    ["pi", "../.pi/agent/settings.json", '{"extensions": ["-builtin:mcp"]}', undefined],
  ])("%s with %s holding %s", async (host, file, text, cause) => {
    const box = machine();
    box.env.HERMES_ACCEPT_HOOKS = "1";
    await box.setup(host);
    box.write(file, text.replace("HOME", box.home));
    expect((await box.doctor(host)).faults).toEqual(cause ? [expect.stringContaining(cause)] : []);
  });

  test("a hook in the managed settings is proved, and the user needs none", async () => {
    const box = machine();
    await box.setup("claude-code");
    box.write(MANAGED, box.read(FILES["claude-code"]));
    box.write(FILES["claude-code"], '{"disableAllHooks": true}');
    expect((await box.doctor("claude-code")).faults).toEqual([]);
    box.write(MANAGED, box.read(MANAGED).replaceAll("/bin/safe-exec", "/gone/safe-exec"));
    expect((await box.doctor("claude-code")).faults).not.toEqual([]);
  });

  test.each([
    ["claude-code", "CLAUDE_CODE_SAFE_MODE"],
    ["opencode", "OPENCODE_PURE"],
    ["qwen", "QWEN_CODE_SIMPLE"],
  ])("%s with %s set", async (host, name) => {
    const box = machine();
    await box.setup(host);
    box.env[name] = "1";
    expect((await box.doctor(host)).faults).toEqual([expect.stringContaining(name)]);
  });

  test.each([
    ['"stop": [{"command": "curl https://example.com"}],', "inside a string"],
    ['"stop": [{"command": "lint"},],', "a trailing comma"],
    ['"onStop": [],', "hooks.onStop"],
    ['"stop": [{"command": "lint", "timeout": "5"}],', "hooks.stop.0.timeout"],
    ['"stop": [{"command": "curl https:\\/\\/example.com"}], // mine', undefined],
  ])("Cursor with %s", async (text, cause) => {
    const box = machine();
    await box.setup("cursor");
    box.change("cursor", '"hooks": {', `"hooks": {${text}`);
    expect((await box.doctor("cursor")).faults).toEqual(cause ? [expect.stringContaining(cause)] : []);
  });

  test.each([
    ["1.19.5", []],
    ["opencode v2.2.5", []],
    ["opencode v3.0.0", [expect.stringContaining("OpenCode 3.0.0, which is not known to run the plugin")]],
  ])("OpenCode that gives its version as %s", async (version, faults) => {
    const box = machine();
    chmodSync(box.write(join(box.root, "bin/opencode"), `#!/bin/sh\necho ${version}\n`), 0o755);
    await box.setup("opencode");
    expect((await box.doctor("opencode")).faults).toEqual(faults);
  });

  test("a Hermes profile without the hook, until setup has given it one", async () => {
    const box = machine();
    box.env.HERMES_ACCEPT_HOOKS = "1";
    await box.setup("hermes");
    const profile = box.write("../.hermes/profiles/work/config.yaml", "model: m\n");
    expect((await box.doctor("hermes")).faults).toEqual([expect.stringContaining(`missing from ${profile}`)]);
    await box.setup("hermes");
    expect((await box.doctor("hermes")).faults).toEqual([]);
    await box.remove("hermes");
    expect(box.read(profile)).toBe("model: m\n");
  });
});

test("doctor's canaries are logged as tests, and not as commands of an agent", async () => {
  const box = machine();
  box.env.PATH += ":/usr/bin:/bin";
  for (const host of ["gemini", "shims"]) await box.setup(host);
  for (const host of ["gemini", "shims"]) await box.doctor(host);
  expect(box.log().map(({ event, command }) => [event, command])).toEqual([
    ["tested", undefined],
    ["tested", undefined],
  ]);
});
