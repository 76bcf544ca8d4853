/** The cmdlets that are part of the language: they run code, move the shell, or make and filter paths. */

import { posix } from "node:path";
import { concat, EMPTY, hasGlobs, isExact, NAME, STAR, UNKNOWN, UNSET, value } from "../../model/value.js";
import { runCode, runFile } from "../shared/code.js";
import { changeDirectory } from "../shared/directories.js";
import { makeTemporary } from "../shared/file-effects.js";
import { print } from "../shared/flow.js";
import { aliasKey, CWD, DIRECTORY_STACK } from "../shared/scope.js";
import type { Outcome } from "../shared/shell.js";
import { isWindowsShell, plainName, splitCommandLine, startProgram } from "../shared/windows.js";
import { call, forEach, mayRun } from "./blocks.js";
import { describe, started, type Use } from "./cmdlets.js";
import { exactText, type Items, pathItem, textOf, truthOf, unknown } from "./items.js";
import { callMethod, callStatic, property } from "./members.js";
import {
  absolute,
  givenPaths,
  isProviderPath,
  listChildren,
  namesComparing,
  namesPassing,
  pathOf,
  selectedPaths,
  where,
} from "./paths.js";

/** Gives its output, or how it has left the shell. */
type Builtin = (use: Use) => Items | Outcome;

const given = ({ bound }: Use): Items => [...bound.named.values(), bound.rest].flat();

/** `Env:NAME` is a variable. A listing of the whole environment is what `env` prints. */
function listing(use: Use, files: () => Items): Items {
  const { session, bound } = use;
  const [path] = givenPaths(session, bound);
  const name = /^env:\/?(.*)$/is.exec(path?.text ?? "")?.[1];
  if (name === undefined) return path && isProviderPath(path.text) ? [pathItem(`${path.text}/${STAR}`)] : files();
  if (name && isExact(name)) return session.get(`env:${name}`).flatMap((item) => unknown([item]));
  return started(session, undefined, () => session.shell.start([value("env")])).output;
}

const setLocation: Builtin = ({ session, bound }) => {
  const { shell } = session;
  const path = givenPaths(session, bound)[0]?.text ?? shell.home;
  if (path !== UNSET)
    return changeDirectory(shell, /^[-+]$/.test(path) ? (shell.scope.text("OLDPWD") ?? UNKNOWN) : path);
  shell.scope.set(CWD, [{ items: [value(shell.home)] }, ...shell.scope.get(CWD), { items: [value(UNKNOWN)] }]);
  return {};
};

const forEachObject: Builtin = (use) => {
  const { session, bound, input = unknown() } = use;
  const member =
    exactText(bound.get("MemberName")) ??
    (bound.get("Process")[0]?.closure ? undefined : exactText(bound.get("Process")));
  if (member) return callMethod(session, input, "foreach", [[value(member)], ...bound.rest.map((item) => [item])]);
  return session.collect(() => {
    for (const { closure } of bound.get("Begin")) if (closure) call(session, closure);
    for (const { closure } of [...bound.get("Process"), ...bound.get("Parallel"), ...bound.rest])
      if (closure) forEach(session, closure, input.length ? input : unknown());
    for (const { closure } of bound.get("End")) if (closure) call(session, closure);
  });
};

const whereObject: Builtin = (use) => {
  const { session, bound, input = [] } = use;
  const [test] = bound.get("Property");
  mayRun(session, given(use), input);
  if (test?.closure) return where(input, namesPassing(session, test.closure.block.body));
  const operator = ["EQ", "Like", "Match", "In"].find((name) => bound.has(name))?.toLowerCase();
  return where(input, namesComparing(test?.text ?? "", `-${operator}`, bound.get("Value")));
};

const selectObject: Builtin = (use) => {
  const { session, bound, input = [] } = use;
  mayRun(session, given(use), input);
  const isPart = ["First", "Last", "Skip", "SkipLast", "Index"].some((name) => bound.has(name));
  const items = isPart ? where(input, undefined) : input;
  const expanded = exactText(bound.get("ExpandProperty"));
  return expanded ? property(items, expanded.toLowerCase()) : items;
};

