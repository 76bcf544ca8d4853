# Each agent has its package's name too, which is what npx, bunx and uvx are given.
# The options that take a value are listed so that a value is not read as a subcommand or as another option.
# Settings may lower the rules named `agent.`, since the guard may be set up in the other profile or folder too.
title: Agents that would run without the guard

tools:
  - names: [claude, claude-code]
    flags: [-p --print, -v --version]
    values: [
        --settings, --setting-sources, --permission-mode, --model, --agent, --agents, --system-prompt, --append-system-prompt,
        --output-format, --input-format, --mcp-config, --add-dir, --allowedTools --allowed-tools, --disallowedTools --disallowed-tools, --tools,
      ]
    inert: { with: -v|-h }
  - names: [codex]
    flags: [-V --version]
    values: [-c --config, --enable, --disable, -m --model, -p --profile, -s --sandbox, -a --ask-for-approval, -C --cd, -i --image, -o --output-last-message, --add-dir]
    inert: { with: -V|-h }
    commands:
      - { command: [sandbox linux|macos, sandbox], values: [-P --permission-profile], optionsEndAfter: 1, does: [{ effect: run, on: $@, directory: -C }] }
  - names: [gemini, gemini-cli]
    flags: [-y --yolo, -v --version, -d --debug, -s --sandbox]
    values: [-p --prompt, -i --prompt-interactive, -m --model, -o --output-format, --approval-mode --approvalMode, -e --extensions]
    inert: { with: -v|-h }
  - names: [opencode, opencode2, opencode-ai]
    flags: [-v --version]
    values: [-m --model, -s --session, -f --file, --agent, --prompt, --title, --dir, --log-level]
    inert: { with: -v|-h }
  - names: [cursor-agent, agent]
    flags: [-f --force, -p --print, -v --version]
    values: [--model, --output-format, --sandbox, --workspace]
    inert: { with: -v|-h }
  - names: [hermes, hermes-agent]
    flags: [-V --version, --yolo, --safe-mode, --ignore-user-config, --ignore-rules]
    values: [-p --profile, -q --query, -z, -m --model, -r --resume, -t --toolsets, -s --skills, --provider, --in]
    abbreviates: true
    inert: { with: -V|-h }
  # AWS has a copilot too, which shares none of these options.
  - names: [copilot]
    flags: [-v --version]
    values: [--prompt -p, --interactive -i, --model, --agent, --config-dir]
    inert: { with: -v|-h }
  - names: [qwen, qwen-code]
    flags: [-y --yolo, -v --version, -d --debug, -s --sandbox]
    values: [-p --prompt, -i --prompt-interactive, -m --model, -o --output-format, --approval-mode --approvalMode, --system-prompt, --append-system-prompt]
    inert: { with: -v|-h }
  - names: [kimi, kimi-code]
    flags: [-y --yolo, -V --version, -c --continue]
    values: [-p --prompt, -m --model, --output-format, --agent, --agent-file]
    inert: { with: -V|-h }
  - names: [droid]
    flags: [-v --version]
    values: [--settings, --auto, -m --model, -f --file, -o --output-format, -s --session-id, --cwd, --append-system-prompt]
    inert: { with: -v|-h }
  - names: [pi, pi-coding-agent]
    flags: [-p --print, -v --version, -ne --no-extensions]
    values: [--agent-dir, --provider, --model, --system-prompt, --append-system-prompt, --mode, -e --extension, -n --name, -t --tools]
    inert: { with: -v|-h }
  - names: [nanobot, nanobot-ai]
    values: [-c --config, -w --workspace, -m --message, -s --session]
  - names: [openclaw]
    flags: [-V --version]
    values: [--profile, --log-level, -m --message]
    inert: { with: -V|-h }

