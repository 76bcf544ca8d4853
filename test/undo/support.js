// Takes commands through the real gate and approval in this process. They run for real, inside the sandbox only.
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { approve } from "../../src/approval/service/approve.js";
import { carryOut } from "../../src/approval/service/carry-out.js";
import { review } from "../../src/approval/service/review.js";
import { rate } from "../../src/core/judge/rate.js";
import { Queue } from "../../src/core/requests/store.js";
import { loadSettings } from "../../src/core/settings/load.js";
import { guard } from "../../src/hosts/common/guard.js";
import { impactOf } from "../../src/recovery/preview.js";
import { queueSandbox } from "../support/requests.js";

/** Far more than any of these trees needs, so that a busy machine changes no answer. */
const UNHURRIED_MS = 60_000;

export function undoSandbox() {
  const box = queueSandbox();
  box.write(`${box.home}/.gitconfig`, "[user]\nname = user\nemail = user@example.com\n[init]\ndefaultBranch = main\n");
  const { env, work: cwd } = box;
  const place = { cwd, env };
  const settings = () => loadSettings(env, cwd);
  const sh = (script) => execFileSync("/bin/bash", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" });
  const ask = (command, runBy = "requester", more = {}) =>
    guard({
      command,
      cwd,
      env,
      hostEnv: env,
      requester: { via: runBy === "host" ? "hook" : "wrapper" },
      runBy,
      ...more,
    });

  /** Holds a command and says yes to what the screen would show. `meanwhile` runs between the two. */
  async function approved(command, { meanwhile } = {}) {
    const { kind, entry } = await ask(command);
    const queue = new Queue(settings());
    expect(kind).toBe("request");
    const { id } = entry.request;
    const shown = review(queue, id, place);
    const { undo } = impactOf(shown, settings(), UNHURRIED_MS);
    meanwhile?.();
    const answer = await approve(queue, shown, place, { by: "user", undo });
    if (answer.kind === "yours") {
      const { exitCode } = await carryOut(queue, answer, shown.subject, { by: "user", onOutput() {} });
      expect(exitCode).toBe(0);
    }
    return id;
  }

  return {
    ...box,
    sh,
    ask,
    approved,
    current: settings,
    /** Runs nothing. */
    impact(command, more = {}, milliseconds = UNHURRIED_MS) {
      const subject = { command, cwd, env: { ...env, ...more }, input: { kind: "none" } };
      return impactOf({ subject, verdict: rate(subject, settings()) }, settings(), milliseconds);
    },
  };
}
