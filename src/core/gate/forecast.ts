import type { Subject } from "../../model/action.js";
import type { Verdict } from "../../model/verdict.js";
import type { Settings } from "../settings/load.js";
import { judge, sessionIn } from "./judge.js";

export interface Forecast extends Verdict {
  /** The standing approvals without which the command would be held. */
  always?: string[];
}

/** What the gate would say, as far as that is known without writing anything or starting the reviewer. */
export async function forecast(
  call: Pick<Subject, "command" | "cwd" | "env">,
  settings: Settings,
  skill?: string,
): Promise<Forecast> {
  const who = { session: sessionIn(call.env), skill };
  const { subject, verdict } = await judge({ ...call, input: { kind: "none" } }, settings, who);
  if (verdict.decision !== "hold") return verdict;
  const standing = (await import("../permits/match.js")).standingFor(subject, verdict, settings);
  return standing ? { ...verdict, decision: "run", always: standing.ids } : verdict;
}
