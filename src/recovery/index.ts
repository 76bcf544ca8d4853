// What the gate asks of recovery. A call that only reads loads none of the history.

import type { Recovery } from "../core/gate/types.js";
import { begin, checkpoint, close } from "./history/checkpoint.js";
import { mayWrite } from "./impact/read-only.js";
import { impactOf } from "./preview.js";

export const recovery: Recovery = {
  checkpoint(matter, permits) {
    // A promise is kept even if undo has been switched off since.
    const isWanted = matter.settings.features.undo !== false || permits.some(({ promised }) => promised);
    // An earlier hook on the same call has opened its step.
    const hasStep = permits.some(({ holder }) => holder === "call");
    if (!isWanted || hasStep || !mayWrite(matter.subject, matter.verdict)) return undefined;
    return checkpoint(matter, permits);
  },
  impact: (matter) => impactOf(matter, matter.settings),
  begin: (step, at, settings) => begin(step, at, settings),
  close: (step, settings) => close(step, settings),
};
