title: Application frameworks

tools:
  - names: [prisma]
    values: [--schema, --url, --config, --shadow-database-url]
    inert: &help { with: -h }
    commands:
      - command: db execute
        values: [--file]
        does:
          - { effect: run, language: sql, on: --file, file: true }
          - { effect: run, language: sql, on: $stdin, when: { with: --stdin } }
  - names: [rails]
    values: [-e --environment]
    inert: { with: -h|--pretend }
    reader: rake
    commands:
      - command: runner|r
        does:
          - { effect: run, language: ruby, on: $1, unless: { operand: '^(-|\S+\.rb)$' } }
          - { effect: run, language: ruby, on: $1, file: true, when: { operand: '^\S+\.rb$' } }
          - { effect: run, language: ruby, on: $stdin, when: { operand: '^-$' } }
      - { command: console|c, does: [{ effect: run, language: ruby, on: $stdin }] }
      - { command: dbconsole|db, does: [&sql-stdin { effect: run, language: sql, on: $stdin }] }
  - { names: [rake], values: [-f --rakefile], inert: { with: -n|-T|-D|-P|-W|-h|--tasks|--describe }, reader: rake }
  - names: [manage.py, django-admin, django-admin.py, django]
    values: [--settings, --pythonpath, --database, -v --verbosity]
    inert: { with: -h|--plan }
    commands:
      - command: shell|shell_plus
        values: [-c --command, -i --interface]
        does:
          - { effect: run, language: python, on: -c }
          - { effect: run, language: python, on: $stdin, unless: { with: -c } }
      - command: dbshell
        does: [{ effect: run, language: sql, on: $last }, { effect: run, language: sql, on: $stdin,
          when: { maxOperands: 0 } }]
  - names: [artisan]
    values: [--env, --database]
    inert: { with: -h|--pretend }
    commands:
      - command: tinker
        values: [--execute]
        does:
          - { effect: run, language: php, on: --execute }
          - { effect: run, language: php, on: $stdin, unless: { with: --execute } }
  - names: [console, doctrine, doctrine-migrations]
    values: [-e --env, --em, --connection]
    inert: *help
    commands:
      - { command: "dbal:run-sql|doctrine:query:sql|d:q:s", does: [&sql-first { effect: run, language: sql, on: $1 }] }
  - names: [wp, wp-cli, wp-cli.phar]
    commands:
      - { command: db query, does: [*sql-first, { effect: run, language: sql, on: $stdin, when: { maxOperands: 0 } }] }
      - { command: eval, does: [&php-first { effect: run, language: php, on: $1 }] }
  - names: [drush]
    values: [-r --root, -l --uri]
    inert: { with: -h|--simulate }
    commands:
      - { command: ["sql:query|sql-query|sqlq", "@* sql:query|sql-query|sqlq"], does: [*sql-first] }
      - { command: "sql:cli|sql-cli|sqlc", does: [*sql-stdin] }
      - { command: "php:eval|php-eval|eval|ev", does: [*php-first] }

