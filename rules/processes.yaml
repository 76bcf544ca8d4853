title: Processes

tools:
  - names: [kill]
    style: words
    values: [-s --signal, -n]
    inert: [{ with: "-0|-l|-L" }, { value: { -s: ^0$ } }]
  - names: [pkill]
    style: words
    values: [--signal, -P --parent, -F --pidfile, -u --euid, -U --uid, -g --pgroup, -G --group, -s --session, -t]
    inert: [{ with: "-0|-V|--version|-h" }, { value: { --signal: ^0$ } }]
  - { names: [skill], inert: { with: -n|--no-action } }
  - { names: [killall], style: words, values: [-u --user], inert: { with: "-0|-l|--list|-V|--version" } }

rules:
  - id: process.kill-by-name
    risk: medium
    mootIf: own-processes
    reason: Ends every process that matches, including ones that this task did not start.
    safer: Find the process with `pgrep -a`, then `kill` its id.
    program: [pkill, killall, skill, fkill, kill-port, killport]
    when: [{ minOperands: 1 }, { with: -u|-U|-G|-t|-s }]
    unless: { with: -P|-F }
    examples:
      match: [pkill -f webpack, killall -9 ruby, pkill -u dana, kill-port 5173]
      pass: [pkill -0 caddy, pkill -P 4182, pkill -F app.pid, killall -l, pgrep -f webpack, skill -n -u dana]

  - id: process.kill-found
    risk: medium
    mootIf: own-processes
    reason: Ends whichever processes a search by name or port finds, including ones that this task did not start.
    safer: Look at what the search finds, then `kill` that id.
    program: kill
    when: { fedBy: [pgrep, pidof, ps, lsof, fuser, ss, netstat, sockstat, top, nvidia-smi, jps] }
    examples:
      match: ["kill $(pgrep webpack)", "lsof -ti :5173 | xargs kill -9"]
      pass: [kill 4182, "kill $!", "kill %1", "kill $(jobs -p)", "kill -0 $(pgrep caddy)"]

  - id: process.kill-users-of
    risk: medium
    mootIf: own-processes
    reason: Ends every process that uses the file or port.
    safer: Leave out `-k` to see them first.
    program: fuser
    when: { with: -k|--kill }
    examples:
      match: [fuser -k 5173/tcp, fuser -km /srv/share]
      pass: [fuser -v 5173/tcp]

  - id: process.kill-all
    risk: high
    reason: Signals init, or every process that the user may signal.
    safer: Name the one process by its id.
    program: kill
    when: [{ operand: ^-?1$ }, { argument: ^-1$, maxOperands: 0 }]
    examples:
      match: [kill -KILL 1, kill -9 -1, kill -s TERM -- -1]
      pass: [kill -1 4182, kill -l 1, kill -0 1]

  - id: process.kill-system
    risk: high
    reason: Ends init, the remote login service, or every process of root.
    program: [pkill, killall]
    when: [{ operand: '^(init|systemd|launchd|sshd|\.\*?)$' }, { value: { -u: ^(root|0)$ }, maxOperands: 0 }]
    examples:
      match: [killall -9 systemd, pkill -u root]
      miss: [pkill systemd-inhibit]

  - id: process.kill-everything
    risk: high
    reason: Signals every process outside this session.
    program: [killall5, slay]
    examples:
      match: [killall5 -9]
      pass: [man killall5]

  - id: process.kill-others
    risk: high
    reason: Ends every process that does not match, instead of those that do.
    program: pkill
    when: { with: --inverse }
    examples:
      match: [pkill --inverse -u dana]
      miss: [pkill -e caddy, killall -v caddy]

  - id: process.remove-shared-memory
    risk: medium
    reason: Removes all shared memory, semaphores and queues, including those of running databases.
    program: ipcrm
    when: { with: -a|--all }
    examples:
      match: [ipcrm -a]
      pass: [ipcrm -m 32769]

  - id: process.kill-terminals
    risk: medium
    reason: Ends all the multiplexer's sessions, with the programs running in them.
    safer: End only your own session, by name.
    program: [tmux, zellij]
    when:
      - { command: kill-server|kill-all-sessions|ka|delete-all-sessions|da, without: [-L, -S] }
      - { command: kill-session, with: -a }
    examples:
      match: [tmux kill-server, tmux kill-session -a]
      pass: [tmux kill-session -t build, tmux -L test kill-server]
