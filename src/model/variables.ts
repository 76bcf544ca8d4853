import type { Environment } from "./environment.js";

/** Variables that make a shell, the loader or an interpreter run code that the command does not show. */
const INJECTS_CODE = new RegExp(
  `^(${[
    "BASH_ENV|ENV|BASH_FUNC_.*|SHELLOPTS|BASHOPTS|PS4|PROMPT_COMMAND|ZDOTDIR",
    "LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|GCONV_PATH",
    "PYTHONSTARTUP|PYTHONINSPECT|PERL5OPT|PERL5DB|RUBYOPT",
  ].join("|")})$`,
);

/** Variables that mostly carry harmless tuning, with the options that make them load code. */
const PRELOAD_OPTIONS: Record<string, RegExp> = {
  NODE_OPTIONS: /(^|[\s"])(-r|--require|--import|--(experimental[-_])?loader)\b/,
  JAVA_TOOL_OPTIONS: /-(javaagent|agentlib|agentpath)/,
  JDK_JAVA_OPTIONS: /-(javaagent|agentlib|agentpath)/,
  _JAVA_OPTIONS: /-(javaagent|agentlib|agentpath)/,
};

function injectsCode(name: string, value: string): boolean {
  return INJECTS_CODE.test(name) || (Object.hasOwn(PRELOAD_OPTIONS, name) && !!PRELOAD_OPTIONS[name]?.test(value));
}

/** What is kept of a requester's environment for the approver to run the command in. */
export function keptEnvironment(env: Environment): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).filter((entry): entry is [string, string] => {
      const [name, value] = entry;
      return value !== undefined && !injectsCode(name, value);
    }),
  );
}

/** Variables that choose which cluster, account, database or repository a command acts on. */
const CHOOSES_TARGET = new RegExp(
  `^(${[
    "KUBECONFIG|KUBE_CONTEXT|KUBERNETES_MASTER|HELM_(KUBE.*|NAMESPACE)|DOCKER_(HOST|CONTEXT)|CONTAINER_HOST|COMPOSE_.*",
    "AWS_(PROFILE|DEFAULT_PROFILE|REGION|DEFAULT_REGION|ACCESS_KEY_ID|ROLE_ARN|ENDPOINT_URL.*|.*_FILE)",
    "CLOUDSDK_.*|GOOGLE_(CLOUD_PROJECT|PROJECT|APPLICATION_CREDENTIALS)|(AZURE|ARM)_(SUBSCRIPTION_ID|TENANT_ID|CONFIG_DIR)",
    "TF_(WORKSPACE|DATA_DIR|VAR_.*|CLI_ARGS.*)|PULUMI_(STACK|BACKEND_URL)|(VAULT|NOMAD|CONSUL_HTTP)_(ADDR|NAMESPACE)",
    ".*(DATABASE|DB|POSTGRES|POSTGRESQL|MYSQL|MONGO|MONGODB|REDIS)_(URL|URI|HOST|PORT|NAME)",
    "PG(HOST|HOSTADDR|PORT|DATABASE|USER|SERVICE)|MYSQL_(TCP|UNIX)_PORT",
    "GIT_(DIR|WORK_TREE)|GH_(REPO|HOST)|HEROKU_APP|FLY_APP|(RAILS|RACK|NODE|APP|MIX)_ENV|DJANGO_SETTINGS_MODULE",
  ].join("|")})$`,
);

/** Sorted by name. */
export function targetVariables(env: Environment): [name: string, value: string | undefined][] {
  return Object.keys(env)
    .filter((name) => CHOOSES_TARGET.test(name) && env[name])
    .sort()
    .map((name) => [name, env[name]]);
}

/** The variables that one of these texts names, in any language. Sorted by name. */
export function namedVariables(env: Environment, texts: string[]): [name: string, value: string | undefined][] {
  const words = new Set(texts.flatMap((text) => text.match(/\w+/g) ?? []));
  // A shell sets `_` anew for each command.
  const names = Object.keys(env).filter((name) => words.has(name) && name !== "_");
  return names.sort().map((name) => [name, env[name]]);
}

/**
 * As much of an environment as it takes to rate and show these texts again: what they name, what chooses a target or
 * a folder, the guard's own switches, and values that stand in the texts, by which a secret there is masked.
 */
export function neededEnvironment(env: Environment, texts: string[]): Environment {
  const named = new Map(namedVariables(env, texts));
  const isNeeded = ([name, value = ""]: [string, string | undefined]) =>
    named.has(name) ||
    CHOOSES_TARGET.test(name) ||
    name.startsWith("SAFE_EXEC_") ||
    (/^~?\//.test(value) && /(PATH|HOME|DIR|ROOT|CONFIG|FILE|CACHE|PREFIX)$/.test(name)) ||
    texts.some((text) => text.includes(value));
  return Object.fromEntries(Object.entries(env).filter(isNeeded));
}
