// Node turns bytes of an argument that are not UTF-8 into U+FFFD, which would name another file. Linux still has them.
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { EXIT, GuardError } from "../platform/errors.js";
import { quoteAsStored, quoteWords } from "../platform/quote.js";

const COMMAND_LINE = "/proc/self/cmdline";

/** The command for this process's last arguments, `words`. Nothing, if Node has read them all as they were given. */
export function commandFromBytes(words: string[]): string | undefined {
  if (!existsSync(COMMAND_LINE)) return undefined;
  const all = readFileSync(COMMAND_LINE, "latin1")
    .split("\0")
    .slice(0, -1)
    .map((word) => Buffer.from(word, "latin1"));
  if (all.every((word) => isUtf8(word))) return undefined;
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
