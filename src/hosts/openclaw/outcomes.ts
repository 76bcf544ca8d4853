// `after_tool_call`: logs how a call ended, and notes the programs that it left running.
import { causeOf } from "../../platform/errors.js";
import { isFields } from "../hook/payload.js";
import type { Api, Params, ResultEvent, ToolContext, ToolEvent } from "./api.js";
import { type Flight, memory } from "./memory.js";

export function callKey({ toolName, toolCallId }: ToolEvent, { runId }: ToolContext): string {
  return `call ${runId} ${toolCallId} ${toolName}`;
}

export function programKey(tool: string, session: unknown): string {
  return `${tool === "terminal" ? tool : "process"} ${String(session).trim()}`;
}

/** Returns the failure if the outcome could not be kept. */
function record({ outcome }: Flight, details: Params, error?: string): unknown {
  try {
    if (details.status === "blocked") return outcome.abandon("OpenClaw blocked the call.");
    const failed = error !== undefined || details.status === "failed";
    return outcome.finish({ exitCode: typeof details.exitCode === "number" ? details.exitCode : Number(failed) });
  } catch (failure) {
    return failure;
  }
}

function noteTerminals({ sessions }: Params): void {
  for (const session of Array.isArray(sessions) ? sessions.filter(isFields) : []) {
    const key = programKey("terminal", session.sessionId);
    if (typeof session.cwd !== "string" || memory.programs.has(key)) continue;
    memory.programs.set(key, { cwd: session.cwd, isTerminal: true, unconfined: true });
  }
}

function* ended(event: ResultEvent, context: ToolContext, details: Params): Generator<string> {
  const { toolName, params = {}, error } = event;
  const call = callKey(event, context);
  const flight = memory.flights.get(call);
  if (flight?.isExec && details.status === "running") {
    const key = programKey(toolName, details.sessionId);
    const cwd = typeof details.cwd === "string" ? details.cwd : flight.cwd;
    memory.programs.set(key, { command: flight.command, cwd, isTerminal: params.pty === true });
    memory.flights.set(key, flight);
    memory.flights.delete(call);
    return;
  }
  if (error !== undefined || details.status === "failed" || details.status === "blocked") memory.untype.get(call)?.();
  memory.untype.delete(call);
  // A command that waits for OpenClaw's own approval reports no ending.
  if (details.status !== "approval-pending") yield call;
  // A background command's status arrives with the poll that finds it ended.
  if (toolName.endsWith("process") && typeof details.exitCode === "number")
    yield programKey(toolName, params.sessionId);
}

export function afterToolCall(api: Api, event: ResultEvent, context: ToolContext): void {
  const details = isFields(event.result?.details) ? event.result.details : {};
  if (event.toolName === "terminal") noteTerminals(details);
  for (const key of ended(event, context, details)) {
    const flight = memory.flights.get(key);
    memory.flights.delete(key);
    memory.programs.delete(key);
    const failure = flight && record(flight, details, event.error);
    if (failure) api.logger.warn(`safe-exec: the outcome of a call was not logged: ${causeOf(failure)}`);
  }
}
