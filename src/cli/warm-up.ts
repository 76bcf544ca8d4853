// The calls that a code cache is made from. train.ts gives them a home, a directory and a hook's input.
import { guard } from "../hosts/common/guard.js";

export type Entry = "hook" | "run" | "confine";

/** These are rated and logged, and never run. */
const EVERYDAY = [
  "cd src && git status --short 2>&1 | head -20; ls -la ~",
  'grep -rn "name" src/*.js | sort > out.txt || echo "none: $?"',
  "cat > notes.md <<'E'\ntext\nE\nsed -i 's/a/b/' notes.md",
  "CI=1 API_TOKEN=example npm test -- --watch=false",
];

export async function warmUp(entry: Entry, dispatch: (args: string[]) => Promise<void>): Promise<void> {
  const { env } = process;
  const requester = { via: "warm-up", session: "warm-up" };
  for (const command of EVERYDAY) {
    await guard({ command, cwd: process.cwd(), env, hostEnv: env, requester, runBy: "host" });
  }
  if (entry === "hook") return dispatch(["hook", "claude-code"]);
  // These fail where bash or bubblewrap is not to be found, and the cache is then smaller.
  await dispatch([":"]).catch(() => {});
  if (entry === "confine") await dispatch(["--confine", ":"]).catch(() => {});
}
