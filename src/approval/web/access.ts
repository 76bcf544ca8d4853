// Who may talk to the server: a page that it served itself, in the hands of someone who has the token.
import { createHash, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { Context, Handler, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { isStrangers } from "./peer.js";

export const LOOPBACK = "127.0.0.1";

export type Env = { Bindings: HttpBindings };

const [SELF, NONE] = [["'self'"], ["'none'"]];

export const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

/** Host stops a site that has pointed its own name at loopback, and Origin any other page. */
export const ownPageOnly: MiddlewareHandler<Env> = async (c, next) => {
  const { host, origin } = c.req.header();
  const port = c.env.incoming.socket.localPort;
  const own = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${port}`)).find((url) => url.host === host);
  c.header("Cache-Control", "no-store");
  if (!own) return c.json({ message: `Open the review at http://${LOOPBACK}:${port}/.` }, 403);
  // Browsers leave Origin out of a page's own reads.
  const isOwn = origin === own.origin || (origin === undefined && ["GET", "HEAD"].includes(c.req.method));
  return isOwn ? next() : c.json({ message: "Only the review's own page may ask this." }, 403);
};

const digest = (text: string) => createHash("sha256").update(text).digest();

function bears(c: Context, token: string): boolean {
  return timingSafeEqual(digest(c.req.header("Authorization") ?? ""), digest(`Bearer ${token}`));
}

function refuse(c: Context): Response {
  return c.json({ message: "That is not the token of this review." }, 401, { "WWW-Authenticate": "Bearer" });
}

/** The token travels in a header. A cookie would go to every other server on this host, whatever its port. */
export function needsToken(token: string): MiddlewareHandler<Env> {
  return async (c, next) => (bears(c, token) ? next() : refuse(c));
}

/**
 * A clicked link can stand in the browser's command line, which other accounts can read. So what it holds is good for
 * nothing but to be traded for the token: once, and not by another account.
 */
export function tradesLink(inLink: string, token: string): Handler<Env> {
  let isSpent = false;
  return (c) => {
    if (isSpent || !bears(c, inLink) || isStrangers(c.env.incoming.socket)) return refuse(c);
    isSpent = true;
    return c.json({ token });
  };
}
