# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:36:48.847Z
notes:
  ids:
    command: alw_8303371ee6
    script: alw_7959c90a89
    write: alw_297f5bcbea
    rule: alw_fd3bc9fe90
files:
  /home/user:
    mode: "755"
    folder: true
  /home/user/.bashrc:
    mode: "644"
    content: |
      EDITOR=vi
  /home/user/.openclaw:
    mode: "755"
    folder: true
  /home/user/.openclaw/safe-exec:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/always:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/always/alw_297f5bcbea.json:
    mode: "600"
    content: |
      {"version":1,"id":"alw_297f5bcbea","kind":"command","cwd":"/home/user/project","digest":"193fc73f759e9097b05f5d7454290449eff1ea4197f0de2f5f3f17d870806cbe","findings":["files.overwrite-outside /home/user/papers/draft.txt"],"workspace":"/home/user/project","command":"tee /home/user/papers/draft.txt","by":"user","requestId":"req_1798558603_97717883","createdAt":1798558604,"expiresAt":1801150605}
  /home/user/.openclaw/safe-exec/always/alw_7959c90a89.json:
    mode: "600"
    content: |
      {"version":1,"id":"alw_7959c90a89","kind":"command","cwd":"/home/user/project","digest":"118bc207a371dd051926eb13681bfa0f5ae0cf1a87f8b1619950cec0b6143801","findings":["files.delete-outside /home/user/papers/script"],"workspace":"/home/user/project","command":"bash tidy.sh","by":"user","requestId":"req_1798558602_66198607","createdAt":1798558602,"expiresAt":1801150603}
  /home/user/.openclaw/safe-exec/always/alw_8303371ee6.json:
    mode: "600"
    content: |
      {"version":1,"id":"alw_8303371ee6","kind":"command","cwd":"/home/user/project","digest":"18589aaf32c0455b9693a605f76cd82f9b543bc67f0a4da96fbf7c543e4fd626","findings":["files.delete-outside /home/user/papers/piped"],"workspace":"/home/user/project","command":"rm -rf ~/papers/piped; echo standing >> ran","by":"user","requestId":"req_1798558600_10108433","createdAt":1798558601,"expiresAt":1801150602}
  /home/user/.openclaw/safe-exec/always/alw_fd3bc9fe90.json:
    mode: "600"
    content: |
      {"version":1,"id":"alw_fd3bc9fe90","kind":"rule","rule":"git.force-push","workspace":"/home/user/project","command":"git push --force origin main","by":"user","requestId":"req_1798558605_53827759","createdAt":1798558606,"expiresAt":1801150607}
  /home/user/.openclaw/safe-exec/passes:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/18679d49-7f57-4758-a613-a1f3f09e6767:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/18679d49-7f57-4758-a613-a1f3f09e6767/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558608.398,"holders":[{"pid":2,"namespace":"pid:[4026532178]","started":"85106"},{"pid":1,"namespace":"pid:[4026532178]","started":"85103"}],"shared":true,"byPerson":true,"cover":{"slots":[{"argv":["c4b8650808fdbc63b3d881cf5b6d5c4e","67e013dea5256b845dd6a3d74ea1181a"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.overwrite-outside","risk":"high","about":"67e013dea5256b845dd6a3d74ea1181a"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/238f73ce-06f2-43e9-87d3-590be6b9d183:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/238f73ce-06f2-43e9-87d3-590be6b9d183/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558605.111,"holders":[{"pid":2,"namespace":"pid:[4026532191]","started":"84772"},{"pid":1,"namespace":"pid:[4026532191]","started":"84770"}],"shared":true,"byPerson":true,"requestId":"req_1798558603_97717883","cover":{"slots":[{"argv":["c4b8650808fdbc63b3d881cf5b6d5c4e","67e013dea5256b845dd6a3d74ea1181a"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.overwrite-outside","risk":"high","about":"67e013dea5256b845dd6a3d74ea1181a"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/471a1215-39b5-4b90-b627-216ebfde365f:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/471a1215-39b5-4b90-b627-216ebfde365f/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558601.68,"holders":[{"pid":2,"namespace":"pid:[4026532181]","started":"84442"}],"shared":false,"byPerson":true,"cover":{"slots":[{"argv":["58466ebdd352f801198118e294e38715","686c39acd6327bbd2c7c3aeea382e60f","a580eec3d11ab9eb2ee306a155a65d93"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.delete-outside","risk":"high","about":"a580eec3d11ab9eb2ee306a155a65d93"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/70eefbf7-aed1-445a-888b-0e61d8533878:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/70eefbf7-aed1-445a-888b-0e61d8533878/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558607.122,"holders":[{"pid":2,"namespace":"pid:[4026532200]","started":"84985"}],"shared":false,"byPerson":true,"cover":{"slots":[{"argv":["58466ebdd352f801198118e294e38715","686c39acd6327bbd2c7c3aeea382e60f","a580eec3d11ab9eb2ee306a155a65d93"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.delete-outside","risk":"high","about":"a580eec3d11ab9eb2ee306a155a65d93"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/8458a2fd-c8b6-4936-bddc-c19fecbb708e:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/8458a2fd-c8b6-4936-bddc-c19fecbb708e/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558606.631,"holders":[{"pid":2,"namespace":"pid:[4026532182]","started":"84930"},{"pid":1,"namespace":"pid:[4026532182]","started":"84929"}],"shared":true,"byPerson":true,"requestId":"req_1798558605_53827759","cover":{"slots":[{"argv":["9a881b9b9f23849475296a8cd768ea19","d107ea3629c326718876f07356a48dea","be262a109369ff4174b4b7a7aa917a83","181fdd46fc4a7246b9f4f1eba3129ba5","0d6e4079e36703ebd37c00722f5891d2"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"git.force-push","risk":"high","about":"d20c97f7d0825f2f93cb4052cd7e6279"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/c1f03c2e-cc3f-44db-95c1-cc0a3ef67e81:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/c1f03c2e-cc3f-44db-95c1-cc0a3ef67e81/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558608.797,"holders":[{"pid":2,"namespace":"pid:[4026532187]","started":"85160"},{"pid":1,"namespace":"pid:[4026532187]","started":"85159"}],"shared":true,"byPerson":false,"cover":{"slots":[{"argv":["9a881b9b9f23849475296a8cd768ea19","d107ea3629c326718876f07356a48dea","be262a109369ff4174b4b7a7aa917a83","181fdd46fc4a7246b9f4f1eba3129ba5","0d6e4079e36703ebd37c00722f5891d2"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"git.force-push","risk":"high","about":"d20c97f7d0825f2f93cb4052cd7e6279"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/c28f1e4b-c031-445f-8956-17e860ec3070:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/c28f1e4b-c031-445f-8956-17e860ec3070/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558607.785,"holders":[{"pid":2,"namespace":"pid:[4026532183]","started":"85036"}],"shared":false,"byPerson":true,"cover":{"slots":[{"argv":["58466ebdd352f801198118e294e38715","686c39acd6327bbd2c7c3aeea382e60f","2f1c6a6901305c1393d761f64ad126c5"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false},{"argv":["37d2b12d5d9abc2a364ef9448767ee03","9cea7a41bc8b6a5d9d388611bfb4f552"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.delete-outside","risk":"high","about":"2f1c6a6901305c1393d761f64ad126c5"}],"scripts":{"/home/user/project/tidy.sh":"9cbdc68e63744b9ac7f4335a54c4a0731e728dbbc8ca1e8057bde2d7a0f8d725"},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/call-2ee5fec521b0813d61b37a4858b2a03e:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/call-2ee5fec521b0813d61b37a4858b2a03e/request.json:
    mode: "600"
    content: |
      "req_1798558603_97717883"
  /home/user/.openclaw/safe-exec/passes/call-e1bcb4ec0a8e7572b054cfdea7adafc5:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/call-e1bcb4ec0a8e7572b054cfdea7adafc5/request.json:
    mode: "600"
    content: |
      "req_1798558605_53827759"
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc/1:
    mode: "600"
    content: |
      "req_1798558603_97717883"
  /home/user/.openclaw/safe-exec/repeats/bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef/1:
    mode: "600"
    content: |
      "req_1798558602_66198607"
  /home/user/.openclaw/safe-exec/repeats/cce5b31fe11b7f110f3b1643b0c1d4f434ac0a02c02908afcb1b0dccf790ba74:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/cce5b31fe11b7f110f3b1643b0c1d4f434ac0a02c02908afcb1b0dccf790ba74/1:
    mode: "600"
    content: |
      "req_1798558605_53827759"
  /home/user/.openclaw/safe-exec/repeats/e4c5ccaa8b7c8116a7f3e7a915fdb20f904d36dd09bde3d89c4f0b2351341866:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/e4c5ccaa8b7c8116a7f3e7a915fdb20f904d36dd09bde3d89c4f0b2351341866/1:
    mode: "600"
    content: |
      "req_1798558600_10108433"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558601.08,"by":"user","process":{"pid":2,"namespace":"pid:[4026532200]","started":"84362"},"runner":"approver","subject":"caa4328421887012252effec2e8a7a4a3e679129c894100178608e68cbb88a50","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558600_10108433","command":"rm -rf ~/papers/piped; echo standing >> ran","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558600,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":21}}],"expiresAt":1798558901,"requester":{"via":"wrapper"},"fingerprint":"e4c5ccaa8b7c8116a7f3e7a915fdb20f904d36dd09bde3d89c4f0b2351341866","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433/result.json:
    mode: "600"
    content: |
      {"at":1798558601.208,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433/run.json:
    mode: "600"
    content: |
      {"at":1798558601.097,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532200]","started":"84362"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558600_10108433/stdout:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558602.655,"by":"user","process":{"pid":2,"namespace":"pid:[4026532185]","started":"84536"},"runner":"approver","subject":"667d893d015fdebcff10c1cde36ff668a1888a1fcca3a6882dcfc9fcaf72eadc","undo":["unknown"]}
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558602_66198607","command":"bash tidy.sh","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558602,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":12}}],"expiresAt":1798558903,"requester":{"via":"wrapper"},"fingerprint":"bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef","scripts":[{"path":"/home/user/project/tidy.sh","sha256":"9cbdc68e63744b9ac7f4335a54c4a0731e728dbbc8ca1e8057bde2d7a0f8d725"}],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607/result.json:
    mode: "600"
    content: |
      {"at":1798558602.766,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607/run.json:
    mode: "600"
    content: |
      {"at":1798558602.664,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532185]","started":"84536"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558602_66198607/stdout:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558603_97717883:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558603_97717883/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558604.475,"by":"user","process":{"pid":2,"namespace":"pid:[4026532180]","started":"84703"},"runner":"grant","subject":"88942e6ab34979cfc644ae09ff3efec9a0a9418c7c78e8db198f7895116ac8c1","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558603_97717883/hosts:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558603_97717883/hosts/2.json:
    mode: "600"
    content: |
      {"via":"claude-code","session":"session"}
  /home/user/.openclaw/safe-exec/requests/req_1798558603_97717883/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558603_97717883","command":"tee /home/user/papers/draft.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558603,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":31}}],"expiresAt":1798558904,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Write tool."},"fingerprint":"4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/requests/req_1798558603_97717883/run.json:
    mode: "600"
    content: |
      {"at":1798558604.954,"by":"host","process":{"pid":2,"namespace":"pid:[4026532191]","started":"84772"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558605_53827759:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558605_53827759/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558606.004,"by":"user","process":{"pid":2,"namespace":"pid:[4026532195]","started":"84871"},"runner":"grant","subject":"99e5ad65d239b0c92f0875d88e35883ff788b9e6d10ead0e10987efaaa84dd75"}
  /home/user/.openclaw/safe-exec/requests/req_1798558605_53827759/hosts:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558605_53827759/hosts/2.json:
    mode: "600"
    content: |
      {"via":"claude-code","session":"session"}
  /home/user/.openclaw/safe-exec/requests/req_1798558605_53827759/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558605_53827759","command":"git push --force origin main","risk":"high","reason":"Overwrites or removes commits on the remote, including other people's.","timestamp":1798558605,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"git.force-push","risk":"high","reason":"Overwrites or removes commits on the remote, including other people's.","safer":"Use `git push --force-with-lease` on one branch.","span":{"start":0,"end":28}}],"expiresAt":1798558906,"requester":{"via":"claude-code","agent":"claude-code","session":"session"},"fingerprint":"cce5b31fe11b7f110f3b1643b0c1d4f434ac0a02c02908afcb1b0dccf790ba74","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558605_53827759/run.json:
    mode: "600"
    content: |
      {"at":1798558606.522,"by":"host","process":{"pid":2,"namespace":"pid:[4026532182]","started":"84930"}}
  /home/user/.openclaw/safe-exec/sessions:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558603_97717883","aims":[{"how":"destroy","path":"/home/user/papers/draft.txt","place":"home"}],"version":1,"at":1798558603.701,"command":"tee /home/user/papers/draft.txt"}
  /home/user/.openclaw/safe-exec/undo:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558600_10108433:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558600_10108433/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558600460.9253","16877:1000:1000 2555910 4096 1798558600121.2168","16877:1000:1000 2555950 4096 1798558601170.7173","",""],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558600_10108433/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558600.4609253,"size":60,"stamp":"16832:1000:1000 36 60 1798558600460.9253"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558600.1212168,"size":4096,"stamp":"16877:1000:1000 2555910 4096 1798558600121.2168"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558600.1212168,"size":4096,"stamp":"16877:1000:1000 2555950 4096 1798558600121.2168"},{"path":"/home/user/papers/piped","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558600.120222,"size":4096,"stamp":"16877:1000:1000 2555953 4096 1798558600120.2222"},{"path":"/home/user/papers/piped/a.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558600.120222,"size":14,"stamp":"33188:1000:1000 2555957 14 1798558600120.2222"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558600_10108433/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558600_10108433","command":"rm -rf ~/papers/piped; echo standing >> ran","cwd":"/home/user/project","at":1798558601.114,"files":1,"bytes":14,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558600_10108433/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558600_10108433/data/4:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558602187.9011","16877:1000:1000 2555910 4096 1798558600121.2168","16877:1000:1000 2555950 4096 1798558602743.5264","","","16877:1000:1000 2555915 4096 1798558601170.7173","33188:1000:1000 2555953 26 1798558602743.5264"],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558602.187901,"size":60,"stamp":"16832:1000:1000 36 60 1798558602187.9011"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558600.1212168,"size":4096,"stamp":"16877:1000:1000 2555910 4096 1798558600121.2168"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558601.1707172,"size":4096,"stamp":"16877:1000:1000 2555950 4096 1798558601170.7173"},{"path":"/home/user/papers/script","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558600.120222,"size":4096,"stamp":"16877:1000:1000 2555958 4096 1798558600120.2222"},{"path":"/home/user/papers/script/a.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558600.120222,"size":14,"stamp":"33188:1000:1000 2555959 14 1798558600120.2222"},{"path":"/home/user/project","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558601.1707172,"size":4096,"stamp":"16877:1000:1000 2555915 4096 1798558601170.7173"},{"path":"/home/user/project/ran","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558601.7027173,"size":18,"stamp":"33188:1000:1000 2555953 18 1798558601702.7173"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558602_66198607","command":"bash tidy.sh","cwd":"/home/user/project","at":1798558602.682,"files":2,"bytes":32,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607/data/4:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec/undo/req_1798558602_66198607/data/6:
    mode: "600"
    content: |
      standing
      standing
  /home/user/.openclaw/safe-exec/undo/req_1798558603_97717883:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558603_97717883/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558604.5558655,"size":60,"stamp":"16832:1000:1000 36 60 1798558604555.8655"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558600.1212168,"size":4096,"stamp":"16877:1000:1000 2555910 4096 1798558600121.2168"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558602.7435265,"size":4096,"stamp":"16877:1000:1000 2555950 4096 1798558602743.5264"},{"path":"/home/user/papers/draft.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558600.1210513,"size":14,"stamp":"33188:1000:1000 2555969 14 1798558600121.0513"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558603_97717883/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558603_97717883","command":"tee /home/user/papers/draft.txt","cwd":"/home/user/project","at":1798558605.006,"files":1,"bytes":14,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558603_97717883/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558603_97717883/data/3:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:36:40.372Z","event":"approval_requested","requestId":"req_1798558600_10108433","command":"rm -rf ~/papers/piped; echo standing >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:36:41.095Z","event":"approved","requestId":"req_1798558600_10108433","command":"rm -rf ~/papers/piped; echo standing >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","from":0,"to":390,"hash":"d4857bd0b7c2c017cd7c193abd451238590527fdefaebbc2a94e25716307985e"}
      {"timestamp":"2026-12-29T15:36:41.117Z","event":"executed","requestId":"req_1798558600_10108433","command":"rm -rf ~/papers/piped; echo standing >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":390,"to":752,"hash":"93926abcdfde01c95005789cec94dae3e0fa490b5283827025ce1abc29c25165"}
      {"timestamp":"2026-12-29T15:36:41.128Z","event":"remembered","always":["alw_8303371ee6"],"kind":"command","command":"rm -rf ~/papers/piped; echo standing >> ran","workspace":"/home/user/project","requestId":"req_1798558600_10108433","risk":"high","expiresAt":1801150602,"decidedBy":"user","from":752,"to":1147,"hash":"0634500bba8613b5b391d5913d883717f342e9d6d21730545a56a39467126fa2"}
      {"timestamp":"2026-12-29T15:36:41.207Z","event":"completed","requestId":"req_1798558600_10108433","command":"rm -rf ~/papers/piped; echo standing >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"exitCode":0,"from":1147,"to":1532,"hash":"4ea25dd498e1ffc09dc1db63afd64d231833ccfdceda91e2d3876dbc8117556c"}
      {"timestamp":"2026-12-29T15:36:41.595Z","event":"allowed","command":"rm -rf ~/papers/piped; echo standing >> ran","cwd":"/home/user/project","via":"wrapper","risk":"high","rules":["files.delete-outside"],"mode":"user_approved","always":["alw_8303371ee6"],"from":1532,"to":1870,"hash":"bbb2763e422a54ef612bea93fa127c27a038dde6970ba902ffa6bc8335e60440"}
      {"timestamp":"2026-12-29T15:36:42.107Z","event":"approval_requested","requestId":"req_1798558602_66198607","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":1870,"to":2222,"hash":"a69925367eded86b50810254f9912c12ddf433f071c7252d5026d7885f6088ef"}
      {"timestamp":"2026-12-29T15:36:42.663Z","event":"approved","requestId":"req_1798558602_66198607","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","from":2222,"to":2587,"hash":"23fe05bd0c1125206ba48036bef7469f447dab2bc39e913023ed4da1f3ebd3c2"}
      {"timestamp":"2026-12-29T15:36:42.683Z","event":"executed","requestId":"req_1798558602_66198607","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":2587,"to":2922,"hash":"60717fe6d21b48a795b8739c8043de0138fad60cd1f38db31310a4a27a144d8b"}
      {"timestamp":"2026-12-29T15:36:42.699Z","event":"remembered","always":["alw_7959c90a89"],"kind":"command","command":"bash tidy.sh","workspace":"/home/user/project","requestId":"req_1798558602_66198607","risk":"high","expiresAt":1801150603,"decidedBy":"user","from":2922,"to":3288,"hash":"90ec12c076e2b50cc5a718f59c2f4ddefbc7d9f6c2827c4123615815f381f1dd"}
      {"timestamp":"2026-12-29T15:36:42.766Z","event":"completed","requestId":"req_1798558602_66198607","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"exitCode":0,"from":3288,"to":3643,"hash":"6ec1344a230c6bd654e4b9e928ff9ad51543af19c349618a59586c256c3969af"}
      {"timestamp":"2026-12-29T15:36:43.200Z","event":"allowed","command":"bash tidy.sh","cwd":"/home/user/project","via":"wrapper","risk":"high","rules":["files.delete-outside"],"mode":"user_approved","always":["alw_7959c90a89"],"from":3643,"to":3950,"hash":"6859f5f922fba27f59de078d2da40105e0a7e4b88346af291f29739d816e02d6"}
      {"timestamp":"2026-12-29T15:36:43.716Z","event":"approval_requested","requestId":"req_1798558603_97717883","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Write tool.","reason":"Overwrites an existing file outside the project.","from":3950,"to":4271,"hash":"aae2426a5641c4ed11eea7c721e4d4ee887e37edce49747861120f884bcf433b"}
      {"timestamp":"2026-12-29T15:36:44.490Z","event":"approved","requestId":"req_1798558603_97717883","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":4271,"to":4764,"hash":"567177342fabf3438bf0b292de29cabff41367a7a6ada3ae0f6c4d0db690147a"}
      {"timestamp":"2026-12-29T15:36:44.496Z","event":"remembered","always":["alw_297f5bcbea"],"kind":"command","command":"tee /home/user/papers/draft.txt","workspace":"/home/user/project","requestId":"req_1798558603_97717883","risk":"high","expiresAt":1801150605,"decidedBy":"user","from":4764,"to":5134,"hash":"954a27cb9fa56c1e5cfb4817c5396f5b149220fe182c4623aeea693e697c4450"}
      {"timestamp":"2026-12-29T15:36:45.028Z","event":"executed","requestId":"req_1798558603_97717883","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","runBy":"host","undo":true,"from":5134,"to":5508,"hash":"dc86034a8c360aeee7a6fc427f063326bcfacda9aa1b946b1bdaa5de34641425"}
      {"timestamp":"2026-12-29T15:36:45.431Z","event":"approval_requested","requestId":"req_1798558605_53827759","command":"git push --force origin main","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"via":"claude-code","agent":"claude-code","session":"session","reason":"Overwrites or removes commits on the remote, including other people's.","from":5508,"to":5892,"hash":"99dd963e37072e7b74d94626e90adbe7a38e92399a182056ceb172615d9e7d23"}
      {"timestamp":"2026-12-29T15:36:46.027Z","event":"approved","requestId":"req_1798558605_53827759","command":"git push --force origin main","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"mode":"user_approved","decidedBy":"user","grant":true,"from":5892,"to":6349,"hash":"b7d0c07e26e6c5965aabf4617bac55c6a386b4d304dd589eca78c523f4d77489"}
      {"timestamp":"2026-12-29T15:36:46.043Z","event":"remembered","always":["alw_fd3bc9fe90"],"kind":"rule","command":"git push --force origin main","workspace":"/home/user/project","requestId":"req_1798558605_53827759","rules":["git.force-push"],"risk":"high","expiresAt":1801150607,"decidedBy":"user","from":6349,"to":6707,"hash":"35cd50e0aed6d34c3466e8790175d798fd78e2c666199a4635b4d74ce77d24dd"}
      {"timestamp":"2026-12-29T15:36:46.559Z","event":"executed","requestId":"req_1798558605_53827759","command":"git push --force origin main","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"mode":"user_approved","decidedBy":"user","runBy":"host","from":6707,"to":7102,"hash":"2fc266d91de5f68d4bf380262d0da358c5e0738e34b9ac13351d681abf94bb83"}
      {"timestamp":"2026-12-29T15:36:47.050Z","event":"allowed","command":"rm -rf ~/papers/piped; echo standing >> ran","cwd":"/home/user/project","via":"wrapper","risk":"high","rules":["files.delete-outside"],"mode":"user_approved","always":["alw_8303371ee6"],"from":7102,"to":7462,"hash":"8a72dc724bc8248e5377d1c796af7b9a4eff17af75986e57c02f1efd250dab3d"}
      {"timestamp":"2026-12-29T15:36:47.688Z","event":"allowed","command":"bash tidy.sh","cwd":"/home/user/project","via":"wrapper","risk":"high","rules":["files.delete-outside"],"mode":"user_approved","always":["alw_7959c90a89"],"from":7462,"to":7814,"hash":"e3d7915f200c6832d39ddcda20588cebaf08719778157ece2b06888f2d983ad6"}
      {"timestamp":"2026-12-29T15:36:48.311Z","event":"allowed","command":"tee /home/user/papers/draft.txt","cwd":"/home/user/project","via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Write tool.","risk":"high","rules":["files.overwrite-outside"],"mode":"user_approved","always":["alw_297f5bcbea"],"from":7814,"to":8135,"hash":"1dd2b2d76ded0c5c557594ed3c59bc8541227bfaa76060360fcb7b76fba287bf"}
      {"timestamp":"2026-12-29T15:36:48.737Z","event":"allowed","command":"git push --force origin main","cwd":"/home/user/project","via":"claude-code","agent":"claude-code","session":"session","risk":"high","rules":["git.force-push"],"always":["alw_fd3bc9fe90"],"from":8135,"to":8570,"hash":"928337a838755ba779096c396f336e97e34bdb442c1b572dd6056c87fb2af613"}
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      {"requireTerminal":false}
  /home/user/papers:
    mode: "755"
    folder: true
  /home/user/papers/draft.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/final.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/hook:
    mode: "755"
    folder: true
  /home/user/papers/hook/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/old.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/plugin:
    mode: "755"
    folder: true
  /home/user/papers/plugin/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/plugin.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/shim:
    mode: "755"
    folder: true
  /home/user/papers/shim/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/project:
    mode: "755"
    folder: true
  /home/user/project/.env:
    mode: "644"
    content: |
      API_KEY=made-up
  /home/user/project/notes.txt:
    mode: "644"
    content: |
      notes
  /home/user/project/tidy.sh:
    mode: "644"
    content: |
      rm -rf ~/papers/script
      echo "$AWS_PROFILE" >> ran
  /tmp:
    mode: "755"
    folder: true
