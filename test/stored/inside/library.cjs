// Prints what each documented export of the package gives.
const { assess, createContext, loadPolicy, RISKS } = require("safe-exec");

import("safe-exec").then((imported) => {
  const context = { cwd: "/home/user/project" };
  const { cwd, home, env, files } = createContext(context);
  const results = {
    RISKS,
    imported: Object.fromEntries(Object.entries(imported).map(([name, value]) => [name, typeof value])),
    context: { cwd, home, path: env.PATH, files: typeof files },
    harmless: assess("ls"),
    held: assess("rm -rf ~/papers", context),
    inScript: assess("bash tidy.sh", context),
    withoutPolicy: assess("ship --prod", context).decision,
    withPolicy: assess("ship --prod", context, loadPolicy(context)),
    settingsSchema: Object.keys(require("safe-exec/settings.schema.json").properties),
    projectSchema: Object.keys(require("safe-exec/project.schema.json").properties),
    name: require("safe-exec/package.json").name,
  };
  console.log(JSON.stringify(results));
});
