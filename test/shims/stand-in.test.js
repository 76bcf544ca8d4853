import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { until } from "../support/sandbox.js";
import { withShims } from "./support.js";

describe("a program behind a stand-in", () => {
  test("gets its arguments, descriptors, environment and process id as they were", async () => {
    const box = withShims();
    const probe = [
      "#!/bin/bash",
      'printf "<%s>" "$@" | od -An -tx1',
      "trap -p; ulimit -Sn; printenv BYTES | od -An -tx1",
      "cat <&3; echo four >&4; cat; echo error >&2",
      '[ "$$" = "$CALLER" ] && env | grep -v "^_=\\|^SAFE_EXEC_SHIM_TRIED=\\|^CALLER=\\|^PATH=" | sort',
      "exit 42",
    ];
    writeFileSync(join(box.tools, "terraform"), probe.join("\n"));
    const command = `f() { :; }; export -f f; export CALLER=$$ BYTES=$'\\xe9'; trap '' HUP INT; ulimit -Sn 200
      exec env a.b=1 POSIXLY_CORRECT=y terraform '' $'a\\nb' $'\\xff\\xfe' '*' --env-file none "it's" 3<<<three 4>&1`;
    const through = await box.agent(command, { input: "input\n" });
    expect(through).toEqual(await box.agent(command, { input: "input\n", env: { PATH: box.plainPath } }));
    expect(through).toMatchObject({ status: 42, stdout: expect.stringContaining("a.b=1") });
    expect(box.log()[0]).toMatchObject({
      event: "allowed",
      via: "shim",
      command: `terraform '' 'a\nb' $'\\xff\\xfe' '*' --env-file none 'it'\\''s'`,
    });
  });

  test.runIf(process.platform === "linux")("gets the shell options that were exported to it", async () => {
    const box = withShims();
    box.script(join(box.tools, "terraform"), "printenv SHELLOPTS BASHOPTS");
    const command = "set -eo pipefail; shopt -s nullglob; export SHELLOPTS BASHOPTS; terraform version";
    const { stdout } = await box.agent(command);
    expect(stdout).toMatch(/errexit.*pipefail.*nullglob/s);
    expect(stdout).toBe((await box.agent(command, { env: { PATH: box.plainPath } })).stdout);
  });

  test.runIf(process.platform === "linux")("waits on through a hang-up under nohup", async () => {
    const box = withShims({ settings: { wait: 60 } });
    const job = box.begin("set -m; nohup terraform destroy & echo $!; wait $!");
    await until(() => box.pending()[0]);
    process.kill(-Number(job.seen.stdout), "SIGHUP");
    await box.decide("approve");
    expect(await job.done).toMatchObject({ status: 0, stdout: expect.stringContaining("terraform destroy") });
  });

  test("has its end logged and its step closed, so that a later edit is not blamed on it", async () => {
    const box = withShims();
    box.write("draft.txt", "1");
    await box.agent("mv draft.txt final.txt");
    const { step } = await until(() => box.log().find(({ event }) => event === "completed"));
    box.write("mine.txt", "2");
    const { stdout } = await box.run("safe-exec", ["undo", "show", step]);
    expect([stdout.includes("final.txt"), stdout.includes("mine.txt")]).toEqual([true, false]);
  });

  test("keeps its name in its messages, its terminal and its signals", async () => {
    const box = withShims();
    expect((await box.agent("rm missing")).stderr).toMatch(/^rm: /);
    box.script(join(box.tools, "terraform"), "[ -t 0 ] && [ -t 1 ] && echo terminal; exec sleep 60");
    const onTerminal = box.terminal(join(box.folder, "terraform"));
    await onTerminal.shows("terminal");
    onTerminal.type("\x03");
    expect((await onTerminal.done).status).toBe(130);
  });

  test("is rated to the end of a list that is too long for one rating", async () => {
    const box = withShims();
    box.write("../thesis.tex", "");
    box.write("last", "");
    expect((await box.agent("rm -f f{1..21000} last")).status).toBe(0);
    expect(box.exists("last")).toBe(false);
    const held = await box.agent("rm -f f{1..4000} ~/thesis.tex g{1..100}");
    expect(held.status).toBe(75);
    expect(box.asked()).toEqual([expect.stringMatching(/thesis\.tex .* # and \d+ more arguments/)]);
  });

  test("gets the code that the guard had to read, and other input is left alone", async () => {
    const box = withShims({ settings: { wait: 60 } });
    expect(await box.agent("echo 'select 1;' | psql")).toMatchObject({ status: 0, stdout: "select 1;\n" });
    const drop = box.agent("{ echo 'drop table users;'; sleep 3; echo late; } | psql");
    await box.decide("approve");
    expect(await drop).toMatchObject({ status: 0, stdout: "drop table users;\nlate\n" });
    const loop = box.agent("printf 'destroy\\nplan\\n' | while read -r verb; do terraform $verb; done");
    await box.decide("approve");
    expect((await loop).stdout).toBe("terraform destroy\nterraform plan\n");
  });
});

describe("the search for the real program", () => {
  test("passes copies, links and version managers, and needs no entry on PATH", async () => {
    const box = withShims();
    const [copy, links, manager] = ["copy", "links", "manager"].map((name) => join(box.root, name));
    cpSync(box.folder, copy, { recursive: true });
    box.write(join(links, "other"), "");
    symlinkSync(join(box.folder, "terraform"), join(links, "terraform"));
    box.script(join(manager, "terraform"), `exec ${box.folder}/terraform "$@"`);
    const PATH = [links, box.folder, copy, `${box.folder}/`, manager, box.plainPath].join(":");
    expect((await box.agent("terraform plan", { env: { PATH } })).stdout).toBe("terraform plan\n");
    const direct = await box.run(join(box.folder, "terraform"), ["plan"], { env: { PATH: box.plainPath } });
    expect(direct.stdout).toBe("terraform plan\n");

    rmSync(join(box.tools, "terraform"));
    const PATH_WITHOUT = [links, box.folder, copy, manager].join(":");
    expect(await box.agent("terraform plan", { env: { PATH: PATH_WITHOUT } })).toMatchObject({
      status: 127,
      stderr: "terraform: command not found\n",
    });
  });
});

describe("a top-level call", () => {
  test("is refused at once, and passes once after approval", async () => {
    const box = withShims();
    const held = await box.agent("eval 'terraform destroy'; exit");
    expect(held).toMatchObject({
      status: 75,
      stdout: "",
      stderr: expect.stringContaining("send the same command again"),
    });
    await box.decide("approve");
    expect(await box.agent("terraform destroy")).toMatchObject({ status: 0, stdout: "terraform destroy\n" });
    expect((await box.agent("terraform destroy")).status).toBe(75);
  });

  test("reaches the person's queue under another HOME, or none", async () => {
    const box = withShims();
    await box.agent(`HOME=$PWD terraform destroy; env -i ${box.folder}/rm -r ~/letters`);
    expect(box.asked()).toEqual(["terraform destroy", `rm -r ${box.home}/letters`]);
  });

  test("that is killed while it waits leaves the approval for a retry", async () => {
    const box = withShims({ settings: { wait: 60 } });
    const waiting = box.begin("terraform destroy");
    await until(() => waiting.seen.stderr.includes("Waiting"));
    waiting.kill("SIGKILL");
    await waiting.done;
    await box.decide("approve");
    expect((await box.agent("terraform destroy")).stdout).toBe("terraform destroy\n");
    expect(box.asked()).toHaveLength(1);
  });

  test("does not run when the guard cannot answer", async () => {
    const box = withShims();
    box.settings("{ broken");
    expect(await box.agent("terraform plan")).toMatchObject({ status: 78, stdout: "" });
    const file = join(box.folder, "terraform");
    const text = readFileSync(file, "utf8");
    for (const broken of [
      text.replace("se_launcher=", "se_launcher=/gone"),
      text.replace(/se_node=.*/, "se_node=/usr/bin/true"),
    ]) {
      writeFileSync(file, broken);
      expect(await box.agent("terraform plan")).toMatchObject({
        status: 70,
        stdout: "",
        stderr: expect.stringContaining("has not run"),
      });
    }
  });
});
