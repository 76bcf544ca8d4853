import { posix } from "node:path";
import type { FileView } from "../model/verdict.js";

/** A file system of the given files, by absolute path. A path that ends in a slash is an empty directory. */
export function memoryFiles(files: Readonly<Record<string, string>>): FileView {
  const directories = new Map<string, Set<string>>();
  for (const path of Object.keys(files)) {
    if (path.endsWith("/")) directories.set(path.slice(0, -1), directories.get(path.slice(0, -1)) ?? new Set());
    for (let at = posix.resolve(path); at !== "/"; at = posix.dirname(at)) {
      directories.set(posix.dirname(at), (directories.get(posix.dirname(at)) ?? new Set()).add(posix.basename(at)));
    }
  }
  const text = (path: string) => (Object.hasOwn(files, path) ? files[path] : undefined);
  return {
    kind: (path) => (directories.has(path) ? "directory" : text(path) === undefined ? undefined : "file"),
    readLink: () => undefined,
    list: (path) => (directories.has(path) ? [...(directories.get(path) ?? [])] : undefined),
    read: (path, limit) => (text(path) === undefined ? undefined : Buffer.from(text(path) ?? "").subarray(0, limit)),
  };
}
