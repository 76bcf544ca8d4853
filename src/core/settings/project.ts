import { join } from "node:path";
import type { Customisation } from "../../catalogue/policy.js";
import { findWorkspace } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { readDocument } from "./document.js";
import { ProjectSchema } from "./schema.js";
import { validate } from "./validate.js";

export const PROJECT_FILE = ".safe-exec.json";

/** The `.safe-exec.json` at the root of the workspace that `cwd` lies in. */
export function loadProject(cwd: string, home: string): { file: string; customisation: Customisation } | undefined {
  const workspace = findWorkspace(cwd, home, diskFiles);
  const file = workspace && join(workspace, PROJECT_FILE);
  if (!file || !diskFiles.kind(file)) return undefined;
  return { file, customisation: validate(readDocument(file), ProjectSchema) };
}
