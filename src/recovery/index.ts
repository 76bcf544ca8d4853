// What the gate asks of recovery.
import type { Recovery } from "../core/gate/types.js";

export const recovery: Recovery = {
  async checkpoint({ call, subject, verdict, settings }, [permit]) {
    if (!permit?.approved || (settings.features.undo === false && !permit.promised)) return undefined;
    const { keepCopy } = await import("./undo/keep.js");
    const { id } = permit.approved.request;
    const promised = permit.promised && [...permit.promised];
    const order = { subject, verdict, id, promised, hurried: call.runBy === "host", deadline: call.deadline };
    return {
      coverage: { lacks: [], isWhole: false },
      open: async () => ((await keepCopy(settings, order)) ? id : undefined),
    };
  },
  close: async (step, settings) => (await import("./undo/keep.js")).noteAfter(settings, step),
};
