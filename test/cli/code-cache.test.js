import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { expect, test } from "vitest";
import { KINDS } from "../../src/cli/code-cache.ts";
import { BIN, sandbox } from "../support/sandbox.js";

const DIST = join(BIN, "../dist");
const caches = (folder) => readdirSync(folder).filter((name) => name.includes(".cache"));
const kindsIn = (folder) => caches(folder).map((name) => name.replace(/-[0-9a-f]{16}-.*\.cache$/, ""));

test("the build leaves a cache that V8 accepts for each kind of call", () => {
  expect(kindsIn(DIST)).toEqual(expect.arrayContaining([...KINDS]));
  const source = readFileSync(join(DIST, "hot.cjs"), "latin1");
  for (const name of caches(DIST).filter((each) => each.includes(process.version))) {
    const script = new Script(source, { filename: name, cachedData: readFileSync(join(DIST, name)) });
    expect(script.cachedDataRejected, name).toBe(false);
  }
});

const hookCall = JSON.stringify({ tool_name: "Bash", tool_input: { command: "echo ran" } });

test.each([
  ["run", ["echo ran"], undefined],
  ["run-settings", ["echo ran"], { strict: false }],
  ["hook", ["hook", "claude-code"], undefined],
  ["hook-settings", ["hook", "claude-code"], { strict: false }],
])("a call that lacks the cache %s works, and makes it away from the user's state", async (kind, args, settings) => {
  const box = sandbox();
  cpSync(BIN, join(box.root, "bin"), { recursive: true });
  cpSync(DIST, join(box.root, "dist"), { recursive: true, filter: (path) => !/\.cache$|\/types$/.test(path) });
  if (settings) box.settings(settings);

  for (const calls of [1, 2]) {
    const ran = await box.run(join(box.root, "bin/safe-exec"), args, { input: hookCall });
    expect(ran).toMatchObject({ status: 0, stdout: args[0] === "hook" ? "" : "ran\n", stderr: "" });
    const allowed = box.log().filter(({ event }) => event === "allowed");
    expect(allowed.map(({ command }) => command)).toEqual(Array(calls).fill("echo ran"));
    expect(kindsIn(join(box.root, "dist"))).toEqual([kind]);
  }
  expect(readdirSync(box.work)).toEqual([]);
});
