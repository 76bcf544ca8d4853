/** The one format of built-in packs, a user's rules and a project's rules. The descriptions reach editors as JSON Schema. */
import * as v from "valibot";
import { ACTS, EFFECTS } from "../model/effect.js";
import { HARMS, MOOT_CASES, RAISERS, UNCERTAINTIES } from "../model/properties.js";
import { userRegExp } from "../model/regexp.js";
import { RISKS } from "../model/risk.js";
import { field, type LevelSchema } from "./fields.js";

function oneOrMore<T extends v.GenericSchema>(schema: T) {
  return v.union([schema, v.array(schema)]);
}

function compiles(source: string): boolean {
  try {
    userRegExp(source);
    return true;
  } catch {
    return false;
  }
}

const text = v.pipe(v.string(), v.nonEmpty("must not be empty"));
const texts = oneOrMore(text);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const regex = v.pipe(text, v.check(compiles, "is not a valid regular expression"));

export const RiskSchema = v.pipe(v.string(), v.toLowerCase(), v.picklist(RISKS));

export const LANGUAGES = [
  "shell",
  "zsh",
  "powershell",
  "cmd",
  "sql",
  "redis",
  "ftp",
  "ldif",
  "javascript",
  "python",
  "ruby",
  "perl",
  "php",
  "r",
  "julia",
  "lua",
  "awk",
] as const;
const READERS = [
  "find",
  "fd",
  "script",
  "module",
  "xargs",
  "parallel",
  "sed",
  "make",
  "just",
  "git-alias",
  "dashed",
  "statements",
  "search",
  "deno-task",
  "declared-task",
  "taskfile",
  "procfile",
  "tox",
  "nox",
  "invoke",
  "rake",
  "turbo",
  "nx",
  "moon",
  "concurrently",
  "package-exec",
  "package-lines",
  "package-run",
  "package-command",
  "package-install",
  "package-tasks",
  "cmd",
  "forfiles",
  "powershell",
  "mktemp",
  "dirname",
  "basename",
  "realpath",
  "which",
  "name",
  "workspace",
] as const;
const destination = v.picklist(["screen", "network", "login", "file"]);
const language = v.picklist(LANGUAGES);

export const ConditionSchema = v.strictObject({
  command: field(texts, "The leading operands, as `volume rm|remove`. Words take `*`; `**` is any run of words."),
  with: field(texts, "Options that must all be given. `-f|-D` accepts either."),
  without: field(texts, "Options that must all be absent."),
  value: field(v.record(text, regex), "Per option, a regular expression that one of its values must match."),
  operand: field(regex, "Must match one of the operands after `command`."),
  everyOperand: field(regex, "Must match all the operands after `command`."),
  minOperands: field(count, "The fewest operands after `command`."),
  maxOperands: field(count, "The most operands after `command`."),
  argument: field(regex, "Must match one argument as it was written, option or not."),
  env: field(v.record(text, regex), "Per variable set on the command line, a regular expression for its value."),
  namesPath: field(v.literal(true), "One of the operands after `command` is an existing path or a glob."),
  path: field(texts, "Path classes, one of which some operand after `command` must have. `a+b` asks for both."),
  everyPath: field(texts, "Path classes, one of which each of those operands must have."),
  throwaway: field(text, "It works in a temporary tree that the same command made. Names its option for a directory."),
  piped: field(v.literal(true), "Something is fed to its input."),
  input: field(regex, "Must match the text that is fed to it, as far as that is known."),
  namesBranch: field(v.boolean(), "Whether one of those operands is a branch or tag of the workspace's repository."),
  exposed: field(
    v.union([v.literal(true), destination]),
    "The output reaches the screen or the network, or the one destination named. For rules only.",
  ),
  fedBy: field(texts, "The arguments or input come from the output of one of these programs, as `curl` or `git diff`."),
});
const conditions = oneOrMore(ConditionSchema);

const ACTIONS = [
  "`delete`, `write`, `append`, `create` and `permit` change the paths, and `erase` overwrites them in place.",
  "`empty` clears an output folder. `alter` may change them, which counts only under `protect`.",
  "`copy`, `move`, `link` and `fetch` put them at `to`. `send` and `login` put them on the network, as data or credentials.",
  "`print`, `list`, `name`, `decode`, `setup` and `environment` output their content, their names, that very text,",
  "decoded text, variables for `eval`, or those variables, by default all. `run` starts them, `unread` runs code that is not read,",
  "and `subcommand` hands them to a project's own program.",
].join(" ");

