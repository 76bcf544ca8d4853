import picocolors from "picocolors";
import type { Risk } from "../model/risk.js";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Colour only on a terminal that wants it. picocolors' own guess also colours pipes whenever CI is set. */
export function colorsFor(name: "stdout" | "stderr"): Colors {
  return picocolors.createColors(process[name].isTTY === true && process[name].hasColors());
}

const RISK_COLORS = { low: "green", medium: "yellow", high: "red", critical: "magenta" } as const;

export function inRiskColor(colors: Colors, risk: Risk, text = risk.toUpperCase()): string {
  return colors.bold(colors[RISK_COLORS[risk]](text));
}
