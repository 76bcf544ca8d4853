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
