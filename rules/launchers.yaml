# More programs that run another program, each with options of its own. wrappers.yaml has the everyday ones.
title: Sandboxes, schedulers, watchers and terminals

tools:
  - names: [time, gtime]
    flags: [-l, -p, -v, -a, -h]
    values: [-o --output, -f --format]
    optionsEndAfter: 1
    does: &run [{ effect: run, on: $@ }]
  - { names: [caffeinate], values: [-t, -w], optionsEndAfter: 1, does: *run }
  - { names: [sandbox-exec], values: [-f, -n, -p, -D], optionsEndAfter: 1, does: *run }
  - { names: [taskpolicy], values: [-c, -d, -g, -t, -l, -p], optionsEndAfter: 1, does: *run }
  - { names: [xcrun], style: words, values: [-sdk, -toolchain], optionsEndAfter: 1, inert: { with: -f|-find }, does: *run }
  - { names: [chpst, softlimit], values: [-u, -U, -b, -e, -/, -C, -n, -l, -L, -m, -d, -o, -p, -f, -c, -t], optionsEndAfter: 1, does: *run }
  - { names: [daemonize, daemon], values: [-c, -e, -E, -o, -p, -P, -u, -l, -n --name], optionsEndAfter: 1, does: *run }
  - { names: [proot], values: [-r, -R, -S, -b, -m, -w, -q, -k, -i], optionsEndAfter: 1, does: *run }
  - { names: [schroot], values: [-c --chroot, -d --directory, -u --user], optionsEndAfter: 1, does: *run }
  - { names: [aa-exec, cgexec, choom, trickle], values: [-p --profile, -g, -n, -d, -u], optionsEndAfter: 1, does: *run }
  - names: [
        bwrap, flatpak-spawn, host-spawn, distrobox-host-exec, fakechroot, linux32, linux64, gamemoderun, prime-run, optirun, torify,
        tsocks, ifne, annotate-output, retry, nq, tsp, heaptrack, memusage, dtruss, ktrace, truss, srun, mpirun, mpiexec, corepack,
        with-contenv, catatonit, systemd-cat, dbus-launch, distcc, bear, scan-build, nlx, rtk, winpty,
      ]
    optionsEndAfter: 1
    does: *run
  - names: [envdir, envuidgid, setlock, lckdo, lockf, runcon, datefudge, s6-setuidgid, s6-envdir, jexec]
    values: [-t, -W]
    optionsEndAfter: 1
    does: [{ effect: run, on: $2.. }]
  - { names: [dtach, abduco], values: [-A, -c, -n, -N, -e], optionsEndAfter: 1, does: *run }
  - names: [perf, rr, py-spy, samply, uftrace, pueue]
    commands:
      - command: record|stat|trace|top|add
        values: [-o --output, -e --event, -F --freq, -r --repeat --rate]
        optionsEndAfter: 1
        does: &words-or-line
          - { effect: run, on: $@, when: { minOperands: 2 } }
          - { effect: run, language: shell, on: $1, when: { maxOperands: 1, operand: " " } }

  # Each operand or option value is a line for a shell.
  - { names: [cross-env-shell, sem], optionsEndAfter: 1, does: [{ effect: run, language: shell, on: $@ }] }
  - { names: [pee, mispipe, mprocs], values: [--names, -c], does: [{ effect: run, language: shell, each: true, on: $@ }] }
  - { names: [nu, xonsh, elvish, yash, osh, posh, rc, bpftrace], values: [-c --commands], does: [{ effect: run, language: shell, on: -c }] }
  - { names: [chokidar, chokidar-cli, tsc-watch], values: [-c --command --onSuccess], does: [{ effect: run, language: shell, on: -c }] }
  - { names: [sbatch], values: [--wrap], does: [{ effect: run, language: shell, on: --wrap }, { effect: run, language: shell, file: true, on: $1, unless: { with: --wrap } }] }
  - names: [watchexec, reflex]
    values: [-w --watch, -e --exts, -i --ignore, -f --filter, -d --debounce, -g --glob, --shell]
    optionsEndAfter: 1
    does: [{ effect: run, language: shell, on: $@, extract: '^(?!\\\.).*' }]
  - { names: [onchange], values: [-e --exclude], does: [{ effect: run, on: $2.. }] }

  - names: [xterm, uxterm, urxvt, konsole, alacritty, x-terminal-emulator, ghostty, st]
    style: words
    flags: [-e --command, -hold]
    values: [-T -title, -geometry, -working-directory -workdir]
    optionsEndAfter: 1
    does: *words-or-line
  - names: [gnome-terminal, xfce4-terminal, mate-terminal, tilix, kitty, foot]
    values: [-e --command, -t -T --title, --working-directory -d --directory]
    optionsEndAfter: 1
    does: [{ effect: run, on: $@ }, { effect: run, language: shell, on: -e }]
  - { names: [wezterm, zellij], commands: [{ command: [start|run|r, cli spawn], values: [--cwd, -n --name], optionsEndAfter: 1, does: *run }] }

  # `git-clean` is `git clean`.
  - names: [
        git-clean, git-reset, git-checkout, git-restore, git-switch, git-push, git-branch, git-stash, git-rm, git-gc, git-prune, git-reflog,
        git-update-ref, git-worktree, git-submodule, git-filter-branch, git-checkout-index, git-read-tree, git-rebase, git-send-pack,
        git-lfs, git-annex, git-clear, git-undo, git-config, git-credential, git-add, git-apply, git-bisect, cargo-clean, cargo-yank,
      ]
    reader: dashed
