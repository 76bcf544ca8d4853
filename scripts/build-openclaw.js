import { build } from "esbuild";
import { options } from "./bundling.js";

/** Returns the metafile of each bundle, for the licence notices. */
export async function buildOpenClaw() {
  const results = await Promise.all([
    build({
      ...options,
      entryPoints: { openclaw: "src/hosts/openclaw/plugin.ts", "openclaw-files": "src/setup/openclaw/files.ts" },
    }),
    // Left readable, since OpenClaw and ClawHub look in it for the hooks that the plugin registers.
    build({
      ...options,
      entryPoints: { "openclaw-entry": "src/hosts/openclaw/entry.ts" },
      format: "esm",
      outExtension: { ".js": ".mjs" },
      minify: false,
    }),
  ]);
  return results.map(({ metafile }) => metafile);
}
