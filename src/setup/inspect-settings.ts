/** Finds what is valid in the settings and still does nothing. It loads the full packs, so it is off the hot path. */

import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { packs } from "#packs/full";
import type { Customisation } from "../catalogue/policy.js";
import { customRules, type Layer, layersOf, levelKeys, levelOf } from "../catalogue/policy.js";
import { builtInEntry } from "../catalogue/programs.js";
import { catalogue } from "../catalogue/rules.js";
import type { Rule } from "../catalogue/schema.js";
import { findSkill, skillRoots } from "../checks/skills/installed.js";
import { readPins } from "../checks/skills/pins.js";
import { lastFailure } from "../core/notify/failure.js";
import type { Settings } from "../core/settings/load.js";
import { fileOf } from "../core/settings/sources.js";
import type { Environment } from "../model/environment.js";
import { list } from "../model/list.js";
import { DEEP, isExact } from "../model/value.js";
import { absolute, existing, meanings, type Names, opened, unsetVariables } from "../paths/entries.js";
import { isWithin } from "../paths/files.js";
import { findWorkspace } from "../paths/workspace.js";
import { diskFiles } from "../platform/disk.js";
import { causeOf } from "../platform/errors.js";
import { defaultLocations } from "../platform/locations.js";
import { isInstalled } from "../platform/programs.js";
import { closest } from "../platform/spelling.js";

/** A `fault` can never work. A `warning` matches nothing at present. */
export interface Remark {
  state: "fault" | "warning";
  message: string;
  remedy: string;
}

type Flaw = [state: Remark["state"], cause: string, remedy: string];

/** The classes that the engine gives, which no pack lists. */
const COMPUTED_CLASSES =
  "workspace scratch unknown whole all sweep existing file directory fresh remote protected".split(" ");

