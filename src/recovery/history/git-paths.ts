/** What the files of a git repository are, by name: https://git-scm.com/docs/gitrepository-layout */

const OBJECT =
  /\/objects\/(?:[0-9a-f]{2}\/[0-9a-f]{38,64}|[0-9a-f]{2}\/[0-9a-f]{2}\/[0-9a-f]{64}|pack\/[^/]*pack-[^/]+)$/;
const REFTABLE = /\/reftable\/0x[^/]+\.ref$/;
const BY_PRODUCT =
  /\/(?:logs\/(?!refs\/stash$).*|objects\/.*|info\/refs|ORIG_HEAD|FETCH_HEAD|AUTO_MERGE|COMMIT_EDITMSG|gc\.log)$/;

/** The `.git` folder that a path is, or lies in. */
export const repositoryOf = (path: string): string | undefined => /^.*\/\.git(?=\/|$)/s.exec(path)?.[0];

/** A loose object, a pack, a table of refs or an object of Git LFS. It never changes, and later work may rest on it. */
export const isGitObject = (path: string): boolean => OBJECT.test(path) || REFTABLE.test(path);

function insideRepository(path: string): string {
  return path.slice((repositoryOf(path) ?? path).length);
}

/** Git rewrites it in passing, so a change to it is nobody's work. */
export const isByProduct = (path: string): boolean =>
  !insideRepository(path).startsWith("/refs/") && BY_PRODUCT.test(insideRepository(path));

export const isIndex = (path: string): boolean =>
  /^(?:\/(?:modules|worktrees)\/.+)?\/index$/.test(insideRepository(path)) &&
  !insideRepository(path).includes("/refs/");

/** A ref's name, and the folder of the repository or submodule that has it. */
export function refAt(path: string): { folder: string; name: string } | undefined {
  const inside = insideRepository(path);
  const name = /\/(refs\/.+|HEAD)$/.exec(inside)?.[1];
  if (!name || inside.slice(0, -name.length).endsWith("/logs/")) return undefined;
  return { folder: path.slice(0, -name.length - 1), name };
}

export const isPackedRefs = (path: string): boolean =>
  insideRepository(path).endsWith("/packed-refs") && !insideRepository(path).includes("/refs/");

/** Where `git gc` would put a ref. */
export function packedRefsOf(path: string): string | undefined {
  const ref = refAt(path);
  return ref && ref.name !== "HEAD" ? `${ref.folder}/packed-refs` : undefined;
}

/** The folder of the repository or submodule whose reflog a path is. */
export const reflogAt = (path: string): string | undefined =>
  repositoryOf(path) && /^(.*?\/\.git(?:\/.*?)??)\/logs\/(?:HEAD|refs\/.+)$/s.exec(path)?.[1];
