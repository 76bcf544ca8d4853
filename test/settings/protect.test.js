import { describe, expect, test } from "vitest";
import { rate } from "../support/rating.js";
import { sandbox } from "../support/sandbox.js";

const isHeld = (command, options) => rate(command, options).findings.some(({ rule }) => rule === "files.protected");

test.each([
  ["$HOME/photos", "~/photos/a"],
  ["$\u007bHOME}/photos/", "~/photos/a"],
  ['"$HOME"/photos', "~/photos/a"],
  ["%USERPROFILE%\\photos", "~/photos/a"],
  ["~user/photos", "~/photos/a"],
  ["/home/$USER/photos", "~/photos/a"],
  ["$ALBUMS/raw", "/srv/albums/raw/a"],
  ["$\u007bMISSING:-$HOME/photos}", "~/photos/a"],
  ["$XDG_CONFIG_HOME/app", "~/.config/app/a"],
  ["$PWD/data", "data/a"],
  [" ~/photos ", "~/photos/a"],
  ["~//photos/./", "~/photos/a"],
  ["~/My Photos", "~/'My Photos'/a"],
  ["~/My\\ Photos", "~/'My Photos'/a"],
  ["'~/My Photos'", "~/'My Photos'/a"],
  ['~/"My Photos"/2020', "~/'My Photos'/2020/a"],
  ["~/Pat's/Sam's", `~/"Pat's/Sam's"/a`],
  ["file:///home/user/My%20Photos", "~/'My Photos'/a"],
  ["conf/*.{yml,yaml}", "conf/a.yaml"],
  ["{conf,etc/{a, b}}/x", "etc/b/x"],
  ["~/photos/{2019..2021}", "~/photos/2020/a"],
  ["app/[id]/page.tsx", "'app/[id]/page.tsx'"],
  ["app/[id]/page.tsx", "app/[id]/page.tsx"],
  ["app/[[...slug]]/*.tsx", "'app/[[...slug]]/page.tsx'"],
  ["app/\\[id\\]/page.tsx", "'app/[id]/page.tsx'"],
  ["app/(shop)/page.tsx", "'app/(shop)/page.tsx'"],
  ["log[0-9]", "log7"],
  ["routes/$id.tsx", "'routes/$id.tsx'"],
  ["{{name}}/setup.py", "'{{name}}/setup.py'"],
  ["docs\\final\\*.md", "docs/final/a.md"],
  ["./data/", "data/a"],
  ["../other/data", "~/other/data/a"],
  ["src/../data", "data/a"],
  ["data/**", "data/a/b"],
  ["**/*.pem", "a/b/c.pem"],
  ["docs/**.md", "docs/a/b.md"],
  ["caf\u00e9", "cafe\u0301/a"],
])("the entry %j protects %s, and not its neighbour", (entry, path) => {
  const options = { policy: { protect: [entry] }, env: { ALBUMS: "/srv/albums" } };
  expect(
    [`echo x >> ${path}`, "echo x >> ~/other.txt other.txt", `cat ${path}`].map((each) => isHeld(each, options)),
  ).toEqual([true, false, false]);
});

test("a leading slash in a project's file may be the project's root", () => {
  const options = { policy: { project: { protect: ["/data"] } } };
  expect(["touch data/a", "touch /data/a", "touch src/data/a"].map((each) => isHeld(each, options))).toEqual([
    true,
    true,
    false,
  ]);
});

