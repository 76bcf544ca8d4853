/** A search of a whole tree prints the lines that match, and those may be a project's secrets. */

import { posix } from "node:path";
import { isDoubt } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { concat, hasHoles, isExact, markGlobs, plain, UNKNOWN, value } from "../../../model/value.js";
import type { Call, Reader } from "../../shared/call.js";
import { operand, readFile } from "../../shared/file-effects.js";

/** Files of secrets lie near the top of a project, and a search is too common to cost more. */
const MAX_FOLDERS = 16;
const MAX_BYTES = 64 * 1024;
const SECRET_LINE =
  /(key|secret|token|passw(or)?d?|pwd|credentials?|dsn)\w*["']?\s*[=:]\s*["']?[^\s"']{4}|:\/\/[^\s/:]*:[^\s/]+@|[=:]\s*["']?(sk_|[\w+-]{24})/i;

/** The pattern is never compiled: a line is taken to match if it has all the plain parts of one alternative. */
function mayMatch(pattern: string, line: string, ignoresCase: boolean): boolean {
  if (hasHoles(pattern)) return false;
  const fold = (text: string) => (ignoresCase ? text.toLowerCase() : text);
  return plain(pattern)
    .split(/\\?\|/)
    .some((alternative) =>
      alternative
        .split(/\[[^\]]*\]|\{[\d,]*\}|\\[a-zA-Z<>]|.[*?]|[\\.^$+()]/)
        .every((part) => fold(line).includes(fold(part))),
    );
}

/** Whether the options let it look at a file or folder. ripgrep and its kind pass over what is hidden or ignored. */
function visits({ shell, program, args }: Call, path: string, isFolder: boolean): boolean {
  const name = posix.basename(path);
  const globs = (option: string) => args.values(option).map(({ text }) => plain(text));
  const fits = (glob: string) => globMatches(markGlobs(glob.replace(/^!|\*\*\//g, "")), name);
  const excluded = [
    ...globs(isFolder ? "--exclude-dir" : "--exclude"),
    ...globs("-g").filter((glob) => glob[0] === "!"),
  ];
  const included = [...globs("--include"), ...globs("-g").filter((glob) => glob[0] !== "!")];
  if (excluded.some(fits)) return false;
  if (!isFolder && (included.length > 0 || args.has("-t"))) return included.some(fits);
  if (!/^(rg|ag)$/.test(program)) return true;
  const unrestricted = args.options.filter((option) => /^(-u|--unrestricted)$/.test(option.name)).length;
  if (unrestricted > (program === "rg" ? 1 : 0)) return true;
  if (name.startsWith(".") && !args.has("--hidden|-.")) return false;
  return (
    unrestricted > 0 || args.has("--no-ignore|--no-ignore-vcs") || !shell.targets.repositoryAt(path)?.ignores(path)
  );
}

function secretFiles(call: Call, roots: string[]): string[] {
  const { files, targets } = call.shell;
  const folders = roots.filter((root) => files.onDisk(root) === "directory");
  const found: string[] = [];
  for (const folder of folders) {
    for (const name of files.listing(folder) ?? []) {
      const path = `${folder}/${name}`;
      const mayBeFolder = folders.length < MAX_FOLDERS && !name.includes(".");
      if (!mayBeFolder && !/env|secret|credential|key|token|vars|account/i.test(name)) continue;
      const classes = targets.classesOfName(name);
      if (classes.has("dotenv") && files.onDisk(path) === "file") {
        if (visits(call, path, false)) found.push(path);
      } else if (
        mayBeFolder &&
        !classes.has("build") &&
        files.onDisk(path) === "directory" &&
        visits(call, path, true)
      ) {
        folders.push(path);
      }
    }
  }
  return found;
}

export const readSearch: Reader = (call) => {
  const { shell, program, args } = call;
  const isRecursive = /^(rg|ag|ack)$/.test(program) || args.has("-r|-R|--recursive|--dereference-recursive");
  const patterns = args.has("-e") ? args.values("-e") : args.operands.slice(0, 1);
  const places = args.operands.slice(args.has("-e") ? 0 : 1).map(({ text }) => text);
  if (!isRecursive || (places.length === 0 && shell.stdin.text)) return undefined;
  const roots = (places.length ? places : ["."]).filter(isExact).flatMap((place) => shell.resolve(place) ?? []);
  const ignoresCase = program === "ag" || args.has("-i|--ignore-case|-S|--smart-case");
  const isPrinted = (line: string) =>
    patterns.some(({ text }) => mayMatch(text, line, ignoresCase)) !== args.has("-v|--invert-match");
  const shown = secretFiles(call, roots).filter((path) => {
    const file = shell.files.text(path, MAX_BYTES);
    return file && !isDoubt(file) && file.text.split("\n").some((line) => isPrinted(line) && SECRET_LINE.test(line));
  });
  const contents = shown.map((path) => readFile(shell, operand(shell, path), program));
  return shown.length ? value(UNKNOWN, concat(contents).sources) : undefined;
};
