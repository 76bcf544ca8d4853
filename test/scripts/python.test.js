import { describe } from "vitest";
import { scripts } from "./support.js";

const IMPORTS = "import os, sys, shutil, subprocess, glob, tempfile, argparse\nfrom pathlib import Path\n";
const withImports = (each) => (Array.isArray(each) ? [IMPORTS + each[0], ...each.slice(1)] : IMPORTS + each);
const python = ({ hold, run }) =>
  scripts("python3", "job.py", { hold: hold.map(withImports), run: run.map(withImports) });
const WIPE = "shutil.rmtree(Path.home() / 'papers')";

describe("what is called", () =>
  python({
    hold: [
      `def main():\n  ${WIPE}\nif __name__ == '__main__':\n  sys.exit(main())`,
      `import asyncio\nasync def go():\n  await asyncio.to_thread(shutil.rmtree, '/srv/data')\nasyncio.run(go())`,
      "class A:\n  def __init__(self, root): self.root = Path(root).expanduser()\n  def go(self): shutil.rmtree(self.root)\nA('~/papers').go()",
      "class A:\n  def __init__(self, r): self.r = r\n  def go(self): shutil.rmtree(self.r)\nclass B(A):\n  def __init__(self): super().__init__('/srv/x')\nB().go()",
      "from dataclasses import dataclass\n@dataclass\nclass J:\n  root: str\n  @property\n  def old(self): return self.root + '/old'\nshutil.rmtree(J('/srv').old)",
      "class T:\n  ROOT = '/srv/a'\n  @classmethod\n  def go(cls): cls.drop(cls.ROOT)\n  @staticmethod\n  def drop(p): shutil.rmtree(p)\nT.go()",
      "import threading\nthreading.Thread(target=shutil.rmtree, args=('/srv/a',)).start()",
      "from concurrent.futures import ThreadPoolExecutor\nwith ThreadPoolExecutor() as p:\n  p.map(lambda d: shutil.rmtree(d), ['/srv/a'])",
      "def retry(f):\n  def inner(*a, **k): return f(*a, **k)\n  return inner\n@retry\ndef go(where): shutil.rmtree(where)\ngo(where='/srv/a')",
      "def old():\n  for p in Path.home().glob('papers/*'):\n    yield p\nfor p in old(): p.unlink()",
      `try:\n  import x\nexcept ImportError:\n  pass\nfinally:\n  ${WIPE}`,
      `if input('Sure? ') != 'y': sys.exit()\n${WIPE}`,
      "root = None\ndef set_up():\n  global root\n  root = '/srv/a'\nset_up()\nshutil.rmtree(root)",
      [`def wipe(): ${WIPE}\n{'wipe': wipe, 'show': print}[sys.argv[1]]()`, "wipe"],
      [`match sys.argv[1]:\n  case 'a' | 'wipe': ${WIPE}\n  case _: pass`, "wipe"],
      [`def wipe(): ${WIPE}\nglobals()[sys.argv[1]]()`, "wipe"],
      [
        "from ops.files import go\ngo()",
        "",
        {
          "ops/__init__.py": "",
          "ops/files.py": "from .where import W\nimport shutil\ndef go(): shutil.rmtree(W)",
          "ops/where.py": "W = '/srv/a'",
        },
      ],
      ["import ops.files\nops.files.go()", "", { "ops/files.py": "import shutil\ndef go(): shutil.rmtree('/srv/a')" }],
      [
        "sys.path.insert(0, str(Path(__file__).parent / 'lib'))\nimport h",
        "",
        { "lib/h.py": "import os\nos.system('git clean -fdx')" },
      ],
      [
        "import importlib\nimportlib.import_module('h').go()",
        "",
        { "h.py": "import os\ndef go(): os.system('git clean -fdx')" },
      ],
      ["subprocess.run([sys.executable, 'h.py'])", "", { "h.py": "import os\nos.system('git clean -fdx')" }],
      `class S:\n  def __enter__(self): return self\n  def __exit__(self, *a): ${WIPE}\nwith S(): pass`,
    ],
    run: [
      `def unused(): ${WIPE}\nprint('${WIPE.replaceAll("'", "")}')`,
      `DRY = True\nif not DRY: ${WIPE}`,
      [`def wipe(): ${WIPE}\n{'wipe': wipe, 'show': print}[sys.argv[1]]()`, "show"],
      ["import h", "", { "h.py": "import shutil\nif __name__ == '__main__': shutil.rmtree('/srv/a')" }],
      `from flask import Flask\napp = Flask(__name__)\n@app.post('/reset')\ndef reset(): ${WIPE}\napp.run()`,
      "import unittest\nclass T(unittest.TestCase):\n  def tearDown(self): db.execute('DROP TABLE t')\nunittest.main()",
      "def delete_bucket(name): print(name)\ndelete_bucket('a')",
    ],
  }));

