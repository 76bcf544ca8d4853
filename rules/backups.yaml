title: Backups

tools:
  - names: [borg, borg2]
    values: [-r --repo, --remote-path, --rsh, --lock-wait]
    inert: { with: -n|-h }
    commands: [{ command: with-lock, optionsEndAfter: 1, does: [{ effect: run, on: $2.. }] }]
  - names: [restic, rustic, resticprofile]
    values: [-r --repo, -p --password-file, --password-command, -o --option, --cache-dir, --tag, -H --host]
    inert: { with: -n|-h }
  - { names: [borgmatic], values: [-c --config, -v --verbosity], inert: { with: -n|-h } }
  - { names: [velero], values: [-n --namespace, --kubeconfig, --kubecontext], inert: { with: -h } }
  - { names: [btrbk], values: [-c --config, -l --loglevel], inert: { with: -n|-h } }
  - { names: [tarsnap], values: [-f, -C, --keyfile, --cachedir] }

rules:
  - id: backup.delete
    risk: high
    reason: Deletes backups, or a key that opens them.
    safer: List what would go first, with a dry run where there is one.
    program: [borg, borgmatic, restic, autorestic, bup, bupstash, duplicacy, duplicati-cli, plakar, rdiff-backup, kopia,
      proxmox-backup-client, velero, btrbk, pgbackrest, barman, pg_probackup, pg_rman, pg_backupcluster, pbm, medusa,
      clickhouse-backup]
    when:
      - command:
          - delete|prune|forget|compact|recreate|rm|gc|expire|purge|cleanup|prune-older|remove|uninstall|regress
          - rdelete|repo-delete|stanza-delete|delete-*|purge-*
          - key remove|import
          - repair snapshots
          - borg delete|prune|recreate
          - snapshot|snapshots|snap|backup|backups|schedule|restore|repo|backup-location delete|remove|rm|forget
          - blob|content|manifest|policy delete|remove|rm
          - "** expirebasebackups|expiredumps|archivecleanup"
      - { command: ["snapshot expire", "blob gc"], with: --delete }
      - { command: "maintenance run", value: { --safety: '^none$' } }
      - { command: rewrite, with: --forget }
      - { with: --remove-older-than|--prune|--wipe }
      - { command: check, with: --repair }
      - { command: upgrade, with: --inplace }
      - { command: unlock, with: --remove-all }
    examples:
      match:
        - borg prune --keep-daily 3 /mnt/vault
        - restic -r /mnt/vault forget --keep-last 1 --prune
        - pgbackrest --stanza=main stanza-delete
        - velero backup delete nightly --confirm
        - kopia snapshot expire --all --delete
        - kopia maintenance run --full --safety=none
        - restic rewrite --exclude media --forget
        - rdiff-backup --remove-older-than 2W /mnt/vault
        - borg check --repair /mnt/vault
        - borgmatic --prune
        - pg_backupcluster 16 main expiredumps 1
      pass: [borg prune -n --keep-daily 3 /mnt/vault, restic snapshots, restic backup prune, velero backup get]

  - id: backup.print-key
    risk: high
    harm: none
    reason: Prints the key that decrypts a backup repository.
    program: [borg, restic]
    when: [{ command: key export, maxOperands: 1, exposed: true }, { command: cat masterkey, exposed: true }]
    examples:
      match: [borg key export /mnt/vault, restic cat masterkey]
      pass: [borg key export /mnt/vault vault.key, restic cat config]

  - id: backup.delete-confirmed
    risk: high
    reason: Deletes backups.
    safer: Leave out the confirming option to list what would go.
    program: [duplicity, duply, wal-g, wal-e]
    when: { operand: '^(remove-|cleanup$|purge|delete$)', with: --force|--confirm }
    examples:
      match: [duplicity remove-older-than 1M --force file:///mnt/vault, wal-g delete everything FORCE --confirm]
      pass: [duplicity remove-older-than 1M file:///mnt/vault, wal-g delete retain FULL 3]

  - id: backup.delete-archive
    risk: high
    reason: Deletes stored archives.
    program: tarsnap
    when: { with: -d|--nuke }
    examples:
      match: [tarsnap -d -f monday, tarsnap --nuke]
      pass: [tarsnap -c -f monday src, tarsnap --list-archives]

  - id: backup.delete-stored
    risk: high
    reason: Deletes stored backups, or a file's whole history in them.
    program: [barman-cloud-backup-delete, rdiff-backup-delete]
    examples:
      match: [barman-cloud-backup-delete -b 20260101T0100 s3://vault main]
      pass: [barman-cloud-backup-delete --dry-run -b 20260101T0100 s3://vault main]

  - id: backup.restore-over
    risk: high
    reason: Replaces or deletes current data to match a backup.
    safer: Restore into an empty place and compare.
    program: [restic, pgbackrest, kopia, duplicacy, duplicity, rdiff-backup, barman]
    when:
      - { command: ["restore", "snapshot restore"], with: --delete|--delta|--force|--delete-extra }
      - { command: restore, argument: '^(-delete|-overwrite|(--target=)?/)$' }
      - { command: recover, minOperands: 3 }
      # duplicity restores when the address comes first.
      - { command: "*://*", minOperands: 1, with: --force }
    examples:
      match: [pgbackrest --stanza=main --delta restore, restic restore latest --target /,
        barman recover main latest pgdata, duplicity --force file:///mnt/vault site]
      pass: [restic restore latest --target restored, restic recover, duplicity file:///mnt/vault restored]

  - id: backup.delete-data-versions
    risk: high
    reason: Deletes stored versions of data files that Git does not hold.
    safer: Push them to a remote first.
    program: dvc
    when: [{ command: "gc|destroy" }, { command: remove, with: --outs }]
    unless: { with: --dry|-h }
    examples:
      match: [dvc gc -w --cloud, dvc remove train --outs]
      pass: [dvc gc -w --dry, dvc push]

  - id: backup.override-safety
    risk: high
    reason: Updates the parity although files have vanished, or undoes every change since it was last updated.
    safer: See what has changed with `snapraid diff`.
    program: snapraid
    when:
      - { with: -E|--force-empty|-Z|--force-zero }
      - { command: fix, without: [-m, --filter-missing, -e, --filter-error] }
    examples:
      match: [snapraid sync --force-empty, snapraid fix]
      pass: [snapraid sync, snapraid diff, snapraid fix -m]
