# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:36:39.897Z
notes:
  finished: req_1798558595_58250758
  released: req_1798558596_31801328
  rejectedCommand: req_1798558598_79888070
  rejectedWrite: req_1798558599_80017104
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
  /home/user/.openclaw/safe-exec/passes:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/29f0ecd0-5694-404d-9c9a-a2c44eb9c31a:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/29f0ecd0-5694-404d-9c9a-a2c44eb9c31a/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558597.919,"holders":[{"pid":2,"namespace":"pid:[4026532187]","started":"84063"},{"pid":1,"namespace":"pid:[4026532187]","started":"84061"}],"shared":true,"byPerson":true,"requestId":"req_1798558596_31801328","cover":{"slots":[{"argv":["58466ebdd352f801198118e294e38715","686c39acd6327bbd2c7c3aeea382e60f","7f5bcab8e27f95d12c8797aeefe63810"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.delete-outside","risk":"high","about":"7f5bcab8e27f95d12c8797aeefe63810"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/passes/call-59c702ae0a8201a661d111e090fe66b4:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/call-59c702ae0a8201a661d111e090fe66b4/request.json:
    mode: "600"
    content: |
      "req_1798558596_31801328"
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7/1:
    mode: "600"
    content: |
      "req_1798558598_79888070"
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc/1:
    mode: "600"
    content: |
      "req_1798558599_80017104"
  /home/user/.openclaw/safe-exec/repeats/80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b/1:
    mode: "600"
    content: |
      "req_1798558596_31801328"
  /home/user/.openclaw/safe-exec/repeats/8154a2e3ab9ab443e23145d352de6d8a0a6bdb170a489661da6dadce83edcb62:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/8154a2e3ab9ab443e23145d352de6d8a0a6bdb170a489661da6dadce83edcb62/1:
    mode: "600"
    content: |
      "req_1798558595_58250758"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558596.118,"by":"user","process":{"pid":2,"namespace":"pid:[4026532199]","started":"83881"},"runner":"approver","subject":"9b2869ce74cc6c97b56c510bea38dede1a1c3d962d29a2cbb4ba4e9c80bba65a","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558595_58250758","command":"rm -rf ~/papers/piped; echo out; echo err >&2; exit 3","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558595,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":21}}],"expiresAt":1798558896,"requester":{"via":"wrapper"},"fingerprint":"8154a2e3ab9ab443e23145d352de6d8a0a6bdb170a489661da6dadce83edcb62","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758/result.json:
    mode: "600"
    content: |
      {"at":1798558596.189,"exitCode":3,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758/run.json:
    mode: "600"
    content: |
      {"at":1798558596.131,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532199]","started":"83881"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758/stderr:
    mode: "600"
    content: |
      err
  /home/user/.openclaw/safe-exec/requests/req_1798558595_58250758/stdout:
    mode: "600"
    content: |
      out
  /home/user/.openclaw/safe-exec/requests/req_1798558596_31801328:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558596_31801328/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558597.382,"by":"user","process":{"pid":2,"namespace":"pid:[4026532180]","started":"83991"},"runner":"grant","subject":"5d31996af468ecdb24a8b3715e973aa80af25d179c9db4e37d41c5cc60e2d155","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558596_31801328/hosts:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558596_31801328/hosts/2.json:
    mode: "600"
    content: |
      {"via":"claude-code","session":"session"}
  /home/user/.openclaw/safe-exec/requests/req_1798558596_31801328/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558596_31801328","command":"rm -rf ~/papers/plugin","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558596,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":22}}],"expiresAt":1798558897,"requester":{"via":"claude-code","agent":"claude-code","session":"session"},"fingerprint":"80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558596_31801328/run.json:
    mode: "600"
    content: |
      {"at":1798558597.793,"by":"host","process":{"pid":2,"namespace":"pid:[4026532187]","started":"84063"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558598_79888070:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558598_79888070/decision.json:
    mode: "600"
    content: |
      {"outcome":"rejected","at":1798558598.755,"by":"user","reason":"still needed"}
  /home/user/.openclaw/safe-exec/requests/req_1798558598_79888070/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558598_79888070","command":"rm -rf ~/papers/hook","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558598,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":20}}],"expiresAt":1798558899,"requester":{"via":"wrapper"},"fingerprint":"17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558599_80017104:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558599_80017104/decision.json:
    mode: "600"
    content: |
      {"outcome":"rejected","at":1798558599.747,"by":"user","reason":"still needed"}
  /home/user/.openclaw/safe-exec/requests/req_1798558599_80017104/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558599_80017104","command":"tee /home/user/papers/draft.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558599,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":31}}],"expiresAt":1798558900,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Write tool."},"fingerprint":"4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/sessions:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558596_31801328","aims":[{"how":"destroy","path":"/home/user/papers/plugin","place":"home"}],"version":1,"at":1798558596.598,"command":"rm -rf ~/papers/plugin"}
      {"fact":"asked","id":"req_1798558599_80017104","aims":[{"how":"destroy","path":"/home/user/papers/draft.txt","place":"home"}],"version":1,"at":1798558599.215,"command":"tee /home/user/papers/draft.txt"}
  /home/user/.openclaw/safe-exec/undo:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558595_58250758:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558595_58250758/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558595642.7173","16877:1000:1000 2555910 4096 1798558595257.0952","16877:1000:1000 2555942 4096 1798558596170.7173","",""],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558595_58250758/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558595.6427174,"size":60,"stamp":"16832:1000:1000 36 60 1798558595642.7173"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558595.257095,"size":4096,"stamp":"16877:1000:1000 2555910 4096 1798558595257.0952"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558595.257095,"size":4096,"stamp":"16877:1000:1000 2555942 4096 1798558595257.0952"},{"path":"/home/user/papers/piped","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558595.2554648,"size":4096,"stamp":"16877:1000:1000 2555943 4096 1798558595255.4648"},{"path":"/home/user/papers/piped/a.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558595.2554648,"size":14,"stamp":"33188:1000:1000 2555944 14 1798558595255.4648"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558595_58250758/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558595_58250758","command":"rm -rf ~/papers/piped; echo out; echo err >&2; exit 3","cwd":"/home/user/project","at":1798558596.141,"files":1,"bytes":14,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558595_58250758/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558595_58250758/data/4:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec/undo/req_1798558596_31801328:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558596_31801328/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558597.4729865,"size":60,"stamp":"16832:1000:1000 36 60 1798558597472.9866"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558595.257095,"size":4096,"stamp":"16877:1000:1000 2555910 4096 1798558595257.0952"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558596.1707172,"size":4096,"stamp":"16877:1000:1000 2555942 4096 1798558596170.7173"},{"path":"/home/user/papers/plugin","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558595.2554648,"size":4096,"stamp":"16877:1000:1000 2555958 4096 1798558595255.4648"},{"path":"/home/user/papers/plugin/a.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558595.2554648,"size":14,"stamp":"33188:1000:1000 2555959 14 1798558595255.4648"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558596_31801328/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558596_31801328","command":"rm -rf ~/papers/plugin","cwd":"/home/user/project","at":1798558597.827,"files":1,"bytes":14,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558596_31801328/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558596_31801328/data/4:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:36:35.540Z","event":"approval_requested","requestId":"req_1798558595_58250758","command":"rm -rf ~/papers/piped; echo out; echo err >&2; exit 3","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:36:36.129Z","event":"approved","requestId":"req_1798558595_58250758","command":"rm -rf ~/papers/piped; echo out; echo err >&2; exit 3","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","from":0,"to":400,"hash":"6e785943ba742ef7c9591cd1d7637cc96c378c724b6738ff7cf4e95d07d935b7"}
      {"timestamp":"2026-12-29T15:36:36.146Z","event":"executed","requestId":"req_1798558595_58250758","command":"rm -rf ~/papers/piped; echo out; echo err >&2; exit 3","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":400,"to":772,"hash":"ad005ea54c1edae3c17a328ab51f3ed703a24fd9fd2f0aa6f90c9346a6e66f36"}
      {"timestamp":"2026-12-29T15:36:36.189Z","event":"completed","requestId":"req_1798558595_58250758","command":"rm -rf ~/papers/piped; echo out; echo err >&2; exit 3","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"exitCode":3,"from":772,"to":1177,"hash":"3d8c799ef7229bf589954244e76a8285eb985e1293473d2f492c46ff25e8ff6c"}
      {"timestamp":"2026-12-29T15:36:36.612Z","event":"approval_requested","requestId":"req_1798558596_31801328","command":"rm -rf ~/papers/plugin","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"claude-code","agent":"claude-code","session":"session","reason":"Deletes files outside the project.","from":1177,"to":1524,"hash":"563fe5a77a06aa756a5b4ca6767924796b44a0c1a5e58670990a9473fbf195fd"}
      {"timestamp":"2026-12-29T15:36:37.409Z","event":"approved","requestId":"req_1798558596_31801328","command":"rm -rf ~/papers/plugin","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":1524,"to":1945,"hash":"4971feac1df24c63a0432bea0aa42852c1834d197b97b95f8b67a9801b983a67"}
      {"timestamp":"2026-12-29T15:36:37.848Z","event":"executed","requestId":"req_1798558596_31801328","command":"rm -rf ~/papers/plugin","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"host","undo":true,"from":1945,"to":2303,"hash":"49f8c70e09a2ae40cc5dfe585019435e1f063aae4c551efbce7078682334095c"}
      {"timestamp":"2026-12-29T15:36:38.330Z","event":"approval_requested","requestId":"req_1798558598_79888070","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":2303,"to":2675,"hash":"34483e124347b4c21f6e7c563eee34e2887590a5469ddac2112611dbf512226d"}
      {"timestamp":"2026-12-29T15:36:38.778Z","event":"rejected","requestId":"req_1798558598_79888070","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"decidedBy":"user","reason":"still needed","from":2675,"to":3048,"hash":"ada87594ed577c48fd10825c79fd5a649bf905754c71f654c6116ceeefcc4a2f"}
      {"timestamp":"2026-12-29T15:36:39.218Z","event":"approval_requested","requestId":"req_1798558599_80017104","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Write tool.","reason":"Overwrites an existing file outside the project.","from":3048,"to":3392,"hash":"16c4fa3064628a530238d644d6f7796e01a7c7a2e8f41082b87cfba90fabe1ab"}
      {"timestamp":"2026-12-29T15:36:39.795Z","event":"rejected","requestId":"req_1798558599_80017104","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"decidedBy":"user","reason":"still needed","from":3392,"to":3885,"hash":"422779fa9f575434985cc0a1512b661b1d7051d36b8f7cd28a15478edc1a211c"}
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
  /home/user/papers/script:
    mode: "755"
    folder: true
  /home/user/papers/script/a.txt:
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
