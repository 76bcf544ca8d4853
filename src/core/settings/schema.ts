/** What the settings file and a project's file may hold. The descriptions reach editors as JSON Schema. */
import * as v from "valibot";
import { field, LevelSchema } from "../../catalogue/fields.js";
import { PathClassSchema, RuleSchema, ToolCallSchema, ToolSchema } from "../../catalogue/schema.js";
import { DEFAULTS } from "./defaults.js";
import { featureEntries } from "./features.js";

const MAX_TIMEOUT_SECONDS = 365 * 24 * 60 * 60;

export const TimeoutSchema = v.pipe(
  v.number("must be a number of seconds"),
  v.gtValue(0, "must be more than 0 seconds"),
  v.maxValue(MAX_TIMEOUT_SECONDS, `must be at most ${MAX_TIMEOUT_SECONDS} seconds`),
);

const path = v.pipe(v.string(), v.nonEmpty("must not be empty"));
const scratchFolder = v.pipe(
  path,
  v.regex(/^\s*["']?(\/|~[\w.-]*([/\\]|$)|\$[{\w]|%\w+%)/, "must start with /, ~/ or a variable"),
  v.check((folder) => !folder.split("/").includes(".."), "must not go through .."),
  v.check(
    (folder) => /[^/~.*]/.test(folder.replace(/^\$\{?HOME\b\}?/, "")),
    "must be narrower than the root or the home directory",
  ),
);

const sharedEntries = {
  $schema: field(v.string(), "Where an editor finds the schema of this file."),
  // Few files have these, and their schemas take a millisecond to build.
  tools: field(v.array(v.lazy(() => ToolSchema)), "The syntax of programs, and what they do."),
  paths: field(v.array(v.lazy(() => PathClassSchema)), "Path classes."),
  rules: field(v.array(v.lazy(() => RuleSchema)), "How much an invocation or an effect matters."),
  protect: field(v.array(path), "Paths and globs that no command may change without asking."),
  levels: field(v.record(v.string(), LevelSchema), "New levels by rule id. `git.*` names a whole group."),
  strict: field(v.boolean(), "Hold programs that no pack knows, and scripts that cannot be read."),
};

/** Keys that could loosen the guard. A repository's author does not get to set them. */
export const userOnlyEntries = {
  extends: field(
    v.union([path, v.array(path)], "must be a file, or a list of files"),
    "Local settings files to build on. A later one overrides an earlier one, and this file overrides them all.",
  ),
  enabled: field(v.boolean(), "The global switch. On unless `false`."),
  agentMode: field(v.boolean(), "`true` lets MEDIUM commands run. `false` forbids that, whatever the environment."),
  locked: field(
    v.boolean(),
    "Ignore the environment variables that override settings. Only in the default file and what it extends.",
  ),
  requireTerminal: field(v.boolean(), "`false` lets a script approve without a terminal."),
  timeout: field(TimeoutSchema, `Seconds until a request expires. ${DEFAULTS.timeout} by default.`),
  scratch: field(v.array(scratchFolder), "Folders whose content may be deleted without asking."),
  toolCalls: field(v.array(v.lazy(() => ToolCallSchema)), "What the tools of MCP servers do."),
  ...featureEntries,
  contextAware: field(v.looseObject({}), "Written for safe-exec 0.3. Accepted, and has no effect."),
};

export const SettingsSchema = v.strictObject({ ...sharedEntries, ...userOnlyEntries });
export const ProjectSchema = v.strictObject(sharedEntries);

export type StoredSettings = v.InferOutput<typeof SettingsSchema>;
