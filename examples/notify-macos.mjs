// A `notify` program for macOS. See docs/settings.md#notify.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { title, body } = JSON.parse(readFileSync(0, "utf8"));
const script = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];
execFileSync("osascript", [...script.flatMap((line) => ["-e", line]), title, body]);
