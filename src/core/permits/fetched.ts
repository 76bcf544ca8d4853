import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import data from "../../../rules/always/fetched-code.json" with { type: "json" };
import type { InvocationSummary } from "../../model/verdict.js";

/** A program's own options come well within this, and it bounds the time that the patterns take. */
const MAX_WORDS = 32;

function isInstalled(name: string, folder: string): boolean {
  const places = ["node_modules/.bin", "node_modules"].map((each) => join(folder, each, name));
  return places.some(existsSync) || (folder !== dirname(folder) && isInstalled(name, dirname(folder)));
}

/** Whether the program takes code from an address or a registry, so that the same words may run other code next time. */
export function fetchesCode({ argv: [program = "", ...args], cwd }: InvocationSummary): boolean {
  const words = args.slice(0, MAX_WORDS).map((word) => word.replace(/\s/g, "_"));
  const line = [basename(program), ...words].join(" ");
  return data.patterns.some((pattern) => {
    const match = new RegExp(pattern).exec(line);
    const local = match?.groups?.local;
    return match && !(local && isInstalled(local, cwd));
  });
}
