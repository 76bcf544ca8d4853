// The program has one spelling for paths, the "inner" one: `C:\Users` is `/c/Users`, as in Git Bash, and
// `\\server\share` is `/unc/server/share`. These functions work on text alone.

/** `\\?\C:\` and `\\.\C:\` only switch off Windows' own tidying of a path. */
const VERBATIM = /^\/\/[?.]\/(?=[a-z]:|UNC\/)/i;
/** As Windows, Git Bash, WSL and Cygwin write one. */
const DRIVE = /^(?:([a-z]):|(?:\/mnt|\/cygdrive)?\/([a-z]))(?=\/|$)/i;
const SHARE = /^(?:\/\/(?=[^/?.][^/]*\/[^/])|\/unc\/)/i;
/** Git Bash has these of its own, on no drive. */
const GIT_BASH_FOLDERS = /^\/(bin|dev|etc|home|mingw64|mnt|opt|proc|root|tmp|unc|usr|var)(\/|$)/;

/** A relative path stays one. */
export function toInner(given: string): string {
  const path = given
    .replaceAll("\\", "/")
    .replace(VERBATIM, "/")
    .replace(/^\/(?=[a-z]:)/i, "");
  const [drive, windows, unix] = DRIVE.exec(path) ?? [];
  return drive ? `/${(windows ?? unix)?.toLowerCase()}${path.slice(drive.length)}` : path.replace(SHARE, "/unc/");
}

/** The drive or share that an inner path lies on. */
export function volumeOf(path: string): string | undefined {
  return /^\/(?:[a-z]|unc\/[^/]+\/[^/]+)(?=\/|$)/.exec(path)?.[0];
}

/** As `toInner`, and `\Windows` lies on the drive of the working directory. */
export function toInnerFrom(cwd: string, given: string): string {
  const path = toInner(given);
  const lacksVolume = /^\/[^/]/.test(path) && !volumeOf(path) && !GIT_BASH_FOLDERS.test(path);
  return lacksVolume ? (volumeOf(cwd) ?? "") + path : path;
}

/** What is on no drive or share is left as it is. */
export function toNative(path: string): string {
  const volume = volumeOf(path);
  if (!volume) return path;
  const start = volume.length === 2 ? `${volume.charAt(1).toUpperCase()}:` : `/${volume.slice("/unc".length)}`;
  return (start + (path.slice(volume.length) || "/")).replaceAll("/", "\\");
}

/** The folders above drives and shares, which only the inner spelling has. */
export function isAboveVolumes(path: string): boolean {
  return /^\/(unc(\/[^/]+)?)?$/.test(path);
}
