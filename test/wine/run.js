// Runs inside.cjs under Node for Windows, in Wine, on the packed package. Wine sees a scratch drive C: and no other,
// and bubblewrap keeps it from the network and from writing anywhere else.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

const NEEDED = { wine: "apt install wine wine64", bwrap: "apt install bubblewrap", micromamba: "see conda-forge.org" };
/** Git Bash is a build of this bash, MSYS2's. */
const PACKAGES = ["nodejs=20", "m2-bash"];
const tools = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "safe-exec-wine");

const missing = Object.entries(NEEDED).filter(([program]) => spawnSync(program, ["--version"]).error);
for (const [program, remedy] of missing) console.error(`test:wine needs ${program} (${remedy}).`);
if (missing.length > 0) process.exit(1);

if (!existsSync(tools)) {
  const draft = `${tools}.${process.pid}`;
  const from = ["--override-channels", "-c", "conda-forge", "--platform", "win-64"];
  execFileSync("micromamba", ["create", "-qy", "-p", draft, ...from, ...PACKAGES], { stdio: "inherit" });
  renameSync(draft, tools);
}

const scratch = mkdtempSync(join(tmpdir(), "safe-exec-wine-"));
const drive = join(scratch, "drive_c");
mkdirSync(drive);
const packed = execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", drive], {
  encoding: "utf8",
});
renameSync(join(drive, packed.trim().split("\n").at(-1)), join(drive, "safe-exec.tgz"));
copyFileSync("test/wine/inside.cjs", join(drive, "inside.cjs"));

// Node for Windows cannot use a Unix pipe as a standard stream, so the report goes through a file.
const SCRIPT = `WINEDLLOVERRIDES=mscoree,mshtml= wine winecfg -v win10 >/dev/null 2>&1
wineserver -w
rm "$WINEPREFIX/dosdevices/z:"
wine C:/tools/node.exe --test-reporter=spec "$@" C:/inside.cjs </dev/null >report.txt 2>&1
status=$?
cat report.txt
exit $status`;
const env = { PATH: "/usr/bin:/bin", HOME: scratch, WINEPREFIX: scratch, WINEDEBUG: "-all", LANG: "C.UTF-8" };
const jail = [
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--bind", scratch, scratch],
  ...["--ro-bind", tools, join(drive, "tools"), "--chdir", drive],
  ...["--unshare-net", "--unshare-pid", "--die-with-parent"],
];
const words = [...jail, "sh", "-c", SCRIPT, "sh", ...process.argv.slice(2)];
const { status } = spawnSync("bwrap", words, { env, stdio: ["ignore", "inherit", "inherit"] });
rmSync(scratch, { recursive: true });
process.exit(status ?? 1);
