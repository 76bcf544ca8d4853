// Whether a question that is put into a host's own prompt would reach a person.
import { readFileSync, statSync } from "node:fs";
import type { Call } from "../../core/gate/types.js";
import type { Account, Dialect, Prompt } from "./host.js";
import type { Fields } from "./payload.js";

export function promptOf({ prompt }: Pick<Dialect, "prompt">): Prompt | undefined {
  return typeof prompt === "object" ? prompt : undefined;
}

/** The file that sets up a program to answer in the person's place, if there is one. */
export function standInFile({ standIn }: Prompt, account: Account, project: string): string | undefined {
  const isFile = (file: string) => statSync(file, { throwIfNoEntry: false })?.isFile();
  return standIn
    .files(account, project)
    .find((file) => isFile(file) && readFileSync(file, "utf8").includes(standIn.event));
}

export function promptFor(host: Dialect, payload: Fields, account: Account, project: string): Call["prompt"] {
  const prompt = promptOf(host);
  if (!prompt) return undefined;
  const isAside = payload[prompt.asideField] !== undefined;
  const isAttended = () =>
    !isAside &&
    prompt.modes.some((mode) => mode === payload[prompt.modeField]) &&
    Object.entries(prompt.attended).every(([name, value]) => account.env[name] === value) &&
    !standInFile(prompt, account, project);
  return { isAside, isAttended };
}
