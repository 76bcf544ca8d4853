/** Finds skills on disk. */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import type { Environment } from "../../model/environment.js";
import { absolute } from "../../paths/entries.js";
import { diskFiles, real } from "../../platform/disk.js";
import { MAX_FILE_BYTES, nameOf } from "./skill.js";

/** Skills may be grouped in folders. */
const MAX_DEPTH = 4;

/** The skill that a folder is, or else the skills below it. */
export function skillsIn(folder: string, depth = MAX_DEPTH): string[] {
  if (diskFiles.kind(join(folder, "SKILL.md"))) return [real(folder)];
  const names = depth > 0 ? (diskFiles.list(folder) ?? []) : [];
  return names
    .filter((name) => name !== "node_modules" && name !== ".git")
    .sort()
    .flatMap((name) => skillsIn(join(folder, name), depth - 1));
}

/** OpenClaw's settings are JSON5. Quoting the bare keys and single-quoted strings leaves JSON with comments. */
function readConfig(file: string) {
  const text = new TextDecoder().decode(diskFiles.read(file, MAX_FILE_BYTES));
  const token = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"|'((?:\\.|[^'\\])*)'|([\w$]+)(?=\s*:)/g;
  return parse(text.replace(token, (whole, single, key) => ((single ?? key) ? JSON.stringify(single ?? key) : whole)));
}

function bundled({ PATH = "" }: Environment): string[] {
  const launcher = PATH.split(":")
    .map((folder) => join(folder, "openclaw"))
    .find((path) => path.startsWith("/") && existsSync(path));
  return launcher ? [join(dirname(real(launcher)), "skills")] : [];
}

/** The folders that OpenClaw loads skills from, in its order. */
export function skillRoots(home: string, env: Environment, workspace?: string): string[] {
  const paths = (values: unknown[]) =>
    values.flat().flatMap((value) => (typeof value === "string" && value ? [absolute(value, home, home)] : []));
  const [state = ""] = paths([env.OPENCLAW_STATE_DIR, "~/.openclaw"]);
  const config = readConfig(paths([env.OPENCLAW_CONFIG_PATH])[0] ?? join(state, "openclaw.json"));
  const agents: ({ workspace?: unknown } | null)[] = Object.values(
    config?.agents?.entries ?? config?.agents?.list ?? {},
  );
  const workspaces = paths([
    workspace,
    config?.agents?.defaults?.workspace ?? join(state, "workspace"),
    agents.map((agent) => agent?.workspace),
  ]);
  const roots = [
    ...workspaces.flatMap((folder) => [join(folder, "skills"), join(folder, ".agents/skills")]),
    join(home, ".agents/skills"),
    join(state, "skills"),
    ...bundled(env),
    ...paths([config?.skills?.load?.extraDirs]),
  ];
  return [...new Set(roots)].filter((root) => existsSync(root));
}

export function findSkill(name: string, roots: string[]): string | undefined {
  for (const root of roots) {
    const direct = join(root, basename(name));
    if (existsSync(join(direct, "SKILL.md"))) return real(direct);
    const found = skillsIn(root).find((folder) => basename(folder) === name || nameOf(folder) === name);
    if (found) return found;
  }
  return undefined;
}
