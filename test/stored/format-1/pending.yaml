# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:36:20.544Z
notes:
  disable: req_1798558575_99452044
  ids:
    a command with piped input: req_1798558576_31208312
    a script, with its variables: req_1798558576_27172834
    --unconfined: req_1798558577_56146440
    a session's finding: req_1798558577_68479492
    a shim: req_1798558577_85069756
    a hook's command: req_1798558578_90695987
    a write: req_1798558578_23184254
    an edit: req_1798558578_83642923
    a read: req_1798558578_43215245
    a search: req_1798558578_84724508
    a deletion in a patch: req_1798558579_36972760
    a move in a patch: req_1798558579_46118273
    the plugin's command: req_1798558579_31676494
    the plugin's write: req_1798558580_64975558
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
  /home/user/.openclaw/safe-exec/pending/req_1798558575_99452044.json:
    mode: "600"
    content: |
      {"id":"req_1798558575_99452044","command":"safe-exec disable","risk":"critical","reason":"Switches the guard off, or moves it away from its settings and its log.","timestamp":1798558575,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"guard.disable","risk":"critical","reason":"Switches the guard off, or moves it away from its settings and its log.","span":{"start":0,"end":17}}],"expiresAt":1798558876,"requester":{"via":"wrapper","agent":"claude-code"},"fingerprint":"6c152844f4528584a19f0ed3e524820e70889264c0386f2527dc6a3795ef41db","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/pending/req_1798558576_27172834.json:
    mode: "600"
    content: |
      {"id":"req_1798558576_27172834","command":"bash tidy.sh","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558576,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":12}}],"expiresAt":1798558877,"requester":{"via":"wrapper"},"fingerprint":"bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef","scripts":[{"path":"/home/user/project/tidy.sh","sha256":"9cbdc68e63744b9ac7f4335a54c4a0731e728dbbc8ca1e8057bde2d7a0f8d725"}],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/pending/req_1798558576_31208312.json:
    mode: "600"
    content: |
      {"id":"req_1798558576_31208312","command":"rm -rf ~/papers/piped; cat >> ran","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558576,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":21}}],"expiresAt":1798558877,"requester":{"via":"wrapper"},"fingerprint":"58715f73b5b8b410f7be82bb49782ce3a6bf36e3575ea8a3b4753f317b43e180","scripts":[],"input":"complete","umask":18}
  /home/user/.openclaw/safe-exec/pending/req_1798558577_56146440.json:
    mode: "600"
    content: |
      {"id":"req_1798558577_56146440","command":"echo outside >> ran","risk":"high","reason":"Asks to run outside confinement, with access to every file and credential of this account.","timestamp":1798558577,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"guard.unconfined","risk":"high","reason":"Asks to run outside confinement, with access to every file and credential of this account.","span":{"start":0,"end":19}}],"expiresAt":1798558878,"requester":{"via":"wrapper"},"fingerprint":"3947168ea66f4088445abc6a116935b81600e20b20fbaeb8f6698502e1ce4d42","scripts":[],"input":"none","terms":{"unconfined":true},"umask":18}
  /home/user/.openclaw/safe-exec/pending/req_1798558577_68479492.json:
    mode: "600"
    content: |
      {"id":"req_1798558577_68479492","command":"bash setup.sh","risk":"high","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","timestamp":1798558577,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"session.downloaded","risk":"high","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","safer":"Show the user where the file came from and what it does.","span":{"start":0,"end":13}}],"expiresAt":1798558878,"requester":{"via":"wrapper","session":"downloader"},"fingerprint":"b9f85117334c14cc58bb17e0443461260ae3ed19187074487ea4eb6397dbb74b","scripts":[{"path":"/home/user/project/setup.sh","sha256":"55fd51fb45bbba20e885c2d2b9b34f52f1f6d804314eb5c0df6c7c665b9fd42f"}],"input":"none","terms":{"added":[{"rule":"session.downloaded","risk":"high","safer":"Show the user where the file came from and what it does.","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","target":"/home/user/project/setup.sh"}]},"umask":18}
  /home/user/.openclaw/safe-exec/pending/req_1798558577_85069756.json:
    mode: "600"
    content: |
      {"id":"req_1798558577_85069756","command":"rm -rf /home/user/papers/shim","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558577,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":29}}],"expiresAt":1798558878,"requester":{"via":"shim"},"fingerprint":"269f5d7a465ce83214e1eb97782d86af68239a9143eff37da52f086fce4a758f","scripts":[],"input":"none","terms":{"trustInput":true}}
  /home/user/.openclaw/safe-exec/pending/req_1798558578_23184254.json:
    mode: "600"
    content: |
      {"id":"req_1798558578_23184254","command":"tee /home/user/papers/draft.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558578,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":31}}],"expiresAt":1798558879,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Write tool."},"fingerprint":"4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/pending/req_1798558578_43215245.json:
    mode: "600"
    content: |
      {"id":"req_1798558578_43215245","command":"cat /home/user/project/.env","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","timestamp":1798558578,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"credentials.print","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","safer":"Load it without printing (`source .env`), or list only the names (`cut -d= -f1 .env`).","span":{"start":0,"end":27}}],"expiresAt":1798558879,"requester":{"via":"claude-code","agent":"claude-code","session":"reader","reason":"A call of the agent's Read tool."},"fingerprint":"09730b02141f8eaa77913bb10aac6e0e84a475901edec801bb503cc603ce21a4","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/pending/req_1798558578_83642923.json:
    mode: "600"
    content: |
      {"id":"req_1798558578_83642923","command":"patch /home/user/.bashrc","risk":"medium","reason":"Changes a file that runs at every login or in every new shell.","timestamp":1798558578,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"persistence.startup-file","risk":"medium","reason":"Changes a file that runs at every login or in every new shell.","safer":"Set it for this command only.","span":{"start":0,"end":24}}],"expiresAt":1798558879,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Edit tool."},"fingerprint":"eb650c0a22a0c4c060661fea28e6f914211823a7b63113a367b2f60666ed9215","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/pending/req_1798558578_84724508.json:
    mode: "600"
    content: |
      {"id":"req_1798558578_84724508","command":"grep PATTERN /home/user/project/.env","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","timestamp":1798558578,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"credentials.print","risk":"high","reason":"Prints a file of secrets, which puts them into the agent's transcript.","safer":"Load it without printing (`source .env`), or list only the names (`cut -d= -f1 .env`).","span":{"start":0,"end":36}}],"expiresAt":1798558879,"requester":{"via":"claude-code","agent":"claude-code","session":"searcher","reason":"A call of the agent's Grep tool."},"fingerprint":"bcfc12d0096324844836c7b838d61c4d981faeac2662f4d642ac19ea8883ef39","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/pending/req_1798558578_90695987.json:
    mode: "600"
    content: |
      {"id":"req_1798558578_90695987","command":"rm -rf ~/papers/hook","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558578,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":20}}],"expiresAt":1798558879,"requester":{"via":"claude-code","agent":"claude-code","session":"session"},"fingerprint":"17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/pending/req_1798558579_31676494.json:
    mode: "600"
    content: |
      {"id":"req_1798558579_31676494","command":"rm -rf ~/papers/plugin","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558579,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":22}}],"expiresAt":1798558880,"requester":{"via":"openclaw-plugin","agent":"openclaw","session":"openclaw"},"fingerprint":"80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/pending/req_1798558579_36972760.json:
    mode: "600"
    content: |
      {"id":"req_1798558579_36972760","command":"rm /home/user/papers/old.txt","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558579,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":28}}],"expiresAt":1798558880,"requester":{"via":"codex","agent":"codex","session":"session","reason":"A call of the agent's apply_patch tool."},"fingerprint":"fa1bde404ed459fdb7ec738404a0b430f05fe053f925939e4c2cfe7b19933881","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/pending/req_1798558579_46118273.json:
    mode: "600"
    content: |
      {"id":"req_1798558579_46118273","command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558579,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":36,"end":95}}],"expiresAt":1798558880,"requester":{"via":"codex","agent":"codex","session":"session","reason":"A call of the agent's apply_patch tool."},"fingerprint":"12d143b0ec87b3ef9886be061553d70491703edaf8baf7ed6b9a7fd5e74a8a1d","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/pending/req_1798558580_64975558.json:
    mode: "600"
    content: |
      {"id":"req_1798558580_64975558","command":"tee /home/user/papers/plugin.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558580,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":32}}],"expiresAt":1798558881,"requester":{"via":"openclaw-plugin","agent":"openclaw","session":"openclaw"},"fingerprint":"85b26dec11896ccc5d8353f8270bb8789290b9a2c00991fefea252837d41b7fa","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/09730b02141f8eaa77913bb10aac6e0e84a475901edec801bb503cc603ce21a4:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/09730b02141f8eaa77913bb10aac6e0e84a475901edec801bb503cc603ce21a4/1:
    mode: "600"
    content: |
      "req_1798558578_43215245"
  /home/user/.openclaw/safe-exec/repeats/12d143b0ec87b3ef9886be061553d70491703edaf8baf7ed6b9a7fd5e74a8a1d:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/12d143b0ec87b3ef9886be061553d70491703edaf8baf7ed6b9a7fd5e74a8a1d/1:
    mode: "600"
    content: |
      "req_1798558579_46118273"
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7/1:
    mode: "600"
    content: |
      "req_1798558578_90695987"
  /home/user/.openclaw/safe-exec/repeats/269f5d7a465ce83214e1eb97782d86af68239a9143eff37da52f086fce4a758f:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/269f5d7a465ce83214e1eb97782d86af68239a9143eff37da52f086fce4a758f/1:
    mode: "600"
    content: |
      "req_1798558577_85069756"
  /home/user/.openclaw/safe-exec/repeats/3947168ea66f4088445abc6a116935b81600e20b20fbaeb8f6698502e1ce4d42:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/3947168ea66f4088445abc6a116935b81600e20b20fbaeb8f6698502e1ce4d42/1:
    mode: "600"
    content: |
      "req_1798558577_56146440"
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc/1:
    mode: "600"
    content: |
      "req_1798558578_23184254"
  /home/user/.openclaw/safe-exec/repeats/58715f73b5b8b410f7be82bb49782ce3a6bf36e3575ea8a3b4753f317b43e180:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/58715f73b5b8b410f7be82bb49782ce3a6bf36e3575ea8a3b4753f317b43e180/1:
    mode: "600"
    content: |
      "req_1798558576_31208312"
  /home/user/.openclaw/safe-exec/repeats/6c152844f4528584a19f0ed3e524820e70889264c0386f2527dc6a3795ef41db:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/6c152844f4528584a19f0ed3e524820e70889264c0386f2527dc6a3795ef41db/1:
    mode: "600"
    content: |
      "req_1798558575_99452044"
  /home/user/.openclaw/safe-exec/repeats/80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/80679202e986445fc6f5bf242895ef129dc9ecb8d48a155e8a8946ce1043394b/1:
    mode: "600"
    content: |
      "req_1798558579_31676494"
  /home/user/.openclaw/safe-exec/repeats/85b26dec11896ccc5d8353f8270bb8789290b9a2c00991fefea252837d41b7fa:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/85b26dec11896ccc5d8353f8270bb8789290b9a2c00991fefea252837d41b7fa/1:
    mode: "600"
    content: |
      "req_1798558580_64975558"
  /home/user/.openclaw/safe-exec/repeats/b9f85117334c14cc58bb17e0443461260ae3ed19187074487ea4eb6397dbb74b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/b9f85117334c14cc58bb17e0443461260ae3ed19187074487ea4eb6397dbb74b/1:
    mode: "600"
    content: |
      "req_1798558577_68479492"
  /home/user/.openclaw/safe-exec/repeats/bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/bb0edf2a1f8a60a552d96c94c1dc6a9b3e96886a29da7834cbbac0a1cfd5e0ef/1:
    mode: "600"
    content: |
      "req_1798558576_27172834"
  /home/user/.openclaw/safe-exec/repeats/bcfc12d0096324844836c7b838d61c4d981faeac2662f4d642ac19ea8883ef39:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/bcfc12d0096324844836c7b838d61c4d981faeac2662f4d642ac19ea8883ef39/1:
    mode: "600"
    content: |
      "req_1798558578_84724508"
  /home/user/.openclaw/safe-exec/repeats/eb650c0a22a0c4c060661fea28e6f914211823a7b63113a367b2f60666ed9215:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/eb650c0a22a0c4c060661fea28e6f914211823a7b63113a367b2f60666ed9215/1:
    mode: "600"
    content: |
      "req_1798558578_83642923"
  /home/user/.openclaw/safe-exec/repeats/fa1bde404ed459fdb7ec738404a0b430f05fe053f925939e4c2cfe7b19933881:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/fa1bde404ed459fdb7ec738404a0b430f05fe053f925939e4c2cfe7b19933881/1:
    mode: "600"
    content: |
      "req_1798558579_36972760"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558575_99452044:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558575_99452044/env.json:
    mode: "600"
    content: |
      {}
  /home/user/.openclaw/safe-exec/requests/req_1798558575_99452044/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558575_99452044.json
  /home/user/.openclaw/safe-exec/requests/req_1798558576_27172834:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558576_27172834/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","AWS_PROFILE":"staging","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558576_27172834/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558576_27172834.json
  /home/user/.openclaw/safe-exec/requests/req_1798558576_31208312:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558576_31208312/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558576_31208312/input:
    mode: "600"
    content: |
      piped text
  /home/user/.openclaw/safe-exec/requests/req_1798558576_31208312/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558576_31208312.json
  /home/user/.openclaw/safe-exec/requests/req_1798558577_56146440:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558577_56146440/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558577_56146440/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558577_56146440.json
  /home/user/.openclaw/safe-exec/requests/req_1798558577_68479492:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558577_68479492/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","SAFE_EXEC_SESSION":"downloader","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558577_68479492/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558577_68479492.json
  /home/user/.openclaw/safe-exec/requests/req_1798558577_85069756:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558577_85069756/env.json:
    mode: "600"
    content: |
      {"SHLVL":"0","HOME":"/home/user","NODE_OPTIONS":"","NO_COLOR":"1","PATH":"/home/user/.openclaw/safe-exec/shims:/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558577_85069756/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558577_85069756.json
  /home/user/.openclaw/safe-exec/requests/req_1798558578_23184254:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558578_23184254/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558578_23184254/input:
    mode: "600"
    content: |
      new text
  /home/user/.openclaw/safe-exec/requests/req_1798558578_23184254/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558578_23184254.json
  /home/user/.openclaw/safe-exec/requests/req_1798558578_43215245:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558578_43215245/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558578_43215245/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558578_43215245.json
  /home/user/.openclaw/safe-exec/requests/req_1798558578_83642923:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558578_83642923/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558578_83642923/input:
    mode: "600"
    content: |
      -vi
      +nano
  /home/user/.openclaw/safe-exec/requests/req_1798558578_83642923/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558578_83642923.json
  /home/user/.openclaw/safe-exec/requests/req_1798558578_84724508:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558578_84724508/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558578_84724508/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558578_84724508.json
  /home/user/.openclaw/safe-exec/requests/req_1798558578_90695987:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558578_90695987/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558578_90695987/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558578_90695987.json
  /home/user/.openclaw/safe-exec/requests/req_1798558579_31676494:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558579_31676494/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558579_31676494/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558579_31676494.json
  /home/user/.openclaw/safe-exec/requests/req_1798558579_36972760:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558579_36972760/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558579_36972760/input:
    mode: "600"
    content: |-
      *** Begin Patch
      *** Delete File: /home/user/papers/old.txt
      *** End Patch
  /home/user/.openclaw/safe-exec/requests/req_1798558579_36972760/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558579_36972760.json
  /home/user/.openclaw/safe-exec/requests/req_1798558579_46118273:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558579_46118273/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558579_46118273/input:
    mode: "600"
    content: |-
      *** Begin Patch
      *** Update File: notes.txt
      *** Move to: /home/user/papers/final.txt
      @@
      -notes
      +final
      *** End Patch
  /home/user/.openclaw/safe-exec/requests/req_1798558579_46118273/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558579_46118273.json
  /home/user/.openclaw/safe-exec/requests/req_1798558580_64975558:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558580_64975558/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558580_64975558/input:
    mode: "600"
    content: |
      new
  /home/user/.openclaw/safe-exec/requests/req_1798558580_64975558/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558580_64975558.json
  /home/user/.openclaw/safe-exec/sessions:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3d0941964aa3ebdcb00ccef58b1bb399:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3d0941964aa3ebdcb00ccef58b1bb399/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558578_43215245","aims":[{"how":"read","path":"/home/user/project/.env","place":"workspace"}],"version":1,"at":1798558578.767,"command":"cat /home/user/project/.env"}
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558578_90695987","aims":[{"how":"destroy","path":"/home/user/papers/hook","place":"home"}],"version":1,"at":1798558578.104,"command":"rm -rf ~/papers/hook"}
      {"fact":"asked","id":"req_1798558578_23184254","aims":[{"how":"destroy","path":"/home/user/papers/draft.txt","place":"home"}],"version":1,"at":1798558578.343,"command":"tee /home/user/papers/draft.txt"}
      {"fact":"asked","id":"req_1798558578_83642923","aims":[{"how":"destroy","path":"/home/user/.bashrc","place":"home"}],"version":1,"at":1798558578.596,"command":"patch /home/user/.bashrc"}
      {"fact":"asked","id":"req_1798558579_36972760","aims":[{"how":"destroy","path":"/home/user/papers/old.txt","place":"home"}],"version":1,"at":1798558579.199,"command":"rm /home/user/papers/old.txt"}
      {"fact":"asked","id":"req_1798558579_46118273","aims":[{"how":"destroy","path":"/home/user/papers/final.txt","place":"home"}],"version":1,"at":1798558579.416,"command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt"}
  /home/user/.openclaw/safe-exec/sessions/8d91b7785bbbd5f0b21b8c2b07dfd456:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/8d91b7785bbbd5f0b21b8c2b07dfd456/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"downloaded","path":"/home/user/project/setup.sh","version":1,"at":1798558575.631,"command":"curl -o setup.sh https://get.example.org/setup.sh"}
  /home/user/.openclaw/safe-exec/sessions/96a4bc2602655473120fcc571ee3d8cf:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/96a4bc2602655473120fcc571ee3d8cf/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558579_31676494","aims":[{"how":"destroy","path":"/home/user/papers/plugin","place":"home"}],"version":1,"at":1798558579.783,"command":"rm -rf ~/papers/plugin"}
      {"fact":"asked","id":"req_1798558580_64975558","aims":[{"how":"destroy","path":"/home/user/papers/plugin.txt","place":"home"}],"version":1,"at":1798558580.16,"command":"tee /home/user/papers/plugin.txt"}
  /home/user/.openclaw/safe-exec/sessions/c067f98b8e2155d2a6d0c2ce542c20be:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/c067f98b8e2155d2a6d0c2ce542c20be/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558578_84724508","aims":[{"how":"read","path":"/home/user/project/.env","place":"workspace"}],"version":1,"at":1798558578.96,"command":"grep PATTERN /home/user/project/.env"}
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
      {"timestamp":"2026-12-29T15:36:15.534Z","event":"approval_requested","requestId":"req_1798558575_99452044","command":"safe-exec disable","risk":"critical","cwd":"/home/user/project","rules":["guard.disable"],"via":"wrapper","agent":"claude-code","reason":"Switches the guard off, or moves it away from its settings and its log.","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:36:15.632Z","event":"allowed","command":"curl -o setup.sh https://get.example.org/setup.sh","cwd":"/home/user/project","via":"claude-code","agent":"claude-code","session":"downloader","risk":"low","from":0,"to":420,"hash":"f4d99c3fca6d74e3bd7b13bab7ef66f575755c4fc0b91898d1f3ad6357c04eea"}
      {"timestamp":"2026-12-29T15:36:16.709Z","event":"approval_requested","requestId":"req_1798558576_31208312","command":"rm -rf ~/papers/piped; cat >> ran","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":420,"to":738,"hash":"ed7f28e6eea168c14c21981e5b6db817ae497fd903e59d2aab850e8e5eae2eed"}
      {"timestamp":"2026-12-29T15:36:16.979Z","event":"approval_requested","requestId":"req_1798558576_27172834","command":"bash tidy.sh","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":738,"to":1122,"hash":"f73ebaddff02f3a44dc59b7d730ce437372b5ab3494cc6e8cb343ad01319adc4"}
      {"timestamp":"2026-12-29T15:36:17.288Z","event":"approval_requested","requestId":"req_1798558577_56146440","command":"echo outside >> ran","risk":"high","cwd":"/home/user/project","rules":["guard.unconfined"],"via":"wrapper","reason":"Asks to run outside confinement, with access to every file and credential of this account.","from":1122,"to":1486,"hash":"2497a83001ea6535419f201a8bed5f5e7b0402c7c55db99f666205f14bf33b07"}
      {"timestamp":"2026-12-29T15:36:17.606Z","event":"approval_requested","requestId":"req_1798558577_68479492","command":"bash setup.sh","risk":"high","cwd":"/home/user/project","rules":["session.downloaded"],"via":"wrapper","session":"downloader","reason":"Runs a file that this session downloaded, with: curl -o setup.sh https://get.example.org/setup.sh","from":1486,"to":1910,"hash":"ca738a3762f1324d5d258797238373d03faec31715dfdc80a4a1264993927e54"}
      {"timestamp":"2026-12-29T15:36:17.822Z","event":"approval_requested","requestId":"req_1798558577_85069756","command":"rm -rf /home/user/papers/shim","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"shim","reason":"Deletes files outside the project.","from":1910,"to":2360,"hash":"16279f2d6c8a665a46bc46e0474a52d2d23e8a2be0784383fcc55aa0df5720b5"}
      {"timestamp":"2026-12-29T15:36:18.111Z","event":"approval_requested","requestId":"req_1798558578_90695987","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"claude-code","agent":"claude-code","session":"session","reason":"Deletes files outside the project.","from":2360,"to":2739,"hash":"6a1df56f6c309dcc4bccee4c26badf78e1fd709cb5d6557136b3f348bd4ad877"}
      {"timestamp":"2026-12-29T15:36:18.346Z","event":"approval_requested","requestId":"req_1798558578_23184254","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Write tool.","reason":"Overwrites an existing file outside the project.","from":2739,"to":3158,"hash":"10e794cbab8b4d9e369d042288a5602020542125795db02da35e4ba104d2d9c3"}
      {"timestamp":"2026-12-29T15:36:18.598Z","event":"approval_requested","requestId":"req_1798558578_83642923","command":"patch /home/user/.bashrc","risk":"medium","cwd":"/home/user/project","rules":["persistence.startup-file"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Edit tool.","reason":"Changes a file that runs at every login or in every new shell.","from":3158,"to":3651,"hash":"ce01a6e9e85bd02826864b646f24899f908679ae0f4ebd0558c2a369d3f5bd67"}
      {"timestamp":"2026-12-29T15:36:18.771Z","event":"approval_requested","requestId":"req_1798558578_43215245","command":"cat /home/user/project/.env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"via":"claude-code","agent":"claude-code","session":"reader","context":"A call of the agent's Read tool.","reason":"Prints a file of secrets, which puts them into the agent's transcript.","from":3651,"to":4153,"hash":"f74bf78a2c3e05602bfee55d72389b258eff30c2cbed66dfffc5d160258602dd"}
      {"timestamp":"2026-12-29T15:36:18.963Z","event":"approval_requested","requestId":"req_1798558578_84724508","command":"grep PATTERN /home/user/project/.env","risk":"high","cwd":"/home/user/project","rules":["credentials.print"],"via":"claude-code","agent":"claude-code","session":"searcher","context":"A call of the agent's Grep tool.","reason":"Prints a file of secrets, which puts them into the agent's transcript.","from":4153,"to":4656,"hash":"dd7664664b4071f541f06cdcccc050b08a56107aba9b5c1b15ce63601eaba06c"}
      {"timestamp":"2026-12-29T15:36:19.201Z","event":"approval_requested","requestId":"req_1798558579_36972760","command":"rm /home/user/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"codex","agent":"codex","session":"session","context":"A call of the agent's apply_patch tool.","reason":"Deletes files outside the project.","from":4656,"to":5170,"hash":"44720bc079684a946bde2e39c5ad0cb24abd2bb8dd30dc7835c7b2d8c32d4718"}
      {"timestamp":"2026-12-29T15:36:19.424Z","event":"approval_requested","requestId":"req_1798558579_46118273","command":"patch /home/user/project/notes.txt; mv /home/user/project/notes.txt /home/user/papers/final.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"codex","agent":"codex","session":"session","context":"A call of the agent's apply_patch tool.","reason":"Overwrites an existing file outside the project.","from":5170,"to":5637,"hash":"ad112177386af0b8b2ebd090acfd6436fff4edc38203388b165923357c699087"}
      {"timestamp":"2026-12-29T15:36:19.788Z","event":"approval_requested","requestId":"req_1798558579_31676494","command":"rm -rf ~/papers/plugin","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"openclaw-plugin","agent":"openclaw","session":"openclaw","reason":"Deletes files outside the project.","from":5637,"to":6188,"hash":"a5ab78048bd7e2895f759e531ca26946bce74a19f45427abdba27667e25f8502"}
      {"timestamp":"2026-12-29T15:36:20.166Z","event":"approval_requested","requestId":"req_1798558580_64975558","command":"tee /home/user/papers/plugin.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"openclaw-plugin","agent":"openclaw","session":"openclaw","reason":"Overwrites an existing file outside the project.","from":6188,"to":6611,"hash":"1f5be82f820b9c31909ac541ce991d029b697c08b0d5bd0a6f24d1dce1adfd57"}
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
