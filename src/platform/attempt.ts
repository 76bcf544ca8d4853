/** For a look at what may have gone or be closed to us, where why it failed makes no difference. */
export function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
