/** The settings of the optional features. Only the user sets them, never a project. */

import * as v from "valibot";
import { field } from "../../catalogue/fields.js";
import { DEFAULTS } from "./defaults.js";
import { MAX_HOST_WAIT_SECONDS } from "./times.js";

const name = v.pipe(v.string(), v.nonEmpty("must not be empty"));
const names = v.array(name);
const positive = (unit: string, most: number) =>
  v.pipe(
    v.number(`must be a number of ${unit}`),
    v.gtValue(0, `must be more than 0 ${unit}`),
    v.maxValue(most, `must be at most ${most} ${unit}`),
  );
const program = v.union(
  [name, v.pipe(names, v.nonEmpty("must name a program"))],
  "must be a program, or a list of a program and its arguments",
);

export const ManifestSchema = v.strictObject({
  programs: field(names, "The programs that the skill runs."),
  writes: field(names, "The paths that it writes."),
  hosts: field(names, "The hosts that it contacts."),
  secrets: field(names, "The credential files and variables that it reads."),
});

export const featureEntries = {
  wait: field(
    v.pipe(
      v.number("must be a number of seconds"),
      v.minValue(0, "must not be negative"),
      v.maxValue(MAX_HOST_WAIT_SECONDS, `must be at most ${MAX_HOST_WAIT_SECONDS} seconds`),
    ),
    "Seconds that the plugin, hooks and shims wait for a decision. Unset, they wait only if a person will notice.",
  ),
  observe: field(v.boolean(), "`true` rates, logs and checkpoints, and holds only what is CRITICAL."),
  askIn: field(
    v.picklist(["queue", "host"], 'must be "queue" or "host"'),
    "`host` puts a question into the agent's own prompt, where that is known to reach a person.",
  ),
  notify: field(program, "A program that gets each new request as JSON on stdin."),
  alwaysDays: field(
    positive("days", 3650),
    `Days until an \`approve --always\` expires. ${DEFAULTS.alwaysDays} by default.`,
  ),
  undo: field(v.boolean(), "`false` takes no checkpoints."),
  trustUndo: field(v.boolean(), "`true` lets a HIGH call run unasked if all that it risks has just been copied."),
  undoMegabytes: field(
    positive("megabytes", 1e7),
    `The most that the history for undo holds, in millions of bytes. ${DEFAULTS.undoMegabytes} by default.`,
  ),
  undoDays: field(positive("days", 3650), `Days for which a step can be taken back. ${DEFAULTS.undoDays} by default.`),
  confine: field(v.boolean(), "Run commands that no person approved under bubblewrap."),
  confineWrite: field(names, "More paths that a confined command may write."),
  confineNetwork: field(v.boolean(), "`false` takes the network from confined commands."),
  commandTimeout: field(positive("seconds", 2e6), "Seconds after which a command is ended, with its children."),
  skills: field(v.record(name, ManifestSchema), "Supplies or narrows a skill's manifest, by the skill's name."),
  reviewer: field(program, "A program that gets each command and its verdict as JSON, and may raise the level."),
  reviewerTimeout: field(
    positive("seconds", 60),
    `Seconds that the reviewer has to answer. ${DEFAULTS.reviewerTimeout} by default.`,
  ),
  reviewerFailOpen: field(v.boolean(), "`true` lets a command keep its level when the reviewer fails or is late."),
};

export type Manifest = v.InferOutput<typeof ManifestSchema>;
export type Features = v.InferOutput<v.ObjectSchema<typeof featureEntries, undefined>>;