/** Runs a block or a script, here or on the machine that it names. */
const invokeCommand: Builtin = ({ session, bound, input }) => {
  const isRemote = ["ComputerName", "Session", "HostName", "VMName", "ContainerId"].some((name) => bound.has(name));
  const args = bound.get("ArgumentList").map((item) => ({ items: [item] }));
  const there = isRemote ? session.on(session.shell.spawn({ kind: "remote", mounts: [] })) : session;
  return there.collect(() => {
    for (const file of bound.get("FilePath")) runFile(session.shell, "powershell", pathOf(session, file));
    for (const item of [...bound.get("ScriptBlock"), ...bound.rest]) {
      const { closure } = item;
      if (isRemote) there.open();
      if (closure) there.scoped(() => call(there, closure, args, input));
      else if (!isExact(item.text)) runCode(there.shell, "powershell", item);
    }
  });
};

/** The arguments are joined with blanks and no quotes, and the program splits them again. */
const startProcess: Builtin = ({ session, bound }) => {
  const { shell } = session;
  const program = textOf(bound.get("FilePath"));
  const line = textOf([...bound.get("ArgumentList"), ...bound.rest]);
  // An address or a document opens in its own program.
  if (/^[a-z][\w-]+:/i.test(program.text)) return [];
  const [, options = "", code = ""] = /^(.*?\/[ckr]\b)(.*)$/is.exec(line.text) ?? [];
  const isCmd = isWindowsShell(program.text) && plainName(program.text) === "cmd" && options;
  const args = isCmd ? [value(`/c${code}`, line.sources)] : splitCommandLine(line);
  started(session, [EMPTY], () =>
    shell.subshell(() => {
      for (const folder of bound.get("WorkingDirectory")) changeDirectory(shell, pathOf(session, folder).text);
      return startProgram(shell, value(session.withHome(program), program.sources), args);
    }),
  );
  return bound.has("PassThru") ? unknown() : [];
};

const splitPath: Builtin = ({ session, bound }) => {
  const part = bound.has("Leaf")
    ? "name"
    : bound.has("LeafBase")
      ? "basename"
      : bound.has("Extension")
        ? "extension"
        : "parent";
  return bound.has("Qualifier") || bound.has("NoQualifier") || bound.has("IsAbsolute")
    ? unknown()
    : property(givenPaths(session, bound), part);
};

const joinPath: Builtin = ({ session, bound }) => {
  const tail = [...bound.get("ChildPath"), ...bound.rest];
  return bound.get("Path").map((head) => concat([value(session.withHome(head), head.sources), ...tail], "/"));
};

const newItem: Builtin = (use) => {
  const { session, bound } = use;
  const name = textOf(bound.get("Name")).text;
  const folders = bound.named.has("Path") ? bound.get("Path") : [value(".")];
  const paths = folders.map((item) => pathOf(session, name ? value(`${item.text}/${name}`) : item));
  bound.named.set("Path", paths);
  describe(use);
  return paths.map((path) => absolute(session, path));
};

/** The new name lies beside the old one. */
const renameItem: Builtin = (use) => {
  const { session, bound } = use;
  const [name] = bound.get("NewName");
  mayRun(session, bound.get("NewName"), bound.get("Path"));
  for (const path of selectedPaths(session, bound)) {
    const isVague = !name || name.closure || hasGlobs(path.text);
    const to = `${posix.dirname(path.text)}/${isVague ? NAME : posix.basename(pathOf(session, name).text)}`;
    bound.named
      .set("Path", [path])
      .set("Destination", [pathItem(to)])
      .delete("LiteralPath");
    describe(use);
  }
  return [];
};

/** `Set-Item Function:NAME`, `Set-Item Env:NAME` and `Remove-Item Env:NAME` are assignments. */
const changeItem: Builtin = (use) => {
  const { session, bound } = use;
  for (const { text } of givenPaths(session, bound)) {
    const [, drive = "", name] = /^(env|function|variable):\/?([\w-]+)$/i.exec(text) ?? [];
    if (name && use.name === "Set-Item") session.set(`${drive}:${name}`, bound.get("Value"));
    else if (name && /env/i.test(drive)) session.shell.scope.set(name.toUpperCase(), [{ items: [] }]);
  }
  return describe(use);
};

const setVariable: Builtin = ({ session, bound }) => {
  for (const { text } of bound.get("Name")) {
    if (isExact(text)) session.set(bound.has("Scope") ? `global:${text}` : text, bound.get("Value"));
    else session.open();
  }
  return [];
};

const setAlias: Builtin = ({ session, bound }) => {
  session.shell.scope.set(aliasKey(textOf(bound.get("Name")).text.toLowerCase()), [{ items: bound.get("Value") }]);
  return [];
};

