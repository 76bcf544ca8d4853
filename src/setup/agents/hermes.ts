import { dirname, join } from "node:path";
import { isSet } from "../../model/environment.js";
import { fault } from "../common/checks.js";
import { readConfig } from "../common/config-file.js";
import { YamlText } from "../common/yaml-edit.js";
import { jsonIn, type Quirks } from "./quirks.js";

export const hermesQuirks: Quirks = {
  obstacles(file) {
    const dotenv = join(dirname(file), ".env");
    const isOn = /^\s*(export\s+)?HERMES_SAFE_MODE\s*=\s*["']?(1|true|yes|on)\b/im.test(readConfig(dotenv) ?? "");
    return isOn ? [fault(`HERMES_SAFE_MODE in ${dotenv} switches the hook off.`, "Take that setting out.")] : [];
  },
  entryObstacles({ command, event }, file, { env }) {
    const acceptsAll = new YamlText(file, readConfig(file)).get(["hooks_auto_accept"]) === true;
    if (acceptsAll || isSet(env.HERMES_ACCEPT_HOOKS)) return [];
    const approvals = jsonIn(join(dirname(file), "shell-hooks-allowlist.json")).get(["approvals"]);
    if (Array.isArray(approvals) && approvals.some((each) => each?.event === event.name && each.command === command))
      return [];
    const remedy = "Start each Hermes profile in a terminal, and answer yes when it asks about the safe-exec hooks.";
    return [fault(`Hermes skips the ${event.name} hook in ${file}, because nobody has accepted it.`, remedy)];
  },
};
