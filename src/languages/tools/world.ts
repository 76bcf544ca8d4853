/** The describe stage, as the resolver sees it. */

import { type Source, value } from "../../model/value.js";
import type { World } from "../bash/shell.js";
import { runCode, runFile } from "./code.js";
import { load, operand, readFile, redirectTo } from "./file-effects.js";
import { describeProgram } from "./program.js";
import { type Scene, vantage } from "./scene.js";

/** Only names like these are traced, so that everyday variables cost nothing. Rules say which of them are secrets. */
const MAY_BE_SECRET = /KEY|TOKEN|SECRET|PASS|CREDENTIAL/;

export function worldOf(scene: Scene): World {
  const { targets } = scene;
  const { files } = targets;
  const assigned = new Set<string>();
  return {
    run: (shell, words) => describeProgram(scene, shell, words),
    source: (shell, path) => runFile(scene, shell, "shell", path),
    evaluate: (shell, code) => runCode(scene, shell, "shell", code),
    read: (shell, path) => readFile(scene, shell, operand(shell, path.text), "<"),
    write: (shell, path, content, append) => redirectTo(scene, shell, operand(shell, path.text), content, append),
    load: (content) => load(scene, content),
    offer(content) {
      const path = `/dev/fd/${62 + scene.serial()}`;
      files.change(path, { kind: "file", content });
      return value(path);
    },
    kind(shell, path) {
      const local = targets.local(path, vantage(shell));
      if (local === undefined) return undefined;
      const kind = files.kind(files.resolve(local, true));
      if (kind === "unreadable") return undefined;
      return kind === "directory" ? kind : kind ? "file" : "missing";
    },
    realPath(shell, path) {
      const local = shell.machine ? undefined : targets.local(path, vantage(shell));
      return local === undefined ? path : files.resolve(local, true);
    },
    assign(shell, name) {
      if (!shell.origin.frame.established) assigned.add(name);
      // Scripts assign thousands of variables; only names in the style of the environment can be someone's switch.
      if (/^[A-Z][A-Z_]+$/.test(name) && !shell.machine) scene.add(shell, { kind: "assign", detail: name });
    },
    inherited(shell, name) {
      if (!MAY_BE_SECRET.test(name) || shell.origin.frame.established || assigned.has(name)) return undefined;
      const source: Source = { program: "$", reaches: new Set() };
      scene.add(shell, { kind: "expand", detail: name, source });
      return source;
    },
    doubt: (origin, doubt, sources) => scene.doubt(origin, doubt, sources),
  };
}
