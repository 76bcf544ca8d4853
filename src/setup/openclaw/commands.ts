// The person's commands, for a copy of safe-exec that npm did not install: it is on no PATH and has no execute bits.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { placesOf, SKILL_IN_PLUGIN } from "../../hosts/openclaw/places.js";
import { quoted } from "../../hosts/openclaw/source.js";
import { writeFailure } from "../../platform/errors.js";
import type { Action, Machine } from "../common/integration.js";

const NAMES = ["safe-exec", "safe-exec-approve", "safe-exec-list", "safe-exec-reject"];
const MARK = "# Written by safe-exec.";

type Site = Pick<Machine, "home" | "cwd" | "env" | "node" | "root">;

const folderOf = ({ home }: Site) => join(home, ".local/bin");

/** The text of a small file, through any links. */
function textOf(file: string): string | undefined {
  try {
    return statSync(file).size < 4096 ? readFileSync(file, "utf8") : "";
  } catch {
    return undefined;
  }
}

const spareCopy = (site: Site) => join(placesOf(site).plugin, SKILL_IN_PLUGIN);
const naming = (root: string, name: string) => `program=${quoted(join(root, "bin", name))}`;

/** It prefers the copy that wrote it, which can repair the plugin, and outlives that copy by using the plugin's. */
function launcher(site: Site, name: string): string {
  return [
    "#!/bin/sh",
    MARK,
    `node=${quoted(site.node)}`,
    '[ -x "$node" ] || node=node',
    naming(site.root, name),
    `[ -r "$program" ] || ${naming(spareCopy(site), name)}`,
    'exec "$node" -- "$program" "$@"\n',
  ].join("\n");
}

function searchPath({ env }: Site): string[] {
  return (env.PATH ?? "").split(delimiter).filter(Boolean);
}

/** Whether typing `name` starts this program as npm installs it, rather than nothing or the bash original. */
function isFromNpm(site: Site, name: string): boolean {
  const found = searchPath(site)
    .map((folder) => textOf(join(folder, name)))
    .find((text) => text !== undefined);
  return found?.includes("../dist/main.cjs") ?? false;
}

function write(site: Site, name: string): Action {
  const file = join(folderOf(site), name);
  return {
    summary: `Write the command ${file}`,
    apply() {
      try {
        mkdirSync(folderOf(site), { recursive: true });
        // A link that the bash original left is replaced, and what it points to is kept.
        rmSync(file, { force: true });
        writeFileSync(file, launcher(site, name), { mode: 0o755, flag: "wx" });
      } catch (error) {
        throw writeFailure("the command", file, error);
      }
    },
  };
}

export function planCommands(site: Site): { changes: Action[]; next: string[] } {
  const plan = { changes: [] as Action[], next: [] as string[] };
  const folder = folderOf(site);
  const names = NAMES.filter((name) => !isFromNpm(site, name));
  for (const name of names) {
    const file = join(folder, name);
    const [found, text] = [lstatSync(file, { throwIfNoEntry: false }), textOf(file)];
    if (text === launcher(site, name) || text?.includes("../dist/main.cjs")) continue;
    if (!found || found.isSymbolicLink() || text?.includes(MARK)) plan.changes.push(write(site, name));
    else plan.next.push(`${file} is another program, and was left alone. Move it away and try again.`);
  }
  if (names.length > 0 && !searchPath(site).includes(folder)) {
    plan.next.push(`If your terminal does not find safe-exec-approve, put ${folder} on its PATH.`);
  }
  return plan;
}

function removals(site: Site, isWanted: (text: string, name: string) => boolean): Action[] {
  return NAMES.flatMap((name) => {
    const file = join(folderOf(site), name);
    const text = textOf(file);
    if (!text?.includes(MARK) || !isWanted(text, name)) return [];
    return [{ summary: `Remove the command ${file}`, apply: () => rmSync(file) }];
  });
}

/** Removes the commands that would have no copy left to start once the plugin has gone. */
export function planCommandRemoval(site: Site): Action[] {
  const spare = spareCopy(site);
  const isSpare = existsSync(spare) && realpathSync(spare) === site.root;
  return removals(site, (text, name) => isSpare || text.includes(`\n${naming(spare, name)}\n`));
}

export const planRemovalOfAllCommands = (site: Site): Action[] => removals(site, () => true);
