title: Database administration

tools:
  - { names: [dropdb, dropuser], flags: [-V --version], values: [-h --host, -p --port, -U --username],
    inert: { with: "-V|-?" } }
  # A dump that drops nothing may be fed to a client. What it prints stands here as one statement of its kind.
  - names: [pg_dump, pg_dumpall]
    abbreviates: true
    flags: [-c --clean]
    values: [-d --dbname, -f --file, -h --host, -p --port, -U --username, -j --jobs, -F --format, -n, -N, -t, -T, -Z]
    does: [{ effect: name, on: &dump INSERT INTO *, unless: { with: -c } }, { effect: alter, on: -f }]
  - names: [mysqldump, mariadb-dump]
    values: [-u --user, -h --host, -P --port, -S --socket, -w --where, -r --result-file]
    attached: [-p --password]
    does:
      - effect: name
        on: *dump
        when: { with: -t|--no-create-info|--skip-add-drop-table|--compact }
        unless: { with: --add-drop-database|--add-drop-table|--replace|--opt }
      - { effect: alter, on: -r }
  - names: [pg_restore]
    flags: [-c --clean, -l --list]
    values: [-d --dbname, -f --file, -h --host, -p --port, -U --username, -j --jobs, -F --format, -n, -N, -t, -L]
  - { names: [pg_resetwal, pg_resetxlog, pg_rewind, pg_archivecleanup], inert: { with: -n|-V|--version } }
  - { names: [vacuumlo], inert: { with: -n|-V|--version } }
  - { names: [pg_upgrade], inert: { with: -c|--check } }
  - { names: [pg_ctl, pg_ctlcluster], values: [-D --pgdata, -m --mode, -l --log, -o, -t] }
  - names: [mysqladmin, mariadb-admin]
    ignoreCase: true
    values: [-u --user, -h --host, -P --port, -S --socket]
    attached: [-p --password]
  - { names: [mysqlimport, mariadb-import], flags: [-d --delete], values: [-u, -h, -P, -S], attached: [-p --password] }
  - { names: [mongorestore, mongoimport], inert: { with: --dryRun } }
  - { names: [nodetool], values: [-h --host, -p --port, -u --username, -pw --password], style: words }
  - { names: [etcdctl], values: [--endpoints, --cacert, --cert, --key, --user, -w --write-out], inert: { with: -h } }
  - { names: [neo4j-admin], inert: { with: -h } }

