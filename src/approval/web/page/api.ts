// Talks to the server.
import type { Failure } from "../protocol.js";

/** Session storage belongs to this tab and port, and lets a reload keep working. */
export const savedToken = () => sessionStorage.getItem("token") ?? "";

/** What the last link held and what it was traded for, so that the same link opens further tabs of this browser. */
const TRADED = "safe-exec-link";

/** Takes a token or the whole link. Anything that could not go into a header is dropped. */
export async function saveToken(text: string): Promise<void> {
  const given = text.replace(/^.*#token=/s, "").replace(/[^\w-]/g, "");
  sessionStorage.setItem("token", given);
  // It is refused if it is the token itself, or wrong, or spent. Connecting tells which.
  const traded = await post<{ token: string }>("enter", {}).catch(() => undefined);
  if (traded) localStorage.setItem(TRADED, `${given} ${traded.token}`);
  const [inLink, token] = localStorage.getItem(TRADED)?.split(" ") ?? [];
  if (token && inLink === given) sessionStorage.setItem("token", token);
}

/** Moves a link's secret out of the address bar. */
export async function adoptLink(): Promise<boolean> {
  const { hash } = location;
  if (!hash.startsWith("#token=")) return false;
  history.replaceState(null, "", "/");
  await saveToken(hash);
  return true;
}

export function call(path: string, init: RequestInit): Promise<Response> {
  return fetch(`/api/${path}`, { ...init, headers: { Authorization: `Bearer ${savedToken()}` } });
}

/** Rejects with a message for the person. */
export async function post<Reply>(path: string, body: unknown): Promise<Reply> {
  const response = await call(path, { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error("The review did not answer. Check the terminal where it was started.");
  });
  const reply = await response.json();
  if (!response.ok) throw new Error((reply as Failure).message);
  return reply;
}
