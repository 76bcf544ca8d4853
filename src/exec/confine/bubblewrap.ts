import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { CHILD_MARKER } from "../../model/agents.js";
import { diskFiles, real } from "../../platform/disk.js";
import { causeOf, EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { supervisor } from "./supervisor.js";
import type { Confinable } from "./types.js";
import { SYSTEM_FOLDERS, viewFor } from "./view.js";

function unavailable(cause: string, remedy: string): GuardError {
  return new GuardError(EXIT.badSettings, `Confinement is asked for, and ${cause}. Nothing ran.`, remedy);
}

export function sandboxRefused(detail = "its own message is above"): GuardError {
  return unavailable(
    `bubblewrap could not start the sandbox (${detail})`,
    "If the system refuses namespaces, the user must allow them: install the bubblewrap package and, on Ubuntu, " +
      "the bwrap-userns-restrict profile from apparmor-profiles; set the sysctl user.max_user_namespaces above 0; " +
      "or start the container with namespaces allowed.",
  );
}

function findBubblewrap(): string {
  if (process.platform !== "linux") {
    throw unavailable(
      "it needs bubblewrap, which only Linux has",
      'The user can run the agent in a Linux virtual machine, or take "confine" out of the settings.',
    );
  }
  const found = SYSTEM_FOLDERS.map((folder) => `${folder}/bwrap`).find((path) => diskFiles.kind(real(path)) === "file");
  if (found) return found;
  throw unavailable(
    `bubblewrap is not installed (no bwrap in ${SYSTEM_FOLDERS.join(", ")})`,
    "The user can install it with: sudo apt install bubblewrap (the package has the same name for dnf, pacman and apk).",
  );
}

/**
 * A user namespace of its own keeps the command from the memory, environment and root folder of every other process
 * in /proc. Process ids stay the real ones, so that a later command can stop a server that this one started.
 */
function privileges(cwd: string): string[] {
  const none = ["--cap-drop", "ALL"];
  if (process.getuid?.() !== 0) return ["--unshare-user", ...none];
  // In that namespace root has no say over other users' files, and tar fails when it restores their ownership.
  const owner = statSync(cwd, { throwIfNoEntry: false })?.uid ?? 0;
  if (owner !== 0)
    return [...none, ...["CHOWN", "DAC_OVERRIDE", "FOWNER"].flatMap((name) => ["--cap-add", `CAP_${name}`])];
  return ["--unshare-user", ...none];
}

/**
 * The words that go before a command's own to run it confined, less `--chdir`. The supervisor reports on the
 * descriptor `report`. Throws if bubblewrap is missing.
 */
export function sandboxWords(what: Confinable, report: number): { bubblewrap: string[]; supervisor: string[] } {
  const program = findBubblewrap();
  const { settings, cwd, env, skills = [] } = what;
  const network = settings.features.confineNetwork !== false && skills.every((skill) => skill.network);
  const view = viewFor(what);
  const granted = privileges(cwd);
  const isPowerlessRoot = process.getuid?.() === 0 && granted.includes("--unshare-user");
  const bubblewrap = [
    program,
    ...granted,
    "--unshare-ipc",
    ...(network ? [] : ["--unshare-net"]),
    ...view.options(),
    ...["--setenv", CHILD_MARKER, "1"],
    ...(isPowerlessRoot ? ["--setenv", "TAR_OPTIONS", `${env.TAR_OPTIONS ?? ""} --no-same-owner`.trim()] : []),
  ];
  return { bubblewrap, supervisor: ["--", ...supervisor(what, report, view.hidden(), network)] };
}

/** Why no command could be confined here, found by starting a sandbox. */
export function confinementProblem(): GuardError | undefined {
  try {
    const options = [...privileges("/"), "--unshare-ipc", "--ro-bind", "/", "/", "--dev", "/dev"];
    const done = spawnSync(findBubblewrap(), [...options, "/bin/sh", "-c", ":"], { encoding: "utf8", timeout: 10_000 });
    return done.status === 0 ? undefined : sandboxRefused(done.stderr?.trim() || causeOf(done.error));
  } catch (error) {
    if (isGuardError(error)) return error;
    throw error;
  }
}
