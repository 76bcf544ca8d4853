import type { Command } from "commander";
import type { HumanCommand } from "../io/names.js";
import { always } from "./always.js";
import { approve } from "./approve.js";
import { audit } from "./audit.js";
import { cleanup } from "./cleanup.js";
import { completion } from "./completion.js";
import { disable } from "./disable.js";
import { doctor } from "./doctor.js";
import { enable } from "./enable.js";
import { list } from "./list.js";
import { reject } from "./reject.js";
import { result } from "./result.js";
import { review } from "./review.js";
import { rules } from "./rules.js";
import { setup } from "./setup.js";
import { show } from "./show.js";
import { skills } from "./skills.js";
import { status } from "./status.js";
import { undo } from "./undo.js";

/**
 * Each entry gets the subcommand of its name and adds the description, options and action. An action reports
 * failure by throwing, and any other exit status through `process.exitCode`.
 */
export const COMMANDS: Record<HumanCommand, (command: Command) => void> = {
  list,
  show,
  approve,
  reject,
  result,
  status,
  enable,
  disable,
  cleanup,
  audit,
  rules,
  setup,
  doctor,
  review,
  undo,
  always,
  skills,
  completion,
};
