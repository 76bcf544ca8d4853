// Writes docs/rules.md from the packs. With --check, fails if the page is out of date instead.
import "./compile-rules.js";
import { readFileSync, writeFileSync } from "node:fs";

const PAGE = "docs/rules.md";
const { packs } = await import("../build/full.js");

const INTRODUCTION = `# Built-in rules

\`npm run docs:rules\` writes this page from \`rules/\`. \`safe-exec rules show ID\` prints a rule in full, with its
conditions and near misses. To change a level or add a rule, see [settings](settings.md).`;

function code(text) {
  const fence = text.includes("`") ? ["`` ", " ``"] : ["`", "`"];
  return fence.join(text);
}

function row({ id, risk, deny, reason, examples }) {
  const commands = (examples?.match ?? []).map((example) =>
    example.tool ? `${example.tool} ${JSON.stringify(example.arguments ?? {})}` : (example.command ?? example),
  );
  const example = commands.find((command) => !command.includes("\n")) ?? commands[0]?.replaceAll("\n", "\\n");
  const cells = [code(id), deny ? "denied" : risk.toUpperCase(), reason.trim(), example ? code(example) : ""];
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

function section({ title, rules }) {
  return [`## ${title}`, "", "| Rule | Level | Why | Example |", "|---|---|---|---|", ...rules.map(row)].join("\n");
}

const page = `${[INTRODUCTION, ...packs.filter(({ rules }) => rules?.length).map(section)].join("\n\n")}\n`;
if (!process.argv.includes("--check")) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, "utf8") !== page) {
  console.error(`${PAGE} is out of date. Run: npm run docs:rules`);
  process.exitCode = 1;
}