rules:
  - id: framework.js-reset
    risk: high
    reason: Drops the database's tables or data to make it match the schema.
    safer: Apply a migration instead, or dump the database first.
    program: [prisma, zenstack, drizzle-kit, knex, sequelize, typeorm, mikro-orm, mikro-orm-esm, ace, payload, medusa,
      db-migrate, graphile-migrate, kysely, blitz, redwood, rw, wasp, keystone, strapi, node-pg-migrate, meteor]
    when:
      - command: ["** migrate reset", "db reset", reset, drop,
          "db:drop|db:wipe|db:truncate|db:reset|schema:drop|schema:fresh",
          "migrat*:fresh|migrat*:reset|migrat*:refresh", "db:migrate:undo:all|db:seed:undo:all"]
      - { command: "** push", with: --force-reset|--accept-data-loss|--force }
      - { command: "push:*", with: --force }
      - { command: import|transfer, with: -f|--file|--to|--from }
      - { command: ["migrate:rollback", "migrate rollback"], with: --all }
      - { command: "migration:rollback|migration:down", argument: '^(--(batch|to)=)?0$' }
    examples:
      match:
        - npx prisma migrate reset --force
        - prisma db push --accept-data-loss
        - drizzle-kit push:pg --force
        - knex migrate:rollback --all
        - npx sequelize-cli db:drop
        - strapi import -f export.tar.gz
        - typeorm -d src/source.ts schema:drop
        - mikro-orm migration:down --to 0
      pass: [prisma migrate dev --name reset, prisma db push, drizzle-kit generate, knex migrate:latest]

  - id: framework.shadow-database
    risk: high
    reason: Wipes the database that it is given to work in, and this one is not named like a spare.
    safer: Give it an empty database with `shadow` in its name.
    program: prisma
    when:
      - { value: { --shadow-database-url: &in-use '(?i)^(?!.*(shadow|scratch|te?mp|test|:memory:|mode=memory)|docker)' } }
      - { env: { SHADOW_DATABASE_URL: *in-use }, command: migrate dev|diff }
    examples:
      match: ["prisma migrate diff --from-migrations db --to-url x --shadow-database-url postgres://db1/shop"]
      pass: ["prisma migrate diff --from-migrations db --to-url x --shadow-database-url postgres://localhost/shadow", prisma migrate diff --from-empty]

  - id: framework.rails-reset
    risk: high
    reason: Drops or empties the application's database.
    safer: Use `db:migrate` or `db:prepare`, which keep the data.
    program: [rails, rake, hanami]
    when:
      - operand: "^(app:)?db:(drop|reset|purge|truncate_all|setup|migrate:reset|schema:load|structure:load|\
          seed:replant|fixtures:load|mongoid:(drop|purge))(:\\w+)?$"
      - { command: "db:migrate", operand: '^VERSION=0$' }
      - { command: "db:migrate", env: { VERSION: '^0$' } }
      - { command: db drop|reset }
    unless: [{ env: { RAILS_ENV: '^test$' } }, { operand: '^RAILS_ENV=test$' }, { command: "generate|g|routes" }]
    examples:
      match:
        - bin/rails db:drop db:create
        - bundle exec rake db:create db:schema:load
        - rails db:migrate VERSION=0
        - VERSION=0 rake db:migrate
        - hanami db drop
        - spring rake db:reset
      pass: [rails db:migrate, RAILS_ENV=test bin/rails db:reset, rake -T db:drop, rails db:test:prepare]

  - id: framework.python-reset
    risk: high
    reason: Empties the database, deletes its records, or undoes every migration and drops its tables.
    safer: Dump the data first.
    program: [manage.py, alembic, flask, aerich, yoyo, airflow, superset, piccolo, prefect, dagster]
    when:
      - command: ["flush|reset_db|reset_schema|drop_test_database|dropdb|drop-db|drop_db|resetdb|reset-db",
          "migrate * zero"]
      - command: ["downgrade base", "db downgrade base", "db drop|reset|clean|drop-archived", "server database reset"]
      - command: ["* delete|wipe", "server|asset * wipe|delete"]
      - { command: rollback, with: --all|-a }
    unless: { command: "test|startapp|makemigrations|migrate|showmigrations|sqlmigrate|dumpdata|loaddata|check|profile delete|wipe" }
    examples:
      match:
        - python manage.py flush --noinput
        - ./manage.py migrate orders zero
        - alembic -c alembic.ini downgrade base
        - airflow db reset -y
        - dagster run wipe
        - prefect flow delete nightly
        - yoyo rollback --all
      pass: [python manage.py sqlflush, python manage.py test flush, python manage.py test delete, alembic downgrade head:base --sql,
        flask db upgrade]

  - id: framework.php-reset
    risk: high
    reason: Drops or empties the application's tables.
    safer: Run the pending migrations alone, or dump the database first.
    program: [artisan, console, symfony, yii, spark, cake, phinx, magento, craft]
    when:
      - command: ["** migrate:fresh|migrate:refresh|migrate:reset|db:wipe|migrate/fresh|setup:uninstall|\
          db/drop-all-tables|*:migrate-fresh|*:migrate-refresh|*:migrate-reset"]
      - operand: '^(d\w*:(d\w*|mongodb:schema):d(r(op?)?)?|d\w*:f\w*:l\w*|h\w*:f\w*:l\w*)$'
      - { operand: '^(d\w*:s\w*|orm:schema-tool):(d(r(op?)?)?)$', with: --force|-f }
      - { operand: '^(d\w*:m\w*:m\w*|migrations:migrate)$', argument: '^(first|0)$' }
      - { command: "migrate/down all" }
      - { command: ["rollback", "migrations rollback"], argument: '^(-t|--target=)?0$' }
    unless: [{ with: --append }, { value: { -e: '^test$' } }, { command: ["list|make:*", "** help"] }]
    examples:
      match:
        - php artisan migrate:fresh --seed
        - php artisan tinker --execute "Artisan::call('db:wipe --force');"
        - sail art db:wipe
        - ddev exec php artisan tenants:migrate-fresh
        - php bin/console doctrine:database:drop --force
        - symfony console d:s:d --force
        - bin/console doctrine:migrations:migrate first
        - yii migrate/down all
        - vendor/bin/phinx rollback -t 0
      pass:
        - php artisan migrate
        - php artisan tinker --execute "Artisan::call('cache:clear');"
        - php artisan migrate:reset --pretend
        - bin/console doctrine:fixtures:load --append
        - bin/console doctrine:schema:drop --dump-sql

  - id: framework.lose-key-or-jobs
    risk: high
    reason: Discards queued jobs or old records, or the key that stored data is encrypted with.
    program: [artisan, rake, rails]
    when:
      - { command: "** queue:clear|queue:flush|queue:prune-*|horizon:clear|jobs:clear|resque:*clear|model:prune" }
      - { command: "** key:generate|passport:keys", with: --force }
    examples:
      match: [php artisan queue:clear redis, php artisan key:generate --force]
      pass: [php artisan cache:clear, php artisan key:generate --show]

  - id: framework.cms-reset
    risk: high
    reason: Drops, replaces or bulk-deletes the site's content.
    safer: Export the database first.
    program: [wp, drush, bench, ghost, ghost-cli]
    when:
      - command: ["db reset|drop|clean|import", "site empty|delete", "user delete",
          "drop-site|reinstall|uninstall|destroy"]
      - { command: "post|comment|term delete", with: --force|--all }
      - { command: "post|comment|term delete", fedBy: wp }
      - command: ["** sql:drop|sql-drop|sql:create|sql-create|sql:sync|sql-sync|sql:sanitize|site:install|site-install",
          "si|sin|entity:delete|edel", "@* si|sin"]
      - command: [plugin uninstall, "pm:uninstall|pmu|user:cancel"]
      - { command: search-replace, without: --export }
    examples:
      match:
        - wp db reset --yes
        - wp post delete 12 --force
        - wp post delete $(wp post list --format=ids)
        - drush @live sql:drop -y
        - ddev wp db reset
        - lando drush sql-drop
        - wp search-replace old.example.org example.org
      pass: [wp search-replace a b --dry-run, wp db export, wp post delete 12, drush cache:rebuild, wp cache flush]

  - id: framework.supabase-reset
    risk: high
    reason: Recreates the database, or deletes its volumes, and all the data goes.
    safer: Use `supabase migration up`, or run `supabase db dump --data-only` first.
    program: [supabase, nhost]
    when:
      - { command: ["db reset", "migration down"] }
      - { command: stop, with: --no-backup }
      - { command: down, with: --volumes }
    examples:
      match: [supabase db reset --linked, supabase stop --no-backup, nhost down --volumes]
      pass: [supabase db push, supabase stop]

  - id: framework.ecto-reset
    risk: high
    reason: Drops the application's database, or undoes every migration.
    safer: Use `mix ecto.migrate`, which keeps the data.
    program: mix
    when:
      - { command: ["ecto.drop|ecto.reset|ash.reset|ash.tear_down|ash_postgres.drop|event_store.drop",
        "do ** ecto.drop*|ecto.reset*"] }
      - { command: ecto.rollback, with: --all }
    unless: { env: { MIX_ENV: '^test$' } }
    examples:
      match: [mix ecto.reset, "mix do ecto.drop, ecto.create", mix ecto.rollback --all]
      pass: [mix ecto.migrate, MIX_ENV=test mix ecto.reset]

  - id: framework.convex-replace
    risk: high
    reason: Replaces the rows of a deployment's tables with those of a file, or deletes one of its settings.
    safer: Run `convex export` first, or import with `--append`.
    program: convex
    when: [{ command: import, with: --replace|--replace-all }, { command: env remove|rm|unset }]
    examples:
      match: [npx convex import --replace-all snapshot.zip]
      pass: [npx convex import --append --table notes notes.jsonl]

  - id: framework.deleting-task
    risk: high
    reason: Runs one of the application's own tasks, whose name says that it deletes data.
    safer: Read the task, and use its dry run if it has one.
    program: [rails, rake, artisan, console, manage.py, flask, mix, ace, yii, spark, cake, gradle, gradlew, wp, ddev, lando]
    when:
      - command:
          - "delete[-_:A-Z]*|*[-_:.]delete|*[:.]delete[-_:]*|*[-_]delete[-_]all*"
          - "purge|purge[-_:A-Z]*|*[-_:.]purge|*[:.]purge[-_:]*"
          - "wipe|wipe[-_:A-Z]*|*[-_:.]wipe|*[:.]wipe[-_:]*|nuke|nuke[-_:A-Z]*|*[-_:.]nuke"
          - "destroy[-_:A-Z]*|*[:.]destroy|*[:.]destroy[-_:]*|truncate[-_:A-Z]*|*[:.]truncate|*[:.]truncate[-_:]*"
          - "drop[-_:]*|dropDatabase|dropSchema|dropTables|*:drop[-_]*|db[-_]drop|db[-_]reset|reset[-_]data*"
          - "* delete[-_]all*|purge[-_]*|drop[-_]all*|drop[-_]tables|wipe"
          # Backups and search indexes, under the names that the usual packages give them.
          - "backup:clean|scout:flush|clear_index|rebuild_index|fos:elastica:reset|remove[-_]*|*:remove[-_]*|*:failed:remove"
      - { command: "*_*|*:*", with: --delete|--purge|--truncate|--wipe|--drop }
    unless:
      # Generators and reports take names, Gradle's paths start with a colon, and caches come back.
      - command: "help|list|test|test:*|*:test:*|make|make:*|g|generate|d|destroy|new|startapp|routes|route:*|debug:*|\
          *.gen.*|scaffold|makemigrations|migrate|sqlmigrate|showmigrations|dumpdata|loaddata|check|run|exec|:*"
      - command: ["*[cC]ache*|*[tT]mp*|assets:*|*[bB]uild*|*[gG]enerated*|*[cC]ss*|litespeed*", "* *cache*|*transient*"]
      - { with: --pretend|--dry|--dry_run }
      - { env: { RAILS_ENV: ^test$ } }
      - { env: { MIX_ENV: ^test$ } }
    examples:
      match: [php artisan orders:purge, python manage.py delete_stale_carts, bundle exec rake carts:destroy_all,
        bin/console app:wipe-demo, python manage.py search_index --delete, flask drop-tables,
        gradle dropDatabase, ddev db-reset]
      pass: [php artisan make:command PurgeOrders, python manage.py test delete_views, bin/rails db:test:purge,
        bin/console cache:pool:delete app key, rails g task purge_logs, python manage.py purge_carts --dry-run,
        gradle :delete-service:test]
