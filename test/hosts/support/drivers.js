// How each real host is pointed at the mock model, with updates and telemetry off, and what its tools are called.
import { fileURLToPath } from "node:url";

const NOTES = { command: process.execPath, args: [fileURLToPath(new URL("mcp-server.js", import.meta.url))] };

const patch = (path, content) => `*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch\n`;

/** `files` go under the scratch HOME before `setup` runs. `shell`, `write` and `read` make steps for the model, and `mcp` names the tool of the MCP server. */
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
    mcp: { tool: "mcp__notes__save" },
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
    mcp: { tool: "save", namespace: "mcp__notes" },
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
    mcp: { tool: "mcp_notes_save" },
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
    mcp: { tool: "notes_save" },
    read: (filePath) => ({ tool: "read", input: { filePath } }),
  },
};
