import type { Command } from "commander";
import { type Desk, type Shown, termsOf } from "../../approval/service/desk.js";
import { type Facts, SCOPES, type Scope } from "../../approval/service/facts.js";
import { notLate } from "../../approval/service/late.js";
import { notPending } from "../../approval/service/review.js";
import { hasWord, needsWord } from "../../approval/service/sheet.js";
import { currentEntry } from "../../core/requests/claims.js";
import { now } from "../../core/requests/records.js";
import { readEntry } from "../../core/requests/state.js";
import { isId, type Queue } from "../../core/requests/store.js";
import { sweep } from "../../core/requests/sweep.js";
import { colorsFor } from "../../platform/colors.js";
import { escapeCode, escapeText } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { usageError } from "../io/arguments.js";
import { caller } from "../io/here.js";
import { endLike, stream, tell, warn } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { openDesk } from "../io/session.js";
import { fitted } from "../screens/fit.js";
import { lateHint, NONE_LATE, reviewScreen, summary } from "../screens/request.js";

interface Options {
  yes?: true;
  grant?: true;
  late?: true;
  reveal?: true;
  always?: Scope;
}

async function choose(desk: Desk, prompt: Prompt, isLate = false): Promise<string> {
  const found = isLate ? desk.lateRequests() : sweep(desk.queue);
  const [pending, problems] = ["late" in found ? found.late : found.pending, found.problems];
  problems.forEach(warn);
  const [first] = pending;
  if (!first)
    throw new GuardError(
      EXIT.noRequest,
      isLate ? NONE_LATE : "No pending requests.",
      isLate ? undefined : lateHint(desk),
    );
  if (pending.length === 1) return first.request.id;

  const colors = colorsFor("stderr");
  tell(pending.map((entry, index) => `${index + 1}) ${summary(entry, colors)}\n`).join("\n"));
  const lastExpiry = Math.max(...pending.map(({ expiresAt }) => expiresAt));
  const answer = await prompt.ask(`Which one? [1-${pending.length}] `, () => !isLate && now() > lastExpiry);
  const chosen = pending[Number(answer) - 1];
  if (!chosen) throw new GuardError(EXIT.held, `No request was chosen.${isLate ? "" : " They stay pending."}`);
  return chosen.request.id;
}

/** Whether the request on the screen can no longer be approved. */
function hasEnded(queue: Queue, { id, late }: Facts): boolean {
  const { state, mayBeLate } = readEntry(queue, id);
  return late ? !mayBeLate : state !== "pending";
}

async function confirm(queue: Queue, facts: Facts, prompt: Prompt): Promise<void> {
  const { id } = facts;
  const question = needsWord(facts) ? "This is CRITICAL. Type yes to approve: " : "Approve? [y/N] ";
  const answer = await prompt.ask(question, () => hasEnded(queue, facts));
  if (/^y(es)?$/.test(answer) && hasWord(facts, answer)) return;
  if (hasEnded(queue, facts)) throw (facts.late ? notLate : notPending)(currentEntry(queue, id));
  const stays = facts.late ? "It can still be approved late." : "The request stays pending.";
  throw new GuardError(EXIT.held, `Not approved. ${stays}`, `To refuse it: safe-exec-reject ${id}`);
}

/** Resolves with what the person has seen and said yes to. */
async function consent(desk: Desk, text: string | undefined, { yes, always, reveal, late }: Options): Promise<Shown> {
  const { queue } = desk;
  const prompt = yes ? undefined : new Prompt();
  try {
    const id = text === undefined ? prompt && (await choose(desk, prompt, late)) : queue.resolve(text);
    if (!id) throw usageError("--yes needs the id of a request.");
    const shown = late && currentEntry(queue, id).state !== "pending" ? desk.showLate(id) : desk.show(id);
    const facts = shown[reveal ? "revealed" : "masked"];
    const screen = `${fitted(reviewScreen(facts, colorsFor("stderr")), process.stderr.columns)}\n`;
    const code = escapeCode(`${facts.command}\n${facts.input?.text ?? ""}`);
    if (prompt) await prompt.show(screen, code, () => hasEnded(queue, facts));
    else tell(screen);
    for (const sentence of termsOf(facts, always)) tell(escapeText(sentence));
    if (prompt) await confirm(queue, facts, prompt);
    return shown;
  } finally {
    prompt?.close();
  }
}

async function action(text: string | undefined, options: Options): Promise<void> {
  const desk = openDesk((options.grant || options.late) && "always");
  // The desk would refuse too, but only after the request had been shown and asked about.
  desk.requirePerson("approve a request", "safe-exec approve", text && isId(text) ? text : undefined);
  const { report, ending, wasted, warnings } = await desk.approve(await consent(desk, text, options), {
    word: "yes",
    always: options.always,
    revealed: options.reveal,
    audience: { lendsTerminal: caller().stdinIsTerminal, onOutput: (name, chunk) => stream(name).write(chunk) },
  });
  warnings.forEach(warn);
  // After a command's output, the guard's words need a name on them.
  for (const line of report) tell(`${ending ? "safe-exec: " : ""}${escapeText(line)}`);
  if (wasted) process.exitCode = EXIT.refused;
  if (ending) endLike(ending);
}

/** In `approve --always ID`, commander takes the id for the option's value. */
function sortOut(argument: string | undefined, value: string | true | undefined): [id?: string, always?: Scope] {
  if (typeof value !== "string") return [argument, value && "command"];
  const scope = SCOPES.find((name) => name === value);
  if (scope) return [argument, scope];
  if (argument === undefined && /^(req_)?[\d_]+$/.test(value)) return [value, "command"];
  throw usageError(`--always takes ${SCOPES.join(" or ")}, not "${value}".`);
}

export function approve(command: Command): void {
  command
    .description("show a request, ask, and let it run once")
    .argument("[id]", "a request id, or a unique start or end of one; without it, choose from the pending ones")
    .option("-y, --yes", "skip the question; the checks still apply")
    .option("--grant", "do not run it here: let the same command pass once within ten minutes")
    .option("--late", "for an expired request: rate it afresh, and let the same command pass once within eight hours")
    .option("--reveal", "show its secrets")
    .option("--always [scope]", "stop asking in this workspace about this command, or with --always=rule its rule")
    .action((argument: string | undefined, options: Omit<Options, "always"> & { always?: string | true }) => {
      const [text, always] = sortOut(argument, options.always);
      return action(text, { ...options, always });
    });
}
