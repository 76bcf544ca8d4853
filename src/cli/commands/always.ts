import type { Command } from "commander";
import { readStanding, type Standing, standingSheet } from "../../approval/service/remember.js";
import { fields } from "../../core/requests/notice.js";
import { masked } from "../../core/secrets/index.js";
import { escapeText, toJson } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { duration } from "../../platform/time.js";
import { usageError } from "../io/arguments.js";
import { print, warn } from "../io/output.js";
import { openDeskAnyway, printReply } from "../io/session.js";

function describe(entry: Standing): string {
  const { title, rows } = standingSheet(entry);
  const left = duration(entry.expiresAt - Date.now() / 1000);
  return `${escapeText(`${entry.id}  ${title}`)}, ${left} left\n${fields(Object.entries(rows))}`;
}

function asJson(entry: Standing): object {
  return { ...entry, version: undefined, digest: undefined, findings: undefined };
}

function list({ json }: { json?: true }): void {
  const { standing: stored, problems } = readStanding(openDeskAnyway().settings);
  const standing = stored.map((entry) => masked(entry));
  if (json) print(toJson(standing.map(asJson)));
  else print(standing.map(describe).join("\n\n") || "No standing approvals. approve --always makes one.");
  problems.forEach(warn);
}

function named(standing: Standing[], text: string): Standing {
  const [entry, ...others] = standing.filter(({ id }) => text && (id.startsWith(text) || id.startsWith(`alw_${text}`)));
  if (!entry) {
    throw new GuardError(EXIT.noRequest, `No standing approval matches "${text}".`, "safe-exec always lists them.");
  }
  if (others.length === 0) return entry;
  throw new GuardError(EXIT.usage, `"${text}" matches several standing approvals.`, "Give more of the id.");
}

function revokeSome(ids: string[], { all }: { all?: true }): void {
  if (Boolean(all) === ids.length > 0) throw usageError("always revoke takes either ids or --all.");
  const desk = openDeskAnyway();
  const { standing } = readStanding(desk.settings);
  printReply(desk.revoke(all ? standing : [...new Set(ids.map((id) => named(standing, id)))]));
}

export function always(command: Command): void {
  command.description("list or revoke what approve --always has remembered");
  command
    .command("list", { isDefault: true })
    .description("list the standing approvals")
    .option("--json", "print them as a JSON array")
    .action(list);
  command
    .command("revoke")
    .description("end standing approvals, so that their commands are held again")
    .argument("[id...]", "ids from the list, or unique starts of them")
    .option("--all", "revoke every one")
    .action(revokeSome);
}
