// The gate in-process, as a host's plugin uses it. It only answers, so none of these commands runs.
import { approve } from "../../src/approval/service/approve.ts";
import { reject } from "../../src/approval/service/reject.ts";
import { review } from "../../src/approval/service/review.ts";
import { Queue } from "../../src/core/requests/store.ts";
import { loadSettings } from "../../src/core/settings/load.ts";
import { guard } from "../../src/hosts/common/guard.ts";
import { queueSandbox } from "../support/requests.js";

export function gateBox(settings = {}) {
  const box = queueSandbox();
  const configure = (more) => box.settings({ undo: false, ...more });
  configure(settings);
  const place = { cwd: box.work, env: box.env };
  const queue = () => new Queue(loadSettings(box.env, box.work));
  const idOf = (outcome) => outcome.entry.request.id;
  const look = (outcome) => review(queue(), idOf(outcome), place);
  const yes = (outcome) => approve(queue(), look(outcome), place, { by: "user", grant: true });

  const ask = (command, { session, via = "test-host", ...extra } = {}) =>
    guard({ command, ...place, hostEnv: box.env, requester: { via, session }, runBy: "host", ...extra });

  return {
    ...box,
    configure,
    queue,
    ask,
    look,
    yes,
    no: (outcome, reason) => reject(queue(), idOf(outcome), "user", reason),
    /** `run`, `denied`, or the state of the request. */
    fate: async (command, extra) => {
      const outcome = await ask(command, extra);
      return outcome.entry?.state ?? outcome.kind;
    },
    /** Takes a command through a hold, an approval and its retry. */
    async approved(command, extra) {
      await yes(await ask(command, extra));
      const outcome = await ask(command, extra);
      if (outcome.kind !== "run") throw new Error(`the retry of ${command} did not pass`);
      return outcome;
    },
  };
}
