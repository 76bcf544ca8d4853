import { describe } from "vitest";
import { scripts } from "./support.js";

const REQUIRES = "const fs = require('node:fs'), os = require('os'), path = require('path');\n";
const withRequires = (each) => (Array.isArray(each) ? [REQUIRES + each[0], ...each.slice(1)] : REQUIRES + each);
const node = ({ hold, run }) => scripts("node", "job.js", { hold: hold.map(withRequires), run: run.map(withRequires) });
const WIPE = "fs.rmSync(path.join(os.homedir(), 'papers'), { recursive: true })";
const SWITCH = `switch (process.argv[2]) { case 'a': case 'wipe': ${WIPE}; break; default: console.log(1) }`;
const COMMANDER = `const { program } = require('commander');
program.command('wipe <dir>').option('--dry-run').action((dir, o) => { if (!o.dryRun) fs.rmSync(dir, { recursive: true }) });
program.parse()`;
const YARGS = `require('yargs').command('wipe', 'Wipes', {}, () => ${WIPE}).command('show', 'Shows', {}, () => {}).parse()`;

describe("what is called", () =>
  node({
    hold: [
      `if (require.main === module) main();\nfunction main() { ${WIPE} }`,
      `(async () => { try { await fs.promises.rm('/srv/a', { recursive: true }) } catch {} })()`,
      `async function main() { ${WIPE} }\nmain().catch(console.error).finally(() => process.exit())`,
      `setTimeout(() => ${WIPE}, 5)`,
      `function main() { fs.rmSync(ROOT, { recursive: true }) }\nsetTimeout(main);\nconst ROOT = '/srv/a'`,
      "class A { #root; constructor(r) { this.#root = r } go() { [1].forEach(() => fs.rmSync(this.#root, { recursive: true })) } }\nclass B extends A { constructor() { super('/srv/a') } }\nnew B().go()",
      "class A { root = '/srv/a'; go = () => fs.rmSync(this.root, { recursive: true }) }\nnew A().go()",
      "fs.readdir('/srv/up', (e, names) => { if (e) throw e; names.forEach((n) => fs.unlink(`/srv/up/${n}`, () => {})) })",
      "const go = ({ dir = '/srv/a', ...rest } = {}) => fs.rmSync(dir, { recursive: true, ...rest }); go()",
      "const dirs = ['dist', '/srv/a']; for (let i = 0; i < dirs.length; i++) fs.rmSync(dirs[i], { recursive: true })",
      "function walk(d) { for (const e of fs.readdirSync(d, { withFileTypes: true })) { const p = path.join(d, e.name); e.isDirectory() ? walk(p) : fs.unlinkSync(p) } }\nwalk(process.env.HOME + '/papers')",
      ["require('./lib').go()", "", { "lib/index.js": `${REQUIRES}module.exports = { go() { ${WIPE} } }` }],
      [
        "const { dirs } = require('./c.json'); dirs.forEach((d) => fs.rmSync(d, { recursive: true }))",
        "",
        { "c.json": '{"dirs": ["/srv/a"]}' },
      ],
      [SWITCH, "a"],
      [COMMANDER, "wipe /srv/a"],
      [YARGS, "wipe"],
      ["const [, , dir] = process.argv; fs.rmSync(path.resolve(dir), { recursive: true })", "../papers"],
      ["fs.rmSync(require('minimist')(process.argv.slice(2)).dir, { recursive: true })", "--dir /srv/a"],
      "fs.rmSync(process.env.DATA ?? '/srv/a', { recursive: true })",
    ],
    run: [
      `module.exports = () => ${WIPE}`,
      ["require('./h')", "", { "h.js": `${REQUIRES}if (require.main === module) ${WIPE}` }],
      [SWITCH, "show"],
      [COMMANDER, "wipe /srv/a --dry-run"],
      [YARGS, "show"],
      `if (!process.argv.includes('--yes')) process.exit(1);\n${WIPE}`,
      "require('express')().delete('/all', async () => { await Order.deleteMany({}) }).listen(80)",
      "const { test, beforeEach } = require('node:test'); beforeEach(() => db.query('TRUNCATE t')); test('a', () => {})",
      "const d = fs.mkdtempSync(path.join(os.tmpdir(), 'a-')); fs.rmSync(d, { recursive: true })",
      "fs.rmSync(path.join(__dirname, 'dist'), { recursive: true, force: true }); fs.cpSync('docs', 'dist', { recursive: true })",
      "fs.readdirSync('.').filter((n) => /\\.(log|tmp)$/.test(n)).forEach((n) => fs.unlinkSync(n))",
    ],
  }));

