// The routes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { stream } from "hono/streaming";
import * as v from "valibot";
import { isId } from "../../core/requests/store.js";
import { debug } from "../../platform/debug.js";
import type { Desk } from "../service/desk.js";
import { SCOPES } from "../service/facts.js";
import { type Env, needsToken, ownPageOnly, strictHeaders, tradesLink } from "./access.js";
import { Query, type Timeline } from "./activity.js";
import type { Board } from "./board.js";
import { presentable } from "./cards.js";
import type { Errands } from "./errands.js";
import { HEARTBEAT_MS, JOB_NAMES, type Live, MAX_REASON } from "./protocol.js";
import { type Answer, answerWith, checked, failure } from "./replies.js";
import { listStanding, revokeStanding } from "./standing.js";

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
  revealed: v.optional(v.boolean()),
});
const Rejection = v.strictObject({ id: Id, reason: v.optional(v.pipe(v.string(), v.maxLength(MAX_REASON))) });

const OneRequest = v.strictObject({ id: Id });
const Revocation = v.strictObject({ id: v.string() });

const jsonOf = (c: Context): Promise<unknown> => c.req.json().catch(() => undefined);
const body = async <Schema extends v.GenericSchema>(c: Context, schema: Schema) => checked(schema, await jsonOf(c));
const send = (c: Context, { json, status }: Answer) => c.body(json, status, { "Content-Type": "application/json" });
const reply = (c: Context, value: unknown) => send(c, answerWith(value));

export interface Parts {
  token: string;
  /** What the printed link holds in place of the token. */
  inLink: string;
  board: Board;
  timeline: Timeline;
  errands: Errands;
  /** With the settings as they are now. */
  desk: () => Desk;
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
  const { token, inLink, board, timeline, errands, desk, page } = parts;
  const app = new Hono<Env>().use(strictHeaders, ownPageOnly);
  for (const [name, type] of Object.entries(FILES)) {
    const content = readFileSync(join(page, name), "utf8");
    app.get(name === "index.html" ? "/" : `/${name}`, (c) => c.body(content, 200, { "Content-Type": type }));
  }

  app.post("/api/enter", tradesLink(inLink, token));

  const tooLarge = (c: Context) => send(c, answerWith({ message: "That is too much text." }, 413));
  app.use("/api/*", needsToken(token)).post("/api/*", bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }));
  for (const job of JOB_NAMES) app.post(`/api/${job}`, async (c) => send(c, await errands.run(job, await jsonOf(c))));
  return app
    .get("/api/live", (c) => live(c, parts))
    .post("/api/activity", async (c) => reply(c, timeline.select(await body(c, Query))))
    .post("/api/reveal", async (c) => reply(c, board.reveal((await body(c, OneRequest)).id)))
    .post("/api/late", async (c) => reply(c, board.showLate((await body(c, OneRequest)).id)))
    .post("/api/standing", (c) => reply(c, listStanding(desk())))
    .post("/api/revoke", async (c) => reply(c, revokeStanding(desk(), (await body(c, Revocation)).id)))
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
      return send(c, failure(error));
    });
}
