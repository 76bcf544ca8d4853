// What makes two actions the same. `subjectDigest` is the one definition; a request and a standing approval each add
// to it what they were shown of the result. Stored digests must go on matching, so none of this may change.
import { createHash } from "node:crypto";
import { type Input, MAX_INPUT_BYTES, otherShell, type Subject } from "./action.js";
import { addedFindings } from "./terms.js";
import { namedVariables, targetVariables } from "./variables.js";
import type { Verdict } from "./verdict.js";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function scriptDigests(verdict: Verdict): { path: string; sha256: string }[] {
  return verdict.scripts.map(({ path, text }) => ({ path, sha256: sha256(text) }));
}

function inputDigest(input: Input): string {
  if (!("bytes" in input)) return "none";
  // How much of a slow stream has arrived differs from one try to the next.
  if (input.kind === "unfinished") return input.kind;
  return `${input.kind} ${sha256(input.bytes.subarray(0, MAX_INPUT_BYTES))}`;
}

/** Binds an approval to what the person saw, so that an edited request file cannot lend its yes to another command. */
export function subjectDigest(subject: Subject, verdict: Verdict): string {
  const { command, cwd, env, input, terms } = subject;
  const shell = otherShell(subject);
  const code = subject.kind === "tool" ? { [subject.tool]: subject.arguments } : shell ? [shell, command] : command;
  // The wording of an added finding may differ from one try to the next.
  const added = addedFindings(terms).map(({ rule, risk, target }) => [rule, risk, target]);
  return sha256(
    JSON.stringify([code, cwd, inputDigest(input), targetVariables(env), scriptDigests(verdict), ...added]),
  );
}

const UNREAD = ["unknown-program", "unread-script"];

/** For a request: a repeat finds it by this. */
export function fingerprint(subject: Subject, verdict: Verdict): string {
  // That some code was not read says nothing about which command this is.
  const telling = verdict.effects.filter(({ kind, detail = "" }) => kind !== "opaque" || !UNREAD.includes(detail));
  // How far a rating gets before its time is up differs from one try to the next.
  const isCutOff = telling.some(({ kind, detail }) => kind === "opaque" && detail === "time");
  const effects = (isCutOff ? [] : telling).map(({ kind, program, path, recursive, detail, remote }) => [
    kind,
    program,
    path,
    recursive,
    detail,
    remote,
  ]);
  return sha256(JSON.stringify([subjectDigest(subject, verdict), effects]));
}

/** For a standing approval. Unlike `fingerprint`, it does not depend on which of the targets exist at the moment. */
export function commandDigest(subject: Subject, verdict: Verdict): string {
  const programs = verdict.invocations.map(({ argv, cwd }) => [argv, cwd]);
  return sha256(JSON.stringify([subjectDigest({ ...subject, terms: undefined }, verdict), programs]));
}

/** The command with the scripts that it runs. */
export function textsOf({ command }: Subject, { scripts }: Verdict): string[] {
  return [command, ...scripts.map(({ text }) => text)];
}

/** For an answer that is met hours later: it depends neither on the session nor on what is on the disk. */
export function lastingDigest(subject: Subject, verdict: Verdict): string {
  const variables = namedVariables(subject.env, textsOf(subject, verdict));
  return sha256(JSON.stringify([commandDigest(subject, verdict), variables, subject.terms?.unconfined ?? false]));
}
