import { expect, test } from "vitest";
import { rate } from "../support/rating.js";

const AROUND = { "~/papers/a.tex": "", "docs/guide.md": "", "dist/app.js": "", "shop.db": "", ".env": "KEY=1" };

export const rateWith = (command, files, options) => rate(command, { files: { ...AROUND, ...files }, ...options });

/** A case is the script's text, or `[text, arguments, other files]`. */
export function scripts(interpreter, name, table) {
  for (const [decision, cases] of Object.entries(table)) {
    test.each(cases.map((each) => [each].flat()))(`${decision}: %j %s`, (text, args = "", files = {}) => {
      const verdict = rateWith(`${interpreter} ${name} ${args}`, { [name]: text, ...files });
      const found = [text.slice(-90), ...verdict.findings.map(({ rule, reason }) => `${rule}: ${reason}`)].join(" ");
      expect(found).not.toMatch(/limit\.|cannot be parsed/);
      expect(verdict.decision, found).toBe(decision);
    });
  }
}
