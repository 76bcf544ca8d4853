// The page on the fields of settings and rules, from the schemas that check them.
import { project, settings } from "./json-schemas.js";

const INTRODUCTION = `# Fields

\`npm run docs:rules\` writes this page from the definition of the [settings](settings.md) and of [rules](settings.md#writing-rules).`;

/** Each section's title, and the keys that lead to its object. */
const SECTIONS = {
  "A rule": "rules",
  "An effect in a rule": "rules effect",
  "A rule's examples": "rules examples",
  "A condition": "rules when",
  "A tool": "tools",
  "A subcommand": "tools commands",
  "An action": "tools does",
  "A path class": "paths",
  "A tool call": "toolCalls",
  "A skill's manifest": "skills",
};

const resolved = (node) => (node.$ref ? { ...settings.$defs[node.$ref.split("/").at(-1)], ...node } : node);

/** A node, and all that it allows alone, in a list or under any key. */
function forms(given) {
  const node = resolved(given);
  const inner = node.properties ? [] : [...(node.anyOf ?? []), node.items, node.additionalProperties];
  return [node, ...inner.filter((each) => typeof each === "object").flatMap(forms)];
}

function meaning(node) {
  const { description = "" } = resolved(node);
  const choices = new Set(forms(node).flatMap((form) => (form.enum ?? []).map((choice) => choice.toLowerCase())));
  const words = [...choices].map((choice) => `\`${choice}\``);
  const isExplained = words.every((word) => description.includes(word));
  return (isExplained ? description : `${description} Takes ${words.join(", ")}.`).replaceAll("|", "\\|");
}

function section(title, columns, rows) {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`## ${title}`, "", ...lines].join("\n");
}

const top = Object.entries(settings.properties).map(([key, node]) => [
  `\`${key}\``,
  meaning(node),
  key in project.properties ? "yes" : "",
]);

const others = Object.entries(SECTIONS).map(([title, keys]) => {
  const inside = (node, key) => forms(node.properties[key]).find((form) => form.properties);
  const { properties } = keys.split(" ").reduce(inside, settings);
  const rows = Object.entries(properties).map(([key, node]) => [`\`${key}\``, meaning(node)]);
  return section(title, ["Field", "Meaning"], rows);
});

export const page = `${[INTRODUCTION, section("Settings", ["Key", "Meaning", "In a project"], top), ...others].join("\n\n")}\n`;
