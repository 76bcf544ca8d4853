/** The index of the first item of a sorted list that is not less than `sought`, or the list's length. */
export function firstFrom<T extends string | number>(sorted: readonly T[], sought: T): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as T) < sought) low = middle + 1;
    else high = middle;
  }
  return low;
}
