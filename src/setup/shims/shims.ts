// `safe-exec setup shims`: a folder of stand-ins for the front of an agent's PATH.
import { existsSync } from "node:fs";
import { EXIT, GuardError } from "../../platform/errors.js";
import { quoteWords } from "../../platform/quote.js";
import { isShimFolder, SHIM_MARKER, shimFolder } from "../../platform/shims.js";
import type { Action, Integration, Machine } from "../common/integration.js";
import { compare, empty, fill, someOf, wantedFiles } from "./folder.js";
import { proveShims } from "./prove.js";

export const SHIM_GAPS = [
  "A program that is called by its full path, such as /bin/rm, or that is found earlier on PATH.",
  "What the shell does by itself: redirections such as `> file`, and builtins such as `kill`.",
  "Programs without a stand-in: the shells, node, and readers such as cat, so that printing a secret is not held.",
];

export function folderOf({ settings }: Machine): string {
  return shimFolder(settings.locations);
}

/** What brings the folder up to date. */
export function fillFolder(machine: Machine): Action[] {
  const folder = folderOf(machine);
  if (folder.includes(":")) {
    throw new GuardError(
      EXIT.badSettings,
      `${folder} has a colon in it, so it cannot be on PATH.`,
      "Use a hook instead.",
    );
  }
  const wanted = wantedFiles(machine);
  const { missing, stale, extra } = compare(folder, wanted);
  if (missing.length + stale.length + extra.length === 0) return [];
  const parts = Object.entries({ add: missing, update: stale, remove: extra }).flatMap(([verb, all]) => {
    const names = all.filter((name) => name !== SHIM_MARKER);
    return names.length > 0 ? [`${verb} ${someOf(names)}`] : [];
  });
  const summary = `Keep ${wanted.size - 1} stand-ins in ${folder}${parts.length > 0 ? `: ${parts.join("; ")}` : ""}`;
  return [{ summary, apply: () => fill(machine, wanted) }];
}

export const shims: Integration = {
  name: "shims",
  title: "PATH shims",
  // They are for hosts that have no hook, so they are never suggested for their own sake.
  detect: (machine) => isShimFolder(folderOf(machine)),
  installed: (machine) => isShimFolder(folderOf(machine)),
  plan: (machine) => ({
    changes: fillFolder(machine),
    next: [
      "Start your agent from a shell in which you have run this line:",
      `export PATH=${quoteWords([folderOf(machine)])}:"$PATH"`,
      "Run safe-exec setup shims again after you install other programs.",
    ],
  }),
  planRemoval(machine) {
    const folder = folderOf(machine);
    if (!existsSync(folder)) return { changes: [], next: [] };
    return {
      changes: [{ summary: `Delete ${folder}`, apply: () => empty(machine) }],
      next: [
        "Take that folder off PATH. A project that was configured with it on PATH needs its ./configure run again.",
      ],
    };
  },
  prove: async (machine) => proveShims(machine),
  unguarded: () => ["An agent that was started without the folder at the front of its PATH.", ...SHIM_GAPS],
};
