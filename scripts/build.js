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

/** Gives the library the modules that src/cli/modules.ts gives the programs. */
const adapted = {
  name: "adapted",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:(fs|path|child_process)$/ }, ({ path, namespace, importer }) =>
      namespace === "adapted" || /platform.windows/.test(importer)
        ? { path, external: true }
        : { path, namespace: "adapted" },
    );
    bundler.onLoad({ filter: /./, namespace: "adapted" }, ({ path }) => ({
      contents: `module.exports = require("./built-ins.ts").adapted("${path}", require("${path}"));`,
      resolveDir: "src/platform/windows",
    }));
  },
};

const [programs, [page], library] = await Promise.all([
  buildPrograms(),
  buildWeb(),
  // One plain file, which a user's own bundler can take in.
  build({ ...options, entryPoints: ["src/index.ts"], outfile: "dist/index.cjs", minify: true, plugins: [adapted] }),
  // Left readable, since OpenClaw and ClawHub look in it for the hooks that the plugin registers.
  build({
    ...options,
    entryPoints: ["src/hosts/openclaw/entry.ts"],
    outfile: "dist/openclaw-entry.mjs",
    format: "esm",
  }),
]);
writeNotices({ inputs: { ...programs, ...page.inputs, ...library.metafile.inputs } });
