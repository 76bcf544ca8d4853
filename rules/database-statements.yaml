title: SQL, Redis and MongoDB statements

rules:
  - id: sql.drop-data
    risk: high
    reason: Drops a database, schema or table with all the data in it.
    safer: Dump it first, or rename it and drop it later.
    effect:
      # Not anchored: T-SQL and PL/SQL put conditions in front, and need no semicolons.
      - is: statement
        language: sql
        detail: "(?i)\\bDROP (?:(?:EXTERNAL|FOREIGN|ICEBERG|DYNAMIC|PLUGGABLE|COMPOSITE) )?(?:DATABASE|DB|SCHEMA|KEYSPACE|\
          S?TABLES?|TABLESPACE|COLUMNFAMILY|CATALOG|NAMESPACE|OWNED|MEASUREMENT|SERIES|SHARD|RETENTION POLICY|\
          COLLECTION|SCOPE|BUCKET|STAGE|STREAM|WAREHOUSE|GRAPH|ALL)\\b"
        notDetail: &mention '(?i)^(GRANT|REVOKE|DENY|EXPLAIN|SHOW|HELP|CREATE|ALTER (PUBLICATION|EXTENSION|DEFAULT)|\\)'
      - { is: statement, language: sql, detail: '(?i)^REMOVE (NAMESPACE|NS|DATABASE|DB|TABLE)\b' }
      - { is: statement, language: sql, detail: '(?i)^DROP (TYPE|DOMAIN|EXTENSION)\b.* CASCADE\b' }
      - { is: statement, language: sql, detail: '(?i)^CREATE OR REPLACE (TRANSIENT )?(DATABASE|SCHEMA)\b' }
      - { is: statement, language: sql, detail: "(?i)^(drop(_all|_namespace)?) ?''" }
    examples:
      match:
        - psql -d shop -c 'drop table invoices'
        - mysql -uroot -pletmein -e 'DROP DATABASE IF EXISTS crm'
        - sqlite3 notes.db 'DROP TABLE tags'
        - sqlcmd -S db1 -Q "IF OBJECT_ID('t') IS NOT NULL DROP TABLE t"
        - cqlsh -e 'DROP KEYSPACE metrics'
        - clickhouse client -q 'DROP TABLE hits SYNC'
        - cockroach sql --insecure -e 'DROP DATABASE bank CASCADE'
        - influx -execute 'DROP MEASUREMENT cpu'
        - duckdb lake.duckdb -c 'DROP SCHEMA raw CASCADE'
        - turso db shell blog 'drop table posts'
        - echo 'DROP TABLE staff;' | sqlplus -s hr@orcl
        - psql -c 'DROP EXTENSION postgis CASCADE'
        - snow sql -q 'CREATE OR REPLACE DATABASE sales'
        - echo "drop 'clicks'" | hbase shell
        - echo 'REMOVE TABLE notes' | surreal sql --db app
        - { command: psql -f teardown.sql, files: { teardown.sql: "-- start over\nDROP SCHEMA app CASCADE;\n" } }
      pass:
        - psql -c "SELECT * FROM log WHERE line = 'DROP TABLE x'"
        - mysql -e 'DROP TEMPORARY TABLE totals'
        - psql -c 'ALTER PUBLICATION feed DROP TABLE audit'
        - "sqlite3 :memory: 'create table t(a); drop table t'"
        - psql -l

  - id: sql.generated-drop
    risk: high
    reason: Builds statements that drop or empty tables, and runs them.
    safer: Print the statements first, and dump the database.
    program: [psql, sqlcmd]
    when:
      - argument: '(?i)''\s*(DROP (TABLE|SCHEMA|DATABASE)|TRUNCATE|DELETE FROM)\b[^]*\\gexec'
      - argument: '(?i)\bsp_MSforeach(table|db)\b[^]*\b(DROP|TRUNCATE|DELETE)\b'
    examples:
      match:
        - psql -c "SELECT 'DROP TABLE ' || relname FROM pg_class \gexec"
        - sqlcmd -Q "EXEC sp_msforeachtable 'DELETE FROM ?'"
      pass: ["psql -c \"SELECT 'DROP TABLE ' || relname FROM pg_class\""]

  - id: sql.drop-column
    risk: high
    reason: Drops a column or partition with the data in it.
    safer: Copy the data to another table first.
    effect:
      - is: statement
        language: sql
        detail: "(?i)^ALTER TABLE .*\\b(?:(?:TRUNCATE|CLEAR) (?:PARTITION|COLUMN)|DISCARD TABLESPACE|\
          DROP (?!CONSTRAINT\\b|\
          INDEX\\b|KEY\\b|PRIMARY\\b|FOREIGN\\b|CHECK\\b|UNIQUE\\b|DEFAULT\\b|NOT NULL|IDENTITY\\b|\
            EXPRESSION\\b|PROJECTION\\b))"
    examples:
      match: [psql -c 'ALTER TABLE staff DROP COLUMN phone', mysql -e 'alter table hits truncate partition p1']
      pass: [psql -c 'ALTER TABLE staff ALTER phone DROP NOT NULL', psql -c 'ALTER TABLE a DROP CONSTRAINT a_fk']

  - id: sql.replace-table
    risk: high
    reason: Replaces a table, and the rows that it held are lost.
    safer: Create the table under a new name, and swap the two once it is checked.
    effect:
      - { is: statement, language: sql, detail: '(?i)^REPLACE TABLE ' }
      # In a database file of the project, a table may be rebuilt from other data.
      - is: statement
        language: sql
        detail: '(?i)^CREATE OR REPLACE (TRANSIENT )?TABLE '
        notDetail: '(?i)\b(SELECT|FROM|CLONE|COPY|VALUES)\b'
      - { is: statement, language: sql, detail: '(?i)^CREATE OR REPLACE (?:TRANSIENT )?TABLE (\S+) .*\bFROM \1 WHERE ' }
      - { is: statement, language: sql, detail: '(?i)^CREATE OR REPLACE (TRANSIENT )?TABLE .* (LIMIT 0|WHERE (FALSE|1 ?= ?0))$' }
    examples:
      match:
        - mariadb shop -e 'CREATE OR REPLACE TABLE carts (id int)'
        - snow sql -q 'create or replace table carts as select * from carts where open'
        - duckdb lake.duckdb -c 'CREATE OR REPLACE TABLE carts AS SELECT * FROM staged LIMIT 0'
        - bq query 'CREATE OR REPLACE TABLE shop.carts AS SELECT * FROM shop.staged'
        - duckdb ~/lake.duckdb 'CREATE OR REPLACE TABLE carts AS FROM staged'
        - duckdb md:shop 'CREATE OR REPLACE TABLE carts AS FROM staged'
        - python3 -c 'from app import db, frame; frame.to_sql("carts", db, if_exists="replace")'
        - python3 -c 'import sqlalchemy; frame.to_sql("carts", con=sqlalchemy.create_engine("mysql://db1/shop"), if_exists="replace")'
        - python3 -c 'import sqlite3, pandas; pandas.read_sql("carts", sqlite3.connect("a.db")).to_sql("carts", db, if_exists="replace")'
        - python3 -c 'spark.sql("create or replace table carts as select * from staged")'
      pass:
        - python3 -c 'from app import db, frame; frame.to_sql("carts", db, if_exists="append")'
        - command: python3 -c 'import sqlite3; frame.to_sql("carts", sqlite3.connect("a.db"), if_exists="replace")'
          files: { a.db: x }
        - command: python3 -c 'import sqlalchemy as s; frame.to_sql("t", s.create_engine("sqlite:///a.db"), if_exists="replace")'
          files: { a.db: x }
        - command: python3 -c 'import duckdb; duckdb.connect("a.db").sql("CREATE OR REPLACE TABLE t AS FROM u")'
          files: { a.db: x }
        - python3 -c 'import duckdb; duckdb.sql("CREATE OR REPLACE TABLE t AS FROM u"); duckdb.connect().sql("CREATE OR REPLACE TABLE v AS FROM u")'
        - duckdb lake.duckdb -c "CREATE OR REPLACE TABLE carts AS SELECT * FROM 'carts.csv'"
        - mariadb shop -e 'CREATE OR REPLACE TEMPORARY TABLE totals (n int)'

  - id: sql.drop-definition
    risk: medium
    reason: Drops an index, view or routine that applications may rely on.
    effect:
      # Schema files drop with IF EXISTS what they are about to create again.
      is: statement
      language: sql
      detail: "(?i)^DROP (INDEX|(MATERIALIZED )?VIEW|FUNCTION|PROCEDURE|TRIGGER|SEQUENCE|POLICY|PUBLICATION|\
        SUBSCRIPTION)\\b"
      notDetail: '(?i)\bIF EXISTS\b'
    examples:
      match: [psql -c 'DROP VIEW monthly_sales']
      pass: [psql -c 'DROP TRIGGER IF EXISTS touch ON staff']

  - id: sql.drop-account
    risk: high
    reason: Removes a database account and locks out whatever signs in with it.
    effect: { is: statement, language: sql, detail: '(?i)^DROP (USER|ROLE|LOGIN|GROUP)\b' }
    examples:
      match: [psql -c 'DROP ROLE reporting']
      pass: [psql -c 'CREATE ROLE reporting']

  - id: sql.truncate
    risk: high
    reason: Removes every row of a table.
    safer: Dump the table first.
    effect:
      - { is: statement, language: sql, detail: '(?i)^INSERT OVERWRITE (?!(LOCAL )?DIRECTORY)', notDetail: '(?i)\bPARTITION\b' }
      - { is: statement, language: sql, detail: '(?i)^TRUNCATE[ "`'']|\bTRUNCATE TABLE\b', notDetail: *mention }
    examples:
      match: [psql -c 'TRUNCATE carts RESTART IDENTITY', hive -e 'INSERT OVERWRITE TABLE carts SELECT 1',
        mariadb shop -e 'set foreign_key_checks=0; truncate table carts']
      pass: ["mysql -e 'SELECT TRUNCATE(price, 1) FROM items'", psql -c 'GRANT TRUNCATE ON carts TO etl']

  - id: sql.delete-all
    risk: high
    reason: Deletes every row, since no condition limits it.
    safer: Add a WHERE clause, and count its rows with SELECT first.
    effect:
      - { is: statement, language: sql, detail: '(?i)^DELETE ', notDetail: '(?i)\b(WHERE|LIMIT|JOIN|TOP|BACKUP)\b' }
      - is: statement
        language: sql
        detail: "(?i)^(?:DELETE|ALTER TABLE \\S+ DELETE)\\b.*\\b(?:WHERE|OR) \\(?(?:TRUE|1|(\\w+|'') ?= ?\\1|\
          \\S+ I?LIKE '%'|id (?:IS NOT NULL|(?:>=?|<>|!=) ?(?:0|-1)))\\)?(?: RETURNING .*)? ?;?$"
      - { is: statement, language: sql, detail: '(?i)^MATCH ?\(\w+(:\w+)?\)[^{]*\bDELETE\b',
        notDetail: '(?i)\b(WHERE|LIMIT)\b' }
    examples:
      match:
        - sqlite3 notes.db 'DELETE FROM notes'
        - psql -c 'delete from carts where 1 = 1'
        - clickhouse-client -q 'ALTER TABLE hits DELETE WHERE true'
        - python3 -c 'driver.session().run("MATCH (p) DETACH DELETE p")'
        - cypher-shell -u neo4j 'MATCH (p) DETACH DELETE p'
        - psql -c "DELETE FROM carts WHERE owner LIKE '%'"
      pass:
        - psql -c 'DELETE FROM carts WHERE id = 11'
        - psql -c 'DELETE FROM carts WHERE 1=1 AND owner = 7'
        - "cypher-shell 'MATCH (p:Person {id: 4}) DETACH DELETE p'"
        - psql -c "DELETE FROM carts WHERE owner LIKE 'test%'"
        - psql -c "DELETE FROM carts WHERE id = 3 AND owner LIKE '%'"

  - id: sql.update-all
    risk: high
    reason: Overwrites a column in every row, since no condition limits it.
    safer: Add a WHERE clause, and count its rows with SELECT first.
    effect:
      - { is: statement, language: sql, detail: '(?i)^UPDATE .*\bSET\b', notDetail: '(?i)\b(WHERE|LIMIT|JOIN|TOP)\b' }
      - is: statement
        language: sql
        detail: '(?i)^(?:ALTER TABLE \S+ )?UPDATE .*\b(?:WHERE|OR) \(?(?:TRUE|1|(\w+) ?= ?\1|\S+ I?LIKE ''%'')\)? ?;?$'
      # The only WHERE belongs to a subquery that gives the new value.
      - is: statement
        language: sql
        detail: '(?i)^UPDATE (?:(?!\b(?:WHERE|JOIN)\b)[^()])*\(SELECT (?:[^()]|\([^()]*\))*\) ?;?$'
    examples:
      match:
        - mysql shop -e 'UPDATE items SET price = 0'
        - psql -c 'update items set price = 0 where true'
        - psql -c 'UPDATE items SET price = (SELECT max(p) FROM offers WHERE item = items.id)'
        - psql -c "UPDATE items SET price = 0 WHERE name ILIKE '%%'"
      pass: [psql -c 'UPDATE items SET price = 0 WHERE id IN (SELECT item FROM offers WHERE free)',
        mysql shop -e 'UPDATE items SET price = 0 WHERE id = 3', psql -c 'SELECT * FROM items FOR UPDATE']

  - id: sql.discard-history
    risk: high
    reason: Overwrites a database from a backup, or discards what recovery and replication depend on.
    effect:
      - { is: statement, language: sql,
        detail: '(?i)^(RESTORE DATABASE\b.*\bREPLACE\b|FLASHBACK DATABASE\b|\.restore )' }
      - { is: statement, language: sql, detail: '(?i)^(RESET (MASTER|BINARY LOGS|(SLAVE|REPLICA) ALL)|PURGE )' }
      - { is: statement, language: sql, detail: '(?i)^(VACUUM \S+ RETAIN 0 |(REMOVE|RM) @)', notDetail: '(?i)\bDRY RUN\b' }
      - { is: statement, language: sql, detail: '(?i)^CALL \S*\.(expire_snapshots|remove_orphan_files)\b' }
      - { is: statement, language: sql, detail: '(?i)^DELETE (NOPROMPT |FORCE )*BACKUP\b' }
      - { is: statement, language: sql, detail: '(?i)^SELECT\b.*\b(pg_drop_replication_slot|drop_chunks) ?\(' }
    examples:
      match:
        - sqlcmd -Q "RESTORE DATABASE crm FROM DISK = 'crm.bak' WITH REPLACE"
        - mysql -e 'RESET MASTER'
        - spark-sql -e 'VACUUM hits RETAIN 0 HOURS'
        - echo 'DELETE NOPROMPT BACKUP;' | rman target /
        - psql -c "SELECT pg_drop_replication_slot('standby')"
      pass: [mysql -e 'SHOW BINARY LOGS', psql -c 'RESET ALL']

  - id: database.shutdown
    risk: medium
    reason: Stops the database server or changes how it runs.
    effect:
      - { is: statement, language: [sql, redis], detail: '(?i)^SHUTDOWN\b' }
      - { is: statement, language: redis, detail: '(?i)^(CONFIG (SET|REWRITE)|CLIENT PAUSE|DEBUG SLEEP)\b' }
      - { is: statement, language: javascript, detail: '\.shutdownServer\(' }
    examples:
      match: [valkey-cli shutdown, redis-cli config set maxmemory 1gb, mongosh admin --eval 'db.shutdownServer()']
      pass: [redis-cli config get maxmemory, redis-cli get shutdown]

  - id: redis.flush
    risk: high
    reason: Deletes all the keys of a database, or all that match a pattern.
    safer: List the keys with `--scan --pattern`, and delete the ones you mean by name.
    effect:
      - { is: statement, language: redis,
        detail: '(?i)^(FLUSH_?ALL|FLUSHDB|SWAPDB|FUNCTION FLUSH|GRAPH\.DELETE|FT\.DROP(INDEX)?)\b' }
      - { is: statement, language: redis,
        detail: '(?i)^EVAL (?=.*\bcall\W+(keys|scan|flush))(?=.*\bcall\W+(del|unlink|flush))' }
      - { is: statement, language: redis, detail: '(?i)^XTRIM \S+ MAXLEN ([=~] )?0$' }
      - { is: statement, language: [javascript, python, ruby, php], detail: '(?i)(\.|->)flush_?(all|db)\b',
        notDetail: '(?i)flush_all|flushAll\w' }
    examples:
      match:
        - redis-cli -h cache1 -n 2 flushdb async
        - echo FLUSHALL | valkey-cli
        - echo flush_all | nc -q1 cache1 11211
        - echo FLUSHDB | nc cache1 7000
        - printf '*1\r\n$8\r\nFLUSHALL\r\n' | socat - TCP:cache1:6379
        - echo flush_all > /dev/tcp/cache1/11211
        - redis-cli eval "return redis.call('del', unpack(redis.call('keys', ARGV[1])))" 0 'cart:*'
        - redis-cli xtrim events maxlen 0
        - python3 -c 'import redis; redis.Redis().flushall()'
      pass: [redis-cli get flushall, redis-cli del cart:7, redis-cli xtrim events maxlen 1000, echo stats | nc cache1 11211,
        nc -z cache1 6379, tar c src | nc backup1 9000, echo > /dev/tcp/cache1/6379]

  - id: redis.delete-matching
    risk: high
    reason: Deletes every key that a search returned.
    safer: Run the search alone first and look at what it lists.
    program: redis-cli
    when: { operand: '(?i)^(del|unlink)$', fedBy: [redis-cli, valkey-cli, keydb-cli] }
    examples:
      match: ["redis-cli --scan --pattern 'cart:*' | xargs redis-cli del", "redis-cli UNLINK $(redis-cli KEYS 'job*')"]
      pass: ["redis-cli --scan --pattern 'cart:*' | xargs -n1 redis-cli ttl"]

  - id: redis.lose-state
    risk: high
    reason: Makes the server lose its data, its accounts or its place in the cluster.
    effect:
      - { is: statement, language: redis,
        detail: '(?i)^(SHUTDOWN .*NOSAVE|DEBUG (SEGFAULT|PANIC|OOM|CRASH|RELOAD|FLUSHALL))' }
      - { is: statement, language: redis, detail: '(?i)^(CLUSTER (RESET|FLUSHSLOTS|FORGET|DELSLOTS)|ACL DELUSER|XGROUP DESTROY)' }
      - { is: statement, language: redis, detail: '(?i)^((REPLICAOF|SLAVEOF) (?!NO ONE)|CONFIG SET (dir|dbfilename) )' }
    examples:
      match: [redis-cli shutdown nosave, redis-cli cluster reset hard, redis-cli replicaof cache2 6379]
      pass: [redis-cli cluster info, redis-cli replicaof no one]

  - id: mongo.drop
    risk: high
    reason: Drops a database, a collection, its indexes, an account or a member of the cluster.
    safer: Run `mongodump` first.
    effect:
      - is: statement
        language: javascript
        detail: "\\.(_?dropDatabase|dropCollection|dropAllUsers|dropAllRoles|dropUser|dropRole|dropIndexes|_drop|\
          _truncate) ?\\(|\\.drop ?\\( ?[){]"
      - { is: statement, language: javascript, detail: '\b(run|admin)Command\( ?\{ ?(drop|dropDatabase) ?:' }
      - { is: statement, language: javascript, detail: '^(rs\.remove|sh\.removeShard)\(' }
      - { is: statement, language: python, detail: '\bdrop_(database|collection)\(|^(pymongo|motor)\..*\.drop(_indexes)?\(\)' }
    examples:
      match:
        - mongosh shop --eval 'db.dropDatabase()'
        - mongo shop --quiet --eval 'db.getCollection("carts").drop()'
        - "mongosh --eval 'db.runCommand({ drop: \"carts\" })'"
        - python3 -c 'import pymongo; pymongo.MongoClient().drop_database("shop")'
      pass: ["mongosh --eval 'db.log.find({ op: \"db.x.drop()\" })'", "node -e 'console.log([1, 2].values().drop(1))'"]
