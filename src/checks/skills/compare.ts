/** Holds one use of a capability against a manifest. */
import { basename } from "node:path";
import type { Manifest } from "../../core/settings/features.js";
import { globMatches, pathMatches, WILDCARD } from "../../model/glob.js";
import { DEEP, isExact, markGlobs, plain, UNKNOWN } from "../../model/value.js";
import { absolute, meanings } from "../../paths/entries.js";
import { isWithin } from "../../paths/files.js";
import type { Use } from "./uses.js";

/** What the paths in a manifest are relative to. */
export interface Anchors {
  home: string;
  workspace?: string;
  folder?: string;
  /** Follows symlinks. */
  real: (path: string) => string;
}

export type Fit = "inside" | "unknown" | "outside";

/** Stands in for a missing anchor. Nothing can lie below it. */
const NOWHERE = "/dev/null";

/** The absolute globs that an entry may mean. The skill's own environment has no say in them. */
export function expand(entry: string, { home, workspace = NOWHERE, folder = NOWHERE }: Anchors): string[] {
  const inFolder = (glob: string) => glob.replace(/^\{baseDir\}/, () => folder);
  return meanings(entry, { home, variables: {} }).map((glob) => absolute(inFolder(glob), home, workspace));
}

/** The folder above the first wildcard of an expanded entry. */
export function rootOf(glob: string): string {
  const names = glob.split("/");
  const open = names.findIndex((name) => !isExact(name));
  return open < 0 ? glob : names.slice(0, open).join("/") || "/";
}

/** The folder above the first component that is not known or is a wildcard. */
export function fixedPart(path: string): string {
  const names = path.split("/");
  const open = names.findIndex((name) => name.includes(UNKNOWN) || WILDCARD.test(name));
  return open < 0 ? path : names.slice(0, open).join("/") || (open > 0 ? "/" : "");
}

/** A path as a manifest would spell it. */
export function abbreviate(path: string, { home, workspace, folder }: Anchors): string {
  const anchors = [
    ["{baseDir}", folder],
    [".", workspace],
    ["~", home],
  ];
  const [short, long = ""] = anchors.find(([, each]) => each && each !== "/" && isWithin(path, each)) ?? [];
  return short ? short + path.slice(long.length) : path;
}

function best(fits: Fit[]): Fit {
  return fits.includes("inside") ? "inside" : fits.includes("unknown") ? "unknown" : "outside";
}

function pathFit(glob: string, path: string, anchors: Anchors): Fit {
  if (glob === "/") return "inside";
  const fixed = rootOf(glob);
  const start = anchors.real(fixed);
  const rest = glob.slice(fixed.length).split("/").filter(Boolean);
  const pattern = [...start.split("/"), ...rest, DEEP];
  if (pathMatches(pattern, path.split("/"))) return "inside";
  return path.includes(UNKNOWN) && start.startsWith(path.slice(0, path.indexOf(UNKNOWN))) ? "unknown" : "outside";
}

function entryFit(entry: string, { capability, value }: Use, anchors: Anchors): Fit {
  const isPath = capability === "writes" || value.startsWith("/");
  if (entry === "*" && capability !== "writes") return "inside";
  if (capability === "programs" && isPath && !entry.includes("/")) return "outside";
  if (isPath) return best(expand(entry, anchors).map((glob) => pathFit(glob, value, anchors)));
  const name = capability === "hosts" ? entry.toLowerCase().replace(/^\w+:\/\/|(:\d+)?(\/.*)?$/g, "") : basename(entry);
  if (globMatches(markGlobs(name), value)) return "inside";
  const couldBe = value.includes(UNKNOWN) && (WILDCARD.test(name) || globMatches(markGlobs(value), name));
  return couldBe ? "unknown" : "outside";
}

/** `unknown`: the part that is known only at run time decides. A key that a manifest lacks limits nothing. */
export function fit(use: Use, manifests: Manifest[], anchors: Anchors): Fit {
  const fits = manifests.map((manifest) => {
    return best(manifest[use.capability]?.map((entry) => entryFit(entry, use, anchors)) ?? ["inside"]);
  });
  return fits.includes("outside") ? "outside" : fits.includes("unknown") ? "unknown" : "inside";
}

const VERBS = { programs: "runs", writes: "writes", hosts: "contacts", secrets: "reads" };

export function describeUse({ capability, value }: Pick<Use, "capability" | "value">): string {
  return `${VERBS[capability]} ${value === UNKNOWN ? (capability === "hosts" ? "a host" : "a path") : plain(value)}`;
}
