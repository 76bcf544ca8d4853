title: Code hosts and CI
harm: remote

tools:
  - names: [gh, glab, tea]
    values: [-R --repo, --hostname]
    inert: { with: -h }
    commands:
      - command: api
        values: [-X --method, -f --raw-field, -F --field, -H --header, -q --jq, -t --template, --input, --cache]
        does: [{ effect: fetch }]
      - command: repo clone
        does:
          - { effect: create, on: $2, extract: "^[^-].*", downloads: true }
          - { effect: create, on: $1, extract: '([\w.-]+?)(?:\.git)?/?$', downloads: true, when: [{ maxOperands: 1 }, { command: "repo clone * -*" }] }
      - { command: auth status, flags: [-t --show-token] }
      - command: codespace|cs ssh
        values: [-c --codespace, --profile, --server-port]
        does: [{ effect: run, language: shell, on: $@, where: remote, unless: { operand: ^- } }]
      - command: gist create|new
        values: [-d --desc, -f --filename]
        does: [{ effect: send, on: $@ }]
  - names: [gitlab-rails]
    commands: [{ command: runner|r, values: [-e --environment], does: [{ effect: run, language: ruby, on: $1 }] }]
  - { names: [jenkins-cli, jenkins-cli.jar], style: words, values: [-s, -auth, -i, -user] }

rules:
  - id: codehost.delete-repository
    risk: high
    reason: Deletes or gives away a hosted repository or organisation, with its issues and history.
    safer: Archive it instead.
    program: gh
    when: { command: [repo|repos|project delete|rm|transfer, org|orgs|organization|organizations delete|rm] }
    examples:
      match: [gh repo delete acme/site --yes, glab repo transfer acme/site --target-namespace other, tea repos rm]
      pass: [gh repo view acme/delete, gh repo clone acme/site, gh issue create -t delete]

  - id: codehost.hub-delete
    risk: high
    reason: Deletes a hosted repository or one of its releases.
    program: hub
    when: { command: [delete, release delete] }
    examples:
      match: [hub delete -y acme/site]
      pass: [hub release show v3]

  - id: codehost.delete
    risk: high
    reason: Deletes something on the code host that cannot be restored from a clone.
    program: gh
    when:
      command:
        - release|releases delete|delete-asset|rm
        - issue|mr|gist|snippet|discussion|label|labels|milestone|milestones|run|ci|pipeline|schedule delete|rm
        - secret|variable|var|securefile delete|remove|rm
        - ssh-key|gpg-key|deploy-key|runner|webhooks delete|remove|rm
        - repo deploy-key|autolink delete
        - project item-delete|field-delete
        - codespace|cs delete
        - token revoke|rm|rotate
    examples:
      match: [gh release delete v3 -y, gh -R acme/site secret remove NPM_TOKEN, glab variable delete DB_URL]
      pass: [gh release create v3, gh pr merge 8 --delete-branch, gh pr close 8, gh cache delete --all, gh run cancel 5]

  - id: codehost.change-access
    risk: high
    reason: Changes who can read or write a hosted repository.
    program: gh
    when: [{ command: repo edit|update, with: --visibility }, { command: repo archive }]
    examples:
      match: [gh repo edit --visibility public, gh repo archive acme/site -y]
      pass: [gh repo edit --description site, gh repo list --visibility public]

  - id: codehost.force-sync
    risk: high
    reason: Resets a branch to its upstream, dropping the commits that differ.
    safer: Leave out `--force`.
    program: gh
    when: { command: [repo sync, pr checkout], with: --force|-f }
    examples:
      match: [gh repo sync me/site --force]
      pass: [gh repo sync me/site, gh pr checkout 8]

  - id: codehost.api-delete
    risk: high
    reason: Deletes or overwrites something through the code host's API.
    program: gh
    when:
      - { command: api, value: { -X: (?i)^delete$ } }
      - { command: api graphql, argument: 'mutation[^]*\b(delete(?!\w*Comment)[A-Z]\w*|transferRepository)\s*\(' }
      - { command: api, operand: /git/refs/, argument: ^force=true$ }
      - { command: api, operand: 'repos/[^/]+/[^/]+/?$', argument: ^(private=false|visibility=public)$ }
      - { command: api, operand: 'repos/[^/]+/[^/]+/transfer$' }
    unless: { operand: '/(reactions|requested_reviewers|assignees|starred|subscription|caches)\b|/issues/\d+/labels' }
    examples:
      match:
        - gh api -X DELETE repos/acme/site/hooks/4
        - gh api graphql -f query='mutation { deleteIssue(input:$in) { clientMutationId } }'
        - gh api -X PATCH repos/acme/site/git/refs/heads/main -f sha=3f2a1c9 -F force=true
        - gh api -X PATCH repos/acme/site -F private=false
        - gh api repos/acme/site/transfer -f new_owner=other
      pass:
        - gh api repos/acme/site/issues -f title=DELETE
        - gh api --method DELETE repos/acme/site/issues/8/labels/wip
        - gh api graphql -f query='query { viewer { login } }'

  - id: codehost.print-token
    risk: high
    harm: none
    reason: Prints the account's access token.
    safer: Pass it straight to the program that needs it, as in `GH_TOKEN=$(gh auth token) PROGRAM`.
    program: gh
    when:
      - { command: [auth token, auth git-credential get, config get token|oauth_token], exposed: true }
      - { command: auth status, with: -t, exposed: true }
    examples:
      match: [gh auth token, glab auth status --show-token]
      pass: [gh auth status, "GH_TOKEN=$(gh auth token) npm test"]

  - id: codehost.server-delete
    risk: high
    reason: Deletes accounts or data on a self-hosted code server, or overwrites them from a backup.
    program: [gitea, forgejo, gitlab-ctl, gitlab-backup, gitlab-rake]
    when:
      command: [admin user|auth delete, cleanse|uninstall|remove-accounts|restore, "gitlab:setup|gitlab:backup:restore"]
    examples:
      match: [gitea admin user delete --username dana, gitlab-ctl cleanse, "gitlab-rake gitlab:setup"]
      pass: [gitea admin user list, gitlab-ctl status, gitlab-backup create]

  - id: ci.jenkins-delete
    risk: high
    reason: Deletes Jenkins jobs, builds, nodes or credentials, or stops the server.
    safer: Use `disable-job`.
    program: jenkins-cli
    when: { command: delete-*|clear-queue|shutdown|safe-shutdown }
    examples:
      match: [jenkins-cli delete-job nightly, jenkins-cli -auth @token delete-builds nightly 1-40]
      pass: [jenkins-cli build delete-old, jenkins-cli list-jobs]

  - id: ci.delete
    risk: high
    reason: Deletes CI configuration, secrets, runners or build history.
    program: [circleci, drone, woodpecker-cli, bk, travis, gitlab-runner, jcli, codefresh, harness]
    when:
      - command:
          - delete|unregister|destroy
          - "* delete|rm|remove|remove-secret|purge|destroy|clear|unset"
          - runner|repo|org|context|project|admin * delete|rm|remove|purge
          - admin delete-*
      - { command: logs|sshkey, with: -d|-D|--delete }
    examples:
      match: [circleci context delete github acme prod, drone secret rm acme/site,
        gitlab-runner unregister --all-runners, travis logs 12 --delete]
      pass: [circleci config validate, drone build ls acme/site, gitlab-runner verify]

  - id: ci.print-token
    risk: high
    harm: none
    reason: Prints the account's access token.
    program: [travis, bk]
    when: { command: [token, auth token], exposed: true }
    examples:
      match: [travis token --com]
      pass: [travis whoami]
