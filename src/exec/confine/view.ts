/** Decides what a confined command sees of the file system. */
import { constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { confinementMarker } from "../../core/gate/confined.js";
import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import { WILDCARD } from "../../model/glob.js";
import { protectedGlobs } from "../../paths/configured.js";
import { absolute, existing, wholeFolder } from "../../paths/entries.js";
import { isWithin } from "../../paths/files.js";
import { findWorkspace } from "../../paths/workspace.js";
import { diskFiles, real } from "../../platform/disk.js";
import { writeFailure } from "../../platform/errors.js";
import { defaultLocations, ensurePrivateDirectory, PRIVATE_FILE } from "../../platform/locations.js";
import { socketTable } from "../../platform/open-files.js";
import { OWN_CODE } from "../../platform/own-code.js";
import { mayAccess } from "../../platform/programs.js";
import { Locator } from "./locate.js";
import { Mounts } from "./mounts.js";
import type { Confinable } from "./types.js";
import { temporaryFolders, writablePaths } from "./writable.js";

/** Where bubblewrap is looked for. Not on PATH, which the guarded command's own environment may lead anywhere. */
export const SYSTEM_FOLDERS = ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"];

/** What a shim or a nested wrapper reads in the state folder. The rest holds environments, output, copies and tokens. */
const SHOWN_STATE = ["pending", "shims", "skills.json"];
const READ_ONLY = ["guard-state", "guard-settings", "host-settings", "startup"];
const SOCKET_VARIABLES = ["SSH_AUTH_SOCK", "DOCKER_HOST", "CONTAINER_HOST", "DBUS_SESSION_BUS_ADDRESS", "TMUX", "NVIM"];

function namedSockets(env: Environment): string[] {
  const paths = SOCKET_VARIABLES.map((name) => /^(?:unix:(?:\/\/|path=))?(\/[^,]*)/.exec(env[name] ?? "")?.[1]);
  return paths.flatMap((path) => (path && diskFiles.kind(real(path)) === "other" ? [path] : []));
}

/** A wildcard in a shared folder may match a project, or a link that someone planted, so it needs a live socket. */
function controlSockets(locator: Locator, env: Environment): string[] {
  let table: string | undefined;
  const isLive = (path: string) => {
    table ??= socketTable();
    return (table.includes(` ${path}/`) || table.includes(` ${path}\n`)) && diskFiles.kind(path) !== "symlink";
  };
  const listed = locator
    .patterns("control-socket")
    .flatMap((glob) => locator.find(glob).filter((path) => !WILDCARD.test(glob) || isLive(path)));
  return [...listed, ...namedSockets(env)];
}

/** A mount takes a third of a millisecond, and is wasted on what the account cannot open, such as /etc/shadow. */
function isOutOfReach(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  const uid = process.getuid?.();
  if (!stats || uid === 0 || stats.uid === uid) return false;
  return ![constants.R_OK, constants.W_OK, constants.X_OK].some((mode) => mayAccess(path, mode));
}

function hideClass(mounts: Mounts, locator: Locator, name: string, members: string[], spared: string[]): void {
  const exceptions = locator.exceptions(name, members);
  const isSpared = (path: string) => spared.includes(path);
  for (const path of members.map(real))
    if (!isSpared(path) && mounts.modeAt(path) !== "hide") mounts.seal(path, "hide");
  for (const path of exceptions) mounts.show(join(real(dirname(path)), path.slice(dirname(path).length)), real(path));
}

/** A missing file could be created and a symlink replaced, since neither can be mounted on. */
function protectOwnFile(mounts: Mounts, file: string): void {
  for (let at = file; at !== "/"; at = dirname(at)) {
    const folder = real(dirname(at));
    if (mounts.modeAt(folder) === "write" && diskFiles.kind(at) === "symlink") mounts.set(folder, "read");
  }
  const path = real(file);
  if (mounts.modeAt(path) !== "write") return;
  try {
    if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: PRIVATE_FILE });
  } catch (error) {
    throw writeFailure("the file", path, error);
  }
  mounts.set(path, "read");
}

function protectGuard(mounts: Mounts, locator: Locator, settings: Settings, base: string): void {
  const { locations, policy, projectFile, sources } = settings;
  const defaults = defaultLocations({ HOME: locations.home });
  ensurePrivateDirectory(locations.state);
  const state = real(locations.state);
  const protect = protectedGlobs(policy, locator, base).map((glob) => wholeFolder(absolute(glob, locator.home, base)));
  // To search /usr takes two milliseconds, and the copy that is running is sealed wherever it is.
  const copies = locator.patterns("guard-code").filter((glob) => !glob.startsWith("/usr/") || mounts.isOpen("/usr"));
  const paths = [
    ...READ_ONLY.flatMap((name) => locator.members(name)),
    ...locator.members("guard-code", copies),
    ...protect.flatMap((glob) => existing(glob, diskFiles)),
    ...[...OWN_CODE, process.execPath, ...SYSTEM_FOLDERS].filter((path) => existsSync(path)),
    ...(projectFile ? [projectFile] : []),
  ];
  for (const path of paths) mounts.seal(real(path), "read");
  const settingsFiles = [locations.settings, defaults.settings, ...sources.map(({ file }) => file)];
  for (const file of new Set([locations.log, defaults.log, ...settingsFiles])) {
    protectOwnFile(mounts, file);
  }
  mounts.seal(state, "hide");
  for (const name of SHOWN_STATE) if (existsSync(join(state, name))) mounts.show(join(state, name));
  mounts.set(confinementMarker({ ...locations, state }), "marker");
}

export function viewFor(what: Confinable): Mounts {
  const { settings, env, skills = [] } = what;
  const locator = new Locator(settings, env);
  const cwd = real(what.cwd);
  const workspace = findWorkspace(cwd, locator.home, diskFiles);
  const temp = temporaryFolders(what, locator);
  const { paths, listed } = writablePaths({ ...what, cwd }, locator, workspace, temp);
  const mounts = new Mounts();

  for (const path of temp) mounts.set(path, "write");
  // These may lie in a temporary folder, and are no more temporary for that.
  const kept = [locator.home, ...(skills.length > 0 ? [workspace, ...skills.map(({ folder }) => folder)] : [])];
  for (const path of kept) {
    const isGranted = path && [...paths, ...listed].some((folder) => isWithin(path, folder));
    if (path && !isGranted && !temp.includes(path) && existsSync(path)) mounts.set(path, "read");
  }
  for (const path of [...paths, ...listed]) mounts.set(path, "write");

  const declared = skills.length === 1 && skills[0]?.trusted ? skills[0].secrets.map(real) : [];
  hideClass(mounts, locator, "control-socket", controlSockets(locator, env), listed);
  for (const path of temp)
    if (mounts.modeAt(path) === "hide" && path.endsWith(`/${process.getuid?.()}`)) mounts.set(path, "empty");
  for (const path of paths) if (mounts.modeAt(path) === "read" && isWithin(path, "/run")) mounts.set(path, "write");
  hideClass(
    mounts,
    locator,
    "secret",
    locator.members("secret").filter((path) => !isOutOfReach(path)),
    [...listed, ...declared],
  );
  for (const path of listed) mounts.set(path, "write");
  for (const path of [...declared, real("/etc/resolv.conf")]) mounts.show(path);
  protectGuard(mounts, locator, settings, workspace ?? cwd);
  return mounts;
}
