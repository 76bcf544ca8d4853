// Data that leaves the machine after credentials were shown to the agent or copied.

import type { Policy } from "../../catalogue/policy.js";
import { raise } from "../../catalogue/raised.js";
import type { Added } from "../../model/terms.js";
import { hasHoles } from "../../model/value.js";
import type { Verdict } from "../../model/verdict.js";
import { isOneOf, onFiles, type PathEffect } from "./effects.js";
import type { News, SessionRecord } from "./record.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

function isSecret(effect: PathEffect): boolean {
  return isOneOf(effect, "secret", "dotenv") || (effect.recursive === true && isOneOf(effect, "holds-secret"));
}

/** Empty where the address is not known. */
function hostOf(address = ""): string {
  const url = /^\w+:\/\//.test(address) ? address : `http://${address}`;
  const authority = url.split("/")[2] ?? "";
  return URL.canParse(url) && !hasHoles(authority) ? new URL(url).hostname : "";
}

/** Where a command sends data, and whether that includes a file. A request without a body sends none. */
function sendingOf(verdict: Verdict): { hosts: string[]; file: boolean } | undefined {
  const file = onFiles(verdict, "read").some(({ reaches }) => reaches?.includes("network"));
  const senders = verdict.effects.filter(({ kind, remote }) => kind === "send" && !remote);
  if (!file && senders.length === 0) return undefined;
  const hosts = [...new Set(senders.map(({ program }) => program))].flatMap((sender) => {
    const fetches = verdict.effects.filter(({ kind, program }) => kind === "fetch" && program === sender);
    return fetches.length > 0 ? fetches.map(({ detail, pattern = detail }) => hostOf(pattern)) : [""];
  });
  return { hosts: [...new Set(hosts)], file };
}

export function sendFindings(record: SessionRecord, verdict: Verdict, policy: Policy): Added[] {
  const sending = sendingOf(verdict);
  const exposure = sending && record.memory.exposure;
  if (!exposure) return [];
  if (!sending.file && sending.hosts.every((host) => LOOPBACK.test(host) || exposure.cleared.has(host))) return [];
  const reason = `Sends data out after this session ${exposure.how} ${exposure.path}, with: ${exposure.command}`;
  return [raise("session.send", policy, { reason })];
}

/** Content goes to the first write after it is read, and to any other that names it as its source. */
function staysGuarded(read: PathEffect, verdict: Verdict): boolean {
  const steps = onFiles(verdict, "read", "write", "append");
  const writes = steps.slice(steps.indexOf(read)).filter(({ kind }) => kind !== "read");
  const copies = writes.filter(({ from }, index) => index === 0 || from === read.path);
  return copies.length > 0 && copies.every((copy) => isOneOf(copy, "secret", "dotenv"));
}

/** Loading secrets into the environment, or copying them to a name that is guarded as well, exposes nothing. */
export function secretNews(verdict: Verdict, byPerson: boolean): News[] {
  const hosts = (byPerson && sendingOf(verdict)?.hosts.filter(Boolean)) || [];
  const news: News[] = hosts.map((host) => ({ fact: "sent", host }));
  const reads = onFiles(verdict, "read").filter(isSecret);
  const shown = reads.find(({ reaches }) => reaches?.includes("screen"));
  const copied = reads.find((read) => read.reaches?.includes("file") && !staysGuarded(read, verdict));
  const exposed = shown ?? copied;
  return exposed ? [...news, { fact: shown ? "read" : "copied", path: exposed.path }] : news;
}
