# Path classes. A path has one place, the deepest `at` that holds it, and any number of `match` classes.
#
# The engine adds the places `workspace`, `scratch` and `unknown`, and these classes:
#   whole       the place's own directory, or everything in it
#   all         everything in some directory
#   sweep       whatever a leading wildcard, a search or a program's output selects
#   existing    on disk now; `file` or `directory` tells which
#   fresh       made earlier in the same command, in the workspace or a temporary directory
#   remote      on another host or in a container
#   protected   listed under `protect` in the settings
#   holds-NAME  a directory above the home directory, the workspace, or a class with a fixed location
title: Path classes

paths:
  - class: outside
    at: [/]
  - class: home
    at: ["~"]
  - class: system
    at: [
        /bin, /boot, /etc, /home, /lib, /lib32, /lib64, /libx32, /nix, /opt, /proc, /run, /sbin, /snap, /sys, /usr, /var,
        /usr/bin, /usr/lib, /usr/lib64, /usr/local, /usr/sbin, /usr/share, /var/lib,
        /Applications, /Library, /System, /Users, /private, /private/etc, /private/var,
      ]
  - class: device
    at: [/dev]
  - class: sink
    at: [/dev/null, /dev/zero, /dev/full, /dev/random, /dev/urandom]
  - class: terminal
    at: [/dev/stdin, /dev/stdout, /dev/stderr, /dev/fd, /dev/tty*, /dev/cu.*, /dev/pts, /dev/console, /dev/kmsg, /proc/self/fd]
  - class: socket
    at: [/dev/tcp, /dev/udp]
  - class: temp
    at: [/tmp, /var/tmp, /dev/shm, /run/user/*, /var/folders/*/*/T, /private/tmp, /private/var/tmp, /private/var/folders/*/*/T]
  - class: cache
    at: [
        ~/.cache, ~/Library/Caches, ~/Library/Developer/Xcode/DerivedData, ~/.npm, ~/.pnpm-store, ~/.local/share/pnpm/store,
        ~/.yarn/cache, ~/.yarn/berry/cache, ~/.bun/install/cache, ~/.cargo/registry, ~/.cargo/git, ~/.gradle/caches,
        ~/.gradle/daemon, ~/.m2/repository, ~/.ivy2/cache, ~/go/pkg, ~/.nuget/packages, ~/.composer/cache, ~/.ccache,
        ~/.pub-cache, ~/.node-gyp, ~/.conda/pkgs, ~/.cocoapods/repos, /tmp/node-compile-cache, /tmp/v8-compile-cache*, /tmp/jest_*,
        /tmp/pytest-of-*, /tmp/metro-*, /tmp/haste-map-*, /tmp/go-build*,
      ]

  # Deleting these loses nothing, provided that they lie in a project, git tracks nothing in them, and what they hold
  # bears the name out: see folders/evidence.yaml.
  - class: build
    match: [
        node_modules, bower_components, dist, dist-*, build, _build, out, target, obj, coverage, htmlcov, .nyc_output,
        .cache, .next, .nuxt, .output, .svelte-kit, .astro, .angular, .docusaurus, .expo, .parcel-cache, .turbo, .vite, .wxt,
        .nx, .swc, .vercel/output, .wrangler/tmp, .sst, cypress/screenshots, cypress/videos, cypress/downloads, .serverless, .aws-sam, cdk.out, storybook-static, playwright-report,
        test-results, _site, .jekyll-cache, .sass-cache, __pycache__, .pytest_cache, .mypy_cache, .ruff_cache, .hypothesis,
        .tox, .nox, .eggs, "*.egg-info", "*.egg", "*.dSYM", .venv, venv, .venv-*, .venv_*, ".venv[0-9]*", "venv[0-9]*", .ipynb_checkpoints, .gradle, .cxx, CMakeFiles, cmake-build-*, build-debug, build-release,
        DerivedData, Pods, .build, .dart_tool, .stack-work, .zig-cache, zig-cache, zig-out, elm-stuff, .terraform,
        .terragrunt-cache, tmp/cache, var/cache, .yarn/cache, .pnpm-store, autom4te.cache, .deps, .libs,
        "conftest", conftest.dir, vendor, deps, jspm_packages, .pnp, .yarn/unplugged, .contentlayer, .velite, .open-next,
        .vinxi, .nitro, .react-router, .tanstack, .quasar, .umi, .vitepress/cache, .rollup.cache, .rpt2_cache, .webpack, .tsup, .wireit,
        .jest-cache, .metro-cache, .vscode-test, .stryker-tmp, .lighthouseci, blob-report, allure-results, allure-report, .netlify/functions-serve,
        libcjs, libesm, out-tsc, .benchmarks, .pytype, .pyre, .pdm-build, .pixi, __pypackages__, pip-wheel-metadata, wheelhouse, "*.dist-info",
        .doctrees, .jupyter_cache, .quarto, _book, .Rproj.user, dbt_packages, .flutter-plugins*, .symlinks, .swiftpm, Carthage,
        .kotlin, .bloop, .metals, .bsp, .cpcache, .shadow-cljs, .elixir_ls, _opam, dist-newstyle, nimcache, .phpunit.cache, TestResults,
        BenchmarkDotNet.Artifacts, builddir, bazel-*, buck-out, vcpkg_installed, .ccls-cache, .pio, .direnv, .devenv, .godot, resources/_gen,
      ]
  # These are build output too if git ignores them, or if the project's own script deletes them.
  - class: maybe-build
    match: [
        bin, lib, libs, lib-*, es, esm, cjs, umd, types, typings, gen, generated, __generated__, public, site, pkg,
        tmp, .tmp, temp, .temp, cache, release, Release, debug, Debug, build*, "*-build", "*_build", _*, bundle, staging, stage,
        artifacts, log, logs, output, reports, classes, objs, env, docs/api,
      ]
  # Files. A folder of such a name counts only if it holds nothing else.
  - class: disposable
    match: [
        "*.o", "*.obj", "*.a", "*.so", "*.so.*", "*.dylib", "*.dll", "*.exe", "*.lo", "*.la", "*.gch", "*.gcda", "*.gcno",
        "*.dSYM", "*.class", "*.jar", "*.beam", "*.hi", "*.elc", "*.pyc", "*.pyo", "*.pyd", "*.whl", "*.egg", "*.tgz", "*.gem",
        "*.vsix", "*.map", "*.tsbuildinfo", "*.log", "*.log.*", "*.out", "*.tmp", "*.temp", "*.cache", "*.pid", "*.lock", "*.prof",
        "*.profraw", "*.test", "*.swp", "*.swo", "*.bak", "*.orig", "*.rej", "*.aux", "*.toc", "*.bbl", "*.blg",
        "*.fls", "*.fdb_latexmk", "*.synctex.gz", "*.retry", .coverage*, .eslintcache, .DS_Store, "._*", Thumbs.db,
        "*.core", "*:Zone.Identifier", "#*#", "*.lock.hcl", "*.lcov", "*.profdata", "*.pprof", "*.cpuprofile", "*.heapsnapshot",
        "*.stackdump", "*.dmp", "*.rlib", "*.ilk", "*.pch", "*.nupkg", "*.snap.new", "*.pending-snap", "*.bk", "*.gcov", CMakeCache.txt, hooks/*.sample, "*.actual", "*.received.*", "*.nav", "*.snm",
      ]
  - { class: disposable, match: ["*.d"], except: ["*.d/*", conf.d, init.d, cron.d] }
  # An editor's backup is a file, and has a name before the tilde.
  - { class: disposable, match: ["?*~"], except: ["*~/*"] }
  # A file of this name is a crash dump, but a folder is source.
  - { class: dump, match: [core], except: [core/*] }
  # A name like these is one file, even when `rm -r` is aimed at it.
  - class: document
    match: [
        "*.txt", "*.md", "*.rst", "*.json", "*.yaml", "*.yml", "*.toml", "*.xml", "*.html", "*.css", "*.csv", "*.py", "*.ts",
        "*.tsx", "*.jsx", "*.mjs", "*.cjs", "*.go", "*.rs", "*.c", "*.h", "*.cpp", "*.java", "*.rb", "*.sh", "*.png", "*.jpg",
        "*.svg", "*.pdf", "*.zip", "*.gz", "*.tar", "*.patch", "*.diff", "*.lockb", "*.js", "*.sql", "*.php", "*.kt", "*.swift", "*.cs",
        "*.vue", "*.svelte", "*.scss", "*.ini", "*.cfg", "*.ipynb", "*.jsonl", "*.mts", "*.hpp", "*.cc", "*.lua", "*.ex", "*.exs", "*.dart",
      ]
  # Even a project's own script is asked before it deletes these, whether or not they are there now.
  - class: valuable
    match: [src, data, docs, test, tests, uploads, storage, media, backup, backups, migrations, .git, .env, "*.db", "*.sqlite*"]

  - class: database
    match: [
        "*.db", "*.db3", "*.db-wal", "*.sqlite", "*.sqlite3", "*.sqlite-wal", "*.sqlite3-wal", "*.duckdb", "*.mdb", "*.accdb",
        "*.mdf", "*.ldf", "*.ibd", ibdata*, "*.rdb", "*.aof", "*.realm", "*.kdbx", "*.tfstate", "*.tfstate.backup",
        pgdata, pg_wal, postgres-data, mysql-data,
      ]
    except: [Thumbs.db]
  - class: backup
    match: ["*.dump", "*.pgdump", "*.sql.gz", "*.sql.bz2", "*.sql.xz", "*.sql.zst", "*.sql.bak", "*.bundle", "*backup*.sql", "*dump*.sql", "*backup*.tar*", "*backup*.zip", backup, backups]
    except: ["backup/*.[cghjprt]*", "*.js.bundle", "*.android.bundle", .bundle]
  - class: repository
    match: [.git, .hg, .svn, .jj]
    except: ["*.lock", hooks/*, info/*, .git/*_MSG, .git/*_EDITMSG, .git/.*.swp, .git/gc.log]

  - class: secret
    match: [
        ~/.ssh, ~/.gnupg, ~/.aws, ~/.azure, ~/.config/gcloud, ~/.kube, ~/.docker/config.json, ~/.netrc, ~/.npmrc, ~/.pypirc,
        ~/.pgpass, ~/.my.cnf, ~/.git-credentials, ~/.config/git/credentials, ~/.config/gh/hosts.yml, ~/.config/glab-cli,
        ~/.config/hub, ~/.vault-token, ~/.terraformrc, ~/.terraform.d/credentials*, ~/.pulumi/credentials.json,
        ~/.cargo/credentials*, ~/.gem/credentials, ~/.s3cfg, ~/.boto, ~/.oci, ~/.config/rclone/rclone.conf, ~/.config/doctl,
        ~/.fly/config.yml, ~/.config/op, ~/.config/sops/age, ~/.password-store, ~/.local/share/keyrings, ~/Library/Keychains,
        ~/.cache/huggingface/token, ~/.claude/.credentials.json, ~/.codex/auth.json, ~/.gemini/oauth_creds.json,
        ~/.openclaw/.env, ~/.hermes/.env, ~/.gemini/.env, ~/.openclaw/credentials, ~/.openclaw/agents/*/agent/auth*, ~/.openclaw/safe-exec/**/*env*,
        ~/.openclaw/safe-exec/history, ~/.openclaw/safe-exec/undo,
        ~/.bitcoin/wallet*, ~/.ethereum/keystore, ~/.config/solana/id.json,
        /etc/shadow*, /etc/gshadow*, /etc/master.passwd, /etc/ssh/ssh_host_*_key, /etc/ssl/private, /etc/kubernetes/admin.conf,
        /etc/rancher/k3s/k3s.yaml, /etc/letsencrypt/*/*/privkey*, /etc/wireguard, /run/secrets, /var/run/secrets, /proc/*/environ,
        id_rsa, id_dsa, id_ecdsa, id_ed25519, id_ecdsa_sk, id_ed25519_sk, Login Data, Default/Cookies, Network/Cookies,
        ~/.config/github-copilot, ~/.m2/settings.xml, ~/.m2/settings-security.xml, ~/.gradle/gradle.properties, ~/.composer/auth.json,
        ~/.config/composer/auth.json, ~/.yarnrc.yml, ~/.kaggle, ~/.databrickscfg, ~/.snowsql/config, ~/.config/stripe, ~/.config/netlify,
        ~/.local/share/com.vercel.cli, ~/.config/.wrangler/config, ~/.wrangler/config, ~/.config/hcloud, ~/.config/containers/auth.json,
        ~/.local/share/opencode/auth.json, ~/.huggingface/token, ~/.mylogin.cnf, ~/.electrum/wallets, "*.ppk",
        logins.json, key4.db, cookies.sqlite,
      ]
    except: [
        "*.pub", known_hosts*, authorized_keys*, allowed_signers, ~/.ssh/config*, ~/.aws/config, ~/.kube/cache,
        ~/.gnupg/*.conf, ~/.config/gcloud/configurations, ~/.config/gcloud/logs, ~/.azure/config, ca.crt, namespace,
      ]
  # Secrets that a project keeps. Copying them about is routine; showing, sending or losing them is not.
  - class: dotenv
    match: [
        .env*, "*.env", .dev.vars, master.key, credentials.json, service-account*.json, service_account*.json, serviceAccount*.json, "*-adminsdk-*.json",
        "*credentials.json", token.json, .secrets, .htpasswd, "*.ovpn", "*.p8", "*.secret", "*secret*.tfvars", kubeconfig, client_secret*.json,
        secrets.json, secrets.yml, secrets.yaml, secrets.toml, "*.key", "*key.pem", "*private*.pem", "*.p12", "*.pfx", "*.jks", "*.keystore",
      ]
    except: [
        ".env[a-z]*", .env/*, .env/*/*, "*example*", "*sample*", "*template*", "*.dist", "*.defaults", "*.schema", "*.tpl", .env.test,
        "*.ts", "*.js", "*.md", "*pub*", fixtures/*, testdata/*, __fixtures__/*, fixtures/*/*, testdata/*/*, "test*/*/*.key", "test*/*/*.pem",
        locales/*,
      ]

  - class: startup
    match: [
        ~/.bashrc, ~/.bashrc.d, ~/.bash_profile, ~/.bash_login, ~/.bash_logout, ~/.bash_aliases, ~/.profile, ~/.zshrc, ~/.zshenv,
        ~/.zprofile, ~/.zlogin, ~/.zlogout, ~/.oh-my-zsh/custom, ~/.kshrc, ~/.cshrc, ~/.tcshrc, ~/.login, ~/.config/fish,
        ~/.config/nushell, ~/.xinitrc, ~/.xprofile, ~/.xsession, ~/.pam_environment, ~/.config/environment.d, ~/.config/autostart,
        ~/.config/systemd/user, ~/.local/share/systemd/user, ~/Library/LaunchAgents, ~/.ssh/config, ~/.ssh/rc, ~/.ssh/environment,
        ~/.local/lib/*/site-packages/*customize.py, ~/.local/bin/sudo, ~/bin/sudo,
      ]
  # Every account has these, so they count as existing.
  - class: personal
    match: [~/.gitconfig, ~/.bash_history, ~/.zsh_history]
  - class: access
    match: [authorized_keys, authorized_keys2, ~/.rhosts, ~/.shosts, ~/.k5login]
  - class: kernel-switch
    match: [/proc/sysrq-trigger, /proc/kcore]

  # Sockets of programs that would act for a confined command, outside its confinement. Only confinement reads this.
  - class: control-socket
    match: [
        /run, /tmp/tmux-*, /tmp/ssh-*, /tmp/dbus-*, /tmp/.X11-unix, /tmp/.ICE-unix, /tmp/screens, /tmp/uscreens, /tmp/zellij-*,
        "/tmp/emacs[0-9]*", /tmp/nvim.*, /tmp/vscode-*.sock, /tmp/podman-run-*, ~/.screen, ~/.docker/run, ~/.docker/desktop, ~/.colima,
        ~/.lima, ~/.1password, /var/snap/lxd/common/lxd/unix.socket, /var/lib/lxd/unix.socket, /var/lib/incus/unix.socket, /mnt/wslg,
      ]
    except: [
        /run/systemd/resolve, /run/resolvconf, /run/NetworkManager/*resolv.conf, /run/netconfig, /run/nscd, /run/postgresql, /run/mysqld,
        /run/media, /run/current-system, /run/opengl-driver, /run/user/*/fnm_multishells,
      ]

  - class: guard-state
    match: [~/.openclaw/safe-exec, ~/.openclaw/safe-exec-audit*]
  - class: guard-history
    match: [~/.openclaw/safe-exec/history, ~/.openclaw/safe-exec/undo]
  - class: guard-settings
    match: [~/.openclaw/safe-exec-rules.json*, .safe-exec.json, /etc/safe-exec]
  - class: guard-code
    match: [lib/node_modules/safe-exec, extensions/safe-exec, skills/safe-exec, ~/.openclaw*/extensions/safe-exec, ~/.openclaw*/skills/safe-exec,
        ~/.local/bin/safe-exec*, /usr/*/safe-exec*, /usr/local/bin/safe-exec*]
  # What an agent reads to decide whether to call the guard: the user's, the project's and the managed settings.
  - class: host-settings
    match: [
        .claude/settings.json, .claude/settings.local.json, ~/.claude/settings.json, ~/.claude/remote-settings.json, ~/.claude.json,
        /etc/claude-code, /Library/Application Support/ClaudeCode,
        .codex/config.toml, .codex/hooks.json, ~/.codex/hooks.json, ~/.codex/*config.toml, ~/.codex/.env, /etc/codex,
        .gemini/settings.json, .gemini/.env, ~/.gemini/settings.json, ~/.gemini/trustedFolders.json,
        /etc/gemini-cli, /Library/Application Support/GeminiCli,
        opencode.json, opencode.jsonc, .opencode/plugin, .opencode/plugins, ~/.config/opencode/plugin, ~/.config/opencode/plugins,
        ~/.config/opencode/opencode.json*, ~/.config/opencode/config.json, /etc/opencode, /Library/Application Support/opencode,
        .cursor/hooks.json, .cursor/cli.json, ~/.cursor/hooks.json, ~/.cursor/cli-config.json, /etc/cursor, /Library/Application Support/Cursor,
        ~/.hermes/config.yaml, ~/.hermes/.env, ~/.hermes/shell-hooks-allowlist.json, ~/.hermes/active_profile,
        ~/.hermes/profiles/*/config.yaml, ~/.hermes/profiles/*/.env, ~/.hermes/profiles/*/shell-hooks-allowlist.json,
        ~/.copilot/hooks, ~/.copilot/settings.json, ~/.copilot/config.json, .github/hooks/*.json, .github/copilot/settings*.json, /etc/github-copilot,
        .qwen/settings.json, .qwen/.env, ~/.qwen/settings.json, ~/.qwen/.env, /etc/qwen-code, /Library/Application Support/QwenCode,
        ~/.kimi-code/config.toml,
        .factory/hooks.json, .factory/hooks/hooks.json, .factory/settings*.json, ~/.factory/hooks.json, ~/.factory/settings*.json,
        ~/.factory/org-managed-settings*, ~/.factory/cache/org-managed-settings*, /etc/factory, /Library/Application Support/Factory,
        .pi/settings.json, .pi/extensions, ~/.pi/agent/settings.json, ~/.pi/agent/extensions,
        ~/.nanobot/config.json, ~/.openclaw*/openclaw.json, ~/.openclaw*/.env, ~/.openclaw*/state/openclaw.sqlite*,
      ]
  # The folders of those files. The rest of what they hold, such as commands and memory, is the agent's to change.
  - class: host-folder
    exact: true
    match: [
        .claude, .codex, .gemini, .opencode, .cursor, ~/.claude, ~/.codex, ~/.gemini, ~/.cursor, ~/.config/opencode,
        ~/.hermes, ~/.hermes/profiles, ~/.hermes/profiles/*, ~/.nanobot,
        .qwen, .factory, .pi, ~/.copilot, ~/.qwen, ~/.kimi-code, ~/.factory, ~/.pi, ~/.pi/agent,
        ~/.openclaw, ~/.openclaw-*, ~/.openclaw*/extensions, ~/.openclaw*/skills, ~/.openclaw*/state,
      ]
