title: Disks, volumes and file systems

tools:
  - names: [mke2fs, mkfs.ext2, mkfs.ext3, mkfs.ext4]
    values: [-b, -C, -d, -e, -E, -g, -G, -i, -I, -J, -L, -m, -M, -N, -o, -O, -r, -t, -T, -U]
    inert: { with: -n|-V }
    does: [{ effect: erase, on: $1 }]
  - names: [mkfs.xfs, newfs, newfs_*]
    inert: { with: -N|-V }
    does: &format [{ effect: erase, on: $last }, { effect: erase, on: $butLast, extract: ^(/dev/.+) }]
  # These take an image first and a source directory last.
  - { names: [mkfs.erofs, mkfs.jffs2, mkfs.ubifs, mkfs.cramfs], does: [{ effect: erase, on: $@, extract: ^(/dev/.+) }] }
  - names: [mkfs, mkfs.*, mkdosfs, mkntfs, mkexfatfs, mkreiserfs, mkudffs, mkswap, make-bcache, fdformat, blkdiscard]
    values: [-t --type, -L --label, -U --uuid]
    inert: { with: -h|--no-action|--version }
    does: *format
  - names: [wipefs]
    flags: [-a --all, -n --no-act]
    values: [-o --offset, -t --types, -O --output]
    inert: { with: -n }
    does: [{ effect: erase, on: $@, when: { with: -a|-o } }]
  - names: [flash_erase, flash_eraseall, ubiformat, ubirmvol, ubiupdatevol, nandwrite, nandtest, mformat, ufiformat]
    does: [{ effect: erase, on: $1 }, { effect: erase, on: $2.., extract: ^(/dev/(mtd|ubi).+) }]
  - { names: [flashcp, woeusb, rpi-imager], does: [{ effect: erase, on: $last, extract: ^(/dev/.+) }] }
  - names: [ventoy, Ventoy2Disk.sh]
    does: [{ effect: erase, on: $last, when: { with: -i|-I } }]
  - names: [veracrypt, truecrypt, tcplay]
    values: [-d --device]
    does: [{ effect: erase, on: [$1, -d], when: { with: -c|--create } }]
  - names: [e2image]
    values: [-b, -B, -o, -O]
    inert: { with: -n }
    does: [{ effect: erase, on: $1, when: { with: -I } }, { effect: write, on: $2, unless: { with: -I } }]
  - { names: [xfs_copy, xfs_mdrestore, btrfs-image, dd_rescue, safecopy],
      does: [{ effect: write, on: $last, when: { minOperands: 2 } }] }
  - { names: [btrfs-convert], does: [{ effect: erase, on: $last }] }
  - names: [fsarchiver]
    commands: [{ command: restfs, does: [{ effect: erase, on: $2.., extract: "dest=([^,]+)" }] }]
  - names: [qemu-img]
    values: [-f, -O, -o, -B, -b, -F, -t, -T, -S, -m]
    commands:
      - { command: convert, does: [{ effect: write, on: $last }] }
      - { command: create, does: [{ effect: write, on: $1 }] }
      - { command: dd, does: [{ effect: write, on: of= }] }
      - { command: bench, does: [{ effect: erase, on: $last, when: { with: -w } }] }
  - names: [fio]
    style: words
    values: [-filename, -rw -readwrite, -name]
    inert: { with: -readonly }
    does: [{ effect: erase, on: -filename, extract: ^(/dev/.+), when: { value: { -rw: write|rw|trim } } }]
  - names: [systemd-repart]
    does: [{ effect: erase, on: $1, when: { argument: ^--dry-run=(no|false|0)$ } }]
  - names: [nwipe, sg_sanitize, sg_write_same, sg_write_long, sg_write_verify, sg_write_x, sg_reset_wp]
    does: &devices [{ effect: erase, on: $@, extract: ^(/dev/.+) }]
  - { names: [sg_unmap], inert: { with: -d }, does: *devices }
  - { names: [sg_dd, sgm_dd, sgp_dd, sg_xcopy], does: [{ effect: write, on: of= }] }
  - { names: [f3probe, sg_format], does: [{ effect: erase, on: $last, when: { with: --destructive|--format|-F } }] }
  - names: [badblocks]
    values: [-b, -c, -d, -e, -i, -o, -p, -t]
    does: [{ effect: erase, on: $1, when: { with: -w } }]
  - names: [fdisk, gdisk, cfdisk, cgdisk, fixparts]
    values: [-b --sector-size, -t --type, -o --output, -w --wipe]
    inert: { with: -l|--list|-x|--list-details|-s|--getsz|-h }
    does: [{ effect: erase, on: $1 }]
  - names: [sfdisk]
    values: [-N --partno, -X --label, -o --output, -O --backup-file, -w --wipe, -u --unit, --relocate]
    inert:
      - { with: -l|--list|-d|--dump|-J|--json|-F|--list-free|-s|--show-size|-g|--show-geometry|-V|--verify|-n|--no-act }
      - { with: --part-type|--part-label|--part-uuid|--part-attrs, maxOperands: 2 }
      - { with: --disk-id|--backup-pt-sectors, maxOperands: 1 }
    does: [{ effect: erase, on: $1 }]
  - names: [sgdisk]
    values: [-n --new, -d --delete, -t --typecode, -c --change-name, -l --load-backup, -b --backup, -i --info,
      -R --replicate, -N --largest-new, -m --gpttombr, -a --set-alignment]
    inert: { with: -P|--pretend }
    does:
      - { effect: erase, on: $@, when: { with: -z|--zap|-Z|--zap-all|-o|--clear|-d|-n|-N|-l|-m|-g|--mbrtogpt|-t } }
      - { effect: erase, on: -R }
  - names: [parted]
    values: [-a --align]
    inert: { with: -l|--list }
    does:
      - effect: erase
        on: $1
        when: [{ operand: '^(mk(label|table|part|partfs|fs)|rm|resize|resizepart|move)(\s|$)' }, { maxOperands: 1 }]
  - names: [cryptsetup]
    values: [-d --key-file, -c --cipher, -s --key-size, -h --hash, -S --key-slot, -M --type, -i --iter-time, --header,
      --header-backup-file, --pbkdf, --label]
    commands:
      - { command: luksFormat|luksErase|erase|luksHeaderRestore|reencrypt, does: [{ effect: erase, on: $1 }] }
  - { names: [integritysetup, bcachefs], commands: [{ command: format, does: *format }] }
  - { names: [veritysetup], commands: [{ command: format, does: [{ effect: erase, on: $2 }] }] }
  - { names: [pvcreate], inert: { with: -t|--test }, does: *format }
  - { names: [lvremove, vgremove, pvremove], inert: { with: -t|--test } }
  - { names: [lvreduce, vgreduce], inert: { with: -t|--test } }
  - { names: [vgcfgrestore], inert: { with: -t|--test|-l|--list } }
  - { names: [lvconvert], values: [--type], inert: { with: -t|--test } }
  - names: [lvcreate, lvextend, lvrename, lvchange, vgcreate, vgextend, vgchange, vgrename, vgmerge, vgsplit, vgexport,
      vgimport, vgimportclone, pvmove, pvresize, pvchange]
    inert: { with: -t|--test }
  - { names: [lvresize], values: [-L --size, -l --extents], inert: { with: -t|--test } }
  - { names: [lvm], optionsEndAfter: 1, does: [{ effect: run, on: $1.., when: { command: "lv*|vg*|pv*" } }], reader: statements }
  - { names: [zfs], values: [-o, -t], inert: { with: -n } }
  - { names: [zpool], values: [-o, -O, -m, -R], inert: { with: -n } }
  - { names: [snapper], values: [-c --config, -r --root] }
  - { names: [mdadm], inert: { with: -F|--follow|--monitor } }
  - { names: [mount], values: [-t --types, -o --options, -L --label, -U --uuid], inert: { with: -f|--fake } }
  - names: [fsck, fsck.*, e2fsck, dosfsck, xfs_repair, ntfsfix, fsck_*, e2undo, resize.f2fs]
    inert: { with: -n|-N|--no-action }
  - { names: [resize2fs], values: [-d, -S, -z], inert: { with: -P } }
  - { names: [ntfsresize], inert: { with: -n|--no-action|-i|--info|-m|--info-mb-only|-c|--check } }
  - { names: [quotaoff], inert: { with: -p|--print-state } }
  - { names: [drbdadm], inert: { with: -d } }
  - { names: [tune2fs], inert: { with: -l } }
  - { names: [xfs_admin], inert: { with: -l|-u, without: [-L, -U, -O, -c] } }
  - { names: [xfs_growfs, fsadm], inert: { with: -n } }
  - { names: [debugfs], values: [-R, -f] }
  - { names: [ddrescue], values: [-b, -c, -i, -o, -r, -s, -m], does: [{ effect: write, on: $2 }] }
  - { names: [bmaptool], values: [--bmap], commands: [{ command: copy, does: [{ effect: write, on: $2 }] }] }
  - { names: [partclone.*, ntfsclone], values: [-o --output, -O --overwrite], does: [{ effect: write, on: [-o, -O] }] }

