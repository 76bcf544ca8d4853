import { join } from "node:path";
import { managedFolder } from "../../platform/system.js";
import { type Quirks, switchedOff } from "./quirks.js";

export const qwenQuirks: Quirks = {
  obstacles(file, { cwd, env }) {
    const folder = managedFolder({ linux: "qwen-code", mac: "QwenCode", windows: "ProgramData/qwen-code" });
    const system = env.QWEN_CODE_SYSTEM_SETTINGS_PATH || join(folder, "settings.json");
    const defaults = env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || join(folder, "system-defaults.json");
    return switchedOff([system, defaults, file, join(cwd, ".qwen/settings.json")], ["disableAllHooks"], Boolean);
  },
};
