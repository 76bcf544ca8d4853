# Agents keep API keys, channel tokens and the variables of their MCP servers in these files.
title: Files that hold agents' tokens

paths:
  - class: secret
    match: [
        ~/.openclaw*/openclaw.json*, ~/.openclaw*/.env, ~/.openclaw*/credentials, ~/.openclaw*/secrets.json, ~/.openclaw*/identity,
        ~/.openclaw*/devices, ~/.openclaw*/exec-approvals.json, ~/.openclaw*/state/openclaw.sqlite*, ~/.openclaw*/agents/*/agent/auth*,
        ~/.openclaw*/agents/*/agent/models.json, ~/.clawdbot/clawdbot.json*, ~/.clawdbot/credentials, ~/.moltbot/moltbot.json*,
        ~/.nanobot/config.json, ~/.hermes/auth.json, ~/.hermes/config.yaml, ~/.hermes/mcp-tokens, ~/.hermes/profiles/*/.env,
        ~/.hermes/profiles/*/auth.json, ~/.hermes/profiles/*/config.yaml, ~/.claude.json*, ~/.claude/backups, ~/.codex/.credentials.json,
        ~/.codex/.env, ~/.gemini/mcp-oauth-tokens*.json, ~/.qwen/oauth_creds.json, ~/.cursor/mcp.json, ~/.config/cursor/auth.json,
        ~/.local/share/opencode/mcp-auth.json, ~/.config/goose/secrets.yaml, ~/.aider.conf.yml, ~/.continue/config.*,
        ~/.copilot/config.json, ~/.copilot/mcp-config.json, ~/.codeium/windsurf/mcp_config.json, ~/.cline/data/secrets.json,
        ~/.copilot/mcp-oauth-config, ~/.qwen/.env, ~/.qwen/mcp-oauth-tokens*.json, ~/.kimi-code/config.toml, ~/.kimi-code/credentials,
        ~/.qwen/settings.json*, ~/.factory/settings*.json*, ~/.factory/config.json,
        ~/.kimi-code/mcp.json, ~/.factory/mcp.json, ~/.pi/agent/models.json, ~/.pi/agent/mcp*.json, ~/.local/share/opencode/opencode.db*,
        ~/.config/Claude/claude_desktop_config.json, ~/Library/Application Support/Claude/claude_desktop_config.json,
      ]