/** Notations from elsewhere. Any of them could be a file's name, so they count only if nothing has that name. */
const FOREIGN_NOTATIONS: [RegExp, string, string][] = [
  [/^!/, "negation is not supported", "List only the paths that you mean."],
  [/^[A-Za-z]:[\\/]|^\\\\/, "it is a Windows path", "Write it as this system sees it, such as /mnt/c/Users."],
  [/[@+!?*]\(.*\)/, "extended globs are not supported", "Write alternatives as {a,b}."],
  [/^\^|.\$$|\.[*+]\\/, "it is a regular expression", "Write a glob, such as *.pem."],
  [/\$\(|`./, "commands in a path are not run", "Write the path out."],
  [/\{[^}]*$/, "a brace is not closed", "Close it."],
  [/^[^{:]*[,;:] *(~|\$|\/[^/])|^[^{]*, /, "it looks like several paths", "Make each an entry of its own."],
  [/^(?!file:)\w+:\/\//, "it is an address", "Only local paths can be named."],
];

function didYouMean(word: string, candidates: Iterable<string>, otherwise: string): string {
  const meant = closest(word, candidates);
  return meant ? `Did you mean ${meant}?` : otherwise;
}

function remarks(key: string, entries: readonly string[], flawOf: (entry: string) => Flaw | undefined): Remark[] {
  return entries.flatMap((entry) => {
    const [state, cause, remedy = ""] = flawOf(entry) ?? [];
    return state ? [{ state, message: `"${entry}" in ${key} ${cause}.`, remedy }] : [];
  });
}

function optionFlaw(option: string): Flaw | undefined {
  if (/^[-+][^\s=]+$/.test(option)) return undefined;
  return ["fault", "is not one option", 'Write "--name", and match other words with "command" or "value".'];
}

class Inspection {
  private readonly names: Names;
  private readonly base: string;

  constructor(
    private readonly settings: Settings,
    private readonly env: Environment,
    cwd: string,
  ) {
    const { home } = settings.locations;
    this.names = { home, variables: settings.policy.variables ?? env };
    this.base = findWorkspace(cwd, home, diskFiles) ?? cwd;
  }

  private isOnDisk(entry: string): boolean {
    const anywhere = (glob: string) => (/^([/~]|\.\.\/)/.test(glob) ? [] : [`${DEEP}/${glob}`]);
    return meanings(entry, this.names)
      .flatMap((glob) => [glob, ...anywhere(glob)])
      .some((glob) => existing(absolute(glob, this.names.home, this.base), diskFiles).length > 0);
  }

  private notationFlaw(entry: string): Flaw | undefined {
    const [variable] = unsetVariables(entry, this.names);
    const [, cause, remedy = ""] = FOREIGN_NOTATIONS.find(([pattern]) => pattern.test(entry.trim())) ?? [];
    if ((!variable && !cause) || this.isOnDisk(entry)) return undefined;
    if (cause) return ["fault", `matches nothing: ${cause}`, remedy];
    const why = this.settings.locked ? `locked settings ignore ${variable}` : `${variable} is not set`;
    return ["fault", `matches nothing: ${why}`, "Write the path out."];
  }

  private pathFlaw(entry: string): Flaw | undefined {
    if (!this.isOnDisk(entry)) return this.notationFlaw(entry) ?? this.absence(entry);
    const bare = { ...this.names, variables: {} };
    const [variable] = unsetVariables(entry, bare).filter((each) => !unsetVariables(entry, this.names).includes(each));
    if (!variable) return undefined;
    return ["warning", `matches nothing for an agent that is started without ${variable}`, "Write the path out."];
  }

  private absence(entry: string): Flaw {
    let missing = absolute(meanings(entry, this.names)[0] ?? "", this.names.home, this.base);
    while (!existsSync(dirname(missing))) missing = dirname(missing);
    const cause = isExact(missing) ? `${missing} does not exist` : `nothing in ${dirname(missing)} fits it`;
    const remedy = didYouMean(basename(missing), diskFiles.list(dirname(missing)) ?? [], "Check its spelling.");
    return ["warning", `matches nothing at present: ${cause}`, remedy];
  }

  private scratchFlaw(entry: string): Flaw | undefined {
    const isWide = opened(entry, this.names, this.base, diskFiles).some((path) => isWithin(this.names.home, path));
    return isWide ? ["fault", "is ignored: it holds the home directory", "Narrow it."] : this.pathFlaw(entry);
  }

  private levelFlaw(key: string, { levels = {} }: Customisation): Flaw | undefined {
    const { policy } = this.settings;
    const rules = catalogue(policy).map(({ rule }) => rule);
    const named = rules.filter(({ id }) => levelKeys(id).includes(key));
    if (named.length === 0) {
      const keys = rules.flatMap(({ id }) => levelKeys(id));
      return ["fault", "names no rule", didYouMean(key, keys, "`safe-exec rules list` shows the ids.")];
    }
    if (named.some((rule) => levelOf(rule, policy) === levels[key])) return undefined;
    const who = policy.user ? "only the floor can lower a level" : "a project can only raise a level";
    const cause = `has no effect here: ${who}, and guard.* and limit.* cannot be lowered`;
    return ["warning", cause, "`safe-exec rules list` shows the levels in force."];
  }

  private programFlaw(name: string): Flaw | undefined {
    if (/\s/.test(name)) {
      return ["fault", "matches nothing: it is more than a name", 'Put a subcommand under "when": { "command": … }.'];
    }
    if (name.includes("/")) return ["fault", "matches nothing: programs go by their names", `Write ${basename(name)}.`];
    if (/\*.|[?|,{]/.test(name) && name !== "?") {
      return ["fault", "matches nothing: the only wildcard is a * at the end", "List each name."];
    }
    const isHere = (folder: string) => existsSync(`${this.base}/${folder}/${name}`);
    const isKnown = name.endsWith("*") || builtInEntry(name) || isInstalled(name, this.env);
    if (isKnown || [".", "bin", "scripts", "node_modules/.bin"].some(isHere)) return undefined;
    const known = packs.flatMap(({ tools = [], rules = [] }) => [
      ...tools.flatMap((tool) => tool.names),
      ...rules.flatMap((rule) => list(rule.program)),
    ]);
    return ["warning", "names no program that is known or on PATH", didYouMean(name, known, "Check its spelling.")];
  }

  private classFlaw(name: string): Flaw | undefined {
    const { policy } = this.settings;
    const sources: Pick<Customisation, "paths">[] = [...packs, ...layersOf(policy).map(([source]) => source)];
    const known = [...COMPUTED_CLASSES, ...sources.flatMap(({ paths = [] }) => paths.map((each) => each.class))];
    if (known.includes(name.replace(/^holds-/, ""))) return undefined;
    return ["fault", "names no path class", didYouMean(name, known, 'Define the class under "paths".')];
  }

  private ofRule(rule: Rule, key: string): Remark[] {
    const conditions = [...list(rule.when), ...list(rule.unless)];
    const classes = [
      ...list(rule.effect).flatMap(({ path, notPath }) => [...list(path), ...list(notPath)]),
      ...conditions.flatMap(({ path, everyPath }) => [...list(path), ...list(everyPath)]),
    ].flatMap((entry) => entry.split("+"));
    const options = conditions.flatMap((each) => [
      ...list(each.with),
      ...list(each.without),
      ...Object.keys(each.value ?? {}),
    ]);
    return [
      ...remarks(key, list(rule.program), (name) => this.programFlaw(name)),
      ...remarks(key, classes, (name) => this.classFlaw(name)),
      ...remarks(key, options, optionFlaw),
    ];
  }

  ofLayer(layer: Layer): Remark[] {
    const [source, origin] = layer;
    const key = (name: string) => (origin === "user" ? name : `the ${origin}'s ${name}`);
    const { protect = [], paths = [], levels = {}, tools = [] } = source;
    const globs = paths.flatMap(({ at = [], match = [], except = [] }) => [...at, ...match, ...except]);
    const isAtRoot = (entry: string) => origin === "project" && entry.startsWith("/") && this.isOnDisk(`.${entry}`);
    const toolNames = tools.flatMap((tool) => tool.names);
    return [
      ...remarks(key("protect"), protect, (entry) => (isAtRoot(entry) ? undefined : this.pathFlaw(entry))),
      ...remarks(key("paths"), globs, (entry) => this.notationFlaw(entry)),
      ...remarks(key("levels"), Object.keys(levels), (name) => this.levelFlaw(name, source)),
      ...remarks(key("tools"), toolNames, (name) => this.programFlaw(name)),
      ...customRules(layer).flatMap((rule) => this.ofRule(rule, key(`rule ${rule.id}`))),
    ];
  }

  private skillFlaw(name: string): Flaw | undefined {
    const isPinned = readPins(this.settings.locations).some((pin) => pin.name === name);
    if (isPinned || findSkill(name, skillRoots(this.names.home, this.env, this.base))) return undefined;
    return ["warning", "names no installed skill", "`safe-exec skills list` shows the names."];
  }

  ofUserOnlyKeys(): Remark[] {
    const { scratch = [] } = this.settings.policy;
    const { confineWrite = [], skills = {} } = this.settings.features;
    return [
      ...remarks("scratch", scratch, (entry) => this.scratchFlaw(entry)),
      ...remarks("confineWrite", confineWrite, (entry) => this.notationFlaw(entry)),
      ...remarks("skills", Object.keys(skills), (name) => this.skillFlaw(name)),
    ];
  }
}

function missingFile({ locations }: Settings): Remark[] {
  const file = locations.settings;
  if (file === defaultLocations({ HOME: locations.home }).settings || existsSync(file)) return [];
  const message = `SAFE_EXEC_RULES_FILE names ${file}, which does not exist, so the defaults are in force.`;
  return [{ state: "warning", message, remedy: "Correct the variable or unset it." }];
}

function failedNotification(settings: Settings): Remark[] {
  const failure = lastFailure(settings);
  if (!failure) return [];
  const message = `The notify program ${failure.cause}, so ${failure.requestId} may have gone unnoticed.`;
  const remedy = `Mend it, or "notify" in ${fileOf(settings, "notify")}. The next notification that works clears this.`;
  return [{ state: "fault", message, remedy }];
}

export function inspectSettings(settings: Settings, env: Environment, cwd: string): Remark[] {
  const inspection = new Inspection(settings, env, cwd);
  const steps = [
    () => missingFile(settings),
    ...layersOf(settings.policy).map((layer) => () => inspection.ofLayer(layer)),
    () => inspection.ofUserOnlyKeys(),
    () => failedNotification(settings),
  ];
  return steps.flatMap((step): Remark[] => {
    try {
      return step();
    } catch (error) {
      return [{ state: "fault", message: causeOf(error), remedy: "Mend that, then try again." }];
    }
  });
}
