// Makes docs/review.svg from a real review. Needs a build, git and bubblewrap, which shows a scratch folder as /home/user.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import { paintedRows, screenText } from "../test/review/screen.js";

const COLUMNS = 80;
const ROWS = 18;
const CELL = { width: 8.4, height: 19 };
const MARGIN = 16;
const FILLS = { 31: "#ff7b72", 32: "#7ee787", 33: "#e3b341", 35: "#d2a8ff", 36: "#79c0ff" };

/** A project with tracked fixtures, and uploads that git knows nothing of. */
function makeProject(app) {
  const write = (path, size) => {
    mkdirSync(dirname(join(app, path)), { recursive: true });
    writeFileSync(join(app, path), Buffer.alloc(size, path));
  };
  const git = (...args) => execFileSync("git", args, { cwd: app, env: { PATH: process.env.PATH, HOME: dirname(app) } });
  for (let count = 1; count <= 1192; count++) write(`data/fixtures/order-${count}.json`, 6000);
  git("init", "-q", "-b", "main");
  git("add", ".");
  git("-c", "user.name=user", "-c", "user.email=user@example.com", "commit", "-qm", "Add fixtures");
  for (let count = 1; count <= 11; count++) write(`data/uploads/scan-${count}.pdf`, 2_000_000);
  write("data/customers.csv", 9_000_000);
}

/** The arguments of bubblewrap that run safe-exec with nothing writable but the scratch home. */
function confined(home, env, args) {
  const variables = { HOME: "/home/user", PATH: "/usr/bin:/bin", ...env };
  return [
    ...["--die-with-parent", "--clearenv", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...["/usr", "/bin", "/lib", "/lib64", "/etc"].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--ro-bind", process.execPath, "/opt/node", "--ro-bind", resolve("."), "/opt/safe-exec"],
    ...["--bind", home, "/home/user", "--chdir", "/home/user/app"],
    ...Object.entries(variables).flatMap(([name, value]) => ["--setenv", name, value]),
    ...["/opt/node", "/opt/safe-exec/bin/safe-exec", ...args],
  ];
}

function hold(home, env, args) {
  const { status, stderr, error } = spawnSync("bwrap", confined(home, env, args), {
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 75) throw error ?? new Error(`The command was not held: ${stderr}`);
}

async function capture(home) {
  const terminal = spawn("bwrap", confined(home, { TERM: "xterm-256color" }, ["review"]), {
    cols: COLUMNS,
    rows: ROWS,
  });
  const ended = new Promise((done) => terminal.onExit(done));
  let raw = "";
  terminal.onData((text) => {
    raw += text;
  });
  try {
    for (let turn = 0; turn < 300; turn++) {
      await sleep(100);
      if (/1 of 2.*Approving (runs|lets)/s.test(screenText(raw))) return paintedRows(raw);
    }
    throw new Error(`The review did not come up:\n${raw}`);
  } finally {
    terminal.write("q");
    await ended;
  }
}

/** Each run of text is pinned to its columns, so that the underline stays under its span in any font. */
function svgRow(row, index) {
  const style = {};
  const runs = [];
  let column = 0;
  for (const piece of row.split("\x1b")) {
    const [, code, text] = /^(?:\[(\d+)m)?(.*)$/s.exec(piece);
    if (code === "1" || code === "2" || code === "22") style.weight = code;
    else if (code) style.fill = FILLS[code];
    for (const { 0: run, index: offset } of text.matchAll(/\S+(?: \S+)*/g)) {
      const attributes = [
        `x="${(MARGIN + (column + offset) * CELL.width).toFixed(1)}" y="${MARGIN + 14 + index * CELL.height}"`,
        `textLength="${(run.length * CELL.width).toFixed(1)}"`,
        style.fill && `fill="${style.fill}"`,
        { 1: 'font-weight="bold"', 2: 'opacity=".6"' }[style.weight],
      ];
      runs.push(
        `<text ${attributes.filter(Boolean).join(" ")}>${run.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`)}</text>`,
      );
    }
    column += text.length;
  }
  return runs;
}

function svg(rows) {
  const [width, height] = [COLUMNS * CELL.width + 2 * MARGIN, ROWS * CELL.height + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>safe-exec review, showing a request to delete a data folder, what would be lost, and that it can be undone</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" font-size="14" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace">
${rows.flatMap(svgRow).join("\n")}
</g>
</svg>
`;
}

const home = mkdtempSync(join(tmpdir(), "safe-exec-picture-"));
try {
  makeProject(join(home, "app"));
  const reason = "The fixtures are stale, so I am regenerating them.";
  hold(home, { OPENCLAW_SHELL: "exec" }, ["--reason", reason, "npm run build && rm -rf data && npm run seed"]);
  hold(home, { CLAUDECODE: "1" }, ["git push --force origin main"]);
  writeFileSync("docs/review.svg", svg(await capture(home)));
} finally {
  rmSync(home, { recursive: true, force: true });
}