const passOn: Builtin = (use) => {
  mayRun(use.session, given(use), use.input);
  return use.input ?? use.bound.get("InputObject");
};

const someName: Builtin = ({ bound }) => [value(/[\\/]/.test(textOf(bound.get("Format")).text) ? UNKNOWN : NAME)];

export const BUILTINS: Record<string, Builtin> = {
  "ForEach-Object": forEachObject,
  "Where-Object": whereObject,
  "Select-Object": selectObject,
  "Sort-Object": passOn,
  "Get-Unique": passOn,
  "Out-String": (use) => [concat(use.input ?? use.bound.get("InputObject"), "\n")],
  "Tee-Object": (use) => {
    const items = use.bound.get("InputObject");
    for (const { text } of use.bound.get("Variable")) use.session.set(text, items);
    describe(use);
    return items;
  },
  "Write-Output": ({ bound }) => [...bound.get("InputObject"), ...bound.rest],
  "Write-Host": (use) => {
    print(use.session.shell, textOf(given(use)));
    return [];
  },
  "Out-Null": () => [],
  "Get-ChildItem": (use) =>
    listing(use, () => {
      const items = listChildren(use.session, use.bound);
      return use.bound.has("Name") && !use.bound.has("Recurse") ? property(items, "name") : items;
    }),
  "Get-Item": (use) =>
    listing(use, () => selectedPaths(use.session, use.bound).map((path) => absolute(use.session, path))),
  "Resolve-Path": ({ session, bound }) => givenPaths(session, bound).map((path) => absolute(session, path)),
  "Join-Path": joinPath,
  "Split-Path": splitPath,
  "New-Item": newItem,
  "Rename-Item": renameItem,
  "Set-Item": changeItem,
  "Remove-Item": changeItem,
  "New-TemporaryFile": ({ session }) => [pathItem(makeTemporary(session.shell, "file"))],
  "Get-Date": someName,
  "Get-Random": (use) => (use.input ? where(use.input, undefined) : someName(use)),
  "New-Guid": someName,
  "Get-Location": ({ session }) => [pathItem(session.shell.cwd)],
  "Set-Location": setLocation,
  "Push-Location": (use) => {
    const { scope, cwd } = use.session.shell;
    const { items } = scope.one(DIRECTORY_STACK);
    use.session.shell.spend(items.length / 32);
    scope.set(DIRECTORY_STACK, [{ items: [value(cwd), ...items] }]);
    return givenPaths(use.session, use.bound).length ? setLocation(use) : [];
  },
  "Pop-Location": ({ session: { shell } }) => {
    const [top, ...rest] = shell.scope.one(DIRECTORY_STACK).items;
    shell.scope.set(DIRECTORY_STACK, [{ items: rest }]);
    if (top) shell.scope.setText(CWD, top.text);
    return [];
  },
  "Set-Variable": setVariable,
  "Set-Alias": setAlias,
  /** The directory is a guess, but the name is what rules go by. */
  "Get-Command": ({ bound }) => bound.get("Name").map(({ text }) => pathItem(text)),
  "New-Object": ({ session, bound }) => {
    const type = textOf(bound.get("TypeName")).text.toLowerCase();
    if (/\b(arraylist|list\[)/.test(type)) return [];
    return callStatic(
      session,
      type.replace(/^system\./, ""),
      "new",
      [...bound.get("ArgumentList"), ...bound.rest].map((item) => [item]),
    );
  },
  "Invoke-Expression": ({ session, bound }) =>
    session.collect(() => {
      const items = bound.get("Command");
      runCode(session.shell, "powershell", concat(items, "\n"));
    }),
  "Invoke-Command": invokeCommand,
  "Start-Process": startProcess,
  "Import-Module": ({ session, bound }) => {
    for (const item of bound.get("Name")) {
      if (/\.psm?1$/i.test(item.text))
        session.collect(() => runFile(session.shell, "powershell", pathOf(session, item)));
    }
    return [];
  },
};

/** Whether the cmdlet only says what it would do. */
export function isTrial({ session, bound, tool }: Use): boolean {
  if (bound.named.has("WhatIf")) return truthOf(bound.get("WhatIf")) === true;
  const name = tool.names[0] ?? "";
  // The preference holds back only the cmdlets that have the parameter.
  return /^(Remove|Clear|Move|Copy|Rename|Stop)-/.test(name) && truthOf(session.get("WhatIfPreference")) === true;
}
