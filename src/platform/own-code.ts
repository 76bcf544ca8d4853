import { join } from "node:path";

/** The folders of the copy of the guard that is running, by their real paths. The bundles lie in dist/. */
export const OWN_CODE = [".", "../bin"].map((folder) => join(__dirname, folder));
