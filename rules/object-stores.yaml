title: Object stores
harm: remote

tools:
  - names: [rclone]
    flags: [-n --dry-run]
    values: [--config, --include, --exclude, --filter, --filter-from, --exclude-from, --include-from, --files-from,
      --transfers, --checkers, --bwlimit, --log-file, --log-level, --min-age, --max-age, --min-size, --max-size,
      --backup-dir, --suffix, --stats]
    inert: { with: -n|-h }
    commands:
      - command: copy|copyto|move|moveto|sync
        does:
          - { effect: send, on: $1, extract: &local "^(?!-$)([^:]+)$", recursive: true, when: { operand: ":" } }
          - &download { effect: alter, on: $last, extract: *local, recursive: true, when: { minOperands: 2 } }
          - { effect: alter, on: $1, extract: *local, recursive: true, when: { argument: "^move(to)?$" } }
      - { command: cat, does: [{ effect: fetch, on: $1, extract: "^(.*:.*)$" }] }
      - { command: purge|delete, does: [{ effect: delete, on: $1, extract: *local, recursive: true }] }
  - names: [s3cmd]
    flags: [-n --dry-run, -r --recursive]
    values: [-c --config, --exclude, --include, --host, --region]
    inert: { with: -n|-h }
    commands:
      - { command: put|sync, does: &upload [{ effect: send, on: $butLast, extract: *local, recursive: -r }, *download] }
      - { command: get, does: [*download] }
  - names: [s5cmd]
    values: [--endpoint-url, --profile, --numworkers, --log, --exclude, --include]
    inert: { with: -h }
    commands:
      - { command: cp|mv|sync, does: *upload }
  - names: [mc, mcli, minio-client]
    flags: [-r --recursive]
    values: [-C --config-dir]
    inert: { with: -h|--fake }
    commands:
      - { command: cp|put|mirror, does: *upload }
  - names: [b2, b2v3, b2v4, backblaze-b2]
    inert: { with: -h|--dryRun }
    commands:
      - { command: [upload-file|upload_file, file upload], does: [{ effect: send, on: $2 }] }
  - names: [hdfs, hadoop]
    style: words
  - names: [ossutil, ossutil64]
  - names: [rados]
    values: [-p --pool, -N --namespace, -c --conf]

