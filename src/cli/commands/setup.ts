import { Argument, type Command } from "commander";
import { readSettings } from "../../core/settings/load.js";
import { thisMachine } from "../../setup/common/machine.js";
import { INTEGRATIONS } from "../../setup/integrations.js";
import { usageError } from "../io/arguments.js";
import { warn } from "../io/output.js";
import { place } from "../io/session.js";
import { install, installAll } from "../setup/install.js";
import { remove, removeAll } from "../setup/remove.js";

interface Options {
  dryRun?: boolean;
  remove?: boolean;
  all?: boolean;
  shims?: boolean;
}

export function setup(command: Command): void {
  command
    .description("make an agent's commands pass through the guard; with no host, list the agents and offer that")
    .addArgument(new Argument("[host]").choices(INTEGRATIONS.map(({ name }) => name)))
    .option("--dry-run", "show the change without making it")
    .option("--remove", "take the guard out of the host; needs a person")
    .option("--all", "with --remove: out of every host")
    .option("--shims", "for openclaw: also put the shims on its commands' PATH")
    .option("--no-shims", "for openclaw: do not offer the shims")
    .action(async (name: string | undefined, options: Options) => {
      const { cwd, env } = place();
      const { settings, problem } = readSettings(env, cwd);
      const machine = thisMachine(env, cwd, settings);
      const host = INTEGRATIONS.find((each) => each.name === name);
      if (options.all && (host || !options.remove)) throw usageError("--all goes with --remove, and with no host.");
      if (options.all) await removeAll(machine, options.dryRun);
      else if (!options.remove) await (host ? install(host, machine, options) : installAll(machine, options));
      else if (host) await remove(host, machine, options.dryRun);
      else throw usageError("Name the host to remove the guard from, or give --all.");
      warn(problem);
    });
}
