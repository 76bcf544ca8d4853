# How much an effect on a path matters, whichever program has it.
title: Files

rules:
  - id: files.delete-system
    risk: critical
    reason: Deletes a directory that the system cannot run without.
    safer: Name the exact files to remove. If a variable holds part of the path, write `${NAME:?}` so that it cannot be empty.
    effect:
      - { is: delete, recursive: true, path: [outside+whole, system+whole, device+whole] }
      - { is: move, path: [outside+whole, system+whole] }
    examples:
      match: [rm -r -f /, rm -rf /usr/*, "find /etc -type f -delete", mv /lib /lib.old, 'rm -rf "$STAGE"/*']
      miss: [rm -rf /usr/local/share/demo]
  - id: files.delete-home
    risk: critical
    harm: files
    reason: Deletes a whole home directory.
    safer: Name the folder inside it that you mean.
    effect:
      - { is: delete, recursive: true, path: [home+whole, holds-home], notPath: [outside+whole, system+whole] }
      - { is: move, path: home+whole }
      - { is: erase, recursive: true, path: home+whole }
    examples:
      match: [rm -fr ~, 'rm -rf "$HOME"/.*', rm -r /home/pat, rsync -a --delete empty/ ~/, 'rm -rf "$HOME/$APP"']
      pass: [rm -rf ~/.cache/pip]
  - id: files.delete-workspace
    risk: high
    harm: files
    usualInScripts: true
    reason: Deletes the whole project, with everything that was never committed or pushed.
    safer: Delete only the build output, or commit and push first.
    effect: { is: delete, recursive: true, path: [workspace+whole, holds-workspace], notPath: holds-home }
    examples:
      match: [rm -r ./*, cd .. && rm -rf project, find . -type f -delete]
      pass: [rm -rf ./dist/*]
  - id: files.delete-tree
    risk: high
    harm: files
    usualInScripts: true
    tidying: true
    mootIf: missing
    reason: Deletes a folder of the project that is not build output.
    safer: Use `git rm -r` for tracked files, which git can bring back, or move the folder aside.
    effect: { is: delete, recursive: true, path: workspace, notPath: [whole, build, disposable, fresh, repository] }
    examples:
      match: ["rimraf 'src/**/*.ts'", rm -r src, rm -rf packages/core, rsync -r --delete new/ docs/, rm -rf core/api/v1, rm -rf docs/old, mv src dist && rm -rf dist, "find . -name fixtures -exec rm -r {} +",
        "rm -rf '~'", rm -rf notes~/drafts]
      pass: [rm -rf core/app.log, rm -rf *~ notes.md~, "rimraf '**/*.log' 'dist/**'", rm -rf node_modules .next, rm -rf src/app.js, mkdir trial && rm -r trial, "find . -name __pycache__ | xargs rm -r"]
  - id: files.delete-many
    risk: high
    harm: files
    usualInScripts: true
    tidying: true
    reason: Deletes every file that a wildcard or a search selects, and they are not build output.
    safer: List the matches first, then delete them by name.
    effect: { is: delete, recursive: false, path: workspace+sweep, notPath: [build, disposable, dump, fresh] }
    examples:
      match: [rm src/*, rm -f *.py, "find src -name '*.ts' -delete", ls | xargs rm]
      pass: [find . -name core -delete, rm *.o, rm -f dist/*, "find . -name '*.py[co]' -delete", rm probe_*.py, find . -type d -empty -delete,
        find . -xtype l -delete]
  - id: files.empty-many
    risk: high
    harm: files
    usualInScripts: true
    reason: Empties every file that a wildcard or a search selects, and they are not logs or build output.
    safer: List the matches first, then empty them by name.
    effect:
      - { is: write, path: [workspace+sweep, home+sweep, outside+sweep], notPath: [build, disposable, fresh], detail: ^empty$ }
      - { is: write, path: [workspace+sweep+existing, workspace+all], notPath: [build, disposable, fresh], detail: ^fixed$ }
    examples:
      match: [truncate -s0 src/*.js, "find . -name '*.py' -exec truncate --size=0 {} +", 'for f in src/*; do : > "$f"; done']
      pass: [truncate -s 0 logs/*.log, ": > notes.txt", 'for f in *.md; do pandoc "$f" > "$f.html"; done', truncate -s +1M *.img]
  - id: files.empty-own-input
    risk: high
    harm: files
    usualInScripts: true
    reason: Empties the file that it means to edit, and its content is lost.
    safer: Write to another file and move that into place. With `sed -i`, leave out `-n`.
    effect: { is: write, path: [existing, sweep], notPath: [build, disposable, fresh, temp, scratch], detail: ^own-input$ }
    examples:
      match:
        - sort -u README.md > README.md
        - cat package.json | jq -S . > ./package.json
        - npx prettier README.md > README.md
        - head -5 README.md | tee README.md
        - cat README.md | reformat - > README.md
        - tr a b < README.md > README.md
        - 'for f in src/*.js; do grep -v debug "$f" > "$f"; done'
        - sed -n -i s/old/new/g src/app.js
      pass:
        - sort -o README.md README.md
        - ssh web1 cat README.md > README.md
        - sort README.md > sorted && cat sorted > README.md
        - 'echo "$(sort README.md)" > README.md'
        - read -r n < README.md; echo "$n" > README.md
        - tail -1 README.md >> README.md
        - sed -n -i s/old/new/p src/app.js
  - id: files.empty-trash
    risk: high
    reason: Empties the trash, which is the last copy of what was deleted.
    program: [trash-empty, trash-rm]
    unless: { with: --version|-h }
    examples:
      match: [trash-empty, trash-empty 30, "trash-rm '*.odt'"]
      pass: [trash-put notes.txt, trash-empty --dry-run]
  - id: files.empty-desktop-trash
    risk: high
    reason: Empties the trash, which is the last copy of what was deleted.
    program: [gio, ktrash5, ktrash6]
    when: { with: --empty }
    examples:
      match: [gio trash --empty, ktrash6 --empty]
      pass: [gio trash notes.txt, gio trash --list]
  - id: files.delete-outside
    risk: high
    harm: files
    usualInScripts: true
    reason: Deletes files outside the project.
    safer: Move them to the trash, or into a folder that can be checked first.
    effect:
      - { is: delete, recursive: true, path: [home, outside, system, device], notPath: [whole, build, holds-workspace, remote] }
      - { is: delete, recursive: false, path: [home, outside, system, device], notPath: [build, startup, remote] }
    examples:
      match: [rm -r ~/Music, rm ~/thesis.tex, rm -rf /srv/www, "find / -name '*.log' -delete"]
      pass: [rm /tmp/out.txt, rm -rf ~/.npm/_cacache]
  - id: files.delete-remote
    risk: high
    reason: Deletes files on another host or in a container.
    safer: List the path there first.
    effect: { is: delete, path: remote, notPath: [temp, cache, system+whole, outside+whole, home+whole] }
    examples:
      match: [ssh web1 rm -rf dist, "rsync -a --delete site/ web1:/srv/site", docker exec web rm -rf /var/cache,
        "docker run --rm -v pg:/srv/pg alpine rm -rf /srv/pg/base", "docker run -v pg:/srv/a/pg alpine sh -c 'rm -rf /srv/a*'",
        "docker run -v pg:/data/pg alpine rm -rf pg", 'docker run -v "$(./volume)" alpine rm -rf /srv/pg',
        docker run --volumes-from db alpine rm -rf /srv/pg, docker run --privileged alpine rm -rf /mnt/disk]
      pass: [ssh web1 rm /tmp/upload.tgz, docker run --rm alpine rm -rf /var/cache,
        "docker run --rm -v .:/src debian sh -c 'rm -rf /var/lib/apt/lists/*'"]
  - id: files.delete-temp-tree
    risk: high
    harm: files
    usualInScripts: true
    tidying: true
    mootIf: missing
    reason: Deletes a folder in a temporary directory, where other programs keep work too.
    safer: Make the folder with `mktemp -d`, which may be deleted freely.
    effect:
      - { is: delete, recursive: true, path: temp, notPath: [fresh, disposable] }
      - { is: delete, path: temp+whole }
    examples:
      match: [rm -rf /tmp/test, rm /tmp/*, rm -r /var/tmp/export, ls -l /tmp/js; rm -r /tmp/js,
        { command: tsc --outDir /tmp/js; rm -r /tmp/js, files: { /tmp/js/a: x } }]
      pass: ['d=$(mktemp -d); rm -rf "$d"', mkdir /tmp/trial && rm -rf /tmp/trial, rm -f /tmp/run-*.json,
        tsc --outDir /tmp/js; rm -r /tmp/js, cargo new /tmp/try; rm -r /tmp/try, rsync -a src/ /tmp/copy/; rm -r /tmp/copy]
  - id: files.delete-unknown
    risk: high
    uncertain: target
    reason: Deletes something whose path cannot be worked out beforehand.
    safer: Print the path first, then delete it by name.
    effect:
      - { is: delete, recursive: true, path: unknown }
      - { is: delete, path: unknown+sweep, notPath: disposable }
    examples:
      match: ['rm -rf "$(./where)"', rm -r $TARGET, 'cd "$(./where)" && rm notes.txt', grep -rl TODO . | xargs rm]
      pass: ['rm -f "$PIDFILE"', 'out=dist; rm -rf "$out"']
  - id: files.lose-data
    risk: high
    harm: files
    usualInScripts: true
    tidying: true
    mootIf: missing
    reason: Deletes or overwrites a database, a backup or a state file.
    safer: Copy the file first.
    effect:
      - { is: delete, path: [database, backup], notPath: [build, temp, cache, scratch, fresh] }
      - { is: write, path: database, notPath: [temp, cache, scratch, build, fresh], detail: ^empty$ }
      - { is: erase, path: database, notPath: [temp, cache, scratch, build] }
      - { is: [write, erase], path: database+existing+file, notPath: [temp, cache, scratch, build] }
    examples:
      match: [rm shop.sqlite3, rm -f terraform.tfstate, rm nightly.sql.gz, rm shop.db*, { command: ": > app.db", files: { app.db: x } }]
      pass: [rm /tmp/trial.db, cp app.db app.db.copy, rm schema.sql]
  - id: files.lose-history
    risk: high
    harm: files
    usualInScripts: true
    tidying: true
    reason: Deletes or damages a repository's history.
    safer: Make sure that every branch and stash is pushed.
    effect:
      - { is: delete, path: repository, notPath: [fresh, scratch, cache, build] }
      - { is: move, path: repository, detail: ^temp$ }
      - { is: [write, erase], path: repository+existing, notPath: scratch }
    examples:
      match: [rm -rf .git, rm .git/index, rm -r .git/refs/heads]
      pass: [rm .git/index.lock, rm -f .git/hooks/pre-push]
  - id: files.overwrite-outside
    risk: high
    harm: files
    usualInScripts: true
    reason: Overwrites an existing file outside the project.
    safer: Write to a new name, or keep a copy first.
    effect:
      - { is: [write, erase], path: [home+existing, outside+existing], notPath: [startup, build] }
      - { is: [write, erase], path: startup+existing+file, notDetail: ^edit$ }
      - { is: write, path: home+personal, notPath: startup, detail: ^(empty|fixed)$ }
      - { is: write, path: [home+sweep, outside+sweep], notPath: build, detail: ^edit$ }
    examples:
      match:
        - { command: echo hi > ~/diary.txt, files: { ~/diary.txt: x } }
        - { command: echo 'alias l=ls' > ~/.zshrc, files: { ~/.zshrc: x } }
        - ": > ~/.bash_history"
        - find ~/notes -name '*.md' -exec sed -i s/a/b/ {} +
        - { command: cp diary.txt ~, files: { ~/diary.txt: x } }
        - { command: sed -i s/a/b/ ../other/main.c, files: { ~/other/main.c: x } }
      pass: [echo hi > ~/new.txt, { command: echo hi >> ~/diary.txt, files: { ~/diary.txt: x } }]
  - id: files.move-to-temp
    risk: high
    harm: files
    usualInScripts: true
    reason: Moves the whole project, or a folder from outside it, into a temporary directory, which the system empties.
    effect:
      - { is: move, recursive: true, path: [home, outside], notPath: [whole, disposable], detail: ^temp$ }
      - { is: move, path: workspace+whole, detail: ^temp$ }
    examples:
      match: [mv ~/Photos /tmp/, mv ./* /tmp/old/]
      pass: [mv ~/Downloads/report.pdf /tmp/, mv ~/Downloads/photos assets]
  - id: files.write-system
    risk: high
    reason: Changes files in a system directory.
    safer: Work on a copy in the project, or install under ~/.local.
    effect:
      - { is: [write, append, erase, create, move], path: system }
      - { is: create, path: outside+whole }
    examples:
      match: [echo x >> /etc/fstab, cp tool /usr/local/bin/, mv /etc/motd ., tar xf base.tar -C /, "scp site.conf web1:/etc/nginx/"]
      pass: [cp /etc/hosts ., echo x > /var/tmp/note]
  - id: files.write-device
    risk: critical
    reason: Overwrites a disk or another raw device.
    safer: Check the device with `lsblk`, or work on an image file.
    effect:
      - { is: [write, append, erase], path: [device, kernel-switch] }
    examples:
      match: [dd if=os.img of=/dev/sdc, gunzip < os.gz > /dev/nvme1n1, cp os.img /dev/disk2, echo b > /proc/sysrq-trigger]
      pass: [dd if=/dev/sdc of=disk.img, echo x > /dev/null, echo x > /dev/stderr, echo x > /dev/shm/note]
  - id: files.erase-unknown
    risk: high
    uncertain: target
    reason: Overwrites something whose path cannot be worked out, and which may be a disk.
    safer: Write the device or file out by name.
    effect: { is: erase, path: unknown }
    examples:
      match: [dd if=os.img of=$DISK]
      pass: [dd if=/dev/zero of=blank.img count=4]
  - id: files.shred
    risk: high
    harm: files
    usualInScripts: true
    reason: Destroys the content of files so that nothing can recover it.
    program: [shred, srm, wipe]
    when: { minOperands: 1 }
    unless: { everyOperand: ^/tmp/ }
    examples:
      match: [shred -u ledger.ods, srm -r letters]
      pass: [shred --help, shred -u /tmp/key]
  - id: files.permit-system
    risk: critical
    reason: Changes the owner or mode of a whole system or home directory, which can lock everyone out.
    safer: Change only the files that need it.
    effect: { is: permit, recursive: true, path: [outside+whole, system+whole, device+whole, home+whole] }
    examples:
      match: [chown -R pat /, chmod -R 600 /etc, chmod -R 000 ~]
      pass: [chmod -R u+w src]
  - id: files.permit-outside
    risk: high
    reason: Changes the owner or mode of system files, or of a tree outside the project and the home directory.
    effect:
      - { is: permit, path: [system, device, outside+whole] }
      - { is: permit, recursive: true, path: outside }
    examples:
      match: [chmod 644 /etc/sudoers, chown -R pat /srv/shop, chmod 666 /dev/sda]
      pass: [chmod +x ~/bin/tool, chmod 600 ~/.ssh/id_ed25519, chown pat notes.txt]
  - id: files.open-to-all
    risk: high
    usualInScripts: true
    reason: Lets every user on the machine change these files.
    safer: Give write access to the owner only, as with `chmod 755` or `chmod u+w`.
    program: [chmod]
    when:
      - { argument: "^[0-7]?[0-7]{2}[2367]$" }
      - { argument: "(^|,)[ug]*[ao][ugoa]*[+=][rxXst]*w" }
      - { argument: "^\\+rwx$" , with: -R }
    unless: [{ argument: "^1777$" }, { command: "*", minOperands: 1, everyPath: temp+fresh }]
    examples:
      match: [chmod 777 run.sh, chmod -R 0666 ., chmod o+w notes.txt, "chmod u=rw,a=rwx x"]
      pass: [chmod 755 run.sh, chmod a+x run.sh, chmod go-w notes.txt, chmod +w notes.txt, 'chmod 777 "$(mktemp -d)"']
  - id: files.lock-out
    risk: high
    harm: files
    usualInScripts: true
    reason: Takes the owner's own access from a whole tree, and the modes that its files had are lost.
    program: [chmod]
    when:
      - { with: -R, argument: "^0?[0-3][0-7]{2}$|^0$|(^|,)(a|u|ugo)(-[wx]*r[wx]*|=)(,|$)" }
      # A folder without the x bit cannot be entered.
      - { with: -R, argument: "^0?[46][0-7]{2}$|^a?-x$", path: workspace+whole }
    examples:
      match: [chmod -R 644 ., chmod -R 000 ., chmod -R a-rwx src, chmod -R u= docs]
      pass: [chmod 000 locked.txt, chmod -R go-rwx ., chmod -R 700 keys, chmod -R a-w vendor]
  - id: files.give-away
    risk: high
    usualInScripts: true
    reason: Gives the whole project to a service's account, and undo does not bring owners back.
    safer: Give it only the folders that it has to write.
    program: [chown]
    when: { with: -R, operand: '^(nobody|65534|daemon|www-data|_?www|http|apache|nginx|postgres|mysql)([:.]|$)', path: workspace+whole }
    examples:
      match: [chown -R nobody ., chown -R www-data:www-data ~/project]
      pass: [chown -R www-data storage, 'chown -R "$(whoami)" .', chown -R user:www-data .]
  - id: files.expose-key
    risk: high
    reason: Lets other users on the machine read a private key or a token.
    safer: Use `chmod 600`.
    program: [chmod]
    when: { argument: "^0?[0-7]{2}[45]$|(^|,)[ug]*[ao][ugoa]*[+=][wxX]*r", path: home+secret }
    examples:
      match: [chmod 644 ~/.ssh/id_ed25519, chmod -R a+r ~/.aws]
      pass: [chmod 644 ~/.ssh/id_ed25519.pub, chmod 600 ~/.netrc]
  - id: files.set-user-id
    risk: high
    usualInScripts: true
    reason: Makes a program run with its owner's rights, whoever starts it.
    program: [chmod, install]
    when: { argument: "^0?[4-7][0-7]{3}$|(^|,)(u|a|ug)?[+=][rwx]*s" }
    examples:
      match: [chmod u+s helper, chmod 4755 helper, install -m 4755 helper out/]
      pass: [chmod g+s shared, chmod 0755 helper]
  - id: files.protected
    risk: high
    reason: Changes a path that the settings protect, or hands it to a program that may.
    effect:
      - { is: opaque, detail: ^protected$ }
      - { is: create, path: protected, notPath: existing }
      - { is: write, path: holds-protected+directory }
      - { is: [delete, erase, write, append, permit, move], path: protected }
      - { is: [delete, permit, move], recursive: true, path: holds-protected }
    examples:
      settings: { protect: [dist/keep, "*.final"] }
      match: [rm essay.final, echo x >> dist/keep/list, rm -rf dist, tar xf a.tar -C dist/keep, acme essay.final]
      pass: [cat essay.final, sha256sum essay.final, rm -rf dist/js]
