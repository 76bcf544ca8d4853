// A `notify` program for a Linux desktop. See docs/settings.md#notify.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { title, body } = JSON.parse(readFileSync(0, "utf8"));
// The body is read as markup, after backslash escapes have been undone.
const escapes = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\\": "\\\\" };
const text = body.replace(/[&<>\\]/g, (character) => escapes[character]);
execFileSync("notify-send", ["--app-name=safe-exec", "--urgency=critical", "--", title, text]);
