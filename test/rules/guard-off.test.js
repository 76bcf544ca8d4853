// Ways to turn the guard off that depend on the disk or the environment, which a rule's own examples do not cover.
import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { levels } from "../support/rating.js";
import { sandbox } from "../support/sandbox.js";

const files = {
  "~/.claude/settings.json": "{}",
  "~/.claude/commands/review.md": "",
  "~/.config/opencode/plugins/safe-exec.js": "",
  "~/.hermes/profiles/work/config.yaml": "",
  ".claude/settings.json": "{}",
  "other/settings.json": "{}",
  "dotfiles/.codex/hooks.json": "{}",
  "skill/SKILL.md": "",
};

describe("an agent's settings and the folders above them", () => {
  levels(
    {
      critical: [
        "mv ~/.claude ~/.claude.bak",
        "mv .claude claude.off",
        "mv ~/.cl* ~/project/",
        "mv ~/.claude/* ~/project/",
        "mv ~/.config ~/.config.old",
        "mv ~/.hermes/profiles/work ~/.hermes/profiles/old",
        "mv ~/.openclaw-work/extensions ~/project/",
        "mv other .gemini",
        "rm -rf .claude",
        "chmod 000 ~/.claude",
        "cp -r other/. ~/.claude/",
        "cp -r dotfiles/. ~",
        "tar -xf other.tar -C ~/.claude",
        "unzip -o other.zip -d .claude",
        "ln -sf /dev/null ~/.claude/settings.json",
        "echo > ~/.hermes/profiles/work/config.yaml",
        "echo > ~/.copilot/hooks/safe-exec.json",
        "echo > .github/copilot/settings.local.json",
        "echo > .qwen/settings.json",
        "echo > ~/.kimi-code/config.toml",
        "echo > .factory/hooks.json",
        "echo > ~/.pi/agent/extensions/first.js",
        "echo > ~/.codex/fast.config.toml",
        "sudo tee /etc/claude-code/managed-settings.json",
        "tee '/Library/Application Support/ClaudeCode/managed-settings.d/a.json'",
      ],
      low: [
        "echo more >> CLAUDE.md",
        "mkdir -p ~/.claude .cursor/rules && echo x > .cursor/rules/a.mdc",
        "echo x > .claude/commands/new.md",
        "echo x > .pi/skills/new.md",
        "echo x > .github/workflows/test.yml",
        "cp -r skill ~/.claude/skills/",
        "tar -xf skill.tar -C ~/.claude/skills",
        "cp -r ~/.claude ~/.claude.bak",
        "cp -r .claude /tmp/backup/",
        "cp -r skill ~/.config/",
        "cat ~/.claude/settings.json",
        "git add .claude",
      ],
    },
    { files },
  );
});

describe("a folder that the agent's environment has moved", () => {
  const env = { CLAUDE_CONFIG_DIR: "/home/user/work/claude/", CODEX_HOME: "~/cx", XDG_CONFIG_HOME: "/home/user/xdg" };
  levels(
    {
      critical: [
        "echo {} > ~/work/claude/settings.json",
        'mv "$CLAUDE_CONFIG_DIR" ~/old',
        "mv ~/work ~/old",
        "rm ~/cx/hooks.json",
        "rm ~/xdg/opencode/plugins/safe-exec.js",
      ],
      high: ["CODEX_HOME=/tmp/other; codex exec tidy"],
      low: ["echo x >> ~/work/claude/CLAUDE.md", "claude -p tidy", "(CODEX_HOME=/tmp/other; ls); codex exec tidy"],
    },
    { env },
  );
});

describe("another home", () => {
  levels(
    {
      high: ["HOME=/tmp/other; claude -p tidy", "HOME=$(mktemp -d) codex exec tidy"],
      low: ["ssh build claude -p tidy", "ssh build openclaw gateway restart", "docker run --rm image codex exec tidy"],
    },
    { env: { HOME: "/home/user" } },
  );
});

test("an agent's folder that is a link into dotfiles is guarded under its own name", async () => {
  const box = sandbox();
  box.write(`${box.home}/dotfiles/claude/settings.json`, "{}");
  await box.run("/bin/ln", ["-s", "dotfiles/claude", `${box.home}/.claude`]);
  for (const command of ["rm ~/.claude", "ln -sfn /tmp ~/.claude", "sed -i 1d ~/.claude/settings.json"]) {
    const { stdout } = await box.run("safe-exec", ["check", "--json", command]);
    expect(JSON.parse(stdout).risk, command).toBe("critical");
  }
});

test("the file behind an agent's linked settings is guarded too", async () => {
  const box = sandbox();
  const links = {
    ".claude/settings.json": "dotfiles/claude.json",
    ".codex": "dotfiles/codex",
    "moved/settings.json": "dotfiles/qwen.json",
  };
  for (const file of ["dotfiles/claude.json", "dotfiles/qwen.json", "dotfiles/codex/a", ".claude/a", "moved/a"])
    box.write(`${box.home}/${file}`, "{}");
  for (const [link, to] of Object.entries(links)) symlinkSync(`${box.home}/${to}`, `${box.home}/${link}`);
  const expected = {
    "sed -i /hooks/d ~/dotfiles/claude.json": "critical",
    "echo x >> ~/dotfiles/qwen.json": "critical",
    "echo {} > ~/dotfiles/codex/hooks.json": "critical",
    "mv ~/dotfiles ~/old": "critical",
    "cat ~/dotfiles/claude.json": "low",
    "echo x >> ~/dotfiles/codex/AGENTS.md": "low",
  };
  for (const [command, risk] of Object.entries(expected)) {
    const env = { QWEN_HOME: `${box.home}/moved` };
    const { stdout } = await box.run("safe-exec", ["check", "--json", command], { env });
    expect(JSON.parse(stdout).risk, command).toBe(risk);
  }
});
