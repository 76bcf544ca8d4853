// nanobot has no command hook. Its exec tool puts `tools.exec.pathPrepend`, a list with colons, at the front of PATH.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { unusable } from "../../platform/errors.js";
import { JsonText } from "../../platform/jsonc-edit.js";
import { fault } from "../common/checks.js";
import { changeTo, readConfig } from "../common/config-file.js";
import type { Integration, Machine } from "../common/integration.js";
import { proveShims } from "./prove.js";
import { fillFolder, folderOf, SHIM_GAPS } from "./shims.js";

const EXEC = ["tools", "exec"];
const RESTART = "Restart nanobot.";

function fileOf({ home }: Machine): string {
  return join(home, ".nanobot/config.json");
}

function readSetting(machine: Machine) {
  const file = fileOf(machine);
  const before = readConfig(file);
  const json = new JsonText(file, before);
  // nanobot writes the first spelling and reads both.
  const key = ["pathPrepend", "path_prepend"].find((each) => json.get([...EXEC, each]) !== undefined) ?? "pathPrepend";
  const path = [...EXEC, key];
  const value = json.get(path) ?? "";
  if (typeof value !== "string") throw unusable(file, `"${path.join(".")}" is not text`);
  const others = value.split(":").filter((folder) => folder && folder !== folderOf(machine));
  return { file, before, json, path, value, others, isSet: value.split(":").includes(folderOf(machine)) };
}

export const nanobot: Integration = {
  name: "nanobot",
  title: "nanobot",
  detect: (machine) => existsSync(dirname(fileOf(machine))),
  installed: (machine) => readSetting(machine).isSet,
  plan(machine) {
    const { file, before, json, path, value, others } = readSetting(machine);
    const wanted = [folderOf(machine), ...others].join(":");
    const edit = value === wanted ? [] : changeTo(file, before, json.set(path, wanted).text);
    return { changes: [...fillFolder(machine), ...edit], next: edit.length > 0 ? [RESTART] : [] };
  },
  planRemoval(machine) {
    const { file, before, json, path, others, isSet } = readSetting(machine);
    if (!isSet) return { changes: [], next: [] };
    const after = others.length > 0 ? json.set(path, others.join(":")) : json.remove(path);
    return { changes: changeTo(file, before, after.text), next: [RESTART], leavesShims: true };
  },
  async prove(machine) {
    const { file, before = "", json, value } = readSetting(machine);
    // The exec tool passes on next to nothing of its own environment, not even PATH.
    const env = { HOME: machine.home, LANG: "C.UTF-8", TERM: "dumb", NANOBOT_PATH_PREPEND: value };
    const checks = proveShims(machine, { prelude: 'export PATH="$NANOBOT_PATH_PREPEND:$PATH"', env });
    try {
      JSON.parse(before);
    } catch {
      checks.push(
        fault(`nanobot reads plain JSON, which ${file} is not.`, "Remove its comments, trailing commas or BOM."),
      );
    }
    if (json.get([...EXEC, "sandbox"])) {
      const message = "nanobot's own sandbox hides the stand-ins from its commands, which then run unrated.";
      checks.push(
        fault(message, `Rely on that sandbox and run safe-exec setup nanobot --remove, or unset tools.exec.sandbox.`),
      );
    }
    return checks;
  },
  unguarded: () => [
    ...SHIM_GAPS,
    "nanobot's file tools and MCP servers, and an instance started with another --config.",
  ],
};
