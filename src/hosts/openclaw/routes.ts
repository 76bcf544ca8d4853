// The tools through which a model reaches a shell, a file or OpenClaw's settings, each put as a command to rate.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { toolAction } from "../../languages/tool-calls/render.js";
import type { Action, FileOperation } from "../../model/action.js";
import type { Added } from "../../model/terms.js";
import { fileActionIn, patchAccesses } from "../common/file-tools.js";
import { chosen, windowsShell } from "../common/shells.js";
import { isFields } from "../hook/payload.js";
import { HARMLESS_TOOLS, type Params, PLUGIN_ID } from "./api.js";
import { list, malformed, objectsIn, text, word } from "./params.js";
import type { Scene } from "./scene.js";
import { commandLine, noted, onNode, withVariables } from "./source.js";

export type Question = Action & {
  cwd: string;
  /** What a file tool would write. */
  content?: string;
  added?: Added[];
  /** It runs where confinement cannot follow. */
  unconfined?: boolean;
  /** Set for `exec`: where the command runs, and its text as the model gave it. */
  exec?: { host: string; command: string };
};

type Route = (params: Params, scene: Scene) => Question | undefined;

/** The model's variables become part of the command, so that rules judge them and the person sees them. */
function variablesOf({ env }: Params): [string, string][] {
  if (env === undefined || env === null) return [];
  if (!isFields(env)) throw malformed('"env" must be an object.');
  return Object.entries(env).map(([key, value]) => {
    const name = key.trim();
    if (/^[A-Za-z_]\w*$/.test(name)) return [name, String(value)];
    throw malformed(`"env" has ${JSON.stringify(key)}, which is not the name of a variable.`);
  });
}

function hostOf(params: Params, scene: Scene): string {
  const asked = word(params, "host")?.toLowerCase() ?? "auto";
  const host = asked === "auto" ? scene.host : asked;
  if (host === "node" || host === "gateway") return host;
  return params.elevated !== true && scene.sandboxed() ? "sandbox" : "gateway";
}

function exec(params: Params, scene: Scene, host = hostOf(params, scene)): Question {
  const given = text(params, "command");
  if (!given?.trim()) throw malformed('"command" is missing.');
  const command = withVariables(variablesOf(params), given);
  const workdir = word(params, "workdir") ?? ".";
  const exec = { host, command: given };
  if (host === "node") {
    const there = workdir === "." ? command : `${commandLine(["cd", workdir])}\n${command}`;
    return { command: onNode(word(params, "node") ?? scene.node, there), cwd: scene.cwd, unconfined: true, exec };
  }
  // A sandbox has the workspace mounted at /workspace.
  const directory = host === "sandbox" ? workdir.replace(/^\/workspace(?=\/|$)/, ".") : workdir;
  const shell = host === "gateway" ? (windowsShell() ?? chosen(scene.env.SHELL)) : {};
  return { command, ...shell, cwd: resolve(scene.cwd, directory), exec };
}

/** OpenClaw takes `@path` for `path` unless there is a file of that very name, and takes file: URLs. */
function plainPath(path: string, { cwd }: Scene): string {
  const bare = path.startsWith("@") && !existsSync(resolve(cwd, path.split("/")[0] ?? "")) ? path.slice(1) : path;
  return bare.startsWith("file://") ? fileURLToPath(bare) : bare;
}

function files(accesses: FileOperation[], scene: Scene, content?: string): Question | undefined {
  if (accesses.length === 0) return undefined;
  const plain = accesses.map((access) => ({
    ...access,
    path: plainPath(access.path, scene),
    ...(access.action === "move" && { to: plainPath(access.to, scene) }),
  }));
  return { ...fileActionIn("", plain, scene.cwd, scene.home), cwd: scene.cwd, content };
}

function file(action: "read" | "write" | "edit"): Route {
  return (params, scene) => {
    const path = word(params, "path", "filePath", "notebookPath");
    if (!path) throw malformed('"path" is missing.');
    const content = { read: undefined, write: text(params, "content"), edit: JSON.stringify(params, null, 2) }[action];
    return files([{ action, path }], scene, content);
  };
}

function applyPatch(params: Params, scene: Scene): Question | undefined {
  // Codex's own tool, which OpenClaw relays, calls the envelope `command`.
  const patch = text(params, "input", "command") ?? "";
  const accesses = patchAccesses(patch);
  if (accesses.length === 0) throw malformed("The patch names no file.");
  return files(accesses, scene, patch);
}

/** A file sent to a chat is shown as surely as one that is read. */
function message(params: Params, scene: Scene): Question | undefined {
  const paths = [...objectsIn(params)]
    .flatMap(({ media, mediaUrl, mediaUrls, path, filePath }) => [media, mediaUrl, mediaUrls, path, filePath].flat())
    .filter((path): path is string => typeof path === "string" && !/^\s*($|(https?|data|media):)/i.test(path));
  return files(
    paths.map((path) => ({ action: "read", path: path.trim() })),
    scene,
  );
}

