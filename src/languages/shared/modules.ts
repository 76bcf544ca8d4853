/** Which file the name of a Python or JavaScript module stands for. Starting one and importing one both need that. */

import { isDoubt } from "../../model/doubt.js";
import { isExact } from "../../model/value.js";
import type { Shell } from "./shell.js";

const MAX_MANIFEST_BYTES = 64 * 1024;
const EXTENSIONS = [".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".tsx", ".jsx"];

function firstFile(shell: Shell, candidates: string[]): string | undefined {
  for (const candidate of candidates) {
    const path = shell.resolve(candidate);
    if (path && isExact(path) && shell.files.kind(path) === "file") return path;
  }
  return undefined;
}

/** `stem` is the path without an extension, and `inPackage` the file that stands for a folder. */
export function findPythonModule(shell: Shell, stem: string, inPackage: string): string | undefined {
  return firstFile(shell, [`${stem}/${inPackage}`, `${stem}.py`]);
}

/** A project that keeps its packages in `src` has usually installed them from there. */
export function pythonRoots(shell: Shell): string[] {
  return [".", ...(shell.scope.text("PYTHONPATH")?.split(":").filter(Boolean) ?? []), "src"];
}

/** TypeScript's files are imported under the names that they will have once compiled. */
export function findJavaScriptModule(shell: Shell, name: string): string | undefined {
  if (/\.(json|node|css|wasm)$/.test(name)) return undefined;
  const endings = ["", ...EXTENSIONS, ...EXTENSIONS.slice(0, 2).map((extension) => `/index${extension}`)];
  return firstFile(shell, [...endings.map((ending) => name + ending), name.replace(/\.([cm]?)js(x?)$/, ".$1ts$2")]);
}

export const pythonEntry = (shell: Shell, path: string) => firstFile(shell, [path, `${path}/__main__.py`]);

export function javaScriptEntry(shell: Shell, path: string): string | undefined {
  const manifest = shell.files.text(`${path}/package.json`, MAX_MANIFEST_BYTES);
  const main = manifest && !isDoubt(manifest) ? /"main"\s*:\s*"([^"]+)"/.exec(manifest.text)?.[1] : undefined;
  return (main && findJavaScriptModule(shell, `${path}/${main}`)) || findJavaScriptModule(shell, path);
}