const ActionSchema = v.strictObject({
  effect: v.pipe(
    v.picklist([
      "delete",
      "empty",
      "erase",
      "write",
      "append",
      "create",
      "permit",
      "alter",
      "copy",
      "move",
      "link",
      "print",
      "list",
      "name",
      "send",
      "login",
      "fetch",
      "decode",
      "setup",
      "environment",
      "subcommand",
      "unread",
      "run",
    ]),
    v.description(ACTIONS),
  ),
  when: field(conditions, "The action applies if any of these holds."),
  unless: field(conditions, "The action does not apply if any of these holds."),
  on: field(
    texts,
    "What it acts on: `$1`, `$2..`, `$@`, `$last`, `$butLast`, `$arguments`, `$stdin`, `--option`, `key=` or a path.",
  ),
  default: field(text, "Used in place of `on` when that selects nothing."),
  extract: field(regex, "Keeps only the values that match, reduced to the first group."),
  to: field(text, "Where `copy`, `move`, `link` and `fetch` put it."),
  unescapes: field(v.literal(true), "What `extract` keeps is the inside of a string, with backslash escapes."),
  recursive: field(v.union([v.literal(true), text]), "It takes whole trees: always, or given one of `-r|-a`."),
  contents: field(v.literal(true), "For `copy`, a source that ends in `/` stands for what is in it."),
  verbatim: field(v.literal(true), "`print` leaves the content unchanged."),
  lines: field(v.literal(true), "`print` only picks or reorders whole lines."),
  searches: field(v.literal(true), "It picks those lines by what they say, and leaves the rest out."),
  globs: field(v.literal(true), "The program expands wildcards in these paths itself."),
  matching: field(text, "The regular expression by which `lines` picks them."),
  only: field(regex, "Of what is in a folder, `alter` takes the files whose names match."),
  from: field(text, "The archive that `create` unpacks."),
  downloads: field(v.literal(true), "`create` fills the folder from the network."),
  startsAt: field(
    regex,
    "`run` takes the arguments from the first that this matches, with a space and the next one after it.",
  ),
  each: field(v.literal(true), "Each word is shell code of its own."),
  language: field(language, "What `run` takes the words for. Without it they are a program and its arguments."),
  file: field(v.literal(true), "The words name files that hold the code."),
  prints: field(v.literal(true), "The value of that JavaScript is printed."),
  database: field(text, "The file that the statements work on. If that selects nothing, the database is in memory."),
  arguments: field(text, "The positional parameters of shell code, from `$0` on."),
  assignments: field(v.literal(true), "Leading `NAME=value` words set variables for the program."),
  directory: field(text, "The directory that it runs in, or that relative paths start from."),
  where: field(v.picklist(["remote", "container", "disposable"]), "It runs on another host or in a container."),
  image: field(text, "The container image. One that is named after a program may start that program."),
  mounts: field(texts, "Options whose values bind local paths into the container."),
  shares: field(
    text,
    "Options by which a disposable container reaches more than its mounts, as `--privileged|--device`.",
  ),
});

const syntax = {
  flags: field(v.array(text), "Options without a value, each with all its spellings: `-r -R --recursive`."),
  values: field(v.array(text), "Options that take a value, each with all its spellings: `-n --namespace`."),
  attached: field(v.array(text), "Options whose value is optional and never a separate word: `-i --in-place`."),
  optionsEndAfter: field(count, "Once this many operands are seen, the rest are operands too."),
  inert: field(conditions, "Forms that do nothing, such as dry runs. No action or rule applies to them."),
  does: field(v.array(ActionSchema), "What it does."),
  reader: field(v.picklist(READERS), "A built-in reader for syntax that is too irregular for data."),
};

