// Which shell a host will run a command in. None of them tells its hooks.
import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { basename } from "node:path";
import type { ShellChoice } from "../../model/action.js";
import { attempt } from "../../platform/attempt.js";
import { isMac, isWindows } from "../../platform/system.js";

const ZSH_PLACES = ["/bin/zsh", "/usr/bin/zsh", "/usr/local/bin/zsh"];

const isZsh = (path: string | undefined) => basename(path ?? "").includes("zsh");
const isPowerShell = (path: string | undefined) => /^(pwsh|powershell)/i.test(basename(path ?? ""));

/** For a host that always uses PowerShell on Windows. */
export const windowsShell = (): ShellChoice | undefined => (isWindows ? { shell: "powershell" } : undefined);

/** For a host that probably uses the shell at `path`, and may use another. */
export function probably(path: string | undefined): ShellChoice {
  if (isZsh(path)) return { shell: "zsh", orShell: "bash" };
  // Read as bash too, much everyday PowerShell would be held: `$a = 1` starts an unknown program.
  if (isPowerShell(path)) return { shell: "powershell" };
  // On Windows only Git Bash and its kin set SHELL.
  if (isWindows) return { shell: "powershell", ...(path && { orShell: "bash" }) };
  return ZSH_PLACES.some((place) => existsSync(place)) ? { orShell: "zsh" } : {};
}

/** For a host that uses the first of `paths` that is bash or zsh, and otherwise looks for a shell by itself. */
export function firstOf(...paths: (string | undefined)[]): ShellChoice {
  const path = paths.find((each) => /bash|zsh/.test(basename(each ?? "")));
  if (path) return isZsh(path) ? { shell: "zsh" } : {};
  // Git Bash is the only one there.
  if (isWindows) return {};
  return probably(isMac ? "zsh" : undefined);
}

/** For a host that uses the shell at `path`, which may be PowerShell. */
export function chosen(path: string | undefined): ShellChoice {
  if (isPowerShell(path)) return { shell: "powershell" };
  return (!path && windowsShell()) || firstOf(path);
}

/** The shell in the user's account, whatever `SHELL` says. */
export function loginShell(): string | undefined {
  return attempt(() => userInfo().shell) ?? undefined;
}
