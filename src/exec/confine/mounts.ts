/** A view of the file system, and the bubblewrap options that build it. Paths are real ones, with no symlinks. */
import { statSync } from "node:fs";
import { dirname } from "node:path";

/** `empty` is a writable folder that the command has to itself, and `marker` an empty folder in a hidden one. */
export type Mode = "read" | "write" | "hide" | "empty" | "marker";

/** /proc/sys asks root for no capability, so root keeps the read-only /proc that comes with the rest. */
const PROC = process.getuid?.() === 0 ? [] : ["--proc", "/proc"];

export class Mounts {
  private readonly modes = new Map<string, Mode>([["/", "read"]]);
  /** Entries of a hidden folder that are shown all the same, by the name that they have there. */
  private readonly sources = new Map<string, string>();

  /** The nearest entry at or above a path. */
  private holder(path: string): string {
    return this.modes.has(path) ? path : this.holder(dirname(path));
  }

  modeAt(path: string): Mode {
    return this.modes.get(this.holder(path)) ?? "read";
  }

  /** Entries further down keep their own modes. */
  set(path: string, mode: Mode): void {
    this.modes.set(path, mode);
  }

  /** Sets the mode of a whole tree. What is hidden in it stays so. */
  seal(path: string, mode: "read" | "hide"): void {
    for (const [inner, was] of this.modes) {
      if (inner.startsWith(`${path}/`) && (mode === "hide" || was === "write")) this.modes.delete(inner);
    }
    if (mode === "hide" || this.modeAt(path) === "write") this.set(path, mode);
  }

  /** Shows `source` at `path`, where `path` would be hidden. */
  show(path: string, source = path): void {
    if (!["hide", "empty"].includes(this.modeAt(path))) return;
    this.set(path, "read");
    this.sources.set(path, source);
  }

  /** Whether anything at or below a folder can be written. */
  isOpen(folder: string): boolean {
    return (
      this.modeAt(folder) === "write" ||
      [...this.modes].some(([path, mode]) => mode === "write" && path.startsWith(`${folder}/`))
    );
  }

  hidden(): string[] {
    return [...this.modes].flatMap(([path, mode]) => (mode === "hide" ? [path] : []));
  }

  options(): string[] {
    const options: string[] = [];
    const last: string[] = [];
    const anchored = new Set<string>();
    for (const [path, mode] of [...this.modes].sort(([a], [b]) => a.length - b.length)) {
      const holder = path === "/" ? undefined : this.holder(dirname(path));
      const around = holder && this.modes.get(holder);
      // /dev is made afresh, so nothing in it is inherited.
      if (mode === around && !(holder === "/" && path.startsWith("/dev/"))) continue;
      // A mount point cannot be renamed. Otherwise renaming a folder above would carry the protection away.
      const between: string[] = [];
      for (let at = dirname(path); around === "write" && at !== holder; at = dirname(at)) between.unshift(at);
      for (const folder of between.filter((each) => !anchored.has(each))) {
        anchored.add(folder);
        options.push("--bind", folder, folder);
      }

      if (mode === "read") options.push("--ro-bind-try", this.sources.get(path) ?? path, path);
      else if (mode === "write") options.push(path.startsWith("/dev/") ? "--dev-bind-try" : "--bind-try", path, path);
      else if (mode === "marker") options.push("--dir", path);
      else if (mode === "empty") options.push("--perms", "0700", "--tmpfs", path);
      else if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
        options.push("--tmpfs", path);
        last.push("--remount-ro", path);
      } else options.push("--ro-bind", "/dev/null", path);
      if (path === "/") options.push("--dev", "/dev", ...PROC);
    }
    return [...options, ...last];
  }
}