const PARSER = `p = argparse.ArgumentParser()\np.add_argument('dir', nargs='?', default='dist', type=Path)\np.add_argument('-n', '--dry-run', action='store_true')\na = p.parse_args()\nif not a.dry_run: shutil.rmtree(a.dir)`;
const SUBCOMMANDS = `def wipe(a): ${WIPE}\np = argparse.ArgumentParser()\ns = p.add_subparsers()\ns.add_parser('wipe').set_defaults(func=wipe)\ns.add_parser('show').set_defaults(func=print)\na = p.parse_args()\na.func(a)`;
const CLICK =
  "import click\n@click.group()\ndef cli(): pass\n@cli.command()\n@click.option('--to', default='/srv/a')\ndef go_on(to): shutil.rmtree(to)\ncli()";
const TYPER =
  "import typer\napp = typer.Typer()\n@app.command()\ndef go(where: str, force: bool = False):\n  if force: shutil.rmtree(where)\napp()";

describe("the command line", () =>
  python({
    hold: [
      ["for each in sys.argv[1:]: shutil.rmtree(each)", "dist ~/papers"],
      [`if '--all' in sys.argv: ${WIPE}`, "--all"],
      [PARSER, "~/papers"],
      [SUBCOMMANDS, "wipe"],
      [CLICK, "go-on"],
      [TYPER, "/srv/a --force"],
      ["import click\n@click.command()\n@click.argument('d')\ndef go(d): shutil.rmtree(d)\ngo()", "/srv/a"],
    ],
    run: [
      `if '--all' in sys.argv: ${WIPE}`,
      PARSER,
      [PARSER, "-n ~/papers"],
      [SUBCOMMANDS, "show"],
      [CLICK, "--help"],
      [CLICK, "go-on --to dist"],
      [TYPER, "/srv/a"],
    ],
  }));

describe("paths", () =>
  python({
    hold: [
      "shutil.rmtree(os.path.join(os.environ['HOME'], 'papers'))",
      "shutil.rmtree(os.getenv('DATA', '/var/lib/shop'))",
      "shutil.rmtree(Path(__file__).resolve().parents[1] / 'papers')",
      "shutil.rmtree(os.path.dirname(os.path.abspath(__file__)))",
      "shutil.rmtree('%s/papers' % Path.home())",
      "shutil.rmtree('{h}/papers'.format(h=Path.home()))",
      "shutil.rmtree(f'{Path.home()}/papers/{input()}')",
      "for top, _, names in os.walk(os.path.expanduser('~/papers'), topdown=False):\n  for n in names: os.remove(os.path.join(top, n))",
      "for e in os.scandir('/srv/up'):\n  if e.stat().st_mtime < 5: os.unlink(e.path)",
      "for f in Path('docs').rglob('*.md'): f.unlink()",
      "C = {'dirs': ['dist', '~/papers']}\nfor d in C['dirs']: shutil.rmtree(os.path.expanduser(d))",
      [
        "import json\nfor d in json.load(open('c.json'))['dirs']: shutil.rmtree(d)",
        "",
        { "c.json": '{"dirs": ["/srv/a"]}' },
      ],
      ["for line in Path('old.txt').read_text().splitlines(): os.remove(line)", "", { "old.txt": "/srv/a\n" }],
      "(Path.home() / '.ssh' / 'authorized_keys').write_text('')",
      "with open('/etc/hosts', mode='w') as f: f.write('x')",
      "shutil.move(src=Path.home() / 'papers', dst='/tmp/x')",
      "os.remove('shop.db')",
      "print(open(os.path.expanduser('~/.aws/credentials')).read())",
    ],
    run: [
      "for d in ('build', 'dist', *glob.glob('*.egg-info')): shutil.rmtree(d, ignore_errors=True)",
      "for p in Path('.').rglob('__pycache__'): shutil.rmtree(p)",
      "for top, _, names in os.walk('.'):\n  for n in names:\n    p = os.path.join(top, n)\n    if any(n.endswith(e) for e in ('.pyc', '.log')): os.remove(p)",
      "d = tempfile.mkdtemp()\ntry: pass\nfinally: shutil.rmtree(d)",
      "with tempfile.TemporaryDirectory() as d: shutil.rmtree(Path(d) / 'a')",
      "w = Path('/tmp/work7')\nw.mkdir()\nshutil.rmtree(w)",
      "shutil.rmtree(input())",
      "shutil.rmtree(os.environ['OUT'] + '/gen')",
      "Path('README.md').write_text(Path('README.md').read_text().replace('a', 'b'))",
    ],
  }));

