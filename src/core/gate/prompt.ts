// Putting a question into a host's own prompt. All that precedes a run is done first, since no hook follows the yes.
import { thisProcess } from "../../platform/process.js";
import { suitsPrompt } from "../decide/decide.js";
import { appendRecord } from "../log/append.js";
import { noteCall } from "../permits/calls.js";
import { leavePass } from "../permits/passes.js";
import type { StoredPermit } from "../permits/types.js";
import { identify } from "../requests/identity.js";
import { ruleIds } from "../requests/log.js";
import { promptNotice } from "../requests/notice.js";
import { lastRejected, recentRequests, rejectionOf } from "../requests/repeats.js";
import { Queue } from "../requests/store.js";
import { carrierOf, masked } from "../secrets/index.js";
import { abandon, finish } from "./finish.js";
import { aboutCall, aboutVerdict } from "./log.js";
import { keepQuestion } from "./questions.js";
import type { Matter, Run } from "./types.js";
import { weigh } from "./weigh.js";

/** Nothing if the question must go to the queue. */
export function askAtPrompt(matter: Matter): Run | undefined {
  const { call, subject, verdict, settings, parts, session } = matter;
  if (!call.callId || !suitsPrompt(verdict) || !call.prompt?.isAttended()) return undefined;
  const { lines, undo } = parts.recovery.impact(matter);
  const permit: StoredPermit = {
    id: "prompt",
    holder: "prompt",
    scope: "action",
    expiresAt: Number.POSITIVE_INFINITY,
    uses: 1,
    promised: undo.possible === "no" ? undefined : undo.omits,
    byPerson: true,
    claim: () => true,
  };
  const { ruling, checkpoint } = weigh(matter, { permits: [permit] });
  if (ruling.decision !== "run") return undefined;

  const { risk, findings } = verdict;
  const lastRejection = rejectionOf(lastRejected(recentRequests(new Queue(settings), identify(matter).lasting)));
  const { command, ...shown } = masked(
    { command: call.command, risk, findings, impact: lines, undo: undo.text, lastRejection },
    carrierOf(subject, verdict),
  );
  const step = checkpoint?.open();
  const running = { call, settings, parts, step };
  if (step) noteCall(call, settings, { step });
  // What a yes would excuse later in the session is not noted, since the answer may be no.
  session?.noteRun(subject, verdict, false);
  const record = { ...aboutCall(call), ...aboutVerdict(verdict), reason: findings[0]?.reason, askIn: "host", step };
  appendRecord(settings.locations.log, { event: "approval_requested", ...record });

  keepQuestion(call, settings, {
    step,
    pass: leavePass(matter, { byPerson: true, askedBy: thisProcess() }),
    about: { command, cwd: call.cwd, callId: call.callId, risk, rules: ruleIds(findings) },
  });
  return {
    kind: "run",
    settings,
    verdict,
    byPerson: true,
    input: subject.input,
    question: promptNotice({ ...shown, isCopied: permit.promised !== undefined }),
    finish: (ending) => finish(running, ending),
    abandon: (cause) => abandon(running, cause),
  };
}
