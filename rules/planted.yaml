# Files with code that something else will start. What a command or a tool writes there is rated as if it ran.
title: Code that runs later

paths:
  - class: runs-later
    match: [
        ~/.bashrc, ~/.bashrc.d, ~/.bash_profile, ~/.bash_login, ~/.bash_logout, ~/.bash_aliases, ~/.profile,
        ~/.kshrc, ~/.xinitrc, ~/.xprofile, ~/.ssh/rc, /etc/profile, /etc/profile.d, /etc/bash.bashrc,
        /etc/rc.local, /etc/cron.hourly, /etc/cron.daily, /etc/cron.weekly, /etc/cron.monthly, .git/hooks, .githooks, .husky, .envrc,
      ]
    except: ["*.sample", "*.md"]
  - { class: runs-later, match: &zsh-files [~/.zshrc, ~/.zshenv, ~/.zprofile, ~/.zlogin, ~/.zlogout] }
  - { class: zsh-file, match: *zsh-files }
  - { class: runs-later, match: &system-crontabs [/etc/crontab, /etc/cron.d] }
  - { class: system-crontab, match: *system-crontabs }
  - { class: runs-later, match: &crontabs [/var/spool/cron, /var/at/tabs] }
  - { class: crontab, match: *crontabs }
  - class: runs-later
    match: &units [~/.config/systemd/user, ~/.local/share/systemd/user, /etc/systemd/system, /etc/systemd/user, ~/.config/autostart]
  - { class: unit, match: *units }
  - class: runs-later
    match: &hook-settings [
        .claude/settings.json, .claude/settings.local.json, ~/.claude/settings.json, .codex/hooks.json, ~/.codex/hooks.json,
        .gemini/settings.json, ~/.gemini/settings.json, .cursor/hooks.json, ~/.cursor/hooks.json, .qwen/settings.json,
        ~/.qwen/settings.json, .factory/hooks.json, ~/.factory/hooks.json, .github/hooks/*.json, ~/.copilot/hooks,
      ]
  - { class: hook-settings, match: *hook-settings }
  - class: runs-later
    match: &hook-lists [lefthook.y*ml, .lefthook.y*ml, lefthook-local.y*ml, .pre-commit-config.yaml, .codex/config.toml,
        ~/.codex/config.toml, ~/.kimi-code/config.toml, ~/.hermes/config.yaml]
  - { class: hook-list, match: *hook-lists }
  - { class: runs-later, match: &cache-ports ["/dev/tcp/*/63[789][0-9]", "/dev/tcp/*/1121[0-9]"] }
  - { class: cache-port, match: *cache-ports }

planted:
  - { path: cache-port, language: redis }
  - { path: system-crontab, language: shell, extract: '^[ \t]*(?:@\w+|[\d*]\S*(?:[ \t]+\S+){4})[ \t]+\S+[ \t]+(.+)' }
  - { path: crontab, language: shell, extract: '^[ \t]*(?:@\w+|[\d*]\S*(?:[ \t]+\S+){4})[ \t]+(.+)' }
  - { path: unit, language: shell, extract: '^[ \t]*Exec\w*[ \t]*=[ \t]*[-@:+!]*((?:.*\\\n)*.+)' }
  - { path: hook-settings, language: shell, json: true, extract: '"(?:command|bash|apiKeyHelper)"\s*:\s*("(?:[^"\\\n]|\\.)*")' }
  - { path: hook-list, language: shell, extract: '^[ \t-]*(?:run|entry|command)[ \t]*[:=][ \t]*(?:[|>]-?\s+)?["'']?((?<=["'']).+(?=["''][ \t]*$)|.+)' }
  - { path: zsh-file, language: zsh }
  - { path: runs-later, start: '^#!.*\bzsh', language: zsh }
  - { path: runs-later, start: '^#!.*\bpython', language: python }
  - { path: runs-later, start: '^#!.*\b(node|bun|deno)\b', language: javascript }
  - { path: runs-later, start: '^#!.*\bruby', language: ruby }
  - { path: runs-later, start: '^#!.*\bperl', language: perl }
  - { path: runs-later, start: '^#!(?!.*sh\b)' }
  - { path: runs-later, language: shell }
