const DOUBLE_WIDTH =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2329\u232a\u2630-\u2637\u2e80-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1d300}-\u{1d376}\u{1f200}-\u{1f2ff}\u{20000}-\u{3ffff}]/gu;

/** How many columns of a terminal escaped text takes. */
export function columns(text: string): number {
  return [...text.replace(/\p{Mn}/gu, "").replace(DOUBLE_WIDTH, "  ")].length;
}
