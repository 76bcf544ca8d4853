/** A git subcommand may be an alias, which is rated as what it stands for. */
import { isDoubt } from "../../model/doubt.js";
import { value } from "../../model/value.js";
import { call as follow } from "../bash/flow.js";
import { cwd, home, setArguments } from "../bash/variables.js";
import type { Reader } from "../tools/call.js";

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

export const readGitAlias: Reader = ({ scene, shell, args }) => {
  const [name] = args.operands;
  if (!name || shell.machine) return undefined;
  const { files } = scene.targets;
  const personal = [".config/git/config", ".gitconfig"].map((path) => files.real(`${home(shell)}/${path}`));
  const own = scene.targets.repositoryAt(cwd(shell))?.configFile;
  const configs = (own ? [...personal, own] : personal).map((path) => {
    const file = files.text(path, MAX_CONFIG_BYTES);
    if (!isDoubt(file)) return file?.text;
    scene.doubt(shell.origin, file);
    return "";
  });
  const alias = aliasIn(configs.join("\n"), name.text.toLowerCase());
  if (!alias) return undefined;
  const child = shell.spawn();
  setArguments(child, args.words.slice(args.words.findIndex(({ text }) => text === name.text) + 1));
  const code = value(`${alias.startsWith("!") ? alias.slice(1) : `git ${alias}`} "$@"`);
  child.subshell(() => follow(child, `git#${name.text}`, () => child.interpret(code, { established: true })));
  return undefined;
};
