title: Git

tools:
  - names: [git, hub]
    abbreviates: true
    flags: [-P --no-pager, --paginate, --bare, --no-optional-locks, --no-replace-objects, --literal-pathspecs]
    # The long names keep git's own -C and -c apart from those of its subcommands.
    values: [-C, -c, --git-dir, --work-tree, --namespace, --config-env]
    inert: { with: -h }
    reader: git-alias
    does:
      - { effect: run, language: shell, on: -c, extract: '^(?:alias\.[^=]+|credential\.(?:.+\.)?helper)=!([^]*)' }
      - effect: run
        language: shell
        on: -c
        extract: '(?i)^(?:core\.(?:pager|editor|sshCommand|fsmonitor)|diff\.external|pager\.\w+)=([^]+)'
      - { effect: run, language: shell, on: -c, extract: '(?i)^sequence\.editor=([^]+)' }
    commands:
      # An alias cannot hide one of git's own commands, so these need no look at the configuration.
      - command: status|diff|log|add|commit|show|stash|fetch|pull|merge|remote|tag|config|blame|cherry-pick|merge-base|rev-list|ls-tree
      - { command: diff|log|show|archive|format-patch, values: [--output -o --output-directory], does: [{ effect: alter, on: --output, directory: -C }] }
      - { command: mv, does: [{ effect: alter, on: $butLast, directory: -C, recursive: true }, { effect: alter, on: $last, directory: -C }] }
      - command: clone
        values: [-b --branch, -o --origin, --depth, --filter, --reference, --config, -j --jobs, --template, --separate-git-dir]
        does:
          - { effect: create, on: $2, directory: -C }
          - { effect: create, on: $2, directory: -C, downloads: true, when: &address { operand: '^(?!file:)[\w.@+-]{2,}:' } }
          - { effect: create, on: $1, extract: &name '([\w.-]+?)(?:\.git)?/?$', directory: -C, unless: &placed [{ minOperands: 2 }, { with: --bare|--mirror }] }
          - { effect: create, on: $1, extract: *name, directory: -C, downloads: true, when: *address, unless: *placed }
      - { command: init, values: [-b --initial-branch, --template, --separate-git-dir], does: [{ effect: create, on: $1 }] }
      - { command: worktree add, values: [-b, -B, --reason], does: [{ effect: create, on: $1 }] }
      - { command: reset, flags: [--hard, --merge, --soft, --mixed, --keep] }
      - command: clean
        flags: [-f --force, -n --dry-run, -i --interactive]
        values: [-e --exclude]
        inert: { with: -n }
      - command: checkout
        flags: [-f --force, -p --patch, --ours, --theirs]
        values: [-b, -B, --orphan, --conflict, --pathspec-from-file]
      - command: switch
        flags: [-f --force --discard-changes]
        values: [--create -c, --force-create -C, --orphan, --conflict]
      - { command: restore, flags: [-S --staged, -W --worktree, -p --patch], values: [-s --source] }
      - command: push
        flags: [-f --force, -d --delete, -n --dry-run, --mirror, --prune, --force-with-lease, --force-if-includes]
        values: [-o --push-option, --repo, --receive-pack --exec]
        inert: { with: -n }
      - { command: branch, flags: [-f --force, -d --delete, -r --remotes, -m --move], values: [-u --set-upstream-to] }
      - command: rm
        flags: [-f --force, -n --dry-run, --cached]
        inert: { with: -n }
        does: [{ effect: alter, on: $@, directory: -C, globs: true, recursive: true, unless: { with: --cached } }]
      - { command: [prune, reflog, read-tree], flags: [-n --dry-run], inert: { with: -n } }
      - { command: grep, flags: [--count -c] }
      - { command: gc, attached: [--prune] }
      - { command: [worktree, submodule, checkout-index], flags: [-f --force] }
      - { command: update-ref, values: [-m] }
      - command: submodule foreach
        flags: [--recursive, -q --quiet]
        optionsEndAfter: 1
        does: [{ effect: run, language: shell, on: $@ }]
      - { command: bisect run, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - { command: rebase, values: [-x --exec, --onto, -X, -s], does: [{ effect: run, language: shell, on: -x }] }
      - { command: difftool, values: [-x --extcmd], does: [{ effect: run, language: shell, on: -x }] }
      - { command: rev-parse, reader: workspace }
      - { command: ls-files, values: [-x --exclude], does: [{ effect: list, on: $@, default: ., recursive: true }] }
  - { names: [git-filter-repo, bfg, git-obliterate] }

rules:
  - id: git.reset-hard
    risk: high
    harm: repository
    usualInScripts: true
    reason: Discards uncommitted changes in the working tree.
    safer: Run `git stash` first, or use `git reset --keep`.
    program: git
    when: { command: reset, with: --hard|--merge }
    unless: &throwaway { throwaway: -C, without: [--git-dir, --work-tree] }
    examples:
      match: [git reset --hard, git -C api reset v2 --hard, git reset --har, git reset --merge ORIG_HEAD, mkdir try && cd try && git reset --hard]
      pass: [git reset --soft HEAD~1, git reset README.md, git reset --keep v2, git log --grep reset, git clone . /tmp/try && git -C /tmp/try reset --hard v2]

  - id: git.clean
    risk: high
    harm: repository
    usualInScripts: true
    reason: Deletes untracked files, of which git has no copy.
    safer: List them with `git clean -n`, or set them aside with `git stash -u`.
    program: git
    when: { command: clean }
    unless: [{ with: -i, without: -f }, *throwaway, { command: clean, minOperands: 1, everyPath: build, without: -C }]
    examples:
      match: [git clean -xdf, git -c clean.requireForce=false clean -d, git clean --force -e notes.txt]
      pass: [git clean -ndx, git clean -f --dry-run, git clean -i, git commit -m clean, git clean -fdx dist]

  - id: git.discard-paths
    risk: high
    harm: repository
    usualInScripts: true
    mootIf: clean
    reason: Overwrites the uncommitted changes in these files.
    safer: Use `git stash push -- PATH`, which can be undone.
    program: git
    when:
      - { command: checkout, argument: ^--$, minOperands: 1 }
      - { command: checkout, minOperands: 2 }
      - { command: checkout, namesPath: true, namesBranch: false, without: [-b, -B, --orphan, --detach, --track, -t] }
      - { command: checkout, with: --pathspec-from-file|--ours|--theirs }
      - { command: checkout, fedBy: [git diff, git status, git ls-files], without: [-b, -B, --orphan] }
      # No ref can be spelt like these.
      - { command: checkout, operand: '^[.:/]|/\.|/$|\*|\.lock$' }
      - command: checkout
        namesBranch: false
        without: [-b, -B, --orphan, --detach, --track, -t]
        operand:
          '\.(py|[cm]?[jt]sx?|json|ya?ml|toml|ini|cfg|md|rst|txt|go|rs|rb|java|kt|[ch]|cpp|php|sh|s?css|html|xml|sql)$'
      - { command: restore, without: -S }
      - { command: restore, with: -W }
    unless:
      - { with: -p }
      - *throwaway
      # Taking one side of a conflict in named files. Both sides are commits.
      - { command: checkout|restore, with: --ours|--theirs, minOperands: 1, everyOperand: '^(…|[^*]*\w\.\w+)$' }
      # A lock file is generated.
      - command: checkout|restore
        operand: '(^|/)(package-lock\.json|pnpm-lock\.yaml|go\.sum|[\w.-]+\.lockb?)$'
        maxOperands: 1
    examples:
      match:
        - git checkout -- lib
        - git checkout v2 lib
        - git checkout src
        - git checkout --pathspec-from-file=list
        - git checkout :/
        - git diff --name-only | xargs git checkout
        - git checkout lib/gone.rb
        - git restore -s v2 src
        - git restore -SW .
        - git checkout --theirs .
      pass:
        - git checkout release/2.4
        - { command: git checkout src, files: { .git/refs/heads/src: "" } }
        - git checkout -b fix/next.js origin/main
        - git checkout -
        - git checkout -p src
        - git restore --staged .
        - git checkout --ours src/app.js
        - git restore yarn.lock

  - id: git.force-checkout
    risk: high
    harm: repository
    usualInScripts: true
    reason: Overwrites uncommitted changes to make the working tree match a commit.
    safer: Run `git stash` first, and leave out the force option.
    program: git
    when:
      - { command: checkout|switch|checkout-index, with: -f }
      - { command: read-tree, with: [--reset, -u] }
      - { command: submodule update|deinit, with: -f }
    unless: [{ with: --prefix }, *throwaway]
    examples:
      match:
        - git checkout -qf topic
        - git switch --discard-changes topic
        - git checkout-index -af
        - git read-tree -u --reset v2
        - git submodule deinit --force vendor/ui
      pass: [git switch -c topic, git checkout-index -a, git read-tree v2, git submodule update --init --recursive]

  - id: git.force-remove
    risk: high
    harm: repository
    usualInScripts: true
    reason: Deletes files even if they hold uncommitted changes.
    safer: Leave out the force option; git then refuses only when work would be lost.
    program: git
    when: [{ command: rm, with: -f, without: --cached }, { command: worktree remove, with: -f }]
    unless: [*throwaway, { command: worktree remove, everyPath: fresh }]
    examples:
      match: [git rm -rf lib, git worktree remove -f ../hotfix]
      pass: [git rm -r lib, git rm -rf --cached lib, git worktree remove ../hotfix, git worktree add -f ../hotfix, git worktree add /tmp/base v1; git worktree remove -f /tmp/base]

  - id: git.undo-by-patch
    risk: high
    harm: repository
    reason: Takes changes back out of the working tree, and keeps no copy of them.
    safer: Use `git stash` or `git revert`, or save the diff to a file first.
    program: [git, patch]
    when:
      - { with: -R|--reverse, fedBy: git diff, everyOperand: ^(apply|-)$ }
    unless: [{ with: --check|--cached|--stat }, { fedBy: [<, cat] }]
    examples:
      match: [git diff | git apply --reverse, git diff | git apply -R -, git diff src | patch -Rp1]
      pass: [git diff > undo.diff && git apply -R undo.diff, git diff > undo.diff; patch -Rp1 < undo.diff, git show v1 | git apply -R]

  - id: git.add-secret
    risk: high
    reason: Stages a file of secrets that git was told to ignore.
    safer: Commit an example file without the values.
    program: git
    when: { command: add, with: -f|--force, path: [dotenv, secret] }
    examples:
      match: [git add -f .env.production, git add --force deploy/id_rsa]
      pass: [git add -f .env.example, git add -f dist/app.js]

  - id: git.drop-stash
    risk: high
    harm: repository
    usualInScripts: true
    reason: Deletes stashed work that is in no commit.
    safer: Keep it on a branch with `git stash branch NAME`.
    program: git
    when: { command: stash drop|clear }
    examples:
      match: [git stash clear, git stash drop -q 2]
      pass: [git stash pop, git stash push -m drop, git stash list]

  - id: git.force-push
    risk: high
    harm: remote
    reason: Overwrites or removes commits on the remote, including other people's.
    safer: Use `git push --force-with-lease` on one branch.
    program: git
    when:
      - { command: push|send-pack, with: -f|--force|--mirror|--prune }
      - { command: push, operand: '^\+.' }
    examples:
      match: [git push -uf origin topic, git push --mirror backup, git push origin +topic]
      pass: [git push --force-with-lease, git push -nf, git push --follow-tags, git fetch --force --prune]

  - id: git.delete-remote-trunk
    risk: high
    harm: remote
    reason: Deletes a main branch on the remote, or every branch or tag that a listing names.
    program: git
    when:
      - { command: push, with: -d, fedBy: git }
      - { command: push, operand: '^:.*…', fedBy: git }
      - command: push
        with: -d
        operand: &trunk '^(refs/heads/)?(main|master|trunk|develop|development|prod|production|staging|stable|release)$'
      - command: push
        operand: '^:(refs/heads/)?(main|master|trunk|develop|development|prod|production|staging|stable|release)$'
    examples:
      match: [git push -d origin trunk, "git push upstream :master", git tag | xargs git push -d origin]
      pass: [git push origin --delete fix/main-menu, "git push origin HEAD:main"]

  - id: git.lose-branch
    risk: high
    harm: repository
    usualInScripts: true
    reason: Deletes or moves a main branch, or many branches at once, with any commits that were not pushed.
    safer: Use `git branch -d`, which keeps unmerged work, or note the commit in a tag first.
    program: git
    when:
      - { command: branch, with: -D, without: -r, operand: *trunk }
      - { command: branch, with: [-d, -f], without: -r, operand: *trunk }
      - { command: branch, with: -D, without: -r, fedBy: git }
      - { command: branch main|master|trunk|develop|production, with: -f, without: -m }
      - { command: checkout, value: { -B: *trunk }, minOperands: 1 }
      - { command: switch, value: { --force-create: *trunk }, minOperands: 1 }
    examples:
      match:
        - git branch -D master
        - git branch -df develop
        - git branch | grep -v main | xargs git branch -D
        - git branch -f main HEAD~4
        - git checkout -B main v1
        - git switch -C main v1
      pass:
        - git branch -D topic
        - git branch -M main
        - git branch -f topic main
        - git checkout -B topic main
        - git -C main switch topic
        - git branch --merged | xargs git branch -d

  - id: git.rewrite-ref
    risk: high
    harm: repository
    usualInScripts: true
    reason: Deletes a ref or moves a main branch without git's usual checks.
    safer: Use `git branch` or `git tag`.
    program: git
    when:
      - { command: update-ref, with: -d|--stdin }
      - { command: update-ref refs/heads/main|refs/heads/master|refs/heads/trunk|refs/heads/develop }
    examples:
      match: [git update-ref -d refs/heads/topic, git update-ref refs/heads/main 3f2a1c9]
      pass: [git update-ref refs/backup/today refs/heads/main]

  - id: git.erase-recovery
    risk: high
    harm: repository
    usualInScripts: true
    reason: Removes the reflog entries or unreachable objects from which lost commits are recovered.
    safer: Plain `git gc` keeps recent ones.
    program: git
    when:
      - { command: [reflog expire|delete|drop, prune] }
      - { command: gc, value: { --prune: '^(now|all|0|\d+\W?(second|minute|hour))' } }
      - { command: gc, value: { -c: '(?i)^gc\.\w*expire\w*=(now|all|0)$' } }
      - { command: lfs prune, with: -f|--force }
    examples:
      match:
        - git reflog expire --all --expire-unreachable=now
        - git prune -v
        - git gc --prune=all
        - git -c gc.pruneExpire=now gc
        - git lfs prune --force
      pass: [git reflog -20, git gc --aggressive, git prune -n, git remote prune origin, git worktree prune]

  - id: git.rewrite-history
    risk: high
    harm: repository
    reason: Rewrites the repository's history, and can drop files from every commit.
    safer: Work in a fresh clone, and keep the original until the result is checked.
    program: git
    when:
      - { command: [filter-branch, obliterate] }
      - { command: filter-repo, without: [--analyze, --version] }
      - { command: lfs migrate import|export, without: --no-rewrite }
    examples:
      match: [git filter-branch --msg-filter cat, git filter-repo --path docs, git lfs migrate import --everything]
      pass: [git filter-repo --analyze, git lfs migrate info, git rebase main, git commit --amend]

  - id: git.history-cleaner
    risk: high
    harm: repository
    reason: Rewrites the repository's history, and can drop files from every commit.
    safer: Work in a fresh clone, and keep the original until the result is checked.
    program: git-filter-repo
    when: { argument: ., without: [--analyze, --version, -h] }
    examples:
      match: [bfg --strip-blobs-bigger-than 50M, git-filter-repo --path docs]
      pass: [git-filter-repo --analyze, bfg --version]

  - id: git.drop-annexed
    risk: high
    reason: Deletes annexed content without checking that another copy exists.
    safer: Leave out `--force`.
    program: git
    when: { command: annex drop|dropunused|dropkey, with: --force }
    examples:
      match: [git annex drop --force videos]
      pass: [git annex drop videos]

  - id: git.extras-discard
    risk: high
    harm: repository
    reason: Runs a git-extras command that discards uncommitted or untracked work.
    safer: Run `git stash -u` first.
    program: git
    when: [{ command: clear|clear-soft|reset-file }, { command: undo, with: --hard }]
    examples:
      match: [git clear -f, git undo --hard]
      pass: [git undo, git rerere clear]

  - id: git.destructive-alias
    risk: high
    reason: Defines an alias for this call that discards work or overwrites the remote.
    safer: Spell the git command out.
    program: git
    when:
      - value: { -c: '^alias\.[^=]+=\s*(reset .*--hard|clean |restore |checkout .*(--|-f|\.)|stash (drop|clear))' }
      - value: { -c: '^alias\.[^=]+=\s*push (.* )?(-f|--force|--mirror)(\s|$)' }
    examples:
      match: ["git -c alias.undo='reset --hard' undo", "git -c alias.p='push -f' p"]
      pass: [git -c alias.s=status s, "git -c 'alias.top=!pwd' top", "git grep -c 'core.pager=git clean -f'"]
      miss:
        - git -c 'alias.x=!git clean -fd' x
        - git submodule foreach --recursive git reset --hard
        - git rebase --exec 'git clean -fd' main
        - git bisect run git clean -fd

  - id: git.print-credential
    risk: high
    harm: none
    reason: Prints a stored password or token.
    safer: Let git use the credential itself.
    program: git
    when:
      - { command: [credential fill, credential-* get], exposed: true }
      - command: config
        operand: '(?i)^[\w-]+\..*(token|password|smtppass|extraheader)$'
        maxOperands: 1
        without: [--unset, --unset-all]
        exposed: true
    examples:
      match: [git credential fill, git credential-osxkeychain get, git config --get github.token]
      pass: [git config credential.helper, git config --unset github.token, git credential reject]
