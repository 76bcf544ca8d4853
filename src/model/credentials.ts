/** Credentials that can be told by their shape alone. */

/** In each pattern the first group is the issuer's prefix, and the second is the secret. */
export const TOKEN_SHAPES = [
  /((?<![\w-])(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|sk-|[sr]k_(?:live|test)_|whsec_|npm_(?!config_|package_)|pypi-|hf_|dop_v1_|dckr_pat_|hvs\.|tskey-|shpat_|AGE-SECRET-KEY-|AKIA|ASIA|AIza))(?=[\w-]{0,60}[\dA-Z])([\w-]{16,})/g,
  /((?<![\w-])eyJ)([\w-]{8,4096}\.[\w-]{8,8192}\.[\w-]*)/g,
];

/** The password of a server on this machine, or of a container that has only a short name, opens nothing elsewhere. */
const ADDRESS_WITH_PASSWORD = /^[\w+:]{1,40}:\/\/[^\s/:@]*:[^\s/@]+@(?!127\.|host\.docker\.)[\w-]+\.\w/;

/** Whether a variable's value is a token, a private key, or an address with a password. */
export function isCredential(text: string): boolean {
  return (
    ADDRESS_WITH_PASSWORD.test(text) ||
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/.test(text) ||
    TOKEN_SHAPES.some((shape) => text.search(shape) === 0)
  );
}
