/** The only user of the YAML parser, which is large. */
import { parse } from "yaml";
import { causeOf } from "../../platform/errors.js";

type Frontmatter = { metadata?: Record<string, unknown> } | null;

interface Requirements {
  requires?: { bins?: unknown; anyBins?: unknown; env?: unknown };
  primaryEnv?: unknown;
}

/** The programs and variables that a skill tells OpenClaw it needs. Many name their program nowhere else but in prose. */
export function requirements(frontmatter: string): { programs: string[]; variables: string[] } {
  const { requires, primaryEnv } = (parseFrontmatter(frontmatter).data?.metadata?.openclaw ?? {}) as Requirements;
  const names = (...values: unknown[]) =>
    values.flat().filter((each): each is string => typeof each === "string" && each !== "");
  return { programs: names(requires?.bins, requires?.anyBins), variables: names(requires?.env, primaryEnv) };
}

export function parseFrontmatter(text: string): { data?: Frontmatter; problem?: string } {
  // A description with a colon in it is common, and is not YAML. Only `metadata` has to be.
  let keep = true;
  const lines = text.split("\n").map((line) => {
    if (/^[\w"'-]/.test(line)) keep = /^["']?(metadata|safe-exec)\b/.test(line);
    return keep ? line : "";
  });
  try {
    return { data: parse(lines.join("\n"), { logLevel: "error" }) };
  } catch (error) {
    return { problem: `its frontmatter is not valid YAML: ${causeOf(error).split("\n")[0]?.replace(/:$/, "")}` };
  }
}
