// always/ID.json holds one standing approval. The id follows from what it covers, so remembering again renews it.

import { join } from "node:path";
import * as v from "valibot";
import type { Subject } from "../../model/action.js";
import { commandDigest } from "../../model/sameness.js";
import type { Verdict } from "../../model/verdict.js";
import { DamagedFile, names, readJson, remove, replaceJson } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { now, Time } from "../requests/records.js";
import type { Settings } from "../settings/load.js";
import { fetchesCode } from "./fetched.js";
import type { Rated, StoredPermit } from "./types.js";

const Common = {
  version: v.literal(1),
  id: v.string(),
  /** The workspace, or the directory of a command that had none. */
  workspace: v.string(),
  /** With its secrets masked. For a rule, the command that it was muted on. */
  command: v.string(),
  by: v.string(),
  requestId: v.string(),
  /** For a command, if a copy for undo was promised: what it may leave out. */
  undo: v.optional(v.array(v.string())),
  createdAt: Time,
  expiresAt: Time,
};

const Standing = v.variant("kind", [
  v.object({
    ...Common,
    kind: v.literal("command"),
    cwd: v.string(),
    digest: v.string(),
    /** Each rule that the person was shown, with its target. */
    findings: v.array(v.string()),
  }),
  v.object({ ...Common, kind: v.literal("rule"), rule: v.string() }),
]);
export type Standing = v.InferOutput<typeof Standing>;

function fileOf({ locations }: Settings, name = ""): string {
  return join(locations.state, "always", name);
}

/** Those in force, oldest first. A damaged file approves nothing. */
export function readStanding(settings: Settings): { standing: Standing[]; expired: string[]; problems: Error[] } {
  const found = { standing: [] as Standing[], expired: [] as string[], problems: [] as Error[] };
  for (const name of names(fileOf(settings))) {
    const file = fileOf(settings, name);
    try {
      const entry = readJson(file, Standing);
      if (entry && name !== `${entry.id}.json`) throw new DamagedFile(file, "it holds another id");
      if (entry && entry.expiresAt > now()) found.standing.push(entry);
      else found.expired.push(file);
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error;
      found.problems.push(new Error(`${error.message} It approves nothing; delete it.`));
    }
  }
  found.standing.sort((a, b) => a.createdAt - b.createdAt);
  return found;
}

export function saveStanding(settings: Settings, entry: Standing): void {
  ensurePrivateDirectory(fileOf(settings));
  for (const file of readStanding(settings).expired) remove(file);
  replaceJson(fileOf(settings, `${entry.id}.json`), entry);
}

export function deleteStanding(settings: Settings, { id }: Standing): void {
  remove(fileOf(settings, `${id}.json`));
}

export function workspaceOf({ cwd }: Subject, { workspace }: Verdict): string {
  return workspace ?? cwd;
}

/** Why no standing approval may cover an action, whatever its findings. */
export function objectionToAction({ input }: Subject, { invocations }: Verdict): string | undefined {
  if (input.kind === "oversized" || input.kind === "unfinished") {
    return "Its input was not seen whole, so it is asked about every time.";
  }
  if (invocations.some(fetchesCode))
    return "It fetches code that may differ next time, so it is asked about every time.";
  return undefined;
}

/** Those of the action's workspace that are for this very command, or for a rule. */
export function standingFor({ subject, verdict, settings }: Omit<Rated, "call">): StoredPermit[] {
  const workspace = workspaceOf(subject, verdict);
  const here = readStanding(settings).standing.filter((entry) => entry.workspace === workspace);
  if (here.length === 0 || objectionToAction(subject, verdict)) return [];
  const digest = commandDigest(subject, verdict);
  return here
    .filter((entry) => entry.kind === "rule" || entry.digest === digest)
    .map((entry) => ({
      id: entry.id,
      holder: "workspace",
      scope: entry.kind === "rule" ? { rule: entry.rule } : { findings: entry.findings },
      expiresAt: entry.expiresAt,
      uses: Number.POSITIVE_INFINITY,
      promised: entry.undo,
      byPerson: entry.kind === "command",
      claim: () => true,
    }));
}
