import { concat, EMPTY, UNKNOWN, type Value, value } from "../../model/value.js";
import { load, operand, readFile, redirectTo } from "../shared/file-effects.js";
import { capture, print } from "../shared/flow.js";
import { CWD } from "../shared/scope.js";
import type { Outcome, Shell } from "../shared/shell.js";
import type { Redirecting } from "./syntax/tree.js";
import type { Bash } from "./words/expand.js";

interface Output {
  path: Value;
  append: boolean;
}

function read(shell: Shell, path: Value): Value {
  return readFile(shell, operand(shell, path.text), "<");
}

function write(shell: Shell, path: Value, content: Value, append: boolean): void {
  redirectTo(shell, operand(shell, path.text), content, append);
}

/** Follows `body` with its streams redirected. A redirection has the same effects as a program that writes the file. */
export function withRedirects(bash: Bash, { redirects, piped }: Redirecting, body: () => Outcome): Outcome {
  if (redirects.length === 0) return body();
  const { shell } = bash;
  const { stdin, stdout } = shell;
  let input = stdin;
  let output: Output | "screen" | undefined;
  /** Earlier files that get the output too. */
  const copies: Output[] = [];

  const open = (descriptor: number, file: Output): void => {
    if (descriptor !== 1) {
      write(shell, file.path, value(UNKNOWN), file.append);
      return;
    }
    if (typeof output === "object") {
      if (bash.hasMultios) copies.push(output);
      else write(shell, output.path, EMPTY, output.append);
    }
    output = file;
  };

  const feed = (content: Value): void => {
    input = bash.hasMultios && input !== stdin ? concat([load(shell, input), load(shell, content)]) : content;
  };

  for (const { operator, descriptor, target } of redirects) {
    if (operator === "<<" || operator === "<<<") {
      const text = bash.text(target);
      if (descriptor === 0) feed(operator === "<<" ? text : concat([text, value("\n")]));
      continue;
    }
    for (const path of bash.fields(target)) {
      if (operator === "<" || operator === "<>") {
        const content = read(shell, path);
        if (descriptor === 0) feed(content);
        if (operator === "<>") write(shell, path, value(UNKNOWN), true);
      } else if (descriptor === 0 && path.text === "1" && operator.endsWith("&") && typeof output === "object") {
        input = read(shell, output.path);
      } else if (operator === "<&") {
        if (descriptor === 0 && path.text !== "0") input = path.text === "-" ? EMPTY : value(UNKNOWN);
      } else if (operator !== ">&") {
        open(descriptor, { path, append: operator === ">>" });
      } else if (!/^(\d*-?|\W)$/.test(path.text)) {
        // `>&word` is a file, and bash expands that word twice.
        open(descriptor, { path: bash.rescan(path), append: false });
      } else if (descriptor === 1 && path.text !== "1") {
        output ??= "screen";
      }
    }
  }

  let outcome: Outcome = {};
  shell.stdin = input;
  if (typeof output === "object") {
    // The file is opened before the body runs, wherever the body may `cd` to.
    const opener = shell.spawn();
    const directory = shell.scope.get(CWD);
    const content = capture(shell, () => {
      outcome = body();
    });
    opener.scope.set(CWD, directory);
    if (piped && bash.hasMultios) print(shell, content);
    for (const { path, append } of [...copies, output]) {
      if (/^\/dev\/(stdout|stderr|tty|fd\/[12])$/.test(path.text)) print(shell, content);
      else write(opener, path, content, append);
    }
  } else {
    shell.stdout = output ?? stdout;
    outcome = body();
    shell.stdout = stdout;
  }
  shell.stdin = stdin;
  return outcome;
}
