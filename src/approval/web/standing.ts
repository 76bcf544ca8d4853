// Standing approvals for the page.

import { masked } from "../../core/secrets/index.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { type Desk, inWords, sentencesOf } from "../service/desk.js";
import { readStanding, standingSheet } from "../service/remember.js";
import type { StandingList } from "./protocol.js";

export function listStanding({ settings }: Desk): StandingList {
  const { standing, problems } = readStanding(settings);
  return {
    entries: standing.map((entry) => ({ id: entry.id, expiresAt: entry.expiresAt, ...standingSheet(masked(entry)) })),
    problems: problems.map(inWords),
  };
}

export function revokeStanding(desk: Desk, id: string): { report: string[] } {
  const entry = readStanding(desk.settings).standing.find((each) => each.id === id);
  if (!entry) throw new GuardError(EXIT.noRequest, `The standing approval ${id} is no longer in force.`);
  return { report: sentencesOf(desk.revoke([entry])) };
}
