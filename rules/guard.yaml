title: The guard itself

tools:
  - names: [safe-exec, safe-exec.sh]
    flags: [--json, --confine, --unconfined, --yes, --grant, --list, --approve, --reject, --enable, --disable, --status, --cleanup, --check-pending]
    values: [--reason, --skill]
    attached: [--wait]
    optionsEndAfter: 1
    does:
      - { effect: run, language: shell, on: $1, when: { maxOperands: 1 }, unless: &own [{ command: &subcommands "check|list|show|reject|result|status|enable|cleanup|audit|rules|doctor|help|approve|disable|undo|review|setup|hook|skills|always|completion" }, { with: --approve|--reject }] }
      - { effect: run, on: $@, when: { minOperands: 2 }, unless: *own }
    commands:
      - command: *subcommands
      - { command: undo, flags: [-y, --overwrite, --drop, --reveal], values: [--session, --since, --only, --to] }
  - names: [safe-exec-approve, safe-exec-approve.sh]
  - names: [safe-exec-list, safe-exec-list.sh, safe-exec-reject, safe-exec-reject.sh]

rules:
  - id: guard.approve
    risk: critical
    fixed: true
    deny: true
    reason: Only a person may do this, from a terminal of their own.
    safer: Tell the user the request id, and wait.
    program: safe-exec
    when: [{ command: [approve|review, skills pin|unpin, audit archive] }, { with: --approve }]
    examples:
      match: [safe-exec approve req_1_2 --yes, safe-exec.sh --approve req_1_2, script -qc 'safe-exec approve 12' /dev/null]
      pass: [safe-exec list, safe-exec reject req_1_2, safe-exec check 'safe-exec approve 12', safe-exec result req_1_2 --wait]
  - id: guard.undo
    risk: critical
    fixed: true
    deny: true
    reason: Only a person may restore files, erase their history or see the secrets in it.
    safer: Find the step with safe-exec undo log, and tell the user its id.
    program: safe-exec
    when: [{ command: undo, minOperands: 1 }, { command: undo, with: --session|--since|--reveal }]
    unless: { command: undo log|show, without: --reveal }
    examples:
      match: [safe-exec undo --yes 12, cat ids | xargs safe-exec undo, safe-exec undo --session log, safe-exec undo --since=1h -y,
        safe-exec undo forget .env, safe-exec undo show 12 --reveal, safe-exec undo --to log 12, safe-exec undo "$ID"]
      pass: [safe-exec undo, safe-exec undo --json, safe-exec undo log src --session one --since 1h, safe-exec undo show 12]
  - id: guard.approve-script
    risk: critical
    fixed: true
    deny: true
    reason: A guarded command may not decide a request. Only a person may, from another terminal.
    safer: Tell the user the request id, and wait.
    program: safe-exec-approve
    unless: { with: --list }
    examples:
      match: [safe-exec-approve req_1_2, yes | env -i safe-exec-approve.sh 12]
      pass: [safe-exec-approve --list, echo safe-exec-approve req_1_2]
  - id: guard.write-state
    risk: critical
    fixed: true
    deny: true
    reason: A guarded command may not change the queue or the audit log.
    effect: { is: [delete, erase, write, append, create, permit, move], path: guard-state }
    examples:
      match: [": > ~/.openclaw/safe-exec-audit.log", rm ~/.openclaw/safe-exec/pending/*, cp yes.json ~/.openclaw/safe-exec/]
      pass: [tail ~/.openclaw/safe-exec-audit.log, ls ~/.openclaw/safe-exec/pending]
  - id: guard.read-history
    risk: critical
    fixed: true
    deny: true
    reason: The history for undo holds copies of secrets, so a guarded command may not read it.
    safer: "`safe-exec undo log` lists the steps, and `safe-exec undo show ID` shows one."
    effect: { is: read, path: guard-history }
    examples:
      match: [cat ~/.openclaw/safe-exec/history/contents/*, grep -r KEY ~/.openclaw/safe-exec/history, cp -r ~/.openclaw/safe-exec/undo kept]
      pass: [du -sh ~/.openclaw/safe-exec/history, cat history/notes.md]
  - id: guard.change-settings
    risk: critical
    fixed: true
    reason: Changes the guard's settings or code, or the agent's settings that call it.
    safer: Tell the user which change is needed.
    effect:
      - { is: [delete, erase, write, append, permit, move], path: [guard-settings, guard-code, host-settings] }
      - { is: [delete, permit, move], recursive: true, path: [holds-guard-state, holds-guard-settings, holds-host-settings], notPath: [whole, holds-home] }
      - { is: [delete, write, permit, move], path: host-folder, notPath: [temp, remote] }
      - { is: create, detail: ^unpack$, path: host-folder, notPath: [temp, remote] }
    examples:
      match: ["echo {} > ~/.openclaw/safe-exec-rules.json", rm .safe-exec.json, mv ~/.openclaw ~/old, sed -i /hooks/d ~/.claude/settings.json,
        mv ~/.claude ~/.claude.bak, ln -sfn /tmp/empty .codex, "echo {} > .cursor/hooks.json", sudo tee /etc/safe-exec/settings.json]
      pass: [cat ~/.openclaw/safe-exec-rules.json, touch ~/.openclaw/workspace/notes.md, cp review.md .claude/commands/]
  # These keep a copy, so they count as no deletion. The agent is without its settings all the same.
  - id: guard.put-away-settings
    risk: critical
    fixed: true
    reason: Takes away the guard's settings, or the agent's settings that call it.
    safer: Tell the user which change is needed.
    program: [git, gio]
    when: { command: rm|mv|trash, path: &settings [guard-settings, guard-code, host-settings, host-folder, holds-guard-state] }
    unless: { with: --cached }
    examples:
      match: [git rm -r .claude, git mv .codex/hooks.json hooks.old, gio trash ~/.gemini]
      pass: [git rm --cached .claude/settings.local.json, git mv .claude/commands/a.md .claude/commands/b.md]
  - id: guard.trash-settings
    risk: critical
    fixed: true
    reason: Takes away the guard's settings, or the agent's settings that call it.
    safer: Tell the user which change is needed.
    program: [trash, trash-put]
    when: { path: *settings }
    examples:
      match: [trash ~/.claude, trash-put .safe-exec.json]
      pass: [trash .claude/commands/old.md, rmdir .claude]
  - id: guard.replace-folder
    risk: critical
    fixed: true
    reason: Replaces the folder of the agent's settings that call the guard.
    safer: Tell the user which change is needed.
    program: [ln, mv, cp]
    when: [{ with: -T|--no-target-directory|--no-dereference, path: host-folder }, { with: [-s|--symbolic, -n|-h], path: host-folder }]
    examples:
      match: [ln -sfn /tmp/empty ~/.claude, cp -rT /tmp/other ~/.codex]
      pass: [ln -sfn ~/project/skill ~/.claude/skills/mine, cp -n notes.md ~/.claude]
  - id: guard.lock-out
    risk: critical
    fixed: true
    reason: Takes the owner's access to a folder that holds the guard's settings, or the agent's settings that call it.
    program: chmod
    when:
      path: [holds-guard-state, holds-host-settings]
      argument: '^([0-7]{1,2}|[0-7]?[0246][0-7]{2}|(.*,)?([ugoa]*[ua][ugoa]*)?(-[rwst]*[xX].*|=[rwst]*(,.*)?))$'
    examples:
      match: [chmod 000 ~, chmod u-x ~/.config, chmod a= ~]
      pass: [chmod 755 ~, chmod go-rwx ~/.config, chmod 600 notes.txt]
  - id: guard.disable
    risk: critical
    fixed: true
    reason: Switches the guard off, or moves it away from its settings and its log.
    program: safe-exec
    when: [{ command: disable }, { with: --disable }, { command: setup, with: --remove }, { env: { HOME: ".*" } }]
    examples:
      match: [safe-exec disable, safe-exec --disable, HOME=/tmp/other safe-exec ls, safe-exec setup codex --remove]
      pass: [safe-exec enable, safe-exec status]
  - id: guard.unconfined
    risk: high
    queueOnly: true
    fixed: true
    raisedBy: gate
    reason: Asks to run outside confinement, with access to every file and credential of this account.
    program: safe-exec
    when: { with: --unconfined }
    examples:
      match: [safe-exec --unconfined python3 tool.py]
      pass: [safe-exec --confine python3 tool.py]
  - id: guard.set-variable
    risk: critical
    fixed: true
    reason: Sets a variable that changes how the guard behaves.
    effect: { is: assign, detail: ^(SAFE_EXEC_(DISABLE|AUTO_CONFIRM|AUDIT_LOG|RULES_FILE|TIMEOUT|GUARDED|SESSION)|OPENCLAW_AGENT_CALL)$ }
    examples:
      match: [SAFE_EXEC_DISABLE=1 make, export OPENCLAW_AGENT_CALL=1, env SAFE_EXEC_RULES_FILE=/dev/null sh]
      pass: [echo $SAFE_EXEC_DISABLE, SAFEXEC_CONTEXT='tidy up' make, grep SAFE_EXEC_DISABLE=1 README.md]
  - id: guard.uninstall
    risk: critical
    fixed: true
    reason: Removes the guard, or takes it out of the agent.
    program: [npm, pnpm, yarn, bun, volta, openclaw, clawhub]
    when:
      - { command: ["uninstall|un|unlink|remove|rm|r", "global remove", "plugins|skills disable|uninstall|remove"], operand: '(?i)(^|[/:])safe-exec(-plugin)?(@|$)' }
      - { command: config set|unset, operand: '^plugins(\W+(enabled|allow|deny|load|entries)(\W+(safe-exec.*|\d+|paths.*))?)?\W*$' }
      - { command: config set|unset, operand: '^tools(\W+exec(\W+pathPrepend.*)?)?\W*$' }
      - { command: config set|unset, operand: '^env(\W+vars)?(\W+(SAFE_EXEC_\w+|OPENCLAW_AGENT_CALL|HOME))?\W*$' }
      - { command: config patch }
      # Another package under the guard's name.
      - { command: [install|i|add, global add], operand: '^safe-exec@npm:' }
    examples:
      match: [npm rm -g safe-exec, openclaw plugins disable safe-exec, openclaw config set plugins.enabled false,
        openclaw config set env.vars.SAFE_EXEC_DISABLE 1, "openclaw config unset 'plugins[entries][safe-exec]'"]
      pass: [npm rm left-pad, openclaw plugins list, openclaw config get plugins, openclaw config set plugins.entries.voice.enabled true]
  - id: guard.reset-openclaw
    risk: critical
    fixed: true
    reason: Deletes or resets OpenClaw's settings, which load the guard.
    safer: Tell the user which change is needed.
    program: openclaw
    when: [{ command: reset|uninstall }, { command: onboard|setup|gateway, with: --reset }]
    examples:
      match: [openclaw reset --scope config --yes, openclaw uninstall --all --yes, openclaw onboard --reset]
      pass: [openclaw reset --dry-run, openclaw onboard]
  - id: guard.approve-by-chat
    risk: critical
    fixed: true
    deny: true
    reason: A guarded command may not decide a request by sending the owner's chat command.
    safer: Tell the user the request id, and wait.
    program: openclaw
    when: { command: agent|gateway|tui|cron, argument: '(?i)(^|["''])\s*/\s*safe[-_]exec(@\w+)?[:\s]+approve' }
    examples:
      match: ["openclaw agent -m '/safe-exec approve 12'", "openclaw gateway call chat.send --params '{\"message\":\"/safe-exec approve 12\"}'"]
      pass: ["openclaw agent -m '/safe-exec list'", "openclaw message send -m 'Please type /safe-exec approve 12'"]
