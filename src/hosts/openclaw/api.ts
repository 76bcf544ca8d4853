// The parts of OpenClaw's plugin API that the guard uses, as of 2026.9.6.

export const PLUGIN_ID = "safe-exec";
/** How requests and the log name this route. */
export const VIA = "openclaw-plugin";
/** Above the longest wait for a person, and below the 360 seconds after which the Gateway aborts a silent turn. */
export const HOOK_TIMEOUT_MS = 340_000;

/** Its own tools that change no file, or only through calls that come to the hook in turn. */
export const HARMLESS_TOOLS = `agents_list ask_user conversations_list conversations_send conversations_turn create_goal
  get_goal heartbeat_respond memory_get memory_search progress_card session_status sessions_history sessions_list
  sessions_search sessions_send sessions_spawn sessions_yield subagents tool_call tool_describe tool_search update_goal
  view_image web_fetch web_search x_search`.split(/\s+/);

export type Params = Record<string, unknown>;

export interface ToolEvent {
  toolName: string;
  params?: Params;
  toolKind?: string;
  toolCallId?: string;
}

export interface ResultEvent extends ToolEvent {
  result?: { details?: Params };
  error?: string;
  durationMs?: number;
}

export interface ToolContext {
  agentId?: string;
  sessionKey?: string;
  sessionId?: string;
  runId?: string;
  abortSignal?: AbortSignal;
}

export type Ruling = { block: true; blockReason: string } | { params: Params } | undefined;

export interface MessageEvent {
  message: { role: string; content?: string | { text?: string }[] };
}

export interface ChatContext {
  args?: string;
  sessionKey?: string;
  channel?: string;
  senderId?: string;
  senderIsOwner?: boolean;
  gatewayClientScopes?: string[];
}

interface ToolSettings {
  tools?: { exec?: { host?: string; node?: string; timeoutSeconds?: number } };
}

interface AgentSettings extends ToolSettings {
  cwd?: string;
}

export interface Config extends ToolSettings {
  agents?: { defaults?: AgentSettings; entries?: Record<string, AgentSettings> };
  plugins?: { entries?: Record<string, { hooks?: { timeoutMs?: number; timeouts?: Record<string, number> } }> };
}

export interface SessionEntry {
  spawnedCwd?: string;
  spawnedWorkspaceDir?: string;
  execHost?: string;
  execNode?: string;
}

type SessionName = { agentId: string; sessionKey: string };
type HookOptions = { timeoutMs?: number; priority?: number };

export interface Api {
  logger: { warn(message: string): void };
  runtime: {
    config: { current(): Config };
    agent: {
      resolveAgentWorkspaceDir(config: Config, agentId: string): string;
      session: { getSessionEntry(name: SessionName): SessionEntry | undefined };
    };
    sandbox: { resolveWorkspaceAuthority(name: SessionName & { config: Config }): { sandboxed: boolean } };
  };
  on(
    hook: "before_tool_call",
    handler: (event: ToolEvent, context: ToolContext) => Promise<Ruling>,
    options: HookOptions,
  ): void;
  on(hook: "after_tool_call", handler: (event: ResultEvent, context: ToolContext) => Promise<void>): void;
  on(hook: "resolve_exec_env", handler: (event: unknown, context: ToolContext) => Record<string, string>): void;
  on(
    hook: "before_message_write",
    handler: (event: MessageEvent, context: ToolContext) => { block: true } | undefined,
  ): void;
  registerCommand(command: {
    name: string;
    description: string;
    acceptsArgs: boolean;
    requireAuth: boolean;
    requiredScopes: string[];
    handler(context: ChatContext): Promise<{ text: string }>;
  }): void;
}

/** The name under which the guard keeps a conversation's record. */
export function sessionOf({ sessionId, sessionKey }: ToolContext): string | undefined {
  return sessionId ?? sessionKey;
}
