// The ways in which a command that would be held may run without a new request.
import type { Verdict } from "../../model/verdict.js";
import { standingFor } from "../permits/match.js";
import { usePass } from "../permits/passes.js";
import type { Settings } from "../settings/load.js";
import { type Rated, starterOf } from "./begin.js";
import type { Call } from "./types.js";

export interface Leave {
  byPerson: boolean;
  /** The request whose approval the outer command spent. */
  requestId?: string;
  /** It is part of a command that was let through. */
  pass?: true;
  /** The ids of the standing approvals. */
  always?: string[];
  /** If the person was promised a copy for undo: what it may leave out. */
  promised?: string[];
  /** If only some of its rules were muted: the verdict on the rest. */
  rest?: Verdict;
}

export function leaveFor(call: Call, { subject, verdict }: Rated, settings: Settings): Leave | undefined {
  const origin = usePass(subject, verdict, settings, starterOf(call));
  if (origin) return { ...origin, pass: true };
  const standing = standingFor(subject, verdict, settings);
  return (
    standing && { byPerson: !standing.rest, always: standing.ids, rest: standing.rest, promised: standing.promised }
  );
}
