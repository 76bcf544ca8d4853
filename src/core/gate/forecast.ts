import type { Action } from "../../model/action.js";
import { type Environment, sessionIn } from "../../model/environment.js";
import type { Verdict } from "../../model/verdict.js";
import { type Decided, decide, decided } from "../decide/decide.js";
import { standingFor } from "../permits/standing.js";
import type { Settings } from "../settings/load.js";
import { examine, needsPerson } from "./judge.js";
import type { Parts } from "./types.js";
import { factsOf } from "./weigh.js";

export interface Forecast extends Verdict, Decided {
  /** The standing approvals without which the command would be held. */
  always?: string[];
}

/** What the gate would say, as far as that is known without writing anything or starting the reviewer. */
export function forecast(
  given: Action & { cwd: string; env: Environment; skill?: string },
  settings: Settings,
  parts: Parts,
): Forecast {
  const { env, skill } = given;
  const requester = { via: "check", session: sessionIn(env), skill };
  const matter = examine({ ...given, hostEnv: env, requester, runBy: "requester" }, settings, parts);
  const permits = needsPerson(matter) ? standingFor(matter) : [];
  const ruling = decide(factsOf(matter, { permits }));
  const used = ruling.decision === "run" ? ruling.permits.map(({ id }) => id) : [];
  return { ...matter.verdict, ...decided(ruling), always: used.length > 0 ? used : undefined };
}
