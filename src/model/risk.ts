/** The levels, lowest first. */
export const RISKS = ["low", "medium", "high", "critical"] as const;
export type Risk = (typeof RISKS)[number];

export function rank(risk: Risk): number {
  return RISKS.indexOf(risk);
}

export function highest(risks: Iterable<Risk>): Risk {
  let top: Risk = "low";
  for (const risk of risks) if (rank(risk) > rank(top)) top = risk;
  return top;
}
