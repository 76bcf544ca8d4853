// The /safe-exec command, with which an owner decides from a chat. OpenClaw hands it here without asking a model.

import { Desk, inWords, type Reply, type Shown, termsOf } from "../../approval/service/desk.js";
import type { Facts } from "../../approval/service/facts.js";
import { hasWord, needsWord, sheetOf } from "../../approval/service/sheet.js";
import { currentEntry } from "../../core/requests/claims.js";
import { type Field, fields } from "../../core/requests/notice.js";
import { sweep } from "../../core/requests/sweep.js";
import { counted, escapeCode, escapeText } from "../../platform/display.js";
import type { ChatContext } from "./api.js";
import { memory } from "./memory.js";
import { noteCommandIn } from "./transcript.js";

const USAGE =
  "Use: /safe-exec list, /safe-exec show ID, /safe-exec approve ID [--late], or /safe-exec reject ID [REASON]";
const MAX_LISTED = 5;
/** With the rest of a request, this fits one message of the common chat services. */
const MAX_SHOWN_LENGTH = 1500;
/** The Gateway serves nobody else while files are counted. */
const PREVIEW_MS = 400;

/** A code block, so that no chat client turns a command into links, mentions or formatting. */
function verbatim(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

function excerpt(text: string): string {
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  return `${text.slice(0, MAX_SHOWN_LENGTH)}\n… ${counted(text.length - MAX_SHOWN_LENGTH, "more character")}: see safe-exec show`;
}

/** Why a chat cannot approve it, if a message cannot hold the command and its input as they are shown. */
function tooLong({ id, command, input }: Facts): string | undefined {
  if (escapeCode(command + (input?.text ?? "")).length <= MAX_SHOWN_LENGTH) return undefined;
  return `It is too long to be shown whole, so it cannot be approved from a chat. In a terminal: safe-exec approve ${id}`;
}

/** Secrets stay masked, because a chat passes through other people's servers. */
function show(facts: Facts, sender: string): string {
  memory.shown.set(`${sender} ${facts.id}`, facts.seal);
  const refusal = tooLong(facts);
  const isWhole = (label: string) => !refusal && ["Command", "Input", "Tool", "Arguments"].includes(label);
  const details = fields(
    Object.entries(sheetOf(facts)).map(
      ([label, text]): Field => [label, text && (isWhole(label) ? text : excerpt(text))],
    ),
  );
  const yes = `/safe-exec approve ${facts.id}${facts.late ? " --late" : ""}${needsWord(facts) ? " yes" : ""}`;
  const choices = [
    !facts.obstacle && !facts.mustReveal && (refusal ?? `${facts.consequence}\nTo approve: ${yes}`),
    `To refuse: /safe-exec reject ${facts.id}`,
  ];
  return [verbatim(`${facts.id}  ${facts.risk.toUpperCase()}\n${details}`), ...choices].filter(Boolean).join("\n");
}

function failure(error: unknown): string {
  return verbatim(fields([["Error", inWords(error)]]));
}

function told({ report, warnings }: Reply): string {
  return [...report.map(escapeText), ...warnings.map(failure)].join("\n");
}

function list(desk: Desk, sender: string): string {
  const { pending, problems } = sweep(desk.queue);
  const cards = pending.slice(-MAX_LISTED).map(({ request }) => {
    try {
      return show(desk.show(request.id).masked, sender);
    } catch (error) {
      return `${request.id}\n${failure(error)}`;
    }
  });
  const older = pending.slice(0, -MAX_LISTED).map(({ request }) => request.id);
  const more = older.length > 0 ? [`Older: ${older.slice(-20).join(", ")}${older.length > 20 ? " and more" : ""}`] : [];
  const late = desk
    .lateRequests()
    .late.slice(-MAX_LISTED)
    .map(({ request }) => `/safe-exec show ${request.id}`);
  const expired = late.length > 0 ? [["Expired, and still open to a late approval:", ...late].join("\n")] : [];
  const listed = [...cards, ...more, ...problems.map(failure)].join("\n\n") || "No pending requests.";
  return [listed, ...expired].join("\n\n");
}

function look(desk: Desk, id: string): Shown {
  return currentEntry(desk.queue, id).mayBeLate ? desk.showLate(id) : desk.show(id);
}

/** A yes counts once the sender has seen the request from the guard itself, and not only in the agent's words. */
async function sayYes(desk: Desk, id: string, words: string[], sender: string): Promise<string> {
  const word = words.find((each) => each === "yes");
  const shown = look(desk, id);
  const facts = shown.masked;
  termsOf(facts);
  const isAsSeen = memory.shown.get(`${sender} ${id}`) === facts.seal;
  const isMeant = !facts.late || words.some((each) => each !== "yes");
  if (isAsSeen && isMeant && !tooLong(facts) && hasWord(facts, word)) return told(await desk.approve(shown, { word }));
  return `Not approved yet. This is what it would do:\n${show(facts, sender)}`;
}

async function answer(args: string, sender: string): Promise<string> {
  const [, verb = "", name, rest = ""] = /^(\S*)(?:\s+(\S+))?(?:\s+(.*))?$/s.exec(args.trim()) ?? [];
  const action = verb.toLowerCase() || "list";
  const place = { cwd: "/", env: { ...process.env }, stdinIsTerminal: false };
  // Nothing is run from a chat: where the approver would run the command, the agent's retry does.
  const desk = new Desk({ ...place, owner: sender, grants: "unless awaited", previewMs: PREVIEW_MS });
  if (action === "list") return list(desk, sender);
  if (!name) return USAGE;
  if (action === "show") return show(look(desk, desk.queue.resolve(name)).masked, sender);
  const words = rest.toLowerCase().match(/\S+/g) ?? [];
  // A phone turns two hyphens into a dash.
  if (action === "approve" && words.every((word) => /^(yes|(--|—)?late)$/.test(word))) {
    return sayYes(desk, desk.queue.resolve(name), words, sender);
  }
  return action === "reject" ? told(desk.reject(desk.queue.resolve(name), rest)) : USAGE;
}

export async function chatCommand(context: ChatContext): Promise<string> {
  const { args = "", channel, senderId, senderIsOwner, gatewayClientScopes: scopes } = context;
  noteCommandIn(context.sessionKey);
  // OpenClaw checks this too, unless it is older than `requiredScopes`.
  const mayDecide = scopes ? scopes.some((scope) => /^operator\.(approvals|admin)$/.test(scope)) : senderIsOwner;
  if (!mayDecide) return "Only an owner may use /safe-exec. OpenClaw lists them in commands.ownerAllowFrom.";
  try {
    return await answer(args, `${senderId ?? "owner"} (${channel ?? "chat"})`);
  } catch (error) {
    return failure(error);
  }
}
