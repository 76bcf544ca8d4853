# What the check of a skill's capabilities knows about programs.

# A manifest need not list these. All that they do shows on the command line, and is checked as a write or a read.
undeclared:
  [
    bash,
    sh,
    dash,
    zsh,
    env,
    timeout,
    safe-exec,
    safe-exec.sh,
    ":",
    ".",
    "[",
    "true",
    "false",
    test,
    echo,
    printf,
    cd,
    pwd,
    read,
    set,
    shift,
    shopt,
    getopts,
    trap,
    exit,
    wait,
    type,
    hash,
    umask,
    which,
    sleep,
    date,
    seq,
    ls,
    uname,
    basename,
    dirname,
    realpath,
    readlink,
    mktemp,
    cat,
    head,
    tail,
    wc,
    grep,
    cut,
    tr,
    sort,
    uniq,
  ]

# Given code on the command line or on stdin, these can do what no shell reading shows.
interpreters:
  [python, python2*, python3*, pypy*, node, nodejs, deno, bun, tsx, ruby, perl, php*, lua*, osascript, pwsh, Rscript]
codeOptions: [-c, -e, -E, -p, -r, --eval, --print, eval, "-"]

# Subcommands that type their arguments into another program.
typing: [send-keys, send]

# Where a host stands among a program's arguments, joined by spaces. The first group is the host.
hostArguments:
  - programs: [git, pip, pip3, uv, npm, npx, yt-dlp, ffmpeg, wscat, websocat, psql, redis-cli, mongosh, lynx, w3m]
    pattern: '(?:^| |=|\+)(?!file:)[a-z]+://(?:[^\s/@]*@)?([^\s/:?#]+)'
    unless: '^(?:-C \S+ )?(?:commit|tag|config|log|grep|notes|remote)\b'
  - programs: [git]
    pattern: '\b(?:clone|fetch|pull|push|ls-remote) (?:\S+ )*?[\w.-]+@([\w.-]+):'
  - programs: [scp, rsync]
    pattern: '(?:^| )(?:rsync://)?(?:[^\s/:@]+@)?([^\s/:=-][^\s/:=]*)(?::|(?<=//\S+)/)'
  - programs: [ssh, sftp, mosh]
    pattern: '^(?:-[A-Za-z]*[BbcDEeFIiJLlmOoPpQRSWw] \S+ |-\S+ )*(?:ssh://)?(?:[^\s@]+@)?([^\s:-][^\s:]*)'
  - programs: [nc, ncat, netcat, telnet, ftp]
    pattern: '^(?:-[A-Za-z]*[ipqswXxec] \S+ |-\S+ )*([^\s-]\S*)'
    unless: "(?:^| )-[A-Za-z]*[lU]"
  - programs: [socat]
    pattern: '\b(?:TCP|UDP|OPENSSL|tcp|udp|openssl)[46]?(?:-CONNECT|-connect)?:([^\s:]+)'
  - programs: [ping, ping6, dig, host, nslookup, whois, traceroute]
    pattern: '(?:^| |@)((?:[\w\uFDD1-]+\.)+[\w-]+|\uFDD1)(?= |$)(?<! \d+\.\d+)'

# The languages of scripts, by extension. Only `shell` and `zsh` are read in full.
languages:
  shell: [sh, bash, ksh, command]
  zsh: [zsh]
  python3: [py]
  node: [js, mjs, cjs, ts, mts, cts]
  ruby: [rb]
  perl: [pl, pm]
  php: [php]
  other:
    [
      ps1,
      bat,
      cmd,
      fish,
      nu,
      lua,
      go,
      rs,
      c,
      cpp,
      swift,
      java,
      kts,
      r,
      tcl,
      exp,
      awk,
      scpt,
      applescript,
      vbs,
      ipynb,
      lobster,
    ]
shellFences: [bash, sh, shell, zsh, console, shell-session, terminal]

# Files that are not text, and no program either.
media: [png, jpg, jpeg, gif, webp, ico, icns, bmp, avif, pdf, mp3, mp4, wav, ogg, webm, ttf, otf, woff, woff2, DS_Store]
