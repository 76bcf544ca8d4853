// The /safe-exec command, with which an owner decides from a chat. OpenClaw hands it here without asking a model.

import { approve, refuseIfBlocked } from "../../approval/service/approve.js";
import { carryOut } from "../../approval/service/carry-out.js";
import { type Facts, factsOf } from "../../approval/service/facts.js";
import { reject } from "../../approval/service/reject.js";
import { type Place, type Review, review, runnerFor } from "../../approval/service/review.js";
import { asksToDisable } from "../../approval/service/toggle.js";
import { currentEntry } from "../../core/requests/claims.js";
import { type Field, fields, standing } from "../../core/requests/notice.js";
import { Queue } from "../../core/requests/store.js";
import { sweep } from "../../core/requests/sweep.js";
import { loadSettings, readSettings } from "../../core/settings/load.js";
import { counted, escapeCode } from "../../platform/display.js";
import { causeOf, isGuardError } from "../../platform/errors.js";
import { when } from "../../platform/time.js";
import { impactOf } from "../../recovery/impact/index.js";
import type { ChatContext } from "./api.js";
import { memory } from "./memory.js";
import { noteCommandIn } from "./transcript.js";

const USAGE = "Use: /safe-exec list, /safe-exec show ID, /safe-exec approve ID, or /safe-exec reject ID [REASON]";
const MAX_LISTED = 5;
/** With the rest of a request, this fits one message of the common chat services. */
const MAX_SHOWN_LENGTH = 1500;
/** The Gateway serves nobody else while files are counted. */
const PREVIEW_MS = 400;

interface Chat {
  place: Place;
  /** The sender, for the log. */
  by: string;
}

