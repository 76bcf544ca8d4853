// Node turns bytes of an argument that are not UTF-8 into U+FFFD, which would name another file. Linux still has them.
import { isUtf8 } from "node:buffer";
import { EXIT, GuardError } from "../platform/errors.js";
import { rawArguments } from "../platform/processes.js";
import { quoteAsStored, quoteWords } from "../platform/quote.js";

/** The command for this process's last arguments, `words`. Nothing, if Node has read them all as they were given. */
export function commandFromBytes(words: string[]): string | undefined {
  const all = rawArguments();
  if (!all || all.every((word) => isUtf8(word))) return undefined;
  const given = all.slice(-words.length);
  if (words.length > 1 && given.every((word, index) => word.toString() === words[index])) {
    return given.map((word) => (isUtf8(word) ? quoteAsStored([word.toString()]) : quoteWords([word]))).join(" ");
  }
  throw new GuardError(
    EXIT.usage,
    "The command has bytes that are not UTF-8, which cannot be passed on unchanged.",
    "Write them as escapes, as in $'caf\\xe9'.",
  );
}