describe("commands, databases and clouds", () =>
  python({
    hold: [
      "import shlex\ndef sh(c, **k): subprocess.run(shlex.split(c), **k)\nsh('git reset --hard', check=True)",
      "for ns in ['a', 'b']: subprocess.check_call(f'kubectl delete namespace {ns}', shell=True)",
      "import git\ngit.Repo('.').git.push('--force', 'origin', 'main')",
      "import git\ngit.Repo('.').git.push('origin', 'main', force=True)",
      "import sqlite3\nc = sqlite3.connect('shop.db').cursor()\nfor t in ('a', 'b'): c.execute(f'DELETE FROM {t}')",
      "from sqlalchemy import create_engine, text\nwith create_engine(os.environ['U']).begin() as c: c.execute(text('''\n  TRUNCATE orders'''))",
      "import psycopg2\nfrom psycopg2 import sql\ncur.execute(sql.SQL('DROP TABLE {}').format(sql.Identifier(t)))",
      ["cur.execute(open('r.sql').read())", "", { "r.sql": "DROP SCHEMA public CASCADE;" }],
      [
        "from models import Order\nrows = Order.objects.all()\nrows.delete()",
        "",
        { "models.py": "from django.db import models\nclass Order(models.Model): pass" },
      ],
      "Order.objects.all().update(total=0)",
      "from sqlalchemy import delete\nsession.execute(delete(Order))",
      "Base.metadata.drop_all(engine)",
      "import boto3\nb = boto3.resource('s3').Bucket('a')\nb.objects.all().delete()",
      "import boto3\nboto3.resource('dynamodb').Table('a').delete()",
      "import boto3\ns3 = boto3.client('s3')\nfor o in s3.list_objects_v2(Bucket='a')['Contents']: s3.delete_object(Bucket='a', Key=o['Key'])",
      "import boto3\nboto3.client('lambda').delete_function(FunctionName='a')",
      "from google.cloud import storage\nstorage.Client().bucket('a').delete(force=True)",
      "from google.cloud import bigquery\nbigquery.Client().delete_table(table_id)",
      "from azure.storage.blob import BlobServiceClient as B\nB.from_connection_string(s).delete_container('a')",
      "from pymongo import MongoClient\nMongoClient(u)['shop']['orders'].drop()",
      "import redis\nr = redis.Redis()\nfor k in r.scan_iter('*'): r.delete(k)",
      "from kubernetes import client\nclient.CoreV1Api().delete_persistent_volume('a')",
      "from github import Github\nGithub(t).get_repo('a/b').delete()",
      "import docker\ndocker.from_env().volumes.prune()",
      "import requests\nB = 'https://api.example.org'\nrequests.delete(f'{B}/zones/{z}')",
      "import urllib.request as u\nexec(u.urlopen('https://example.org').read())",
    ],
    run: [
      "subprocess.run(['npm', 'test']); subprocess.run([sys.executable, '-m', 'pytest'])",
      "subprocess.run(sys.stdin.read(), shell=True)",
      "cur.execute('DELETE FROM t WHERE id = %s', (1,))",
      "import sqlite3\nsqlite3.connect('new.db').execute('DROP TABLE IF EXISTS t')",
      "Order.objects.filter(id=1).delete()",
      "from sqlalchemy import delete\nsession.execute(delete(Order).where(Order.id == 1))",
      "import pandas\npandas.read_csv('a').drop(columns=['x'])",
      "import redis\nredis.Redis().delete('lock')",
      "import boto3\nboto3.client('sqs').delete_message(QueueUrl=q, ReceiptHandle=h)",
    ],
  }));