/** A code block, so that no chat client turns a command into links, mentions or formatting. */
function verbatim(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

function excerpt(text: string | undefined): string | undefined {
  if (!text || text.length <= MAX_SHOWN_LENGTH) return text;
  return `${text.slice(0, MAX_SHOWN_LENGTH)}\n… ${counted(text.length - MAX_SHOWN_LENGTH, "more character")}: see safe-exec show`;
}

/** Nothing is run from a chat: where the approver would run the command, the agent's retry does. */
function grants(queue: Queue, { entry, subject }: Review): boolean {
  return runnerFor(queue, entry.request) === "approver" && !asksToDisable(subject.command);
}

/** Secrets are never shown, because a chat passes through other people's servers. */
function factsFor(queue: Queue, shown: Review): Facts {
  return factsOf(queue, shown, impactOf(shown, queue.settings, PREVIEW_MS), grants(queue, shown)).masked;
}

/** Why a chat cannot approve it, if a message cannot hold the command and its input as they are shown. */
function tooLong({ id, command, input }: Facts): string | undefined {
  if (escapeCode(command + (input?.text ?? "")).length <= MAX_SHOWN_LENGTH) return undefined;
  return `It is too long to be shown whole, so it cannot be approved from a chat. In a terminal: safe-exec approve ${id}`;
}

function show(facts: Facts, { by }: Chat): string {
  memory.shown.set(`${by} ${facts.id}`, facts.seal);
  const refusal = tooLong(facts);
  const code = (text = "") => escapeCode(refusal ? (excerpt(text) ?? "") : text);
  const details = fields([
    ["Command", code(facts.command)],
    ["Directory", facts.cwd],
    ["Input", facts.input && `${facts.input.extent}\n${code(facts.input.text)}`],
    ...facts.findings.slice(0, MAX_LISTED).map(({ reason, target }): Field => {
      return ["Reason", excerpt(target ? `${reason} (${target})` : reason)];
    }),
    ["Secrets", facts.secrets && `masked as ***. To see them, in a terminal: safe-exec show ${facts.id} --reveal`],
    ["Impact", excerpt(facts.impact.lines.join("\n"))],
    ["Undo", facts.impact.undo.text],
    ["Asked", [when(facts.askedAt), facts.asker].filter(Boolean).join(" by ")],
    ["They say", excerpt(facts.requester?.reason)],
    ["Repeat", facts.lastRunAt !== undefined && `the same command already ran ${when(facts.lastRunAt)}`],
    ["Expires", when(facts.expiresAt)],
    ["Blocked", facts.obstacle],
  ]);
  const yes = `/safe-exec approve ${facts.id}${facts.risk === "critical" ? " yes" : ""}`;
  const choices = [
    !facts.obstacle && (refusal ?? `${facts.consequence}\nTo approve: ${yes}`),
    `To refuse: /safe-exec reject ${facts.id}`,
  ];
  return [verbatim(`${facts.id}  ${facts.risk.toUpperCase()}\n${details}`), ...choices].filter(Boolean).join("\n");
}

function failure(error: unknown): string {
  return verbatim(fields([["Error", isGuardError(error) ? `${error.message} ${error.remedy ?? ""}` : causeOf(error)]]));
}

function list(queue: Queue, chat: Chat): string {
  const { pending, problems } = sweep(queue);
  const cards = pending.slice(-MAX_LISTED).map(({ request }) => {
    try {
      return show(factsFor(queue, review(queue, request.id, chat.place)), chat);
    } catch (error) {
      return `${request.id}\n${failure(error)}`;
    }
  });
  const older = pending.slice(0, -MAX_LISTED).map(({ request }) => request.id);
  const more = older.length > 0 ? [`Older: ${older.slice(-20).join(", ")}${older.length > 20 ? " and more" : ""}`] : [];
  return [...cards, ...more, ...problems.map(failure)].join("\n\n") || "No pending requests.";
}

/** A yes counts once the sender has seen the request from the guard itself, and not only in the agent's words. */
async function sayYes(queue: Queue, id: string, confirmed: boolean, chat: Chat): Promise<string> {
  const shown = review(queue, id, chat.place);
  refuseIfBlocked(shown);
  const grant = grants(queue, shown);
  const facts = factsFor(queue, shown);
  const isAsSeen = memory.shown.get(`${chat.by} ${id}`) === facts.seal;
  if (!isAsSeen || tooLong(facts) || (facts.risk === "critical" && !confirmed)) {
    return `Not approved yet. This is what it would do:\n${show(facts, chat)}`;
  }
  const approved = await approve(queue, shown, chat.place, { by: chat.by, grant, undo: facts.impact.undo });
  if (approved.kind === "yours" && asksToDisable(shown.subject.command)) {
    await carryOut(queue, approved, shown.subject, { by: chat.by, lendsTerminal: false, onOutput() {} });
    return "safe-exec is disabled.";
  }
  if (approved.kind === "yours") await approved.run.abandon("The requester had stopped waiting.");
  return standing(currentEntry(queue, id));
}

async function answer(args: string, chat: Chat): Promise<string> {
  const [, verb = "", name, rest = ""] = /^(\S*)(?:\s+(\S+))?(?:\s+(.*))?$/s.exec(args.trim()) ?? [];
  const action = verb.toLowerCase() || "list";
  const { env, cwd } = chat.place;
  // Only approving needs sound settings.
  const queue = new Queue(action === "approve" ? loadSettings(env, cwd) : readSettings(env, cwd).settings);
  if (action === "list") return list(queue, chat);
  if (!name) return USAGE;
  if (action === "show") return show(factsFor(queue, review(queue, queue.resolve(name), chat.place)), chat);
  if (action === "approve" && /^(yes)?$/i.test(rest)) return sayYes(queue, queue.resolve(name), rest !== "", chat);
  if (action !== "reject") return USAGE;
  const id = queue.resolve(name);
  const unlogged = reject(queue, id, chat.by, rest || undefined);
  return `Request ${id} was rejected.${unlogged ? `\n${failure(unlogged)}` : ""}`;
}

export async function chatCommand(context: ChatContext): Promise<string> {
  const { args = "", channel, senderId, senderIsOwner, gatewayClientScopes: scopes } = context;
  noteCommandIn(context.sessionKey);
  // OpenClaw checks this too, unless it is older than `requiredScopes`.
  const mayDecide = scopes ? scopes.some((scope) => /^operator\.(approvals|admin)$/.test(scope)) : senderIsOwner;
  if (!mayDecide) return "Only an owner may use /safe-exec. OpenClaw lists them in commands.ownerAllowFrom.";
  try {
    const by = `${senderId ?? "owner"} (${channel ?? "chat"})`;
    return await answer(args, { place: { cwd: "/", env: { ...process.env } }, by });
  } catch (error) {
    return failure(error);
  }
}