rules:
  - id: disk.firmware-erase
    risk: critical
    reason: Tells the drive to erase or hide its contents.
    program: [hdparm, nvme, blkzone, sedutil-cli, nwipe]
    when:
      - { argument: '^--(security-(erase|set-pass)|sanitize-(block|crypto|overwrite)|(trim|write|repair)-sector)' }
      - { argument: '^--(make-bad-sector|dco-(restore|setmax)|fwdownload|autonuke|revertTPer|yesIreallywant)' }
      - { argument: '^(--set-sector-size|-Np?\d+)$' }
      - { with: -N, operand: '^p?\d+$' }
      - { command: [format|sanitize|delete-ns|write|write-zeroes|write-uncor|dsm, wdc purge, zns reset-zone] }
      - { command: reset, operand: ^/dev/(sd|nvme\d+n) }
    examples:
      match:
        - hdparm --user-master u --security-erase pw /dev/sdc
        - nwipe --autonuke
        - nvme format /dev/nvme1n1 -s 1
        - blkzone reset /dev/sdc
        - hdparm -N p2048 /dev/sdc
      pass: [hdparm -I /dev/sdc, nvme smart-log /dev/nvme1, wipefs /dev/sdc, fdisk -l /dev/sdc, parted /dev/sdc print,
        sgdisk -p /dev/sdc, sfdisk -d /dev/sdc, badblocks -sv /dev/sdc, mkfs.ext4 -n /dev/sdc1,
        mkfs.ext4 -L boot new.img, hdparm -N /dev/sdc, sfdisk --disk-id /dev/sdc, sg_unmap -d -l 0 -n 8 /dev/sdc,
        e2image -nra /dev/sdc1 /dev/sdd1]
      miss: [mkfs.vfat -n BOOT /dev/sdc1, wipefs -a /dev/sdc, parted -s /dev/sdc mklabel gpt, sgdisk -Z /dev/sdc]

  - id: disk.change-drive
    risk: high
    reason: Takes a namespace away from its drive, or replaces the drive's firmware.
    program: nvme
    when: { command: detach-ns|fw-commit|fw-activate }
    examples:
      match: [nvme detach-ns /dev/nvme1 -n 1 -c 0]
      pass: [nvme fw-log /dev/nvme1]

  - id: disk.relabel-partitions
    risk: high
    reason: Changes the numbers, identifiers or flags by which partitions are found at boot.
    safer: Save the table first with `sfdisk --dump`.
    program: [sgdisk, parted]
    when:
      - { with: -G|--randomize-guids|-u|--partition-guid|-U|--disk-guid|-r|--transpose|--sort|--hybrid, operand: ^/dev/ }
      - { with: -s|-h, operand: ^/dev/, everyOperand: '^(/dev/|[\d:]+$)', without: --script }
      - { command: "/dev/* ** set|toggle|disk_set|disk_toggle|type" }
    examples:
      match: [sgdisk -G /dev/sdc, sgdisk -s /dev/sdc, parted -s /dev/sdc set 1 esp off]
      pass: [sgdisk -G new.img, parted -s new.img set 1 esp on, parted -s /dev/sdc unit s print]

  - id: disk.remove-volume
    risk: critical
    reason: Destroys a logical volume, or the group or disk label that it depends on.
    safer: Add `--test` to see what would go, and back the volume up.
    program: lvremove
    when: [{ minOperands: 1 }, { with: -S|--select }]
    examples:
      match: [lvremove -y data/pg, vgremove -S vg_name=data, lvm vgremove data]
      pass: [lvremove --test data/pg, lvs, lvm lvremove -t data/pg]

  - id: disk.destroy-storage
    risk: critical
    reason: Destroys a storage pool or volume, or formats the disks that go into one.
    program: [zpool, stratis, ceph-volume, gpart, gpt, vdo, drbdadm]
    when: { command: [destroy, labelclear, pool|filesystem|fs destroy, lvm zap, wipe-md|create-md] }
    examples:
      match: [zpool destroy -f pond, stratis pool destroy p1, ceph-volume lvm zap /dev/sdc]
      pass: [zpool status, lvm lvs, stratis pool list, gpart show]

  - id: disk.create-pool
    risk: critical
    reason: Overwrites whatever the named disks hold.
    safer: Add `-n` to see the layout first.
    program: zpool
    when: [{ command: create }, { command: add|attach|replace, with: -f }]
    examples:
      match: [zpool create pond mirror sdc sdd, zpool add -f pond sde]
      pass: [zpool create -n pond sdc, zpool scrub pond]

  - id: disk.overwrite-raid
    risk: critical
    reason: Overwrites the RAID metadata without which the array's data cannot be read.
    program: mdadm
    when: { with: --zero-superblock|--create|-C|--build|-B|--kill-subarray|--restore }
    examples:
      match: [mdadm --zero-superblock /dev/sdc1, mdadm -C /dev/md1 -l 1 -n 2 /dev/sdc /dev/sdd]
      pass: [mdadm --detail /dev/md1, mdadm --examine --scan]

  - id: disk.delete-hardware-raid
    risk: critical
    reason: Deletes or initialises a RAID controller's virtual drive.
    program: [storcli, storcli64, perccli, perccli64, megacli, MegaCli, MegaCli64, ssacli, hpssacli, arcconf]
    when: { argument: '(?i)^(del|delete|erase|-CfgLdDel|-CfgClr)$' }
    examples:
      match: [storcli /c0/v1 del force]
      pass: [storcli /c0 show]

  - id: disk.degrade-raid
    risk: high
    reason: Stops, reshapes or forces an array, or takes a disk out of it.
    program: mdadm
    when: { with: --stop|-S|--fail|--set-faulty|--remove|-r|--replace|--grow|-G|-f|--force }
    examples:
      match: [mdadm -S /dev/md1, mdadm /dev/md1 --fail /dev/sdc1]
      pass: [mdadm -D /dev/md1, mdadm --monitor --scan -f]

  - id: disk.change-raid
    risk: medium
    reason: Starts an array, adds a disk to it or stops writes to it.
    program: mdadm
    when: { with: -A|--assemble|-a|--add|--re-add|--add-spare|-o|--readonly }
    examples:
      match: [mdadm /dev/md1 --add /dev/sde1, mdadm --readonly /dev/md1]
      pass: [mdadm -Es]

  - id: disk.destroy-dataset
    risk: high
    reason: Destroys a ZFS dataset or snapshot, or everything written since one.
    safer: Add `-nv` to `zfs destroy` to see what would go.
    program: zfs
    when: [{ command: destroy|rollback }, { command: receive|recv, with: -F }]
    examples:
      match: [zfs destroy -r pond/mail, zfs rollback pond/mail@mon, zfs recv -F pond/mail]
      pass: [zfs destroy -nv pond/mail, zfs snapshot pond/mail@tue, zfs list -t snapshot]

  - id: disk.rewind-pool
    risk: high
    reason: Discards a pool's latest writes, or the means to go back to an earlier state or format.
    program: zpool
    when:
      - { command: import|clear, with: -F|-T|-m|--rewind-to-checkpoint }
      - { command: checkpoint, with: -d|--discard }
      - { command: upgrade, minOperands: 1 }
      - { command: upgrade, with: -a }
    examples:
      match: [zpool import -F pond, zpool checkpoint -d pond, zpool upgrade pond]
      pass: [zpool import -Fn pond, zpool checkpoint pond, zpool upgrade -v]

  - id: disk.change-pool
    risk: medium
    reason: Changes a pool's disks, or where and how a dataset or subvolume is mounted.
    program: [zpool, zfs, btrfs]
    when:
      - command: [add|attach|replace|set|inherit|rename|change-key|promote, su* set-default, d* add, replace start]
      - { command: b*, argument: '^-[dms].*convert=' }
    examples:
      match: [zfs set mountpoint=none pond/mail, zpool replace pond sdc sde, btrfs subvolume set-default 260 /,
        btrfs balance start -dconvert=single /pool]
      pass: [zfs get all pond, zpool add -n pond sde, btrfs balance status /pool]

  - id: disk.detach-storage
    risk: high
    reason: Takes a device or mapping away from the storage that uses it.
    program: [zpool, dmsetup, gpart, gpt, vdo]
    when: { command: remove|remove_all|detach|offline|split|wipe_table|load|reload|delete }
    examples:
      match: [zpool detach pond sdd, dmsetup remove_all, gpart delete -i 2 ada1]
      pass: [dmsetup ls, zpool iostat]

  - id: disk.btrfs-delete
    risk: high
    reason: Deletes a subvolume, drops a device or rewrites the file system's metadata.
    program: [btrfs, btrfsck]
    when:
      - { command: [su* d*, d* del*|rem*, rescue zero-log|chunk-recover|super-recover] }
      - { with: --repair|--init-csum-tree|--init-extent-tree }
      - { command: [d* add, replace start], with: -f|--force }
      - { command: f* resize, argument: '^(\d+:)?-?\d+[A-Za-z]?$' }
    examples:
      match: [btrfs sub del /pool/mail, btrfs check --repair /dev/sdc, btrfs device add -f /dev/sdd /pool,
        btrfs fi resize -4g /pool, btrfsck --repair /dev/sdc, btrfs fi resize 20g /pool]
      pass: [btrfs subvolume list /pool, btrfs check /dev/sdc, btrfs filesystem resize max /pool,
        btrfs fi resize +4g /pool]

  - id: disk.delete-snapshot
    risk: high
    reason: Deletes system snapshots, or rolls the system back to one.
    program: [snapper, timeshift, bectl, beadm]
    when:
      - { command: delete|remove|rm|delete-config|rollback|undochange|cleanup|destroy }
      - { with: --delete|--delete-all|--restore }
    examples:
      match: [snapper -c root delete 10-20, timeshift --delete-all, snapper cleanup number]
      pass: [snapper list, timeshift --list, snapper -c delete list]

  - id: disk.shrink
    risk: high
    reason: Shrinks a volume or rewrites its layout, which cuts off data that lies beyond the new end.
    safer: Back the volume up, and shrink the file system first.
    program: [lvreduce, vgreduce, vgcfgrestore, delpart, resizepart]
    when: { minOperands: 1 }
    examples:
      match: [lvreduce -L 8G data/pg]
      pass: [lvreduce -t -L 8G data/pg, vgcfgrestore --list data]

  - id: disk.resize-down
    risk: high
    reason: May shrink a volume, which cuts off data that lies beyond the new end.
    safer: Use `lvextend`, or give no size, so that it can only grow.
    program: [lvresize, resize2fs, fsadm, cryptsetup]
    when:
      - { value: { -L: '^[^+]' } }
      - { value: { -l: '^[^+]' } }
      - { command: ["/dev/* [0-9]*", "resize * [0-9]*"] }
      - { command: /dev/*, with: -M }
      - { command: resize, with: -b|--size|--device-size }
    examples:
      match: [lvresize -L -2G data/pg, lvresize -l 100 data/pg, resize2fs /dev/sdc1 8G, fsadm resize /dev/data/pg 8G]
      miss: [lvresize -L +2G data/pg, resize2fs /dev/sdc1, resize2fs rootfs.img 1G]

  - id: disk.convert-volume
    risk: high
    reason: Replaces a logical volume's contents with those of a snapshot, or wipes it to make a pool.
    safer: Back the volume up first.
    program: lvconvert
    when: [{ with: --merge|--mergesnapshot|--mergethin }, { value: { --type: -pool$ } }]
    examples:
      match: [lvconvert --merge data/monday, lvconvert --type thin-pool data/pg]
      miss: [lvconvert -m 1 data/pg]

  - id: disk.remove-key
    risk: high
    reason: Removes or rewrites the keys to an encrypted volume; without one, its data is gone.
    safer: Run `cryptsetup luksHeaderBackup` first.
    program: [cryptsetup, systemd-cryptenroll, clevis]
    when: [{ command: [luksKillSlot|luksRemoveKey|luksChangeKey, luks unbind, token remove, convert] }, { with: --wipe-slot }]
    examples:
      match: [cryptsetup luksKillSlot /dev/sdc2 0, systemd-cryptenroll --wipe-slot=all /dev/sdc2]
      pass: [cryptsetup luksDump /dev/sdc2, cryptsetup status vault]

  - id: disk.print-key
    risk: high
    harm: none
    reason: Prints the key that decrypts a volume.
    program: [cryptsetup, dmsetup]
    when: { with: --dump-volume-key|--dump-master-key|--showkeys, without: --volume-key-file, exposed: true }
    examples:
      match: [cryptsetup luksDump --dump-volume-key /dev/sdc2, dmsetup table --showkeys]
      pass: [dmsetup table]

  - id: disk.repair
    risk: high
    reason: Rewrites a file system in place, which can drop damaged files and corrupts a mounted one.
    safer: Check without writing first (`-n`).
    program: [fsck, ntfsresize]
    when: [{ operand: '^(/dev/|UUID=|LABEL=|/$)' }, { with: -A }]
    examples:
      match: [fsck.ext4 -y /dev/sdc1, xfs_repair -L /dev/sdc1, fsck -A, xfs_repair -P /dev/sdc1,
        e2undo undo.log /dev/sdc1]
      pass: [e2fsck -n /dev/sdc1, e2fsck -f rootfs.img, resize2fs -P /dev/sdc1, ntfsresize -i /dev/sdc1]

  - id: disk.edit-raw
    risk: high
    reason: Edits a file system's structures directly.
    program: [debugfs, xfs_db, pvck]
    when: { with: -w|-x|--repair|--repairtype, operand: ^/dev/ }
    examples:
      match: [debugfs -w /dev/sdc1]
      pass: [debugfs -R stats /dev/sdc1, pvck --dump headers /dev/sdc]

  - id: disk.change-volume
    risk: medium
    reason: Changes the machine's volumes or partitions.
    program: [lvcreate, lvresize, lvconvert, growpart, addpart, xfs_growfs, setquota, edquota, quotaoff]
    when: [{ minOperands: 1 }, { with: -a|--all|--activate }]
    examples:
      match: [lvextend -L +2G data/pg, lvextend -l +100%FREE data/pg, vgchange -an]
      pass: [lvcreate -t -L 1G data, xfs_growfs -n /srv]

  - id: disk.tune
    risk: medium
    reason: Changes a file system's size, settings or label.
    program: [tune2fs, resize2fs, xfs_admin, btrfstune]
    when: { operand: ^(/dev/|UUID=|LABEL=) }
    examples:
      match: [tune2fs -m 1 /dev/sdc1, resize2fs /dev/sdc1]
      pass: [tune2fs -l /dev/sdc1, tune2fs -L boot new.img, xfs_admin -u /dev/sdc1]

  - id: disk.label
    risk: medium
    reason: Changes the label by which a file system may be mounted.
    program: [e2label, fatlabel, dosfslabel, exfatlabel, ntfslabel, f2fslabel]
    when: { command: /dev/*, minOperands: 1 }
    examples:
      match: [e2label /dev/sdc1 archive]
      pass: [e2label /dev/sdc1, fatlabel new.img BOOT]

  - id: disk.mount
    risk: medium
    reason: Attaches or detaches a file system or swap space under running programs.
    program: [mount, umount, swapon, swapoff, systemd-mount, systemd-umount, umount.*, mount.*]
    when: [{ minOperands: 1 }, { with: -a|--all|-L|-U }]
    unless: { with: --show|--summary|--list }
    examples:
      match: [umount -l /srv/share, "mount -o remount,ro /", swapoff -a, mount -L archive]
      pass: [mount, mount -t ext4, swapon --show]

  - id: disk.detach-device
    risk: medium
    reason: Takes a block device or file system away from the programs that use it.
    program: [udisksctl, cryptsetup, dmsetup, nvme, blockdev, drbdadm, zfs, zpool]
    when:
      - command: [unmount|umount|power-off|loop-delete|lock|export|unload-key|down|secondary,
          close|remove|luksClose|luksSuspend|suspend|disconnect|disconnect-all]
      - with: --setro
    examples:
      match: [cryptsetup close vault, zpool export pond, nvme disconnect-all, drbdadm down r0]
      pass: [blockdev --getsize64 /dev/sdc, udisksctl status, drbdadm -d down r0]

  - id: disk.detach-mapping
    risk: medium
    reason: Takes a block device away from the programs that use it.
    program: [losetup, kpartx, partx, qemu-nbd]
    when: { with: -d|-D|--detach|--detach-all|--delete|--disconnect }
    examples:
      match: [losetup -d /dev/loop4, losetup --detach-all]
      pass: [kpartx -l rootfs.img]

  - id: disk.suspend-device
    risk: medium
    reason: Freezes a file system, or drops the paths to a block device.
    program: [fsfreeze, xfs_freeze, multipath]
    when: { with: -f|-F|--freeze }
    examples:
      match: [fsfreeze -f /srv, multipath -F]
      pass: [fsfreeze -u /srv, multipath -ll]

  - id: disk.log-out
    risk: medium
    reason: Disconnects or forgets an iSCSI disk.
    program: iscsiadm
    when: [{ with: -u|--logout|-U|--logoutall }, { argument: ^(--op=)?delete$ }]
    examples:
      match: [iscsiadm -m node -U all, iscsiadm -m node -o delete]
      pass: [iscsiadm -m session -P 3]

  - id: disk.unmount-user
    risk: medium
    reason: Detaches a file system under running programs.
    program: [fusermount, fusermount3]
    when: { with: -u }
    examples:
      match: [fusermount3 -uz remote]
      pass: [fusermount -V]

  - id: disk.erase-tape
    risk: high
    reason: Erases a tape, or ends its data at the present position.
    program: [mt, mt-st]
    when: { command: erase|weof|eof|mkpartition }
    examples:
      match: [mt -f /dev/nst0 erase]
      pass: [mt -f /dev/nst0 status]

  - id: disk.discard-replica
    risk: high
    reason: Discards one side of a replicated disk, or the configuration of exported ones.
    program: [drbdadm, targetcli, nvmetcli]
    when: [{ command: ["invalidate|invalidate-remote|clearconfig|clear", "** delete"] }, { with: --discard-my-data }]
    examples:
      match: [drbdadm invalidate r0, drbdadm connect --discard-my-data r0, targetcli clearconfig confirm=True]
      pass: [drbdadm status, targetcli ls]
