import { expect, test } from "vitest";
import { toInner, toInnerFrom, toNative } from "../../src/platform/windows/paths.ts";

test.each([
  ["C:\\Users\\Ann", "/c/Users/Ann"],
  ["c:/Users\\Ann", "/c/Users/Ann"],
  ["D:", "/d"],
  ["/C/Users", "/c/Users"],
  ["/mnt/c/Users", "/c/Users"],
  ["/cygdrive/e/x", "/e/x"],
  ["\\\\?\\C:\\Users", "/c/Users"],
  ["\\\\files\\team\\plan.txt", "/unc/files/team/plan.txt"],
  ["\\\\?\\UNC\\files\\team\\plan.txt", "/unc/files/team/plan.txt"],
  ["..\\src\\a.js", "../src/a.js"],
  ["/mnt/data", "/mnt/data"],
])("%s is %s inside", (given, inner) => {
  expect(toInner(given)).toBe(inner);
  expect(toInner(inner)).toBe(inner);
});

test.each([
  ["/c", "C:\\"],
  ["/c/Users/Ann", "C:\\Users\\Ann"],
  ["/unc/files/team", "\\\\files\\team\\"],
  ["/unc/files/team/plan.txt", "\\\\files\\team\\plan.txt"],
  ["/dev/null", "/dev/null"],
])("%s is %s to Windows", (inner, native) => expect(toNative(inner)).toBe(native));

test.each([
  ["/d/work", "\\Windows", "/d/Windows"],
  ["/unc/files/team/work", "\\old", "/unc/files/team/old"],
  ["/d/work", "/dev/null", "/dev/null"],
  ["/d/work", "/", "/"],
  ["/d/work", "src", "src"],
])("from %s, %s is %s", (cwd, given, inner) => expect(toInnerFrom(cwd, given)).toBe(inner));
