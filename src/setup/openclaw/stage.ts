// Lays out the skill and the plugin as folders that need no build, no node_modules and no execute bits.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PLUGIN_ID } from "../../hosts/openclaw/api.js";
import { SKILL_IN_PLUGIN } from "../../hosts/openclaw/places.js";

declare const PACKAGE_VERSION: string;

/** The release of OpenClaw that the plugin is tested with. */
export const OPENCLAW_VERSION = "2026.9.6";

const DESCRIPTION = "Rates shell commands and file changes, and holds the risky ones until a person approves.";
/** Code caches are made on first use, and the library is of no use without npm. */
const LEFT_OUT = /\.cache(\.\d+)?$|^dist\/(types$|index\.cjs$)/;

/** Contents by relative path. */
export type Files = Map<string, Buffer>;

function* walk(root: string, folder: string): Generator<string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (LEFT_OUT.test(path)) continue;
    if (entry.isDirectory()) yield* walk(root, path);
    else yield path;
  }
}

function json(value: unknown): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

/** `root` is a built checkout, the npm package, or a copy of the skill itself. */
export function skillFiles(root: string): Files {
  const paths = ["SKILL.md", "LICENSE", ...["bin", "dist", "skill"].flatMap((folder) => [...walk(root, folder)])];
  return new Map(paths.sort().map((path) => [path, readFileSync(join(root, path))]));
}

export function pluginFiles(root: string): Files {
  const skill = [...skillFiles(root)].map(([path, content]) => [`${SKILL_IN_PLUGIN}/${path}`, content] as const);
  const manifest = {
    id: PLUGIN_ID,
    name: "SafeExec",
    description: DESCRIPTION,
    version: PACKAGE_VERSION,
    // Without this the Gateway starts without the plugin, and says nothing.
    activation: { onStartup: true },
    skills: ["./skills"],
    configSchema: { type: "object", additionalProperties: false, properties: {} },
  };
  const description = {
    name: "safe-exec-plugin",
    version: PACKAGE_VERSION,
    description: DESCRIPTION,
    license: "MIT",
    type: "module",
    openclaw: {
      extensions: ["./index.js"],
      compat: { pluginApi: `>=${OPENCLAW_VERSION}` },
      build: { openclawVersion: OPENCLAW_VERSION },
    },
  };
  return new Map([
    ["index.js", readFileSync(join(root, "dist/openclaw-entry.mjs"))],
    ["openclaw.plugin.json", json(manifest)],
    ["package.json", json(description)],
    ...skill,
  ]);
}

export function writeFiles(files: Files, folder: string): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o644 });
  }
}

/** The first file that `folder` lacks or has in another version. */
export function firstDifference(files: Files, folder: string): string | undefined {
  return [...files].find(([path, content]) => {
    try {
      return !readFileSync(join(folder, path)).equals(content);
    } catch {
      return true;
    }
  })?.[0];
}
