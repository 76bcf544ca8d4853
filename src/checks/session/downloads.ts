// A file that one command downloads and a later one runs.

import type { Policy } from "../../catalogue/policy.js";
import { raise } from "../../catalogue/raised.js";
import type { Added } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import { isOneOf, onFiles } from "./effects.js";
import type { News, SessionRecord, Source } from "./record.js";

/** The earlier downloads, and the copies that this command makes of them. */
function withCopies(record: SessionRecord, verdict: Verdict): Map<string, Source> {
  const downloads = new Map(record.memory.downloads);
  for (const { path, from } of onFiles(verdict, "write", "append")) {
    const source = from && downloads.get(from);
    if (source) downloads.set(path, source);
  }
  return downloads;
}

export function downloadFindings(record: SessionRecord, verdict: Verdict, policy: Policy): Added[] {
  if (verdict.executed.length === 0) return [];
  const downloads = withCopies(record, verdict);
  return verdict.executed.flatMap((target) => {
    const source = downloads.get(target);
    const reason = `Runs a file that this session downloaded, with: ${source?.command}`;
    return source ? [raise("session.downloaded", policy, { reason, target })] : [];
  });
}

export function downloadNews(record: SessionRecord, verdict: Verdict, byPerson: boolean): News[] {
  const writes = onFiles(verdict, "write", "append").filter(
    (effect) => effect.precision === "exact" && !isOneOf(effect, "terminal", "sink", "device", "socket"),
  );
  const approved = byPerson ? verdict.executed : [];
  if (writes.length + approved.length === 0) return [];

  const before = record.memory.downloads;
  const changes = new Map<string, boolean>();
  const isDownload = (path: string) => changes.get(path) ?? before.has(path);
  for (const { kind, path, downloaded, from, detail } of writes) {
    if (downloaded || (from && isDownload(from))) changes.set(path, true);
    else if (kind === "write" && detail !== "edit") changes.set(path, false);
  }
  // A person who has let a file run is not asked about it again, until it is downloaded anew.
  for (const path of approved) changes.set(path, false);
  return [...changes]
    .filter(([path, downloaded]) => downloaded !== before.has(path))
    .map(([path, downloaded]) => ({ fact: downloaded ? "downloaded" : "trusted", path }));
}
