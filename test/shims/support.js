// A sandbox whose PATH begins with real stand-ins, and an agent's shell in it.
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { readSettings } from "../../src/core/settings/load.js";
import { fill, wantedFiles } from "../../src/setup/shims/folder.js";
import { BIN, sandbox, until } from "../support/sandbox.js";

export function machineOf({ home, work, env }) {
  const { settings } = readSettings(env, work);
  return { home, cwd: work, env, settings, node: process.execPath, root: dirname(BIN), launcher: `${BIN}/safe-exec` };
}

/** `hasProc: false` makes the stand-ins read processes through `ps`, as on macOS. */
export function withShims({ hasProc, settings } = {}) {
  const box = sandbox();
  const folder = join(box.home, ".openclaw/safe-exec/shims");
  const pendingFolder = join(box.home, ".openclaw/safe-exec/pending");
  const tools = join(box.root, "tools");
  const plainPath = `${tools}:${box.env.PATH}`;
  const script = (path, text) => {
    const file = box.write(path, `#!/bin/sh\n${text}\n`);
    chmodSync(file, 0o755);
    return file;
  };
  // These two are known to the packs, and here they only say what they were given.
  script(join(tools, "psql"), "cat");
  script(join(tools, "terraform"), 'echo "terraform $*"');
  box.settings({ requireTerminal: false, ...settings });
  box.env.PATH = plainPath;
  const machine = machineOf(box);
  fill(machine, wantedFiles(machine, hasProc));
  box.env.PATH = `${folder}:${plainPath}`;

  const pending = () => (existsSync(pendingFolder) ? readdirSync(pendingFolder) : []).map((name) => name.slice(0, -5));
  const begin = (command, options) => box.start("/bin/bash", ["--norc", "-c", command], options);
  return {
    ...box,
    folder,
    tools,
    plainPath,
    script,
    pending,
    begin,
    agent: (command, options) => begin(command, options).done,
    /** Waits for a request, and approves or rejects it. */
    async decide(verb, ...options) {
      const id = await until(() => pending()[0]);
      const result = await box.run("safe-exec", [verb, id, ...(verb === "approve" ? ["--yes"] : []), ...options]);
      return { id, ...result };
    },
    asked: () =>
      box.log().flatMap(({ event, command, repeat }) => (event === "approval_requested" && !repeat ? [command] : [])),
  };
}
