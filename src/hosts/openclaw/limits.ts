// Applies `confine` and `commandTimeout` to an `exec` that OpenClaw is about to run, by rewriting its parameters.

import type { Outcome } from "../../core/gate/types.js";
import { confinedCommand, isQueueCall } from "../../exec/confine/rewrite.js";
import { otherShell } from "../../model/action.js";
import type { Params } from "./api.js";
import { OWN_LAUNCHER } from "./launcher.js";
import type { Question } from "./routes.js";
import type { Scene } from "./scene.js";
import { commandLine } from "./source.js";

/** OpenClaw's own limit, when neither the call nor its settings give one. */
const DEFAULT_LIFETIME_SECONDS = 1800;

/** How the skill spells `safe-exec`. */
const LONG_FORM = /^(\s*(?:cd \S+ && )?)node +(?:(["'])[^"'\n]*\/bin\/safe-exec\2|[\w~$./@+-]*\/bin\/safe-exec)(?= )/;

/** The parameters to change, if any. Throws if confinement is asked for and unavailable. */
export function limited(
  question: Question,
  params: Params,
  scene: Scene,
  { settings, verdict, byPerson }: Extract<Outcome, { kind: "run" }>,
): Params | undefined {
  const { exec } = question;
  if (!exec || !verdict) return undefined;
  const { confine, commandTimeout } = settings.features;
  const changes: Params = {};
  const asked = typeof params.timeoutSeconds === "number" ? params.timeoutSeconds : undefined;
  const lifetime = asked ?? scene.lifetime ?? DEFAULT_LIFETIME_SECONDS;
  // To OpenClaw, 0 means no limit.
  if (commandTimeout && !(lifetime > 0 && lifetime <= commandTimeout))
    changes.timeoutSeconds = Math.ceil(commandTimeout);
  if (confine && !byPerson && exec.host === "gateway") {
    const spelled = (program: string) => exec.command.replace(LONG_FORM, (_, before) => before + program);
    // A call that needs the queue runs outside, so it starts the plugin's own copy and not a file that the model chose.
    changes.command = isQueueCall(spelled("safe-exec"))
      ? spelled(commandLine([process.execPath, OWN_LAUNCHER]))
      : confinedCommand({
          command: exec.command,
          shell: otherShell(question),
          cwd: scene.cwd,
          env: scene.env,
          verdict,
          settings,
        });
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}
