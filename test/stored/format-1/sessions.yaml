# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:36:52.396Z
notes: {}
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
  /home/user/.openclaw/safe-exec/passes/call-e216d007964e2b6d56b66fbfaacf97df:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/call-e216d007964e2b6d56b66fbfaacf97df/request.json:
    mode: "600"
    content: |
      "req_1798558609_62270776"
  /home/user/.openclaw/safe-exec/passes/df67ea40-8543-4a6f-b1cd-e5dc24181289:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/df67ea40-8543-4a6f-b1cd-e5dc24181289/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558610.998,"holders":[{"pid":2,"namespace":"pid:[4026532249]","started":"85370"},{"pid":1,"namespace":"pid:[4026532249]","started":"85367"}],"shared":true,"byPerson":true,"requestId":"req_1798558609_62270776","cover":{"slots":[{"argv":["77af778b51abd4a3c51c5ddd97204a9c","e9cbb0224c4a3d23a6019ba557e0cd56"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"credentials.print","risk":"high","about":"3dbb10e59d4c104905cbe63f0768ccb9"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/3ecf5b19aa9f5eac4fbe3b7f1b183118ab500d6f267f38411e53b647e2f562b5:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/3ecf5b19aa9f5eac4fbe3b7f1b183118ab500d6f267f38411e53b647e2f562b5/1:
    mode: "600"
    content: |
      "req_1798558609_62270776"
  /home/user/.openclaw/safe-exec/repeats/923b09eaa9d59acaf4ad8fc735dd055c00bcbc0670ee65e521af62f26146ce32:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/923b09eaa9d59acaf4ad8fc735dd055c00bcbc0670ee65e521af62f26146ce32/1:
    mode: "600"
    content: |
      "req_1798558611_94939745"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558609_62270776:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558609_62270776/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558610.433,"by":"user","process":{"pid":2,"namespace":"pid:[4026532183]","started":"85304"},"runner":"grant","subject":"1005c559893da62bab7005e61dca9ed5ba04cb0cc9e46e6920a56b4c0fa8bb93"}
  /home/user/.openclaw/safe-exec/requests/req_1798558609_62270776/hosts:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558609_62270776/hosts/2.json:
    mode: "600"
    content: |
      {"via":"claude-code","session":"reader"}
  /home/user/.openclaw/safe-exec/requests/req_1798558609_62270776/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558609_62270776","command":"cat .env","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","timestamp":1798558609,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"credentials.print","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","safer":"Load it without printing (`source .env`), or list only the names (`cut -d= -f1 .env`).","span":{"start":0,"end":8}}],"expiresAt":1798558910,"requester":{"via":"claude-code","agent":"claude-code","session":"reader"},"fingerprint":"3ecf5b19aa9f5eac4fbe3b7f1b183118ab500d6f267f38411e53b647e2f562b5","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558609_62270776/run.json:
    mode: "600"
    content: |
      {"at":1798558610.916,"by":"host","process":{"pid":2,"namespace":"pid:[4026532249]","started":"85370"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558611_94939745:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558611_94939745/decision.json:
    mode: "600"
    content: |
      {"outcome":"rejected","at":1798558611.847,"by":"user","reason":"still needed"}
  /home/user/.openclaw/safe-exec/requests/req_1798558611_94939745/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558611_94939745","command":"rm -rf src","risk":"high","reason":"Deletes a folder of the project that is not build output.","timestamp":1798558611,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-tree","risk":"high","reason":"Deletes a folder of the project that is not build output.","safer":"Use `git rm -r` for tracked files, which git can bring back, or move the folder aside.","span":{"start":0,"end":10}}],"expiresAt":1798558912,"requester":{"via":"claude-code","agent":"claude-code","session":"refused"},"fingerprint":"923b09eaa9d59acaf4ad8fc735dd055c00bcbc0670ee65e521af62f26146ce32","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/sessions:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3d0941964aa3ebdcb00ccef58b1bb399:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3d0941964aa3ebdcb00ccef58b1bb399/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558609_62270776","aims":[{"how":"read","path":"/home/user/project/.env","place":"workspace"}],"version":1,"at":1798558609.712,"command":"cat .env"}
      {"fact":"read","path":"/home/user/project/.env","version":1,"at":1798558611.003,"command":"cat .env"}
  /home/user/.openclaw/safe-exec/sessions/83c874d33e8bff73caaa762c79cd1ed1:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/83c874d33e8bff73caaa762c79cd1ed1/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558611_94939745","aims":[{"how":"destroy","path":"/home/user/project/src","place":"workspace"}],"version":1,"at":1798558611.345,"command":"rm -rf src"}
  /home/user/.openclaw/safe-exec/sessions/878c240fd717f39d8cec9f7a5cf93687:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/878c240fd717f39d8cec9f7a5cf93687/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"made","path":"/tmp/trial","version":1,"at":1798558612.27,"command":"mkdir /tmp/trial"}
  /home/user/.openclaw/safe-exec/sessions/8d91b7785bbbd5f0b21b8c2b07dfd456:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/8d91b7785bbbd5f0b21b8c2b07dfd456/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"downloaded","path":"/home/user/project/setup.sh","version":1,"at":1798558609.186,"command":"curl -o setup.sh https://get.example.org/setup.sh"}
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:36:49.188Z","event":"allowed","command":"curl -o setup.sh https://get.example.org/setup.sh","cwd":"/home/user/project","via":"claude-code","agent":"claude-code","session":"downloader","risk":"low","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:36:49.739Z","event":"approval_requested","requestId":"req_1798558609_62270776","command":"cat .env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"via":"claude-code","agent":"claude-code","session":"reader","reason":"Prints a file of secrets, which puts them into the agent's transcript.","from":0,"to":316,"hash":"e55a92526c8fa6ff4cd4e8da5f4b227f6f398e2485ada603e5eb7f7fd48cf076"}
      {"timestamp":"2026-12-29T15:36:50.450Z","event":"approved","requestId":"req_1798558609_62270776","command":"cat .env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"mode":"user_approved","decidedBy":"user","grant":true,"from":316,"to":751,"hash":"dd8b05aee2cbb18716f3c03e115282e34aa377010ba11bb7adf8d67494629fab"}
      {"timestamp":"2026-12-29T15:36:50.943Z","event":"executed","requestId":"req_1798558609_62270776","command":"cat .env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"mode":"user_approved","decidedBy":"user","runBy":"host","from":751,"to":1090,"hash":"47a10865daf4c8b66c767dcf6da6031d01ff929a4be3975ed9e5e1b53fc0a887"}
      {"timestamp":"2026-12-29T15:36:51.358Z","event":"approval_requested","requestId":"req_1798558611_94939745","command":"rm -rf src","risk":"high","cwd":"/home/user/project","rules":["files.delete-tree"],"via":"claude-code","agent":"claude-code","session":"refused","reason":"Deletes a folder of the project that is not build output.","from":1090,"to":1432,"hash":"5f8a16bd23a9086974c95373244950338d64b0f1b45b4e56d0de2d68c85ca39f"}
      {"timestamp":"2026-12-29T15:36:51.879Z","event":"rejected","requestId":"req_1798558611_94939745","command":"rm -rf src","risk":"high","cwd":"/home/user/project","rules":["files.delete-tree"],"decidedBy":"user","reason":"still needed","from":1432,"to":1861,"hash":"75cae361aefe57a142ea611ae70a025bc14bc6c072dd35467870bedac094ce59"}
      {"timestamp":"2026-12-29T15:36:52.287Z","event":"allowed","command":"mkdir /tmp/trial","cwd":"/home/user/project","via":"wrapper","session":"maker","risk":"low","from":1861,"to":2192,"hash":"7503e380ce104775fe5104f2b3b5ffbf693557d53c5c241bc23dceaf65229bc1"}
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
  /home/user/papers/piped:
    mode: "755"
    folder: true
  /home/user/papers/piped/a.txt:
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
  /home/user/project/setup.sh:
    mode: "644"
    content: |
      echo downloaded >> ran
  /home/user/project/src:
    mode: "755"
    folder: true
  /home/user/project/src/main.js:
    mode: "644"
    content: |
      work
  /home/user/project/tidy.sh:
    mode: "644"
    content: |
      rm -rf ~/papers/script
      echo "$AWS_PROFILE" >> ran
  /tmp:
    mode: "755"
    folder: true
  /tmp/trial:
    mode: "755"
    folder: true
    inode:
      ino: 2555920
      ctimeMs: 1798558612386.7173
      birthtimeMs: 1798558612362.7173
  /tmp/trial/result.txt:
    mode: "644"
    content: |
      result
