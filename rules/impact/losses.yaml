# What commands lose, beyond the file effects in their tool specs. src/recovery/impact/schema.ts describes the fields.

# Programs whose effects cover more than they will touch. They are shown as "up to".
selective:
  - { names: [rsync, openrsync, rclone, unison] }
  - names: [find, gfind, bfs]
    searches: true
    ignoresCase: { argument: "^-i(name|path|wholename)$" }
    strays: { argument: "^-([LH]|follow|execdir|okdir)$" }
  - {
      names: [fd, fdfind],
      searches: true,
      ignoresCase: {},
      partOfName: true,
      strays: { argument: "^(-[a-zA-Z]*L|--follow$)" },
    }

# Files that a tool rewrites although its spec reports no write.
overwrites:
  - { names: [sqlite3, sqlite, sqlcipher, libsql, spatialite, litecli], on: $1 }
  - { names: [duckdb], on: $1, siblings: [.wal] }
  # It replaces a symlink with a file.
  - { names: [sed, gsed], on: $2.., when: { with: -i } }
  - { names: [rsync, openrsync], on: $last, upTo: true }
  - { names: [git], on: ~/.gitconfig, when: { command: config, with: --global } }

archives:
  - { endings: [.zip, .jar, .whl], list: [unzip, -Z1] }
  - { list: [tar, -tf] }

git:
  - { loses: changes, rule: git.reset-hard, from: first, index: true, movesBranch: true }
  - { loses: changes, rule: git.extras-discard, index: true }
  - { loses: changes, rule: git.discard-paths, when: { command: checkout }, from: leading, paths: true }
  - {
      loses: changes,
      rule: git.discard-paths,
      when: { command: restore, with: -S },
      from: -s,
      paths: true,
      index: true,
    }
  - { loses: changes, rule: git.discard-paths, when: { command: restore, without: -S }, from: -s, paths: true }
  - { loses: changes, rule: git.force-checkout, when: { command: checkout|switch|read-tree }, from: first, index: true }
  - { loses: changes, rule: git.force-checkout, when: { command: checkout-index }, paths: true }
  - { loses: changes, rule: git.force-remove, when: { command: rm }, paths: true, index: true, removes: true }
  - { loses: worktree, when: { command: worktree remove } }

  - { loses: untracked, rule: git.clean, when: { command: clean } }
  - { loses: untracked, rule: git.extras-discard, when: { command: clear }, as: [-d, -x] }
  - { loses: untracked, rule: git.extras-discard, when: { command: clear-soft }, as: [-d] }

  - { loses: stash, when: { command: stash drop } }
  - { loses: stash, when: { command: stash clear }, all: true }

  - { loses: branch, when: { command: branch, with: -D|-d, without: -r }, on: $@ }
  - { loses: branch, when: { command: branch, with: -f, without: [-d, -D, -m] }, on: $1, to: $2 }
  - { loses: branch, when: { command: checkout, with: -B }, on: -B, to: $1 }
  - { loses: branch, when: { command: switch, with: --force-create }, on: --force-create, to: $1 }
  - { loses: branch, rule: git.rewrite-ref, when: { command: update-ref, with: -d }, on: $1 }
  - { loses: branch, rule: git.rewrite-ref, when: { command: update-ref, without: [-d, --stdin] }, on: $1, to: $2 }

  - { loses: pushed, rule: [git.force-push, git.delete-remote-trunk], when: { command: push } }
  - { loses: reflog, rule: git.erase-recovery, when: { command: [reflog, prune, gc] } }
