import { concat, EMPTY, UNKNOWN, type Value, value } from "../../model/value.js";
import type { WordExpander } from "./expand.js";
import { capture, print } from "./flow.js";
import { CWD } from "./scope.js";
import type { Outcome } from "./shell.js";
import type { Redirect } from "./syntax.js";

interface Output {
  path: Value;
  append: boolean;
}

/** Follows `body` with its streams redirected. A redirection has the same effects as a program that writes the file. */
export function withRedirects(expander: WordExpander, redirects: readonly Redirect[], body: () => Outcome): Outcome {
  if (redirects.length === 0) return body();
  const { shell } = expander;
  const { world } = shell.run;
  const { stdin, stdout } = shell;
  let input = stdin;
  let output: Output | "screen" | undefined;

  const open = (descriptor: number, file: Output): void => {
    if (descriptor !== 1) {
      world.write(shell, file.path, value(UNKNOWN), file.append);
      return;
    }
    if (typeof output === "object") world.write(shell, output.path, EMPTY, output.append);
    output = file;
  };

  for (const { operator, descriptor, target } of redirects) {
    if (operator === "<<" || operator === "<<<") {
      const text = expander.text(target);
      if (descriptor === 0) input = operator === "<<" ? text : concat([text, value("\n")]);
      continue;
    }
    for (const path of expander.fields(target)) {
      if (operator === "<" || operator === "<>") {
        const content = world.read(shell, path);
        if (descriptor === 0) input = content;
        if (operator === "<>") world.write(shell, path, value(UNKNOWN), true);
      } else if (descriptor === 0 && path.text === "1" && operator.endsWith("&") && typeof output === "object") {
        input = world.read(shell, output.path);
      } else if (operator === "<&") {
        if (descriptor === 0 && path.text !== "0") input = path.text === "-" ? EMPTY : value(UNKNOWN);
      } else if (operator !== ">&") {
        open(descriptor, { path, append: operator === ">>" });
      } else if (!/^(\d*-?|\W)$/.test(path.text)) {
        // `>&word` is a file, and bash expands that word twice.
        open(descriptor, { path: expander.rescan(path), append: false });
      } else if (descriptor === 1 && path.text !== "1") {
        output ??= "screen";
      }
    }
  }

  let outcome: Outcome = {};
  shell.stdin = input;
  if (typeof output === "object") {
    const { path, append } = output;
    // The file is opened before the body runs, wherever the body may `cd` to.
    const opener = shell.spawn();
    const directory = shell.scope.get(CWD);
    const content = capture(shell, () => {
      outcome = body();
    });
    opener.scope.set(CWD, directory);
    if (/^\/dev\/(stdout|stderr|tty|fd\/[12])$/.test(path.text)) print(shell, content);
    else world.write(opener, path, content, append);
  } else {
    shell.stdout = output ?? stdout;
    outcome = body();
    shell.stdout = stdout;
  }
  shell.stdin = stdin;
  return outcome;
}
