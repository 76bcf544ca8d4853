// Talks to the server.
import type { Failure } from "../protocol.js";

/** Session storage belongs to this tab and port, and lets a reload keep working. */
export const savedToken = () => sessionStorage.getItem("token") ?? "";

/** Takes a token or the whole link. Anything that could not go into a header is dropped. */
export function saveToken(text: string): void {
  sessionStorage.setItem("token", text.replace(/^.*#token=/s, "").replace(/[^\w-]/g, ""));
}

/** Moves a token out of the address bar. */
export function adoptLink(): boolean {
  if (!location.hash.startsWith("#token=")) return false;
  saveToken(location.hash);
  history.replaceState(null, "", "/");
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