describe("writers", () => {
  const files = {
    "~/photos/a.jpg": "x",
    "conf/a.yml": "x",
    "dist/deep/essay.final": "x",
    "new/conf/a.yml": "x",
    "a.jpg": "x",
  };
  const options = { files, policy: { protect: ["~/photos", "conf/*.yml", "*.final"] } };

  test.each([
    "tar xf a.tar -C ~/photos",
    "tar -xzf a.tgz --directory=$HOME/photos",
    "cd ~/photos && tar xf ../a.tar",
    "tar xf a.tar -C ~",
    "unzip -o a.zip -d ~/photos",
    "7z x a.7z -o$HOME/photos",
    "unrar x a.rar ~/photos/",
    "cd ~/photos && cpio -id < ../a.cpio",
    "zip -d ~/photos/a.zip x",
    "mogrify -resize 50% ~/photos/*.jpg",
    "magick mogrify -format png ~/photos/a.jpg",
    "mogrify -path ~/photos a.jpg",
    "convert a.jpg png:$HOME/photos/a.jpg",
    "ffmpeg -y -i a.mov ~/photos/a.jpg",
    "ffmpeg -i a.mov ~/photos/b.mp4 -hide_banner",
    "exiftool -all= ~/photos",
    "sox a.wav ~/photos/a.wav trim 0 1",
    "pandoc a.md -o essay.final",
    "gcc a.c -o ~/photos/a.jpg",
    "tsc --outDir ~/photos",
    "pip install -t ~/photos left-pad",
    "prettier --write .",
    "sd a b conf/a.yml",
    `awk '{ print $1, ($2 > 3) > "conf/a.yml" }' a`,
    `awk '{ printf("%s;", $1) >> "conf/a.yml"; n++ }' a`,
    "rclone copy drive:old ~/photos",
    "rclone move ~/photos drive:old",
    "aws s3 sync s3://old ~/photos",
    "s3cmd get s3://old/a.jpg ~/photos/",
    "gsutil cp gs://old/a.jpg ~/photos",
    "gcloud storage rsync gs://old ~/photos",
    "docker cp web:/a.jpg ~/photos/a.jpg",
    "kubectl cp web:/a.yml conf/a.yml -c app",
    "git diff --output=conf/a.yml",
    "git archive -o ~/photos/a.tar HEAD",
    "sqlite3 ~/photos/index.db 'insert into tags values (1)'",
    "dot -Tpng -O ~/photos/a.dot",
    "exiftool -w txt ~/photos/a.jpg",
    "exif --remove -o ~/photos/a.jpg a.jpg",
    "cloc --report-file=conf/a.yml .",
    "hashdeep -W conf/a.yml a.jpg",
    "lame ~/photos/a.wav",
    "uniq a conf/a.yml",
    "iconv -f latin1 a -o conf/a.yml",
    "rename s/a/b/ ~/photos/*",
    "trash ~/photos",
    "git mv conf settings",
    "git rm conf/a.yml",
    "git clone https://example.org/a ~/photos/a",
    "cp -r new/conf .",
    'cp "$(ls)" ~/photos/',
    "rm -rf dist",
    "find . -name '*.fin*' -delete",
    "jpegoptim ~/photos/a.jpg",
    "acme --into=~/photos",
    "acme -o$HOME/photos/b",
    "cd ~/photos && optipng a.jpg",
    "cd ~/photos && acme render out.png",
    "find ~/photos -name '*.jpg' -exec jhead -purejpg {} +",
    "python3 shrink.py ~/photos",
    "go run ./shrink ~/photos",
    "npx sharp-cli -o ~/photos",
  ])("%s is held", (command) => expect(isHeld(command, options)).toBe(true));

  test.each([
    "tar czf /tmp/a.tgz ~/photos",
    "tar tf ~/photos/a.tar",
    "tar xf ~/photos/a.tar -C /tmp/out",
    "unzip ~/photos/a.zip -d vendor",
    "mogrify -path /tmp/small -resize 50% ~/photos/*.jpg",
    "convert ~/photos/a.jpg -resize 50% small.jpg",
    "magick identify ~/photos/a.jpg",
    "ffmpeg -y -i ~/photos/a.jpg out.mp4",
    "cd ~/photos && ffmpeg -y -i a.jpg -c:v libx264 -f null -",
    "exiftool -Model ~/photos/a.jpg",
    "identify ~/photos/a.jpg; du -sh ~/photos; ls -o ~/photos; file ~/photos/*; tree ~/photos",
    "pdftotext ~/photos/a.pdf -",
    "pdftoppm -r 300 ~/photos/a.pdf page",
    "pdfunite a.pdf ~/photos/b.pdf all.pdf",
    "sox -r 8000 ~/photos/a.wav out.wav",
    "lame -b 128 ~/photos/a.wav out.mp3",
    `awk '$1 > "conf/a.yml" { print ($1 > "conf/a.yml"); print "x" > "/dev/stderr" }' a`,
    "rclone copy ~/photos drive:old",
    "aws s3 sync ~/photos s3://old",
    "docker cp ~/photos/a.jpg web:/a.jpg",
    "sqlite3 ~/photos/index.db 'select * from tags'",
    "cp -r ~/photos /tmp/copy",
    "mkdir -p ~/photos",
    "prettier --check .",
    "black .",
    "git add conf/a.yml && git diff conf/a.yml",
    "kubectl diff -f conf/a.yml",
    "rm -rf node_modules",
    "find . -name '*.pyc' -delete",
    "acme build .",
    "cd ~/photos && acme status --json https://example.org/a",
  ])("%s runs", (command) => expect(rate(command, options).risk).toBe("low"));

  test("the user can say that a program only reads", () => {
    const policy = { ...options.policy, tools: [{ names: ["acme"] }] };
    expect(isHeld("acme ~/photos", { files, policy })).toBe(false);
  });
});

test.each(["$HOME/tmp/a", "~/tmp/{a,b}/", "~/t*/a", "'~/tmp/a'", "$WORK/a", "~/tmp/a/**"])(
  "%s is a scratch folder",
  (entry) => {
    const options = {
      files: { "~/tmp/a/x/y": "", "~/tmp/c/x/y": "" },
      env: { WORK: "/home/user/tmp" },
      policy: { scratch: [entry] },
    };
    expect(["rm -r ~/tmp/a/x", "rm -r ~/tmp/c/x"].map((each) => rate(each, options).decision)).toEqual(["run", "hold"]);
  },
);

test.each([{}, { WORK: "/home/user" }, { WORK: "/" }])("a variable cannot widen a scratch folder: %j", (env) => {
  expect(rate("rm -r ~/Music", { env, policy: { scratch: ["$WORK/"] } }).decision).toBe("hold");
});

test("an entry protects through a link, and locked settings take no variables", async () => {
  const box = sandbox();
  box.write("../disk/photos/a", "x");
  await box.run("/bin/ln", ["-s", "disk/photos", `${box.home}/photos`]);
  const status = async (command) =>
    (await box.run("safe-exec", ["check", command], { env: { WORK: `${box.home}/disk` } })).status;
  box.settings({ protect: ["$HOME/photos/"] });
  expect([await status("touch ~/photos/a"), await status("touch ~/disk/photos/a")]).toEqual([75, 75]);
  box.settings({ scratch: ["$WORK/photos"] });
  expect(await status("rm ~/disk/photos/a")).toBe(0);
  box.settings({ scratch: ["$WORK/photos"], locked: true });
  expect(await status("rm ~/disk/photos/a")).toBe(75);
});
