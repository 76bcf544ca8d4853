// Imports point one way. `npm run lint:imports` fails on any that does not, type imports and `import()` included.

/** Lowest first. A folder may import those of the lines above it, and those beside it as long as no circle forms. */
const LAYERS = [
  ["model"],
  ["platform"],
  ["catalogue", "paths"],
  ["languages"],
  ["rating"],
  ["core"],
  ["checks", "recovery", "exec"],
  ["approval", "reports"],
  ["hosts", "setup", "cli"],
];

/** The parser reads no JSX. Since nothing may import the page, no circle can pass through it. */
const PAGE = "^src/approval/web/page/";

const within = (folders) => `^src/(${folders.join("|")})/`;

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  name: "no-higher-layer",
  from: { path: within(layer) },
  to: { path: within(LAYERS.slice(index + 1).flat()) },
}));

/** The rule on circles takes a folder together with its subfolders, so it cannot see one between those. */
const parentRules = [1, 2, 3].map((depth) => ({
  name: "no-enclosing-folder",
  from: { path: `^(src${"/[^/]+".repeat(depth)})/[^/]+/`, pathNot: PAGE },
  to: { path: "^$1/[^/]+$" },
}));

const rules = [
  ...layerRules,
  ...parentRules,
  {
    name: "no-other-language",
    from: { path: "^src/languages/([^/]+)/" },
    to: { path: "^src/languages/", pathNot: "^src/languages/($1|shared|evaluator)/" },
  },
  { name: "no-folder-circle", scope: "folder", from: { path: "^src/" }, to: { circular: true } },
  { name: "no-file-circle", from: {}, to: { circular: true } },
  { name: "no-folder-outside-the-layers", from: {}, to: { pathNot: within(LAYERS.flat()) } },
  { name: "no-entry-point", from: {}, to: { path: "^src/index\\.ts$" } },
  { name: "no-page", from: { pathNot: PAGE }, to: { path: PAGE } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    parser: "swc",
    includeOnly: "^src/",
    extraExtensionsToScan: [".tsx"],
    enhancedResolveOptions: { extensions: [".ts", ".tsx", ".d.ts", ".js"] },
  },
};
