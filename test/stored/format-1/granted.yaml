# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:36:35.070Z
notes:
  ids:
    a command with piped input: req_1798558582_83611278
    a script, with its variables: req_1798558583_24041026
    --unconfined: req_1798558584_45035724
    a session's finding: req_1798558584_78493563
    a shim: req_1798558585_36560161
    a hook's command: req_1798558586_37182141
    a write: req_1798558587_17709549
    an edit: req_1798558588_30170152
    a read: req_1798558589_71761059
    a search: req_1798558590_16357208
    a deletion in a patch: req_1798558591_54220084
    a move in a patch: req_1798558592_49528384
    the plugin's command: req_1798558593_79738182
    the plugin's write: req_1798558594_69846480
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
  /home/user/.openclaw/extensions:
    mode: "700"
    folder: true
  /home/user/.openclaw/extensions/safe-exec:
    mode: "755"
    folder: true
  /home/user/.openclaw/extensions/safe-exec/index.js:
    mode: "644"
    content: |
      // src/hosts/openclaw/entry.ts
      import { createRequire } from "node:module";

      // src/hosts/openclaw/api.ts
      var PLUGIN_ID = "safe-exec";
      var HOOK_TIMEOUT_MS = 34e4;
      function sessionOf({ sessionId, sessionKey }) {
        return sessionId ?? sessionKey;
      }

      // src/hosts/openclaw/entry.ts
      var LAST = -1e6;
      function guard() {
        return createRequire(import.meta.url)("./skills/safe-exec/dist/openclaw.cjs");
      }
      function broken(error) {
        const [cause] = String(error instanceof Error ? error.message : error).split("\n");
        return `safe-exec: the plugin is broken, so tool calls are blocked: ${cause}
      To repair it, the user runs: safe-exec setup openclaw`;
      }
      var entry_default = {
        id: PLUGIN_ID,
        name: "SafeExec",
        register(api) {
          api.on(
            "before_tool_call",
            async (event, context) => {
              try {
                return await guard().beforeToolCall(api, event, context);
              } catch (error) {
                return { block: true, blockReason: `${broken(error)}
      Agent: stop and tell the user.` };
              }
            },
            { timeoutMs: HOOK_TIMEOUT_MS, priority: LAST }
          );
          api.on("after_tool_call", (event, context) => {
            try {
              guard().afterToolCall(api, event, context);
            } catch (error) {
              api.logger.warn(broken(error));
            }
          });
          api.on("resolve_exec_env", (_event, context) => ({ SAFE_EXEC_SESSION: sessionOf(context) ?? "" }));
          api.on("before_message_write", (event, context) => guard().beforeMessageWrite(event, context));
          api.registerCommand({
            name: PLUGIN_ID,
            description: "List, approve or reject the commands that safe-exec holds",
            acceptsArgs: true,
            requireAuth: true,
            requiredScopes: ["operator.approvals"],
            async handler(context) {
              try {
                return { text: await guard().chatCommand(context) };
              } catch (error) {
                return { text: broken(error) };
              }
            }
          });
        }
      };
      export {
        entry_default as default
      };
  /home/user/.openclaw/extensions/safe-exec/openclaw.plugin.json:
    mode: "644"
    content: |
      {
        "id": "safe-exec",
        "name": "SafeExec",
        "description": "Rates shell commands and file changes, and holds the risky ones until a person approves.",
        "version": "1.0.0",
        "activation": {
          "onStartup": true
        },
        "skills": [
          "./skills"
        ],
        "configSchema": {
          "type": "object",
          "additionalProperties": false,
          "properties": {}
        }
      }
  /home/user/.openclaw/extensions/safe-exec/package.json:
    mode: "644"
    content: |
      {
        "name": "safe-exec-plugin",
        "version": "1.0.0",
        "description": "Rates shell commands and file changes, and holds the risky ones until a person approves.",
        "license": "MIT",
        "type": "module",
        "openclaw": {
          "extensions": [
            "./index.js"
          ],
          "compat": {
            "pluginApi": ">=2026.9.6"
          },
          "build": {
            "openclawVersion": "2026.9.6"
          }
        }
      }
  /home/user/.openclaw/openclaw.json:
    mode: "600"
    content: |
      {
        "plugins": {
          "entries": {
            "safe-exec": {
              "enabled": true
            }
          }
        }
      }
  /home/user/.openclaw/safe-exec:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/09730b02141f8eaa77913bb10aac6e0e84a475901edec801bb503cc603ce21a4:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/09730b02141f8eaa77913bb10aac6e0e84a475901edec801bb503cc603ce21a4/1:
    mode: "600"
    content: |
      "req_1798558589_71761059"
  /home/user/.openclaw/safe-exec/repeats/12d143b0ec87b3ef9886be061553d70491703edaf8baf7ed6b9a7fd5e74a8a1d:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/12d143b0ec87b3ef9886be061553d70491703edaf8baf7ed6b9a7fd5e74a8a1d/1:
    mode: "600"
    content: |
      "req_1798558592_49528384"
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7/1:
    mode: "600"
    content: |
      "req_1798558586_37182141"
  /home/user/.openclaw/safe-exec/repeats/269f5d7a465ce83214e1eb97782d86af68239a9143eff37da52f086fce4a758f:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/269f5d7a465ce83214e1eb97782d86af68239a9143eff37da52f086fce4a758f/1:
    mode: "600"
    content: |
      "req_1798558585_36560161"
  /home/user/.openclaw/safe-exec/repeats/3947168ea66f4088445abc6a116935b81600e20b20fbaeb8f6698502e1ce4d42:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/3947168ea66f4088445abc6a116935b81600e20b20fbaeb8f6698502e1ce4d42/1:
    mode: "600"
    content: |
      "req_1798558584_45035724"
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc/1:
    mode: "600"
    content: |
      "req_1798558587_17709549"
  /home/user/.openclaw/safe-exec/repeats/58715f73b5b8b410f7be82bb49782ce3a6bf36e3575ea8a3b4753f317b43e180:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/58715f73b5b8b410f7be82bb49782ce3a6bf36e3575ea8a3b4753f317b43e180/1:
    mode: "600"
    content: |
      "req_1798558582_83611278"
  /home/user/.openclaw/safe-exec/repeats/80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b/1:
    mode: "600"
    content: |
      "req_1798558593_79738182"
  /home/user/.openclaw/safe-exec/repeats/85b26dec11896ccc5d8353f8270bb8789290b9a2c00991fefea252837d41b7fa:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/85b26dec11896ccc5d8353f8270bb8789290b9a2c00991fefea252837d41b7fa/1:
    mode: "600"
    content: |
      "req_1798558594_69846480"
  /home/user/.openclaw/safe-exec/repeats/b9f85117334c14cc58bb17e0443461260ae3ed19187074487ea4eb6397dbb74b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/b9f85117334c14cc58bb17e0443461260ae3ed19187074487ea4eb6397dbb74b/1:
    mode: "600"
    content: |
      "req_1798558584_78493563"
  /home/user/.openclaw/safe-exec/repeats/bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef/1:
    mode: "600"
    content: |
      "req_1798558583_24041026"
  /home/user/.openclaw/safe-exec/repeats/bcfc12d0096324844836c7b838d61c4d981faeac2662f4d642ac19ea8883ef39:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/bcfc12d0096324844836c7b838d61c4d981faeac2662f4d642ac19ea8883ef39/1:
    mode: "600"
    content: |
      "req_1798558590_16357208"
  /home/user/.openclaw/safe-exec/repeats/eb650c0a22a0c4c060661fea28e6f914211823a7b63113a367b2f60666ed9215:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/eb650c0a22a0c4c060661fea28e6f914211823a7b63113a367b2f60666ed9215/1:
    mode: "600"
    content: |
      "req_1798558588_30170152"
  /home/user/.openclaw/safe-exec/repeats/fa1bde404ed459fdb7ec738404a0b430f05fe053f925939e4c2cfe7b19933881:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/fa1bde404ed459fdb7ec738404a0b430f05fe053f925939e4c2cfe7b19933881/1:
    mode: "600"
    content: |
      "req_1798558591_54220084"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558582_83611278:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558582_83611278/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558582.903,"by":"user","process":{"pid":2,"namespace":"pid:[4026532190]","started":"82566"},"runner":"grant","subject":"0434f21c7204e7820e3d328fca5e1e63575d318775c97faf6e779095b11b7e2d","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558582_83611278/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558582_83611278","command":"rm -rf ~/papers/piped; cat >> ran","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558582,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":21}}],"expiresAt":1798558883,"requester":{"via":"wrapper"},"fingerprint":"58715f73b5b8b410f7be82bb49782ce3a6bf36e3575ea8a3b4753f317b43e180","scripts":[],"input":"complete","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558583_24041026:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558583_24041026/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558583.899,"by":"user","process":{"pid":2,"namespace":"pid:[4026532193]","started":"82645"},"runner":"grant","subject":"667d893d015fdebcff10c1cde36ff668a1888a1fcca3a6882dcfc9fcaf72eadc","undo":["unknown"]}
  /home/user/.openclaw/safe-exec/requests/req_1798558583_24041026/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558583_24041026","command":"bash tidy.sh","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558583,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":12}}],"expiresAt":1798558884,"requester":{"via":"wrapper"},"fingerprint":"bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef","scripts":[{"path":"/home/user/project/tidy.sh","sha256":"9cbdc68e63744b9ac7f4335a54c4a0731e728dbbc8ca1e8057bde2d7a0f8d725"}],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558584_45035724:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558584_45035724/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558584.69,"by":"user","process":{"pid":2,"namespace":"pid:[4026532200]","started":"82746"},"runner":"grant","subject":"75b67a345092f7b01cf692d2b3e8424ef85d70ae38732b2f7dd208e076652688"}
  /home/user/.openclaw/safe-exec/requests/req_1798558584_45035724/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558584_45035724","command":"echo outside >> ran","risk":"high","reason":"Asks to run outside confinement, with access to every file and credential of this account.","timestamp":1798558584,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"guard.unconfined","risk":"high","reason":"Asks to run outside confinement, with access to every file and credential of this account.","span":{"start":0,"end":19}}],"expiresAt":1798558885,"requester":{"via":"wrapper"},"fingerprint":"3947168ea66f4088445abc6a116935b81600e20b20fbaeb8f6698502e1ce4d42","scripts":[],"input":"none","terms":{"unconfined":true},"umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558584_78493563:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558584_78493563/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558585.431,"by":"user","process":{"pid":2,"namespace":"pid:[4026532210]","started":"82824"},"runner":"grant","subject":"9b890bb60c93aca868fbf76caac2780414a366e3aaf6a9f70e32dca6a5079efb"}
  /home/user/.openclaw/safe-exec/requests/req_1798558584_78493563/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558584_78493563","command":"bash setup.sh","risk":"high","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","timestamp":1798558584,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"session.downloaded","risk":"high","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","safer":"Show the user where the file came from and what it does.","span":{"start":0,"end":13}}],"expiresAt":1798558885,"requester":{"via":"wrapper","session":"downloader"},"fingerprint":"b9f85117334c14cc58bb17e0443461260ae3ed19187074487ea4eb6397dbb74b","scripts":[{"path":"/home/user/project/setup.sh","sha256":"55fd51fb45bbba20e885c2d2b9b34f52f1f6d804314eb5c0df6c7c665b9fd42f"}],"input":"none","terms":{"added":[{"rule":"session.downloaded","risk":"high","safer":"Show the user where the file came from and what it does.","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","target":"/home/user/project/setup.sh"}]},"umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558585_36560161:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558585_36560161/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558586.327,"by":"user","process":{"pid":2,"namespace":"pid:[4026532188]","started":"82902"},"runner":"grant","subject":"8f135958bc3e4602c1dde9919aee45b47880e4c7994843e9d903810e46d30982","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558585_36560161/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558585_36560161","command":"rm -rf /home/user/papers/shim","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558585,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":29}}],"expiresAt":1798558886,"requester":{"via":"shim"},"fingerprint":"269f5d7a465ce83214e1eb97782d86af68239a9143eff37da52f086fce4a758f","scripts":[],"input":"none","terms":{"trustInput":true}}
  /home/user/.openclaw/safe-exec/requests/req_1798558586_37182141:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558586_37182141/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558587.409,"by":"user","process":{"pid":2,"namespace":"pid:[4026532183]","started":"83008"},"runner":"grant","subject":"577a0d09ad589c1c21cfdbf52c7668d468dce637e183c63e9f69b43a567c2200","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558586_37182141/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558586_37182141","command":"rm -rf ~/papers/hook","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558586,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":20}}],"expiresAt":1798558887,"requester":{"via":"claude-code","agent":"claude-code","session":"session"},"fingerprint":"17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558587_17709549:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558587_17709549/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558588.564,"by":"user","process":{"pid":2,"namespace":"pid:[4026532181]","started":"83118"},"runner":"grant","subject":"88942e6ab34979cfc644ae09ff3efec9a0a9418c7c78e8db198f7895116ac8c1","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558587_17709549/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558587_17709549","command":"tee /home/user/papers/draft.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558587,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":31}}],"expiresAt":1798558888,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Write tool."},"fingerprint":"4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/requests/req_1798558588_30170152:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558588_30170152/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558589.565,"by":"user","process":{"pid":2,"namespace":"pid:[4026532179]","started":"83225"},"runner":"grant","subject":"317ebc570980a70882127d1fbbada9312cc76b4524288e12b921a74d41c812e4","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558588_30170152/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558588_30170152","command":"patch /home/user/.bashrc","risk":"medium","reason":"Changes a file that runs at every login or in every new shell.","timestamp":1798558588,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"persistence.startup-file","risk":"medium","reason":"Changes a file that runs at every login or in every new shell.","safer":"Set it for this command only.","span":{"start":0,"end":24}}],"expiresAt":1798558889,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Edit tool."},"fingerprint":"eb650c0a22a0c4c060661fea28e6f914211823a7b63113a367b2f60666ed9215","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/requests/req_1798558589_71761059:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558589_71761059/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558590.334,"by":"user","process":{"pid":2,"namespace":"pid:[4026532181]","started":"83319"},"runner":"grant","subject":"19cdb44262821e9ee9045a52680dd2f9cdb740070c0667f43efa446be28816f2"}
  /home/user/.openclaw/safe-exec/requests/req_1798558589_71761059/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558589_71761059","command":"cat /home/user/project/.env","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","timestamp":1798558589,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"credentials.print","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","safer":"Load it without printing (`source .env`), or list only the names (`cut -d= -f1 .env`).","span":{"start":0,"end":27}}],"expiresAt":1798558890,"requester":{"via":"claude-code","agent":"claude-code","session":"reader","reason":"A call of the agent's Read tool."},"fingerprint":"09730b02141f8eaa77913bb10aac6e0e84a475901edec801bb503cc603ce21a4","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558590_16357208:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558590_16357208/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558591.062,"by":"user","process":{"pid":2,"namespace":"pid:[4026532184]","started":"83384"},"runner":"grant","subject":"43a924bbaa6c8efd8ff175a716409a243e2370ee4ffb59ddea80bee1f978163f"}
  /home/user/.openclaw/safe-exec/requests/req_1798558590_16357208/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558590_16357208","command":"grep PATTERN /home/user/project/.env","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","timestamp":1798558590,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"credentials.print","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","safer":"Load it without printing (`source .env`), or list only the names (`cut -d= -f1 .env`).","span":{"start":0,"end":36}}],"expiresAt":1798558891,"requester":{"via":"claude-code","agent":"claude-code","session":"searcher","reason":"A call of the agent's Grep tool."},"fingerprint":"bcfc12d0096324844836c7b838d61c4d981faeac2662f4d642ac19ea8883ef39","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558591_54220084:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558591_54220084/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558591.815,"by":"user","process":{"pid":2,"namespace":"pid:[4026532187]","started":"83462"},"runner":"grant","subject":"b37131f4a5ef1d65538abff680d1ee720c528808fb60a1afe974c7f82db6afcc","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558591_54220084/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558591_54220084","command":"rm /home/user/papers/old.txt","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558591,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":28}}],"expiresAt":1798558892,"requester":{"via":"codex","agent":"codex","session":"session","reason":"A call of the agent's apply_patch tool."},"fingerprint":"fa1bde404ed459fdb7ec738404a0b430f05fe053f925939e4c2cfe7b19933881","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/requests/req_1798558592_49528384:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558592_49528384/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558592.889,"by":"user","process":{"pid":2,"namespace":"pid:[4026532191]","started":"83545"},"runner":"grant","subject":"afd0c38a29df0c86e3546151a82d49cb0ebe48125d2396287f483d5f466554fd","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558592_49528384/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558592_49528384","command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558592,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":36,"end":95}}],"expiresAt":1798558893,"requester":{"via":"codex","agent":"codex","session":"session","reason":"A call of the agent's apply_patch tool."},"fingerprint":"12d143b0ec87b3ef9886be061553d70491703edaf8baf7ed6b9a7fd5e74a8a1d","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/requests/req_1798558593_79738182:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558593_79738182/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558593.884,"by":"user","process":{"pid":2,"namespace":"pid:[4026532194]","started":"83658"},"runner":"grant","subject":"5d31996af468ecdb24a8b3715e973aa80af25d179c9db4e37d41c5cc60e2d155","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558593_79738182/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558593_79738182","command":"rm -rf ~/papers/plugin","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558593,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":22}}],"expiresAt":1798558894,"requester":{"via":"openclaw-plugin","agent":"openclaw","session":"openclaw"},"fingerprint":"80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558594_69846480:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558594_69846480/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558594.954,"by":"user","process":{"pid":2,"namespace":"pid:[4026532201]","started":"83765"},"runner":"grant","subject":"b02c38f21ec6dcc04af57f7b189c2ace4c37d5d29f5f071a534f08461df0f7a3","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558594_69846480/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558594_69846480","command":"tee /home/user/papers/plugin.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558594,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":32}}],"expiresAt":1798558895,"requester":{"via":"openclaw-plugin","agent":"openclaw","session":"openclaw"},"fingerprint":"85b26dec11896ccc5d8353f8270bb8789290b9a2c00991fefea252837d41b7fa","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/sessions:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3d0941964aa3ebdcb00ccef58b1bb399:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3d0941964aa3ebdcb00ccef58b1bb399/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558589_71761059","aims":[{"how":"read","path":"/home/user/project/.env","place":"workspace"}],"version":1,"at":1798558589.926,"command":"cat /home/user/project/.env"}
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558586_37182141","aims":[{"how":"destroy","path":"/home/user/papers/hook","place":"home"}],"version":1,"at":1798558586.804,"command":"rm -rf ~/papers/hook"}
      {"fact":"asked","id":"req_1798558587_17709549","aims":[{"how":"destroy","path":"/home/user/papers/draft.txt","place":"home"}],"version":1,"at":1798558587.905,"command":"tee /home/user/papers/draft.txt"}
      {"fact":"asked","id":"req_1798558588_30170152","aims":[{"how":"destroy","path":"/home/user/.bashrc","place":"home"}],"version":1,"at":1798558588.986,"command":"patch /home/user/.bashrc"}
      {"fact":"asked","id":"req_1798558591_54220084","aims":[{"how":"destroy","path":"/home/user/papers/old.txt","place":"home"}],"version":1,"at":1798558591.361,"command":"rm /home/user/papers/old.txt"}
      {"fact":"asked","id":"req_1798558592_49528384","aims":[{"how":"destroy","path":"/home/user/papers/final.txt","place":"home"}],"version":1,"at":1798558592.156,"command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt"}
  /home/user/.openclaw/safe-exec/sessions/8d91b7785bbbd5f0b21b8c2b07dfd456:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/8d91b7785bbbd5f0b21b8c2b07dfd456/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"downloaded","path":"/home/user/project/setup.sh","version":1,"at":1798558580.835,"command":"curl -o setup.sh https://get.example.org/setup.sh"}
  /home/user/.openclaw/safe-exec/sessions/96a4bc2602655473120fcc571ee3d8cf:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/96a4bc2602655473120fcc571ee3d8cf/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558593_79738182","aims":[{"how":"destroy","path":"/home/user/papers/plugin","place":"home"}],"version":1,"at":1798558593.332,"command":"rm -rf ~/papers/plugin"}
      {"fact":"asked","id":"req_1798558594_69846480","aims":[{"how":"destroy","path":"/home/user/papers/plugin.txt","place":"home"}],"version":1,"at":1798558594.357,"command":"tee /home/user/papers/plugin.txt"}
  /home/user/.openclaw/safe-exec/sessions/c067f98b8e2155d2a6d0c2ce542c20be:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/c067f98b8e2155d2a6d0c2ce542c20be/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558590_16357208","aims":[{"how":"read","path":"/home/user/project/.env","place":"workspace"}],"version":1,"at":1798558590.595,"command":"grep PATTERN /home/user/project/.env"}
  /home/user/.openclaw/safe-exec/shims:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/shims/.safe-exec-shims:
    mode: "600"
    content: |
      1
  /home/user/.openclaw/safe-exec/shims/find:
    mode: "700"
    content: |
      #!/bin/bash -p
      # safe-exec stand-in 1, written by `safe-exec setup shims`.
      se_name=find se_paths= se_only=(-delete '-exec*' '-ok*' '-fprint*' -fls)
      se_folder=/home/user/.openclaw/safe-exec/shims
      se_builds=/home/user/.openclaw/safe-exec/builds
      se_home=/home/user
      se_node=/opt/node/bin/node
      se_launcher=/opt/safe-exec/bin/safe-exec
      se_ps=''
      [[ -r /opt/safe-exec/bin/stand-in.bash && -r $se_launcher ]] && . /opt/safe-exec/bin/stand-in.bash
      echo "safe-exec: $se_name has not run, because the guard has been moved or removed." >&2
      echo "  Run safe-exec setup shims again, or take $se_folder off PATH." >&2
      exit 70
  /home/user/.openclaw/safe-exec/shims/rm:
    mode: "700"
    content: |
      #!/bin/bash -p
      # safe-exec stand-in 1, written by `safe-exec setup shims`.
      se_name=rm se_paths=1 se_only=()
      se_folder=/home/user/.openclaw/safe-exec/shims
      se_builds=/home/user/.openclaw/safe-exec/builds
      se_home=/home/user
      se_node=/opt/node/bin/node
      se_launcher=/opt/safe-exec/bin/safe-exec
      se_ps=''
      [[ -r /opt/safe-exec/bin/stand-in.bash && -r $se_launcher ]] && . /opt/safe-exec/bin/stand-in.bash
      echo "safe-exec: $se_name has not run, because the guard has been moved or removed." >&2
      echo "  Run safe-exec setup shims again, or take $se_folder off PATH." >&2
      exit 70
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:36:20.840Z","event":"allowed","command":"curl -o setup.sh https://get.example.org/setup.sh","cwd":"/home/user/project","via":"claude-code","agent":"claude-code","session":"downloader","risk":"low","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:36:22.400Z","event":"approval_requested","requestId":"req_1798558582_83611278","command":"rm -rf ~/papers/piped; cat >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":0,"to":316,"hash":"ffc16fd3a9399beec5311508c22df56fe347efafd19d0b198a10b75708e8ebcf"}
      {"timestamp":"2026-12-29T15:36:22.919Z","event":"approved","requestId":"req_1798558582_83611278","command":"rm -rf ~/papers/piped; cat >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":316,"to":698,"hash":"73afdf1eb71964ab2f7cdeb94da277c639f7686f298f8f7111e9fc0998364850"}
      {"timestamp":"2026-12-29T15:36:23.190Z","event":"approval_requested","requestId":"req_1798558583_24041026","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":698,"to":1065,"hash":"a2a9ea02850a0bba26338942fda71d3610e1d5c2b38e3dd02620522dcff436d7"}
      {"timestamp":"2026-12-29T15:36:23.912Z","event":"approved","requestId":"req_1798558583_24041026","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":1065,"to":1429,"hash":"3df1906531dcc7c3da95e599d70baf103d5b4d55506d694fefcb1260f2dfaa09"}
      {"timestamp":"2026-12-29T15:36:24.237Z","event":"approval_requested","requestId":"req_1798558584_45035724","command":"echo outside >> ran","risk":"high","cwd":"/home/user/project","rules":["guard.unconfined"],"via":"wrapper","reason":"Asks to run outside confinement, with access to every file and credential of this account.","from":1429,"to":1777,"hash":"f86a24a3dedf57633b0955bdf595de443e91e194aa9c5033f584d26f39d95cd7"}
      {"timestamp":"2026-12-29T15:36:24.715Z","event":"approved","requestId":"req_1798558584_45035724","command":"echo outside >> ran","risk":"high","cwd":"/home/user/project","rules":["guard.unconfined"],"mode":"user_approved","decidedBy":"user","grant":true,"from":1777,"to":2201,"hash":"806ebf47a6a23e6d0491df5a7d8381de2709e8f37e2ff1702448e77a9ae4c563"}
      {"timestamp":"2026-12-29T15:36:24.999Z","event":"approval_requested","requestId":"req_1798558584_78493563","command":"bash setup.sh","risk":"high","cwd":"/home/user/project","rules":["session.downloaded"],"via":"wrapper","session":"downloader","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","from":2201,"to":2552,"hash":"917e4d43c3b0b722dfd606b9031b70e6604d8a687e278e10c2453fb81230d3a6"}
      {"timestamp":"2026-12-29T15:36:25.445Z","event":"approved","requestId":"req_1798558584_78493563","command":"bash setup.sh","risk":"high","cwd":"/home/user/project","rules":["session.downloaded"],"mode":"user_approved","decidedBy":"user","grant":true,"from":2552,"to":3002,"hash":"ae9a6a6dfc847408466db68dd45f80b6f5f7b8c5761bc9a695a7f003fe5c1689"}
      {"timestamp":"2026-12-29T15:36:25.766Z","event":"approval_requested","requestId":"req_1798558585_36560161","command":"rm -rf /home/user/papers/shim","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"shim","reason":"Deletes files outside the project.","from":3002,"to":3349,"hash":"15a96c1637bc1c0037ad82c555824dbcf9242d9bbe0d459322e38c8d7c4e8ae8"}
      {"timestamp":"2026-12-29T15:36:26.347Z","event":"approved","requestId":"req_1798558585_36560161","command":"rm -rf /home/user/papers/shim","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":3349,"to":3728,"hash":"b24b134cc0af95aab1a24f4474d2438c926eea22e434a87852e3c608cbe3a15d"}
      {"timestamp":"2026-12-29T15:36:26.814Z","event":"approval_requested","requestId":"req_1798558586_37182141","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"claude-code","agent":"claude-code","session":"session","reason":"Deletes files outside the project.","from":3728,"to":4093,"hash":"5d3a7f0cb1d78781aff5012d97bff5cc935b94f62d2f173b3a69105edf869b1e"}
      {"timestamp":"2026-12-29T15:36:27.435Z","event":"approved","requestId":"req_1798558586_37182141","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":4093,"to":4512,"hash":"2804f58baf0319397d21ef0ae40f5d786500da1436c497a29c264e8aa8f7ecbe"}
      {"timestamp":"2026-12-29T15:36:27.911Z","event":"approval_requested","requestId":"req_1798558587_17709549","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Write tool.","reason":"Overwrites an existing file outside the project.","from":4512,"to":4868,"hash":"a727c02e8af3986940eb6a2e5dadf5df03c31d7db86895a5aaefdead8bca6a55"}
      {"timestamp":"2026-12-29T15:36:28.593Z","event":"approved","requestId":"req_1798558587_17709549","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":4868,"to":5361,"hash":"dd261eaa4818e5975c7c5f0c6e0f6e93ddf8918daf1ee85fe98e605e32bd976a"}
      {"timestamp":"2026-12-29T15:36:28.989Z","event":"approval_requested","requestId":"req_1798558588_30170152","command":"patch /home/user/.bashrc","risk":"medium","cwd":"/home/user/project","rules":["persistence.startup-file"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Edit tool.","reason":"Changes a file that runs at every login or in every new shell.","from":5361,"to":5731,"hash":"12ffdc773cb41d229fdd969d02d82520c90b40b65aa3d576ff21acce461dfd4e"}
      {"timestamp":"2026-12-29T15:36:29.586Z","event":"approved","requestId":"req_1798558588_30170152","command":"patch /home/user/.bashrc","risk":"medium","cwd":"/home/user/project","rules":["persistence.startup-file"],"mode":"user_approved","decidedBy":"user","grant":true,"from":5731,"to":6233,"hash":"8614a8597563458a2e0f1e5fa1dcfe2efd56709c9d6393e3d7eec058c494cdc8"}
      {"timestamp":"2026-12-29T15:36:29.943Z","event":"approval_requested","requestId":"req_1798558589_71761059","command":"cat /home/user/project/.env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"via":"claude-code","agent":"claude-code","session":"reader","context":"A call of the agent's Read tool.","reason":"Prints a file of secrets, which puts them into the agent's transcript.","from":6233,"to":6599,"hash":"b0b4a1aa9a66074a03cdc69409adb1b0758c7a4c73610255696970183fa5332c"}
      {"timestamp":"2026-12-29T15:36:30.347Z","event":"approved","requestId":"req_1798558589_71761059","command":"cat /home/user/project/.env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"mode":"user_approved","decidedBy":"user","grant":true,"from":6599,"to":7102,"hash":"c3f6e00966e1ab130d471eb17bea427a25caadf4386776157be97c37c8294f5f"}
      {"timestamp":"2026-12-29T15:36:30.606Z","event":"approval_requested","requestId":"req_1798558590_16357208","command":"grep PATTERN /home/user/project/.env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"via":"claude-code","agent":"claude-code","session":"searcher","context":"A call of the agent's Grep tool.","reason":"Prints a file of secrets, which puts them into the agent's transcript.","from":7102,"to":7462,"hash":"fde139fe1fb33db34d62f61505aff415de1c1395f215b263597f4aeb87a7cfb6"}
      {"timestamp":"2026-12-29T15:36:31.083Z","event":"approved","requestId":"req_1798558590_16357208","command":"grep PATTERN /home/user/project/.env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"mode":"user_approved","decidedBy":"user","grant":true,"from":7462,"to":7976,"hash":"9c62870554bd32c66748636ac424c04223b86fb3bdf4755d0ef5a78b333e3361"}
      {"timestamp":"2026-12-29T15:36:31.366Z","event":"approval_requested","requestId":"req_1798558591_54220084","command":"rm /home/user/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"codex","agent":"codex","session":"session","context":"A call of the agent's apply_patch tool.","reason":"Deletes files outside the project.","from":7976,"to":8345,"hash":"5a8c1b6a2b186d4aeba48fbe63aab36cf7ce65c6f85acd9e27fe470d0738f13b"}
      {"timestamp":"2026-12-29T15:36:31.827Z","event":"approved","requestId":"req_1798558591_54220084","command":"rm /home/user/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":8345,"to":8812,"hash":"7a1460796163f3f0a2f8026cebfaa9d7affb89c0bfea51a64fb502aa214215dc"}
      {"timestamp":"2026-12-29T15:36:32.166Z","event":"approval_requested","requestId":"req_1798558592_49528384","command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"codex","agent":"codex","session":"session","context":"A call of the agent's apply_patch tool.","reason":"Overwrites an existing file outside the project.","from":8812,"to":9176,"hash":"327bc497af899e2c1c02c3376773d667b91b6a7a5c2123d9ddd7b7ea7a523699"}
      {"timestamp":"2026-12-29T15:36:32.901Z","event":"approved","requestId":"req_1798558592_49528384","command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":9176,"to":9727,"hash":"deb7aff44fa610aee1f6aa29e53bbefccdd4cf789aeee617c49c9828ba2d0861"}
      {"timestamp":"2026-12-29T15:36:33.347Z","event":"approval_requested","requestId":"req_1798558593_79738182","command":"rm -rf ~/papers/plugin","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"openclaw-plugin","agent":"openclaw","session":"openclaw","reason":"Deletes files outside the project.","from":9727,"to":10161,"hash":"efd35c50b42fe1c8dc0fd8c475dd3996e387b8f70fea7c0460a79dcb3e173068"}
      {"timestamp":"2026-12-29T15:36:33.910Z","event":"approved","requestId":"req_1798558593_79738182","command":"rm -rf ~/papers/plugin","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":10161,"to":10585,"hash":"5d9089551453906afc4a72a35553ae7fe5b0e41717ada95f7336019103689382"}
      {"timestamp":"2026-12-29T15:36:34.366Z","event":"approval_requested","requestId":"req_1798558594_69846480","command":"tee /home/user/papers/plugin.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"openclaw-plugin","agent":"openclaw","session":"openclaw","reason":"Overwrites an existing file outside the project.","from":10585,"to":10945,"hash":"8d07f7eee9b438bdc8f700e1fc82964a249bf1188b5824c4a1fb72ab3b26dcce"}
      {"timestamp":"2026-12-29T15:36:34.972Z","event":"approved","requestId":"req_1798558594_69846480","command":"tee /home/user/papers/plugin.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"mode":"user_approved","decidedBy":"user","grant":true,"from":10945,"to":11397,"hash":"6591d2627ec0abe0dc467fac97b9cf20fb2fc583c8ce89b9ace9747480d1d10d"}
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
  /home/user/project/tidy.sh:
    mode: "644"
    content: |
      rm -rf ~/papers/script
      echo "$AWS_PROFILE" >> ran
  /tmp:
    mode: "755"
    folder: true
