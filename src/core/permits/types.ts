import type { Action, Subject } from "../../model/action.js";
import type { Permit } from "../../model/permit.js";
import type { Verdict } from "../../model/verdict.js";
import type { Approval, Request, Requester } from "../requests/records.js";
import type { Settings } from "../settings/load.js";

/** Who asks, and for which call of theirs. */
export type Caller = Action & {
  cwd: string;
  requester: Requester;
  /** The host's name for the call, which all of its hooks are told. */
  callId?: string;
  /** Who starts the action: this process, which asked or approved, or a host that only takes its answer. */
  runBy: "requester" | "approver" | "host";
};

/** A rated action, with who asks for it. */
export interface Rated {
  call: Caller;
  settings: Settings;
  subject: Subject;
  verdict: Verdict;
}

/** A permit as it is stored. */
export interface StoredPermit extends Permit {
  /** A person said yes to this action, to one that it is part of, or to its like. */
  byPerson: boolean;
  /** The request that it comes from. */
  requestId?: string;
  /** Set if using it spends that request's approval. */
  approved?: { request: Request; approval: Approval };
  /** Takes one use, atomically. False if another process was first. */
  claim(): boolean;
}
