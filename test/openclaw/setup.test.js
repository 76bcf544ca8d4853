// `safe-exec setup openclaw` and `doctor openclaw`, with no OpenClaw on the machine.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";

const JSON5 = `// Mine.
{
  gateway: { port: 0x4A05, note: 'it\\'s "quoted" // here', ratio: .5, limit: +Infinity, },
  /* Only these. */
  plugins: {
    allow: ['openai', "weather",], // for now
    entries: {
      weather: { enabled: true },
    },
  },
}
`;

function machine(text) {
  const box = queueSandbox();
  const config = join(box.home, ".openclaw/openclaw.json");
  if (text !== undefined) box.write(config, text);
  return {
    ...box,
    config,
    plugin: join(box.home, ".openclaw/extensions/safe-exec"),
    text: () => box.read(config),
    // JSON5 is a subset of JavaScript.
    value: (file = config) => new Function(`return (${box.read(file)}\n)`)(),
    files: () => readdirSync(box.home, { recursive: true }).sort(),
    setup: (...args) => box.run("safe-exec", ["setup", "openclaw", ...args]),
    remove: () => box.terminal("safe-exec", ["setup", "openclaw", "--remove"]).done,
    doctor: (env) => box.run("safe-exec", ["doctor", "openclaw"], { env }),
  };
}

describe("setup", () => {
  test.each([
    ["JSON5 with comments", JSON5],
    ["a byte order mark and CRLF", `\ufeff${JSON5.replaceAll("\n", "\r\n")}`],
    ["one line of JSON", '{"plugins":{"allow":["openai","weather"]}}'],
  ])("adds only its own entries to %s, does so once, and takes them out again", async (_name, text) => {
    const box = machine(text);
    const before = box.value();
    expect(await box.setup()).toMatchObject({ status: 0, stdout: expect.stringContaining("OpenClaw: set up.") });
    const entries = { ...before.plugins.entries, "safe-exec": { enabled: true } };
    expect(box.value()).toEqual({ ...before, plugins: { allow: ["openai", "weather", "safe-exec"], entries } });
    expect(/(?<!\r)\n/.test(box.text())).toBe(/(?<!\r)\n/.test(text));
    const manifest = JSON.parse(box.read(join(box.plugin, "openclaw.plugin.json")));
    expect(manifest).toMatchObject({ id: "safe-exec", activation: { onStartup: true } });

    const after = box.text();
    expect((await box.setup()).stdout).toContain("already set up");
    expect(box.text()).toBe(after);

    expect((await box.remove()).status).toBe(0);
    expect([box.text(), box.exists(box.plugin)]).toEqual([text, false]);
    expect((await box.remove()).output).toContain("nothing to remove");
  });

  test("--dry-run shows the change and writes nothing", async () => {
    const box = machine(JSON5);
    const before = box.files();
    const { status, stdout } = await box.setup("--dry-run", "--shims");
    expect([status, box.files(), box.text()]).toEqual([0, before, JSON5]);
    for (const part of [box.plugin, '"safe-exec"', "pathPrepend", "dry run"]) expect(stdout).toContain(part);
  });

  test("--remove needs a person", async () => {
    const box = machine(JSON5);
    await box.setup();
    expect((await box.setup("--remove")).status).toBe(77);
    expect([box.exists(box.plugin), box.value().plugins.entries["safe-exec"]]).toEqual([true, { enabled: true }]);
  });

  test("leaves settings that it cannot parse alone, and installs nothing", async () => {
    const box = machine("{ plugins: {\n");
    expect(await box.setup()).toMatchObject({ status: 78, stderr: expect.stringContaining(box.config) });
    expect([box.text(), box.exists(box.plugin)]).toEqual(["{ plugins: {\n", false]);
  });

  test("lifts what blocks this plugin, and changes nothing for the others", async () => {
    const box = machine(`{ plugins: { enabled: false, allow: [], deny: ['safe-exec', 'x'],
      entries: { 'safe-exec': { enabled: false, hooks: { timeoutMs: 60000 } } } } }`);
    expect((await box.setup()).stdout).toContain("all plugins switched off");
    const entries = { "safe-exec": { enabled: true, hooks: { timeoutMs: 60000 } } };
    expect(box.value().plugins).toEqual({ enabled: false, allow: [], deny: ["x"], entries });
  });

  test("removal does not empty an allow list, which would let every plugin in", async () => {
    const box = machine("{ plugins: { allow: ['safe-exec'] } }");
    await box.setup();
    await box.remove();
    expect(box.value()).toEqual({ plugins: { allow: ["safe-exec"] } });
  });

  test.each([
    [{ OPENCLAW_PROFILE: "work" }, ".openclaw-work"],
    [{ OPENCLAW_HOME: "~/other" }, "other/.openclaw"],
    [{ OPENCLAW_STATE_DIR: "~/state", OPENCLAW_PROFILE: "work" }, "state"],
  ])("follows %o", async (env, folder) => {
    const box = machine();
    await box.run("safe-exec", ["setup", "openclaw"], { env });
    const made = ["openclaw.json", "extensions/safe-exec/index.js"].map((path) => join(box.home, folder, path));
    expect([...made, box.config].map(box.exists)).toEqual([true, true, false]);
  });

  test("--shims goes first in pathPrepend, stays on a plain run, and leaves with --no-shims", async () => {
    const text = "{ tools: { exec: { pathPrepend: [\n  '~/bin', // mine\n] } } }";
    const box = machine(text);
    await box.setup("--shims");
    await box.setup();
    expect(box.value().tools.exec.pathPrepend).toEqual([join(box.state, "shims"), "~/bin"]);
    expect(box.text()).toContain("'~/bin', // mine");
    expect(box.exists(join(box.state, "shims/rm"))).toBe(true);
    await box.setup("--no-shims");
    expect(box.text()).toContain(text.slice(0, -2));
  });

  test("offers the shims to a person", async () => {
    const box = machine("{}");
    box.settings({ agentMode: false, scratch: [] });
    const setup = box.terminal("safe-exec", ["setup", "openclaw"]);
    await setup.shows("[y/N]");
    setup.type("y\r");
    expect((await setup.done).status).toBe(0);
    expect(box.value().tools.exec.pathPrepend).toEqual([join(box.state, "shims")]);
  });

  test("edits a section in the file that it is included from", async () => {
    const text = "{ plugins: { $include: './plugins.json5' }, tools: { $include: 'tools.json' } }";
    const box = machine(text);
    const own = "\ufeff// Mine.\n{\n  allow: ['openai'],\n} // End.";
    const plugins = box.write(join(box.home, ".openclaw/plugins.json5"), own);
    const tools = box.write(join(box.home, ".openclaw/tools.json"), "{}\n");
    await box.setup("--shims");
    expect(box.value(plugins)).toEqual({ allow: ["openai", "safe-exec"], entries: { "safe-exec": { enabled: true } } });
    expect([box.text(), box.value(tools)]).toEqual([text, { exec: { pathPrepend: [join(box.state, "shims")] } }]);
    expect((await box.doctor(box.standIn("openclaw", "exit 1"))).stdout).toContain(`can edit ${plugins} unasked`);
    await box.remove();
    expect([box.text(), box.read(plugins), box.read(tools)]).toEqual([text, own, "{}\n"]);
  });

  test("says what to do about an $include that it does not follow", async () => {
    const box = machine("{ $include: './all.json5' }");
    expect((await box.setup()).stdout).toMatch(/\$include.*plugins\.allow/);
  });
});

