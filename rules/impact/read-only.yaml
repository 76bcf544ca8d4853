# The programs before which no checkpoint is taken. Anything that is not shown here to only read gets one.
# Redirections, and what a shell or `xargs` starts, are judged by themselves. src/recovery/impact/schema.ts has the fields.
- names:
    [
      cat,
      ls,
      head,
      tail,
      wc,
      grep,
      egrep,
      fgrep,
      du,
      df,
      stat,
      cut,
      tr,
      diff,
      cmp,
      comm,
      jq,
      nl,
      od,
      hexdump,
      strings,
      tac,
      rev,
      column,
      paste,
      fold,
      seq,
      expr,
      basename,
      dirname,
      realpath,
      readlink,
      sleep,
      which,
      whoami,
      id,
      uname,
      hostname,
      ps,
      pgrep,
      free,
      uptime,
      nproc,
      printenv,
      date,
      sha1sum,
      sha256sum,
      sha512sum,
      shasum,
      md5sum,
      echo,
      printf,
      pwd,
      test,
      "true",
      "false",
      xargs,
      timeout,
    ]
- { names: [bash, sh, dash, zsh], only: "^-[elux]*c " }
- { names: [rg], unless: "^--(pre|hostname-bin)" }
- { names: [find], unless: "^-(exec|ok|delete|fprint|fls)" }
- { names: [fd, fdfind], unless: "^-[^-]*[xX]|^--exec" }
- { names: [sort, tree], unless: "^-[^-]*[oR]|^--(o|co)" }
- { names: [file], unless: "^-[^-]*C|^--co" }
- { names: [uniq], only: "^(-[cdiu]+ ?)*$" }
- { names: [sed], only: "^-n [\\d,$;]+p( [^- ][^ ]*)*$" }
- names: [git]
  only: "^((-C [^ ]+|--no-pager|-P) )*((status|log|diff|show|blame|shortlog|describe|grep|rev-parse|rev-list|ls-files|ls-tree|cat-file|merge-base|stash (list|show)|worktree list)( |$)|(branch|remote|tag)( (-[arv]+|--list|--show-current))*$)"
  unless: "^--(ou|op|ext-diff|textconv|filters)|^-O"
