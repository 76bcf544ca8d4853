# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:36:58.293Z
notes:
  ids:
    tree: req_1798558613_71429656
    file: req_1798558614_42114977
    git: req_1798558615_83264114
  before:
    papers:
      /home/user/papers:
        mode: "755"
        folder: true
      /home/user/papers/draft.txt:
        mode: "640"
        content: |
          first draft
      /home/user/papers/tree:
        mode: "755"
        folder: true
      /home/user/papers/tree/deep:
        mode: "755"
        folder: true
      /home/user/papers/tree/deep/café.bin:
        mode: "600"
        content: !!binary |-
          AP+ACg==
      /home/user/papers/tree/empty:
        mode: "710"
        folder: true
      /home/user/papers/tree/link:
        symlink: run.sh
      /home/user/papers/tree/run.sh:
        mode: "750"
        content: |
          echo hello
    git: |
      ## main
       M a.txt
      M  b.txt
      a221e4fbab6a29a83866db320ed5a5d6544c3eb2 commit	refs/heads/main
      085eff4794f85832dd22ed6fda451fdaf6696f61 commit	refs/heads/topic
      de163ea0e115b018e62877fff18ba343effc58d0 commit	refs/stash
      100644 f719efd430d52bcfc8566a43b2eb655688d38871 0	a.txt
      100644 19d9cc8584ac2c7dcf57d2680375e80f099dc481 0	b.txt
      de163ea0e115b018e62877fff18ba343effc58d0 WIP on main: c85e2e9 one
