// The module behind scripts/clawhub.js and skill/link-commands.cjs.
import { escapeText } from "../../platform/display.js";
import { causeOf, EXIT, isGuardError } from "../../platform/errors.js";
import { defaultLocations } from "../../platform/locations.js";
import { planCommands } from "./commands.js";

export { pluginFiles, skillFiles, writeFiles } from "./stage.js";

/** Gives the person their commands, and changes nothing in OpenClaw. */
export async function linkCommands(root: string): Promise<void> {
  try {
    const { env, execPath: node } = process;
    const { changes, next } = planCommands({ home: defaultLocations(env).home, cwd: process.cwd(), env, node, root });
    for (const change of changes) {
      await change.apply();
      console.log(escapeText(change.summary));
    }
    console.log(next.map(escapeText).join("\n") || "safe-exec-approve, safe-exec-list and safe-exec-reject are ready.");
  } catch (error) {
    const message = isGuardError(error) ? `${error.message} ${error.remedy ?? ""}` : causeOf(error);
    console.error(`safe-exec: ${escapeText(message)}`);
    process.exitCode = isGuardError(error) ? error.status : EXIT.internal;
  }
}
