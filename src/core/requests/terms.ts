// What a rating depends on besides the command. It is kept with a request, so that an approver's rating agrees.
import type { Added, Terms } from "./terms-schema.js";

export type { Added, Terms };

const UNCONFINED: Added = {
  rule: "guard.unconfined",
  risk: "high",
  reason: "Asks to run outside confinement, with access to every file and credential of this account.",
};

export function addedFindings({ added = [], unconfined }: Terms = {}): Added[] {
  return unconfined ? [UNCONFINED, ...added] : added;
}

export function projectOf({ cwd, terms }: { cwd: string; terms?: Terms }): string {
  return terms?.project ?? cwd;
}

export function adding(terms: Terms | undefined, added: readonly Added[]): Terms | undefined {
  return added.length > 0 ? { ...terms, added: [...(terms?.added ?? []), ...added] } : terms;
}
