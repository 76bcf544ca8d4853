import type { ReaderName } from "../../../catalogue/schema.js";
import type { Reader } from "../../shared/call.js";
import { readFd, readFind } from "./find.js";
import { readGitAlias } from "./git-alias.js";
import { readJust } from "./just.js";
import { readMake } from "./make.js";
import { MONOREPO_READERS } from "./monorepo.js";
import { NAME_READERS } from "./names.js";
import { PACKAGE_READERS } from "./package-scripts.js";
import { RESPELLING_READERS } from "./respelt.js";
import { readModuleOperand, readScriptOperand } from "./script.js";
import { readSearch } from "./search.js";
import { readSed } from "./sed.js";
import { TASK_READERS } from "./task-runners.js";
import { readCmdLine, readPowerShellLine } from "./windows-shells.js";
import { readParallel, readXargs } from "./xargs.js";

export const READERS: Record<ReaderName, Reader> = {
  find: readFind,
  fd: readFd,
  script: readScriptOperand,
  module: readModuleOperand,
  cmd: readCmdLine,
  powershell: readPowerShellLine,
  xargs: readXargs,
  parallel: readParallel,
  sed: readSed,
  make: readMake,
  just: readJust,
  "git-alias": readGitAlias,
  search: readSearch,
  ...RESPELLING_READERS,
  ...TASK_READERS,
  ...MONOREPO_READERS,
  ...PACKAGE_READERS,
  ...NAME_READERS,
};
