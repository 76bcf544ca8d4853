// Builds dist/. Run it from the root of the package.
import "./compile-rules.js";
import "./compile-folders.js";
import "./compile-impact.js";
import "./compile-skills.js";
import "./json-schemas.js";
import { build } from "esbuild";
import { buildPrograms } from "./build-programs.js";
import { buildWeb } from "./build-web.js";
import { options } from "./modules.js";
import { writeNotices } from "./notices.js";

const [programs, [page], library] = await Promise.all([
  buildPrograms(),
  buildWeb(),
  // One plain file, which a user's own bundler can take in.
  build({ ...options, entryPoints: ["src/index.ts"], outfile: "dist/index.cjs", minify: true }),
  // Left readable, since OpenClaw and ClawHub look in it for the hooks that the plugin registers.
  build({
    ...options,
    entryPoints: ["src/hosts/openclaw/entry.ts"],
    outfile: "dist/openclaw-entry.mjs",
    format: "esm",
  }),
]);
writeNotices({ inputs: { ...programs, ...page.inputs, ...library.metafile.inputs } });
