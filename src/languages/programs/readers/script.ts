import { posix } from "node:path";
import { type Value, value } from "../../../model/value.js";
import { handOver } from "../../shared/alter.js";
import type { Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { runFile } from "../../shared/code.js";
import { findPythonModule, pythonRoots } from "../../shared/modules.js";
import type { Shell } from "../../shared/shell.js";
import { setArguments } from "../../shared/variables.js";
import { PACKAGE_READERS } from "./package-scripts.js";

/** `python -m tools.tidy` */
function runLocalModule(shell: Shell, name: string, args: Value[]): void {
  const stems = pythonRoots(shell).map((root) => `${root}/${name.replaceAll(".", "/")}`);
  const [path] = stems.flatMap((stem) => findPythonModule(shell, stem, "__main__.py") ?? []);
  if (!path) return;
  const child = shell.spawn();
  setArguments(child, args);
  child.subshell(() => runFile(child, "python", value(path)));
}

/** `python manage.py flush` is `manage.py flush`: a script that the packs know is rated as that program. */
export const readScriptOperand: Reader = (call) => {
  const { shell, args } = call;
  if (args.has("--run")) return PACKAGE_READERS["package-run"](call);
  const [script, ...rest] = args.operands;
  if (script && args.has("-m")) runLocalModule(shell, script.text, rest);
  if (!script || args.has("-c|-m|-e|-p|--test")) return undefined;
  const name = posix.basename(script.text);
  const known = [name, name.replace(/\.(c?js|phar)$/, "")].find((each) => shell.scene.catalog.knows(each));
  // A project's own rm.py or find.js is not the program of that name, and has no directory of programs above it.
  const isTool = known === name || /(^|\/)(node_modules|vendor|bin)\//.test(script.text) || name.endsWith(".phar");
  if (known && isTool) shell.spawn().invoke([{ ...script, text: known }, ...rest]);
  else {
    judgeOwnCommand(call, rest);
    // After --test, the operands are more scripts to run.
    if (!args.has("--test")) handOver(call.shell, rest);
  }
  return undefined;
};

/** `go run example.org/tool/cmd/goose@latest reset` is `goose reset`. */
export const readModuleOperand: Reader = ({ shell, args }) => {
  const [module, ...rest] = args.own;
  const name = /^[\w-]+\.\w+\/(?:.*?\/)?([\w-]+)(?:\/v\d+)?(?:@.*)?$/.exec(module?.text ?? "")?.[1];
  if (module && name && shell.scene.catalog.knows(name)) shell.spawn().invoke([{ ...module, text: name }, ...rest]);
  return undefined;
};
