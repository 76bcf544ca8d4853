import { type Command, InvalidArgumentError } from "commander";
import { disableCommand, disabledNotice, MAX_PAUSE_DAYS, pauseSeconds } from "../../approval/service/toggle.js";
import { askPerson } from "../../core/gate/hold.js";
import type { Call } from "../../core/gate/types.js";
import { rate } from "../../core/judge/rate.js";
import { WRAPPER } from "../../core/requests/route.js";
import { floorRefusal } from "../../core/settings/floor.js";
import type { Settings } from "../../core/settings/load.js";
import { parts } from "../../hosts/common/guard.js";
import type { Subject } from "../../model/action.js";
import { agentOf } from "../../model/agents.js";
import { print, tell } from "../io/output.js";
import { openDesk, place, printReply } from "../io/session.js";
import { reportRefusal } from "../screens/report.js";

interface Options {
  /** Seconds. */
  for?: number;
  reason?: string;
}

function time(text: string): number {
  const seconds = pauseSeconds(text);
  if (seconds) return seconds;
  throw new InvalidArgumentError(`Give a time such as 90s, 15m or 2h, of at most ${MAX_PAUSE_DAYS}d.`);
}

/** Goes straight to the queue: no rating or setting can let this through unasked. */
async function fileRequest(settings: Settings, { for: seconds, reason }: Options): Promise<void> {
  const { cwd, env } = place();
  const subject: Subject = { command: disableCommand(seconds), cwd, env: {}, input: { kind: "none" } };
  const requester = { via: WRAPPER, agent: agentOf(env), reason: reason ?? settings.context };
  const call: Call = { ...subject, hostEnv: env, requester, runBy: "requester" };
  const outcome = await askPerson({ call, subject, verdict: rate(subject, settings), settings, parts });
  if (outcome.kind !== "run") await reportRefusal(call, outcome, false);
}

export function disable(command: Command): void {
  command
    .description("switch the guard off; from an agent, ask a person to")
    .option("--for <duration>", "switch it on again by itself after this time (90s, 15m, 2h)", time)
    .option("--reason <text>", "tell the person why")
    .action(async (options: Options) => {
      const desk = openDesk();
      const forbidden = floorRefusal(desk.settings);
      if (forbidden) throw forbidden;
      const { enabled, pause } = desk.settings;
      if (!enabled && !pause && !options.for) return print("safe-exec is already disabled.");
      const refusal = desk.refusal("switch the guard off");
      if (!refusal) return printReply(await desk.switchOff(options.for));
      if (!enabled) return print(`Nothing was changed. ${disabledNotice(pause?.secondsLeft)}`);
      tell(`safe-exec: ${refusal.message}`);
      return fileRequest(desk.settings, options);
    });
}
