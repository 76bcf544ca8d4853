title: Interpreters and task runners

tools:
  - names: [python, python2*, python3*, pypy, pypy3, py, ipython]
    flags: [-c, -m, -u, -B, -E, -I, -O, -s, -S, -q, -i]
    values: [-W, -X]
    optionsEndAfter: 1
    inert: { with: -V|--version|-h|--help }
    does:
      - { effect: run, language: python, on: $1, arguments: $@, when: { with: -c } }
      - { effect: run, language: python, file: true, on: $1, arguments: $@, default: $stdin, unless: { with: -c|-m } }
      - { effect: run, on: $@, when: { with: -m } }
    reader: script
  - names: [node, nodejs, tsx, ts-node, ts-node-esm, vite-node, esno, jiti, babel-node, zx]
    flags: [-p --print]
    values: [-e --eval, -r --require, --import, --loader, -C --conditions, --env-file, -P --project --tsconfig]
    optionsEndAfter: 1
    inert: { with: -v|--version|-c|--check|-h|--help }
    does:
      - { effect: unread, when: { with: --loader|--test } }
      - { effect: run, language: javascript, file: true, on: [-r, --import] }
      - { effect: run, language: javascript, file: true, on: $2, arguments: $2.., when: { command: watch } }
      - { effect: run, language: javascript, on: -e, arguments: $@, unless: { with: -p } }
      - { effect: run, language: javascript, on: -e, arguments: $@, prints: true, when: { with: -p } }
      - { effect: run, language: javascript, on: $1, default: $stdin, arguments: $2.., prints: true, when: { with: -p, without: -e } }
      - { effect: run, language: javascript, file: true, on: $1, arguments: $@, default: $stdin, unless: { with: -e|-p|--run|--test } }
    reader: script
  - names: [deno]
    does:
      - { effect: unread, when: { command: [test, bench, serve] } }
      - { effect: run, language: javascript, file: true, on: $1, arguments: $@, when: { command: "*.*" } }
    commands:
      - { command: eval, does: [{ effect: run, language: javascript, on: $1 }] }
      - command: task
        flags: [-r --recursive, --eval]
        values: [-c --config, -f --filter, --cwd]
        optionsEndAfter: 1
        does: [{ effect: run, language: shell, on: $@, when: { with: --eval } }]
        reader: deno-task
      - command: run
        optionsEndAfter: 1
        does: [{ effect: run, language: javascript, file: true, on: $1, arguments: $@ }, { effect: subcommand, on: $2.. }]
  - names: [go]
    commands:
      - { command: run, values: [-tags, -ldflags, -C], optionsEndAfter: 1, does: [{ effect: unread }, { effect: subcommand, on: $2.. }], reader: module }
      - { command: test|generate, does: [{ effect: unread }] }
      - { command: env GOCACHE|GOMODCACHE, does: [{ effect: name, on: ~/.cache/* }] }
      - { command: tool, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
  - names: [cargo, dotnet]
    commands:
      - command: run
        values: [--bin, -p --package --project, --example, -F --features, --profile, --manifest-path, -c --configuration]
        does: [{ effect: unread }, { effect: subcommand, on: $@ }]
      - { command: test|t|bench|nextest, does: [{ effect: unread }] }
      - { command: clean, values: [--target-dir], inert: { with: -n|--dry-run }, does: [{ effect: empty, on: --target-dir }] }
      - { command: watch, values: [-s --shell, -x --exec, -w --watch, -i --ignore], does: [{ effect: run, language: shell, each: true, on: -s }] }
      - { command: make, values: [--makefile --task-file, --cwd --directory, -p --profile, -e --env], optionsEndAfter: 1, reader: declared-task }
      - { command: tool run, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
  - names: [java]
    style: words
    flags: [-jar]
    values: [-cp -classpath -class-path, -p -module-path]
    optionsEndAfter: 1
    does: [{ effect: unread, when: { minOperands: 1 } }, { effect: subcommand, on: $2.. }]
  - names: [json.tool]
    values: [--indent]
    does: [{ effect: print, on: $1, default: $stdin, when: { maxOperands: 1 } }, { effect: copy, on: $1, to: $2 }]
  - names: [http.server, SimpleHTTPServer]
    values: [-d --directory, -b --bind]
    does: [{ effect: send, on: -d, default: ., recursive: true }]
  - names: [ruby, jruby]
    values: [-e, -r, -I, -C]
    attached: [-i, -F, -W]
    optionsEndAfter: 1
    inert: { with: -v|--version|-c|-h|--help }
    does:
      - { effect: run, language: ruby, on: -e }
      - { effect: run, language: ruby, file: true, on: $1, default: $stdin, unless: { with: -e } }
      - { effect: write, on: $@, when: { with: [-i, -e] } }
    reader: script
  - names: [perl]
    values: [-e -E, -I]
    attached: [-i, -M -m, -F, -x, -C, -d]
    optionsEndAfter: 1
    inert: { with: -v|-V|--version|-c|-h }
    does:
      - { effect: run, language: perl, on: -e }
      - { effect: run, language: perl, file: true, on: $1, default: $stdin, unless: { with: -e } }
      - { effect: write, on: $@, when: { with: [-i, -e] } }
      - { effect: print, on: $@, default: $stdin, when: { with: -p|-n, without: -i } }
  - names: [php, php7*, php8*]
    values: [-r, -d, -c, -S, -t]
    optionsEndAfter: 1
    inert: { with: -v|--version|-l|-m|-i|-S|-h|--ini }
    does:
      - { effect: run, language: php, on: -r }
      - { effect: run, language: php, file: true, on: $1, default: $stdin, unless: { with: -r } }
      - { effect: run, language: php, on: $stdin, when: { argument: ^--$, everyOperand: ^-, minOperands: 1 }, unless: { with: -r } }
    reader: script
  - names: [Rscript]
    values: [-e]
    optionsEndAfter: 1
    does: [{ effect: run, language: r, on: -e }, { effect: run, language: r, file: true, on: $1, unless: { with: -e } }]
  - names: [julia]
    values: [-e --eval -E --print, -t --threads]
    optionsEndAfter: 1
    inert: { with: -v|--version|-h|--help }
    does: [{ effect: run, language: julia, on: -e }, { effect: run, language: julia, file: true, on: $1, default: $stdin, unless: { with: -e } }]
  - names: [lua, lua5*, luajit]
    values: [-e, -l]
    optionsEndAfter: 1
    inert: { with: -v }
    does: [{ effect: run, language: lua, on: -e }, { effect: run, language: lua, file: true, on: $1, default: $stdin, unless: { with: -e } }]

  - names: [make, gmake]
    flags: [-n --dry-run --just-print --recon, -q --question, -t --touch]
    values: [-C --directory, -f --file --makefile, -I --include-dir, -o --old-file, -W --what-if]
    attached: [-j --jobs, -l --load-average]
    inert: { with: -n|-q|-t|-v|--version|--help }
    does: [{ effect: run, language: shell, on: $stdin, when: { value: { -f: ^-$ }, fedBy: [curl, wget] } }]
    reader: make
  - names: [just]
    values: [-f --justfile, -d --working-directory, --shell, --dotenv-path]
    optionsEndAfter: 1
    inert: { with: -n|--dry-run|-l|--list|-s|--show|--summary|--dump|--evaluate|--fmt|--init|-V|--version|-h|--help }
    reader: just
  - names: [composer]
    values: [-d --working-dir --directory]
    commands:
      - { command: run|run-script, reader: declared-task }
      - { command: exec, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - command: install|i|update|u|require|remove|dump-autoload|dumpautoload|show|validate|audit|outdated|config|clear-cache
    reader: declared-task
  - names: [create-vite]
    values: [-t --template]
    does: [{ effect: delete, on: $1, default: ., recursive: true, when: { with: --overwrite } }]
  - names: [npm]
    flags: [-g --global, -ws --ws --workspaces, -iwr --include-workspace-root, --if-present, -s --silent, -f --force, -y --yes]
    values: [--prefix -C, -w --workspace, --registry, --tag, --otp, --loglevel, --userconfig]
    commands:
      - { command: run|run-script|rum|urn, reader: package-run }
      - { command: test|t|tst|start|stop|restart, reader: package-command }
      - { command: install|i|ci|clean-install, reader: package-install }
      - { command: pack, does: [{ effect: name, on: "*.tgz", unless: { with: --json|--pack-destination } }] }
      - { command: [config get cache, get cache], does: [{ effect: name, on: ~/.npm }] }
      - { command: root, does: [{ effect: name, on: /usr/*/lib/node_modules, when: { with: -g } }] }
      - &create-vite
        command: create|init vite|vite@*
        does: [{ effect: delete, on: $1, recursive: true, when: { argument: ^--overwrite } }]
      - command: exec|x
        values: [-p --package, -c --call]
        does: [{ effect: run, language: shell, on: -c }]
        reader: package-exec
      - { command: explore, does: [{ effect: run, language: shell, on: $2.. }] }
  - names: [pnpm, yarn, bun]
    flags: [-g --global, -r --recursive, -s --silent, --bun, -w --workspace-root, -T --top-level, --workspaces, --parallel, --stream, --if-present]
    values: [-C --dir --cwd, -F --filter --filter-prod, --workspace-concurrency, --resume-from, --reporter, --registry, --tag, --otp, -e --eval, -p --print]
    optionsEndAfter: 1
    does: [{ effect: run, language: javascript, on: -e }, { effect: run, language: javascript, on: -p, prints: true }]
    reader: package-command
    commands:
      - { command: run|run-script, optionsEndAfter: 1, reader: package-run }
      - { command: install|i, reader: package-install }
      - *create-vite
      - { command: [cache dir, store path], does: [{ effect: name, on: ~/.cache/* }] }
      - { command: run -, does: [{ effect: run, language: javascript, on: $stdin }] }
      - command: [workspaces foreach|run, recursive|multi|m]
        flags: [-A --all, -R, -W --worktree, -p, -i, -t, -v]
        values: [--include --from, --exclude, -j --jobs]
        optionsEndAfter: 1
        inert: { with: -n|--dry-run }
        reader: package-run
      - { command: exec, flags: [-c --shell-mode], optionsEndAfter: 1, reader: package-exec }
      - { command: dlx|x, values: [--package], optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - command: >-
          add|remove|rm|uninstall|un|update|up|upgrade|link|unlink|list|ls|why|info|view|outdated|audit|init|create|publish|unpublish|deprecate|pack|cache|store|pm|prune|config|env|global|npm|owner|tag|dist-tag|access|token|login|logout|patch|dedupe|version|set|plugin|workspaces