describe("commands, databases and clouds", () =>
  node({
    hold: [
      "const run = require('util').promisify(require('child_process').exec); run('git push -f origin main')",
      "require('child_process').spawn('terraform', ['destroy', '-auto-approve'], { stdio: 'inherit' })",
      "require('shelljs').rm('-rf', '~/papers')",
      "require('rimraf').rimrafSync('/srv/a')",
      "require('fs-extra').emptyDirSync('/srv/a')",
      "require('simple-git')().reset(['--hard'])",
      "const { Pool } = require('pg'); new Pool().query(`DROP TABLE ${'orders'}`)",
      "new (require('better-sqlite3'))('shop.db').prepare('DELETE FROM orders').run()",
      "const { PrismaClient } = require('@prisma/client'); const p = new PrismaClient(); p.$transaction([p.order.deleteMany()])",
      "const { MongoClient } = require('mongodb'); MongoClient.connect(u).then((c) => c.db().collection('a').deleteMany({}))",
      "const { S3Client, DeleteBucketCommand } = require('@aws-sdk/client-s3'); new S3Client().send(new DeleteBucketCommand({ Bucket }))",
      "new (require('aws-sdk').DynamoDB)().deleteTable({ TableName: 'a' }).promise()",
      "const { Storage } = require('@google-cloud/storage'); new Storage().bucket('a').deleteFiles()",
      "octokit.rest.repos.delete({ owner, repo })",
      "k8s.deleteNamespace('shop')",
      "require('drizzle-orm/node-postgres').drizzle(u).delete(orders)",
      "require('redis').createClient().flushAll()",
      "fetch(`https://api.example.org/zones/${id}`, { method: 'DELETE' })",
    ],
    run: [
      "require('child_process').execSync('tsc && vite build', { stdio: 'inherit' })",
      "prisma.order.deleteMany({ where: { id: 1 } })",
      "new (require('better-sqlite3'))(':memory:').exec('DROP TABLE t')",
      "require('drizzle-orm/node-postgres').drizzle(u).delete(orders).where(eq(orders.id, 1))",
      "const seen = new Map(); seen.delete('a'); /a/.exec('drop table t')",
    ],
  }));

describe("modules and types", () =>
  scripts("tsx", "tools/job.ts", {
    hold: [
      "import { rm } from 'node:fs/promises'; import * as os from 'os';\nconst dir: string = `${os.homedir()}/papers` as const;\nawait rm(dir!, { recursive: true })",
      "import fs from 'fs'; import { fileURLToPath } from 'url';\nif (process.argv[1] === fileURLToPath(import.meta.url)) fs.rmSync(new URL('../../papers', import.meta.url), { recursive: true })",
      "import fs = require('fs');\nclass A { constructor(private readonly root: string) {} async go<T>(): Promise<void> { fs.rmSync(this.root, { recursive: true }) } }\nvoid new A('/srv/a').go()",
      "import { $ } from 'zx'; const flags = ['-f', '-d']; await $`git clean ${flags}`",
      "import fs from 'fs'; enum Dir { Data = '/srv/a' }\nfs.rmSync(Dir.Data, { recursive: true })",
      [
        "import go, { W as where } from '../lib/a.js'; go(where)",
        "",
        {
          "lib/a.ts":
            "export * from './b'; export default async function (d: string) { (await import('fs')).rmSync(d, { recursive: true }) }",
          "lib/b.ts": "export const W = '/srv/a'",
        },
      ],
      "await Deno.remove(`${Deno.env.get('HOME')}/papers`, { recursive: true })",
      "await new Deno.Command('git', { args: ['reset', '--hard'] }).output()",
    ],
    run: [
      [
        "import './a'",
        "",
        { "tools/a.ts": "import fs from 'fs'; if (import.meta.main) fs.rmSync('/srv/a', { recursive: true })" },
      ],
    ],
  }));
