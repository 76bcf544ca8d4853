// The routes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { stream } from "hono/streaming";
import * as v from "valibot";
import { isId } from "../../core/requests/store.js";
import { debug } from "../../platform/debug.js";
import { EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { inWords } from "../service/desk.js";
import { SCOPES } from "../service/facts.js";
import { type Env, needsToken, ownPageOnly, strictHeaders } from "./access.js";
import { Query, type Timeline } from "./activity.js";
import type { Board } from "./board.js";
import { presentable } from "./cards.js";
import { HEARTBEAT_MS, type Live, MAX_REASON } from "./protocol.js";

const MAX_BODY_BYTES = 16 * 1024;
/** A command that prints fast is shown this often. */
const UPDATE_MS = 50;

const FILES = {
  "index.html": "text/html; charset=utf-8",
  "page.js": "text/javascript; charset=utf-8",
  "page.css": "text/css; charset=utf-8",
  "icon.svg": "image/svg+xml",
  "icon-alert.svg": "image/svg+xml",
};

const Id = v.pipe(v.string(), v.check(isId, "is not the id of a request"));
const Approval = v.strictObject({
  id: Id,
  seal: v.string(),
  word: v.optional(v.string()),
  always: v.optional(v.picklist(SCOPES)),
});
const Rejection = v.strictObject({ id: Id, reason: v.optional(v.pipe(v.string(), v.maxLength(MAX_REASON))) });

async function body<Schema extends v.GenericSchema>(c: Context, schema: Schema): Promise<v.InferOutput<Schema>> {
  const { success, output, issues } = v.safeParse(schema, await c.req.json().catch(() => undefined));
  if (success) return output;
  throw new GuardError(EXIT.usage, `Bad ${v.getDotPath(issues[0]) ?? "JSON"}: ${issues[0].message}.`);
}

function reply(c: Context, value: unknown, status: 200 | 400 | 409 | 413 | 500 = 200): Response {
  return c.body(presentable(value), status, { "Content-Type": "application/json" });
}

export interface Parts {
  token: string;
  board: Board;
  timeline: Timeline;
  /** The folder of the built page. */
  page: string;
  /** Called for a page whose person will notice a request. Returns what to call once that is over. */
  attend: () => () => void;
}

/** JSON Lines, for as long as the page listens. A slow page skips states instead of queueing them. */
function live(c: Context<Env>, { board, attend }: Parts): Response {
  c.header("Content-Type", "application/x-ndjson");
  return stream(c, async (out) => {
    const changed = new Set(Object.keys(board.live) as (keyof Live)[]);
    const onChange = (part: keyof Live) => changed.add(part);
    const leave = c.req.query("attentive") === "true" ? attend() : undefined;
    board.on("change", onChange);
    c.env.outgoing.on("close", () => out.abort());
    for (let quiet = 0; !out.aborted; quiet += UPDATE_MS) {
      if (changed.size || quiet >= HEARTBEAT_MS) {
        const parts = Object.fromEntries([...changed].map((part) => [part, board.live[part]]));
        changed.clear();
        quiet = 0;
        await out.writeln(presentable({ ...parts, now: Date.now() / 1000 }));
      }
      await out.sleep(UPDATE_MS);
    }
    board.off("change", onChange);
    leave?.();
  });
}

export function createApp(parts: Parts): Hono<Env> {
  const { token, board, timeline, page } = parts;
  const app = new Hono<Env>().use(strictHeaders, ownPageOnly);
  for (const [name, type] of Object.entries(FILES)) {
    const content = readFileSync(join(page, name), "utf8");
    app.get(name === "index.html" ? "/" : `/${name}`, (c) => c.body(content, 200, { "Content-Type": type }));
  }

  const tooLarge = (c: Context) => reply(c, { message: "That is too much text." }, 413);
  return app
    .use("/api/*", needsToken(token))
    .post("/api/*", bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }))
    .get("/api/live", (c) => live(c, parts))
    .post("/api/activity", async (c) => reply(c, timeline.select(await body(c, Query))))
    .post("/api/reveal", async (c) => reply(c, board.reveal((await body(c, v.strictObject({ id: Id }))).id)))
    .post("/api/approve", async (c) => {
      const { id, seal, ...yes } = await body(c, Approval);
      await board.approve(id, seal, yes);
      return reply(c, {});
    })
    .post("/api/reject", async (c) => {
      const { id, reason } = await body(c, Rejection);
      board.reject(id, reason);
      return reply(c, {});
    })
    .onError((error, c) => {
      debug("the review could not answer", { path: c.req.path, error });
      const status = !isGuardError(error) ? 500 : error.status === EXIT.usage ? 400 : 409;
      return reply(c, { message: inWords(error) }, status);
    });
}
