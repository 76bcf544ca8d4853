// A `notify` program that posts to the ntfy topic whose address is its argument. See docs/settings.md#notify.
import { existsSync, readFileSync } from "node:fs";

const { title, body, risk } = JSON.parse(readFileSync(0, "utf8"));
const url = new URL(process.argv[2]);
url.searchParams.set("title", title);
url.searchParams.set("priority", risk === "critical" ? "urgent" : "high");
const token = existsSync("ntfy-token") && readFileSync("ntfy-token", "utf8").trim();
const headers = token ? { Authorization: `Bearer ${token}` } : {};
const response = await fetch(url, { method: "POST", headers, body }).catch(({ cause, message }) => {
  throw new Error(`${url.host}: ${cause?.code ?? message}`);
});
if (!response.ok) throw new Error(`${url.host} answered ${response.status} ${response.statusText}`);
