title: Infrastructure as code
harm: remote

tools:
  - names: [terraform, terraform.exe, tofu, opentofu, tf, tflocal, terragrunt, tg, terraspace]
    style: words
    values: [-var, -var-file, -target, -state, -out, -backend-config, -working-dir, -terragrunt-working-dir]
    inert: { with: -h }
  - names: [terramate]
    values: [-C --chdir, --tags, --no-tags]
    commands:
      - { command: run, optionsEndAfter: 1, does: [{ effect: run, on: $1.. }] }
  - names: [pulumi]
    values: [-s --stack, -C --cwd, -t --target, -m --message]
    inert: { with: -h|--preview-only }
  - names: [cdk, aws-cdk, cdklocal, cdktf, cdktf-cli]
    values: [-a --app, -c --context, --profile, -o --output]
    inert: { with: -h }
  - names: [serverless, sls, osls]
    values: [-s --stage, -r --region, -c --config, -f --function]
    inert: { with: -h }
  - names: [sst]
    values: [--stage]
    inert: { with: -h }
    commands:
      - { command: shell|bind, optionsEndAfter: 1, does: [{ effect: run, on: $1.. }] }
  - names: [ansible]
    flags: [-C --check]
    values: [-m --module-name, -a --args, -i --inventory, -l --limit, -u --user, -e --extra-vars, -f --forks,
      --become-user, --private-key]
    inert: { with: -h|-C|--list-hosts }
    does:
      - effect: run
        language: shell
        on: -a
        where: remote
        when: [{ without: -m }, { value: { -m: '^(ansible\.(builtin|legacy)\.)?(shell|command|raw)$' } }]
  - names: [ansible-playbook]
    flags: [-C --check]
    values: [-i --inventory, -l --limit, -u --user, -e --extra-vars, -t --tags, --skip-tags, --private-key]
    inert: { with: -h|-C|--syntax-check|--list-hosts|--list-tasks|--list-tags }
  - names: [salt, salt-ssh]
    values: [-t --timeout, -b --batch-size, -c --config-dir, --out]
    inert: { operand: (?i)^test=true$ }
    commands:
      - command: "* cmd.run|cmd.shell|cmd.run_all|cmd.run_stdout|cmd.retcode"
        does: [{ effect: run, language: shell, on: $1, where: remote }]
  - names: [salt-call]
    inert: { operand: (?i)^test=true$ }
    commands:
      - command: cmd.run|cmd.shell|cmd.run_all|cmd.run_stdout|cmd.retcode
        does: [{ effect: run, language: shell, on: $1 }]
  - names: [knife]
    commands:
      - command: ssh
        values: [-x --ssh-user, -i --ssh-identity-file, -a --attribute, -p --ssh-port, -C --concurrency]
        does: [{ effect: run, language: shell, on: $2.., where: remote }]
  - names: [bolt]
    values: [-t --targets, -u --user, -i --inventoryfile, --run-as]
    commands:
      - { command: command run, does: [{ effect: run, language: shell, on: $1, where: remote }] }

