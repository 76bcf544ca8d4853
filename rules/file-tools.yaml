# What file and text programs do to paths. files.yaml and credentials.yaml say how much that matters.
title: File and sync tools

tools:
  - names: [rm, grm, safe-rm, rmtrash]
    abbreviates: true
    flags: [-r -R --recursive, -f --force, -v --verbose, -d --dir, -i, -I]
    does: [{ effect: delete, on: $@, recursive: -r }]
  - names: [unlink, gunlink]
    does: [{ effect: delete, on: $@ }]
  - names: [rimraf, del-cli, premove, rmz, rm-cli, rmrf]
    does: [{ effect: delete, on: $@, globs: true, recursive: true, unless: { with: --dry-run } }]
  - names: [shred, gshred, srm, wipe, scrub]
    values: [-n --iterations, -s --size, --random-source]
    does: [{ effect: erase, on: $@ }]
  - names: [truncate, gtruncate]
    values: [-s --size, -r --reference]
    does:
      - { effect: print, on: /dev/null, verbatim: true, when: { value: { -s: "^0+[A-Za-z]*$" } } }
      - { effect: write, on: $@ }
  - names: [dd, gdd, dcfldd, dc3dd]
    does:
      - { effect: print, on: if=, default: $stdin, verbatim: true, unless: { operand: ^of= } }
      - { effect: copy, on: if=, to: of= }
      - { effect: erase, on: of= }
  - names: [cp, gcp]
    abbreviates: true
    flags: [-r -R --recursive, -a --archive, -n --no-clobber, -f --force, -p, -v]
    values: [-t --target-directory, -S --suffix, --sparse, --no-preserve]
    does:
      - { effect: copy, on: $butLast, to: $last, recursive: -r|-a, unless: { with: -t|-n } }
      - { effect: copy, on: $@, to: -t, recursive: -r|-a }
      - { effect: append, on: $last, when: { with: -n } }
  - names: [mv, gmv]
    abbreviates: true
    values: [-t --target-directory, -S --suffix]
    does:
      - { effect: move, on: $butLast, to: $last, unless: { with: -t } }
      - { effect: move, on: $@, to: -t }
  - names: [install, ginstall]
    flags: [-d --directory, -D]
    values: [-t --target-directory, -m --mode, -o --owner, -g --group, -S --suffix, --strip-program]
    does:
      - { effect: copy, on: $butLast, to: $last, unless: { with: -t|-d } }
      - { effect: copy, on: $@, to: -t }
      - { effect: create, on: $@, when: { with: -d } }
  - names: [ln, gln]
    values: [-t --target-directory, -S --suffix]
    does:
      - { effect: link, on: $butLast, to: $last, unless: { with: -t } }
      - { effect: link, on: $@, to: -t }
  - names: [ditto]
    values: [--arch, --bom, --zlibCompressionLevel]
    does: [{ effect: copy, on: $butLast, to: $last, recursive: true }]
  - names: [mkdir]
    values: [-m --mode]
    does: [{ effect: create, on: $@ }]
  - names: [touch]
    values: [-d --date, -r --reference, -t]
    does: [{ effect: append, on: $@ }]
  - names: [chmod, gchmod]
    abbreviates: true
    flags: [-R --recursive, -v --verbose, -c --changes, -f]
    does:
      - { effect: permit, on: $2.., recursive: -R }
      - { effect: permit, on: $1, recursive: -R, when: { with: --reference|-x|-w|-r } }
  - names: [chown, chgrp, gchown, gchgrp]
    abbreviates: true
    flags: [-R --recursive]
    values: [--from]
    does:
      - { effect: permit, on: $2.., recursive: -R }
      - { effect: permit, on: $1, recursive: -R, when: { with: --reference } }
  - names: [tee, gtee]
    flags: [-a --append]
    does:
      - { effect: print, on: $stdin, verbatim: true }
      - { effect: write, on: $@, unless: { with: -a } }
      - { effect: append, on: $@, when: { with: -a } }
  - names: [fdupes, jdupes]
    does: [{ effect: delete, on: $@, recursive: true, when: { with: -d|--delete } }]
  - names: [sponge]
    does: [{ effect: write, on: $1 }]
  # What comes out of a named pipe is not known.
  - names: [mkfifo]
    values: [-m --mode]
    does: [{ effect: print, on: $@ }, { effect: write, on: $@ }]
  - names: [rename, prename, perl-rename]
    inert: { with: -n|--nono|--no-act }
    does: [{ effect: write, on: $2.., when: { with: -f|--force } }, { effect: alter, on: $2.. }]

  - names: [rsync, openrsync]
    remotePaths: true
    flags: [-n --dry-run, -r --recursive, -a --archive]
    values: [
        -e --rsh, -f --filter, -T --temp-dir, -B --block-size, -M --remote-option, --exclude, --include, --exclude-from,
        --include-from, --files-from, --rsync-path, --chmod, --chown, --port, --bwlimit, --timeout, --backup-dir, --suffix,
        --link-dest, --compare-dest, --copy-dest, --log-file, --max-size, --min-size, --max-delete, --password-file, --partial-dir,
        --info, --debug, --stderr, --out-format, --log-format, --log-file-format, --modify-window -@, --max-alloc, --checksum-choice --cc,
        --checksum-seed, --compress-choice --zc, --compress-level --zl, --compress-threads, --skip-compress, --usermap, --groupmap, --contimeout,
        --address, --sockopts, --outbuf, --early-input, --stop-after, --stop-at, --time-limit, --write-batch, --only-write-batch, --read-batch,
        --protocol, --iconv, --copy-as,
      ]
    inert: [{ with: -n|--list-only }, { maxOperands: 1 }]
    does:
      - effect: delete
        on: $last
        recursive: true
        when: { with: --delete|--del|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded }
      - { effect: copy, on: $butLast, to: $last, recursive: -r|-a, contents: true }
      - { effect: delete, on: $butLast, recursive: true, when: { with: --remove-source-files } }
  - names: [scp]
    remotePaths: true
    values: [-i, -P, -o, -F, -J, -l, -c, -S, -D, -X]
    does: [{ effect: copy, on: $butLast, to: $last, recursive: -r }]
  - names: [tar, gtar, bsdtar]
    style: tar
    flags: [-c --create, -x --extract --get, -t --list, -r --append, -u --update, -O --to-stdout]
    values: [-f --file, -C --directory, -T --files-from, -X --exclude-from, -I --use-compress-program, --exclude, --transform, --strip-components, --to-command, --checkpoint-action, --owner, --group,
      -b --blocking-factor, -H --format, -g --listed-incremental, -N --newer, -V --label, -K --starting-file, --mode, --mtime, --sort, --suffix, --warning]
    does:
      - { effect: create, on: -C, default: ., from: -f, when: { with: [-x, -f] }, unless: { with: -O } }
      - { effect: create, on: -C, default: ., from: $stdin, when: { with: -x, without: -f }, unless: { with: -O } }
      - { effect: print, on: $@, directory: -C, recursive: true, when: [{ with: -c, without: -f }, { with: -c, value: { -f: ^-$ } }] }
      - { effect: copy, on: $@, to: -f, recursive: true, when: { with: -c|-r|-u }, unless: { value: { -f: ^-$ } } }
      - { effect: delete, on: $@, directory: -C, recursive: true, when: { with: --remove-files } }
      - { effect: delete, on: -C, default: ., recursive: true, when: { with: [-x, --recursive-unlink] } }
      - { effect: write, on: -f, when: { with: --delete } }
      - { effect: run, language: shell, on: --to-command }
      - { effect: run, language: shell, on: --checkpoint-action, extract: ^exec=(.*) }
  - names: [zip]
    values: [-x --exclude, -i --include, -P --password, -b --temp-path, -n --suffixes, -t --from-date, -s --split-size, -Z --compression-method]
    does:
      - { effect: copy, on: $2.., to: $1, recursive: -r }
      - { effect: delete, on: $2.., recursive: -r, when: { with: -m|--move } }
      - { effect: alter, on: $1 }
  - names: [7z, 7za, 7zz, 7zr]
    style: words
    commands:
      - command: a|u
        does:
          - { effect: copy, on: $2.., to: $1, recursive: true }
          - { effect: delete, on: $2.., recursive: true, when: { with: -sdel } }
      - { command: d|rn, does: [{ effect: alter, on: $1 }] }
      - command: x|e
        does:
          - { effect: alter, on: $arguments, extract: ^-o(.+), recursive: true }
          - { effect: alter, on: ., recursive: true, unless: { argument: ^-(o.|so$) } }
  - names: [unzip]
    values: [-d, -x, -P]
    does: [{ effect: create, on: -d, default: ., from: $1, unless: { with: -l|-t|-p|-v|-Z } }]
  - names: [gzip, gunzip, pigz, bzip2, bunzip2, xz, unxz, zstd, unzstd, lz4]
    flags: [-c --stdout --to-stdout, -t --test, -l --list, -k --keep]
    values: [-o]
    does:
      - { effect: alter, on: -o, default: $@, recursive: -r, unless: { with: -c|-t|-l } }
      - { effect: print, on: $@, default: $stdin, when: [{ with: -c }, { maxOperands: 0 }] }
      - { effect: append, on: $@, unless: { with: -c|-t|-l|-k } }
  - names: [find, gfind]
    reader: find
  - names: [fd, fdfind]
    values: [-e --extension, -t --type, -E --exclude, -d --max-depth]
    attached: [-x --exec, -X --exec-batch]
    reader: fd
  - names: [ls, gls, eza, exa]
    does: [{ effect: list, on: $@, default: ., unless: { with: -l|-R } }]

  - names: [cat, gcat, pv]
    does:
      - { effect: print, on: $@, default: $stdin, verbatim: true }
  - names: [head, tail, ghead, gtail, sort, shuf, tac]
    values: [-n --lines, -c --bytes, -k --key, -t, -o --output]
    # The first few characters tell which kind of key it is, and no more.
    inert: { value: { -c: '^1?\d$' }, without: -o }
    does:
      - { effect: print, on: $@, default: $stdin, lines: true }
      - { effect: write, on: -o }
  - names: [uniq]
    values: [-f --skip-fields, -s --skip-chars, -w --check-chars]
    does:
      - { effect: print, on: $1, default: $stdin, lines: true }
      - { effect: write, on: $2 }
  - names: [grep, egrep, fgrep, ggrep, zgrep, rg, ag, ack, ugrep]
    flags: [-q --quiet --silent, -c --count, -l --files-with-matches, -L --files-without-match]
    values: [
        -e --regexp, -f --file, -A --after-context, -B --before-context, -C --context, -m --max-count, -g --glob,
        -t --type, --include, --exclude, --exclude-dir, --exclude-from, -d --directories, -D --devices, --binary-files, --label, --max-depth,
      ]
    reader: search
    inert:
      - { with: -q|-c|-l|-L|--files }
      # Only the names in a file of variables, or only settings that are never secret.
      - { with: -o|--only-matching, without: -e|-f, argument: '^\^(\[[\w^=#-]*\]|\\w|[A-Z_]|\\?[*+])+(=|\(\?==\))?$', operand: '^\^(?!.*\[\^[^=]*\])' }
      - without: -v|-e|-f|-A|-B|-C
        argument: '^\^?\(?((\w+_)?(PORT|HOST|ENV|DEBUG|LOG_LEVEL|MODE|MODEL|REGION)=?(\\?\||\)?=?$))+$'
      - { without: -v|-e|-f|-A|-B|-C, argument: '^(\^?(NEXT_|EXPO_)?PUBLIC_\w*|\^\\\[|current-context)$' }
    does:
      - { effect: print, on: $2.., default: $stdin, lines: true, searches: true, matching: $1, unless: { with: -e|-f|-v|--invert-match|-A|-B|-C } }
      - { effect: print, on: $2.., default: $stdin, lines: true, when: { with: -v|--invert-match|-A|-B|-C, without: -e|-f } }
      - { effect: print, on: $@, default: $stdin, lines: true, searches: true, when: { with: -e|-f } }
  - names: [less, more, most, bat, batcat, nl, rev, fold, fmt, expand, column, paste, strings, od, hexdump, zcat, zless, bzcat, xzcat, diff, sdiff, comm, envsubst]
    inert: { with: --brief }
    does: [{ effect: print, on: $@, default: $stdin }]
  - names: [iconv]
    values: [-f --from-code, -t --to-code, -o --output]
    does: [{ effect: print, on: $@, default: $stdin }, { effect: alter, on: -o }]
  - names: [cut]
    values: [-d --delimiter, -f --fields, -c --characters, -b --bytes]
    inert: [{ value: { -d: "^[=:]$", -f: ^1$ } }, { value: { -c: '^1?-1?\d$' } }]
    does: [{ effect: print, on: $@, default: $stdin }]
  - names: [tr]
    does: [{ effect: print, on: $stdin }]
  - names: [jq, yq, gojq]
    values: [--arg, --argjson, -f --from-file]
    does:
      - { effect: print, on: $2.., default: $stdin, unless: [{ with: -i|--inplace }, { command: keys|length }] }
      - { effect: write, on: $last, when: { with: -i|--inplace, minOperands: 2 } }
  - names: [base64, base32, basenc, xxd, uudecode]
    values: [-w --wrap, -o --output]
    does:
      - { effect: alter, on: [$2, -o] }
      - { effect: write, on: -o }
      - { effect: print, on: $@, default: $stdin }
      - { effect: decode, when: { with: -d|-D|--decode|-r } }
  - names: [openssl]
    style: words
    values: [-in, -out, -keyout]
    commands:
      - command: enc|base64|aes-*
        does:
          - { effect: print, on: -in, default: $stdin, unless: { with: -out } }
          - { effect: decode, when: { with: -d } }
      - command: rsa|ec|pkey|pkcs8
        inert: { with: -pubout|-pubin|-noout }
        does: [{ effect: print, on: -in, unless: { with: -out } }, { effect: write, on: -out }]
      - command: s_client
        does: [{ effect: send, on: $stdin }]
    does: [{ effect: write, on: [-out, -keyout] }]
  - names: [sed, gsed]
    values: [-e --expression, -f --file, -l --line-length]
    attached: [-i -I --in-place]
    does: [{ effect: unread, when: { with: -f } }]
    reader: sed
  - names: [awk, gawk, mawk, nawk]
    values: [-F --field-separator, -v --assign, -f --file, -i --include]
    optionsEndAfter: 1
    does:
      - { effect: run, language: awk, on: $1, unless: { with: -f } }
      - { effect: run, language: awk, file: true, on: -f }
      - { effect: print, on: $2.., default: $stdin, unless: [{ with: -i }, { value: { -F: ^=$ }, operand: '^(?!.*\bprint ?[;}])(?=[^{]*\{[^{}]*\bprintf? ?[("$][^{}]*\}$)(?:length\(\$2\)|\$2 ?[=!]=|\$1\b|[^$])*$' }] }
      - { effect: write, on: $2.., when: { value: { -i: ^inplace$ } } }
  - names: [vi, vim, nvim, nano, emacs, ed, ex, pico, micro]
    values: [-c, -u, -S, --cmd]
    does:
      - { effect: append, on: $@, unless: { with: -R } }
      - { effect: run, language: shell, each: true, on: [-c, --cmd], extract: '^:?(?:silent )?!(.+)' }
  - names: [patch]
    values: [-d --directory, -i --input, -p --strip, -o --output]
    inert: { with: --dry-run }
    does:
      - { effect: append, on: [$1, -d] }
      - { effect: alter, on: -o }
      # The patch names the files.
      - { effect: alter, on: -d, default: ., recursive: true, when: { maxOperands: 0 } }
  - names: [ssh-keygen]
    values: [-f, -t, -C, -N, -b, -P, -R, -F]
    does:
      - { effect: append, on: -f, when: { with: -t } }
      # It asks before it replaces a key, and the answer may be piped in.
      - { effect: write, on: -f, when: { with: -t, value: { -f: '/\.ssh/id_(rsa|ecdsa|ed25519)$' }, piped: true } }
      - { effect: write, on: ~/.ssh/id_rsa, when: { with: -t, without: -f, piped: true } }
  - names: [pbcopy, xclip, xsel, wl-copy]
    does: [{ effect: print, on: $stdin, unless: { with: -o|--output } }]
  - names: [dig, nslookup, host, ping]
    does: [{ effect: fetch }]

  - names: [cmake]
    commands:
      - { command: rm|remove_directory, does: [{ effect: delete, on: $@, recursive: true, when: { with: -E } }] }
      - { command: env|time, optionsEndAfter: 1, does: [{ effect: run, on: $@, assignments: true, when: { with: -E } }] }
      - { command: chdir, optionsEndAfter: 2, does: [{ effect: run, on: $2.., directory: $1, when: { with: -E } }] }
  - names: [printenv, gprintenv]
    does: [{ effect: environment, on: $@ }]

  - names: [mktemp, gmktemp]
    flags: [-d --directory, -t]
    values: [-p, --suffix]
    reader: mktemp
  - names: [dirname]
    reader: dirname
  - names: [basename]
    reader: basename
  - names: [realpath, grealpath, readlink, greadlink]
    flags: [-f --canonicalize]
    reader: realpath
  - names: [which]
    reader: which
  - names: [whoami, id, uname, nproc, uuidgen, logname]
    reader: name

  # Known to be harmless, so that `strict` and the rule for unknown programs leave them alone.
  - names: [
        wc, stat, file, du, df, cmp, md5, md5sum, sha1sum, sha256sum, sha512sum, shasum, cksum, seq, sleep, yes, expr,
        bc, tput, clear, man, info, apropos, whatis, tldr, whereis, locate, type, hash, help, history, jobs, wait, fg, bg,
        disown, umask, ulimit, shopt, unalias, dirs, complete, times, caller, ps, top, htop, free, uptime, who, groups, tty, stty,
        locale, getconf, join, sync, open, xdg-open, say, cowsay, figlet, notify-send, logger,
        nm, objdump, ldd, ninja, pkg-config,
        code, codium, cursor, zed, subl, idea, gedit, kate, tsc, esbuild, mypy, flake8,
        pylint, shellcheck, golangci-lint,
      ]
