/** Where a confined command may write. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import type { SkillLimit } from "../../checks/skills/call.js";
import { WILDCARD } from "../../model/glob.js";
import { scratchFolders } from "../../paths/configured.js";
import { absolute, opened } from "../../paths/entries.js";
import { isWithin } from "../../paths/files.js";
import { debug } from "../../platform/debug.js";
import { diskFiles, real } from "../../platform/disk.js";
import { PRIVATE_DIRECTORY, PRIVATE_FILE } from "../../platform/locations.js";
import { outsideRepository } from "./git.js";
import type { Locator } from "./locate.js";
import type { Confinable } from "./types.js";

/** Nearly every toolchain uses the first, and Node's is on any machine that runs safe-exec. */
const ALWAYS_MADE = ["~/.cache", "~/.npm"];

/** Only what exists can be mounted. A name with an extension is taken for a file. */
function make(path: string): void {
  if (existsSync(path) || path.startsWith("/dev/")) return;
  const isFile = extname(path) !== "";
  try {
    mkdirSync(isFile ? dirname(path) : path, { recursive: true, mode: PRIVATE_DIRECTORY });
    if (isFile) writeFileSync(path, "", { flag: "wx", mode: PRIVATE_FILE });
  } catch (error) {
    debug("a writable path is missing", { path, error });
  }
}

/** The caches. One that is missing is made when the command runs the tool that it is named after. */
function caches({ verdict }: Confinable, locator: Locator): string[] {
  const programs = new Set(verdict?.invocations.map(({ argv }) => basename(argv[0] ?? "")));
  for (const pattern of locator.patterns("cache")) {
    const isWanted = programs.has(/^~\/(?:\.local\/share\/)?\.?([^/]+)/.exec(pattern)?.[1] ?? pattern);
    if (ALWAYS_MADE.includes(pattern) || (isWanted && !WILDCARD.test(pattern))) {
      make(absolute(pattern, locator.home, "/"));
    }
  }
  return locator.members("cache");
}

export function temporaryFolders({ env }: Confinable, locator: Locator): string[] {
  const own = env.TMPDIR?.startsWith("/") && existsSync(env.TMPDIR) ? [env.TMPDIR] : [];
  // A TMPDIR that holds the home directory would turn the user's files into temporary ones.
  return [...locator.members("temp").map(real), ...own.map(real).filter((path) => !isWithin(locator.home, path))];
}

export interface Writable {
  /** The workspace, its repository and the caches, or in their place the paths that a skill declares. */
  paths: string[];
  /** What the user has listed, which is writable even where it would be hidden. */
  listed: string[];
}

type IsOpen = (folder: string) => boolean;

const inAny = (path: string, folders: string[]) => folders.some((folder) => isWithin(path, folder));

/** A symlink counts unless it lies where a confined command could have planted it. */
function followed(paths: string[], isOpen: IsOpen): string[] {
  const isPlanted = (path: string): boolean => {
    if (path === "/") return false;
    const folder = real(dirname(path));
    const isLink = real(path) !== (folder === "/" ? "" : folder) + path.slice(path.lastIndexOf("/"));
    return (isLink && isOpen(folder)) || isPlanted(dirname(path));
  };
  return paths.filter((path) => real(path) === path || !isPlanted(path)).map(real);
}

/** A skill's own word only narrows. It takes the user's pin or settings to open anything else. */
function narrowed(allowed: string[], { writes, trusted }: SkillLimit, open: IsOpen, mayWiden: boolean): string[] {
  const granted = followed(writes, open).flatMap((path) =>
    (trusted && mayWiden) || inAny(path, allowed) ? [path] : allowed.filter((each) => isWithin(each, path)),
  );
  for (const path of granted) make(path);
  return granted;
}

export function writablePaths(
  what: Confinable,
  locator: Locator,
  workspace: string | undefined,
  temp: string[],
): Writable {
  const { settings, cwd, skills = [] } = what;
  const { home } = locator;
  const base = workspace ?? cwd;
  const project = workspace ? [workspace, outsideRepository(workspace) ?? workspace] : [];
  const cached = caches(what, locator);
  const own = settings.features.confineWrite ?? [];
  const wanted = own.flatMap((entry) => opened(entry, locator, base, diskFiles));
  const scratch = scratchFolders(settings.policy, locator, base, diskFiles);
  // The home directory is read-only even when it lies in a temporary folder.
  const roots = [...project, ...cached, ...wanted, ...scratch].map(real);
  const open: IsOpen = (folder) => inAny(folder, roots) || (inAny(folder, temp) && !isWithin(folder, home));
  const listed = followed(wanted, open);
  for (const path of listed) make(path);

  const ordinary = [...project, ...followed([...cached, ...scratch], open)];
  if (skills.length === 0) return { paths: ordinary, listed };
  const paths = skills.reduce(
    (allowed, limit) => narrowed(allowed, limit, open, skills.length === 1),
    [...ordinary, ...listed],
  );
  return { paths, listed: [] };
}
