const fs = require("node:fs");

// So that hook lines name the jail's Node, and the guard's own children get the clock too.
process.execPath = "/opt/node/bin/node";

// Undo copies and session records know a file by its inode and its times of change and birth, which no call can set.
// Each file that the fixture lists with these reports the saved values, until it is changed.
const inodes = JSON.parse(fs.readFileSync("/etc/inodes", "utf8"));

for (const name of ["statSync", "lstatSync", "fstatSync"]) {
  const original = fs[name];
  fs[name] = (...args) => {
    const stats = original(...args);
    const found = inodes.find(({ real }) => real.ino === stats?.ino && real.ctimeMs === stats.ctimeMs);
    return found ? Object.assign(stats, found.saved) : stats;
  };
}
