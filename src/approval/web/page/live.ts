// Keeps the page in step with the server.
import { useEffect, useState } from "preact/hooks";
import { HEARTBEAT_MS, type Live, type Update } from "../protocol.js";
import { call, savedToken } from "./api.js";

const RETRY_MS = 1500;

export interface Connection extends Live {
  link: "connecting" | "live" | "lost" | "no-token" | "wrong-token";
  /** The server's clock minus this one, in seconds. They differ through a tunnel. */
  skew: number;
}

async function* updates(body: NonNullable<Response["body"]>): AsyncGenerator<Update> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** Listens until the connection ends, or is silent as a suspended server's is. */
async function listen(attentive: boolean, stop: AbortSignal, report: (news: Partial<Connection>) => void) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), 3 * HEARTBEAT_MS);
  let watchdog = watch();
  try {
    const response = await call(`live?attentive=${attentive}`, { signal: AbortSignal.any([stop, silence.signal]) });
    if (response.status === 401) return "wrong-token";
    if (!response.ok || !response.body) return "lost";
    for await (const { now, ...parts } of updates(response.body)) {
      clearTimeout(watchdog);
      watchdog = watch();
      report({ ...parts, link: "live", skew: now - Date.now() / 1000 });
    }
    return "lost";
  } catch {
    return "lost";
  } finally {
    clearTimeout(watchdog);
  }
}

/** Connects anew whenever an argument changes. `attentive` says that the person would notice a request. */
export function useConnection(attempt: number, attentive: boolean): Connection {
  const [connection, setConnection] = useState<Connection>({
    link: savedToken() ? "connecting" : "no-token",
    skew: 0,
    queue: { cards: [], problems: [] },
    receipts: [],
    late: [],
    logVersion: "",
  });
  useEffect(() => {
    const stop = new AbortController();
    const report = (news: Partial<Connection>) => setConnection((before) => ({ ...before, ...news }));
    async function connect() {
      if (stop.signal.aborted) return;
      const link = await listen(attentive, stop.signal, report);
      if (stop.signal.aborted) return;
      report({ link });
      if (link === "lost") setTimeout(connect, RETRY_MS);
    }
    if (savedToken()) connect();
    return () => stop.abort();
  }, [attempt, attentive]);
  return connection;
}
