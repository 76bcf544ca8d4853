// What the gate asks besides the rules. Each check is loaded only by a call that gives it cause.
import type { Checks } from "../core/gate/types.js";
import { concernsSession } from "./session/concerns.js";
import { skillFindings } from "./skills/index.js";

export const checks: Checks = {
  async session({ call, verdict, settings }) {
    const id = call.requester.session;
    if (!id || !concernsSession(verdict)) return undefined;
    return new (await import("./session/index.js")).Session(settings, id);
  },
  skills: ({ call, subject, verdict, settings }) =>
    skillFindings({ ...subject, skill: call.requester.skill, verdict, settings }),
  reviewer: async (rated, hostEnv) => (await import("./reviewer/index.js")).secondOpinion(rated, hostEnv),
};