rules:
  - id: storage.delete
    risk: high
    reason: Deletes stored objects or a whole bucket.
    safer: List what the path matches first, or use the tool's dry run.
    program: [rclone, s3cmd, s5cmd, s4cmd, mc, ossutil, obsutil, coscli, coscmd, swift, uplink, qshell, rados, juicefs,
      dbxcli, gdrive, lakectl, tigris]
    when:
      command: [rm|rb|del|delete|deletefile|purge|cleanup|rmr|rmpool|destroy|deletebucket|batchdelete|expire,
        files|fs|repo|bucket|buckets|object|objects rm|delete, backend cleanup-hidden, branch reset|delete]
    unless: { with: -h }
    examples:
      match: ["rclone purge drive:photos", "rclone delete s3:logs --min-age 30d", "s3cmd del -r s3://uploads",
        "s5cmd rm 's3://uploads/*'", mc rb --force minio/uploads, swift delete uploads]
      pass: ["rclone ls drive:delete", "rclone -n purge drive:photos", "s3cmd ls s3://uploads", mc alias rm old,
        "rclone rmdirs drive:photos", mc]

  - id: storage.mirror
    risk: high
    reason: Deletes whatever the destination has and the source lacks.
    safer: Copy without deleting, or look at a dry run first.
    program: [s3cmd, s5cmd, s4cmd, mc, b2, ossutil, coscli, juicefs]
    when: { command: sync|mirror, with: --delete|--delete-removed|--remove|--delete-dst }
    examples:
      match: ["s3cmd sync --delete-removed out/ s3://site", mc mirror --remove out minio/site,
        "b2 sync --delete out b2://site"]
      pass: ["s3cmd sync out/ s3://site", mc mirror out minio/site]

  - id: storage.move
    risk: high
    reason: Moves a whole folder of stored objects, which deletes them where they are.
    safer: Copy them, and delete the originals once the copy has been checked.
    program: [rclone, s3cmd, s5cmd]
    when: [{ command: "move *:*" }, { command: "mv s3://*", argument: '^(-r|--recursive)$|^s3://.*\*' }]
    examples:
      match: ["rclone move drive:photos attic:photos", "s3cmd mv -r s3://uploads/ s3://attic/", "s5cmd mv 's3://uploads/*' s3://attic/"]
      pass: ["rclone moveto drive:a.png drive:b.png", "s3cmd mv s3://uploads/a.png s3://uploads/b.png"]

  - id: storage.rclone-sync
    risk: high
    reason: Makes the destination match the source, deleting every file that the source lacks.
    safer: Use `rclone copy`, or add `--dry-run` or `--backup-dir`.
    program: rclone
    when:
      - { command: sync|bisync, without: --backup-dir }
      - { command: dedupe, argument: "(^|=)(first|newest|oldest|largest|smallest)$" }
    examples:
      match: ["rclone sync photos drive:photos", "rclone dedupe newest drive:photos"]
      pass: ["rclone copy photos drive:photos", "rclone sync photos drive:photos --backup-dir drive:old"]

  - id: storage.delete-from-b2
    risk: high
    reason: Deletes Backblaze files, buckets or keys.
    safer: Hide the file instead, which keeps its versions.
    program: b2
    when: { command: [rm|delete-*|delete_*, bucket|key|replication delete] }
    examples:
      match: ["b2 rm -r --versions b2://backups", b2 delete-bucket backups]
      pass: ["b2 ls b2://backups", "b2 file hide b2://backups/a.gz"]

  - id: storage.remove-access
    risk: high
    reason: Deletes a storage account or the keys to it, or opens a bucket to everyone.
    safer: Disable the account instead, and share single objects by a signed link.
    program: [mc, rclone, radosgw-admin]
    when:
      command: [admin user|group|policy|accesskey rm|remove, admin user svcacct rm|remove, admin bucket remote rm|remove,
        replicate|ilm|event rm|remove, admin decommission start,
        anonymous|policy set public|upload, config delete, user|bucket|object|key rm]
    examples:
      match: [mc admin user rm minio app, mc anonymous set public minio/uploads,
        radosgw-admin bucket rm --bucket uploads]
      pass: [mc admin user ls minio, mc anonymous set none minio/uploads]

  - id: storage.delete-from-hdfs
    risk: high
    reason: Deletes files from HDFS, or formats the name node and loses the whole file system.
    safer: Move the files aside with `-mv`.
    program: hdfs
    when:
      - { command: dfs|fs, with: -rm|-rmr|-expunge|-truncate|-deleteSnapshot, without: -usage }
      - { command: namenode, with: -format }
      - { command: fsck|distcp, with: -delete }
    examples:
      match: [hdfs dfs -rm -r -skipTrash /warehouse, hadoop fs -expunge, hdfs namenode -format, hdfs fsck / -delete]
      pass: [hdfs dfs -ls /warehouse, hadoop fs -usage rm, hdfs fsck /]

  - id: storage.delete-from-cluster
    risk: high
    reason: Deletes or rolls back a pool, volume, image or disk of a storage cluster.
    safer: Take a snapshot, or move an image aside with `rbd trash mv`.
    program: [ceph, rbd, cephadm, gluster, linstor]
    when:
      command: [osd pool delete|rm, osd purge|destroy|rm|lost, fs rm|reset, fs volume|subvolume|subvolumegroup rm,
        mon rm|remove, auth del|rm, osd crush rm|remove, volume remove-brick, peer detach, orch rm, orch osd|host|daemon rm,
        orch device zap, rm|remove|rm-cluster|zap|zap-osds,
        snap rm|remove|purge|rollback|revert, trash rm|remove|purge, snapshot delete|restore,
        volume|resource|resource-definition|storage-pool delete]
    unless: [{ with: -h }, { command: volume remove-brick, operand: ^(status|stop)$ }]
    examples:
      match: [ceph osd pool rm data data --yes-i-really-really-mean-it, rbd -p vms rm disk1,
        gluster volume delete media]
      pass: [ceph osd pool ls, rbd trash mv vms/disk1, gluster volume info]

  - id: storage.print-credentials
    risk: high
    harm: none
    reason: Prints the keys and tokens of the configured stores.
    safer: Use `rclone config redacted`.
    program: [rclone, s3cmd]
    when: [{ command: config show|dump, exposed: true }, { with: --dump-config, exposed: true }]
    examples:
      match: [rclone config dump, s3cmd --dump-config]
      pass: [rclone config redacted, rclone listremotes]

  - id: storage.expire-objects
    risk: high
    reason: Sets a rule under which the store deletes objects by itself, old ones at once.
    safer: List what the rule covers first.
    program: mc
    when: { command: ilm, argument: '^--expir(e|y)-(days|date)' }
    examples:
      match: [mc ilm rule add --expire-days 7 minio/uploads]
      pass: [mc ilm rule ls minio/uploads]

  - id: storage.unpin
    risk: high
    reason: Unpins or collects content that this node may hold the only copy of.
    program: [ipfs, ipfs-cluster-ctl]
    when: { command: [pin|files|key rm, pin remote rm, repo gc] }
    examples:
      match: [ipfs pin rm bafy1, ipfs repo gc]
      pass: [ipfs pin ls, ipfs add README.md]