describe("doctor", () => {
  const answering = (box, reply) => box.standIn("openclaw", `echo '${JSON.stringify(reply)}'`);

  test("claims nothing of a Gateway that it cannot reach, and fails for one that lets the canary through", async () => {
    const box = machine("{}");
    await box.setup();
    const absent = await box.doctor(box.standIn("openclaw", "echo Gateway not reachable >&2; exit 1"));
    expect(absent.stdout).toMatch(/installed plugin refused the canary.\n +warning +No Gateway was shown/);
    const open = await box.doctor(answering(box, { ok: false, error: { message: "Unknown sessionKey" } }));
    expect(open).toMatchObject({ status: 1, stdout: expect.stringContaining("openclaw gateway restart") });
    expect(await box.pending()).toEqual([]);
  });

  test("finds a plugin that is switched off or damaged, and setup mends both", async () => {
    const box = machine("{}");
    await box.setup();
    box.write(box.config, box.text().replace("true", "false"));
    rmSync(join(box.plugin, "skills/safe-exec/dist/openclaw.cjs"));
    const env = box.standIn("openclaw", "exit 1");
    const { status, stdout } = await box.doctor(env);
    expect(status).toBe(1);
    expect(stdout).toMatch(/installed plugin failed[\s\S]*entries.safe-exec.enabled is false/);
    const standing = (await box.run("safe-exec", ["status"])).stdout;
    expect(standing).toMatch(/nothing is intercepting.*\n +Off in: +OpenClaw: plugins.entries/);
    await box.setup();
    expect((await box.doctor(env)).status).toBe(0);
  });
});