export const ToolSchema = v.strictObject({
  names: v.pipe(v.array(text), v.minLength(1), v.description("Its names. One may end in `*`.")),
  style: field(
    v.picklist(["gnu", "words", "tar", "shell"]),
    "`gnu`: `-rf` is two options. `words`: `-force` is one. `tar`: the first dash is optional. `shell`: `+x` too.",
  ),
  abbreviates: field(v.literal(true), "Long options may be shortened."),
  ignoreCase: field(v.literal(true), "Subcommands and options match in any case."),
  cmdlet: field(
    v.strictObject({
      positional: field(v.array(text), "The parameters that may be given without their names, in order."),
      piped: field(text, "The parameter that takes the pipeline. Unless it is `-Path`, it is the standard input."),
      silent: field(v.literal(true), "It has no output without `-PassThru`."),
    }),
    "How PowerShell binds its parameters. Built-in packs only.",
  ),
  remotePaths: field(v.literal(true), "`host:path` is a path on another host."),
  ...syntax,
  commands: field(
    v.array(v.strictObject({ command: v.pipe(texts, v.description("Its words, as in a condition.")), ...syntax })),
    "Subcommands with syntax of their own.",
  ),
});

const CallSchema = v.strictObject({
  in: oneOrMore(language),
  names: v.pipe(
    v.array(text),
    v.description("Function names: `system`, `os.system`, `.system` for a method of anything, or `os.*`."),
  ),
  effect: v.picklist([
    "delete",
    "write",
    "append",
    "create",
    "permit",
    "copy",
    "move",
    "enter",
    "print",
    "fetch",
    "decode",
    "run",
    "show",
    "connect",
    "database",
    "replace",
    "register",
  ]),
  embedded: field(v.literal(true), "Its database is a file or in memory, and never on a server."),
  keyword: field(regex, "For `replace`, which replaces a table: must match one keyword argument, as `name=value`."),
  file: field(text, "For `print`: the file that it reads if it is called without arguments."),
  program: field(text, "For `run`: the words before its arguments. `*` is the function's own name."),
  captures: field(v.literal(true), "For `run`: it returns what the command prints."),
  globs: field(v.literal(true), "It expands wildcards in its arguments."),
  receiver: field(v.literal(true), "It is a method of a path, which counts as its first argument."),
  mode: field(regex, "Must match the second argument, which is empty if there is none."),
  recursive: field(v.union([v.literal(true), regex]), "It takes whole trees: always, or if its arguments match."),
  language: field(language, "What `run` takes its argument for."),
});

/** Lists of programs and of options are separated by spaces. */
const SecretUseSchema = v.strictObject({
  program: text,
  command: field(text, "Words that must follow the program, in order, as `secret set|create`."),
  only: field(text, "An option that must be given."),
  options: field(text, "Options whose value is secret."),
  attached: field(text, "Options whose value is secret and never a separate word."),
  operands: field(count, "The operands after `command` are secret from this one on, counted from 1."),
  after: field(text, "Only what follows this in a value is secret, as `:` for `user:password`."),
  before: field(text, "Only what stands before the last of this is secret, as `@` for `user:password@host`."),
  keywords: field(text, "Operands that a secret follows."),
  input: field(v.picklist(["all", "line"]), "Its standard input is secret, or the first line of it."),
  inputWith: field(text, "Options, one of which `input` needs."),
  others: field(text, "Other options that take a value, which is then no operand."),
  switches: field(text, "The letters that may stand before a short option in the same word."),
  wraps: field(v.literal(true), "Its first operand starts another command."),
});

export const PathClassSchema = v.strictObject({
  class: v.pipe(text, v.description("Its name, for the `path` of rules and conditions.")),
  at: field(v.array(text), "Places: directories, with all below them. Only the deepest place of a path counts."),
  match: field(v.array(text), "Globs, with all below a match. One that does not start at `/` or `~` matches anywhere."),
  exact: field(v.boolean(), "`match` takes only the paths themselves, and nothing below them."),
  except: field(v.array(text), "Globs that take a path out of `match` again."),
});

const toolCallCondition = {
  server: field(texts, "The MCP servers, by the names that the host has for them. Names take `*`; `a|b` is either."),
  tool: field(texts, "The tools, without their server's name, in any casing style. Names take `*`; `a|b` is either."),
  arguments: field(v.record(text, regex), "Per argument of the tool, a regular expression that its value must match."),
};

