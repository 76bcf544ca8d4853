title: Database clients

tools:
  - names: [psql, ysqlsh, vsql, gsql]
    abbreviates: true
    flags: [-l --list, -V --version]
    values: [-c --command, -f --file, -d --dbname, -h --host, -p --port, -U --username, -v --set --variable,
      -o --output, -L --log-file, -F --field-separator, -R --record-separator, -P --pset, -T --table-attr]
    inert: { with: -l|-V }
    does:
      - &sql-c { effect: run, language: sql, on: -c }
      - { effect: run, language: sql, on: -f, file: true, extract: '^(?!-$)(.+)' }
      - { effect: run, language: sql, on: $stdin, unless: { with: -c|-f } }
      - { effect: run, language: sql, on: $stdin, when: { value: { -f: '^-$' } } }
      - { effect: write, on: -o }
  - names: [mysql, mariadb, singlestore, memsql, obclient]
    flags: [-V --version]
    values: [-e --execute, -u --user, -h --host, -P --port, -D --database, -S --socket, --init-command, --defaults-file]
    attached: [-p --password]
    inert: { with: -V }
    does:
      - { effect: run, language: sql, on: [-e, --init-command] }
      - &sql-stdin-unless-e { effect: run, language: sql, on: $stdin, unless: { with: -e } }
  - names: [mysqlsh]
    values: [-e --execute, -f --file, -u --user, -h --host, -P --port, -D --schema --database, -S --socket, --uri]
    attached: [-p --password]
    does:
      - { effect: run, language: sql, on: -e, unless: { with: --js|--py } }
      - { effect: run, language: javascript, on: -e, when: { with: --js } }
      - { effect: run, language: python, on: -e, when: { with: --py } }
      - &sql-file { effect: run, language: sql, on: -f, file: true }
      - &sql-stdin-unless-e-f { effect: run, language: sql, on: $stdin, unless: { with: -e|-f } }
  - names: [mycli, litecli, athenacli]
    values: [-e --execute, -u --user, -h --host, -P --port, -D --database]
    does: [&sql-e { effect: run, language: sql, on: -e }, *sql-stdin-unless-e]
  - names: [pgcli, usql]
    values: [-c --command, -f --file, -h --host, -p --port, -U --username, -d --dbname]
    does: [*sql-c, *sql-file, { effect: run, language: sql, on: $stdin, unless: { with: -c|-f } }]
  - names: [sqlite3, sqlite, sqlcipher, libsql, spatialite]
    style: words
    values: [-cmd, -init, -separator, -newline, -nullvalue, -vfs, -mmap, -maxsize]
    does:
      # A database in memory has nothing to lose, unless the code reaches for a file or a shell.
      - { effect: run, language: sql, on: [$2.., -cmd], unless: { command: ":memory:" } }
      - effect: run
        language: sql
        on: [$2.., -cmd]
        when: { command: ":memory:", argument: &outside '(?i)\battach\b|(^|\n)\s*\.' }
      - { effect: run, language: sql, on: -init, file: true }
      - { effect: name, on: INSERT INTO *, when: { command: "*", minOperands: 1, everyOperand: '^\.(dump|schema)\b' } }
      - effect: alter
        on: $1
        when: [{ maxOperands: 1 }, { argument: '(?i)\b(create|insert|replace|update|delete|alter|drop|vacuum)\s|\.(import|read|restore)\b' }]
        unless: { with: -readonly }
      - { effect: run, language: sql, on: $stdin, unless: [{ minOperands: 2 }, { with: -version }] }
  - names: [duckdb]
    style: words
    values: [-c -s, -f, -cmd, -init, -separator, -newline, -nullvalue]
    does:
      - { effect: run, language: sql, on: [$2.., -c, -cmd], database: $1, when: [{ minOperands: 1 }, { argument: *outside }] }
      - { effect: run, language: sql, on: [-f, -init], database: $1, file: true }
      - { effect: run, language: sql, on: $stdin, database: $1, unless: [{ minOperands: 2 }, { with: -c|-f|-version }] }
  - names: [sqlite-utils]
    commands:
      - { command: query, does: [{ effect: run, language: sql, on: $2 }] }
      - { command: "*.db|*.sqlite|*.sqlite3", does: [&sql-first { effect: run, language: sql, on: $1 }] }
  - names: [sqlcmd, osql, mssql-cli]
    values: [-Q --query, -q --initial-query, -i --input-file, -S --server, -U --user-name, -P --password,
      -d --database-name, -o --output-file, -v, -s, -h, -t, -l]
    does:
      - { effect: run, language: sql, on: [-Q, -q] }
      - { effect: run, language: sql, on: -i, file: true }
      - { effect: run, language: sql, on: $stdin, unless: [{ with: -Q|-i }, { minOperands: 1 }] }
    commands: [{ command: query, does: [*sql-first] }]
  - names: [sqlplus, sqlcl, rman, tsql, isql, isql-fb, bteq]
    style: words
    does:
      - { effect: run, language: sql, on: $@, extract: '^@(.+)', file: true }
      - { effect: run, language: sql, on: $stdin, unless: { operand: '^@' } }
  - names: [db2]
    values: [-f]
    does: [{ effect: run, language: sql, on: $@ }, *sql-file]
  - names: [clickhouse-client, clickhouse]
    values: [-q --query, --queries-file, -h --host, --port, -u --user, --password, -d --database, -f --format]
    does:
      - &sql-q { effect: run, language: sql, on: -q }
      - { effect: run, language: sql, on: --queries-file, file: true }
      - effect: run
        language: sql
        on: $stdin
        when: [{ maxOperands: 0 }, { command: client }]
        unless: { with: -q|--queries-file }
  - names: [cqlsh, ycqlsh]
    values: [-e --execute, -f --file, -u --username, -p --password, -k --keyspace]
    does: [*sql-e, *sql-file, *sql-stdin-unless-e-f]
  - names: [cockroach]
    values: [-e --execute, -f --file, --url, --host, --certs-dir, -d --database, -u --user]
    commands: [{ command: sql, does: [*sql-e, *sql-file, *sql-stdin-unless-e-f] }]
  - names: [trino, presto, hive, beeline, spark-sql, ksql]
    values: [-e --execute, -f --file, -u, -n, -p, --server, --catalog, --schema]
    does: [*sql-e, *sql-file, *sql-stdin-unless-e-f]
  - names: [snowsql, impala-shell]
    values: [-q --query, -f --filename --query_file, -a, -u, -d, -s, -r, -w, -c, -o]
    does: [*sql-q, *sql-file, &sql-stdin-unless-q-f { effect: run, language: sql, on: $stdin, unless: { with: -q|-f } }]
  - names: [snow]
    values: [-q --query, -f --filename, -c --connection]
    flags: [-i --stdin]
    commands:
      - { command: sql, does: [*sql-q, *sql-file, { effect: run, language: sql, on: $stdin, when: { with: -i } }] }
  - names: [dolt]
    commands: [{ command: sql, values: [-q --query, -f --file], does: [*sql-q, *sql-file, *sql-stdin-unless-q-f] }]
  - names: [cypher-shell]
    values: [-a --address --uri, -u --username, -p --password, -d --database, -f --file, -P --param, --format]
    does:
      - *sql-first
      - *sql-file
      - { effect: run, language: sql, on: $stdin, unless: [{ with: -f }, { minOperands: 1 }] }
  - names: [influx]
    style: words
    values: [-execute, -database, -host, -port, -username, -password]
    does: [{ effect: run, language: sql, on: -execute }]
  - names: [cbq]
    style: words
    values: [-s -script, -f -file, -e -engine, -u -user, -p -password]
    does: [{ effect: run, language: sql, on: -s }, *sql-file]
  - names: [taos]
    values: [-s --commands, -f --file, -h, -u, -d]
    does: [{ effect: run, language: sql, on: -s }, *sql-file]
  - names: [crash, aql]
    values: [-c --command, -f --file, -h --host --hosts, -U --username]
    does: [*sql-c, *sql-file]
  - names: [rqlite, mclient]
    values: [-s --statement, -H, -h --host, -p --port, -d --database, -u --user]
    does:
      - { effect: run, language: sql, on: -s, unless: { value: { -s: '^https?$' } } }
      - { effect: run, language: sql, on: $stdin, unless: [{ with: -s }, { minOperands: 1 }] }
  - names: [surreal]
    commands: [{ command: sql, does: [{ effect: run, language: sql, on: $stdin }] }]
  - names: [hbase]
    commands: [{ command: shell, does: [{ effect: run, language: sql, on: $stdin }] }]
  - names: [mongosh, mongo, arangosh]
    values: [--eval --javascript.execute-string, -f --file, --host, --port, -u --username, -p --password,
      --authenticationDatabase]
    does:
      - { effect: run, language: javascript, on: --eval }
      - { effect: run, language: javascript, on: [-f, $@], extract: '^(.+\.[cm]?js)$', file: true }
      - { effect: run, language: javascript, on: $stdin, unless: [{ with: --eval|-f }, { operand: '\.[cm]?js$' }] }
  - names: [redis-cli, valkey-cli, keydb-cli, iredis]
    optionsEndAfter: 1
    values: [-h, -p, -s, -a --pass, -u --url, -n, -r, -i, -d, -D, -t, -X, --user, --pattern, --count, --eval, --rdb,
      --cacert, --cacertdir, --cert, --key, --sni, --cluster, --pipe-timeout]
    does:
      - { effect: run, language: redis, on: $@, unless: { with: --eval|--cluster } }
      - { effect: run, language: redis, on: $2.., when: { value: { --cluster: '^call$' } } }
      - effect: run
        language: redis
        on: $stdin
        unless: [{ minOperands: 1 }, { with: --scan|--eval|--rdb|--stat|--bigkeys|--memkeys|--latency }]
      - { effect: write, on: --rdb }
