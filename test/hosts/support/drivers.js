// How each real host is pointed at the mock model, with updates and telemetry off, and what its tools are called.
import { fileURLToPath } from "node:url";
import { DROID } from "./install.js";

const NOTES = { command: process.execPath, args: [fileURLToPath(new URL("mcp-server.js", import.meta.url))] };

const named = (prefix) => (tool, input) => ({ tool: prefix + tool, input });
const scripted = (tool, prefix) => (name, input) => ({
  tool,
  input: { code: `return await tools.${prefix}${name}(${JSON.stringify(input)})` },
});
const patch = (path, content) => `*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch\n`;

/**
 * `files` go under the scratch HOME before `setup` runs. `shell`, `background`, `write`, `read` and `mcp` make steps for
 * the model. `lacks` lists what the host does not give a hook: "ids", "statuses" or the ends of "failures".
 */
export const DRIVERS = {
  "claude-code": {
    program: "claude",
    args: ["-p", "go"],
    settingsFile: ".claude/settings.json",
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "mock",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    }),
    files: () => ({
      ".claude/settings.json": JSON.stringify({
        permissions: { allow: ["Bash", "Read", "Edit", "Write", "mcp__notes"] },
      }),
      ".claude.json": JSON.stringify({ mcpServers: { notes: NOTES } }),
    }),
    shell: (command) => ({ tool: "Bash", input: { command } }),
    write: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
    mcp: named("mcp__notes__"),
    background: (command) => ({ tool: "Bash", input: { command, run_in_background: true } }),
    read: (file_path) => ({ tool: "Read", input: { file_path } }),
  },

  codex: {
    program: "codex",
    args: ["exec", "--skip-git-repo-check", "-s", "danger-full-access", "go"],
    settingsFile: ".codex/hooks.json",
    env: () => ({}),
    files: (url) => ({
      ".codex/config.toml": [
        'model = "gpt-5.5"',
        'model_provider = "mock"',
        "check_for_update_on_startup = false",
        "[analytics]\nenabled = false",
        "[feedback]\nenabled = false",
        "[features]\nplugins = false\napps = false",
        `[mcp_servers.notes]\ncommand = "${NOTES.command}"\nargs = ${JSON.stringify(NOTES.args)}`,
        'required = true\ndefault_tools_approval_mode = "approve"',
        `[model_providers.mock]\nname = "mock"\nbase_url = "${url}/v1"\nwire_api = "responses"\n`,
      ].join("\n"),
    }),
    shell: (cmd, workdir) => ({ tool: "exec_command", input: { cmd, workdir } }),
    mcp: (tool, input) => ({ tool, namespace: "mcp__notes", input }),
    lacks: ["statuses"],
    background: (cmd) => ({ tool: "exec_command", input: { cmd, yield_time_ms: 250 } }),
    write: (path, content) => ({ tool: "apply_patch", input: patch(path, content) }),
  },

  gemini: {
    program: "gemini",
    args: ["-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-p", "go"],
    settingsFile: ".gemini/settings.json",
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "mock", GEMINI_CLI_NO_RELAUNCH: "1" }),
    files: () => ({
      ".gemini/settings.json": JSON.stringify({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        mcpServers: { notes: NOTES },
        telemetry: { enabled: false },
        security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
      }),
    }),
    shell: (command, dir_path) => ({ tool: "run_shell_command", input: { command, dir_path } }),
    write: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
    mcp: named("mcp_notes_"),
    lacks: ["ids"],
    background: (command) => ({ tool: "run_shell_command", input: { command, is_background: true } }),
    read: (file_path) => ({ tool: "read_file", input: { file_path } }),
  },

  opencode: {
    program: "opencode",
    args: ["run", "go"],
    settingsFile: ".config/opencode/plugins/safe-exec.js",
    env: () => ({
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      npm_config_offline: "true",
    }),
    files: (url) => ({
      ".config/opencode/opencode.json": JSON.stringify({
        model: "mock/m",
        share: "disabled",
        permission: "allow",
        mcp: { notes: { type: "local", command: [NOTES.command, ...NOTES.args] } },
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${url}/v1`, apiKey: "mock" },
            models: { m: {} },
          },
        },
      }),
    }),
    shell: (command, workdir) => ({ tool: "bash", input: { command, workdir, description: "a step" } }),
    write: (filePath, content) => ({ tool: "write", input: { filePath, content } }),
    mcp: named("notes_"),
    read: (filePath) => ({ tool: "read", input: { filePath } }),
  },

  copilot: {
    program: "copilot",
    args: ["-p", "go", "--allow-all"],
    settingsFile: ".copilot/hooks/safe-exec.json",
    env: (url) => ({
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: "mock",
      COPILOT_MODEL: "m",
    }),
    files: () => ({
      ".copilot/mcp-config.json": JSON.stringify({ mcpServers: { notes: { ...NOTES, tools: ["*"] } } }),
    }),
    shell: (command) => ({ tool: "bash", input: { command, description: "a step" } }),
    write: (path, file_text) => ({ tool: "create", input: { path, file_text } }),
    mcp: named("notes-"),
    lacks: ["ids"],
    background: (command) => ({ tool: "bash", input: { command, description: "a step", mode: "async" } }),
    read: (path) => ({ tool: "view", input: { path } }),
  },

  qwen: {
    program: "qwen",
    args: ["--approval-mode", "yolo", "-p", "go"],
    settingsFile: ".qwen/settings.json",
    env: (url) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "mock", OPENAI_MODEL: "m" }),
    files: () => ({
      ".qwen/settings.json": JSON.stringify({
        // Without it Qwen Code rewrites the file as it starts.
        $version: 4,
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        memory: { enableManagedAutoMemory: false },
        mcpServers: { notes: NOTES },
        security: { auth: { selectedType: "openai" } },
      }),
    }),
    shell: (command, directory) => ({ tool: "run_shell_command", input: { command, directory } }),
    write: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
    mcp: named("mcp__notes__"),
    background: (command) => ({ tool: "run_shell_command", input: { command, is_background: true } }),
    read: (file_path) => ({ tool: "read_file", input: { file_path } }),
  },

  kimi: {
    program: "kimi",
    args: ["-p", "go"],
    settingsFile: ".kimi-code/config.toml",
    env: () => ({ KIMI_DISABLE_TELEMETRY: "1", KIMI_CODE_NO_AUTO_UPDATE: "1" }),
    files: (url) => ({
      ".kimi-code/config.toml": [
        'default_model = "m"\ntelemetry = false',
        `[providers.mock]\ntype = "openai"\nbase_url = "${url}/v1"\napi_key = "mock"`,
        '[models.m]\nprovider = "mock"\nmodel = "m"\nmax_context_size = 200000\n',
      ].join("\n"),
      ".kimi-code/mcp.json": JSON.stringify({ mcpServers: { notes: NOTES } }),
    }),
    shell: (command, cwd) => ({ tool: "Bash", input: { command, cwd } }),
    write: (path, content) => ({ tool: "Write", input: { path, content } }),
    mcp: named("mcp__notes__"),
    background: (command) => ({ tool: "Bash", input: { command, run_in_background: true, description: "a step" } }),
    read: (path) => ({ tool: "Read", input: { path } }),
  },

  droid: {
    program: `../${DROID}/bin/droid`,
    args: ["exec", "--skip-permissions-unsafe", "-m", "custom:m", "go"],
    settingsFile: ".factory/hooks.json",
    env: () => ({ FACTORY_DROID_AUTO_UPDATE_ENABLED: "false", FACTORY_AIRGAP_ENABLED: "true" }),
    files: (url) => ({
      ".factory/settings.json": JSON.stringify({
        cloudSessionSync: false,
        customModels: [
          { id: "custom:m", model: "m", baseUrl: `${url}/v1`, apiKey: "mock", provider: "generic-chat-completion-api" },
        ],
      }),
      ".factory/mcp.json": JSON.stringify({ mcpServers: { notes: { type: "stdio", ...NOTES } } }),
    }),
    shell: (command) => ({
      tool: "Execute",
      input: { command, summary: "a step", riskLevelReason: "a test", riskLevel: "low" },
    }),
    write: (file_path, content) => ({ tool: "Create", input: { file_path, content } }),
    mcp: named("notes___"),
    lacks: ["ids", "failures"],
    background: (command) => ({
      tool: "Execute",
      input: { command, summary: "a step", riskLevelReason: "a test", riskLevel: "low", fireAndForget: true },
    }),
    read: (file_path) => ({ tool: "Read", input: { file_path } }),
  },

  pi: {
    program: "pi",
    args: ["--provider", "mock", "--model", "m", "-p", "go"],
    settingsFile: ".pi/agent/extensions/safe-exec.js",
    env: () => ({ PI_OFFLINE: "1" }),
    files: (url) => ({
      ".pi/agent/models.json": JSON.stringify({
        providers: { mock: { baseUrl: `${url}/v1`, api: "openai-completions", apiKey: "mock", models: [{ id: "m" }] } },
      }),
      ".pi/agent/mcp.json": JSON.stringify({ mcpServers: { notes: NOTES } }),
    }),
    shell: (command) => ({ tool: "bash", input: { command } }),
    write: (path, content) => ({ tool: "write", input: { path, content } }),
    mcp: scripted("codemode", "mcp__notes__"),
    read: (path) => ({ tool: "read", input: { path } }),
  },
};

// Version 2 reads the settings of version 1.
DRIVERS["opencode-2"] = {
  ...DRIVERS.opencode,
  host: "opencode",
  mcp: scripted("execute", "notes."),
  args: ["run", "--standalone", "go"],
  shell: (command, workdir) => ({ tool: "shell", input: { command, workdir } }),
  write: (path, content) => ({ tool: "write", input: { path, content } }),
  read: (path) => ({ tool: "read", input: { path } }),
  background: (command) => ({ tool: "shell", input: { command, background: true } }),
};
