/** An archive may hold any name. Where it is unpacked into a folder too large to copy, its own list says what is at stake. */
import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import { knowledge } from "#packs/impact";
import type { EffectSummary } from "../../model/verdict.js";
import { diskFiles } from "../../platform/disk.js";
import { SYSTEM_FOLDERS } from "../impact/git.js";

const LISTING_MS = 2000;
const MAX_LISTING_BYTES = 16 * 1024 * 1024;

/** What was listed in time. Only the system's own programs are started. */
function membersOf(archive: string): string[] {
  const lister = knowledge.archives.find(({ endings }) => !endings || endings.some((each) => archive.endsWith(each)));
  const [program, ...args] = lister?.list ?? [];
  if (!program || diskFiles.kind(archive) !== "file") return [];
  const env = { PATH: SYSTEM_FOLDERS.join(":"), LC_ALL: "C.UTF-8" };
  const limits = { timeout: LISTING_MS, maxBuffer: MAX_LISTING_BYTES };
  return spawnSync(program, [...args, archive], { env, encoding: "utf8", ...limits }).stdout?.split("\n") ?? [];
}

/** The files that exist where the archives which that invocation reads would put theirs. */
export function overwrittenBy({ path: folder = "/", invocation }: EffectSummary, effects: EffectSummary[]): string[] {
  return effects
    .filter((each) => each.kind === "read" && each.invocation === invocation && each.precision === "exact")
    .flatMap(({ path = "" }) => membersOf(path))
    .map((member) => posix.join(folder, member))
    .filter((path) => diskFiles.kind(path) === "file");
}
