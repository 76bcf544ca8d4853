/** What an approval promises: a checkpoint of the call's targets, by the same steps and limits, that copies nothing. */
import fs from "node:fs";
import type { Settings } from "../../core/settings/load.js";
import type { Verdict } from "../../model/verdict.js";
import { counted } from "../../platform/display.js";
import type { Omission, Survey } from "../impact/loss.js";
import { bytes, readable } from "../impact/names.js";
import type { UndoOutlook } from "../impact/types.js";
import { size } from "../impact/words.js";
import { freeRoom, unitsWithin } from "./contents.js";
import { keyOf, lackOf, lacksIn } from "./lacks.js";
import type { Wanted } from "./scan.js";
import { namedIn, workspacesOf } from "./scope.js";
import { type Copier, latestTree, Recorder } from "./snapshot.js";
import { storeOf } from "./store.js";
import { causeIn, eachNode, HELD, isFile, MODE, SIZE, UID } from "./tree.js";
import { onDisk } from "./usage.js";

const OFF: Omission = { why: "off", about: "", text: 'the setting "undo" is false' };
const ERASES: Omission = {
  why: "secret",
  about: "",
  text: "it is meant to destroy data for good, so no new copy is made (`safe-exec undo forget` removes earlier ones)",
};
const NOTHING: Omission = { why: "nothing", about: "", text: "it is not seen to delete or overwrite anything" };

function may(path: string, mode: number): boolean {
  try {
    fs.accessSync(bytes(path), mode);
    return true;
  } catch {
    return false;
  }
}

/** Asking the system about every file would double the time, and one's own readable file needs no asking. */
function isReadable({ path, node }: Wanted): boolean {
  return (node[UID] === process.getuid?.() && (node[MODE] & 0o400) !== 0) || may(path, fs.constants.R_OK);
}

/** People delete things because the disk is full, and a promise that must fail would stop them. */
function rehearsal(room: number): Copier {
  let left = room;
  return {
    // The checkpoint itself looks, and copies again what has gone.
    has: () => true,
    keep(wanted, allowance) {
      for (const files of unitsWithin(wanted, allowance)) {
        left -= files.reduce((sum, { node }) => sum + onDisk(node[SIZE]), 0);
        const cause = left < 0 ? "no-space" : files.every(isReadable) ? undefined : "unreadable";
        for (const { node } of files) node[HELD] = cause ? { cause } : "";
      }
    },
  };
}

function inWords(omissions: Omission[], copy?: string): UndoOutlook {
  const omits = [...new Set(omissions.map(keyOf))];
  const why = omissions[0]?.why;
  const causes = [...new Set(omissions.map(({ text }) => text))];
  const cause =
    causes.slice(0, 2).join("; ") + (causes.length > 2 ? `; ${counted(causes.length - 2, "more cause")}` : "");
  if (!copy) return { possible: "no", why, omits, text: `no: ${cause}` };
  if (!why) return { possible: "full", omits, text: `yes: ${copy}` };
  return { possible: "partial", why, omits, text: `in part: ${cause}. Of the rest, ${copy}` };
}

export function outlookOf(found: Survey, verdict: Verdict, settings: Settings, milliseconds: number): UndoOutlook {
  if (settings.features.undo === false) return inWords([OFF]);
  if (found.files.some(({ verb }) => verb === "erases")) return inWords([ERASES]);
  const { home, state } = settings.locations;
  const store = storeOf(settings);
  const named = namedIn(found);
  const known = workspacesOf(verdict, found, home).flatMap((path) => latestTree(store, path)?.tree ?? []);
  const copier = rehearsal(freeRoom(fs.existsSync(state) ? state : home));
  const recorder = new Recorder(store, copier, { deadline: performance.now() + milliseconds });
  const recorded = recorder.targets(
    named.map(({ target }) => target),
    known,
  );

  const lacks = lacksIn(named, recorded, found.files, store, home);
  const takesStore = lacks.filter(({ why }) => why === "unsupported");
  if (takesStore.length > 0) return inWords([...takesStore, ...found.omissions]);
  const unsearched = found.files.flatMap((loss) => {
    if (loss.cut) return lackOf(loss, "time", loss.target, home);
    return loss.unreadable ? lackOf(loss, "unreadable", readable(loss.unreadable), home) : [];
  });
  const omissions = [...found.omissions, ...lacks, ...unsearched];

  const sizes = new Map<string, number>();
  for (const root of recorded) {
    eachNode(root, (node, path) => {
      // A folder whose files all lack a copy is no copy to speak of.
      const counts = !causeIn(node) && (!Array.isArray(node[HELD]) || lacks.length === 0);
      if (counts) sizes.set(path, isFile(node) ? node[SIZE] : 0);
    });
  }
  if (sizes.size === 0) return inWords(omissions.length > 0 ? omissions : [NOTHING]);
  const total = [...sizes.values()].reduce((sum, each) => sum + each, 0);
  const needsRoot = recorded.some(
    ({ path, node }) => node && !may(path.slice(0, path.lastIndexOf("/") + 1), fs.constants.W_OK),
  );
  const copy = `a copy${total ? ` (${size(total)})` : ""} is kept for ${counted(store.days, "day")}`;
  return inWords(omissions, needsRoot ? `${copy}; putting it back in place needs root` : copy);
}
