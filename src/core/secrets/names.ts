/** What the name of a variable, option, header or field says about its value. */
import { UNKNOWN } from "../../model/value.js";

/** Every secret name holds one of these. Most text holds none, and needs no closer look. */
export const NAME_HINT = /pass|pwd?\b|_pw|secret|token|cred|auth|key|cookie|mnemonic|[_-](?:pat|salt|seed)\b/i;

/** These count wherever they stand, and with a prefix that is run into them, as in PGPASSWORD. */
const ANYWHERE =
  /(?:passw(?:or)?d|passphrase|passcode|secret|token|(?:api|access|secret|private|master|auth|license)key)$|^(?:(?:pg|ssh|db|store|key|rcon|require|master|admin|root|user|smtp|srcstore|deststore)?pass|credentials?|mnemonic)$/;
/** These count after another word. */
const QUALIFIED = /^(?:key|pwd|pw|auth|pat|salt)$/;
const LAST = /^(?:authorization|masterauth|cookie|creds|passwords|apikeys)$/;

/** After the secret word, these make the name one of something about the secret. */
const ABOUT = new Set(
  `file files filename path dir directory folder location name names id ids arn url uri endpoint host port server command
  cmd script helper program process provider store source type kind format mode method alg algo algorithm length len size
  count limit budget usage ttl timeout expiry expires expiration lifetime age days seconds stdin fd env var variable
  prefix suffix header field column pattern regex policy required enabled disabled prompt rate version user username email
  scope scopes index list map set ring chain manager service vault scanning reset through thru ref selector spec pair
  code codes label opts options args flags`.split(/\s+/),
);
/** Before it, these make the name that of a switch, a number or something public. */
const NO_SECRET = new Set(
  "no ask use with without skip show hide has is max min num total prompt public pub".split(" "),
);
/** The keys of tables, caches and keyboards, and the passes of compilers. */
const OTHER_KEY = new Set(
  `sort primary foreign partition hash range cache object row tag label group unique idempotency routing lookup index map
  dict s3 redis project issue jira config hot short meta ctrl host recv send gpg publishable site topology first second
  eos bos pad unk next page continuation old`.split(/\s+/),
);

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .map((word) => (word === "s3" ? word : word.replace(/\d+$/, "")))
    .filter(Boolean);
}

/** `last` asks that the secret word ends the name, for places where `token-service:8080` could stand too. */
export function isSecretName(name: string, last = false): boolean {
  if (!NAME_HINT.test(name)) return false;
  const words = wordsOf(name);
  const at = words.findLastIndex(
    (word, i) =>
      ANYWHERE.test(word) ||
      (i === words.length - 1 && LAST.test(word)) ||
      ((i > 0 || name.startsWith("_")) && QUALIFIED.test(word) && (word !== "auth" || i === words.length - 1)),
  );
  if (at < 0) return false;
  const [before = "", after] = [words[at - 1], words.slice(at + 1)];
  if (NO_SECRET.has(before) || OTHER_KEY.has(before)) return false;
  // A secret may be called by any name in front, so only a switch's first word counts.
  if (/^(?:no|skip|use|max)$/.test(words[0] ?? "") && at > 0) return false;
  return last ? after.length === 0 : !after.some((word) => ABOUT.has(word));
}

/** Names that are given to secrets and to much else. The value decides. */
const DOUBTFUL = /^-*(?:key|auth|pw|pat|sig|salt|secrets|tokens|keys)$/i;

export function looksRandom(value: string): boolean {
  return value.length >= 10 && /^[\w+/=:-]+$/.test(value) && /\d[A-Za-z]/.test(value) && /[A-Za-z]\d/.test(value);
}

const PATH = new RegExp(
  `^(?:(?:~|\\.\\.?|${UNKNOWN})/|/(?:[a-z]{2,12}|Users|Volumes)/)|^[\\w./-]+\\.(?:pem|key|json|ya?ml|txt|p12|crt|pub|env)$`,
);

/** Switches, small numbers, paths and pointers to where the secret is kept. */
export function isPlainlyNoSecret(value: string): boolean {
  return (
    /^(?:\d{0,3}|true|false|yes|no|on|off|none|null|-)$|^(?:(?:id|type|src)=|(?:env|file|op):)/i.test(value) ||
    PATH.test(value)
  );
}

export function namesSecret(name: string, value: string, last = false): boolean {
  return (isSecretName(name, last) || (DOUBTFUL.test(name) && looksRandom(value))) && !isPlainlyNoSecret(value);
}

/** A variable or setting whose value something will run. */
export function namesCode(name: string): boolean {
  return /^(?:command|cmd|script|shell|helper|program|process|exec|editor|pager|preload|opts|options|path)$/.test(
    wordsOf(name).at(-1) ?? "",
  );
}
