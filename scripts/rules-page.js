// The page on the built-in rules, from the packs.
import "./compile-rules.js";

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

export const page = `${[INTRODUCTION, ...packs.filter(({ rules }) => rules?.length).map(section)].join("\n\n")}\n`;
