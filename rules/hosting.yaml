title: Hosting platforms
harm: remote

tools:
  - names: [heroku]
    values: [-a --app, -r --remote, --confirm]
    inert: { with: -h }
    commands:
      - command: "run|run:detached|ps:exec"
        values: [-s --size, -e --env, --type, -d --dyno]
        does: [{ effect: run, language: shell, on: $@, where: disposable }]
      - command: "pg:psql|psql"
        values: [-c --command, -f --file]
        does:
          - { effect: run, language: sql, on: -c }
          - { effect: run, language: sql, on: -f, file: true }
          - { effect: run, language: sql, on: $stdin, unless: { with: -c|-f } }
      - { command: "redis:cli", does: [{ effect: run, language: redis, on: $stdin }] }
  - names: [fly, flyctl]
    values: [-a --app, -c --config, -t --access-token, -r --region, -o --org]
    inert: { with: -h }
    commands:
      - command: [ssh console, console]
        values: [-C --command]
        does: [{ effect: run, language: shell, on: -C, where: remote }]
      - { command: machine|machines|m exec, does: [{ effect: run, language: shell, on: $last, where: remote }] }
      - { command: postgres|pg|mpg connect, does: [{ effect: run, language: sql, on: $stdin }] }
  - names: [vercel, vc]
    values: [-t --token, -S --scope, --cwd]
    inert: { with: -h }
  - names: [netlify, ntl, netlify-cli]
    inert: { with: -h }
    commands:
      - { command: "dev:exec", values: [--context], optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
  - names: [railway]
    values: [-s --service, -e --environment, -p --project]
    inert: { with: -h }
    commands:
      - { command: run|local, optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - { command: ssh, optionsEndAfter: 1, does: [{ effect: run, language: shell, on: $@, where: remote }] }
  - names: [render]
    values: [-o --output]
    inert: { with: -h }
    commands:
      - { command: psql, values: [-c --command], does: [{ effect: run, language: sql, on: -c }] }
  - names: [wrangler]
    values: [-c --config, -e --env, --cwd]
    inert: { with: -h }
    commands:
      - command: d1 execute
        values: [--command, --file]
        does: [{ effect: run, language: sql, on: --command }, { effect: run, language: sql, on: --file, file: true }]
      - { command: r2 object put, values: [-f --file], does: [{ effect: send, on: -f }] }
  - names: [dokku]
    commands:
      - { command: run, optionsEndAfter: 1, does: [{ effect: run, on: $2.., where: container }] }
  - names: [cf, cf7, cf8]
    inert: { with: -h }
    commands:
      - command: ssh|run-task|rt
        values: [-c --command]
        does: [{ effect: run, language: shell, on: -c, where: container }]
  - names: [kamal]
    values: [-d --destination, -c --config-file, -h --hosts, -r --roles]
    commands:
      - { command: app exec, does: [{ effect: run, language: shell, on: $@, where: container }] }
      - { command: accessory exec, does: [{ effect: run, language: shell, on: $2.., where: container }] }
      - { command: server exec, does: [{ effect: run, language: shell, on: $@, where: remote }] }
  - names: [platform, upsun]
    values: [-p --project, -e --environment, -A --app, -r --relationship]
    inert: { with: -h }
    commands:
      - { command: "ssh|environment:ssh", does: [{ effect: run, language: shell, on: $@, where: remote }] }
      - { command: "sql|db:sql", does: [{ effect: run, language: sql, on: $1 }] }
  - names: [scalingo]
    values: [-a --app, --region]
    inert: { with: -h }
    commands:
      - command: run
        values: [-s --size, -e --env, -f --file]
        optionsEndAfter: 1
        does: [{ effect: run, language: shell, on: $@, where: disposable }]
  - names: [neonctl, neon]
    values: [--project-id, --api-key, -o --output]
    inert: { with: -h }
  - names: [pscale]
    values: [--org, -f --format]
    inert: { with: -h }
    commands:
      - { command: shell, does: [{ effect: run, language: sql, on: $stdin }] }
  - names: [turso]
    inert: { with: -h }
    commands:
      - command: db shell
        values: [--instance, --location, --proxy]
        does:
          - { effect: run, language: sql, on: $2 }
          - { effect: run, language: sql, on: $stdin, when: { maxOperands: 1 } }

rules:
  - id: hosting.destroy-topic
    risk: high
    reason: Deletes a hosted app, or its database, domain, backups or settings.
    safer: Check which app is selected, and capture a backup first.
    program: [heroku, dokku, netlify, platform, terminus, aptible, vapor, acli, eas, symfony]
    when:
      command: ["destroy|*:destroy|*:destroy-*|*:delete|*:remove|*:rm|*:wipe|*:deprovision|*:purge",
        "config:unset|config:clear|env:unset|domains:clear|addons:detach",
        "pg:reset|pg:copy|pg:push|pg:backups:restore|pg:killall|pg:unfollow|db:reset|database:reset",
        "pg:backups restore|delete", "backup:restore|env:clone-content|environment:synchronize|sync",
        "postgres:import|mysql:import|mariadb:import|mongo:import|redis:import"]
    unless: [{ with: -h }, { command: "plugins:*|buildpacks:*|self:*|labs:*|*:cache:*|local:*" }]
    examples:
      match: ["heroku apps:destroy -a shop --confirm shop", "heroku pg:reset DATABASE_URL",
        "heroku config:unset API_KEY", "dokku postgres:destroy shop", "netlify sites:delete 12",
        "terminus env:wipe shop.live"]
      pass: ["heroku apps:info -a destroy", "heroku pg:backups:capture", "heroku plugins:remove repo",
        "heroku builds:cache:purge",
        netlify deploy --prod, "heroku config:set MODE=delete", heroku run ls]

  - id: hosting.delete
    risk: high
    reason: Deletes a hosted app or deployment, or its volumes, databases, domains or secrets.
    safer: Check which project and environment are selected, and export the data first.
    program: [fly, vercel, railway, render, wrangler, koyeb, northflank, qovery, clever, convox, porter, deployctl,
      zeabur, sanity, modal, coolify, encore, shuttle, appwrite, lagoon, tsuru, epinio, acorn]
    when:
      - command: ["delete|destroy|remove|rm|down|unset|uninstall|undeploy|delete-*|destroy-*|*-delete|*-remove",
          "* delete|destroy|remove|rm|del|drop|wipe|terminate|unset|undeploy|delete[-A-Z]*", "* * delete|destroy|remove|rm|delete-*"]
      - command: [d1 time-travel restore, queues purge, db reset|drop, "* empty-store", "kv:* delete", ips release,
          postgres|pg|mpg detach]
      - { command: dataset import, with: --replace }
    unless:
      - with: -h
      - command: [run|local|ssh|exec|console|deploy|dev|logs|log|tail|init|generate|shell|psql,
          link|add|new|inspect|launch,
          "* create|get|list|ls|show|info|put|set|add|exec|execute|run|deploy|status|logs|view",
          "* * put|get|create|list"]
    examples:
      match: [fly apps destroy shop, flyctl volumes delete vol_1, fly secrets unset API_KEY,
        fly -t ci destroy-pipeline -p main, appwrite storage deleteBucket, vercel rm shop --yes,
        vercel env rm API_KEY production, railway down, railway volume delete, wrangler d1 delete shop,
        wrangler kv key delete session, wrangler d1 time-travel restore shop, sanity dataset import a.gz prod --replace]
      pass: [fly deploy, fly apps create delete, vercel --prod, vercel env ls, railway run rm notes.txt,
        wrangler deploy, wrangler kv key get delete, wrangler d1 execute shop --command 'SELECT 1']

  - id: hosting.delete-by-name
    risk: high
    reason: Deletes a hosted app, service or space, with its data.
    safer: Stop the app instead.
    program: [cf, kamal, scalingo, surge]
    when:
      command: [d|ds|delete|delete-*|purge-*|destroy|remove|teardown, app|accessory|proxy remove,
        addons-remove|domains-remove|env-unset]
    examples:
      match: [cf delete shop -f, cf delete-space staging, kamal accessory remove db, surge teardown shop.example.com]
      pass: [cf push shop, cf logs delete, kamal deploy, kamal app logs]

  - id: hosting.delete-database
    risk: high
    reason: Deletes or resets a hosted database, branch or backup.
    safer: Make a branch or a dump first.
    program: [neonctl, pscale, turso, xata, upstash, ccloud, avn, ticloud, cb, astra, fauna, tiger, ybm]
    when:
      command: ["* delete|destroy|drop|purge|wipe|rm|remove|terminate|*-delete|delete-*", "* * delete|destroy",
        destroy|delete-*, branches|branch reset|restore,
        "* tokens invalidate"]
    unless: [{ with: -h }, { command: "* create|show|get|list|shell|connect" }]
    examples:
      match: [neonctl branches reset dev --parent, neon projects delete 12, pscale database delete shop --force,
        turso db destroy shop, avn service terminate pg-main]
      pass: [neonctl branches create --name delete, pscale branch list shop, turso db shell shop 'SELECT 1']

  - id: hosting.take-offline
    risk: medium
    reason: Takes a hosted app out of service.
    safer: Restart it instead.
    program: [heroku, fly, dokku, cf]
    when:
      - command: ["maintenance:on|ps:stop|ps:kill|dyno:stop|dyno:kill|stop|suspend", scale count 0, apps suspend,
          machine|machines|m stop|kill]
      - { command: "ps:scale|scale|dyno:scale", operand: "=0(:|$)" }
    examples:
      match: ["heroku maintenance:on", fly scale count 0, "heroku ps:scale web=0"]
      pass: ["heroku maintenance:off", fly scale count 2, "heroku ps:scale web=10", heroku restart]

  - id: hosting.print-credentials
    risk: high
    harm: none
    reason: Prints an access token, or settings that hold the app's passwords and keys.
    safer: Capture the one value that is needed in a variable.
    program: [heroku, fly, dokku, turso, neonctl, wrangler, cf, railway, netlify, vercel, supabase, encore]
    when:
      - { command: variables|variable|vars, maxOperands: 0, without: --set, exposed: true }
      - { command: [projects api-keys, db conn-uri, ssh-code, env pull /dev/stdout], exposed: true }
      - { command: "env:list", with: --plain|--json, exposed: true }
      - command: ["auth:token|pg:credentials:url|redis:credentials|authorizations:create|config:show|config:export",
          auth token, tokens create, db|group tokens create, connection-string|cs, oauth-token, service-key]
        exposed: true
      - { command: config, with: -a|-r|-s|--shell|--json, maxOperands: 0, exposed: true }
      - { command: "config:get|env:get", operand: "(?i)secret|token|passw|_key$|(database|redis|mongo\\w*)_ur[il]",
        exposed: true }
    examples:
      match: ["heroku auth:token", railway variables --kv, "netlify env:list --plain", fly auth token,
        heroku config -a shop, "heroku config:get DATABASE_URL"]
      pass: ["heroku auth:whoami", fly config show, "heroku config:get NODE_ENV", TOKEN=$(fly auth token)]

  - id: hosting.delete-through-api
    risk: high
    reason: Calls a Netlify API method that deletes a site or part of one.
    safer: Fetch the object with the matching `get` method first.
    program: netlify
    when: { command: api delete* }
    examples:
      match: [netlify api deleteSite --data site.json]
      pass: [netlify api listSites]
