/** Tells installed packages and caches by the marks that their tools leave. */
import { knowledge } from "#packs/impact";
import { look } from "../impact/names.js";

/** `names` are the folder's entries. One with a repository in it is somebody's work, whatever else it holds. */
export function isRebuildable(path: string, name: string, names: readonly string[]): boolean {
  return knowledge.rebuildable.some(
    ({ folder = name, marks }) =>
      folder === name &&
      marks.every((any) => any.some((mark) => (mark.includes("/") ? look(`${path}/${mark}`) : names.includes(mark)))) &&
      !names.includes(".git"),
  );
}
