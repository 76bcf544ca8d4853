title: Payments, mail, monitoring and other services

tools:
  - { names: [stripe], values: [--api-key, -p --project-name, -d --data], inert: { with: -h } }

rules:
  - id: saas.delete
    risk: high
    harm: remote
    reason: Deletes records or settings from a hosted service.
    safer: Check which account is selected, and export them first.
    program: [stripe, paddle, sentry-cli, datadog-ci, dog, dogshell, newrelic, pd, grafanactl, grr, amtool, mimirtool,
      cortextool, logcli, checkly, ldcli, flagsmith, unleash, algolia, meilisearch, typesense, auth0, okta, kcadm.sh,
      kcadm, ory, twilio, resend, postmark, mailgun, sendgrid, shopify, contentful, hs, jira, acli, linear, wandb, mlflow,
      databricks, mongocli, atlas, supabase, nhost, opensearch-cli, ecctl, curator_cli, kaggle]
    when:
      command: ["delete|delete-*|delete_*|destroy|purge|gc",
        "* delete|del|rm|remove|destroy|drop|wipe|truncate|clear|purge|delete-*|delete_*|permanent-delete",
        "* * delete|rm|remove|destroy|purge|delete-*", "* * * delete|rm", "secrets unset", "api:*:remove"]
    unless:
      - { with: -h }
      - command: ["get|post|trigger|listen|logs|search|query|config|plugins|profile|context|gen|migration|\
          migrate|send*|test",
          "* get|list|ls|create|new|retrieve|update|search|show|view|describe|deploy|serve|run|set|add|browse|comment",
          "* * get|list|create|describe"]
    examples:
      match: [stripe customers delete cus_1, stripe delete /v1/products/prod_1, sentry-cli releases delete 1.4.0,
        ldcli flags delete --flag beta, algolia indices clear items, supabase projects delete abcd,
        databricks workspace delete /Shared/etl, atlas clusters delete main]
      pass: [stripe customers list, stripe trigger customer.deleted, sentry-cli releases new delete,
        supabase functions deploy delete, supabase migration new remove]

  - id: saas.move-money
    risk: high
    harm: remote
    reason: Refunds, pays out or cancels for real customers, which cannot be taken back.
    safer: Try it in test mode first.
    program: stripe
    when:
      - { command: &money ["refunds|payouts|transfers create", "* cancel|void_invoice"], with: --live }
      - { command: *money, value: { --api-key: '^[sr]k_live_' } }
    examples:
      match: [stripe refunds create --charge ch_1 --live, stripe subscriptions cancel sub_1 --api-key sk_live_1]
      pass: [stripe refunds create --charge ch_1, stripe refunds list --live]

  - id: search.clean-index
    risk: high
    reason: Deletes a search index or all the events in it.
    program: [splunk, solr, quickwit]
    when: { command: ["clean eventdata|all|kvstore", "remove index|user", delete, "index|source delete|clear"] }
    examples:
      match: [splunk clean eventdata -index web, solr delete -c items, quickwit index clear --index logs]
      pass: [splunk list index, solr status]

  - id: mail.discard-queue
    risk: high
    reason: Deletes mail that has not been delivered or read.
    program: [postsuper, exim, exim4, doveadm]
    when: [{ argument: ^-Mrm$ }, { with: -d, operand: '^(ALL|-|[0-9A-Za-z]{6,})$' }, { command: [expunge, mailbox delete] }]
    examples:
      match: [postsuper -d ALL, doveadm expunge -u dana mailbox INBOX all, exim -Mrm 1a2b3c]
      pass: [postsuper -r ALL, doveadm mailbox list -u dana]

  - id: saas.delete-gateway
    risk: high
    harm: remote
    reason: Deletes an API gateway's routes, consumers or whole configuration.
    safer: Export the configuration first.
    program: [apigeecli, deck, kongctl, kumactl, apictl, glooctl]
    when: { command: ["delete|reset|remove|uninstall", "* delete|reset|clean", "* * delete"] }
    unless: [{ with: -h }, { command: ["get|config|prefs|preferences", "* get|list|create"] }]
    examples:
      match: [deck gateway reset --force, apigeecli products delete -n gold, kumactl delete mesh shop]
      pass: [deck gateway dump, apigeecli products list, kumactl get mesh delete]

  - id: saas.delete-hosted-account
    risk: high
    harm: remote
    reason: Deletes an account, site or app from a server's control panel, with its files, mail and databases.
    safer: Suspend it, or back it up first.
    program: [zmprov, plesk, cloudron, yunohost]
    when:
      - command: [da|dd|ddl|deleteAccount|deleteDomain, uninstall, "* remove|delete"]
      - { command: bin, with: --remove|-r }
    examples:
      match: [zmprov da dana@example.org, plesk bin site --remove example.org, cloudron uninstall --app blog]
      pass: [zmprov ga dana@example.org, plesk bin site --list, yunohost app list]

  - id: saas.run-deleting-script
    risk: high
    harm: remote
    reason: Deletes an account, domain or remote files.
    safer: Suspend it, or back it up first.
    program: [v-delete-*, removeacct, mega-rm]
    when: { minOperands: 1 }
    examples:
      match: [v-delete-web-domain dana example.org, mega-rm -rf /photos]
      pass: [v-list-users, mega-rm --help]

  - id: saas.print-credentials
    risk: high
    harm: none
    reason: Prints an access token, an API key or a stored secret.
    safer: Capture it in a variable.
    program: [databricks, stripe, fastly, argo, auth0]
    when:
      - { command: [auth|profile token, secrets get-secret, tokens create, test token], exposed: true }
      - { command: config, with: --list, exposed: true }
      - { with: --reveal-secrets, exposed: true }
    examples:
      match: [databricks auth token, stripe config --list]
      pass: [databricks auth profiles, TOKEN=$(argo auth token)]
