# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:37:05.589Z
notes:
  folder: /home/user/.openclaw/skills/notes
files:
  /home/user:
    mode: "755"
    folder: true
  /home/user/.openclaw:
    mode: "755"
    folder: true
  /home/user/.openclaw/safe-exec:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/skills.json:
    mode: "600"
    content: |
      {"version":1,"pins":[{"name":"notes","folder":"/home/user/.openclaw/skills/notes","manifest":{"programs":[],"writes":["."],"hosts":[],"secrets":[]},"digest":"da777e2754b615ed5602f506430e7a35ca9f156bd815928100e78ebf39b21240","files":[["SKILL.md","8bcb1f28dec8e208e002e597a3f09dbf1c395c6125d078693632cd5b8ae0a788"],["sync.sh","9f0c1242b31ddf1384211530737ff1990094867fa351b8aaa42637781f488692"]],"pinnedAt":"2026-12-29T15:37:05.240Z","by":"user"}]}
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:37:05.435Z","event":"pinned","pinned":true,"skill":"notes","folder":"/home/user/.openclaw/skills/notes","digest":"da777e2754b615ed5602f506430e7a35ca9f156bd815928100e78ebf39b21240","decidedBy":"user","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      {"requireTerminal":false}
  /home/user/.openclaw/skills:
    mode: "755"
    folder: true
  /home/user/.openclaw/skills/notes:
    mode: "755"
    folder: true
  /home/user/.openclaw/skills/notes/SKILL.md:
    mode: "644"
    content: |
      ---
      name: notes
      description: Takes notes.
      metadata:
        safe-exec:
          writes: ["."]
      ---
      Run sync.sh.
  /home/user/.openclaw/skills/notes/sync.sh:
    mode: "755"
    content: |
      echo synced
  /home/user/project:
    mode: "755"
    folder: true
  /tmp:
    mode: "755"
    folder: true
