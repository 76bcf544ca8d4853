import { type Command, InvalidArgumentError } from "commander";
import { readSettings } from "../../core/settings/load.js";
import { colorsFor } from "../../platform/colors.js";
import { escapeText, toJson } from "../../platform/display.js";
import { type DigestQuery, digestOf } from "../../reports/digest.js";
import { print, tell, warn } from "../io/output.js";
import { place } from "../io/session.js";
import { digestScreen } from "../screens/digest.js";
import { tellSkipped, time } from "./audit-shared.js";

/** The command that was typed and the next prompt stay in view. */
const PROMPT_ROWS = 2;

/** An unset variable in a script must not select every session. */
function sessionId(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError("Give the start or end of an id.");
}

function showDigest({ json, ...query }: DigestQuery & { json?: boolean }): void {
  const { cwd, env } = place();
  const { settings, problem } = readSettings(env, cwd);
  const digest = digestOf(settings, query);
  const [width, height] = [process.stdout.columns || 80, (process.stdout.rows || 24) - PROMPT_ROWS];
  const page = { width, height, cwd, home: settings.locations.home, colors: colorsFor("stdout") };
  print(json ? toJson(digest) : digestScreen(digest, page));
  warn(problem);
  for (const each of digest.problems) tell(`safe-exec: ${escapeText(each)}`);
  tellSkipped({ count: digest.damagedLines, first: [] });
}

export function auditDigest(command: Command): void {
  command
    .description("show on one screen what happened while you were away, most urgent first")
    .option("--since <time>", "an age (30m, 2h, 7d) or an ISO 8601 time; 24h unless a session is given", time)
    .option("--session <id>", "only this session; the start or end of its id will do", sessionId)
    .option("--json", "print all of it as JSON")
    .action(showDigest);
}
