# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:37:13.312Z
notes:
  hosts:
    claude-code:
      file: /home/user/.claude/settings.json
      before: |
        {
          "model": "mine"
        }
    codex:
      file: /home/user/.codex/hooks.json
      before: |
        {
          "description": "mine"
        }
    gemini:
      file: /home/user/.gemini/settings.json
      before: |
        // Mine.
        {
          "theme": "mine"
        }
    cursor:
      file: /home/user/.cursor/hooks.json
      before: |
        {
          "version": 1
        }
    hermes:
      file: /home/user/.hermes/config.yaml
      before: |
        # Mine.
        hooks_auto_accept: true
    nanobot:
      file: /home/user/.nanobot/config.json
      before: |
        {
          "model": "mine"
        }
    openclaw:
      file: /home/user/.openclaw/openclaw.json
      before: |
        {
          gateway: { port: 18789 },
        }
    opencode:
      file: /home/user/.config/opencode/plugins/safe-exec.js
files:
  /home/user:
    mode: "755"
    folder: true
  /home/user/.bashrc:
    mode: "644"
    content: |
      EDITOR=vi
  /home/user/.claude:
    mode: "755"
    folder: true
  /home/user/.claude/settings.json:
    mode: "644"
    content: |
      {
        "model": "mine",
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash|Monitor|Write|Edit|MultiEdit|NotebookEdit|Read|Grep",
              "hooks": [
                {
                  "type": "command",
                  "command": "/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook claude-code --timeout=330 || exit 2",
                  "timeout": 330,
                  "onFailure": "block"
                }
              ]
            }
          ]
        }
      }
  /home/user/.codex:
    mode: "755"
    folder: true
  /home/user/.codex/hooks.json:
    mode: "644"
    content: |
      {
        "description": "mine",
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash|apply_patch",
              "hooks": [
                {
                  "type": "command",
                  "command": "/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook codex --timeout=330 || exit 2",
                  "timeout": 330
                }
              ]
            }
          ]
        }
      }
  /home/user/.config:
    mode: "700"
    folder: true
  /home/user/.config/opencode:
    mode: "700"
    folder: true
  /home/user/.config/opencode/plugins:
    mode: "700"
    folder: true
  /home/user/.config/opencode/plugins/safe-exec.js:
    mode: "600"
    content: |
      // Written by `safe-exec setup opencode`. To take it out: safe-exec setup opencode --remove
      import { execFile } from "node:child_process";

      const NODE = "/opt/node/bin/node";
      const LAUNCHER = "/opt/safe-exec/bin/safe-exec";
      const TOOLS = ["bash","write","edit","apply_patch","read","grep"];

      function hook(call) {
        return new Promise((resolve, reject) => {
          const options = { timeout: 330000 };
          execFile(NODE, [LAUNCHER, "hook", "opencode"], options, (error, answer) => (error ? reject(error) : resolve(answer)))
            .stdin.on("error", () => {})
            .end(JSON.stringify(call));
        });
      }

      // Whatever is thrown here blocks the call, and its message reaches the model.
      export const SafeExec = async ({ directory }) => ({
        "tool.execute.before": async ({ tool, sessionID }, { args }) => {
          const answer = TOOLS.includes(tool) && (await hook({ tool, sessionID, args, cwd: directory }));
          if (answer) throw new Error(JSON.parse(answer).reason);
        },
      });
  /home/user/.cursor:
    mode: "755"
    folder: true
  /home/user/.cursor/hooks.json:
    mode: "644"
    content: |
      {
        "version": 1,
        "hooks": {
          "beforeShellExecution": [
            {
              "command": "/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook cursor --timeout=330 || exit 2",
              "timeout": 330,
              "failClosed": true
            }
          ],
          "preToolUse": [
            {
              "command": "/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook cursor --timeout=330 || exit 2",
              "matcher": "Write|Delete|Read|Grep",
              "timeout": 330,
              "failClosed": true
            }
          ]
        }
      }
  /home/user/.gemini:
    mode: "755"
    folder: true
  /home/user/.gemini/settings.json:
    mode: "644"
    content: |
      // Mine.
      {
        "theme": "mine",
        "hooks": {
          "BeforeTool": [
            {
              "matcher": "^(run_shell_command|write_file|replace|read_file|grep_search)$",
              "hooks": [
                {
                  "name": "safe-exec",
                  "type": "command",
                  "command": "/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook gemini --timeout=330 || exit 2",
                  "timeout": 330000
                }
              ]
            }
          ]
        }
      }
  /home/user/.hermes:
    mode: "755"
    folder: true
  /home/user/.hermes/config.yaml:
    mode: "644"
    content: |
      # Mine.
      hooks_auto_accept: true
      hooks:
        pre_tool_call:
          - command: /bin/sh -c '/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook hermes --timeout=30 || exit 2'
            matcher: terminal|execute_code|write_file|patch|read_file|search_files
            timeout: 30
            fail_closed: true
  /home/user/.nanobot:
    mode: "755"
    folder: true
  /home/user/.nanobot/config.json:
    mode: "644"
    content: |
      {
        "model": "mine",
        "tools": {
          "exec": {
            "pathPrepend": "/home/user/.openclaw/safe-exec/shims"
          }
        }
      }
  /home/user/.openclaw:
    mode: "755"
    folder: true
  /home/user/.openclaw/extensions:
    mode: "700"
    folder: true
  /home/user/.openclaw/extensions/safe-exec:
    mode: "755"
    folder: true
  /home/user/.openclaw/extensions/safe-exec/index.js:
    mode: "644"
    content: |
      // src/hosts/openclaw/entry.ts
      import { createRequire } from "node:module";

      // src/hosts/openclaw/api.ts
      var PLUGIN_ID = "safe-exec";
      var HOOK_TIMEOUT_MS = 34e4;
      function sessionOf({ sessionId, sessionKey }) {
        return sessionId ?? sessionKey;
      }

      // src/hosts/openclaw/entry.ts
      var LAST = -1e6;
      function guard() {
        return createRequire(import.meta.url)("./skills/safe-exec/dist/openclaw.cjs");
      }
      function broken(error) {
        const [cause] = String(error instanceof Error ? error.message : error).split("\n");
        return `safe-exec: the plugin is broken, so tool calls are blocked: ${cause}
      To repair it, the user runs: safe-exec setup openclaw`;
      }
      var entry_default = {
        id: PLUGIN_ID,
        name: "SafeExec",
        register(api) {
          api.on(
            "before_tool_call",
            async (event, context) => {
              try {
                return await guard().beforeToolCall(api, event, context);
              } catch (error) {
                return { block: true, blockReason: `${broken(error)}
      Agent: stop and tell the user.` };
              }
            },
            { timeoutMs: HOOK_TIMEOUT_MS, priority: LAST }
          );
          api.on("after_tool_call", (event, context) => {
            try {
              guard().afterToolCall(api, event, context);
            } catch (error) {
              api.logger.warn(broken(error));
            }
          });
          api.on("resolve_exec_env", (_event, context) => ({ SAFE_EXEC_SESSION: sessionOf(context) ?? "" }));
          api.on("before_message_write", (event, context) => guard().beforeMessageWrite(event, context));
          api.registerCommand({
            name: PLUGIN_ID,
            description: "List, approve or reject the commands that safe-exec holds",
            acceptsArgs: true,
            requireAuth: true,
            requiredScopes: ["operator.approvals"],
            async handler(context) {
              try {
                return { text: await guard().chatCommand(context) };
              } catch (error) {
                return { text: broken(error) };
              }
            }
          });
        }
      };
      export {
        entry_default as default
      };
  /home/user/.openclaw/extensions/safe-exec/openclaw.plugin.json:
    mode: "644"
    content: |
      {
        "id": "safe-exec",
        "name": "SafeExec",
        "description": "Rates shell commands and file changes, and holds the risky ones until a person approves.",
        "version": "1.0.0",
        "activation": {
          "onStartup": true
        },
        "skills": [
          "./skills"
        ],
        "configSchema": {
          "type": "object",
          "additionalProperties": false,
          "properties": {}
        }
      }
  /home/user/.openclaw/extensions/safe-exec/package.json:
    mode: "644"
    content: |
      {
        "name": "safe-exec-plugin",
        "version": "1.0.0",
        "description": "Rates shell commands and file changes, and holds the risky ones until a person approves.",
        "license": "MIT",
        "type": "module",
        "openclaw": {
          "extensions": [
            "./index.js"
          ],
          "compat": {
            "pluginApi": ">=2026.9.6"
          },
          "build": {
            "openclawVersion": "2026.9.6"
          }
        }
      }
  /home/user/.openclaw/openclaw.json:
    mode: "644"
    content: |
      {
        gateway: { port: 18789 },
        "plugins": {
          "entries": {
            "safe-exec": {
              "enabled": true
            }
          }
        },
      }
  /home/user/.openclaw/safe-exec:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/shims:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/shims/.safe-exec-shims:
    mode: "600"
    content: |
      1
  /home/user/.openclaw/safe-exec/shims/find:
    mode: "700"
    content: |
      #!/bin/bash -p
      # safe-exec stand-in 1, written by `safe-exec setup shims`.
      se_name=find se_paths= se_only=(-delete '-exec*' '-ok*' '-fprint*' -fls)
      se_folder=/home/user/.openclaw/safe-exec/shims
      se_builds=/home/user/.openclaw/safe-exec/builds
      se_home=/home/user
      se_node=/opt/node/bin/node
      se_launcher=/opt/safe-exec/bin/safe-exec
      se_ps=''
      [[ -r /opt/safe-exec/bin/stand-in.bash && -r $se_launcher ]] && . /opt/safe-exec/bin/stand-in.bash
      echo "safe-exec: $se_name has not run, because the guard has been moved or removed." >&2
      echo "  Run safe-exec setup shims again, or take $se_folder off PATH." >&2
      exit 70
  /home/user/.openclaw/safe-exec/shims/rm:
    mode: "700"
    content: |
      #!/bin/bash -p
      # safe-exec stand-in 1, written by `safe-exec setup shims`.
      se_name=rm se_paths=1 se_only=()
      se_folder=/home/user/.openclaw/safe-exec/shims
      se_builds=/home/user/.openclaw/safe-exec/builds
      se_home=/home/user
      se_node=/opt/node/bin/node
      se_launcher=/opt/safe-exec/bin/safe-exec
      se_ps=''
      [[ -r /opt/safe-exec/bin/stand-in.bash && -r $se_launcher ]] && . /opt/safe-exec/bin/stand-in.bash
      echo "safe-exec: $se_name has not run, because the guard has been moved or removed." >&2
      echo "  Run safe-exec setup shims again, or take $se_folder off PATH." >&2
      exit 70
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      {"requireTerminal":false}
  /home/user/papers:
    mode: "755"
    folder: true
  /home/user/papers/draft.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/final.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/hook:
    mode: "755"
    folder: true
  /home/user/papers/hook/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/old.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/piped:
    mode: "755"
    folder: true
  /home/user/papers/piped/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/plugin:
    mode: "755"
    folder: true
  /home/user/papers/plugin/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/plugin.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/script:
    mode: "755"
    folder: true
  /home/user/papers/script/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/shim:
    mode: "755"
    folder: true
  /home/user/papers/shim/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/project:
    mode: "755"
    folder: true
  /home/user/project/.env:
    mode: "644"
    content: |
      API_KEY=made-up
  /home/user/project/notes.txt:
    mode: "644"
    content: |
      notes
  /home/user/project/tidy.sh:
    mode: "644"
    content: |
      rm -rf ~/papers/script
      echo "$AWS_PROFILE" >> ran
  /tmp:
    mode: "755"
    folder: true
