// Bundles the page of `safe-exec review --web` into dist/page/.
import { build } from "esbuild";

const SOURCE = "src/approval/web/page";

/** Returns the metafile of each bundle, for the licence notices. */
export async function buildWeb() {
  const { metafile } = await build({
    entryPoints: ["page.tsx", "page.css", "index.html", "icon.svg", "icon-alert.svg"].map(
      (name) => `${SOURCE}/${name}`,
    ),
    outdir: "dist/page",
    loader: { ".html": "copy", ".svg": "copy" },
    bundle: true,
    format: "esm",
    target: ["chrome123", "firefox124", "safari17.5"],
    minify: true,
    logLevel: "warning",
    metafile: true,
  });
  return [metafile];
}
