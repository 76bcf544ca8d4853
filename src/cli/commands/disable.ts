import type { Command } from "commander";
import { DISABLE_COMMAND } from "../../approval/service/toggle.js";
import { askPerson } from "../../core/gate/hold.js";
import type { Call } from "../../core/gate/types.js";
import { rate } from "../../core/judge/rate.js";
import { WRAPPER } from "../../core/requests/route.js";
import type { Settings } from "../../core/settings/load.js";
import { parts } from "../../hosts/common/guard.js";
import type { Subject } from "../../model/action.js";
import { agentOf } from "../../model/agents.js";
import { print, tell } from "../io/output.js";
import { openDesk, place, printReply } from "../io/session.js";
import { reportRefusal } from "../screens/report.js";

/** Goes straight to the queue: no rating or setting can let this through unasked. */
async function fileRequest(settings: Settings, reason: string | undefined): Promise<void> {
  const { cwd, env } = place();
  const subject: Subject = { command: DISABLE_COMMAND, cwd, env: {}, input: { kind: "none" } };
  const requester = { via: WRAPPER, agent: agentOf(env), reason: reason ?? settings.context };
  const call: Call = { ...subject, hostEnv: env, requester, runBy: "requester" };
  const outcome = await askPerson({ call, subject, verdict: rate(subject, settings), settings, parts });
  if (outcome.kind !== "run") await reportRefusal(call, outcome, false);
}

export function disable(command: Command): void {
  command
    .description("switch the guard off; from an agent, ask a person to")
    .option("--reason <text>", "tell the person why")
    .action(async ({ reason }: { reason?: string }) => {
      const desk = openDesk();
      if (!desk.settings.enabled) return print("safe-exec is already disabled.");
      const refusal = desk.refusal("switch the guard off");
      if (!refusal) return printReply(await desk.switchOff());
      tell(`safe-exec: ${refusal.message}`);
      return fileRequest(desk.settings, reason);
    });
}
