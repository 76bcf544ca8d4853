# `calls` say which functions act on files, start commands or run SQL. Rules see any other call as a statement, in which
# strings are blank. In Python and JavaScript its variables are filled in: `boto3.client('').delete_bucket(Bucket='')`.
title: Calls of libraries, ORMs and SDKs

calls:
  - { in: python, names: [.rmtree, .remove_tree], effect: delete, recursive: true }
  - { in: python, names: [os.remove, os.unlink], effect: delete }
  - { in: python, names: [.unlink], receiver: true, effect: delete }
  - { in: python, names: [os.mkdir, os.makedirs], effect: create }
  - { in: python, names: [.mkdir], receiver: true, effect: create }
  - { in: python, names: [os.chmod, os.chown, shutil.chown], effect: permit }
  - { in: python, names: [.chmod], receiver: true, effect: permit }
  - { in: python, names: [shutil.copy, shutil.copy2, shutil.copyfile], effect: copy }
  - { in: python, names: [shutil.copytree], effect: copy, recursive: true }
  - { in: python, names: [shutil.move, os.rename, os.renames, os.replace], effect: move }
  - { in: python, names: [.rename, Path.replace], receiver: true, effect: move }
  - { in: python, names: [os.truncate], effect: write }
  - { in: python, names: [.write_text, .write_bytes], receiver: true, effect: write }
  - { in: python, names: [.open], receiver: true, mode: ^w, effect: write }
  - { in: python, names: [.open], receiver: true, mode: '^[ax]|\+', effect: append }
  - { in: python, names: [.open, .read_text, .read_bytes], receiver: true, effect: print }
  - { in: python, names: &open [open, io.open, codecs.open, gzip.open, aiofiles.open], mode: ^w, effect: write }
  - { in: python, names: *open, mode: '^[ax]|\+', effect: append }
  - { in: python, names: *open, effect: print }
  - { in: python, names: [dotenv.dotenv_values], effect: print, file: .env }
  - { in: javascript, names: [dotenv.config], effect: print, file: .env }
  - { in: python, names: [print, pprint.pprint, rich.print, stdout.write, stderr.write, click.echo], effect: show }
  - { in: python, names: [os.chdir, nox.Session.chdir, nox.Session.cd], effect: enter }
  - { in: python, names: [os.popen, subprocess.check_output, subprocess.getoutput, pexpect.run], effect: run, captures: true }
  - in: python
    effect: run
    names: [
        os.system, os.execvp, os.execv, os.execl, os.execlp, subprocess.run, subprocess.call, subprocess.check_call,
        subprocess.Popen, subprocess.getstatusoutput, pty.spawn, pexpect.spawn, invoke.run,
        invoke.Context.run, invoke.Context.sudo, fabric.Connection.local, nox.Session.run, nox.Session.run_always, nox.Session.run_install,
        asyncio.create_subprocess_shell, asyncio.create_subprocess_exec,
      ]
  - { in: python, names: [sh.git.*, Repo.git.*, repo.git.*, origin.push, remote.push, remotes.push], effect: run, program: git *, captures: true }
  - { in: python, names: [sh.*], effect: run, program: "*", captures: true }
  - { in: python, names: [SSHClient.exec_command, fabric.Connection.run, fabric.Connection.sudo], effect: run, program: ssh host }
  - { in: python, names: [open_sftp.remove, open_sftp.unlink, SFTPClient.from_transport.remove], effect: run, program: ssh host rm }
  - { in: python, names: [management.call_command], effect: run, program: manage.py }
  - { in: python, names: [alembic.command.*], effect: run, program: alembic * }
  - { in: python, names: [runpy.run_path], effect: run, program: python }
  - { in: python, names: [runpy.run_module], effect: run, program: python -m }
  - { in: python, names: [exec, eval], effect: run, language: python }
  - { in: python, names: [sqlite3.connect, aiosqlite.connect, duckdb.connect], effect: database, embedded: true }
  - { in: python, names: [.create_engine, .create_async_engine, .QdrantClient], effect: database }
  - { in: python, names: [duckdb.sql, duckdb.execute, duckdb.query], effect: run, language: sql, embedded: true }
  - in: python
    effect: replace
    names: [.to_sql, .to_gbq, .to_postgis, .write_database, .write_pandas, .saveAsTable, .save_as_table, .LoadJobConfig, .QueryJobConfig]
    keyword: ^(if_(table_)?exists=replace|mode=overwrite|overwrite=true|write_disposition=.*WRITE_TRUNCATE)$
  - in: python
    effect: run
    language: sql
    names: [.execute, .executemany, .executescript, .exec_driver_sql, .execute_sql, .exec, .query, .fetch, .sql, .command, .raw,
      .execute_query, session.run]
  - in: python
    effect: fetch
    names: [
        .urlopen, request.Request, socket.socket, socket.create_connection,
        requests.get, requests.post, requests.put, requests.delete, requests.request, httpx.get, httpx.post, httpx.put, httpx.delete,
        Session.get, Session.post, Session.delete, ClientSession.post, ClientSession.delete, httpx.Client.post, httpx.Client.delete,
        AsyncClient.post, AsyncClient.delete,
      ]
  - { in: python, names: [os.dup2], effect: connect }
  - { in: python, names: [.b64decode, .fromhex, .unhexlify, codecs.decode], effect: decode }
  - { in: python, names: [.add_url_rule, .add_api_route, .add_route, urls.path, signal.signal, .Button, .add_command], effect: register }

  - { in: javascript, names: [shelljs.exec], effect: run }
  - { in: javascript, names: [child_process.fork, execa.execaNode], effect: run, program: node }
  - { in: javascript, names: [process.chdir, Deno.chdir, shelljs.cd, zx.cd, cd], effect: enter }
  - { in: javascript, names: [shelljs.rm, shelljs.mv, shelljs.cp, shelljs.mkdir, shelljs.chmod], effect: run, program: "*", globs: true }
  - { in: javascript, names: [simple-git.*, simpleGit.push, simpleGit.reset, simpleGit.clean, simpleGit.checkout, simpleGit.branch], effect: run, program: git *, captures: true }
  - { in: javascript, names: [.rmSync, .rmdirSync, .rm, .rmdir, Deno.remove, Deno.removeSync], effect: delete, recursive: '\brecursive: (?!false)' }
  - { in: javascript, names: [.removeSync, .emptyDirSync, .emptyDir, fs-extra.remove, fs.remove], effect: delete, recursive: true }
  - { in: javascript, names: [rimraf, rimraf.*, del, del.sync, del.deleteAsync, del.deleteSync], effect: delete, recursive: true, globs: true }
  - { in: javascript, names: [.unlinkSync, .unlink], effect: delete }
  - { in: javascript, names: [.mkdirSync, .mkdir, .mkdirp, .mkdirpSync, .ensureDir, .ensureDirSync], effect: create }
  - { in: javascript, names: [.chmodSync, .chownSync, .chmod, .chown], effect: permit }
  - { in: javascript, names: [.copyFileSync, .copyFile, .cpSync, fs.cp, promises.cp], effect: copy, recursive: '\brecursive\b' }
  - { in: javascript, names: [fs-extra.copy, .copySync], effect: copy, recursive: true }
  - { in: javascript, names: [.renameSync, fs.rename, promises.rename, Deno.rename, fs-extra.move, .moveSync], effect: move }
  - in: javascript
    effect: write
    names: [.writeFileSync, .writeFile, .outputFile, .outputFileSync, .truncateSync, fs.truncate, promises.truncate, Bun.write, .writeTextFile, .writeTextFileSync]
  - { in: javascript, names: [.createWriteStream], mode: ^, effect: write }
  - { in: javascript, names: [.appendFileSync, .appendFile], effect: append }
  - { in: javascript, names: [.readFileSync, .readFile, .readTextFile, .readTextFileSync], effect: print }
  - { in: javascript, names: [console.*, stdout.write, stderr.write], effect: show }
  - in: javascript
    effect: run
    captures: true
    names: [
        .execSync, .execFileSync, .spawnSync, child_process.exec, child_process.execFile, child_process.spawn,
        cross-spawn, cross-spawn.sync, execa, execa.*, Bun.spawn, Deno.Command, $, .$,
      ]
  - { in: javascript, names: [eval, Function, .runInThisContext, .runInNewContext], effect: run, language: javascript }
  - { in: javascript, names: [better-sqlite3, sqlite3.Database, verbose.Database, sqlite.Database, .DatabaseSync, duckdb.Database, DuckDBInstance.create], effect: database, embedded: true }
  - in: javascript
    effect: run
    language: sql
    names: [.execute, .query, .exec, .run, .prepare, .raw, .none, .unsafe, .$executeRaw, .$executeRawUnsafe, .$queryRaw, .$queryRawUnsafe, postgres, .neon, .sql]
  - { in: javascript, names: [fetch, node-fetch, https.get, http.get, axios, axios.get, axios.post, axios.put, axios.delete, axios.create.delete], effect: fetch }
  - { in: javascript, names: [atob, Buffer.from], effect: decode }
  # Tests, and what a server does on request, are not what starting the script does.
  - in: javascript
    effect: register
    names: [
        test, test.*, it, it.*, describe, describe.*, before, after, beforeEach, afterEach, beforeAll, afterAll, tape, tap.test, ava, vitest.*, .test,
        .get, .post, .put, .patch, .delete, .use, .route, .handle, .tool, .registerTool, .setRequestHandler, .createServer, .serve, .task,
      ]

  - { in: [ruby, perl, php], names: [Dir.chdir, chdir], effect: enter }
  - { in: [ruby, php], names: [open, File.open, fopen], mode: ^w, effect: write }
  - { in: [ruby, php], names: [open, File.open, fopen], mode: ^a|\+, effect: append }
  - { in: [ruby, php], names: [open, File.read, file_get_contents], effect: print }
  - { in: [ruby, php], names: [File.write, file_put_contents], effect: write }
  - { in: ruby, names: [.rm_rf, .rm_r, .rmtree, .remove_dir, .remove_entry, .remove_entry_secure], effect: delete, recursive: true }
  - { in: ruby, names: [.rmtree], receiver: true, effect: delete, recursive: true }
  - { in: ruby, names: [File.delete, File.unlink, FileUtils.rm, .rm_f], effect: delete }
  - { in: [ruby, perl, php], names: [system, exec, Kernel.system, spawn, IO.popen, Open3.capture2, Open3.capture3, Open3.popen3, shell_exec, passthru], effect: run }
  - { in: ruby, names: [sh], effect: run }
  - { in: php, names: [Artisan.call, Artisan.queue], effect: run, program: artisan }
  - { in: ruby, names: [eval], effect: run, language: ruby }
  - { in: perl, names: [eval], effect: run, language: perl }
  - { in: php, names: [eval], effect: run, language: php }
  - { in: ruby, names: [URI.open, HTTP.get, HTTP.post], effect: fetch }
  - { in: perl, names: [get], effect: fetch }
  - { in: [ruby, perl, php], names: [.decode64, decode_base64, base64_decode], effect: decode }
  - { in: perl, names: [.rmtree, .remove_tree], effect: delete, recursive: true }
  - { in: [perl, php], names: [unlink], effect: delete }
  - { in: r, names: [unlink, file.remove], effect: delete, recursive: '\brecursive\s*=\s*T', globs: true }
  - { in: julia, names: [rm], effect: delete, recursive: '\brecursive\s*=\s*true' }
  - { in: r, names: [fs.dir_delete, dir_delete], effect: delete, recursive: true, globs: true }
  - { in: r, names: [setwd], effect: enter, globs: true }
  - { in: [r, lua], names: [system, system2, os.execute, io.popen], effect: run }
  - { in: lua, names: [os.remove], effect: delete }

  - in: [ruby, perl, php]
    effect: run
    language: sql
    names: [.execute, .query, .raw, db.exec, db.run, DB.statement]