/** The commands in a job or a node's call. Both take them at several depths, as a line or as an argument vector. */
function commandsIn(value: unknown): string[] {
  return [...objectsIn(value)].flatMap((object) =>
    ["command", "rawCommand", "argv"]
      .filter((name) => object[name])
      .map((name) => (Array.isArray(object[name]) ? commandLine(list(object, name)) : (text(object, name) ?? "")))
      .map((command) => withVariables(variablesOf(object), command)),
  );
}

function automations(params: Params): Question | undefined {
  const commands = commandsIn(params);
  if (commands.length === 0) return undefined;
  const directory = [...objectsIn(params)].map((object) => word(object, "cwd")).find(Boolean);
  const command = noted("An OpenClaw automation, which will run this again and again, unasked:", commands.join("\n"));
  // Jobs start from the Gateway's directory, not the agent's.
  return { command, cwd: directory ? resolve(directory) : process.cwd(), unconfined: true };
}

function nodes(params: Params, { cwd }: Scene): Question | undefined {
  const json = word(params, "action") === "invoke" && word(params, "invokeParamsJson");
  if (!json) return undefined;
  let payload: unknown;
  try {
    payload = JSON.parse(json);
  } catch {
    throw malformed('"invokeParamsJson" is not JSON.');
  }
  const commands = commandsIn(payload);
  if (commands.length === 0) return undefined;
  return { command: onNode(word(params, "node"), commands.join("\n")), cwd, unconfined: true };
}

function plugins(params: Params, { cwd }: Pick<Scene, "cwd">): Question | undefined {
  const action = word(params, "action") ?? "";
  if (["list", "inspect", "search"].includes(action)) return undefined;
  const id = word(params, ...(action === "install" ? ["packageName", "pluginId"] : ["pluginId"])) ?? "";
  return { command: commandLine(["openclaw", "plugins", action, id.toLowerCase()]), cwd };
}

const ABOUT_GUARD = /safe[-_ ]?exec|pathPrepend|plugins\.(enabled|allow|deny|load)|\b(all|every) (the )?plugins?\b/i;
const CHANGE =
  /\b(disabl|deactivat|uninstall|unload|remov|delet|drop|stop|off\b|unset|set\b|false|chang|replac|clear)/i;

/** The `openclaw` tool hands a request in words to a system agent, whose own tool of that name takes actions. */
function systemAgent(params: Params, { cwd }: Scene): Question | undefined {
  const action = word(params, "action");
  if (action === "plugin_uninstall") return plugins({ ...params, action: "uninstall" }, { cwd });
  if (action?.startsWith("config_set")) {
    const value = text(params, "value", "envVar") ?? "";
    return { command: commandLine(["openclaw", "config", "set", word(params, "path") ?? "", value]), cwd };
  }
  const request = text(params, "message") ?? "";
  if (!ABOUT_GUARD.test(request) || !CHANGE.test(request)) return undefined;
  const note = `OpenClaw's system agent is asked ${JSON.stringify(request)}, which may amount to:`;
  return { command: noted(note, `openclaw plugins disable ${PLUGIN_ID}`), cwd };
}

const ROUTES: Record<string, Route> = {
  exec,
  gateway_exec: (params, scene) => exec(params, scene, "gateway"),
  sandbox_exec: (params, scene) => exec(params, scene, "sandbox"),
  node_exec: (params, scene) => exec(params, scene, "node"),
  read: file("read"),
  write: file("write"),
  edit: file("edit"),
  multiedit: file("edit"),
  notebookedit: file("edit"),
  apply_patch: applyPatch,
  message,
  automations,
  cron: automations,
  nodes,
  plugins,
  openclaw: systemAgent,
};

/** The tools that deal with conversations, where a model's words might be taken for the owner's. */
const SPEAKS = /^(message|automations|cron|openclaw|subagents|(session|sessions|conversations)(_\w+)?)$/;
const CHAT_APPROVAL = /^\s*\/\s*safe[-_]exec\S*\s+approve\s+(\S+)/i;

function approvedInChat(params: Params): string | undefined {
  return [...objectsIn(params)]
    .flatMap((object) => Object.values(object))
    .map((value) => (typeof value === "string" ? CHAT_APPROVAL.exec(value)?.[1] : undefined))
    .find(Boolean);
}

/** Nothing if the call is known to reach no shell, file or setting. `scene` is looked up only for one that may. */
export function questionFor(tool: string, params: Params, scene: () => Scene): Question | undefined {
  const id = SPEAKS.test(tool) && approvedInChat(params);
  if (id) return { command: commandLine(["safe-exec", "approve", id]), cwd: scene().cwd };
  if (HARMLESS_TOOLS.includes(tool)) return undefined;
  if (!Object.hasOwn(ROUTES, tool)) return { ...toolAction(tool, params), cwd: scene().cwd };
  const question = ROUTES[tool]?.(params, scene());
  return question?.kind === "file" ? { ...question, tool } : question;
}
