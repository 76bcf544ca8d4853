import { expect, test } from "vitest";
import { Catalog } from "../../src/catalogue/programs.ts";
import { readAction } from "../../src/languages/index.ts";
import { Scene } from "../../src/languages/shared/scene.ts";
import { NAME } from "../../src/model/value.ts";
import { Targets } from "../../src/paths/targets.ts";
import { exampleContext } from "../../src/rating/examples.ts";

const context = exampleContext({ "notes.txt": "keep\n" });

function effectsOf(command) {
  const budget = { steps: 0 };
  const scene = new Scene(new Targets(context, {}, budget), new Catalog({}), budget);
  readAction(scene, { kind: "shell", command }, context);
  return scene.effects.filter(({ target }) => target).map(({ kind, target }) => [kind, target.path]);
}

test.each([
  "rm notes.txt",
  `python3 -c "import os; os.remove('notes.txt')"`,
  "psql -c '\\! rm notes.txt'",
  `awk 'BEGIN { system("sftp host <<< \\"!rm notes.txt\\"") }'`,
])("every language gives the same effect: %s", (command) => {
  expect(effectsOf(command)).toEqual([["delete", `${context.cwd}/notes.txt`]]);
});

test("an unknown part of find's -path stays unknown", () => {
  const [[, path]] = effectsOf('find . -path "./$(./pick)/*.o" -delete');
  expect(path).toContain(`/${NAME}/`);
});
