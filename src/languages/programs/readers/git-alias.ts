/** A git subcommand may be an alias, which is rated as what it stands for. */

import { isDoubt, unread } from "../../../model/doubt.js";
import { value } from "../../../model/value.js";
import type { Reader } from "../../shared/call.js";
import { interpret } from "../../shared/code.js";
import { follow } from "../../shared/flow.js";
import { setArguments } from "../../shared/variables.js";

const MAX_CONFIG_BYTES = 256 * 1024;

/** The last definition counts, as git-config(1) lays the file out. */
function aliasIn(config: string, name: string): string | undefined {
  let section = "";
  let found: string | undefined;
  for (const line of config.replace(/\\\r?\n/g, "").split("\n")) {
    section = /^\s*\[([^\]]*)\]/.exec(line)?.[1]?.toLowerCase() ?? section;
    const [, key, text = ""] = /^\s*([\w-]+)\s*=\s*((?:\\.|"(?:\\.|[^"\\])*"|[^"\\#;])*)/.exec(line) ?? [];
    if (section === "alias" && key?.toLowerCase() === name) found = text.replace(/\\(.)|"/g, "$1").trim();
  }
  return found;
}

export const readGitAlias: Reader = ({ shell, args }) => {
  const [name] = args.operands;
  if (!name || shell.machine) return undefined;
  const { files } = shell;
  const personal = [".config/git/config", ".gitconfig"].map((path) => files.real(`${shell.home}/${path}`));
  const own = shell.targets.repositoryAt(shell.cwd)?.configFile;
  const configs = (own ? [...personal, own] : personal).map((path) => {
    const file = files.text(path, MAX_CONFIG_BYTES);
    if (isDoubt(file)) return void shell.doubt(file);
    if (file && !file.complete) shell.doubt(unread(`${path} is too large to read whole.`));
    return file?.text;
  });
  const alias = aliasIn(configs.join("\n"), name.text.toLowerCase());
  if (!alias) return undefined;
  const child = shell.spawn();
  setArguments(child, args.words.slice(args.words.findIndex(({ text }) => text === name.text) + 1));
  const code = value(`${alias.startsWith("!") ? alias.slice(1) : `git ${alias}`} "$@"`);
  child.subshell(() => follow(child, `git#${name.text}`, () => interpret(child, "shell", code, { established: true })));
  return undefined;
};
