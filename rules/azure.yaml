title: Microsoft Azure
harm: remote

tools:
  - names: [az, az.cmd]
    values: [-n --name, -g --resource-group, --subscription, -o --output, --query, -l --location, --ids, --mode,
      -m --method]
    inert: { with: -h }
    commands:
      - command: vm|vmss run-command invoke|create
        values: [--scripts --script]
        does: [{ effect: run, language: shell, on: --scripts, where: remote }]
      - command: [aks command invoke, container|containerapp exec]
        values: [-c --command --exec-command]
        does: [{ effect: run, language: shell, on: --command, where: container }]
      - command: ssh vm|arc
        values: [--ip --hostname, --local-user, --port, -i --private-key-file, -p --public-key-file]
        does: [{ effect: run, language: shell, on: $@, where: remote }]
      - command: postgres|mysql flexible-server execute
        values: [-q --querytext, -f --file-path]
        does: [{ effect: run, language: sql, on: -q }, { effect: run, language: sql, on: -f, file: true }]
      - command: storage blob|file upload
        values: [-f --file --source]
        does: [{ effect: send, on: -f }]
      - { command: storage blob sync, values: [--delete-destination] }
  - names: [azd]
    values: [-e --environment, -C --cwd]
    inert: { with: -h|--preview }
  - names: [azcopy]
    inert: { with: -h }
    commands:
      - command: copy|cp|sync
        does: [{ effect: send, on: $1, extract: "^(?!https?://)(.+)", recursive: --recursive }]

rules:
  - id: azure.delete
    risk: high
    reason: Deletes Azure resources or the data in them.
    safer: Check the subscription with `az account show`, list what is there, and take a backup first.
    program: az
    when:
      - command: ["** delete|purge|delete-*|bulk-delete*|reimage|deprovision", postgres|mysql|sql down, dt reset,
          redisenterprise database flush, "** secret remove", devops user remove, storage remove, storage message clear,
          network dns|private-dns record-set * remove-record, redis flush, acr repository untag,
          account subscription cancel]
      - { command: "** deployment ** create", value: { --mode: (?i)^complete$ } }
      - { command: rest, value: { --method: (?i)^delete$ } }
      - { command: backup protection disable, with: --delete-backup-data }
      - { command: acr run, argument: '^acr purge(?!.*--dry-run)' }
    unless:
      command: ["** create|show|list|update|add|invoke|exec ** delete|purge", config|cache|alias|find|extension,
        cdn|afd endpoint purge, "** delete-policy show|update"]
    examples:
      match: [az group delete -n shop --yes, az keyvault purge -n keys, az storage blob delete-batch -s uploads,
        az deployment group create -g shop --mode Complete -f main.bicep, az rest -m delete -u /subscriptions/1,
        az backup protection disable --delete-backup-data true, az acr run --cmd 'acr purge --ago 1d' /dev/null]
      pass: [az group show -n delete, az vm list, az group delete -h, az extension remove -n ml,
        az cdn endpoint purge --content-paths /logo.png,
        az deployment group create -g shop -f main.bicep, az deployment group what-if -g shop --mode Complete]

  - id: azure.mirror-blobs
    risk: high
    reason: Deletes the blobs that the source does not have, which this command does by default.
    safer: Add `--delete-destination false`.
    program: az
    when: { command: storage blob sync }
    unless: { argument: (?i)^(--delete-destination=)?false$ }
    examples:
      match: [az storage blob sync -c site -s out]
      pass: [az storage blob sync -c site -s out --delete-destination false]

  - id: azure.remove-with-azcopy
    risk: high
    reason: Deletes blobs or files from a storage account.
    safer: Add `--dry-run` to see what would go.
    program: azcopy
    when: [{ command: remove|rm }, { command: sync, with: --delete-destination }]
    examples:
      match: ["azcopy rm https://shop.blob.core.windows.net/uploads --recursive",
        "azcopy sync out https://shop.blob.core.windows.net/site --delete-destination=true"]
      pass: ["azcopy sync out https://shop.blob.core.windows.net/site", azcopy jobs remove 12]

  - id: azure.take-down
    risk: high
    reason: Deletes all the Azure resources of the application.
    safer: Check the environment with `azd env list` first.
    program: azd
    when: { command: [down, infra delete] }
    examples:
      match: [azd down --purge --force]
      pass: [azd up, azd deploy]

  - id: azure.interrupt
    risk: medium
    reason: Takes running resources out of service, or replaces keys that their clients still use.
    safer: Check the subscription and the resource's name first.
    program: az
    when:
      - command: [vm|vmss|aks|webapp|functionapp stop|deallocate, vm|vmss restart|redeploy, vm disk detach,
          postgres|mysql server|flexible-server stop|restart, "** keys|key|credential renew|regenerate",
          "** regenerate-key|regenerate-keys"]
      - { command: ad sp|app credential reset, without: --append }
    examples:
      match: [az vm deallocate -g shop -n web, az storage account keys renew -n shop --key primary,
        az ad sp credential reset --id 12]
      pass: [az vm start -g shop -n web, az webapp restart -g shop -n web]

  - id: azure.print-credentials
    risk: high
    harm: none
    reason: Prints a secret, an account key or an access token.
    safer: Capture it in a variable, or pipe it straight into the program that needs it.
    program: [az, azd]
    when:
      - command: [account get-access-token, auth token, keyvault secret show, "** keys list", acr credential show,
          "** show-connection-string|list-keys|list-connection-strings|list-publishing-*",
          search admin-key show, staticwebapp secrets list, containerapp secret show, ad sp create-for-rbac,
          "** show-secret|show-credentials|list-key|get-access-token", iot hub|dps connection-string show]
        exposed: true
      - { command: keyvault secret download, argument: ^/dev/stdout$, exposed: true }
      - { command: acr login, with: -t|--expose-token, exposed: true }
      - { command: containerapp secret list, with: --show-values, exposed: true }
    # These print a template, with a placeholder for the password.
    unless: { command: "postgres|mysql|mariadb|sql|synapse ** show-connection-string" }
    examples:
      match: [az account get-access-token, az keyvault secret show --vault-name keys -n db,
        az storage account keys list -n shop]
      pass: [az keyvault secret list --vault-name keys, az keyvault key list --vault-name keys,
        az sql db show-connection-string -c jdbc,
        KEY=$(az storage account keys list -n shop -o tsv)]
