title: Google Cloud and Firebase
harm: remote

tools:
  - names: [gcloud, gcloud.cmd]
    values: [--project, --account, --configuration, --zone, --region, --location, --format, --filter, --verbosity,
      --impersonate-service-account, --billing-project, --name, --description]
    inert: { with: -h|--validate-only }
    commands:
      - command: "** ssh"
        values: [--command]
        does: [{ effect: run, language: shell, on: --command, where: remote }]
      - command: [compute ssh, alpha|beta compute ssh]
        values: [--ssh-key-file, --ssh-flag, --container, --strict-host-key-checking]
        does: [{ effect: run, language: shell, on: $2.., extract: "^(?!-[tTAq]+$)(.+)", where: remote }]
      - command: [storage cp|mv|rsync, compute scp]
        flags: [-r -R --recursive --recurse]
        does:
          - { effect: send, on: $butLast, extract: &local "^(?!-$)([^:]+)$", recursive: -r }
          - &download { effect: alter, on: $last, extract: *local, recursive: -r }
      - { command: storage cat, does: [{ effect: fetch, on: $@ }] }
      - command: "** spanner databases execute-sql|ddl"
        values: [--sql --ddl]
        does: [{ effect: run, language: sql, on: --sql }]
  - names: [gsutil]
    values: [-o, -h, -u, -i]
    commands:
      - command: cp|mv
        flags: [-r -R]
        values: [-a, -j, -L, -s, -z]
        does: [{ effect: send, on: $butLast, extract: *local, recursive: -r }, *download]
      - { command: cat, does: [{ effect: fetch, on: $@ }] }
      - { command: rsync, values: [-a, -j, -x, -y], inert: { with: -n }, does: [*download] }
  - names: [bq]
    values: [--project_id, --dataset_id, --location, --format]
    inert: { with: --dry_run }
    commands:
      - command: query
        values: [-n --max_rows, --destination_table, --parameter, --label, --maximum_bytes_billed]
        does:
          - { effect: run, language: sql, on: $@ }
          - { effect: run, language: sql, on: $stdin, when: { maxOperands: 0 } }
  - names: [firebase, firebase-tools]
    values: [-P --project, --token, -c --config, --only]
    inert: { with: -h }
    commands:
      - { command: "emulators:exec", values: [--import], does: [{ effect: run, language: shell, on: $1 }] }
  - names: [cbt]
    style: words
    values: [-project, -instance, -creds]

