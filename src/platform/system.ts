// Which system this is, and how it spells paths.
import { toInner, toInnerFrom, toNative, volumeOf } from "./windows/paths.js";

export const isWindows = process.platform === "win32";
export const isMac = process.platform === "darwin";
/** As their disks are usually formatted. */
export const namesIgnoreCase = isWindows || isMac;

/** macOS shows the folders of its data volume a second time at the root, by firmlinks, which are no symlinks. */
const FIRMLINK = /^\/System\/Volumes\/Data(?=\/(Applications|Library|Users|Volumes|opt|private|usr\/local)(\/|$))/i;

/** A path as a command, a host or a person wrote it, in the one spelling that the program uses. */
export function innerPath(path: string, cwd?: string): string {
  if (isWindows) return cwd === undefined ? toInner(path) : toInnerFrom(cwd, path);
  return isMac ? path.replace(FIRMLINK, "") : path;
}

/** For another program, or a package, to open. */
export function nativePath(path: string): string {
  return isWindows ? toNative(path) : path;
}

/** False on Windows for what Git Bash makes up, such as /tmp. */
export function isOnVolume(path: string): boolean {
  return !isWindows || volumeOf(path) !== undefined;
}

/** The wildcards of PowerShell and cmd ignore case. Those of a Mac's shells do not. */
export function forWildcards(name: string): string {
  return isWindows ? name.toLowerCase() : name;
}

/** On a Mac /etc, /tmp and /var are symlinks into /private. The rules know them by their usual names. */
export function usualName(path: string): string {
  return isMac ? path.replace(/^\/private(?=\/(etc|tmp|var)(\/|$))/i, "") : path;
}

/** Globs for the top folder of each disk. */
export const VOLUMES = isWindows ? ["/?", "/unc/*/*"] : isMac ? ["/Volumes/*", "/System/Volumes/Data"] : [];

const WINDOWS_SHARED = /^\/(unc(\/[^/]+)?|[a-z](\/(Windows|Program Files( \(x86\))?|ProgramData|Users(\/[^/]+)?))?)$/i;

/** A drive, or one of the folders in it that Windows makes. */
export function isWindowsOwn(directory: string): boolean {
  return isWindows && WINDOWS_SHARED.test(directory);
}

/** Only they can write here. On Windows anyone may make a folder in ProgramData, or at the top of a drive. */
export const ADMINISTRATORS_FOLDER = isWindows ? "/c/Program Files" : "/etc";

/** Where an organisation keeps a program's settings. */
export function managedFolder(names: { linux: string; mac: string; windows: string }): string {
  if (isWindows) return `/c/${names.windows}`;
  return isMac ? `/Library/Application Support/${names.mac}` : `/etc/${names.linux}`;
}
