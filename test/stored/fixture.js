// A fixture is one YAML file: the time at which it was saved, what the recorder noted, and the jail's files.
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import { parse, stringify } from "yaml";
import { HOME } from "./jail.js";

const fileOf = (name) => new URL(`format-1/${name}.yaml`, import.meta.url);

/** Each path at or below `top`, parents first, with its `mode` and one of `folder`, `symlink`, `hardLink`, `content`. */
export function filesIn(box, top) {
  const files = {};
  const firstNames = new Map();
  function visit(path) {
    const file = box.outside(path);
    const stats = fs.lstatSync(file);
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) files[path] = { symlink: fs.readlinkSync(file) };
    else if (stats.isDirectory()) {
      files[path] = { mode, folder: true };
      for (const name of fs.readdirSync(file).sort()) visit(`${path}/${name}`);
    } else if (firstNames.has(stats.ino)) files[path] = { hardLink: firstNames.get(stats.ino) };
    else {
      const bytes = fs.readFileSync(file);
      files[path] = { mode, content: isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : bytes };
      firstNames.set(stats.ino, path);
    }
  }
  visit(top);
  return files;
}

export function inodeOf(box, path) {
  const { ino, ctimeMs, birthtimeMs } = fs.lstatSync(box.outside(path));
  return { ino, ctimeMs, birthtimeMs };
}

/** `inodes` names the paths that the guard has noted by their inode or time of birth. */
export function save(name, box, { inodes = [], ...notes }) {
  const files = { ...filesIn(box, HOME), ...filesIn(box, "/tmp") };
  for (const path of inodes) files[path].inode = inodeOf(box, path);
  const fixture = { savedAt: new Date().toISOString(), notes, files };
  const text = stringify(fixture, { customTags: ["binary"], lineWidth: 0, aliasDuplicateObjects: false });
  fs.writeFileSync(fileOf(name), `# Written by test/stored/record.js. Do not edit.\n${text}`);
}

export function load(name) {
  return parse(fs.readFileSync(fileOf(name), "utf8"), { customTags: ["binary"] });
}

/** Lays the files out in a jail, and sets its clock to the moment at which they were saved. */
export function restore({ savedAt, files }, box) {
  const entries = Object.entries(files);
  for (const [path, { mode, folder, symlink, hardLink, content }] of entries) {
    const file = box.outside(path);
    if (folder) fs.mkdirSync(file, { recursive: true });
    else if (symlink) fs.symlinkSync(symlink, file);
    else if (hardLink) fs.linkSync(box.outside(hardLink), file);
    else fs.writeFileSync(file, content);
    if (mode) fs.chmodSync(file, mode);
  }
  for (const [path] of entries) fs.lutimesSync(box.outside(path), new Date(savedAt), new Date(savedAt));
  const inodes = entries.flatMap(([path, { inode }]) => (inode ? { real: inodeOf(box, path), saved: inode } : []));
  box.write("/etc/inodes", JSON.stringify(inodes));
  box.setClock(savedAt);
}
