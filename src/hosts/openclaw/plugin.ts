// `before_tool_call`: puts a tool call to the gate, inside the Gateway's process.

import { readSettings } from "../../core/settings/load.js";
import { actionOf } from "../../model/action.js";
import type { Terms } from "../../model/terms.js";
import { causeOf, EXIT, isGuardError } from "../../platform/errors.js";
import { type Answer, ask, faultNotice } from "../common/ask.js";
import { fieldsOf } from "../hook/payload.js";
import { type Api, type Params, type Ruling, sessionOf, type ToolContext, type ToolEvent, VIA } from "./api.js";
import { keystrokes } from "./keys.js";
import { spelling } from "./launcher.js";
import { limited } from "./limits.js";
import { memory } from "./memory.js";
import { callKey, programKey } from "./outcomes.js";
import { word } from "./params.js";
import { type Question, questionFor } from "./routes.js";
import { type Scene, sceneOf } from "./scene.js";
import { typing } from "./typing.js";

export { chatCommand } from "./chat.js";
export { afterToolCall } from "./outcomes.js";
export { beforeMessageWrite } from "./transcript.js";

const TYPES = /^(terminal|(\w+_)?process)$/;

interface ToolCall {
  api: Api;
  key: string;
  params: Params;
  context: ToolContext;
}

function block(blockReason: string): Ruling {
  return { block: true, blockReason };
}

function refusal({ reason, outcome }: Extract<Answer, { allow: false }>, scene: Scene): string {
  if (outcome?.kind !== "request" || outcome.entry.state !== "pending") return reason;
  const { id } = outcome.entry.request;
  const runnable = reason.replace(`safe-exec result ${id}`, () => `${spelling(scene)} result ${id}`);
  return `${runnable}\n\nAn owner can also decide in this chat, by typing: /safe-exec approve ${id}`;
}

/** With confinement on, what it cannot reach needs a person, as `--unconfined` does. */
function termsOf({ added, unconfined }: Question, { env, cwd: project }: Scene): Terms {
  const escapes = (unconfined && readSettings(env, project).settings.features.confine) || undefined;
  return { project, added, unconfined: escapes };
}

async function put(question: Question, scene: Scene, { api, key, params, context }: ToolCall): Promise<Ruling> {
  const { command, cwd, content, exec } = question;
  const session = sessionOf(context);
  const answer = await ask({
    ...actionOf(question),
    callId: key,
    cwd,
    content,
    env: scene.env,
    hostEnv: scene.env,
    requester: { via: VIA, agent: "openclaw", session, reason: exec && word(params, "title") },
    terms: termsOf(question, scene),
    isIndirect: exec === undefined,
    confined: ({ features }) => exec?.host === "gateway" && features.confine === true,
    maxWait: scene.maxWait,
    signal: context.abortSignal,
  });
  if (!answer.allow) return block(refusal(answer, scene));
  const { outcome } = answer;
  if (outcome.warning) api.logger.warn(`safe-exec: ${causeOf(outcome.warning)}`);
  const changes = limited(question, params, scene, outcome);
  memory.flights.set(key, { command, cwd, outcome, isExec: exec !== undefined });
  // Returning the parameters overrules other plugins' rewrites, so that what was approved is what runs.
  return changes || outcome.requestId ? { params: { ...params, ...changes } } : undefined;
}

async function type(tool: string, keys: string, call: ToolCall): Promise<Ruling> {
  const scene = sceneOf(call.api, call.context);
  const name = programKey(tool, word(call.params, "sessionId"));
  const known = memory.programs.get(name);
  const program = known ?? { cwd: scene.cwd, isTerminal: true, unconfined: true };
  const { question, after } = typing(program, keys, scene);
  const ruling = question && (await put(question, scene, call));
  if (ruling && "block" in ruling) return ruling;
  if (memory.programs.get(name)?.draft?.text !== known?.draft?.text) {
    return block("safe-exec: other keys reached that session while these were being checked. Send one call at a time.");
  }
  memory.programs.set(name, after());
  memory.untype.set(call.key, () => memory.programs.set(name, program));
  return ruling;
}

async function judge(tool: string, call: ToolCall): Promise<Ruling> {
  if (TYPES.test(tool)) {
    const keys = keystrokes(call.params);
    return keys ? type(tool, keys, call) : undefined;
  }
  let scene: Scene | undefined;
  const lookUp = () => (scene ??= sceneOf(call.api, call.context));
  const question = questionFor(tool, call.params, lookUp);
  return question && put(question, lookUp(), call);
}

function isOff(): boolean {
  const { settings, problem } = readSettings(process.env, "/");
  return settings.bypass || (!problem && !settings.enabled);
}

export async function beforeToolCall(api: Api, event: ToolEvent, context: ToolContext): Promise<Ruling> {
  // Code Mode's `exec` takes JavaScript, which acts only by calling tools that arrive here in turn.
  if (event.toolKind === "code_mode_exec") return undefined;
  try {
    const params = fieldsOf(event.params);
    return await judge(event.toolName.toLowerCase(), { api, key: callKey(event, context), params, context });
  } catch (error) {
    if (isOff()) return undefined;
    const isMalformed = isGuardError(error) && error.status === EXIT.usage;
    return block(isMalformed ? `safe-exec: the call has not run. ${error.message}` : faultNotice(error));
  }
}
