// Writes the manual's generated pages. With --check, fails if one is out of date instead.
import { readFileSync, writeFileSync } from "node:fs";
import { page as fields } from "./fields-page.js";
import { page as rules } from "./rules-page.js";

for (const [file, page] of Object.entries({ "docs/rules.md": rules, "docs/fields.md": fields })) {
  if (!process.argv.includes("--check")) writeFileSync(file, page);
  else if (readFileSync(file, "utf8") !== page) {
    console.error(`${file} is out of date. Run: npm run docs:rules`);
    process.exitCode = 1;
  }
}