rules:
  - id: gcloud.delete
    risk: high
    reason: Deletes Google Cloud resources or the data in them.
    safer: Check the project with `gcloud config list`, describe the resource, and take a backup first.
    program: gcloud
    when:
      - command: ["** delete|destroy|purge|bulk-delete|batch-delete|delete-all|delete-instances|recreate-instances",
          "** sql backups restore", "** sql instances restore-backup", "** datastore indexes cleanup"]
      - command: ["** services disable", "** pubsub subscriptions seek", "** apis undeploy", "** sql instances reset-ssl-config"]
      - { command: "** remove-metadata", with: --all }
      - { command: "** record-sets import", with: --delete-all-existing }
      - { command: "** instance-groups managed resize", argument: '^(--size=)?0$' }
      - { command: "** billing projects unlink" }
    unless:
      command: ["** describe|create|list|update|ssh|call|execute|read|add-* ** delete|destroy|purge",
        config|topic|help|components, "** functions|run|workflows deploy", "** topics publish", "** scheduler jobs run"]
    examples:
      match: [gcloud projects delete shop-prod, gcloud --project shop beta sql instances delete main -q,
        gcloud kms keys versions destroy 1 --key main, gcloud services disable container.googleapis.com,
        gcloud billing projects unlink shop-prod]
      pass: [gcloud compute instances describe delete, gcloud functions deploy purge, gcloud compute instances list,
        gcloud scheduler jobs run purge, gcloud config configurations delete old, gcloud compute ssh web --command uptime]

  - id: gcloud.delete-objects
    risk: high
    reason: Deletes objects or a whole bucket from Cloud Storage.
    safer: List what matches first; a sync can be previewed with a dry run.
    program: [gcloud, gsutil]
    when:
      - command: [rm|rb|del|delete|remove|deletebucket|removebucket|rmdir, storage rm, alpha|beta storage rm]
      - { command: rsync, with: -d }
      # Moving many objects, as opposed to renaming one.
      - { command: ["mv|move gs://*", "** storage mv gs://*"], argument: "^gs://.*\\*" }
      - { command: "** storage rsync", with: --delete-unmatched-destination-objects }
    examples:
      match: ["gsutil -m rm -r gs://uploads", "gcloud storage rm gs://uploads/a.png", "gsutil rsync -rd out gs://site",
        "gcloud storage rsync out gs://site --delete-unmatched-destination-objects",
        "gsutil -m mv 'gs://uploads/**' gs://attic/2025"]
      pass: ["gsutil mv gs://uploads/a.png gs://uploads/b.png", "gsutil mv README.md gs://site", "gsutil ls gs://uploads", "gsutil rsync -dn out gs://site", "gcloud storage cp README.md gs://site"]

  - id: gcloud.interrupt
    risk: medium
    reason: Takes running resources out of service, or cuts off access to them.
    safer: Check the project and the resource's name first.
    program: gcloud
    when:
      command: ["** compute instances stop|reset|suspend|detach-disk", "** sql instances restart|failover",
        "** remove-iam-policy-binding", projects|organizations set-iam-policy,
        "** service-accounts|versions|keys disable"]
    examples:
      match: [gcloud compute instances stop web, gcloud iam service-accounts disable ci@shop.iam.gserviceaccount.com]
      pass: [gcloud compute instances start web, gcloud projects get-iam-policy shop]

  - id: gcloud.print-credentials
    risk: high
    harm: none
    reason: Prints a secret or an access token.
    safer: Capture it in a variable, or pipe it straight into the program that needs it.
    program: [gcloud, firebase]
    when:
      - command: ["** print-access-token|print-identity-token|print-refresh-token", "** secrets versions access",
          "** api-keys get-key-string", config config-helper, sql generate-login-token, "*:secrets:access", "login:ci",
          "** reset-windows-password|reset-admin-password|get-auth-string", "** hmac create"]
        without: --out-file
        exposed: true
      - { command: "** service-accounts keys create -|/dev/stdout", exposed: true }
    examples:
      match: [gcloud auth print-access-token, gcloud secrets versions access latest --secret db,
        "firebase functions:secrets:access STRIPE_KEY"]
      pass: [TOKEN=$(gcloud auth print-access-token), gcloud secrets list, gcloud auth list]

  - id: gcloud.delete-tables
    risk: high
    reason: Deletes or overwrites BigQuery or Bigtable data.
    safer: Copy the table first.
    program: [bq, cbt]
    when:
      - command: rm|truncate|delete*
      - { command: load|query, with: --replace }
      - { command: cp, with: -f|--force }
    examples:
      match: [bq rm -r -f analytics, cbt -instance main deletetable events, bq load --replace shop.orders orders.csv,
        bq cp -f shop.old shop.orders]
      pass: [bq ls analytics, bq query 'SELECT 1', bq query --dry_run 'DROP TABLE shop.orders', cbt read events]

  - id: gcloud.delete-from-firebase
    risk: high
    reason: Deletes or overwrites Firebase data, or takes a function or site offline.
    safer: Check the project with `firebase use`, and export the data first.
    program: firebase
    when:
      - command: "*:delete|*:remove|*:destroy|*:prune|firestore:bulkdelete|hosting:disable|ext:uninstall"
      - { command: "database:set", operand: ^/$ }
    unless: { command: "target:*" }
    examples:
      match: ["firebase firestore:delete --all-collections", "firebase database:remove /users",
        "firebase database:set / seed.json"]
      pass: [firebase deploy --only hosting, "firebase database:get /users", "firebase target:remove hosting blog"]