rules:
  - id: infrastructure.terraform-destroy
    risk: high
    reason: Destroys the resources that this configuration manages, databases and storage included.
    safer: See what would go with `terraform plan -destroy`.
    program: terraform
    when:
      - command: [destroy|destroy-all|down, run|run-all|all|graph destroy|down, stack run destroy, backend delete]
      - { command: [apply|apply-all, run|run-all apply, stack run apply], argument: '^--?destroy(=true)?$' }
    examples:
      match: [terraform destroy, tofu -chdir=infra apply -destroy -auto-approve, terragrunt run-all destroy,
        terragrunt run --all -- apply -destroy, terramate run terraform destroy,
        "nix develop .#ops -c tofu destroy"]
      pass: [terraform plan -destroy, terraform destroy -help,
        terraform workspace new destroy]

  - id: infrastructure.terraform-replace
    risk: high
    reason: Has a resource destroyed and made anew, without the data that it held.
    safer: Review it with `terraform plan -replace=ADDRESS`.
    program: terraform
    when: [{ command: taint }, { command: [apply, run|run-all apply], argument: '^--?replace(=|$)' }]
    examples:
      match: [terraform taint aws_db_instance.main, terraform apply -replace=aws_instance.web]
      pass: [terraform untaint aws_db_instance.main, terraform plan -replace=aws_instance.web]

  - id: infrastructure.unreviewed-apply
    risk: high
    reason: Applies a plan without the tool's own question, and the plan may delete or replace resources with their data.
    safer: Show the user the plan first.
    program: [terraform, atmos, atlas, pulumi, cdk, sam]
    when:
      - { command: &applies ["** apply|apply-all|deploy|up|update"], argument: '^--?(auto-?approve|no-confirm-changeset)(=true)?$' }
      - { command: *applies, argument: '^(-y|--yes|--skip-preview|--(terragrunt-)?non-interactive)(=true)?$' }
      - { command: *applies, argument: '^(--require-approval=)?never$' }
      - { command: *applies, piped: true }
      - { command: apply, env: { TF_CLI_ARGS: auto-approve } }
      - { command: apply, env: { TF_CLI_ARGS_apply: auto-approve } }
      # A saved plan is applied without a question too.
      - { command: apply, operand: '(?i)plan|\.out$' }
    # These change only the record, or are held by a rule of their own.
    unless: [{ argument: '^--?(refresh-only|destroy)(=true)?$' }, { command: migrate }]
    examples:
      match: [terraform apply -auto-approve, tofu -chdir=infra apply --auto-approve -var env=prod, yes yes | terraform apply,
        terraform apply plan.out, TF_CLI_ARGS_apply=-auto-approve terraform apply, terragrunt run-all apply --terragrunt-non-interactive,
        pulumi up --yes, cdktf deploy --auto-approve, cdk deploy --require-approval never, sam deploy --no-confirm-changeset,
        atlas schema apply --env prod --auto-approve]
      pass: [terraform apply, terraform apply -var-file plan.tfvars, terraform apply -auto-approve=false, terraform apply -refresh-only -auto-approve,
        terraform plan -out plan.out, pulumi preview --non-interactive, pulumi new aws-go -y, atlas migrate apply]

  - id: infrastructure.terraform-state
    risk: high
    reason: Removes, overwrites or unlocks state, the only record of which real resources belong to the configuration.
    safer: Save a copy with `terraform state pull > backup.tfstate` first.
    program: terraform
    when: { command: [state rm|push, workspace|env delete, force-unlock, run|run-all state rm|push] }
    examples:
      match: [terraform state rm module.db, tofu state push old.tfstate, terraform workspace delete staging,
        terraform force-unlock 4f2a]
      pass: [terraform state list, terraform state rm -dry-run module.db, terraform workspace select staging]

  - id: infrastructure.pulumi-destroy
    risk: high
    reason: Destroys a stack's resources, or deletes or overwrites the state that tracks them.
    safer: Use `pulumi destroy --preview-only`, and save the state with `pulumi stack export`.
    program: [pulumi, esc]
    when:
      - command: [destroy|down|dn, stack rm|remove|import, state delete|remove|rm|unprotect|taint, env|policy rm|remove]
      - { command: up|update, with: --replace|--target-replace }
    examples:
      match: [pulumi destroy -s prod --yes, pulumi stack rm dev, pulumi state delete urn, pulumi up --replace urn]
      pass: [pulumi up, pulumi destroy --preview-only, pulumi stack select destroy, pulumi plugin rm --all]

  - id: infrastructure.print-secrets
    risk: high
    harm: none
    reason: Prints the decrypted secrets of a stack or an inventory.
    safer: Read only the value that is needed, into a variable.
    program: [pulumi, ansible-vault, sst]
    when:
      - { with: --show-secrets, exposed: true }
      - { command: decrypt, argument: '^(--output=)?(-|/dev/stdout)$', exposed: true }
      - { command: [view, env open, secret|secrets list|get], exposed: true }
    examples:
      match: [pulumi stack output --show-secrets, ansible-vault view group_vars/all/vault.yml, sst secret list]
      pass: [pulumi stack output url, ansible-vault encrypt group_vars/all/vault.yml]

  - id: infrastructure.print-secret-output
    risk: high
    harm: none
    reason: Prints an output whose name says that it is a secret.
    safer: Capture it in a variable.
    program: terraform
    when: { command: output, operand: '(?i)(password|secret|token|private_key|secret_key|access_key)$', exposed: true }
    examples:
      match: [terraform output -raw db_password]
      pass: [terraform output -raw url, terraform output secret_arn, PASSWORD=$(terraform output -raw db_password)]

  - id: infrastructure.remove-stack
    risk: high
    reason: Tears down a deployed stack or environment, with its databases and buckets.
    safer: List its resources first, and check which stage and account are selected.
    program: [cdk, sam, samlocal, serverless, sst, sceptre, stacker, rain, chalice, zappa, arc, copilot, amplify, ampx,
      eb, ecs-cli, nixops, alchemy, nitric, taskcat, stack_master, ecspresso, lambroll, claudia, pcluster]
    when:
      command: [destroy|delete|remove|rm|undeploy|terminate|down|prune|gc|delete-cluster,
        app|env|svc|job|pipeline|task|sandbox|stack|secret|api|auth|storage|function|hosting delete|remove|down,
        api rebuild, sandbox secret remove]
    unless: { with: -h }
    examples:
      match: [cdk destroy --all, cdktf destroy, sam delete --stack-name shop, sls remove -s prod, sst remove,
        copilot env delete -n test, amplify env remove dev, eb terminate prod, zappa undeploy prod]
      pass: [cdk deploy --all, cdk diff, sam deploy, sls invoke -f remove, serverless plugin uninstall -n offline]

  - id: infrastructure.atmos-destroy
    risk: high
    reason: Destroys a component's resources.
    safer: Run the plan first.
    program: atmos
    when: { command: terraform|tf|helmfile|hf destroy }
    examples:
      match: [atmos terraform destroy vpc -s prod]
      pass: [atmos terraform plan vpc -s prod]

  - id: infrastructure.remove-machines
    risk: high
    reason: Deletes managed machines or applications, or the server's record of them.
    safer: List what the name matches first.
    program: [juju, bosh, knife, maas, puppetserver, puppet, waypoint]
    when:
      command: [destroy-*|kill-controller|remove-application|remove-machine|remove-unit|remove-storage|destroy,
        delete-*|deld, "* delete|destroy", "* bulk delete", data bag delete, "* server delete", ca|cert clean|revoke,
        node purge|clean|deactivate,
        "* machine|machines delete|release"]
    examples:
      match: [juju destroy-model prod, bosh -d cf delete-deployment, knife node bulk delete web,
        knife data bag delete keys, puppet node purge web1]
      pass: [juju status, bosh deployments, knife node show delete]

  - id: infrastructure.salt-remove
    risk: high
    reason: Deletes files, machines or keys, or powers machines off, wherever the target matches.
    safer: See what the target matches with `test.ping` first.
    program: [salt, salt-call]
    when:
      command: "** file.remove|file.absent|file.truncate|system.halt|system.poweroff|system.shutdown|system.reboot|\
        disk.wipe|disk.format|cloud.destroy|virt.purge|user.delete|*.db_remove"
    examples:
      match: [salt 'web*' file.remove /srv/uploads, salt '*' system.reboot]
      pass: [salt '*' test.ping, salt '*' cmd.run uptime]

  - id: infrastructure.salt-delete-minion
    risk: high
    reason: Destroys minions, or deletes the keys by which the master reaches them.
    safer: Name a single minion, and check the match with `salt-key -L`.
    program: [salt-cloud, salt-key]
    when: { with: -d|-D|--destroy|--delete|--delete-all }
    examples:
      match: [salt-cloud -d web1, salt-key -D]
      pass: [salt-key -L, salt-cloud -Q]

  - id: infrastructure.ansible-remove
    risk: high
    reason: Removes files or resources from, or restarts, every host that the pattern matches.
    safer: Add `--check --diff` first, and narrow the hosts with `--limit`.
    program: ansible
    when:
      - { with: -m, value: { -a: '\bstate\W+(absent|terminated)\b' } }
      - value: { -m: '(^|\.)(reboot|win_reboot|shutdown|filesystem|parted)$' }
    examples:
      match: [ansible all -m file -a 'path=/srv/data state=absent', ansible web -m reboot]
      pass: [ansible all -m ping, ansible all -a uptime, ansible all -C -m file -a 'path=/srv/data state=absent']

  - id: infrastructure.ansible-change-service
    risk: medium
    reason: Stops or restarts a service, or changes system packages, on every host that the pattern matches.
    safer: Add `--check` first, and narrow the hosts with `--limit`.
    program: ansible
    when:
      value:
        -m: '(^|\.)(service|systemd|systemd_service|apt|yum|dnf|package)$'
        -a: '\b(state\W+(stopped|restarted|present|latest)|upgrade=)'
    examples:
      match: [ansible web -m service -a 'name=nginx state=stopped']
      pass: [ansible web -m service_facts]

  - id: infrastructure.teardown-playbook
    risk: high
    reason: Runs a playbook whose name or tags say that it tears things down.
    safer: Add `--check --diff` first.
    program: ansible-playbook
    when:
      - operand: '(^|[/_-])(destroy|teardown|wipe|purge|nuke|decommission)[\w-]*\.ya?ml$'
      - value: { -t: '(^|,)(destroy|teardown|wipe|purge)(,|$)' }
    examples:
      match: [ansible-playbook -i prod playbooks/teardown.yml, ansible-playbook site.yml --tags destroy]
      pass: [ansible-playbook -i prod site.yml, ansible-playbook --check teardown.yml]

  - id: infrastructure.empty-account
    risk: high
    reason: Deletes every resource that it finds in a cloud account.
    safer: Run it in its listing mode first.
    program: [aws-nuke, azure-nuke, gcp-nuke, cloud-nuke, awsweeper]
    when: [{ with: --no-dry-run|--force }, { command: aws|gcp|defaults-aws }]
    examples:
      match: [aws-nuke run -c nuke.yml --no-dry-run, cloud-nuke aws]
      pass: [aws-nuke run -c nuke.yml, cloud-nuke inspect-aws, cloud-nuke aws --dry-run]