files:
  /home/user:
    mode: "755"
    folder: true
  /home/user/.gitconfig:
    mode: "644"
    content: |
      [user]
      	name = User
      	email = user@example.org
  /home/user/.openclaw:
    mode: "755"
    folder: true
  /home/user/.openclaw/safe-exec:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/46d8cb4d-22e9-4920-bc3c-ea0e14accc92:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/46d8cb4d-22e9-4920-bc3c-ea0e14accc92/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558617.614,"holders":[{"pid":2,"namespace":"pid:[4026532181]","started":"85892"}],"shared":false,"byPerson":true,"requestId":"req_1798558615_83264114","cover":{"slots":[{"argv":["9a881b9b9f23849475296a8cd768ea19","01be30bb4a27765c37462e6bf2a0bf8b","1d6bae73cb120bba1f381a2a7b1cfe61","af9b7019dd7f2907b7520107bfaf3bb5"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false},{"argv":["9a881b9b9f23849475296a8cd768ea19","2c70237f50de15d265e68ea22d398935","d90ee9ccf6bea1d2942a7b2131933819"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false},{"argv":["9a881b9b9f23849475296a8cd768ea19","f38c764c8aa00b6578f4254a4dc6d9b5","cdded7231a0c512ed51b072e9982f725","23d611a6f6f8e3ef8775959efd61eee0"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"git.reset-hard","risk":"high","about":"5c6b5f5662f1617231531a0d17d0216d"},{"rule":"git.drop-stash","risk":"high","about":"a4430988b3722c00891efeaa6b9485bd"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/0853673a1a32884503f672bad6863be14ef8addc242de4e187e93051ed0ddb5c:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/0853673a1a32884503f672bad6863be14ef8addc242de4e187e93051ed0ddb5c/1:
    mode: "600"
    content: |
      "req_1798558613_71429656"
  /home/user/.openclaw/safe-exec/repeats/6724c5c249fbe0326d8cf3a27db74f9e4737a05860504da21f59756f7ebe4251:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/6724c5c249fbe0326d8cf3a27db74f9e4737a05860504da21f59756f7ebe4251/1:
    mode: "600"
    content: |
      "req_1798558615_83264114"
  /home/user/.openclaw/safe-exec/repeats/e46ac364a4769da7a2278513a904a36792634c9c544481b3b644085757100955:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/e46ac364a4769da7a2278513a904a36792634c9c544481b3b644085757100955/1:
    mode: "600"
    content: |
      "req_1798558614_42114977"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558613.913,"by":"user","process":{"pid":2,"namespace":"pid:[4026532188]","started":"85651"},"runner":"approver","subject":"992999721f3aa81f62c53b50887b880dd10b9506ec443e89d7eb0e0a95bfcf12","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558613_71429656","command":"rm -rf ~/papers/tree","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558613,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":20}}],"expiresAt":1798558914,"requester":{"via":"wrapper"},"fingerprint":"0853673a1a32884503f672bad6863be14ef8addc242de4e187e93051ed0ddb5c","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656/result.json:
    mode: "600"
    content: |
      {"at":1798558614.062,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656/run.json:
    mode: "600"
    content: |
      {"at":1798558613.96,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532188]","started":"85651"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558613_71429656/stdout:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558615.03,"by":"user","process":{"pid":2,"namespace":"pid:[4026532191]","started":"85775"},"runner":"approver","subject":"0e4795d0f028a74f34b300d01c9200996f05bdcaef04b29122990808a86d59c4","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558614_42114977","command":"echo replaced > ~/papers/draft.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558614,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":34}}],"expiresAt":1798558915,"requester":{"via":"wrapper"},"fingerprint":"e46ac364a4769da7a2278513a904a36792634c9c544481b3b644085757100955","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977/result.json:
    mode: "600"
    content: |
      {"at":1798558615.153,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977/run.json:
    mode: "600"
    content: |
      {"at":1798558615.066,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532191]","started":"85775"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558614_42114977/stdout:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558616.981,"by":"user","process":{"pid":2,"namespace":"pid:[4026532181]","started":"85892"},"runner":"approver","subject":"e2274a689ac62b82e6389bd24de611a0224850f23ed90e8eba609d09144cd90e","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558615_83264114","command":"git reset --hard HEAD~1; git branch -D topic; git stash drop","risk":"high","reason":"Discards uncommitted changes in the working tree.","timestamp":1798558615,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"git.reset-hard","risk":"high","reason":"Discards uncommitted changes in the working tree.","safer":"Run `git stash` first, or use `git reset --keep`.","span":{"start":0,"end":23}},{"rule":"git.drop-stash","risk":"high","reason":"Deletes stashed work that is in no commit.","safer":"Keep it on a branch with `git stash branch NAME`.","span":{"start":46,"end":60}}],"expiresAt":1798558916,"requester":{"via":"wrapper"},"fingerprint":"6724c5c249fbe0326d8cf3a27db74f9e4737a05860504da21f59756f7ebe4251","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114/result.json:
    mode: "600"
    content: |
      {"at":1798558617.948,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114/run.json:
    mode: "600"
    content: |
      {"at":1798558617.02,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532181]","started":"85892"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558615_83264114/stdout:
    mode: "600"
    content: |
      HEAD is now at c85e2e9 one
      Deleted branch topic (was 085eff4).
      Dropped refs/stash@{0} (de163ea0e115b018e62877fff18ba343effc58d0)
  /home/user/.openclaw/safe-exec/undo:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558613344.2048","16877:1000:1000 2555915 4096 1798558612692.7957","16877:1000:1000 2556007 4096 1798558614025.1265","","","","","",""],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558613.344205,"size":60,"stamp":"16832:1000:1000 36 60 1798558613344.2048"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.6927958,"size":4096,"stamp":"16877:1000:1000 2555915 4096 1798558612692.7957"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.6038103,"size":4096,"stamp":"16877:1000:1000 2556007 4096 1798558612603.8103"},{"path":"/home/user/papers/tree","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.6467173,"size":4096,"stamp":"16877:1000:1000 2556017 4096 1798558612646.7173"},{"path":"/home/user/papers/tree/deep","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.6030235,"size":4096,"stamp":"16877:1000:1000 2556038 4096 1798558612603.0234"},{"path":"/home/user/papers/tree/deep/cafÃ©.bin","kind":"file","mode":33152,"uid":1000,"gid":1000,"mtime":1798558612.6030235,"size":4,"stamp":"33152:1000:1000 2556040 4 1798558612603.0234"},{"path":"/home/user/papers/tree/empty","kind":"folder","mode":16840,"uid":1000,"gid":1000,"mtime":1798558612.6427174,"size":4096,"stamp":"16840:1000:1000 2556054 4096 1798558612642.7173"},{"path":"/home/user/papers/tree/link","kind":"symlink","mode":41471,"uid":1000,"gid":1000,"mtime":1798558612.6467173,"size":6,"stamp":"41471:1000:1000 2556069 6 1798558612646.7173","target":"run.sh"},{"path":"/home/user/papers/tree/run.sh","kind":"file","mode":33256,"uid":1000,"gid":1000,"mtime":1700000000,"size":11,"stamp":"33256:1000:1000 2556028 11 1798558612654.7173"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558613_71429656","command":"rm -rf ~/papers/tree","cwd":"/home/user/project","at":1798558613.964,"files":3,"bytes":15,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656/data/5:
    mode: "600"
    content: !!binary |-
      AP+ACg==
  /home/user/.openclaw/safe-exec/undo/req_1798558613_71429656/data/8:
    mode: "600"
    content: |
      echo hello
  /home/user/.openclaw/safe-exec/undo/req_1798558614_42114977:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558614_42114977/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558614590.7173","16877:1000:1000 2555915 4096 1798558612692.7957","16877:1000:1000 2556007 4096 1798558614025.1265","33184:1000:1000 2556048 9 1798558615126.7173"],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558614_42114977/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558614.5907173,"size":60,"stamp":"16832:1000:1000 36 60 1798558614590.7173"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.6927958,"size":4096,"stamp":"16877:1000:1000 2555915 4096 1798558612692.7957"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558614.0251265,"size":4096,"stamp":"16877:1000:1000 2556007 4096 1798558614025.1265"},{"path":"/home/user/papers/draft.txt","kind":"file","mode":33184,"uid":1000,"gid":1000,"mtime":1798558612.6038103,"size":12,"stamp":"33184:1000:1000 2556048 12 1798558612603.8103"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558614_42114977/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558614_42114977","command":"echo replaced > ~/papers/draft.txt","cwd":"/home/user/project","at":1798558615.083,"files":1,"bytes":12,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558614_42114977/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558614_42114977/data/3:
    mode: "600"
    content: |
      first draft
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558615746.7173","16877:1000:1000 2555915 4096 1798558612692.7957","16877:1000:1000 2555920 4096 1798558617698.7173","33188:1000:1000 2556119 4 1798558617682.7173","33188:1000:1000 2556130 4 1798558617698.7173"],"repositories":[{"refs":{"refs/heads/main":"c85e2e9d86a93e3888a69442e6eca18835f3ac91","HEAD":"refs/heads/main"},"stashes":[],"index":"287c6c20edab9aaf52ed5448c3245514cf756085451ea22b5448809cfc03967d"}]}
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558615.7467172,"size":60,"stamp":"16832:1000:1000 36 60 1798558615746.7173"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.6927958,"size":4096,"stamp":"16877:1000:1000 2555915 4096 1798558612692.7957"},{"path":"/home/user/project","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558612.8787172,"size":4096,"stamp":"16877:1000:1000 2555920 4096 1798558612878.7173"},{"path":"/home/user/project/a.txt","kind":"file","mode":33261,"uid":1000,"gid":1000,"mtime":1798558612.9114585,"size":9,"stamp":"33261:1000:1000 2556119 9 1798558612913.4326"},{"path":"/home/user/project/b.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558612.8953006,"size":7,"stamp":"33188:1000:1000 2556130 7 1798558612895.3005"}],"repositories":[{"root":"/home/user/project","expected":["refs/heads/main","refs/heads/topic","de163ea0e115b018e62877fff18ba343effc58d0"],"refs":{"refs/heads/main":"a221e4fbab6a29a83866db320ed5a5d6544c3eb2","refs/heads/topic":"085eff4794f85832dd22ed6fda451fdaf6696f61","HEAD":"refs/heads/main"},"stashes":[{"commit":"de163ea0e115b018e62877fff18ba343effc58d0","message":"WIP on main: c85e2e9 one"}],"index":"20891e93714669b23bbca12e7b022de12a4c9a15ac163ba5f2c70ea5695cf90a"}]}
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558615_83264114","command":"git reset --hard HEAD~1; git branch -D topic; git stash drop","cwd":"/home/user/project","at":1798558617.59,"files":2,"bytes":1363,"repositories":["/home/user/project"]}
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/data/3:
    mode: "600"
    content: |
      unstaged
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/data/4:
    mode: "600"
    content: |
      staged
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/data/git-0.index:
    mode: "600"
    content: !!binary |-
      RElSQwAAAAIAAAACazPT
      lDSxnz1rM9OUNLGfPQAA
      /gAAJwDXAACBpAAAA+gA
      AAPoAAAABPcZ79Qw1SvP
      yFZqQ7LrZVaI04hxAAVh
      LnR4dAAAAAAAazPTlDVd
      NAlrM9OUNV00CQAA/gAA
      JwDiAACBpAAAA+gAAAPo
      AAAABxnZzIWErCx9z1fS
      aAN16A8JncSBAAViLnR4
      dAAAAAAAVFJFRQAAAAYA
      LTEgMApJYkjKg27Cr3Cl
      KiytA0s/36FhcA==
  /home/user/.openclaw/safe-exec/undo/req_1798558615_83264114/data/git-0.pack:
    mode: "600"
    content: !!binary |-
      UEFDSwAAAAIAAAAOmhB4
      nJWPO24DMQxE+z2F+gAG
      KepDBkGQ1l2awDVXS9kG
      vLuGIgM5ftT4AJ7iFYM3
      xfRm5kIWrBUEWKAGNhIm
      BNY0+wU8KntKmnOd7tps
      665wNG+ycFIhI+ahSgje
      khVFZoqVtAg+fZuxzpAZ
      iqYYac4ZVYx0QBHjkoAD
      RcqTPvplb+7n15r7eAx+
      2Z+u95sd9nb+dJiFY+SE
      3r3ByFT2db32bi9MptPx
      2+2bW/W6vT+fjML+AYon
      TNX9A94WPqDhFbAY5ih3
      //GLo0Pv/FjQeJzrYjrG
      qFtSlJqqYJxiYmFolGaY
      mGRiYmSWZGaaamxolGya
      aGluaWlhZmhmkGxplGhs
      aDpR13BiXwpLSXk+FwAU
      chEr/wPeFj6g4RWwGOYo
      d//xi6ND7/xY0Hic62I6
      wahbUpSaqmBskpZoamFs
      kGSYYmSRYm6SaGxqaWxk
      ZGmcYmpmmWxmlJyYlJRo
      YGY5UddwYl8KW0l+QWYy
      FwBCxxKC9AXeFj6g4RWw
      GOYod//xi6ND7/xY0Hic
      62K6y6hbUpSaqmBgnGxo
      ZJGSaGicnJZkYGxuZphm
      aWRhYJaaYm6ZkpaSZp5m
      YWJoaGAxUddwYl+KdGZe
      SmqFQn6eQm5iZp6VQrKF
      aapRqiVQIJULACw0GV9+
      6x+weAymVTt3Gp46qeoR
      XWCENTd4nLvLOI1xgt7E
      uBSW/LxULgAn4gTXN3ic
      Ky5JTE9N4QIAC2YCg6IE
      eJwzNDAwMzFRSNQrqShh
      +C75/orBVe3zJ8KynDe9
      Tg3ruNxRaAhRkARWEKa2
      +sN3vYjrC4PNupfWbjlW
      fOBhIQB1KB0INHicKynP
      5wIABCEBZTR4nMvPS+UC
      AAPeAU2iBHicMzQwMDMx
      UUjUK6koYeBPulZXdk4o
      dMGMKSpTV7jd5+/SETSE
      KEgCKwhTW/3hu17E9YXB
      Zt1La7ccKz7wsBAAAXMa
      VzZ4nCvJL8hM5gIACLQC
      KqIEeJwzNDAwMzFRSNQr
      qShhYLy9fsLjP3OaY/qT
      uQ4Yf9i08ebuEEOIgiSw
      gjC11R++60VcXxhs1r20
      dsux4gMPCwF+xB1eOHic
      Ky5JLM5ITeECAA7yAvei
      BHicMzQwMDMxUUjUK6ko
      YQhTW/3hu17E9YXBZt1L
      a7ccKz7wsNAQoiAJpwIA
      amwdAOzOQUcC2M1sMw4c
      NByfqfURbgsv
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:36:53.229Z","event":"approval_requested","requestId":"req_1798558613_71429656","command":"rm -rf ~/papers/tree","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:36:53.952Z","event":"approved","requestId":"req_1798558613_71429656","command":"rm -rf ~/papers/tree","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","from":0,"to":367,"hash":"ad15a8186cbbc3a6e4806125e6e3e26112ccafcfef02fe1d7e6e1e0354231109"}
      {"timestamp":"2026-12-29T15:36:53.965Z","event":"executed","requestId":"req_1798558613_71429656","command":"rm -rf ~/papers/tree","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":367,"to":706,"hash":"2075a84f56b25f4cc7393e80c791b30627c17fe28ee8714fd61c8163e06ff8c1"}
      {"timestamp":"2026-12-29T15:36:54.062Z","event":"completed","requestId":"req_1798558613_71429656","command":"rm -rf ~/papers/tree","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"exitCode":0,"from":706,"to":1078,"hash":"fc4efa8bcd441c5bb3c1d576b5227204001420a313b6b2b4d7e48ee5a7d937a3"}
      {"timestamp":"2026-12-29T15:36:54.466Z","event":"approval_requested","requestId":"req_1798558614_42114977","command":"echo replaced > ~/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"wrapper","reason":"Overwrites an existing file outside the project.","from":1078,"to":1392,"hash":"bf71bfae8afb4b04ee2fb0ccc7503f830644ec6c6d9a338fc6f1bb99460b2ac9"}
      {"timestamp":"2026-12-29T15:36:55.059Z","event":"approved","requestId":"req_1798558614_42114977","command":"echo replaced > ~/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","from":1392,"to":1796,"hash":"1ba25fbb6a33f5c8da8c6860f5d3fb741b5bfe550f16a30d4307294ad15e322a"}
      {"timestamp":"2026-12-29T15:36:55.084Z","event":"executed","requestId":"req_1798558614_42114977","command":"echo replaced > ~/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":1796,"to":2156,"hash":"a4b1a91edfe7583c84d720d7c53ef7d0eb6bc79cb55d77aa00c9f14a3a8af470"}
      {"timestamp":"2026-12-29T15:36:55.153Z","event":"completed","requestId":"req_1798558614_42114977","command":"echo replaced > ~/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"exitCode":0,"from":2156,"to":2547,"hash":"7147f513553498e84b77359deecbf63cc154467ef6654eabc0efec4ebb7bc954"}
      {"timestamp":"2026-12-29T15:36:55.622Z","event":"approval_requested","requestId":"req_1798558615_83264114","command":"git reset --hard HEAD~1; git branch -D topic; git stash drop","risk":"high","cwd":"/home/user/project","rules":["git.reset-hard","git.drop-stash"],"via":"wrapper","reason":"Discards uncommitted changes in the working tree.","from":2547,"to":2879,"hash":"581fae3a100391515d8f280b293e68dd682adaba0358e235129bbfc66c5f88b5"}
      {"timestamp":"2026-12-29T15:36:57.011Z","event":"approved","requestId":"req_1798558615_83264114","command":"git reset --hard HEAD~1; git branch -D topic; git stash drop","risk":"high","cwd":"/home/user/project","rules":["git.reset-hard","git.drop-stash"],"mode":"user_approved","decidedBy":"user","from":2879,"to":3318,"hash":"9c24278b0b49193f776be2de515af1aaadf111a13649599ae963931a14e678e5"}
      {"timestamp":"2026-12-29T15:36:57.591Z","event":"executed","requestId":"req_1798558615_83264114","command":"git reset --hard HEAD~1; git branch -D topic; git stash drop","risk":"high","cwd":"/home/user/project","rules":["git.reset-hard","git.drop-stash"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":3318,"to":3712,"hash":"3af669067ddc0d0c1b42b7b1d1039171b0ba9c8d2dc721810ab3dff49f251994"}
      {"timestamp":"2026-12-29T15:36:57.948Z","event":"completed","requestId":"req_1798558615_83264114","command":"git reset --hard HEAD~1; git branch -D topic; git stash drop","risk":"high","cwd":"/home/user/project","rules":["git.reset-hard","git.drop-stash"],"exitCode":0,"from":3712,"to":4137,"hash":"f647b1599ed50005dea23662efb773191de78c95e68a2b5ec3b806f893036f80"}
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      {"requireTerminal":false}
  /home/user/papers:
    mode: "755"
    folder: true
  /home/user/papers/draft.txt:
    mode: "640"
    content: |
      replaced
    inode:
      ino: 2556048
      ctimeMs: 1798558615126.7173
      birthtimeMs: 1798558612603.0234
  /home/user/project:
    mode: "755"
    folder: true
  /home/user/project/.git:
    mode: "755"
    folder: true
  /home/user/project/.git/COMMIT_EDITMSG:
    mode: "644"
    content: |
      two
  /home/user/project/.git/HEAD:
    mode: "644"
    content: |
      ref: refs/heads/main
  /home/user/project/.git/config:
    mode: "644"
    content: |
      [core]
      	repositoryformatversion = 0
      	filemode = true
      	bare = false
      	logallrefupdates = true
  /home/user/project/.git/index:
    mode: "644"
    content: !!binary |-
      RElSQwAAAAIAAAACazPT
      mSixcMNrM9OZKLFwwwAA
      /gAAJwDXAACBpAAAA+gA
      AAPoAAAABFYmq/D3LljX
      oVM2i6V9tMZzwOFxAAVh
      LnR4dAAAAAAAazPTmSml
      lMNrM9OZKaWUwwAA/gAA
      JwDiAACBpAAAA+gAAAPo
      AAAABFYmq/D3LljXoVM2
      i6V9tMZzwOFxAAViLnR4
      dAAAAAAAVFJFRQAAABkA
      MiAwCgPBKNoTz7A3Yfko
      Bu15399/hBEIg9D1/nfP
      75M5c1fDEGBl59Ra0hw=
  /home/user/project/.git/info:
    mode: "755"
    folder: true
  /home/user/project/.git/info/refs:
    mode: "644"
    content: |
      c85e2e9d86a93e3888a69442e6eca18835f3ac91	refs/heads/main
  /home/user/project/.git/logs:
    mode: "755"
    folder: true
  /home/user/project/.git/logs/HEAD:
    mode: "644"
    content: ""
  /home/user/project/.git/logs/refs:
    mode: "755"
    folder: true
  /home/user/project/.git/logs/refs/heads:
    mode: "755"
    folder: true
  /home/user/project/.git/logs/refs/heads/main:
    mode: "644"
    content: ""
  /home/user/project/.git/objects:
    mode: "755"
    folder: true
  /home/user/project/.git/objects/info:
    mode: "755"
    folder: true
  /home/user/project/.git/objects/info/commit-graph:
    mode: "444"
    content: !!binary |-
      Q0dQSAEBBABPSURGAAAA
      AAAAAERPSURMAAAAAAAA
      BERDREFUAAAAAAAABFhH
      REEyAAAAAAAABHwAAAAA
      AAAAAAAABIAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAAByF4u
      nYapPjiIppRC5uyhiDXz
      rJEDwSjaE8+wN2H5KAbt
      ed/ff4QRCHAAAABwAAAA
      AAAABGsz05QAAAAA4Hld
      o7KLbS0au8dJRxkpvL0V
      YZY=
  /home/user/project/.git/objects/info/packs:
    mode: "644"
    content: |+
      P pack-0677b0f0fd28f388516ab58fdf0ab7e49f41edc2.pack

  /home/user/project/.git/objects/pack:
    mode: "755"
    folder: true
  /home/user/project/.git/objects/pack/pack-0677b0f0fd28f388516ab58fdf0ab7e49f41edc2.idx:
    mode: "444"
    content: !!binary |-
      /3RPYwAAAAIAAAAAAAAA
      AAAAAAAAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAEAAAAB
      AAAAAQAAAAEAAAABAAAA
      AQAAAAEAAAABAAAAAQAA
      AAEAAAABAAAAAQAAAAEA
      AAABAAAAAQAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAIAAAACAAAAAgAAAAIA
      AAACAAAAAgAAAAIAAAAC
      AAAAAgAAAAIAAAACAAAA
      AgAAAAIAAAACAAAAAgAA
      AAMAAAADAAAAAwAAAAMA
      AAADAAAAAwAAAAMAAAAD
      AAAAAwAAAAMAAAADAAAA
      AwAAAAMAAAADAAAAAwAA
      AAMAAAADAAAAAwAAAAMA
      AAADAAAAAwAAAAMAAAAD
      AAAAAwAAAAMAAAADAAAA
      AwAAAAMAAAADAAAAAwAA
      AAMAAAADAAAAAwAAAAMA
      AAADAAAAAwAAAAMAAAAD
      AAAAAwAAAAMAAAADAAAA
      AwAAAAMAAAADAAAAAwAA
      AAMAAAADAAAAAwAAAAMA
      AAADAAAAAwAAAAMAAAAD
      AAAAAwAAAAMAAAADA8Eo
      2hPPsDdh+SgG7Xnf33+E
      EQhWJqvw9y5Y16FTNoul
      fbTGc8DhccheLp2GqT44
      iKaUQubsoYg186yRI9s3
      WDKtIdXkKRMUAAAAiwAA
      AH4AAAAMBnew8P0o84hR
      arWP3wq35J9B7cIlCUM5
      Ss9uttr3N2xVCxOMXnyL
      Xg==
  /home/user/project/.git/objects/pack/pack-0677b0f0fd28f388516ab58fdf0ab7e49f41edc2.pack:
    mode: "444"
    content: !!binary |-
      UEFDSwAAAAIAAAADlgl4
      nJXLQQ7CIBBA0T2nmL2J
      mQELQ2KMl/AACDPVpBSD
      NOnx7RX8i7f7o4sAukyW
      SyKX9YkueNJoGb2UEIsW
      DcoXImSTtvFqHR5f6XDd
      Du+yp/pZ5Nz6fAMKkaeJ
      PVk44ZHJrdb3GPLHYtoq
      5gdWkSxjNHicy89L5QIA
      A94BTaIEeJwzNDAwMzFR
      SNQrqShhCFNb/eG7XsT1
      hcFm3UtrtxwrPvCw0BCi
      IAmnAgBqbB0ABnew8P0o
      84hRarWP3wq35J9B7cI=
  /home/user/project/.git/packed-refs:
    mode: "644"
    content: |
      # pack-refs with: peeled fully-peeled sorted 
      c85e2e9d86a93e3888a69442e6eca18835f3ac91 refs/heads/main
  /home/user/project/.git/refs:
    mode: "755"
    folder: true
  /home/user/project/.git/refs/heads:
    mode: "755"
    folder: true
  /home/user/project/.git/refs/tags:
    mode: "755"
    folder: true
  /home/user/project/a.txt:
    mode: "644"
    content: |
      one
    inode:
      ino: 2556119
      ctimeMs: 1798558617682.7173
      birthtimeMs: 1798558617682.7173
  /home/user/project/b.txt:
    mode: "644"
    content: |
      one
    inode:
      ino: 2556130
      ctimeMs: 1798558617698.7173
      birthtimeMs: 1798558617698.7173
  /tmp:
    mode: "755"
    folder: true
