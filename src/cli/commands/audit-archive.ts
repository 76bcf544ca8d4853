import type { Command } from "commander";
import { personRefusal } from "../../approval/service/person.js";
import { escapeText } from "../../platform/display.js";
import { archiveLog } from "../../reports/archive.js";
import { caller } from "../io/here.js";
import { print } from "../io/output.js";
import { openDesk } from "../io/session.js";

export function auditArchive(command: Command): void {
  command
    .description("move the log aside, start a new one that vouches for it, and print the old one's path")
    .action(() => {
      const { settings, by } = openDesk();
      // A timer has no terminal.
      const refusal = personRefusal("archive the log", caller(), { ...settings, requireTerminal: false });
      if (refusal) throw refusal;
      print(escapeText(archiveLog(settings.locations.log, by)));
    });
}
