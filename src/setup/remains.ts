/** What stays on disk once the guard is out of every host. */
import { existsSync, lstatSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../core/settings/load.js";
import { names } from "../platform/files.js";
import { storeOf } from "../recovery/history/store.js";
import { logChain } from "../reports/archive.js";

export interface Remains {
  label: string;
  /** Deleting these removes it. The first is where it is. */
  paths: string[];
  bytes: number;
}

function bytesIn(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return names(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

export function remainsOf(settings: Settings): Remains[] {
  const { log, state } = settings.locations;
  const measured = (label: string, wanted: string[]): Remains => {
    const paths = wanted.filter((path) => existsSync(path));
    return { label, paths, bytes: paths.reduce((sum, path) => sum + bytesIn(path), 0) };
  };
  // SAFE_EXEC_AUDIT_LOG may name a device or a folder, which nobody must be told to delete.
  const logs = statSync(log, { throwIfNoEntry: false })?.isFile() ? logChain(log) : [];
  const copies = measured("Copies", [storeOf(settings).root]);
  const rest = measured("Requests", [state]);
  return [measured("Log", logs.reverse()), copies, { ...rest, bytes: rest.bytes - copies.bytes }].filter(
    ({ paths }) => paths.length > 0,
  );
}
