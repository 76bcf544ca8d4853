/** safe-exec's own exit statuses, from sysexits(3). With any of them, the command has not run. */
export const EXIT = {
  usage: 64,
  noRequest: 66,
  internal: 70,
  cannotWrite: 74,
  held: 75,
  refused: 77,
  badSettings: 78,
} as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** A failure that the user can act on. `message` names the cause and `remedy` says what to do. */
export class GuardError extends Error {
  override readonly name = "GuardError";

  constructor(
    readonly status: ExitStatus,
    message: string,
    readonly remedy?: string,
  ) {
    super(message);
  }
}

/** Each bundle has its own copy of the class, so `instanceof` would miss an error from another one. */
export function isGuardError(error: unknown): error is GuardError {
  return error instanceof Error && error.name === "GuardError";
}

/** The `code` of a failed system call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The cause in words, without the code, call and path that Node puts around a system error. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z0-9]+: ([^,]+),/.exec(message)?.[1] ?? message;
}

const WRITE_REMEDIES: Record<string, string> = {
  ENOSPC: "Free some space on that disk, then try again.",
  EDQUOT: "Free some of your disk quota, then try again.",
  EROFS: "Make that file system writable, or set HOME to a folder that is.",
  ELOOP: "safe-exec does not write through a symbolic link. Remove the link.",
};

/** Explains a failure to write `what` (such as "the audit log") at `path`. */
export function writeFailure(what: string, path: string, error: unknown): GuardError {
  if (isGuardError(error)) return error;
  return new GuardError(
    EXIT.cannotWrite,
    `Cannot write ${what} ${path}: ${causeOf(error)}.`,
    WRITE_REMEDIES[errorCode(error) ?? ""] ?? "Check that you own it and its folder, and that both are writable.",
  );
}

/** A file of settings, ours or a host's, that cannot be read or edited. */
export function unusable(file: string, cause: string, remedy = "Mend it, then try again."): GuardError {
  return new GuardError(EXIT.badSettings, `Cannot use ${file}: ${cause}.`, remedy);
}
