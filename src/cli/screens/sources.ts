// Shows each setting under the file or variable that gives it, and marks those that do not count.
import { isStrict, levelKeys } from "../../catalogue/policy.js";
import { catalogue } from "../../catalogue/rules.js";
import { maskText } from "../../core/secrets/index.js";
import { LISTS } from "../../core/settings/extends.js";
import { isBounded } from "../../core/settings/floor.js";
import type { Settings } from "../../core/settings/load.js";
import type { StoredSettings } from "../../core/settings/schema.js";
import { isOnFloor, type Source, valuesInForce, valuesOf } from "../../core/settings/sources.js";
import { type Environment, isSet } from "../../model/environment.js";
import { counted, escapeText } from "../../platform/display.js";

type Row = [name: string, value: string, whyNot?: string | false];

const UNSHOWN = ["$schema", "extends", "contextAware"];
const COUNTED: Record<string, string> = { rules: "rule", tools: "tool", paths: "path list", toolCalls: "tool" };
const OVERRIDDEN = "overridden";
const NO_EFFECT = "no effect";
const BELOW_FLOOR = "ignored: the floor decides";
const VARIABLES = ["SAFE_EXEC_DISABLE", "SAFE_EXEC_TIMEOUT", "SAFE_EXEC_RULES_FILE", "SAFE_EXEC_AUDIT_LOG"];
const AGENT_VARIABLES = ["OPENCLAW_AGENT_CALL", "SAFE_EXEC_AUTO_CONFIRM"];

function shown(key: string, value: unknown): string {
  const noun = COUNTED[key];
  if (noun && Array.isArray(value)) return counted(value.length, noun);
  // A program's arguments may hold an address that is as good as a password.
  if (key === "notify" || key === "reviewer") return Array.isArray(value) && value[1] ? `${value[0]} …` : `${value}`;
  return Array.isArray(value) ? value.join(", ") : String(value);
}

/** Whether a key of `levels` gives some rule its level. One that names no rule is `doctor`'s to report. */
function takesEffect(key: string, level: unknown, { policy }: Settings): boolean {
  const named = catalogue(policy).filter(({ rule }) => levelKeys(rule.id).includes(key));
  return named.some((entry) => entry.level === level);
}

function rowsOf(values: StoredSettings, whyNot: (key: keyof StoredSettings, name?: string) => string | false): Row[] {
  return (Object.keys(values) as (keyof StoredSettings)[]).flatMap((key): Row[] => {
    if (UNSHOWN.includes(key)) return [];
    if (key === "skills") return Object.keys(values.skills ?? {}).map((name) => [key, name, whyNot(key, name)]);
    if (key !== "levels") return [[key, shown(key, values[key]), whyNot(key)]];
    return Object.entries(values.levels ?? {}).map(([name, level]) => [key, `${name}: ${level}`, whyNot(key, name)]);
  });
}

function fileRows({ layer, values }: Source, settings: Settings, env: Environment): Row[] {
  const { sources, locked } = settings;
  const [ofLayer, inForce] = [valuesOf(sources, layer), valuesInForce(sources)];
  const isBound = layer === "user" && isOnFloor(sources);
  return rowsOf(values, (key, name = "") => {
    if (key === "levels") {
      if (ofLayer.levels?.[name] !== values.levels?.[name]) return OVERRIDDEN;
      return !takesEffect(name, values.levels?.[name], settings) && (isBound ? BELOW_FLOOR : NO_EFFECT);
    }
    if (key === "skills") return isBound ? BELOW_FLOOR : ofLayer.skills?.[name] !== values.skills?.[name] && OVERRIDDEN;
    if (LISTS.some((list) => list === key)) return isBound && isBounded(key) && BELOW_FLOOR;
    if (ofLayer[key] !== values[key] || (key === "timeout" && env.SAFE_EXEC_TIMEOUT && !locked)) return OVERRIDDEN;
    const value = key === "strict" ? isStrict(settings.policy) : key === "locked" ? locked : inForce[key];
    return value !== values[key] && (isBound ? BELOW_FLOOR : OVERRIDDEN);
  });
}

function projectRows(settings: Settings): Row[] {
  const { project = {} } = settings.policy;
  return rowsOf(project, (key, name = "") => {
    if (key === "strict") return isStrict(settings.policy) !== project.strict && NO_EFFECT;
    return key === "levels" && !takesEffect(name, project.levels?.[name], settings) && NO_EFFECT;
  });
}

function environmentRows({ sources, locked }: Settings, env: Environment): Row[] {
  const lock = locked && (isOnFloor(sources) ? BELOW_FLOOR : "ignored: the settings are locked");
  const isModeStored = valuesInForce(sources).agentMode !== undefined;
  return [...VARIABLES, ...AGENT_VARIABLES]
    .filter((name) => isSet(env[name]))
    .map((name) => [name, env[name] ?? "", lock || (isModeStored && AGENT_VARIABLES.includes(name) && OVERRIDDEN)]);
}

function section(title: string, rows: Row[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows.map(([name, value, whyNot]) => `  ${name.padEnd(width)}  ${value}${whyNot ? ` (${whyNot})` : ""}`);
  return lines.length > 0 ? ["", `From ${title}:`, ...lines] : [];
}

/** No lines if all is as by default. */
export function describeSources(settings: Settings, env: Environment): string[] {
  const title = ({ layer, file }: Source) => (layer === "floor" ? `the floor, ${file}` : file);
  return [
    ...settings.sources.flatMap((source) => section(title(source), fileRows(source, settings, env))),
    ...section(`the project, ${settings.projectFile}`, projectRows(settings)),
    ...section("the environment", environmentRows(settings, env)),
  ].map((line) => escapeText(maskText(line)));
}
