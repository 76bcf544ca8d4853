// What the fuzzer feeds, and with what. Every command is rated in a made-up project and none is run.
import fc from "fast-check";
import { packs } from "#packs/full";
import { DIALECTS } from "../src/hosts/agents/index.ts";
import { callFrom } from "../src/hosts/hook/call.ts";
import { toolAction } from "../src/languages/tool-calls/render.ts";
import { isGuardError } from "../src/platform/errors.ts";
import { exampleContext } from "../src/rating/examples.ts";
import { damagedText, hostileCommand } from "../test/support/hostile.js";
import { LANGUAGES, taskFiles } from "./fuzz-languages.js";
import { READERS, rate } from "./fuzz-readers.js";
import { OTHER_SHELLS } from "./fuzz-shells.js";

const context = exampleContext();

/** A few characters of a command, repeated until it is long. This finds work that grows faster than the input. */
const stretched = (commands) =>
  fc
    .tuple(commands, fc.nat(), fc.integer({ min: 1, max: 12 }), fc.constantFrom(4000, 30_000, 1_000_000))
    .map(([command, seed, length, size]) => {
      const at = seed % (command.length + 1);
      return command.slice(0, at) + command.slice(at, at + length).repeat(size / length) + command.slice(at);
    });

const FIELDS = "command cmd file_path filePath path pattern patch patchText input content workdir dir_path description";
const patch = hostileCommand.map((text) => `*** Begin Patch\n*** Update File: ${text}\n*** Move to: ${text}`);
const anything = fc.oneof({ weight: 4, arbitrary: hostileCommand }, patch, fc.jsonValue({ maxDepth: 2 }));
const mostly = (arbitrary) => fc.oneof({ weight: 9, arbitrary }, fc.jsonValue({ maxDepth: 1 }));
const toolInput = mostly(fc.dictionary(fc.constantFrom(...FIELDS.split(" ")), anything, { minKeys: 1, maxKeys: 4 }));

const hookCall = fc.constantFrom(...DIALECTS).chain((host) =>
  fc
    .tuple(mostly(fc.constantFrom(...Object.keys(host.tools))), toolInput, mostly(fc.constant(context.cwd)))
    .map(([tool, input, cwd]) => {
      // Every host's spelling at once; an adapter reads only its own.
      const names = { tool_name: tool, toolName: tool, tool };
      const inputs = { tool_input: input, params: input, args: input, command: input?.command };
      return [host.name, { ...names, ...inputs, cwd, session_id: "fuzz" }];
    }),
);

function readHookCall([host, payload]) {
  let call;
  try {
    call = callFrom(
      DIALECTS.find(({ name }) => name === host),
      payload,
      { HOME: context.home },
    );
  } catch (error) {
    if (!isGuardError(error)) throw error;
  }
  if (call) rate(call, { ...context, input: call.content === undefined ? undefined : { text: call.content } });
}

const toolExamples = packs
  .flatMap(({ rules = [] }) => rules)
  .flatMap(({ examples }) => [...(examples?.match ?? []), ...(examples?.pass ?? [])])
  .filter(({ tool }) => tool);
const toolCall = fc.constantFrom(...toolExamples).chain(({ tool, arguments: given = {} }) => {
  const changes = fc.dictionary(fc.constantFrom(...Object.keys(given), "sql", ...FIELDS.split(" ")), anything, {
    maxKeys: 2,
  });
  return fc.tuple(
    damagedText([tool]),
    changes.map((changed) => ({ ...given, ...changed })),
  );
});

function languageTargets([language, { command, code }]) {
  const feed = (text) => rate(`${command} '${text.replaceAll("'", "'\\''")}'`);
  return [
    [language, { share: 0.01, inputs: code, feed }],
    [`long ${language}`, { share: 0.0002, inputs: stretched(code), feed }],
  ];
}

function targetsFor([shell, inputs]) {
  const feed = (command) => rate({ command, shell });
  return [
    [shell, { share: 0.0997, inputs, feed }],
    [`long ${shell}`, { share: 0.0003, inputs: stretched(inputs), feed }],
  ];
}

/** `share` is the target's part of all the inputs. */
export const TARGETS = {
  commands: { share: 0.2462, inputs: hostileCommand, feed: rate },
  "long commands": { share: 0.001, inputs: stretched(hostileCommand), feed: rate },
  ...Object.fromEntries(Object.entries(OTHER_SHELLS).flatMap(targetsFor)),
  ...Object.fromEntries(Object.entries(LANGUAGES).flatMap(languageTargets)),
  "task files": { share: 0.04, inputs: taskFiles, feed: ([line, files]) => rate(line, exampleContext(files)) },
  "tool calls": { share: 0.03, inputs: toolCall, feed: ([tool, given]) => rate(toolAction(tool, given)) },
  "hook calls": { share: 0.09, inputs: hookCall, feed: readHookCall },
  ...READERS,
};
