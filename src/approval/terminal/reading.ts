// How much of a command and its input has been on the screen.
import type { Facts } from "../service/facts.js";
import type { Card } from "./card.js";

/** Counts from the start without a gap, so a jump to the end is no reading. It outlasts a change of window size. */
export class Reading {
  private seal?: string;
  private secrets: Facts["secrets"];
  /** Everything before this offset has been shown. */
  private reached = 0;

  isComplete({ seal }: Facts): boolean {
    return seal === this.seal && this.reached === Infinity;
  }

  /** The line of a full card from which to go on. */
  nextLine({ code }: Card): number {
    if (!code) return 0;
    const row = code.offsets.findLast((offset) => offset <= this.reached) ?? 0;
    return code.from + code.offsets.indexOf(row);
  }

  /** Takes note that `count` lines of `card` are in sight, from `top` on. */
  note({ seal, secrets, mustReveal }: Facts, card: Card, top: number, count: number): void {
    // Offsets differ between the masked text and the real one.
    if (seal !== this.seal || (secrets !== this.secrets && this.reached !== Infinity)) this.reached = 0;
    this.secrets = secrets;
    this.seal = seal;
    if (mustReveal) {
      this.reached = 0;
      return;
    }
    if (card.isWhole) this.reached = Infinity;
    if (!card.code) return;
    const { from, offsets } = card.code;
    const [first, after] = [Math.max(0, top - from), top + count - from];
    const start = offsets[first] ?? Infinity;
    if (after > 0 && start <= this.reached) this.reached = Math.max(this.reached, offsets[after] ?? Infinity);
  }
}
