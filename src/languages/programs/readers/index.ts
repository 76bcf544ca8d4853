import type { ReaderName } from "../../../catalogue/schema.js";
import type { Reader } from "../../shared/call.js";
import { readFd, readFind } from "./find.js";
import { readGitAlias } from "./git-alias.js";
import { readJust } from "./just.js";
import { readMake } from "./make.js";
import { MONOREPO_READERS } from "./monorepo.js";
import { NAME_READERS } from "./names.js";
import { PACKAGE_READERS } from "./package-scripts.js";
import { readInvoke, readNox } from "./python-tasks.js";
import { readRake } from "./rake.js";
import { RESPELLING_READERS } from "./respelt.js";
import { readModuleOperand, readScriptOperand } from "./script.js";
import { readSearch } from "./search.js";
import { readSed } from "./sed.js";
import { TASK_READERS } from "./task-runners.js";
import { readTox } from "./tox.js";
import { readCmdLine, readForfiles, readPowerShellLine } from "./windows-shells.js";
import { readParallel, readXargs } from "./xargs.js";

/** Each stands behind a function, so that its file loads only for a program that needs it. */
export const READERS: Record<ReaderName, () => Reader> = {
  find: () => readFind,
  fd: () => readFd,
  script: () => readScriptOperand,
  module: () => readModuleOperand,
  cmd: () => readCmdLine,
  forfiles: () => readForfiles,
  powershell: () => readPowerShellLine,
  xargs: () => readXargs,
  parallel: () => readParallel,
  sed: () => readSed,
  make: () => readMake,
  just: () => readJust,
  "git-alias": () => readGitAlias,
  search: () => readSearch,
  dashed: () => RESPELLING_READERS.dashed,
  statements: () => RESPELLING_READERS.statements,
  "deno-task": () => TASK_READERS["deno-task"],
  "declared-task": () => TASK_READERS["declared-task"],
  taskfile: () => TASK_READERS.taskfile,
  procfile: () => TASK_READERS.procfile,
  tox: () => readTox,
  nox: () => readNox,
  invoke: () => readInvoke,
  rake: () => readRake,
  turbo: () => MONOREPO_READERS.turbo,
  nx: () => MONOREPO_READERS.nx,
  moon: () => MONOREPO_READERS.moon,
  "package-run": () => PACKAGE_READERS["package-run"],
  "package-exec": () => PACKAGE_READERS["package-exec"],
  "package-command": () => PACKAGE_READERS["package-command"],
  "package-install": () => PACKAGE_READERS["package-install"],
  "package-tasks": () => PACKAGE_READERS["package-tasks"],
  "package-lines": () => PACKAGE_READERS["package-lines"],
  concurrently: () => PACKAGE_READERS.concurrently,
  mktemp: () => NAME_READERS.mktemp,
  dirname: () => NAME_READERS.dirname,
  basename: () => NAME_READERS.basename,
  realpath: () => NAME_READERS.realpath,
  which: () => NAME_READERS.which,
  name: () => NAME_READERS.name,
  workspace: () => NAME_READERS.workspace,
};
