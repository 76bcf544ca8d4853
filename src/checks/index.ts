// What the gate asks besides the rules. Each check is loaded only by a call that gives it cause.

import type { Checks } from "../core/gate/types.js";
import { secondOpinion } from "./reviewer/index.js";
import { concernsSession } from "./session/concerns.js";
import { Session } from "./session/index.js";
import { skillFindings } from "./skills/index.js";

export const checks: Checks = {
  session({ call, verdict, settings }) {
    const id = call.requester.session;
    if (!id || !concernsSession(verdict)) return undefined;
    return new Session(settings, id);
  },
  skills: ({ call, subject, verdict, settings }) =>
    skillFindings({ ...subject, skill: call.requester.skill, verdict, settings }),
  reviewer: (rated, hostEnv) => secondOpinion(rated, hostEnv),
};
