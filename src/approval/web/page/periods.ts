// The periods that Activity and Digest cover, and how times are written.

export const DAY = 86_400;

/** `step` is the seconds that a bar of the chart covers. */
export const PERIODS = {
  "Last hour": { seconds: 3600, step: 120 },
  "24 hours": { seconds: DAY, step: 3600 },
  "7 days": { seconds: 7 * DAY, step: 6 * 3600 },
  "30 days": { seconds: 30 * DAY, step: DAY },
};
export type Period = keyof typeof PERIODS;

export interface Axis {
  from: number;
  step: number;
  bars: number;
}

/** Bars begin on the local clock's round times, so the first holds the period's start and the last the present. */
export function axisOf(period: Period, now: number): Axis {
  const { seconds, step } = PERIODS[period];
  const zone = new Date(now * 1000).getTimezoneOffset() * 60;
  return { from: Math.floor((now - seconds - zone) / step) * step + zone, step, bars: seconds / step + 1 };
}

export const dayOf = (time: number) => new Date(time * 1000).toLocaleDateString([], { month: "short", day: "numeric" });
export const clockOf = (time: number) => new Date(time * 1000).toTimeString().slice(0, 8);
export const momentOf = (time: number) => `${dayOf(time)}, ${clockOf(time).slice(0, 5)}`;
