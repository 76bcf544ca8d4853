/** The first index from `low` up to `high` that passes the test, or `high`. Once one passes, all later ones must. */
export function firstThat(test: (index: number) => boolean, low: number, high: number): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The index of the first item of a sorted list that is not less than `sought`, or the list's length. */
export function firstFrom<T extends string | number>(sorted: readonly T[], sought: T): number {
  return firstThat((index) => (sorted[index] as T) >= sought, 0, sorted.length);
}
