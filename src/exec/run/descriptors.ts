import { readdirSync, readlinkSync } from "node:fs";

function target(descriptor: number): string {
  try {
    return readlinkSync(`/proc/self/fd/${descriptor}`);
  } catch {
    // The listing includes the descriptor that read it, which is closed by now.
    return "";
  }
}

/**
 * The `stdio` entries from 3 up that hand a child what this process inherited, such as `3>file`.
 * Node marks the low descriptors close-on-exec at start-up and mixes its own in among them: event
 * descriptors, and pipes of which it holds both ends. Only /proc tells them apart.
 */
export function inheritedDescriptors(): (number | "ignore")[] {
  let open: number[];
  try {
    open = readdirSync("/proc/self/fd").map(Number);
  } catch {
    return [];
  }
  const targets = new Map(open.map((descriptor) => [descriptor, target(descriptor)]));
  const standard = [0, 1, 2].map((descriptor) => targets.get(descriptor));
  const all = [...targets.values()];
  const inherited = open.filter((descriptor) => {
    const name = targets.get(descriptor) ?? "";
    if (!name.startsWith("pipe:")) return name.startsWith("/") || name.startsWith("socket:");
    return standard.includes(name) || all.indexOf(name) === all.lastIndexOf(name);
  });
  return Array.from({ length: Math.max(2, ...inherited) - 2 }, (_, index) =>
    inherited.includes(index + 3) ? index + 3 : "ignore",
  );
}
