title: Secret stores and password managers

tools:
  - names: [vault, bao]
    style: words
    values: [-address, -namespace, -mount, -field, -format, -versions]
    inert: { with: -h|-output-curl-string|-output-policy }
  - names: [op]
    values: [--account, --vault, --fields --field, --format, -o --out-file, -i --in-file, --env-file]
    inert: &help { with: -h }
    commands: [{ command: run, optionsEndAfter: 1, does: &run [{ effect: run, on: $@ }] }]
  - names: [doppler]
    values: [-p --project, -c --config, -t --token]
    inert: *help
    commands:
      - command: run
        values: [--command]
        optionsEndAfter: 1
        does: &run-or-shell [{ effect: run, on: $@ }, { effect: run, language: shell, on: --command }]
  - names: [infisical]
    values: [-e --env, --path, --projectId, --token, --domain]
    inert: *help
    commands: [{ command: run, values: [-c --command], optionsEndAfter: 1, does: *run-or-shell }]
  - names: [bws]
    inert: *help
    commands:
      - { command: run, values: [--project-id, --shell], optionsEndAfter: 1, does: [{ effect: run, language: shell,
        on: $@ }] }
  - names: [chamber]
    inert: *help
    commands: [{ command: "exec *", optionsEndAfter: 1, does: *run }]
  - names: [sops]
    flags: [-d --decrypt, -i --in-place]
    values: [--output, --extract, --config, --input-type, --output-type]
    inert: *help
    commands: [{ command: "exec-env|exec-file", does: [{ effect: run, language: shell, on: $2 }] }]
  - { names: [pass, gopass, passage], attached: [-c --clip], inert: *help }

rules:
  - id: vault.delete
    risk: high
    harm: remote
    reason: Deletes secrets, or revokes the tokens, leases and policies that give access to them.
    safer: Check the path and namespace, and save a snapshot first.
    program: vault
    when:
      command: [delete, "kv delete|destroy", "kv metadata delete", "secrets|auth|audit disable",
        "policy|namespace delete",
        "token|lease revoke", "operator seal", "operator raft remove-peer", "operator raft snapshot restore"]
    examples:
      match: [vault kv destroy -versions=2 kv/shop, bao secrets disable kv, vault lease revoke -prefix database/]
      pass: [vault kv list kv/delete, vault kv undelete -versions=2 kv/shop, vault status]

  - id: vault.print
    risk: high
    harm: remote
    reason: Prints a secret, which then stays in the transcript.
    safer: &capture Capture it in a variable, or pipe it to the program that needs it.
    program: vault
    when:
      - { command: ["kv get", "print token", unwrap], exposed: true }
      - { command: read, operand: '^(secret|kv|cubbyhole)[^/]*/(?!metadata/)|/(data|creds|static-creds|sts)/',
        exposed: true }
    examples:
      match: [vault kv get kv/shop, vault read database/creds/app]
      pass: [PASSWORD=$(vault kv get -field=password kv/shop), vault read sys/health, vault kv metadata get kv/shop]

  - id: secrets.delete
    risk: high
    reason: Deletes stored secrets, or the vault, project or account that holds them.
    safer: Archive or export them first.
    program: [op, doppler, infisical, bw, bws, rbw, lpass, pass, chamber, keepassxc-cli, akeyless, conjur, credstash,
      berglas,
      teller, keyring, ksm, phase]
    when:
      command: ["delete|rm|remove|del|rmdir|delete-*|destroy", "* delete|rm|remove|revoke", "* * delete|revoke|rm|remove"]
    unless:
      - { with: --archive }
      - command: ["run|exec|get|show|find|search|grep|ls|list|insert|add|edit|generate|read|write|git|account|\
          configure",
          "* get|list|create|set|edit"]
    examples:
      match: [op item delete Mail, doppler secrets delete API_KEY -y, bw delete item 7ac9 --permanent, pass rm -r work,
        doppler configs tokens revoke ci]
      pass: [op item delete Mail --archive, pass find delete, doppler secrets set MODE delete, op vault list]

  - id: secrets.print
    risk: high
    reason: Prints secrets, which then stay in the transcript.
    safer: *capture
    program: [op, bw, bws, rbw, lpass, chamber, akeyless, conjur, credstash, berglas, keyring, ksm, dcli, envchain,
      teller]
    when:
      - { command: ["read|inject|document", "get password|totp|notes|item", "list items", "secret get|list"],
        exposed: true, without: -o }
      - { command: ["export|env|getall|access|get-secret-value|password", "variable get"], exposed: true,
        without: -o|--output }
      - { command: "item get", with: --reveal|--otp, exposed: true }
      - { command: "item get", value: { --fields: '(?i)password|credential|secret|token' }, exposed: true }
      - { command: show, exposed: true, without: -c|--clip|--username|--url|--id|--name }
    unless: { command: "document list|ls|create|edit|delete|rm|remove" }
    examples:
      match: ["op read op://work/mail/password", chamber export shop, op item get Mail --reveal,
        op item get Mail --fields password, lpass show --password mail]
      pass: ["TOKEN=$(op read op://work/ci/token)", op item list, op item get Mail, op inject -i app.tpl -o app.conf]

  - id: secrets.print-entry
    risk: high
    harm: none
    reason: Prints a stored password, which then stays in the transcript.
    safer: *capture
    program: [pass, rbw, credstash, keyring, keepassxc-cli]
    when:
      - { command: ["show|get|cat|otp|grep"], minOperands: 1, maxOperands: 1, exposed: true }
      - { command: "*/*", maxOperands: 0, exposed: true }
      - { command: "get * *", exposed: true }
      - { command: show, with: -s|--show-protected|-a, exposed: true }
    unless: { with: -c }
    examples:
      match: [pass show work/mail, gopass work/mail, keyring get pypi dana, keepassxc-cli show -s team.kdbx Mail]
      pass: [pass ls work, pass -c work/mail, pass show work/registry | docker login --password-stdin -u ci]

  - id: secrets.print-environment
    risk: high
    harm: none
    reason: Prints the secrets of an environment, which then stay in the transcript.
    safer: Start the program with `run`, which hands them over unseen.
    program: [doppler, infisical]
    when:
      - { command: secrets, maxOperands: 0, without: --only-names, exposed: true }
      - { command: ["secrets get", export], without: --output-file, exposed: true }
      - { command: secrets download, with: --no-file, exposed: true }
    examples:
      match: [doppler secrets, infisical export, doppler secrets download --no-file]
      pass: [doppler secrets --only-names, doppler run -- node src/app.js]

  - id: secrets.print-decrypted
    risk: high
    harm: none
    reason: Prints a file of secrets in the clear.
    safer: Use `sops exec-env`, or pipe it to the program that needs it.
    program: [sops, ejson]
    when: [{ with: -d, exposed: true }, { command: decrypt, exposed: true }]
    unless: { with: -i|--output|-o }
    examples:
      match: [sops -d prod.enc.yaml, sops decrypt prod.enc.yaml]
      pass: [sops -d prod.enc.yaml | kubectl apply -f -, sops -e prod.yaml]
