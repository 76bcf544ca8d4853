# Programs that run another program. What they run is rated as if it stood alone.
title: Shells, wrappers and privilege

tools:
  - names: [bash, sh, dash, ksh, ash, mksh, fish, csh, tcsh, rbash, safe-exec-sh]
    style: shell
    flags: [-c --command, -s, -n --no-execute, -l --login, -i, -e, -u, -x, --norc, --noprofile, --posix]
    values: [-o, +o, -O, +O, --rcfile, --init-file]
    optionsEndAfter: 1
    inert: { with: -n|--version|--help }
    does:
      - { effect: run, language: shell, on: $1, arguments: $2.., when: { with: -c } }
      - { effect: unread, when: { with: --rcfile|--init-file } }
      - { effect: run, language: shell, file: true, on: $1, arguments: $@, unless: { with: -c|-s } }
      - { effect: run, language: shell, on: $stdin, arguments: $@, when: [{ with: -s }, { maxOperands: 0 }], unless: { with: -c } }

  - names: [zsh, zsh-5.9, rzsh]
    style: shell
    flags: [-c, -s, -n --no-exec, -l --login, -i, -e, -u, -x, -f --no-rcs, -d]
    values: [-o, +o, --emulate]
    optionsEndAfter: 1
    inert: { with: -n|--version|--help }
    does:
      - { effect: run, language: zsh, on: $1, arguments: $2.., when: { with: -c } }
      - { effect: run, language: zsh, file: true, on: $1, arguments: $@, unless: { with: -c|-s } }
      - { effect: run, language: zsh, on: $stdin, arguments: $@, when: [{ with: -s }, { maxOperands: 0 }], unless: { with: -c } }

  - names: [sudo, sudo-rs]
    flags: [-s --shell, -i --login, -e --edit, -l --list, -E, -H, -n, -S, -b, -k, -K, -v, -A]
    values: [-u --user, -g --group, -C --close-from, -D --chdir, -p --prompt, -R --chroot, -r --role, -t --type, -T --command-timeout, -U --other-user, --host]
    optionsEndAfter: 1
    does:
      - { effect: run, on: $@, assignments: true, directory: -D, unless: { with: -e|-l } }
      - { effect: run, language: shell, on: $@, default: $stdin, when: { with: -s|-i, maxOperands: 1 } }
      - { effect: append, on: $@, when: { with: -e } }
  - names: [sudoedit]
    does: [{ effect: append, on: $@ }]
  - names: [doas, pkexec, run0]
    values: [-u --user, -C, -D --chdir]
    optionsEndAfter: 1
    does: [{ effect: run, on: $@, assignments: true }]
  - names: [su, runuser]
    values: [-c --command --session-command, -s --shell, -g --group, -G, -u --user]
    does:
      - { effect: run, language: shell, on: -c, default: $stdin, unless: { with: -u } }
      - { effect: run, on: $@, when: { with: -u } }
  - names: [gosu, su-exec, setuidgid, chroot]
    optionsEndAfter: 1
    does: [{ effect: run, on: $2.. }]

  - names: [env, genv]
    flags: [-i --ignore-environment, "-0"]
    values: [-u --unset, -C --chdir, -S --split-string, -P]
    optionsEndAfter: 1
    does:
      - { effect: run, on: $@, assignments: true, directory: -C, unless: { with: -S } }
      - { effect: run, language: shell, on: [-S, $@], when: { with: -S } }
      - { effect: environment, when: { maxOperands: 0, without: [-S, -i, --help, --version] } }
  - names: [cross-env]
    optionsEndAfter: 1
    does: [{ effect: run, on: $@, assignments: true }]
  - names: [nohup, setsid, busybox, toybox, coreutils, shx, unbuffer, chronic, fakeroot, eatmydata, rlwrap, torsocks, proxychains, proxychains4, catchsegv, valgrind, xvfb-run, dbus-run-session, ccache, nocache, firejail, unshare, nsenter, setpriv, prlimit, numactl, systemd-inhibit, entr, noglob, tini, dumb-init]
    optionsEndAfter: 1
    does: [{ effect: run, on: $@ }]
  - names: [nice, ionice, stdbuf, strace, ltrace, sshpass, cpulimit, systemd-run]
    values: [-n --adjustment, -c --class, -o --output, -e, -i, -f --format, -p, -l --limit, -u --unit]
    optionsEndAfter: 1
    does:
      - { effect: run, on: $@ }
  - names: [timeout, gtimeout, chrt, taskset, faketime, setarch]
    values: [-s --signal, -k --kill-after]
    optionsEndAfter: 1
    does: [{ effect: run, on: $2.. }]
  - names: [flock]
    values: [-w --timeout, -E --conflict-exit-code, -c --command]
    optionsEndAfter: 2
    does:
      - { effect: run, on: $2.. }
      - { effect: run, language: shell, on: -c }
  - names: [sg]
    does: [{ effect: run, language: shell, on: $2, when: { with: -c } }]
  - names: [arch]
    style: words
    optionsEndAfter: 1
    does: [{ effect: run, on: $@ }]
    reader: name
  - names: [nodemon]
    values: [-x --exec, -w --watch, -e --ext, -i --ignore]
    does: [{ effect: run, language: shell, on: -x }]
  - names: [gdb, expect]
    style: words
    values: [-ex -eval-command, -c]
    does: [{ effect: run, language: shell, each: true, on: [-ex, -c], extract: '^\s*(?:shell |!|spawn )([^;\n]+)' }]
  - names: [watch]
    values: [-n --interval, -q --equexit]
    optionsEndAfter: 1
    does:
      - { effect: run, language: shell, on: $@, unless: { with: -x|--exec } }
      - { effect: run, on: $@, when: { with: -x|--exec } }
  - names: [script]
    values: [-c --command, -T, -B, -O, -I]
    optionsEndAfter: 2
    does:
      - { effect: run, language: shell, on: -c }
      - { effect: run, on: $2.. }
  - names: [hyperfine]
    values: [-n --command-name, -c --cleanup, -p --prepare, -w --warmup, -r --runs, -s --setup, --export-json, --export-markdown]
    does: [{ effect: run, language: shell, each: true, on: [$@, -p, -s, -c] }]
  - names: [tmux]
    values: [-L, -S, -f]
    reader: statements
    commands:
      - command: new|new-session|new-window|neww|split-window|splitw|run|run-shell|respawn-pane
        values: [-s, -n, -t, -c, -x, -y, -e, -F]
        optionsEndAfter: 1
        does:
          - { effect: run, language: shell, on: $1, directory: -c, when: { maxOperands: 1 } }
          - { effect: run, on: $@, directory: -c, when: { minOperands: 2 } }
      - command: send-keys|send
        values: [-t, -N]
        # Only text that looks like a command with arguments: other keys may be going to any program.
        does: [{ effect: run, language: shell, each: true, on: $@, extract: '^[\w./-]+ [^''"`()]*$' }]
  - names: [screen]
    values: [-S, -p, -c, -t, -X]
    optionsEndAfter: 1
    does: [{ effect: run, on: $@, unless: { with: -X|-r|-x } }]
  - names: [xargs, gxargs]
    flags: [-0 --null, -r --no-run-if-empty, -t, -p, -x, -o]
    values: [-I, -J, -n --max-args, -L, -P --max-procs, -s --max-chars, -d --delimiter, -a --arg-file, -E, -R, -S]
    attached: [-i --replace, -l --max-lines, -e --eof]
    optionsEndAfter: 1
    reader: xargs
  - names: [parallel]
    values: [-j --jobs, -P, -I, -n --max-args, -N, -L, -a --arg-file, -S --sshlogin, -d --delimiter, -C --colsep, --timeout, --delay, --joblog, --results, --halt, --retries]
    optionsEndAfter: 1
    reader: parallel

  - names: [ssh, autossh]
    values: [-B, -b, -c, -D, -E, -e, -F, -I, -i, -J, -L, -l, -m, -O, -o, -P, -p, -Q, -R, -S, -W, -w]
    flags: [-t, -T, -n, -N, -q, -v, -A, -f, -C]
    optionsEndAfter: 2
    inert: { with: -N|-G|-O|-V }
    does:
      - { effect: run, language: shell, on: $2.., where: remote }
      - { effect: run, language: shell, on: $stdin, where: remote, when: { minOperands: 1, maxOperands: 1 }, unless: [{ with: -n }, { operand: ^git@ }] }
      - { effect: run, language: shell, each: true, on: -o, extract: "(?i)^(?:Proxy|Local)Command[= ](.*)" }
      - { effect: send, on: $stdin }
  - names: [mosh]
    does: [{ effect: run, on: $2.., where: remote }]
  - names: [pssh, parallel-ssh, pdsh, clush]
    values: [-h, -H, -l, -w, -g, -t, -p, -x, -O]
    optionsEndAfter: 1
    does: [{ effect: run, language: shell, on: $@, where: remote }]

  - names: [npx, pnpx, bunx, uvx]
    flags: [-y --yes, --no-install, --bun, -q --quiet]
    values: [-p --package, -c --call, -w --workspace, --from, --with, --python]
    optionsEndAfter: 1
    does:
      - { effect: run, on: $@ }
      - { effect: run, language: shell, on: -c }
  - names: [uv, poetry, pipenv, pdm, hatch, rye, pipx, pixi, bundle, bundler, rbenv, pyenv, nodenv, asdf, fnm, volta, opam, stack, cabal, devbox, dotenvx, rustup]
    commands: &environment-managers
      - command: [run|exec, tool run]
        values: [-n --name, -p --prefix --python, -e --environment, -f --env-file, --with, --extra, --group, --project, --package, --directory --cwd, --spec]
        optionsEndAfter: 1
        does:
          - { effect: run, on: $@, directory: --directory }
          - { effect: run, language: python, file: true, on: $1, arguments: $@, directory: --directory, when: { command: "run *.py" } }
        reader: declared-task
      - command: venv
        values: [-p --python, --prompt]
        does: [{ effect: empty, on: $1, when: { with: -c|--clear } }]
      - { command: build, values: [-o --out-dir --output -d --dest], does: [{ effect: empty, on: -o, when: { with: --clear|--clean } }] }
      - { command: create, values: [-p --prefix, -n --name], does: [{ effect: empty, on: -p, when: { with: -y|--yes|--force } }] }
      - { command: which, reader: which }
      - { command: python find, does: [{ effect: name, on: /usr/*/python3 }] }
      - command: [init|env|shell.*|shell-hook|shellenv|generate-shell-completion|completions, shell hook|activate|init, virtualenv-init]
        does: [{ effect: setup }]
  - names: [conda, mamba, micromamba]
    commands: *environment-managers
  - names: [mise, direnv, nix-shell]
    values: [--run --command -c, -C --cd --directory]
    does: [{ effect: run, language: shell, on: --run }]
    commands:
      - command: exec|x
        optionsEndAfter: 2
        does:
          - { effect: run, on: $@, unless: { operand: "^[./]|@" } }
          - { effect: run, on: $2.., when: { operand: "^[./]|@" } }
      - { command: which, reader: which }
      - { command: [run|r, tasks run], values: [-j --jobs], inert: { with: -n|--dry-run }, reader: declared-task }
      - command: activate|env|hook|hook-env|export|completion
        does: [{ effect: setup }]
  - names: [dotenv, env-cmd]
    values: [-e --env, -f --file, -v, -c]
    optionsEndAfter: 1
    does: [{ effect: run, on: $@, unless: { command: run } }]
    commands:
      - { command: run, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
  # How any program that no pack knows is read. The value of one of these options is not its subcommand.
  - names: ["?"]
    values: [
        -k, -m, -j, -o, --name, --dataset, --tasks, --strategy, --filter, --grep, --pattern, --query, --search, --label, --tag,
        --title, --message, --job, --function, --model, --column, --field, --output, --testPathPattern, --testNamePattern,
      ]
    does:
      - { effect: setup, when: { command: [completion|completions|shellenv|shell-init|shell-hook|docker-env|activate|env, "* completion"] } }
      # It may be a wrapper. These words are no subcommand of its own.
      - effect: run
        when: { minOperands: 2 }
        startsAt: '^(rm -[a-zA-Z]*[rR]|git (-C|reset|clean|push|checkout|restore|stash)$|(ba|z)?sh -\w*c$|(sudo|kubectl|terraform|docker|psql|mysql|aws|gcloud) \S)'
      # The same as one word, after an option or a subcommand that says so.
      - effect: run
        language: shell
        each: true
        on: $arguments
        extract: '^(?:--?[\w-]+=)?((?:[^;&|]+(?:;|&&) *)*(?:sudo )?(?:rm -[a-zA-Z]*[rR]|git (?:reset --hard|clean -|push .*-f)|find .* -delete|dd .*of=|mkfs\b).*)'
        when: [{ argument: '^(-[cex]|--?(cmd|command|exec|execute|run|shell|script|on-?\w+|\w+-(cmd|command|hook)))(=|$)' }, { command: [exec|run|sh|shell|ssh|spawn, "* exec|run|sh|shell|ssh"] }]
        unless: { command: check|test|explain|search|grep|lint|parse }
  # These print variables and functions for `eval`.
  - names: [ssh-agent, dircolors, lesspipe, starship, zoxide, fzf, keychain, luarocks, goenv, jenv, thefuck, register-python-argcomplete]
    does: [{ effect: setup }]

rules:
  - id: privilege.as-another-user
    risk: medium
    harm: none
    reason: Runs with another user's rights, usually root's.
    safer: Try it without, or install into the project or the home directory.
    program: [sudo, sudoedit, doas, su, runas.exe, gsudo.exe]
    unless: { with: -V|--version|-k|-K, maxOperands: 0 }
    examples:
      match: [sudo ls /root, doas -u www id, su -c id, pkexec id]
      pass: [sudo --version, sudo -k, echo sudo ls, which sudo]
