import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, sandbox } from "../support/sandbox.js";

const DIST = join(BIN, "../dist");
const caches = (folder) =>
  readdirSync(folder).filter((name) => name.endsWith(".cache") && name.includes(process.version));
const input = JSON.stringify({ tool_name: "Bash", tool_input: { command: "git status --short | head -5" } });

/** Notes each piece of the program that is compiled, and whether a cache spared that. */
const SPY = `const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(code, options) {
    super(code, options);
    if (options?.filename) require("node:fs").appendFileSync("compiled", (this.cachedDataRejected === false) + " ");
  }
};`;

test("a call that only reads is served by one cache, which V8 accepts", async () => {
  const box = sandbox();
  box.settings({ strict: false });
  const args = ["-r", box.write("spy.cjs", SPY), join(BIN, "safe-exec"), "hook", "claude-code"];
  expect(await box.run(process.execPath, args, { input, env: { SHELL: "/bin/bash" } })).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
  expect(box.read("compiled")).toBe("true ");
});

function copy(box) {
  cpSync(BIN, join(box.root, "bin"), { recursive: true });
  cpSync(DIST, join(box.root, "dist"), { recursive: true, filter: (path) => !/\.cache$|\/types$/.test(path) });
  return join(box.root, "dist");
}

test.each([
  [["echo ran"], "ran\n"],
  [["hook", "claude-code"], ""],
])("%j works without the caches, and makes them away from the user's state", async (args, stdout) => {
  const box = sandbox();
  const dist = copy(box);
  for (const calls of [1, 2]) {
    const ran = await box.run(join(box.root, "bin/safe-exec"), args, { input });
    expect(ran).toMatchObject({ status: 0, stdout, stderr: "" });
    expect(box.log().filter(({ event }) => event === "allowed")).toHaveLength(calls);
    expect(caches(dist)).toEqual(caches(DIST));
  }
  expect(readdirSync(box.work)).toEqual([]);
});

test("a plugin that is running outlives an upgrade of its files", async () => {
  const box = sandbox();
  const dist = copy(box);
  const script = `const plugin = require(${JSON.stringify(join(dist, "openclaw.cjs"))});
    require("node:fs").rmSync(${JSON.stringify(dist)}, { recursive: true });
    const call = { toolName: "exec", params: { command: "safe-exec approve 1" } };
    const runtime = { config: { current: () => ({}) }, agent: { resolveAgentWorkspaceDir: () => process.cwd() } };
    plugin.beforeToolCall({ runtime }, call, {}).then(({ blockReason }) => console.log(blockReason));`;
  expect((await box.run(process.execPath, ["-e", script])).stdout).toContain("denied (CRITICAL)");
});
