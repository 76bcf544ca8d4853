import { join } from "node:path";
import { excludes, type Quirks, switchedOff } from "./quirks.js";

export const piQuirks: Quirks = {
  obstacles: (file) =>
    switchedOff(
      [join(file, "../../settings.json")],
      ["extensions"],
      excludes("safe-exec.js", "extensions/safe-exec.js", file),
    ),
};