const ROLES = [
  ...LANGUAGES,
  ...(["read", "send", "write", "edit", "create", "delete", "move", "copy", "alter"] as const),
  ...(["words", "directory", "destination", "content", "replaced", "verb", "typed", "data"] as const),
] as const;

export const ToolCallSchema = v.strictObject({
  ...toolCallCondition,
  does: field(v.picklist(ACTS), "What kind of act it is, whatever its name suggests."),
  where: field(v.picklist(["local", "remote"]), "Whether its paths and commands are this machine's."),
  takes: field(v.record(text, v.picklist(ROLES)), "Per argument: the language of its code, or what befalls its path."),
  runs: field(
    text,
    "The command that it amounts to. `{name}` is an argument, and `{name?word}` a word if that is set.",
  ),
});

const VerbSchema = v.strictObject({
  words: v.pipe(regex, v.description("Matches whole words of a tool's name, in lower case with spaces between.")),
  does: v.picklist(ACTS),
  governs: field(v.literal(true), "The words after it are its object, and no verbs."),
  trails: field(v.literal(true), "As the last word it is a verb even so."),
});

const PlantedSchema = v.strictObject({
  path: v.pipe(text, v.description("A path class. Its paths must be in `runs-later` too.")),
  start: field(regex, "Must match the text."),
  language: field(language, "What the code is in. Without it, the text is not read."),
  extract: field(regex, "Its first group is one piece of code. Without it, the whole text is."),
  json: field(v.literal(true), "That group is a JSON string."),
});

const exampleFiles = v.record(text, v.string());
const example = v.union([
  text,
  v.strictObject({ command: text, files: exampleFiles }),
  v.strictObject({
    tool: text,
    arguments: v.optional(v.record(v.string(), v.unknown())),
    files: v.optional(exampleFiles),
  }),
]);
const ExamplesSchema = v.strictObject({
  settings: field(
    v.strictObject({ strict: v.optional(v.boolean()), protect: v.optional(v.array(text)) }),
    "Settings that the examples are rated under.",
  ),
  match: field(v.array(example), "Commands that the rule must report."),
  pass: field(v.array(example), "Near misses that no rule may report."),
  miss: field(v.array(example), "Near misses that belong to another rule."),
});

const EffectConditionSchema = v.strictObject({
  is: v.pipe(oneOrMore(v.picklist(EFFECTS)), v.description("The kinds of effect.")),
  path: field(texts, "Path classes, any of which the target must have. `a+b` asks for both."),
  notPath: field(texts, "Path classes that the target must not have. `a+b` excludes only both together."),
  recursive: field(v.boolean(), "Whether the effect takes a whole tree."),
  reaches: field(oneOrMore(destination), "Where content that was read ends up."),
  credential: field(v.literal(true), "The variable holds a token, a private key or an address with a password."),
  language: field(oneOrMore(language), "The language of a statement."),
  detail: field(
    regex,
    "Must match the statement, the variable's name, the code's origin, a tool's act or the cause of doubt.",
  ),
  notDetail: field(regex, "Must not match it."),
});

const RuleFields = v.strictObject({
  id: field(v.pipe(text, v.regex(/^[\w.:-]+$/, "may hold only letters, digits and . : _ -")), "A stable name."),
  risk: v.pipe(RiskSchema, v.description("The level of a match.")),
  deny: field(v.boolean(), "Refuse outright instead of asking."),
  reason: field(v.string(), "What would be lost, in one sentence."),
  safer: field(text, "What to try instead."),
  program: field(texts, "The programs that the rule is about, by any of their names."),
  unknownProgram: field(v.literal(true), "The rule is about programs that no pack knows."),
  when: field(conditions, "The invocation matches if any of these holds."),
  unless: field(conditions, "The invocation does not match if any of these holds."),
  effect: field(oneOrMore(EffectConditionSchema), "The effects that the rule is about, whichever program has them."),
  pattern: field(regex, "A regular expression on the command's text."),
  ...toolCallCondition,
  description: field(v.string(), "Another name for `reason`."),
  strictOnly: field(v.boolean(), "A match is LOW unless the settings are strict."),
  requireApproval: field(v.boolean(), "Hold a match even in agent mode."),
  queueOnly: field(v.boolean(), "A match is never asked about in a host's own prompt."),
  fixed: field(v.boolean(), "`levels` can raise it, and cannot lower it."),
  uncertain: field(
    v.picklist(UNCERTAINTIES),
    "What the guard could not see: which `command` this is, the `code` that it runs, or the `target` that it hits.",
  ),
  harm: field(
    v.picklist(HARMS),
    "Where all that it changes lies: `none`, the named `files`, the local git `repository`, or `remote`.",
  ),
  usualInScripts: field(v.boolean(), "A running script may do it unasked in its workspace and in temporary folders."),
  tidying: field(v.boolean(), "A match does not count in a tree that the command or its session made."),
  mootIf: field(
    v.picklist(MOOT_CASES),
    "In a session, a match is not held if its target is `missing`, git finds the files `clean`, or it ends `own-processes`.",
  ),
  examples: field(ExamplesSchema, "Checked by `safe-exec rules test`."),
});

