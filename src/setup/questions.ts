// Where a host's questions go, for `doctor`.
import { DIALECTS } from "../hosts/agents/index.js";
import { standInFile } from "../hosts/hook/prompt.js";
import { ok, warning } from "./common/checks.js";
import type { Check, Machine } from "./common/integration.js";

const TO_QUEUE = "Questions go to the queue.";

export function questionCheck(name: string, machine: Machine): Check {
  const { prompt = "Its own prompt has not been shown to reach a person." } =
    DIALECTS.find((each) => each.name === name) ?? {};
  const isWanted = machine.settings.features.askIn === "host";
  if (typeof prompt === "string") return ok(isWanted ? `${TO_QUEUE} ${prompt}` : TO_QUEUE);
  if (!isWanted) return ok(`${TO_QUEUE} With "askIn": "host" they would go to its own prompt.`);
  const file = standInFile(prompt, machine, machine.cwd);
  if (file) {
    const message = `${TO_QUEUE} A ${prompt.standIn.event} hook in ${file} could answer its prompt in your place.`;
    return warning(message, "To be asked in the prompt, take that hook out.");
  }
  return ok(
    `Questions go to its own prompt in a terminal session, in the modes ${prompt.modes.join(", ")}. ` +
      "Otherwise, and for subagents, CRITICAL calls and changes to the guard, they go to the queue.",
  );
}
