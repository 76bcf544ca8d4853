import { Command, CommanderError, Option } from "commander";
import { SHELLS } from "../model/action.js";
import { escapeLines } from "../platform/display.js";
import { EXIT } from "../platform/errors.js";
import { COMMANDS } from "./commands/index.js";
import { hook } from "./hook.js";
import { stream } from "./io/output.js";

/** Set by the build. */
declare const PACKAGE_VERSION: string;

const DESCRIPTION = `Rates a shell command. A harmless one runs; a risky one waits for a person.
One COMMAND argument is bash source, and several are an argument vector.`;

const STATUSES = `
Exit status: the command's own if it ran; 75 held; 77 rejected, expired or
denied; 64 bad usage; 66 no such request; 74 cannot write; 78 bad settings.`;

function createProgram(): Command {
  const program = new Command("safe-exec")
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => stream("stdout").write(text),
      outputError: (text, write) => write(escapeLines(text.replace(/^error:/, "safe-exec:"))),
    })
    .usage("[options] [--] COMMAND...\n       safe-exec SUBCOMMAND [arguments]")
    .description(DESCRIPTION)
    .addHelpText("after", STATUSES)
    .version(PACKAGE_VERSION);

  // main.ts handles the wrapper's options and `check`. They are declared here for the help alone.
  program
    .option("--wait", "if it is held, wait for the decision and then run it; --wait=SECONDS limits the wait")
    .option("--reason <text>", "tell the person why the command is needed")
    .option("--json", "print a hold or a refusal as JSON on stdout")
    .option("--skill <name>", "hold the command to that skill's declared capabilities")
    .option("--confine", "run it under bubblewrap, able to write only to the workspace, caches and temporary folders")
    .option("--unconfined", "ask a person to let it run outside confinement");
  program
    .command("check")
    .description("rate and explain a command without running it")
    .argument("[command...]")
    .option("--json", "print the verdict as JSON")
    .addOption(new Option("--shell <name>", "the shell that would run it (default: bash)").choices(SHELLS))
    .option("--tool <name>", "rate a call of this MCP tool, with its arguments as JSON")
    .option(
      "--batch",
      'read {"command", "cwd"?, "shell"?} or {"tool", "arguments"} lines and print a verdict for each',
    );

  for (const [name, define] of Object.entries(COMMANDS)) define(program.command(name));
  return program;
}

export async function runHuman(args: string[]): Promise<void> {
  // Hosts call it, so it is left out of the list.
  if (args[0] === "help" && args[1] === "hook") return hook(["--help"]);
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  }
}