const NEEDS_MATCHER = "needs exactly one of program, unknownProgram, effect, pattern and server or tool";

function matchers(rule: v.InferOutput<typeof RuleFields>): number {
  return [
    rule.program,
    rule.unknownProgram,
    rule.effect,
    rule.pattern,
    rule.server ?? rule.tool ?? rule.arguments,
  ].filter(Boolean).length;
}

export const RuleSchema = v.pipe(
  RuleFields,
  v.check((rule) => matchers(rule) === 1, NEEDS_MATCHER),
);

const BuiltInRuleSchema = v.pipe(
  v.strictObject({
    ...RuleFields.entries,
    raisedBy: field(v.picklist(RAISERS), "The part of the guard that reports it, from more than the command says."),
  }),
  v.check((rule) => matchers(rule) === 1 || (matchers(rule) === 0 && Boolean(rule.raisedBy)), NEEDS_MATCHER),
);

export const PackSchema = v.strictObject({
  title: text,
  harm: field(v.picklist(HARMS), "For the rules that state none."),
  tools: v.optional(v.array(ToolSchema)),
  paths: v.optional(v.array(PathClassSchema)),
  rules: v.optional(v.array(BuiltInRuleSchema)),
  calls: field(v.array(CallSchema), "What the functions of libraries do."),
  toolCalls: field(
    v.array(ToolCallSchema),
    "What the tools of MCP servers do. On each point the first that fits counts.",
  ),
  verbs: field(v.array(VerbSchema), "What the words in a tool's name say. At each word the first that fits counts."),
  planted: field(v.array(PlantedSchema), "Where the code is in files that run later. The first that fits counts."),
  secrets: field(v.array(SecretUseSchema), "Where programs take secrets, which are then masked."),
  aliases: field(v.record(text, text), "Per cmdlet, its other names in PowerShell, separated by spaces."),
  anyTool: field(v.array(ActionSchema), "What every program does that has no actions of its own."),
  inert: field(conditions, "Forms that no rule on a program applies to, whichever program it is."),
});

export type Condition = v.InferOutput<typeof ConditionSchema>;
export type Action = v.InferOutput<typeof ActionSchema>;
export type Tool = v.InferOutput<typeof ToolSchema>;
export type Call = v.InferOutput<typeof CallSchema>;
export type ToolCallSpec = v.InferOutput<typeof ToolCallSchema>;
export type ToolCallCondition = Pick<ToolCallSpec, keyof typeof toolCallCondition>;
export type Role = (typeof ROLES)[number];
export type Verb = v.InferOutput<typeof VerbSchema>;
export type Planted = v.InferOutput<typeof PlantedSchema>;
export type SecretUse = v.InferOutput<typeof SecretUseSchema>;
export type PathClass = v.InferOutput<typeof PathClassSchema>;
export type Example = v.InferOutput<typeof example>;
export type EffectCondition = v.InferOutput<typeof EffectConditionSchema>;
export type Rule = v.InferOutput<typeof BuiltInRuleSchema>;
export type NamedRule = Rule & { id: string; reason: string };
export type Pack = v.InferOutput<typeof PackSchema>;
export type Level = v.InferOutput<typeof LevelSchema>;
export type ReaderName = (typeof READERS)[number];
export type Language = (typeof LANGUAGES)[number];
