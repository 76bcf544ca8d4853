# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:37:02.922Z
notes:
  checkpoint: 231:49db4289366d90fa3ddc9c75936182938732a447b26f80fa804a0aa02bda6ef5
  archive: /home/user/.openclaw/safe-exec-audit.log.20261229T153700454Z-2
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
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/a28a0eacc919340ad3d7b5e3e6da81c4d0592369b13ee9b60d6a30b6e3ff7fa7:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/a28a0eacc919340ad3d7b5e3e6da81c4d0592369b13ee9b60d6a30b6e3ff7fa7/1:
    mode: "600"
    content: |
      "req_1798558621_56996439"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558621_56996439:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558621_56996439/decision.json:
    mode: "600"
    content: |
      {"outcome":"rejected","at":1798558622.412,"by":"user","reason":"still needed"}
  /home/user/.openclaw/safe-exec/requests/req_1798558621_56996439/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558621_56996439","command":"git push --force","risk":"high","reason":"Overwrites or removes commits on the remote, including other people's.","timestamp":1798558621,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"git.force-push","risk":"high","reason":"Overwrites or removes commits on the remote, including other people's.","safer":"Use `git push --force-with-lease` on one branch.","span":{"start":0,"end":16}}],"expiresAt":1798558922,"requester":{"via":"wrapper"},"fingerprint":"a28a0eacc919340ad3d7b5e3e6da81c4d0592369b13ee9b60d6a30b6e3ff7fa7","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:37:00.569Z","event":"archived","archive":"safe-exec-audit.log.20261229T153700454Z-2","decidedBy":"user","checkpoint":"456:64072fe3a22d0c284624e46780694fd89f4170a1db691685338a4cc2f9404bcd","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:37:00.911Z","event":"allowed","command":"echo first","cwd":"/home/user/project","via":"wrapper","risk":"low","from":0,"to":307,"hash":"e5e23f10333a8b9a6e53bb6f36e2a44a4c9cd481c761763383edb6a9b143c5e4"}
      {"timestamp":"2026-12-29T15:37:01.661Z","event":"approval_requested","requestId":"req_1798558621_56996439","command":"git push --force","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"via":"wrapper","reason":"Overwrites or removes commits on the remote, including other people's.","from":307,"to":537,"hash":"49be25f7090d969b269b5ab328119b4f67e0aab78a6c9bbf8829f6171cf3456c"}
      {"timestamp":"2026-12-29T15:37:02.448Z","event":"rejected","requestId":"req_1798558621_56996439","command":"git push --force","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"decidedBy":"user","reason":"still needed","from":537,"to":934,"hash":"677520b64b52d87c25a79f7a1f289ae67a64ed0d13b872b215b3050a1fe18aa4"}
      {"timestamp":"2026-12-29T15:37:02.793Z","event":"allowed","command":"echo last","cwd":"/home/user/project","via":"wrapper","risk":"low","from":934,"to":1266,"hash":"ebc54e220ce6ec110a4e48dc7063e8bd3bc56431378093bc401d2fab10d8f6da"}
  /home/user/.openclaw/safe-exec-audit.log.20261229T153700454Z-2:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:36:58.811Z","event":"allowed","command":"echo archived","cwd":"/home/user/project","via":"wrapper","risk":"low","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:37:00.555Z","event":"archived","archive":"safe-exec-audit.log.20261229T153700454Z-2","decidedBy":"user","from":0,"to":231,"hash":"49db4289366d90fa3ddc9c75936182938732a447b26f80fa804a0aa02bda6ef5"}
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      {"requireTerminal":false}
  /home/user/project:
    mode: "755"
    folder: true
  /tmp:
    mode: "755"
    folder: true
