// A request of the bash original does not say where it was made, so it could only run in the wrong directory.
import { join } from "node:path";
import { EXIT, GuardError } from "../../platform/errors.js";
import { linkOnce, readJson, remove } from "../../platform/files.js";
import { Request } from "./records.js";
import type { Queue } from "./store.js";

/** Moves such a request out of pending/, and gives the message about it. Nothing if `id` names none. */
export function setAside(queue: Queue, id: string): GuardError | undefined {
  const file = queue.pendingFile(id);
  const request = readJson(file, Request);
  if (!request || request.version) return undefined;
  const place = join(queue.settings.locations.state, "set-aside", `${id}.json`);
  linkOnce(file, place);
  remove(file);
  return new GuardError(
    EXIT.noRequest,
    `Request ${id} is from safe-exec 0.3, which did not record where to run it. It was set aside as ${place}.`,
    "Nothing ran. If the command is still wanted, have it sent again.",
  );
}
