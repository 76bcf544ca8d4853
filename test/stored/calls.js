// The calls that the recorder makes and the tests repeat. Each takes a jail, and gives an answer:
// `passed`, the `id` of the request that it names, and all that it `said`.
import { HOME, PATH, PROJECT, STATE } from "./jail.js";

function answer(passed, { stdout, stderr }) {
  const said = stdout + stderr;
  return { passed, id: passed ? undefined : /req_\d+_\d+/.exec(said)?.[0], said };
}

/** A program that runs the command itself. */
const program = (words, options) => (box) => {
  const done = box.run(words, options);
  return { ...answer(done.status === 0, done), status: done.status };
};

/** A program that reads a tool call, and says nothing unless it refuses. */
const asked = (words, call) => (box) => {
  const done = box.run(words, { input: JSON.stringify(call) });
  return answer(done.status === 0 && done.stdout === "", done);
};

export const wrapper = (args, options) => program(["safe-exec", ...[args].flat()], options);

export const shim = (source) => program(["bash", "-c", source], { env: { PATH: `${STATE}/shims:${PATH}` } });

export const toolCall = (tool_name, tool_input, session_id = "session") => ({
  hook_event_name: "PreToolUse",
  session_id,
  cwd: PROJECT,
  tool_name,
  tool_input,
});

export const hook = (host, ...call) => asked(["safe-exec", "hook", host], toolCall(...call));

export const bash = (command, session) => hook("claude-code", "Bash", { command }, session);

export const plugin = (host, call) => asked(["node", `/opt/test/stored/inside/${host}.js`], call);

export const write = (content) => hook("claude-code", "Write", { file_path: `${HOME}/papers/draft.txt`, content });

const patch = (...lines) =>
  hook("codex", "apply_patch", { command: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });

export const withInput = (input) => wrapper("rm -rf ~/papers/piped; cat >> ran", { input });

/**
 * A held call of each kind. `ran` is what one run adds to the file of that name, and `deletes` a folder that it takes.
 * `approve` runs those that are `direct`; the others need a retry.
 */
export const HELD = {
  "a command with piped input": { call: withInput("piped text\n"), direct: true, ran: "piped text\n" },
  "a script, with its variables": {
    call: wrapper(["bash", "tidy.sh"], { env: { AWS_PROFILE: "staging" } }),
    direct: true,
    ran: "staging\n",
  },
  "--unconfined": { call: wrapper(["--unconfined", "echo outside >> ran"]), direct: true, ran: "outside\n" },
  "a session's finding": {
    call: wrapper("bash setup.sh", { env: { SAFE_EXEC_SESSION: "downloader" } }),
    direct: true,
    ran: "downloaded\n",
    // A download stops counting once a person has approved running it.
    isHeldOnce: true,
  },
  "a shim": { call: shim("rm -rf ~/papers/shim"), deletes: `${HOME}/papers/shim` },
  "a hook's command": { call: bash("rm -rf ~/papers/hook") },
  "a write": { call: write("new text\n") },
  "an edit": {
    call: hook("claude-code", "Edit", { file_path: `${HOME}/.bashrc`, old_string: "vi", new_string: "nano" }),
  },
  "a read": { call: hook("claude-code", "Read", { file_path: `${PROJECT}/.env` }, "reader") },
  "a search": {
    call: hook("claude-code", "Grep", { pattern: "KEY", path: ".env", output_mode: "content" }, "searcher"),
  },
  "a deletion in a patch": { call: patch(`*** Delete File: ${HOME}/papers/old.txt`) },
  "a move in a patch": {
    call: patch("*** Update File: notes.txt", `*** Move to: ${HOME}/papers/final.txt`, "@@", "-notes", "+final"),
  },
  "the plugin's command": {
    call: plugin("openclaw", { toolName: "exec", params: { command: "rm -rf ~/papers/plugin" } }),
    needsPlugin: true,
  },
  "the plugin's write": {
    call: plugin("openclaw", { toolName: "write", params: { path: `${HOME}/papers/plugin.txt`, content: "new\n" } }),
    needsPlugin: true,
  },
};

export const STANDING = {
  command: wrapper("rm -rf ~/papers/piped; echo standing >> ran"),
  script: HELD["a script, with its variables"].call,
  write: write("new text\n"),
  rule: bash("git push --force origin main"),
};

/** The calls with documented JSON. `ids` has a request in each state. */
export const reports = (ids) => ({
  list: ["list", "--json"],
  ...Object.fromEntries(Object.entries(ids).map(([state, id]) => [`show, ${state}`, ["show", id, "--json"]])),
  always: ["always", "list", "--json"],
  undo: ["undo", "--json"],
  audit: ["audit", "--json"],
  "audit stats": ["audit", "stats", "--json"],
  "audit verify": ["audit", "verify", "--json"],
  "check, held": ["check", "--json", "git reset --hard"],
  "check, in a script": ["check", "--json", "bash tidy.sh"],
  "check, harmless": ["check", "--json", "cat notes.txt"],
  "check, with a standing approval": ["check", "--json", "git push --force origin main"],
  "check --batch": ["check", "--batch"],
  "rules list": ["rules", "list", "user", "--json"],
  "rules show": ["rules", "show", "my.ship", "--json"],
  "rules test": ["rules", "test", "user", "--json"],
  "skills list": ["skills", "list", "--json"],
  "skills scan": ["skills", "scan", "--json"],
  doctor: ["doctor", "claude-code", "--json"],
  "a hold": ["--json", "rm -rf ~/papers/piped"],
  "a refusal": ["--json", "rm -rf ~/papers/shim"],
});

const BATCH = '{"command": "ls"}\n{"command": "rm -rf papers", "cwd": "~/"}\nnot JSON\n';

/** The status of one of the `reports`, and each JSON value that it prints. */
export function report(box, args) {
  const { status, stdout } = box.run(["safe-exec", ...args], { input: args.includes("--batch") ? BATCH : undefined });
  // A value starts at the margin, whether it takes one line or many.
  return { status, values: stdout.split(/\n(?=[[{])/).map((text) => JSON.parse(text)) };
}

export function library(box) {
  return JSON.parse(box.output(["node", "/opt/test/stored/inside/library.cjs"]));
}

/** What git knows of the project, apart from its files. */
export const gitState = (box) =>
  box.shell("git status --short --branch; git for-each-ref; git ls-files --stage; git stash list --format='%H %gs'");
