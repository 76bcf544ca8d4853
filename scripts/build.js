// Bundles the programs into dist/. Run it from the root of the package.
import "./compile-rules.js";
import "./compile-folders.js";
import "./compile-impact.js";
import "./compile-skills.js";
import "./json-schemas.js";
import { build } from "esbuild";
import { buildHot } from "./build-hot.js";
import { buildOpenClaw } from "./build-openclaw.js";
import { buildWeb } from "./build-web.js";
import { bundles, options } from "./bundling.js";
import { writeNotices } from "./notices.js";

const { metafile } = await build({ ...options, entryPoints: bundles });
const others = [...(await buildHot()), ...(await buildWeb()), ...(await buildOpenClaw())];
writeNotices({ inputs: Object.assign({}, metafile.inputs, ...others.map(({ inputs }) => inputs)) });
