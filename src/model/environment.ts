export type Environment = Readonly<Record<string, string | undefined>>;

/** Whether a variable that acts as a switch is on. Empty, `0` and `false` count as unset. */
export function isSet(value: string | undefined): boolean {
  return value !== undefined && !["", "0", "false"].includes(value.trim().toLowerCase());
}
