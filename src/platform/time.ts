const UNIT_SECONDS: Record<string, number> = { w: 604_800, d: 86_400, h: 3600, m: 60, s: 1 };

/** The seconds in `90s`, `15m`, `1.5h`, `7d` or `2w`. */
export function parseDuration(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?([a-z])$/.exec(text) ?? [];
  const seconds = UNIT_SECONDS[unit];
  return seconds && Number(amount) * seconds;
}

/** Whole seconds as `parseDuration` reads them, in the largest unit that loses nothing. */
export function exactDuration(seconds: number): string {
  const [unit, size] = Object.entries(UNIT_SECONDS).find(([, each]) => seconds % each === 0) ?? ["s", 1];
  return `${seconds / size}${unit}`;
}

/** `45 s`, `5 min`, `3 h`, `2 days`. */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  if (whole < 120) return `${whole} s`;
  if (whole < 2 * 3600) return `${Math.round(whole / 60)} min`;
  return whole < 2 * 86_400 ? `${Math.round(whole / 3600)} h` : `${Math.round(whole / 86_400)} days`;
}

/** A Unix time for people: `in 5 min (14:05:09)` or `12 s ago (14:00:21)`, by the local clock. */
export function when(time: number): string {
  const ahead = time - Date.now() / 1000;
  const clock = new Date(time * 1000).toTimeString().slice(0, 8);
  return ahead > 0 ? `in ${duration(ahead)} (${clock})` : `${duration(-ahead)} ago (${clock})`;
}
