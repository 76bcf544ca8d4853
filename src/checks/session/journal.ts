// A bounded list of JSON lines that any number of processes can add to without a lock. Lines go to the newest of a
// series of numbered files, and only the last two are kept.
import { appendFileSync, constants, lstatSync } from "node:fs";
import { join } from "node:path";
import { writeFailure } from "../../platform/errors.js";
import { names, readBytes, remove } from "../../platform/files.js";
import { ensurePrivateDirectory, PRIVATE_FILE } from "../../platform/locations.js";

const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

export class Journal {
  constructor(
    private readonly folder: string,
    private readonly name: string,
    /** A file that has reached this size is followed by a new one. */
    private readonly fileBytes: number,
  ) {}

  private file(serial: number): string {
    return join(this.folder, `${this.name}.${serial}.jsonl`);
  }

  private serials(): number[] {
    return names(this.folder)
      .filter((file) => file.startsWith(`${this.name}.`))
      .map((file) => Number(file.split(".")[1]))
      .filter(Number.isSafeInteger)
      .sort((a, b) => a - b);
  }

  /** Oldest first. A line that a crash cut short is left out. */
  read(): unknown[] {
    const lines = this.serials().flatMap((serial) => readBytes(this.file(serial))?.toString().split("\n") ?? []);
    return lines.filter(Boolean).flatMap((line) => {
      try {
        return [JSON.parse(line)];
      } catch {
        return [];
      }
    });
  }

  add(values: readonly object[]): void {
    ensurePrivateDirectory(this.folder);
    const serials = this.serials();
    let serial = serials.at(-1) ?? 0;
    if ((lstatSync(this.file(serial), { throwIfNoEntry: false })?.size ?? 0) >= this.fileBytes) serial++;
    for (const old of serials) if (old < serial - 1) remove(this.file(old));
    // One write with O_APPEND keeps racing lines apart, and the leading newline closes one that was cut short.
    const text = values.map((value) => `\n${JSON.stringify(value)}`).join("");
    try {
      const flag = O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK;
      appendFileSync(this.file(serial), text, { flag: flag as unknown as string, mode: PRIVATE_FILE });
    } catch (error) {
      throw writeFailure("the session record", this.file(serial), error);
    }
  }
}
