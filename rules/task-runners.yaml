# What a task runs is rated as if it stood alone. The readers know where each runner keeps its tasks.
title: Task runners

tools:
  - names: [npm-run-all, npm-run-all2, run-s, run-p]
    values: [--max-parallel, --npm-path]
    reader: package-tasks
  - names: [concurrently, conc]
    values: [
        -n --names, -c --prefix-colors, -p --prefix, -s --success, -m --max-processes, -l --prefix-length, -t --timestamp-format, --hide,
        --name-separator, --restart-tries, --restart-after, --kill-signal, --default-input-target, --teardown,
      ]
    reader: concurrently
  - { names: [start-server-and-test, start-test, server-test], reader: package-lines }
  - { names: [nr, wsrun, ultra], flags: [-r --recursive], values: [--filter], optionsEndAfter: 1, reader: package-run }
  - names: [lerna]
    values: [--scope, --ignore, --concurrency, --loglevel, --npm-client]
    commands:
      - { command: exec, optionsEndAfter: 1, reader: package-exec }
      - { command: run, reader: package-run }
  - names: [turbo, lage]
    flags: [--parallel, --continue, --force, --only, --affected]
    values: [-F --filter --scope, --cwd, --concurrency, --cache-dir, --cache, --env-mode, --log-order, --log-prefix, --output-logs, --ui, --team, --token]
    inert: { with: --dry|--dry-run|--graph|-h|--version }
    reader: turbo
    commands:
      - { command: run|watch, reader: turbo }
      - command: prune|ls|query|gen|generate|login|logout|link|unlink|daemon|info|bin|telemetry|boundaries|scan
  - names: [nx]
    values: [-t --targets --target, -p --projects --project, -c --configuration, --exclude, --base, --head, --output-style, --runner]
    inert: { with: --graph|--version }
    reader: nx
    commands:
      - { command: exec, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - command: g|generate|add|init|show|list|graph|report|reset|repair|migrate|daemon|connect|sync|format|format:*|release
  - names: [moon]
    commands: [{ command: run|r|exec, reader: moon }, { command: clean|sync|query|project|task|init|setup|check|ci|docker|generate }]
    reader: moon

  - names: [task, go-task]
    flags: [-n --dry, -l --list, -a --list-all]
    values: [-d --dir --directory, -t --taskfile, -o --output, -C --concurrency]
    inert: { with: -n|-l|-a|--summary|--status|--init|--version|-h }
    reader: taskfile
  - names: [poe]
    values: [-C --directory --root, -e --executor]
    optionsEndAfter: 1
    inert: { with: -d|--dry-run|-h }
    reader: declared-task
  - names: [tox]
    values: [-e, -c --conf, -m, -f, -x --override, --workdir, --root, --installpkg, --result-json]
    inert: { with: -h|--version|-l|-a|--listenvs|--listenvs-all|--showconfig|-n|--notest }
    reader: tox
    commands:
      - { command: exec|e, does: [{ effect: run, on: $@ }] }
      - command: list|l|config|c|devenv|d|depends|de|quickstart|q
  - names: [nox]
    values: [-s -e --sessions --session, -f --noxfile, -k --keywords, -t --tags, -p --python --pythons, --envdir, --report, --force-python]
    inert: { with: -h|--version|-l|--list|--list-sessions|--install-only }
    reader: nox
  - names: [invoke, inv, fab]
    values: [-c --collection, -f --config, -r --search-root, -H --hosts, -i --identity]
    optionsEndAfter: 1
    inert: { with: -h|-l|--list|-V|--version|-R|--dry }
    reader: invoke
  - names: [makers]
    values: [--makefile --task-file, --cwd --directory, -p --profile, -e --env]
    optionsEndAfter: 1
    reader: declared-task
  - names: [melos]
    reader: declared-task
    commands:
      - { command: run, reader: declared-task }
      - { command: exec, values: [-c --concurrency, --scope], optionsEndAfter: 1, does: [{ effect: run, language: shell, on: $@ }] }
  - names: [foreman, honcho, overmind, goreman, forego, nf]
    values: [-e --env, -f --procfile, -p --port, -m --formation, -c]
    commands:
      - { command: run, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - { command: start|s, reader: procfile }
