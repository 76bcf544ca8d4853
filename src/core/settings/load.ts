import { resolve } from "node:path";
import type { Policy } from "../../catalogue/policy.js";
import { type Environment, isSet } from "../../model/environment.js";
import { real } from "../../platform/disk.js";
import { type GuardError, isGuardError } from "../../platform/errors.js";
import { expandHome } from "../../platform/home.js";
import { defaultLocations, type Locations } from "../../platform/locations.js";
import { DEFAULTS } from "./defaults.js";
import { hasSyntaxError, isLocked, type SettingsDocument } from "./document.js";
import { readExtended } from "./extends.js";
import type { Features } from "./features.js";
import { FLOOR_FILE, hasFloor } from "./floor.js";
import { type Pause, readPause } from "./pause.js";
import { loadProject } from "./project.js";
import { SettingsSchema } from "./schema.js";
import { type Source, valuesInForce, valuesOf } from "./sources.js";
import { timeoutFrom, validate } from "./validate.js";

/** The settings in force, with the environment and the project's file applied. */
export interface Settings {
  /** The global switch: as stored, and off during a pause. */
  enabled: boolean;
  /** What `disable --for` began, until its end has been logged. The stored switch outranks it. */
  pause?: Pause;
  /** The floor lets nobody switch the guard off. */
  staysOn: boolean;
  /** SAFE_EXEC_DISABLE is set and honoured. */
  bypass: boolean;
  locked: boolean;
  requireTerminal: boolean;
  timeoutSeconds: number;
  /** SAFEXEC_CONTEXT: the requester's reason. */
  context?: string;
  locations: Locations;
  /** The floor's files, then the user's, each before those that it extends. */
  sources: Source[];
  /** The `.safe-exec.json` behind `policy.project`. */
  projectFile?: string;
  policy: Policy;
  /** As stored. Each feature has its own defaults. */
  features: Features;
}

export interface SettingsReading {
  /** Defaults stand in for whatever `problem` is about. */
  settings: Settings;
  problem?: GuardError;
  /** `problem`, unless that lies in the project's file. */
  ownProblem?: GuardError;
}

/** For what must work while the settings are broken: `status`, `list`, `reject`, `audit` and SAFE_EXEC_DISABLE. */
export function readSettings(env: Environment, cwd: string): SettingsReading {
  let problem: GuardError | undefined;
  function attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (!isGuardError(error)) throw error;
      problem ??= error;
      return undefined;
    }
  }

  const defaults = defaultLocations(env);
  const floorDocuments: SettingsDocument[] = [];
  const isOnFloor = hasFloor();
  if (isOnFloor) attempt(() => readExtended(floorDocuments, FLOOR_FILE));
  const documents: SettingsDocument[] = [];
  attempt(() => readExtended(documents, defaults.settings, defaults.home));
  const locked = isOnFloor || isLocked(documents);
  const overrides = locked ? {} : env;

  const pathFrom = (value: string | undefined) => (value ? resolve(cwd, expandHome(value, defaults.home)) : undefined);
  const log = pathFrom(overrides.SAFE_EXEC_AUDIT_LOG);
  // Default settings that cannot be read to the end may be locked, so no other file replaces them.
  const mayBeLocked = problem !== undefined || documents.some(hasSyntaxError);
  const file = mayBeLocked ? undefined : pathFrom(overrides.SAFE_EXEC_RULES_FILE);

  if (file) {
    documents.length = 0;
    attempt(() => readExtended(documents, file, defaults.home));
  }

  const sourceIn = (layer: Source["layer"]) => (document: SettingsDocument) => ({
    layer,
    file: document.file,
    values: (document.text && attempt(() => validate(document, SettingsSchema))) || {},
  });
  const floor = floorDocuments.map(sourceIn("floor"));
  if (isOnFloor && floor.length === 0) floor.push({ layer: "floor", file: FLOOR_FILE, values: {} });
  const sources = [...floor, ...documents.map(sourceIn("user"))];
  const stored = valuesInForce(sources);
  const { enabled, tools, paths, rules, protect, levels, strict, scratch, toolCalls, ...features } = stored;
  const seconds = overrides.SAFE_EXEC_TIMEOUT;
  const timeout = seconds ? attempt(() => timeoutFrom(seconds)) : undefined;
  const ownProblem = problem;
  const project = attempt(() => loadProject(cwd, defaults.home));

  const locations = { ...defaults, log: log ?? defaults.log, settings: file ?? defaults.settings };
  const staysOn = isOnFloor && valuesOf(sources, "floor").enabled !== false;
  const pause = enabled === false || staysOn ? undefined : readPause(locations);
  // The packs know the default file, but not where it leads if it is a link.
  const isKnown = ({ file, text }: SettingsDocument) => file === defaults.settings && (!text || real(file) === file);
  const otherFiles = [...floorDocuments, ...documents].flatMap((document) => (isKnown(document) ? [] : document.file));

  const settings: Settings = {
    enabled: enabled !== false && !pause?.secondsLeft,
    pause,
    staysOn,
    bypass: ["1", "true"].includes(overrides.SAFE_EXEC_DISABLE ?? ""),
    locked,
    requireTerminal: stored.requireTerminal ?? true,
    timeoutSeconds: timeout ?? stored.timeout ?? DEFAULTS.timeout,
    context: env.SAFEXEC_CONTEXT || undefined,
    locations,
    sources,
    projectFile: project?.file,
    features,
    policy: {
      tools,
      paths,
      rules,
      protect,
      levels,
      strict,
      scratch,
      toolCalls,
      variables: overrides,
      agentMode: stored.agentMode ?? (isSet(overrides.OPENCLAW_AGENT_CALL) || isSet(overrides.SAFE_EXEC_AUTO_CONFIRM)),
      user: isOnFloor ? valuesOf(sources, "user") : undefined,
      project: project?.customisation,
      guardFiles: { log, settings: otherFiles },
    },
  };
  return { settings, problem, ownProblem };
}

/** The settings for a command that starts in `cwd`. Throws if any part of them is broken. */
export function loadSettings(env: Environment, cwd: string): Settings {
  const { settings, problem } = readSettings(env, cwd);
  if (problem) throw problem;
  return settings;
}
