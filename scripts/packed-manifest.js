// npm asks the user to approve a tarball's `prepare` script, although a tarball is built already and lacks scripts/.
// So `npm pack` leaves it out of package.json, and `postpack` runs this with `restore` to put it back.
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const KEPT = "build/package.json.kept";

if (process.argv[2] === "restore") {
  renameSync(KEPT, "package.json");
} else {
  copyFileSync("package.json", KEPT);
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  delete manifest.scripts.prepare;
  writeFileSync("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