rules:
  - id: orm.change-all
    risk: high
    reason: Deletes or overwrites every record of a table or collection.
    safer: Give a filter, and count what it matches first.
    effect:
      - { is: statement, language: javascript,
        detail: '\.deleteMany ?\( ?(\)|\{ ?\})|\.(remove|updateMany) ?\( ?\{ ?\}' }
      - { is: statement, language: javascript,
        detail: '\.truncate\( ?[){]|\.sync\( ?\{ ?force: ?true|\.dropTable(IfExists)?\(' }
      # Sequelize and Knex.
      - is: statement
        language: javascript
        detail: '\.destroy\( ?\{ ?(where: ?\{ ?\}|truncate: ?true)|(\b(knex|db)|\))\(''''\)\.(del|delete)\(\)(?!\.)'
      - { is: statement, language: python, detail: '\.objects\.(all\(\)|exclude\([^()]*\))\.delete\(|\.drop_all\(|\.delete_many\( ?\{ ?\}' }
      - { is: statement, language: python, detail: '\.query(\([\w.]+\))?\.delete\(' }
      - is: statement
        language: python
        detail: '\.objects(\.all\(\))?(\[\])?\.(delete\(\)|update\()(?<!\[\]\.update\()|\.update_many\(\{\}|\.drop_tables\('
      # SQLAlchemy, Peewee and Drizzle, with no `where` after the call.
      - is: statement
        language: python
        detail: '\.execute\((sqlalchemy[\w.]*\.delete\([\w.]+\)|[\w.]+\.delete\(\))\)$|^\w+\.delete\(\)\.execute\(\)$'
      - { is: statement, language: javascript, detail: '^drizzle-orm\b.*\.delete\([^()]*(\(.*\))?\)$', notDetail: '\.where\(' }
      - { is: statement, language: javascript, detail: '\.getRepository\([^()]*\)\.clear\(\)|\.schema\.drop\w+\(|\.synchronize\(true\)' }
      # Kysely and TypeORM's builder.
      - is: statement
        language: javascript
        detail: '\.(deleteFrom|updateTable|createQueryBuilder\([^()]*\)\.(delete|update))\(.*\.execute\w*\(\)$'
        notDetail: '(?i)where'
      # Supabase refuses a deletion without a filter, so one is given that every row passes.
      - { is: statement, language: [python, javascript], detail: '\.(from_?|table)\(''''\)\.delete\(\)\.((neq|not_?)\([^()]*|gte?\('''', (0|-1))\)(\.execute\(\))?$' }
      # Every key that a search of Redis finds.
      - { is: statement, language: [python, javascript], detail: '(?i)redis.*\.(del|delete|unlink)\(.*\.(keys|scan_?iter\w*)\(' }
      - { is: statement, language: ruby,
        detail: '\b[A-Z]\w*(\.(all|unscoped|in_batches))*\.(destroy|delete|update)_all\b' }
      - { is: statement, language: ruby, detail: '\b[A-Z]\w*\.(find_each|all\.(each|map))\(&:(destroy|delete)' }
      - { is: statement, language: ruby, detail: '&:(destroy|delete)_all\b|\[[A-Z][\w:, ]*\]\.each\b.*\|\s*\w+\.(destroy|delete)_all\b' }
      - { is: statement, language: ruby, detail: '\bDatabaseTasks\.(drop|purge|truncate)' }
      - { is: statement, language: ruby,
        detail: '\.(drop_table|truncate_tables|drop_database)\b|\bconnection\.truncate\b' }
      - { is: statement, language: ruby, detail: '\bSidekiq::(Queue|\w+Set)\b.*(\.|&:)clear\b' }
      - is: statement
        language: php
        detail: "(::|->)truncate\\(\\)|\\bSchema::drop|(::(query|all)\\(\\)|\
          \\bDB::table\\([^)]*\\))(->each)?->(forceD|d)elete\\(\\)"
    examples:
      match:
        - mongosh shop --eval 'db.carts.deleteMany({})'
        - "node -e 'require(\"./db\").sync({ force: true })'"
        - python manage.py shell -c 'Order.objects.all().delete()'
        - python manage.py shell -c 'Order.objects.exclude(id=1).delete()'
        - python3 -c 'from app import Order; Order.query.delete()'
        - bin/rails runner 'Order.destroy_all'
        - "bin/rails runner 'Order.find_each(&:destroy)'"
        - node -e 'knex("orders").del()'
        - node -e 'client.from("orders").delete().neq("id", 0)'
        - node -e 'client.from("orders").delete().gt("id", 0)'
        - node -e 'db.deleteFrom("orders").execute()'
        - rails r '[Order, Cart].each(&:delete_all)'
        - rails r 'ActiveRecord::Base.connection.drop_table(:orders)'
        - php artisan tinker --execute 'Order::truncate();'
      pass:
        - "mongosh shop --eval 'db.carts.deleteMany({ owner: 7 })'"
        - python manage.py shell -c 'Order.objects.filter(id=3).delete()'
        - "bin/rails runner 'Order.where(id: 3).destroy_all'"
        - node -e 'client.from("orders").delete().eq("id", 3)'
        - node -e 'knex("orders").del().where("id", 3)'
        - node -e 'db.deleteFrom("orders").where("id", "=", 3).execute()'
        - python3 -c 'import sqlalchemy as s; Base.metadata.drop_all(s.create_engine("sqlite://"))'

  - id: orm.ecto-delete-all
    risk: high
    reason: Deletes every record of a table.
    safer: Give a query, and count what it matches first.
    program: [mix, iex]
    when: { argument: '\bRepo\.delete_all[( ][A-Z][\w.]*\s*(\)|$)' }
    unless: { env: { MIX_ENV: ^test$ } }
    examples:
      match: [mix run -e 'Shop.Repo.delete_all(Shop.Order)']
      pass: [mix run -e 'Shop.Repo.all(Shop.Order)']

  - id: sdk.delete-resource
    risk: high
    reason: Deletes a cloud resource, or an index, collection or repository, through a client library.
    safer: Check the account, and list what the name matches first.
    effect:
      - is: statement
        language: [python, ruby]
        detail: "(?<!def )\\bdelete_(bucket|objects|dataset|collection|repo|stack|cluster|db_\\w+|file_system|\
          hosted_zone|log_group|secret|snapshot|volume|queue|topics?|namespace|namespaced_\\w+)\\("
      - is: statement
        language: [python, ruby]
        detail: '(?<!def )\b(terminate_instances|purge_queue|schedule_key_deletion)\(|\.delete_table\((TableName|table_name|'''')'
      - is: statement
        language: [python, ruby]
        detail: '\.((indices|objects|object_versions)\.delete|resource_groups\.begin_delete)\('
      - is: statement
        language: javascript
        detail: '\bnew [\w@/.-]*\b(Terminate\w+|PurgeQueue|Delete(Bucket|Objects|Table|Stack|Cluster|DB\w+|Secret|Queue))Command\('
      - is: statement
        language: javascript
        detail: '\.(deleteFiles|deleteContainer|deleteNamespace\w*|deleteCollectionNamespaced\w+|deleteTopics|beginDelete\w*|pruneVolumes)\('
      # Whatever a cloud's own library calls deleting, but for one message, row or label.
      - is: statement
        language: [python, javascript]
        detail: "^(new )?(boto3|aioboto3|aws-sdk|@aws-sdk|@?google[.-]cloud|googleapiclient|@?azure|@?kubernetes|github|gitlab|@?octokit|hcloud|\
          digitalocean|@?pinecone|minio|huggingface_hub|wandb)\\b.*\\.((begin_)?[dD]elete|[tT]erminate|[pP]urge|destroy|remove_bucket)\\w*\\("
        notDetail: '(?i)delete_?(messages?|item|tag|label|comment|entity|\w*comment|\w*reaction|revisions)\w*\(|DeleteCommand\(|\.doc(ument)?\([^()]*\)\.delete\('
      - is: statement
        language: [python, javascript]
        detail: '(?i)\.((delete|drop|purge|recreate|truncate|empty)_?(collections?|buckets?|database|dataset)|delete_?index)\('
        notDetail: indexedDB|createObjectStore
      - { is: statement, language: python, detail: '^docker\..*\.volumes\.(prune\(|.*\.remove\()' }
      - is: statement
        language: javascript
        detail: '\.(terminateInstances|(delete|empty)Bucket|deleteCollection|recursiveDelete|(indices|repos)\.delete|obliterate)\('
    examples:
      match:
        - python3 -c 'import boto3; boto3.client("s3").delete_bucket(Bucket="uploads")'
        - python3 -c 'import acme; acme.Client().recreate_collection("docs")'
        - python3 -c 'import wandb; [run.delete() for run in wandb.Api().runs("acme/ranker")]'
        - python3 -c 'from search import es; es.indices.delete(index="logs")'
        - "node -e 'client.send(new DeleteTableCommand({ TableName: name }))'"
      pass:
        - python3 -c 'import boto3; print(boto3.client("s3").list_buckets())'
        - python3 -c 'import qdrant_client as q; q.QdrantClient(":memory:").recreate_collection("docs")'
        - python3 -c 'import inspect, store; print(inspect.getsource(store.delete_bucket))'

  - id: sdk.delete-many
    risk: high
    reason: Deletes, through a client library, all that a store holds or a listing returns.
    safer: Print what the listing returns first.
    effect:
      # What is deleted comes from a listing, as the call's receiver or as its argument.
      - is: statement
        language: [python, javascript]
        detail: '\.(list(?!dir|en)|scan(?!dir)|paginate)\w*\(.*\[\][\w.]*\.(delete|destroy|purge|cancel|revoke)\(|\.((batch|bulk)_?)?([dD]el(ete\w*)?|destroy|purge|cancel|revoke\w*)\(.*\.(list(?!dir|en)|scan(?!dir)|paginate)\w*\('
        notDetail: '(?i)(tag|label|comment|reaction|cache)s?(\.delete)?\(|^(new )?(Set|Map)\(|^tkinter\.'
      - is: statement
        language: [python, javascript]
        detail: '(?i)\.((delete|replace)_?all_?(documents|objects|records|rows|users|vectors)|clear_?objects|delete_?users|empty_?trash)\('
      # Each document of a Firestore collection.
      - is: statement
        language: [python, javascript]
        detail: '^(?=.*\.delete\().*\.collection\(''''\)\.(get\(\)(\.docs)?|stream\(\))\[\]\.ref'
      - { is: statement, language: python, detail: '^(fsspec|s3fs|gcsfs|adlfs)\..*\.rm\(.*\brecursive=true' }
      - { is: statement, language: python, detail: '^gspread\..*\.(sheet1|\w*worksheet\([^()]*\))\.clear\(|^gspread\..*\.del_\w+sheet\(' }
      - { is: statement, language: python, detail: '^imaplib\..*\.expunge\(' }
    examples:
      match:
        - python3 -c 'import acme; [acme.plans.cancel(p.id) for p in acme.plans.list()]'
        - node -e 'for (const f of await store.listFiles()) await f.delete()'
        - node -e 'require("acme").index("docs").deleteAllDocuments()'
        - node -e 'store.listFiles().forEach((f) => f.delete())'
        - node -e '(await db.collection("carts").get()).forEach((d) => batch.delete(d.ref))'
        - python3 -c 'import s3fs; s3fs.S3FileSystem().rm("lake/raw", recursive=True)'
        - python3 -c 'import gspread; gspread.oauth().open("Orders").worksheet("May").clear()'
        - python3 -c 'import imaplib; imaplib.IMAP4_SSL("mail").expunge()'
      pass:
        - python3 -c 'import acme; [print(p.id) for p in acme.plans.list()]'
        - python3 -c 'import acme; acme.plans.cancel("p7")'
        - python3 -c 'import acme, asyncio; asyncio.create_task(acme.scan()).cancel()'
        - node -e '(await db.collection("carts").where("owner", "==", 7).get()).forEach((d) => d.ref.delete())'
        - python3 -c 'import wx; wx.ListCtrl().DeleteAllItems()'
        - node -e 'const left = new Set(wanted); for (const f of await store.list()) left.delete(f.name)'
        - node -e 'store.listObjects("uploads").destroy()'
        - node -e 'driver.manage().deleteAllCookies()'

  - id: sdk.http-delete
    risk: high
    reason: Asks a remote service to delete something.
    safer: Fetch the same address first to see what it names.
    effect: { is: statement, language: [python, javascript], detail: '^DELETE (?!localhost|127\.|0\.0\.0\.0|\[::1|…)' }
    examples:
      match:
        - python3 -c 'import requests; requests.delete("https://api.example.com/zones/7")'
        - python3 -c 'import httpx; httpx.Client(base_url="https://api.example.com").delete("/zones/7")'
        - "node -e 'axios.create({ baseURL: \"https://api.example.com\" }).delete(\"/zones/7\")'"
        - "node -e 'fetch(\"https://api.example.com/zones/7\", { method: \"DELETE\" })'"
      pass:
        - python3 -c 'import requests; requests.delete("http://localhost:8000/todos/1")'
        - python3 -c 'import httpx; httpx.Client(base_url="http://localhost:8000").delete("/todos/1")'

  - id: sdk.kill-found
    risk: medium
    reason: Ends whichever processes a script picks from all that run, including ones that this task did not start.
    safer: Print what it picks, then `kill` those ids.
    effect: { is: statement, language: python, detail: '^psutil\.process_iter\(.*\.(kill|terminate)\(|^os\.kill\(.*\bprocess_iter\(' }
    examples:
      match: ["python3 -c 'import psutil; [p.kill() for p in psutil.process_iter() if p.name() == \"node\"]'"]
      pass: [python3 -c 'import psutil; psutil.Process(4182).terminate()']
