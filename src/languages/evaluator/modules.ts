/** Reading and parsing the files of a script, within the limits on their size. */

import { unread } from "../../model/doubt.js";
import { isInstalled, MAX_PROGRAM_BYTES, readProgram } from "../shared/code.js";
import { type Frame, lineBreaks } from "../shared/origin.js";
import type { Scene } from "../shared/scene.js";
import type { Process } from "./process.js";
import type { Fields, Thing } from "./things.js";
import { foreign } from "./things.js";
import type { Code, Parsed } from "./tree.js";
import { Variables } from "./variables.js";

/** Imports are followed until one rating has parsed this much. */
const MAX_TOTAL_BYTES = 2 * MAX_PROGRAM_BYTES;

/** A loop may start one script many times. */
const parsedIn = new WeakMap<Scene, { bytes: number; texts: Map<string, Parsed> }>();

export class Modules {
  private readonly loaded = new Map<string, () => Thing>();

  constructor(
    private readonly process: Process,
    private readonly evaluate: (code: Code, frame: Frame, variables: Variables<Thing>) => void,
  ) {}

  private get parsed() {
    const { scene } = this.process.shell;
    const parsed = parsedIn.get(scene) ?? { bytes: 0, texts: new Map<string, Parsed>() };
    parsedIn.set(scene, parsed);
    return parsed;
  }

  load(path: string): Thing {
    const { shell } = this.process;
    const done = this.loaded.get(path);
    if (done) return done();
    this.loaded.set(path, () => foreign("_"));
    if (isInstalled(shell, path)) return foreign("_");
    const isFull = this.parsed.bytes > MAX_TOTAL_BYTES;
    if (isFull) shell.doubt(unread(`${path} is not read, since the script imports more than 512 KiB of code.`));
    const written = shell.files.written(path);
    const code = isFull
      ? undefined
      : written && !written.file
        ? written.text
        : readProgram(shell, written?.file ?? path);
    if (code === undefined) return foreign("_");
    shell.scene.executed.add(path);
    const caller = this.outermost();
    return this.run(
      { code, caller, file: { path, line: 1 }, established: !shell.scene.thorough, sources: written?.sources ?? [] },
      false,
    );
  }

  /** The place in the entry file that has led to this import. */
  private outermost() {
    let { origin } = this.process.shell;
    while (
      origin.frame.caller &&
      origin.frame.file &&
      origin.frame.file.path !== this.process.entry &&
      this.loaded.has(origin.frame.file.path)
    )
      origin = origin.frame.caller;
    return origin;
  }

  run(frame: Frame, isEntry: boolean): Thing {
    const { process } = this;
    const path = frame.file?.path;
    const start = process.dialect.start(process, { path, isEntry });
    const variables = new Variables<Thing>("function");
    for (const [name, thing] of Object.entries(start.variables)) variables.own.set(name, thing);
    const module: Fields = { kind: "record", fields: variables.own, name: "_" };
    const exports = start.exports ?? (() => module);
    // Python runs the entry file again if it is imported, and then it is not the main module.
    if (path && !(isEntry && process.dialect.isPython)) this.loaded.set(path, exports);
    const code = this.parse(frame);
    if (code) this.evaluate(code, frame, variables);
    return exports();
  }

  private parse({ code: text, file }: Frame): Code | undefined {
    const { shell, dialect } = this.process;
    const { parsed } = this;
    const name = file?.path ?? "The code";
    const key = `${dialect.language} ${text}`;
    if (!parsed.texts.has(key)) {
      if (text.length > MAX_PROGRAM_BYTES || parsed.bytes > 2 * MAX_TOTAL_BYTES) {
        shell.doubt({ cause: "large-script", detail: `${name} is past the size that is parsed.` });
        return undefined;
      }
      parsed.bytes += text.length;
      parsed.texts.set(key, dialect.parse(text, file?.path));
    }
    const { code, errorAt } = parsed.texts.get(key) ?? {};
    if (errorAt !== undefined)
      shell.doubt(unread(`${name} cannot be parsed at line ${lineBreaks(text.slice(0, errorAt)) + 1}.`));
    return code;
  }
}
