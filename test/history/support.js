import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { loadSettings } from "../../src/core/settings/load.ts";
import { listSteps, readContent } from "../../src/recovery/history/index.ts";
import { closeStep, newStepId, openStep, takeCheckpoint } from "../../src/recovery/history/record.ts";
import { storeOf } from "../../src/recovery/history/store.ts";

export const later = () => performance.now() + 60_000;

/** A scratch home with a project in it, and short ways to record steps there. */
export function project(files = {}, features = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "history-")));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const root = join(home, "app");
  const at = (name) => join(root, name);
  const write = (name, content) => {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  };
  fs.mkdirSync(root);
  write("../.openclaw/safe-exec-rules.json", JSON.stringify(features));
  for (const [name, content] of Object.entries(files)) write(name, content);
  const settings = loadSettings({ HOME: home }, root);
  const store = storeOf(settings);

  const take = (order) =>
    takeCheckpoint(store, { workspace: root, workspaces: [root], targets: [], deadline: later(), ...order });
  const open = ({ session = "one", reportsEnd = true, runner, taken, ...order } = {}) =>
    openStep(store, taken ?? take(order), {
      label: { id: newStepId(), session, route: "test", command: "work", cwd: root },
      reportsEnd,
      runner,
    });
  const close = ({ id }) => {
    closeStep(store, id, later());
    return listSteps(settings).find((step) => step.id === id);
  };
  const step = (work, options) => {
    const label = open(options);
    work();
    return close(label);
  };
  const shown = (version) => {
    if (version?.kind === "file") return readContent(settings, version.hash).toString();
    return version && `(${version.cause ?? version.target ?? version.kind})`;
  };
  /** Each changed path with what was there before and after. */
  const changes = (recorded) =>
    Object.fromEntries(
      (recorded?.changes ?? []).map(({ path, before, after }) => [
        path.replace(`${root}/`, "").replace(home, "~"),
        [shown(before), shown(after)],
      ]),
    );
  const remove = (name) => fs.rmSync(at(name), { recursive: true });
  return { home, root, at, write, remove, settings, store, take, open, close, step, changes };
}
