# The only things of which the preview claims to know all that they change. A line with anything else in it is at best
# covered in part. src/recovery/impact/schema.ts describes the fields. Each regular expression must match a whole word.

builtins:
  echo: .*
  printf: "[^-].*"
  pwd: ""
  "true": ""
  "false": ""
  ":": ""
  exit: \d*
  cd: "[^-].*"
  set: "-[eux]*o?|pipefail"

programs:
  - names:
      [
        cat,
        ls,
        head,
        tail,
        wc,
        grep,
        du,
        df,
        stat,
        cut,
        tr,
        diff,
        cmp,
        jq,
        basename,
        dirname,
        realpath,
        readlink,
        sleep,
        which,
        whoami,
        id,
        uname,
        sha256sum,
        md5sum,
      ]
    role: reads
  - { names: [date], role: reads, options: -u, words: { $@: \+.* } }
  - { names: [sort], role: reads, options: "-[hnru]+" }
  - {
      names: [git],
      role: reads,
      when: { command: [status|log|diff|show|rev-parse|ls-files, stash list] },
      options: "-[Cbnsoz]|-sb|-\\d+|--(short|porcelain|oneline|stat|cached|name-only|no-pager)",
    }

  # What these start is judged by itself.
  - { names: [sudo, doas], role: reads, options: -n, leading: true }
  - { names: [bash, sh, dash, zsh], role: shell, when: { with: -c }, options: "-[celux]+" }

  - { names: [rm, grm, unlink], role: changes, options: "-[rRfvdiI]+|--(recursive|force|verbose|dir)" }
  - { names: [mkdir], role: changes, options: "-[pv]+|--parents" }
  - { names: [touch], role: changes, options: -c }
  - { names: [tee, gtee], role: changes, options: -a|--append }
  - { names: [truncate], role: changes, options: "-s\\d*|--size(=\\d+)?" }
  - { names: [chmod, gchmod, chown, gchown, chgrp], role: changes, options: "-[Rvcf]+|--recursive" }
  - { names: [dd, gdd], role: changes, words: { $@: "(if|of|bs|count|status|conv)=[^*?[]*" } }
  - names: [find, gfind]
    role: changes
    options: "-(i?name|type|m(in|ax)depth|depth|[mac](time|min)|size|newer|not|o|a|delete|print0?|\\d+[kMG]?)"
    unless: { argument: '\\' }
    searchesFolders: true
  - names: [sed, gsed]
    role: changes
    options: "-[Er]|-i"
    words: { $1: 's([/|#])(\\.|(?!\1)[^\\\n])*\1(\\.|(?!\1)[^\\\n])*\1g?', $2..: &plain "[^*?[]*" }
  - names: [sqlite3]
    role: changes
    options: -(bail|batch|header|column|csv|json)
    when: { minOperands: 2 }
    unless: { argument: '(?i)writefile|load_extension|\bedit\b' }
    words:
      $1: "[^*?[:]*"
      $2..: '(?i)(\s*(select|insert|replace|update|delete|create|alter|drop|begin|commit)\b[^;]*(;|$))+\s*'

  # A source is named outright: what a wildcard or `folder/.` brings is not known to the last name.
  - {
      names: [cp, gcp],
      role: rearranges,
      options: "-[rRafpv]+|--(recursive|archive|force)",
      words: { $butLast: "(?!(.*/)?\\.{0,2}$)[^*?[]*", $last: *plain },
    }
  - { names: [mv, gmv], role: rearranges, options: "-[fv]+|--force", words: { $@: *plain } }
  - { names: [ln, gln], role: rearranges, options: "-[sfv]+", when: { minOperands: 2 }, words: { $@: *plain } }
  - {
      names: [rsync, openrsync],
      role: rearranges,
      options: "-[arvzhPtpc]+|--(delete|archive|progress|exclude(=.*)?)",
      words: { $@: "[^*?[:]*" },
    }

  - { names: [git], role: git, when: { command: reset, with: --hard }, options: "-[Cq]|--(hard|quiet)" }
  - { names: [git], role: git, when: { command: clean }, options: "-C|-[fdxq]+|--force" }
  # With a path, -X takes the whole ignored folder that the path lies in.
  - { names: [git], role: git, when: { command: clean, maxOperands: 0 }, options: "-C|-[fdXq]+|--force" }
  - { names: [git], role: git, when: { command: checkout|switch }, options: "-[Cfq]|--(force|discard-changes)" }
  - { names: [git], role: git, when: { command: restore }, options: "-C|-[SWq]+|-s|--(staged|worktree|source(=.*)?)" }
  - { names: [git], role: git, when: { command: rm }, options: "-C|-[rfq]+|--force" }
  - { names: [git], role: git, when: { command: stash drop|clear }, options: "-[Cq]" }
  - { names: [git], role: git, when: { command: branch }, options: "-[CDdfq]|--(delete|force)" }
  - { names: [git], role: git, when: { command: worktree remove }, options: "-[Cf]|--force" }
