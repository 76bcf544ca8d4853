// The notification that `doctor` sends. Unlike a real one it is waited for, and what the program complains of is kept.
import { spawn } from "node:child_process";
import type { Environment } from "../../model/environment.js";
import { gist } from "../../platform/display.js";
import { causeOf } from "../../platform/errors.js";
import { endGroup } from "../../platform/processes.js";
import { maskText } from "../secrets/index.js";
import type { Settings } from "../settings/load.js";
import { programFrom } from "../settings/programs.js";
import { causeOfEnd, clearFailure, deliveryOf, PATIENCE_SECONDS, TOO_SLOW } from "./failure.js";

const KEPT_STDERR = 8192;
const MAX_COMPLAINT = 300;
/** A child of the program may keep its stderr open for good. */
const DRAIN_MS = 200;

/** It has every field of a request's, so that a program need not know of it. No request has its id. */
function letter(cwd: string): string {
  const timestamp = Math.floor(Date.now() / 1000);
  const body = "This is a test from safe-exec doctor. Nothing waits for you.";
  const request = { id: "test", command: "safe-exec doctor", cwd, risk: "low", reason: body, findings: [] };
  const rest = { status: "pending", requester: { via: "doctor" }, timestamp, expiresAt: timestamp };
  return `${JSON.stringify({ version: 1, test: true, ...request, ...rest, title: "safe-exec: test", body })}\n`;
}

function run({ file, args, options }: ReturnType<typeof programFrom>, seconds: number) {
  const child = spawn(file, args, { ...options, stdio: ["pipe", "ignore", "pipe"] });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  // A program may end without reading.
  child.stdin.on("error", () => {}).end(letter(options.cwd));

  return new Promise<{ cause?: string; stderr: string }>((resolve) => {
    const end = (cause?: string) => {
      clearTimeout(deadline);
      setTimeout(() => {
        child.stderr.destroy();
        resolve({ cause, stderr });
      }, DRAIN_MS);
    };
    const deadline = setTimeout(() => {
      end(TOO_SLOW);
      if (child.pid) endGroup(child.pid);
    }, seconds * 1000);
    child.on("error", (error) => end(`did not start: ${causeOf(error)}`));
    child.on("exit", (status, signal) => end(causeOfEnd(status, signal)));
  });
}

/** Gives what went wrong, to follow "The notify program". A success clears the last failure. */
export async function sendTest(
  settings: Settings,
  env: Environment,
  seconds = PATIENCE_SECONDS,
): Promise<string | undefined> {
  const { cause, stderr } = await run(programFrom("notify", settings, env), seconds);
  if (!cause) clearFailure(deliveryOf(settings, ""));
  const complaint = maskText(gist(stderr)).slice(0, MAX_COMPLAINT);
  return cause && (complaint ? `${cause}: ${complaint}` : cause);
}
