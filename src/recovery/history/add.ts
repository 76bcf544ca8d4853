/** Adds a step whose changes are known beforehand: a restore, or a copy from version 1.0. */
import fs from "node:fs";
import type { Settings } from "../../core/settings/load.js";
import { bytes, look, raw, readable } from "../impact/names.js";
import { Keeper } from "./contents.js";
import { CAUSES, type StoredStep } from "./format.js";
import { nodeOf } from "./scan.js";
import { stepFile } from "./steps.js";
import { inTurn, storeOf } from "./store.js";
import { causeIn, hashIn } from "./tree.js";
import { addUsage, onDisk } from "./usage.js";

const TIME_MS = 600_000;

/** A content, in the file that should hold it or as raw `text`. */
export interface Content {
  path: string;
  hash: string;
  text?: string;
}

/** Keeps the contents whatever the settings, and throws unless each is what was expected. It replaces a step of the same id. */
export function addStep(settings: Settings, step: StoredStep, contents: readonly Content[]): void {
  const store = storeOf(settings);
  inTurn(store, "add", performance.now() + TIME_MS, (turn) => {
    const asFile = (text: string) => {
      const draft = turn.draftName();
      fs.writeFileSync(draft, bytes(text));
      return raw(draft);
    };
    const wanted = contents.map(({ path: given, hash, text }) => {
      const path = text === undefined ? given : asFile(text);
      const stats = look(path);
      if (!stats?.isFile()) throw new Error(`${readable(path)}: it has changed in the meantime`);
      return { path, hash, node: nodeOf("", { cause: "time" }, stats) };
    });
    new Keeper(turn).keep(wanted, Number.POSITIVE_INFINITY, turn.deadline);
    for (const { path, hash, node } of wanted) {
      const cause = causeIn(node);
      if (hashIn(node) === hash) continue;
      throw new Error(`${readable(path)}: ${cause ? CAUSES[cause] : "it has changed in the meantime"}`);
    }
    turn.write(stepFile(store, step.id), step);
    addUsage(store, onDisk(fs.statSync(stepFile(store, step.id)).size));
  });
}