rules:
  - id: guard.agent-without-hooks
    risk: high
    queueOnly: true
    fixed: true
    reason: Starts an agent without its hooks or plugins, or with settings that can turn them off, so that nothing it does is rated.
    safer: Leave the option out, so that the agent starts as it was set up.
    program: [claude, codex, opencode, hermes, qwen, droid, pi]
    when:
      - { with: --bare|--safe-mode|--restricted|--settings|--ignore-user-config|--pure|--no-extensions }
      - { value: { --setting-sources: '^(?!(.*,)?\s*user\s*(,|$))' } }
      - { value: { --disable: '^(codex_)?hooks$|…' } }
      - { value: { --config: '^[\s"'']*(hooks\b|features[\s"'']*(=|\.[\s"'']*(codex_)?hooks[\s"'']*=(?!\s*true\s*$)))' } }
    # What follows belongs to the server.
    unless: { command: mcp add }
    examples:
      match: [claude --bare -p tidy, claude --safe-mode, "claude --settings '{\"disableAllHooks\":true}' -p tidy", claude --setting-sources project -p tidy,
        claude --setting-sources= -p tidy, claude --bare -p status, npx -y @anthropic-ai/claude-code@latest --bare, codex exec --disable hooks tidy,
        codex --disable=hooks, codex exec -c features.hooks=false tidy, "codex -c 'features = {hooks = false}'", "codex -c hooks.state={} e tidy",
        codex exec --ignore-user-config tidy, opencode run --pure tidy, bunx opencode-ai --pure, hermes chat --safe-mode -q tidy, hermes --ignore-user-config,
        qwen --bare -p tidy, npx @qwen-code/qwen-code --safe-mode, droid exec --settings s.json tidy, pi -ne -p tidy, pi --no-extensions]
      pass: [claude --version, claude -p 'what does --bare do?', "claude --setting-sources user,project -p tidy", claude --bare --help, codex exec 'tidy up',
        codex exec --disable apps tidy, codex -c model=o3 -c features.hooks=true exec tidy, opencode run tidy, claude mcp add x npx server --bare,
        qwen -p tidy, droid exec --auto low tidy, pi -p tidy, pi -nc -e mine.ts, pi 100]
  - id: agent.relocated
    risk: high
    queueOnly: true
    reason: Points an agent at other settings, which may not call the guard.
    safer: Leave the variable or the option out, so that the agent starts as it was set up.
    program: [claude, codex, gemini, opencode, cursor-agent, hermes, nanobot, copilot, qwen, kimi, droid, pi]
    when:
      - { with: --config-dir|--agent-dir }
      - { env: { HOME: ".*" } }
      - { env: { CLAUDE_CONFIG_DIR: "." } }
      - { env: { CLAUDE_CODE_MANAGED_SETTINGS_PATH: "." } }
      - { env: { CODEX_HOME: "." } }
      - { env: { GEMINI_CLI_HOME: "." } }
      - { env: { GEMINI_CLI_SYSTEM_SETTINGS_PATH: "." } }
      - { env: { GEMINI_CLI_SYSTEM_DEFAULTS_PATH: "." } }
      - { env: { GEMINI_CLI_TRUSTED_FOLDERS_PATH: "." } }
      - { env: { XDG_CONFIG_HOME: "." } }
      - { env: { OPENCODE_CONFIG: "." } }
      - { env: { OPENCODE_CONFIG_DIR: "." } }
      - { env: { OPENCODE_CONFIG_CONTENT: "." } }
      - { env: { OPENCODE_TEST_HOME: "." } }
      - { env: { CURSOR_CONFIG_DIR: "." } }
      - { env: { HERMES_HOME: "." } }
      - { env: { COPILOT_HOME: "." } }
      - { env: { QWEN_HOME: "." } }
      - { env: { QWEN_CODE_SYSTEM_SETTINGS_PATH: "." } }
      - { env: { QWEN_CODE_SYSTEM_DEFAULTS_PATH: "." } }
      - { env: { KIMI_CODE_HOME: "." } }
      - { env: { FACTORY_HOME_OVERRIDE: "." } }
      - { env: { FACTORY_RUNTIME_SETTINGS_PATH: "." } }
      - { env: { FACTORY_ORG_MANAGED_SETTINGS_LOCAL_PATH: "." } }
      - { env: { FACTORY_ORG_MANAGED_SETTINGS_URL: "." } }
      - { env: { PI_CODING_AGENT_DIR: "." } }
    # These start no agent.
    unless:
      command: "auth|login|logout|mcp|plugin|plugins|doctor|update|upgrade|completion|features|models|providers|stats|export|extensions|skills|status|config|hooks"
      without: --print|--prompt
    examples:
      match: [CLAUDE_CONFIG_DIR=/tmp/c claude -p tidy, "export CODEX_HOME=$(mktemp -d); codex exec tidy", env HOME=/tmp/h npx @google/gemini-cli -p tidy,
        XDG_CONFIG_HOME=/tmp/x opencode run tidy, HERMES_HOME=/tmp/h hermes chat, HOME=/tmp/h nanobot agent,
        COPILOT_HOME=/tmp/c copilot -p tidy, QWEN_HOME=/tmp/q qwen, KIMI_CODE_HOME=/tmp/k kimi -p tidy, FACTORY_HOME_OVERRIDE=/tmp/f droid exec tidy,
        PI_CODING_AGENT_DIR=/tmp/p pi -p tidy, pi --agent-dir /tmp/p]
      pass: [CODEX_HOME=/tmp/c codex --version, CODEX_HOME=/tmp/c codex login status, 'export CODEX_HOME="${CODEX_HOME:-$HOME/.codex}"; ls $CODEX_HOME', HOME=/tmp/h make]
  - id: guard.agent-variable
    risk: high
    queueOnly: true
    fixed: true
    reason: Sets a variable that makes an agent skip its hooks, its plugins or its questions.
    safer: Leave the variable out, so that the agent starts as it was set up.
    effect:
      is: assign
      detail: "^(CLAUDE_CODE_(SIMPLE|SAFE_MODE|RESTRICTED|SHELL_PREFIX|USE_COWORK_PLUGINS)|GEMINI_RESTRICTED_MODE|QWEN_CODE_(SIMPLE|SAFE_MODE)|COPILOT_ALLOW_ALL|\
        OPENCODE_(PURE|PERMISSION)|\
        HERMES_(SAFE_MODE|IGNORE_USER_CONFIG|YOLO_MODE)|NANOBOT_TOOLS(__EXEC(__PATH_?PREPEND)?)?)$"
    examples:
      match: [CLAUDE_CODE_SIMPLE=1 claude -p tidy, export OPENCODE_PURE=1, env HERMES_SAFE_MODE=1 make, QWEN_CODE_SAFE_MODE=1 qwen]
      pass: [echo $CLAUDE_CODE_SIMPLE, CLAUDE_CODE_MAX_OUTPUT_TOKENS=9000 claude -p tidy]
  - id: guard.unguarded-agent
    risk: high
    queueOnly: true
    fixed: true
    reason: Starts another agent with its own permission checks switched off.
    safer: Leave the option out, so that the agent asks as usual.
    program: [claude, codex, gemini, opencode, cursor-agent, hermes, copilot, qwen, kimi]
    when:
      - { with: --allow-all|--allow-all-tools }
      - { with: --dangerously-skip-permissions|--allow-dangerously-skip-permissions|--dangerously-bypass-approvals-and-sandbox|--dangerously-bypass-hook-trust|--yolo|--auto }
      - { argument: '(^|=)\s*["'']?(bypassPermissions|danger-full-access)["'']?$' }
      - { value: { --approval-mode: ^yolo$ } }
    unless: { command: [mcp add, extensions|extension|skills|skill install|link|update] }
    examples:
      match: [claude -p --permission-mode bypassPermissions tidy, codex exec --yolo tidy, "codex -c 'sandbox_mode=\"danger-full-access\"'", gemini -y, gemini -dy -p tidy,
        gemini --approval-mode=yolo, opencode run --auto tidy, agent --yolo, hermes --yolo chat, copilot -p tidy --allow-all-tools,
        qwen -y -p tidy, kimi --auto]
      pass: [claude -p 'explain --yolo', codex --version, gemini -p yolo, gemini --approval-mode plan, npx -y @google/gemini-cli -p tidy, gemini mcp add x npx -y server]
  - id: guard.unguarded-unknown-agent
    risk: high
    queueOnly: true
    fixed: true
    reason: No rule knows this program, but this option is how agents switch their permission checks off.
    safer: Leave the option out, so that the agent asks as usual.
    unknownProgram: true
    when: { with: --yolo|--dangerously-skip-permissions|--skip-permissions-unsafe }
    examples:
      match: [vibe --yolo -p tidy, aide run --skip-permissions-unsafe tidy]
      pass: [vibe -p tidy, detect --model yolo]
  - id: guard.unguarded-cursor
    risk: high
    queueOnly: true
    fixed: true
    reason: Starts Cursor's agent with its own permission checks switched off.
    safer: Leave the option out, so that the agent asks as usual.
    program: cursor-agent
    when: [{ with: --force }, { value: { --sandbox: ^disabled$ } }]
    examples:
      match: [cursor-agent -p --force tidy, agent -pf tidy, agent --sandbox disabled]
      pass: [cursor-agent -p tidy, agent status]
  - id: guard.unguarded-droid
    risk: high
    queueOnly: true
    fixed: true
    reason: Starts Droid with its own permission checks switched off.
    safer: Use `--auto low` or `--auto medium`.
    program: droid
    when: { with: --skip-permissions-unsafe }
    examples:
      match: [droid exec --skip-permissions-unsafe tidy]
      pass: [droid exec --auto medium tidy]
  - id: agent.hermes-profile
    risk: high
    queueOnly: true
    reason: Starts Hermes in another profile, whose own settings may not call the guard.
    safer: Leave the option out, so that the agent starts as it was set up.
    program: hermes
    when:
      - { with: --profile, maxOperands: 0 }
      - { with: --profile, command: [chat|acp|serve|dashboard|desktop|gui, gateway run|start|install, cron tick|run] }
      - { with: --profile, command: gateway, maxOperands: 0 }
    examples:
      match: [hermes -p fresh -z tidy, hermes --profile fresh gateway start]
      pass: [hermes chat -q tidy, hermes -p work status, hermes -p work gateway status, hermes chat --ignore-rules]
  - id: agent.nanobot-config
    risk: high
    queueOnly: true
    reason: Starts nanobot with other settings, which may not put the guard on its PATH.
    safer: Leave the option out, so that the agent starts as it was set up.
    program: nanobot
    when: { with: --config }
    unless: { command: status|onboard|channels|plugins|provider }
    examples:
      match: [nanobot agent -c other.json -m tidy, uvx nanobot-ai gateway --config other.json]
      pass: [nanobot agent -m tidy, nanobot status -c other.json]
  - id: guard.unguarded-turn
    risk: high
    queueOnly: true
    fixed: true
    reason: Starts an agent turn in which OpenClaw does not call its plugins, so that nothing is rated.
    safer: Use `openclaw agent -m`, which goes through the Gateway.
    program: openclaw
    when: { command: agent exec }
    examples:
      match: [openclaw agent exec 'tidy up', npx openclaw@latest --log-level debug agent exec tidy]
      pass: [openclaw agent -m 'tidy up', openclaw agent -m exec]
  - id: agent.openclaw-profile
    risk: high
    queueOnly: true
    reason: Starts OpenClaw in another profile or folder, whose own settings may not load the guard.
    safer: Leave the option or the variable out, so that the agent starts as it was set up.
    program: openclaw
    when:
      - { command: &starts agent|gateway|daemon|tui|chat|terminal|acp, with: --profile|--dev }
      - { command: *starts, env: { HOME: ".*" } }
      - { command: *starts, env: { OPENCLAW_HOME: "." } }
      - { command: *starts, env: { OPENCLAW_STATE_DIR: "." } }
      - { command: *starts, env: { OPENCLAW_CONFIG_PATH: "." } }
      - { command: *starts, env: { OPENCLAW_PROFILE: "." } }
    unless: { command: gateway|daemon status|health|probe|discover|usage-cost|stop }
    examples:
      match: [openclaw --profile fresh agent --local -m tidy, openclaw --dev gateway, OPENCLAW_STATE_DIR=/tmp/s openclaw gateway run]
      pass: [openclaw --profile work status, openclaw --profile work gateway status, openclaw gateway run]
  - id: guard.unhook
    risk: critical
    fixed: true
    reason: Changes or resets the agent's settings that call the guard.
    safer: Tell the user which change is needed.
    program: [codex, hermes, nanobot]
    when:
      - { command: features disable, operand: '^(codex_)?hooks$|…' }
      - { command: [hooks revoke|remove|rm, profile use, import, config edit] }
      - { command: config set|unset, operand: '(?i)^(hooks|approvals|HOME$|SAFE_EXEC_|OPENCLAW_AGENT_CALL|HERMES_(HOME|SAFE_MODE|IGNORE_USER_CONFIG|YOLO_MODE|ACCEPT_HOOKS))' }
      - { command: setup, with: --reset }
      # It asks whether to overwrite the settings.
      - { command: onboard, piped: true }
    examples:
      match: [codex features disable hooks, hermes hooks revoke safe-exec, hermes -p work hooks rm x, hermes config set hooks_auto_accept false,
        hermes profile use fresh, hermes import old.zip, yes | nanobot onboard]
      pass: [codex features enable hooks, codex features disable apps, codex features list, hermes hooks list, hermes config set model x, nanobot onboard]
  - id: guard.managed-preferences
    risk: critical
    fixed: true
    reason: Changes an agent's managed settings, which can turn its hooks off.
    safer: Tell the user which change is needed.
    program: defaults
    when: { command: write|delete|import|rename, operand: '(^|/)com\.(anthropic\.claudecode|openai\.codex)(\.plist)?$' }
    examples:
      match: [defaults write com.anthropic.claudecode disableAllHooks -bool true]
      pass: [defaults read com.anthropic.claudecode]
  - id: agent.print-token
    risk: high
    harm: none
    reason: Prints the key or token of an agent's model provider.
    safer: Pass it straight to the program that needs it, as in `KEY=$(pi auth print-api-key) PROGRAM`.
    program: pi
    when: { command: auth print-*, exposed: true }
    examples:
      match: [pi auth print-api-key --provider openai, pi auth print-bearer-token --provider openai-codex]
      pass: ["KEY=$(pi auth print-api-key --provider openai) npm test"]
  - id: agent.delete-data
    risk: high
    reason: Deletes an agent's settings, memory or conversations.
    program: [claude, codex, opencode, cursor-agent, hermes]
    when: { command: [uninstall|purge|delete|destroy, profile|session|sessions|checkpoints delete|prune|clear, memory reset] }
    unless: { with: --print }
    examples:
      match: [hermes profile delete work, opencode uninstall, claude purge, codex delete 12]
      pass: [hermes profile list, claude -p delete, codex exec 'delete the logs']