rules:
  - id: database.drop
    risk: high
    reason: Drops a database, cluster or account with all that it holds.
    safer: Dump it first.
    program: [dropdb, dropuser, pg_dropcluster, db2idrop]
    examples:
      match: [dropdb -h db1 --if-exists crm, pg_dropcluster --stop 16 main, dropuser reporting]
      pass: [dropdb --version, createdb crm]

  - id: database.admin-drop
    risk: high
    reason: Drops a database or table with all the data in it.
    safer: Dump it first.
    program: [sqlite-utils, db2, snow, rethinkdb, sqlcmd, dolt, gel, edgedb, dbca, sqllocaldb, yb-admin, tiup, pgo,
      spacetime, ydb, vtctldclient, vtctlclient]
    when:
      - command:
          - drop|DROP|drop-table|drop-column|delete|delete-database|clean
          - delete_table|delete_keyspace|delete_namespace|delete_snapshot
          - DeleteKeyspace|DeleteShard*|DeleteTablet*|RemoveBackup
          - "* drop|wipe|destroy"
          - spcs * drop
          - table rm
          - database|db|cluster|instance|stage|backup delete|remove|clean|clear
      - { argument: '^-deleteDatabase$' }
      - { command: reset, with: --hard }
      - { command: publish, with: -c|--delete-data|--clear-database }
      - { command: "insert|upsert", with: --truncate }
    unless: { command: "sql|query|create|tables|rows|schema|search|commit|log|show|stash" }
    examples:
      match:
        - sqlite-utils drop-table notes.db tags
        - snow object drop table orders
        - tiup cluster destroy main
        - gel branch wipe main
        - vtctldclient DeleteKeyspace commerce
        - dbca -silent -deleteDatabase -sourceDB orcl
        - dolt reset --hard
        - sqlite-utils insert notes.db tags tags.json --truncate
      pass: [sqlite-utils tables notes.db, tiup cluster list]

  - id: mysql.admin-drop
    risk: high
    reason: Drops a database with all the data in it.
    safer: Dump it first.
    program: mysqladmin
    # It takes several commands in a row, each of which may be cut short.
    when: { command: "** dr|dro|drop *" }
    examples:
      match: [mysqladmin -u root -f drop crm, mysqladmin create spare drop crm]
      pass: [mysqladmin -u drop status, mysqladmin create drop]

  - id: mysql.load-test
    risk: high
    reason: Drops the named schema as part of a load test.
    safer: Leave out `--create-schema`, so that it uses a schema of its own.
    program: [mysqlslap, mariadb-slap]
    when: { with: [--create-schema, -a|--auto-generate-sql|--create], without: [--no-drop, --only-print] }
    examples:
      match: [mysqlslap --create-schema=crm --auto-generate-sql]
      pass: [mysqlslap --auto-generate-sql, mysqlslap --create-schema=crm --query=report.sql]

  - id: database.restore-over
    risk: high
    reason: Drops or empties what is in the database before loading it.
    safer: Load into a new database, and switch over once it is checked.
    program: [mongorestore, mongoimport, mysqlimport, myloader, neo4j-admin, arangorestore, arangoimport, pgloader,
      impdp,
      pgcopydb, clickhouse-backup, pgsync, pghoard_restore]
    when:
      - { with: --drop|--delete|--overwrite-tables|--overwrite-destination|--overwrite|--drop-if-exists|--rm|--truncate }
      - { command: "load|restore", with: --force }
      - { argument: '(?i)^(table_exists_action=(replace|truncate)|truncate|include drop)$' }
    unless: { command: "** dump|backup" }
    examples:
      match:
        - mongorestore --drop --db shop dump/shop
        - neo4j-admin load --from graph.dump --force
        - impdp hr dumpfile=hr.dmp table_exists_action=replace
      pass: [mongorestore dump, mongorestore --drop --dryRun dump,
        neo4j-admin database dump neo4j --overwrite-destination]

  - id: postgres.restore-clean
    risk: high
    reason: Drops the database's objects before restoring them.
    safer: Restore into a new database, and switch over once it is checked.
    program: pg_restore
    when: { with: -c }
    unless: { with: -l|-f }
    examples:
      match: [pg_restore -cd crm crm.dump, pg_restore --clean --if-exists -d crm crm.dump]
      pass: [pg_restore -d crm crm.dump, pg_restore -c -f crm.sql crm.dump]

  - id: postgres.discard-log
    risk: high
    reason: Discards write-ahead log, and with it transactions or the means to recover them.
    safer: Copy the data directory first, and try `-n`.
    program: pg_resetwal
    examples:
      match: [pg_resetwal -f pgdata, pg_archivecleanup archive 000000010000000000000010]
      pass: [pg_resetwal -n pgdata]

  - id: postgres.discard-stored
    risk: high
    reason: Drops a replication slot, or makes the old cluster unusable once the upgraded one starts.
    safer: Take a backup first.
    program: [pg_receivewal, pg_recvlogical, barman, pg_upgrade]
    when: { with: --drop-slot|-k|--link }
    examples:
      match: [pg_recvlogical -d crm -S feed --drop-slot, pg_upgrade --link -b bin -d old -D new]
      pass: [pg_recvlogical -d crm -S feed --create-slot, pg_upgrade --check --link -b bin -d old -D new]

  - id: postgres.delete-large-objects
    risk: high
    reason: Deletes every large object that no `oid` or `lo` column refers to.
    safer: Add `-n` to see what would go.
    program: vacuumlo
    examples:
      match: [vacuumlo crm]
      pass: [vacuumlo -n crm]

  - id: database.stop-server
    risk: medium
    reason: Stops a database server, or changes its role or password, which cuts off its clients.
    program: [pg_ctl, mysqladmin, nodetool, neo4j, mongod, patronictl, mysql.server]
    when:
      - command: [kill|drain|stopdaemon|failover|switchover|password, "** stop|restart|shutdown|promote|stop-*slave*"]
      - { with: --shutdown }
    examples:
      match: [pg_ctl -D pgdata stop -m fast, pg_ctlcluster 16 main stop, mysqladmin shutdown, mongod --shutdown,
        pg_ctlcluster 16/main stop, pg_ctl promote -D standby, mysqladmin flush-tables shutdown]
      pass: [pg_ctl -D pgdata status, mysqladmin ping]

  - id: postgres.replace-cluster
    risk: medium
    reason: Stops a cluster to upgrade or rename it, which cuts off its clients.
    program: [pg_upgradecluster, pg_renamecluster]
    when: { minOperands: 2 }
    examples:
      match: [pg_upgradecluster 15 main]
      pass: [pg_lsclusters]

  - id: database.remove-node
    risk: high
    reason: Takes a node out of its cluster, or deletes the data or snapshots that it holds.
    program: [nodetool, cockroach, patronictl, repmgr, pg_autoctl, neo4j-admin, riak-admin, scylla]
    when:
      command: ["decommission|removenode|assassinate|clearsnapshot|truncatehints|remove|reinit|drop|unbind|\
        force-remove",
        "node decommission", "server unbind", "* unregister", "userfile delete", "cluster leave|force-remove"]
    examples:
      match: [nodetool -h cass1 decommission, cockroach node decommission 4, patronictl -c patroni.yml reinit main db2]
      pass: [nodetool status, cockroach node status]

  - id: redis.remove-node
    risk: high
    reason: Takes a node out of its cluster.
    program: redis-cli
    when: { value: { --cluster: '^del-node$' } }
    examples:
      match: [redis-cli --cluster del-node cache1:7000 3c3a0c]
      pass: [redis-cli --cluster check cache1:7000]

  - id: keyvalue.delete
    risk: high
    reason: Deletes keys, history or members of a store that other services depend on.
    safer: Save a snapshot first.
    program: [etcdctl, zkCli.sh, zkCli, zookeeper-shell, zookeeper-shell.sh]
    when:
      - { command: "del|rm", with: --prefix|--from-key|--recursive|-r }
      - { command: del, minOperands: 2 }
      - { command: ["member remove", "user|role delete", "auth disable", "lease revoke",
          "compact|compaction", "** deleteall|rmr"] }
    examples:
      match: [etcdctl del --prefix /registry, etcdctl del a z, etcdctl member remove 8e9e05,
        zkCli.sh deleteall /brokers]
      pass: [etcdctl get --prefix /registry, etcdctl del /locks/job7, etcdctl member list]

  - id: memcached.flush
    risk: high
    reason: Empties the whole cache.
    program: [memcflush, memflush]
    examples:
      match: [memcflush --servers=cache1]
      pass: [memcflush --help]

  - id: database.delete-resource
    risk: high
    reason: Deletes a database, bucket or stored points for good.
    safer: Take a backup first.
    program: [influx, influxd, influxdb3, influxctl, couchbase-cli, weaviate-cli, pinecone]
    when:
      - command: [delete|destroy|drop, "* delete|destroy|drop", "* * delete"]
      - command: ["bucket-delete|bucket-flush", "inspect delete-tsm"]
      - { command: "collection-manage|user-manage", with: --drop-collection|--drop-scope|--delete }
    unless: { command: ["query|write|read|config", "* list|create|show|shell"] }
    examples:
      match:
        - influx bucket delete -n sensors
        - couchbase-cli bucket-flush -c cb1 --bucket beer
        - couchbase-cli collection-manage --bucket beer --drop-scope old
      pass: [influx bucket list, influx config delete staging]

  - id: database.bulk-tool
    risk: high
    reason: Deletes or overwrites records in bulk.
    safer: Dump them first, and use the tool's dry run.
    program: [pt-archiver, pt-table-sync, elasticdump, elasticsearch-node, elasticsearch-shard, opensearch-node]
    when:
      - { with: --purge|--execute|--delete }
      # pt-archiver deletes the rows that it has copied.
      - { with: [--source, --dest|--file], without: --no-delete }
      - { command: "repurpose|unsafe-bootstrap|detach-cluster|remove-corrupted-data" }
    examples:
      match: ["pt-archiver --source h=db1,t=hits --where 1=1 --purge", elasticsearch-node repurpose,
        pt-archiver --source t=hits --file hits.tsv --where old]
      pass: [pt-table-sync --print h=db1 h=db2, pt-archiver --source t=hits --file hits.tsv --where old --no-delete]

  - id: database.clear-by-console
    risk: high
    reason: Deletes a range of keys or a whole set through the store's own console.
    safer: Take a backup first.
    program: [fdbcli, asinfo, asadm]
    when: { argument: '(^|[;=] ?)(clearrange |truncate(-namespace)?:|manage truncate )' }
    examples:
      match: ["fdbcli --exec 'writemode on; clearrange a z'", "asinfo -v 'truncate:namespace=shop;set=carts'"]
      pass: [fdbcli --exec status, asinfo -v namespaces]

  - id: database.force-repair
    risk: high
    reason: Rewrites a data directory or log in place, dropping what it cannot read or what is in the way.
    safer: Copy the files first.
    program: [mongod, redis-check-aof, valkey-check-aof, xtrabackup, mariabackup, mariadb-backup, repmgr]
    when:
      - with: --repair|--fix|--force-non-empty-directories
      - { command: standby clone, with: -F|--force }
    examples:
      match: [mongod --repair, redis-check-aof --fix appendonly.aof, repmgr standby clone --force]
      pass: [redis-check-aof appendonly.aof, xtrabackup --backup, repmgr cluster show]

  - id: mysql.repair-table
    risk: high
    reason: Rebuilds a table's files in place, dropping the rows that it cannot read.
    safer: Copy the files first.
    program: [myisamchk, aria_chk]
    when: { with: -r|--recover|-o|--safe-recover|-p|--parallel-recover|-f|--force }
    examples:
      match: [myisamchk -r carts.MYI]
      pass: [myisamchk -s carts.MYI]
