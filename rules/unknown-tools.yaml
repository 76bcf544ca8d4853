# What a command's own words give away. `destroy` or `purge` is enough. `rm`, `reset` and `clean` are too common in
# harmless tools, so each needs a second sign: the name of something that holds data, or an option that skips a question.
title: Tools that no pack knows

rules:
  - id: doubt.destructive-subcommand
    risk: high
    reason: No rule knows this program, but its subcommand says that it destroys something.
    safer: &preview Look for a dry run, and read what it would remove.
    unknownProgram: true
    when:
      - command:
          - "destroy|destroy[-_]*|*[:-]destroy|purge|purge[-_]*|*:purge|drop|drop-*|drop_*tables|drop_db|\
            drop_database|drop_schema|drop_all*|*[:-]drop|wipe|wipe[-_]*|*[:-]wipe|db[-_]reset|reset[-_:]db|nuke|\
            nuke-*|erase|erase[-_]*|obliterate|teardown|truncate|flushall|flush-all|delete-all|remove-all|\
            factory-reset|db:reset|decommission|deprovision|terminate"
          - "* destroy|destroy[-_]*|purge|purge[-_]*|drop|drop-*|drop_*tables|drop_db|drop_database|drop_schema|\
            drop_all*|wipe|wipe[-_]*|nuke|erase|obliterate|teardown|truncate|delete-all|terminate"
          - "* * destroy|purge|drop|wipe|nuke"
          - "db|database reset|flush|clear"
          - "delete|remove|rm cluster*|database*|db|bucket*|volume*|project*|instance*|server*|snapshot*|backup*|\
            namespace*|tenant*|account*|stack*"
          - "cluster*|database*|db|bucket*|volume*|project*|instance*|server*|snapshot*|backup*|namespace*|tenant*|\
            account*|stack* delete|remove|rm"
      - { command: [delete, "* delete", "* * delete", "* * * delete"] }
    unless:
      - &dry { with: --noop|--no-op|--simulate|--pretend|--preview|--dry|--dry_run|--dryRun }
      - command:
          - "** cache|caches|*-cache|*:cache|cache:*"
          - "help|list|ls|show|get|describe|search|find|grep|status|explain|info|docs|test|add|new|create|generate|gen|g|\
            *:new|*:create|*:generate|make:*|log|logs"
          - "* help|list|ls|show|get|describe|search|add|new|create"
          - "config|alias|aliases|context|plugin|plugins|extension|extensions|param|bookmark delete"
      # A file's name.
      - { command: ["destroy[-_]*.*|purge[-_]*.*|drop-*.*|wipe[-_]*.*", "* destroy[-_]*.*|purge[-_]*.*|drop-*.*"],
          argument: '\.(md|[jt]sx|vue|svelte|css|html|json|txt)$' }
    examples:
      match:
        - acmectl destroy prod
        - acme db drop --name shop
        - acme cluster delete eu-1
        - acme users delete --all
        - python tools/admin.py purge --all
        - cargo run --bin admin -- wipe
        - go run ./cmd/admin db drop-tables
        - make destroy
      pass:
        - acmectl status
        - acme cache purge
        - acme search drop
        - acmectl destroy --dry-run
        - acme help destroy
        - acme config delete editor
        - acme purge --simulate
        - acme render drop-zone.tsx
        - echo destroy
        - node admin.js purge --dry-run
        - cargo test drop
        - { command: make purge, files: { Makefile: "purge:\n\trm -f *.o\n" } }

  - id: unknown.deleting-subcommand
    risk: high
    reason: No rule knows this program, but its subcommand says that it deletes stored data or a resource.
    safer: *preview
    unknownProgram: true
    when:
      # One word that joins a strong verb to anything: `delete-domain`, `files.delete`, `deleteBucket`.
      # The look-arounds spare names, such as `delete-me`, `DeleteButton` and `safe-to-delete`.
      - operand: "^(delete|destroy|purge|wipe|terminate|truncate|teardown)\
          (?![-_]?([Mm]e|[Tt]his|[Ll]ater|[Bb]utton|[Mm]odal|[Dd]ialog|[Ii]con)(?![a-z]))[-_:A-Z][\\w:-]*$"
      - operand: '^(Batch)?(Delete|Destroy|Purge|Terminate)([A-Z][a-z]+)+(?<!Me|Test|Tests|Spec|View|Button|Modal|Dialog)$'
      - operand: "^(?!(soft|on|no|can|allow)[-_])[\\w:.-]+(?<!\\b(to|not|dont|never))[-_:.]\
          (delete|destroy|purge|terminate|truncate|teardown)(:[\\w-]+)?$"
      - command: "** deleteall|eraseall|dropall|dropdb|resetdb|rmall|removeall|remove_all|expunge|unpublish|undeploy|\
          deprovision|decommission|hard-reset|factory[-_]reset|empty-trash|emptytrash"
      # A mild verb beside a noun, in either order.
      - command: "** app|apps|application*|account*|backup*|blob*|bucket*|cluster*|collection*|database*|dataset*|\
          datasource*|db|dbs|deployment*|device*|disk*|dns|document*|domain*|droplet*|experiment*|fs|function*|\
          index|indexes|indices|instance*|machine*|\
          namespace*|node|nodes|object*|org|orgs|organi[sz]ation*|pipeline*|pool*|project*|queue*|record*|release*|\
          resource*|runs|sandbox*|secret*|server*|service*|site*|snapshot*|stack*|storage|stream*|table*|team*|tenant*|topic*|user*|\
          vault*|vm|vms|volume*|zone* rm|remove|del|destroy|purge|wipe|truncate"
      - command: "** rm|remove|del app|apps|account*|backup*|bucket*|cluster*|collection*|database*|dataset*|db|\
          deployment*|domain*|index|indexes|instance*|namespace*|node|nodes|org|queue*|secret*|site*|snapshot*|stream*|\
          table*|tenant*|topic*|user|users[/]*|vm|volume*|zone*"
      - command:
          - "** backup*|bucket*|collection*|data|database*|db|queue*|snapshot*|table*|topic*|trash|volume* \
            clear|clean|cleanup|empty|flush|prune|reset"
          - "** clear|empty|flush|prune|reset backup*|bucket*|collection*|data|database*|db|queue*|snapshot*|table*|\
            topic*|trash|volume*"
          - "** account*|domain*|instance*|server*|subscription*|vps cancel"
          - "cancel account*|domain*|instance*|server*|subscription*|vps"
          - "rm|remove|del|flush|clear|empty|prune all|everything"
          - "** cert|certs|certificate*|ca|key|keys|token|tokens|apikey*|api-key* revoke"
      # The same in one word: `remove-bucket`, then `bucket:remove`.
      - operand: "(?i)^([a-z]+[-_:.])*(rm|remove|drop|clear|empty|flush|prune|reset)[-_:.]?(all[-_:]?)?(acc(oun)?t|backup|\
          bucket|cluster|collection|database|db|domain|instance|queue|snapshot|table|tenant|topic|user|volume)s?$"
      - operand: "(?i)^([a-z]+:)*(acc(oun)?t|backup|bucket|cluster|collection|data|database|db|domain|instance|queue|schema|site|\
          snapshot|table|tenant|topic|trash\\w*|user|volume)s?[:.](rm|remove|clear|clean|cleanup|empty|flush|prune|reset|fresh)$"
      # Task runners and migration tools.
      - operand: '^([\w-]+:)*(db|database|schema|migrat\w+)[-_:.](drop|wipe|nuke|reset|fresh|refresh|recreate|truncate)(:\w+)?$'
      - command: [fresh, "migrat* fresh|refresh|reset", "** db|database fresh|recreate"]
    unless: &harmless
      - *dry
      - with: --check|--list|--plan
      - { with: -h, maxOperands: 2 } # With more operands, it may name a host.
      - { operand: '(^|[./:])test_(delete|destroy|purge|remove|drop|reset|clear)|:test$' }
      # What a tool keeps for itself comes back by itself, or by one command.
      - command: "** cache|caches|*[-_:]cache|cache[-_:]*|*:cache:*|config|configure|alias|aliases|context|contexts|ctx|\
          plugin|plugins|plugin[s:]*|extension|extensions|addon|mcp|hook|hooks|completion|telemetry|toolchain|label|labels"
      # After these, the scary word is a name or a search term.
      - command:
          - "help|list|ls|show|get|describe|view|search|find|grep|status|explain|info|docs|doc|test|test:*|lint|\
            check|build|compile|add|install|new|init|create|generate|gen|g|*:new|*:create|*:generate|make:*|\
            scaffold|deploy|invoke|log|logs|open|\
            upload|download|render|edit|diff|checkout|switch|start|dev"
          - "* help|list|ls|show|get|describe|view|search|add|new|create|generate|deploy|invoke|logs|test"
          - "* * list|ls|show|get|describe|create"
    examples:
      match:
        - acme delete-domain --domain example.org
        - acme api files.delete -i f1
        - acme storage deleteBucket --id uploads
        - acme cloud site remove --url example.org
        - acme del queue mail
        - acme queue clear mail
        - acme ca revoke 12
        - acme cancel instance 12
        - acme flush all
        - acme ecs DeleteServers
        - acme removeacct user=dana
        - php tool.php trashbin:cleanup
        - acme run api:db-reset
        - cargo run -p migration -- fresh
        - acme -h db1.example.org table rm orders
        - acme delete-members delete-me
      pass:
        - acme remove left-pad
        - acme plugin remove user
        - acme deploy delete-user
        - acme functions logs delete-user
        - acme table rm orders --simulate
        - acme table rm -h
        - acme cache:clear
        - acme render delete-button.js
        - acme co soft-delete
        - acme clean
        - acme run views.test_delete
        - acme run db:reset:test
        - acme run delete-me
        - acme run delete_me_2
        - acme use safe-to-delete
        - acme upload delete-list

  - id: unknown.confirmed-removal
    risk: high
    reason: No rule knows this program, but it is told to remove or reset something without asking.
    safer: *preview
    unknownProgram: true
    when:
      - command: ["rm|del|reset|prune|revoke", "* rm|remove|del|reset|prune|revoke", "* * rm|remove|del|reset",
          "*:remove|*:reset|*:rm"]
        with: -y|--yes|--confirm|--no-confirm|--auto-approve|--permanent|--permanently|--hard
      - { command: "* reload|rebuild|reinstall|reimage", with: -y|--yes|--confirm, argument: '^(server|instance|device|vm|vps)s?$' }
      # A leading `remove` most often takes a package.
      - { command: remove, with: --confirm|--permanent|--permanently }
      - { command: [rm|del, "* rm|del"], with: -f|--force }
      # Setting a store up again, over the one that is there.
      - operand: '(?i)^((re-?)?(init|initiali[sz]e|create|setup|seed|bootstrap|rebuild|restore)[-_:]?(db|database|schema|tables)|(db|database|schema)[-_:](re-?)?(init|create|setup|seed|rebuild|restore|load))$'
        with: &anew -f|--force|--drop|--reset|--recreate|--overwrite|--fresh|--clean|--wipe
      - { command: ["** db|database|schema init|reinit|create|setup|seed|rebuild|restore|load|import", "init|setup|seed|rebuild|restore db|database|schema"], with: *anew }
      - { command: [seed|migrate|import|load|restore, "* seed|migrate|import|load|restore"], with: --drop|--reset|--fresh|--recreate|--truncate|--purge }
      - { command: [sync|mirror|push, "* sync|mirror|push"], with: --delete|--delete-extra|--delete-removed|--delete-missing|--purge|--mirror }
      - { command: uninstall, with: [-y|--yes, --force] }
      - { command: ["* rm|remove|del|clear|reset", "* * rm|remove|del"], with: --force|--recursive }
      - { command: ["rm|remove|uninstall|down|reset|clean", "* rm|remove|uninstall|down"], with: --purge|--volumes }
      - { command: ["sandbox*|vm|vms|machine*|instance* kill", "* rm|remove|del"], with: --all }
      # An address in a store.
      - { command: ["rm|rb|del|remove", "* rm|rb|del|remove"], operand: '^(?!file|https?|git)[a-z][a-z0-9]*://' }
    unless: *harmless
    examples:
      match:
        - acme reset --yes
        - acme setup_database --overwrite
        - acme db seed --reset
        - acme sync ./out media --delete
        - acme sync --mirror
        - acme widgets remove w1 --force
        - acme app uninstall blog --purge
        - acme enclave rm -f e1
        - acme rm store://uploads/2025
      pass: [acme reset, acme init --force, acme init-db, acme remove left-pad -y, acme plugins remove lint --yes, acme cache rm --force]

  - id: unknown.deleting-option
    risk: high
    reason: No rule knows this program, but one of its options says that it destroys stored data.
    safer: *preview
    unknownProgram: true
    when:
      # A word that says it all.
      - argument: "(?i)^--?(wipe|nuke|destroy|expunge|erase-?(all)?|(chip|mass)-?erase|factory-?reset|force-reset|\
          (accept|allow)-data-?loss|yes-i-really[\\w-]*)(=(true|yes|1|always))?$"
      # A verb and how much.
      - argument: '(?i)^--?(delete|destroy|drop|erase|purge|wipe)-(all(-\w+)?|everything|existing)(=(true|yes|1|always))?$'
      # A verb and something that holds data.
      - argument: "(?i)^--?(clear|delete|destroy|drop|erase|prune|purge|recreate|remove|reset|truncate|wipe)[-_](all[-_])?\
          (account|backup|bucket|cluster|collection|data|database|db|directory|disk|instance|key|namespace|object|pvc|\
          queue|schema|snapshot|storage|table|token|topic|user|vm|volume)s?(=(true|yes|1|always))?$"
    unless:
      - *dry
      - with: --readonly
      - command: "help|test|search|grep"
    examples:
      match: [acme publish shop --delete-data, acme uninstall -wipe-data, python3 seed.py --drop-tables, acme --eraseall]
      pass: [acme build --drop-console, acme build --delete-conflicting-outputs, acme start --reset-cache,
        acme up --delete-data=false, acme --prune-snapshots --readonly]

  - id: unknown.deleting-statement
    risk: high
    reason: No rule knows this program, but it is handed a statement that drops or empties a table, or tears down a stack.
    safer: Dump the data first.
    unknownProgram: true
    when:
      - argument: "(?i)(^|^--?[\\w-]+=|; ?)((DROP (TABLE|DATABASE|SCHEMA|KEYSPACE|COLLECTION)( IF EXISTS)?|TRUNCATE TABLE|\
          DELETE FROM) [^\\s;]+( CASCADE)? ?(;|$))"
      - argument: '^TRUNCATE [\w."]+( CASCADE)?;?$'
      - argument: '^(terraform|tofu|terragrunt|pulumi|cdk) destroy\b'
    unless:
      - command: help|test|search|grep|find|lint|format|fmt|parse|explain|check|add|new|create|commit
      - with: --message|--prompt|--title|--body|--description
    examples:
      match:
        - acmesql -c 'drop table orders'
        - acme query --sql='DELETE FROM orders;'
        - acme exec 'TRUNCATE shop.orders'
        - acme task 'terraform destroy -auto-approve'
      pass:
        - acmesql -c 'DELETE FROM orders WHERE id = 3'
        - acme ask 'drop table rows that are empty'
        - acme parse 'DROP TABLE orders'
        - acme --message 'drop table support'

  - id: unknown.writing-device
    risk: critical
    reason: No rule knows this program, but it is told to format, erase or write to a disk.
    safer: Check the device with `lsblk -f`, and try it on an image file first.
    unknownProgram: true
    when:
      - command: ["format|erase|wipe|flash|burn|write|zero|restore", "* format|erase|wipe|flash|burn|write|zero|restore"]
        argument: &disk '(^|=)/dev/([hsv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d|r?disk\d|disk/|mapper/|md\d)'
      - { with: --erase|--wipe|--write|--flash|--zero|--secure-erase|--destroy|--destructive, argument: *disk }
    examples:
      match: [acme flash os.img --drive /dev/sdc, acme --erase /dev/nvme1n1]
      pass: [acme info /dev/sdc, acme flash app.bin --port /dev/ttyUSB0, acme format notes.txt]

  - id: unknown.printing-credentials
    risk: high
    reason: No rule knows this program, but its words say that it prints a token, a password or a secret.
    safer: Capture it in a variable, or pipe it straight into the program that needs it.
    unknownProgram: true
    when:
      - command: ["auth token", "auth:token", "** print-access-token|print-token|get-token|show-token|*:get-token|\
          get-access-token|get-secret|show-secret|get-password|show-password|showpassword", "secret|secrets reveal"]
        exposed: true
      - { with: --show-secrets|--show-secret|--reveal-secrets|--show-token|--show-password|--show-passwords, exposed: true }
    unless: { command: [help|test|search|grep, auth token list|ls|set|add] }
    examples:
      match: [acme auth token, acme users get-password dana, acme config --show-secrets]
      pass: [TOKEN=$(acme auth token), acme auth status, acme auth token list]
