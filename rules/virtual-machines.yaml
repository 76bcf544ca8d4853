title: Virtual machines

tools:
  - names: [vagrant]
    inert: { with: -h }
    commands:
      - command: ssh
        values: [-c --command]
        does: [{ effect: run, language: shell, on: -c, where: remote }]
  - names: [virsh]
    values: [-c --connect, -l --log, -d --debug]
    reader: statements
  - names: [VBoxManage, vboxmanage, VBoxManage.exe]
    style: words
  - names: [multipass]
    inert: { with: -h }
    commands:
      - command: exec
        values: [-d --working-directory]
        does: [{ effect: run, on: $2.., where: remote }]
  - names: [limactl]
    inert: { with: -h }
    commands:
      - command: shell
        values: [--workdir, --shell]
        optionsEndAfter: 1
        does: [{ effect: run, on: $2.., where: remote }]
  - names: [lima]
    optionsEndAfter: 1
    does: [{ effect: run, on: $1.., where: remote }]
  - names: [colima]
    values: [-p --profile]
    commands:
      - { command: ssh|exec|x, does: [{ effect: run, on: $1.., where: remote }] }
  - names: [qm, pct]
    style: words
    commands:
      - { command: [exec, guest exec], does: [{ effect: run, on: $2.., where: remote }] }
  - names: [govc]
    style: words
    inert: { with: -h }
  - names: [wsl, wsl.exe]
    values: [-d --distribution, -u --user, --cd, --unregister, -t --terminate, -s --set-default, --export, --import]
    optionsEndAfter: 1
    does: [{ effect: run, on: $1.., where: remote }]
  - names: [virt-format, virt-sysprep]
    flags: [-n --dry-run]
    values: [-a --add, -d --domain]
    inert: { with: -n }

rules:
  - id: vm.delete
    risk: high
    reason: Deletes a virtual machine with its disks.
    safer: Shut it down instead, or export it first.
    program: [vagrant, multipass, limactl, tart, utmctl, prlctl, anka, vzctl, vmadm]
    when: { command: [destroy|delete|remove|rm|purge|factory-reset, disk delete|remove|rm, cloud * delete] }
    unless: { with: -h }
    examples:
      match: [vagrant destroy -f, multipass delete --purge dev, limactl rm default, tart delete sonoma,
        vagrant cloud box delete acme/base]
      pass: [vagrant halt, vagrant up destroy, vagrant box remove ubuntu/jammy64, multipass stop dev,
        vagrant destroy -h]

  - id: vm.roll-back
    risk: high
    reason: Deletes a snapshot, or returns to one and loses all that the machine has written since.
    safer: Take a new snapshot first.
    program: [vagrant, multipass, limactl, virsh, VBoxManage, qm, prlctl, vmrun, govc, xe]
    when:
      command: [snapshot restore|pop|delete|del|apply, snapshot * restore|restorecurrent|delete, restore,
        snapshot-revert|snapshot-delete|snapshot-switch|snapshot-uninstall|snapshot-destroy, rollback|delsnapshot,
        checkpoint-delete|managedsave-remove, revertToSnapshot|deleteSnapshot, snapshot.revert|snapshot.remove]
    unless: { command: restore, without: -d|--destructive|--force }
    examples:
      match: [vagrant snapshot restore clean, virsh snapshot-revert db monday, VBoxManage snapshot dev restore base,
        qm rollback 101 before, pct restore 101 dump.tar --force, multipass restore -d dev.snapshot1]
      pass: [vagrant snapshot save clean, virsh snapshot-list db, VBoxManage snapshot dev take base,
        virsh restore db.state]

  - id: vm.delete-from-hypervisor
    risk: high
    reason: Deletes a guest or a storage pool from the hypervisor, or what a virtual disk holds.
    safer: Shut the guest down, and back up its disks first.
    program: [virsh, VBoxManage, vmrun, govc, xe, vim-cmd]
    when:
      - command: [undefine|vol-delete|vol-wipe|pool-delete|pool-undefine|net-undefine|secret-undefine, deleteVM, vmsvc/destroy,
          vm.destroy|pool.destroy|object.destroy|vapp.destroy,
          datastore.rm|datastore.remove|disk.rm|library.rm|host.remove,
          vm-uninstall|vm-destroy|vdi-destroy|sr-destroy|sr-forget]
      - { command: unregistervm|closemedium, with: --delete|--delete-all }
      - { command: pool-build, with: --overwrite }
      - { command: vol-resize, with: --shrink }
      - { command: vol-upload|blockresize }
      # virsh also takes a list of commands as one argument.
      - { maxOperands: 1, operand: '(^|[;\n])\s*(undefine|(vol|pool|snapshot)-(delete|wipe|revert)) ' }
    examples:
      match: [virsh undefine db --remove-all-storage, "virsh -c qemu:///system vol-wipe db.qcow2", govc vm.destroy web,
        VBoxManage unregistervm dev --delete, vmrun -T ws deleteVM dev.vmx, virsh pool-build data --overwrite,
        virsh 'destroy db; undefine db', virsh vol-resize db.qcow2 1G --shrink]
      pass: [virsh list --all, virsh dominfo undefine, VBoxManage unregistervm dev, govc vm.info web,
        virsh 'list --all; dominfo db']

  - id: vm.print-secret
    risk: high
    harm: none
    reason: Prints a secret that the hypervisor keeps, such as a disk's passphrase.
    program: virsh
    when: { command: secret-get-value, exposed: true }
    examples:
      match: [virsh secret-get-value 6d1c]
      pass: [virsh secret-list]

  - id: vm.delete-from-proxmox
    risk: high
    reason: Deletes a Proxmox guest, disk, backup, pool or cluster node.
    safer: Back up with `vzdump` first.
    program: [qm, pvesm, pvesh, pvecm, pveceph]
    when:
      command: [destroy|unlink|free|remove|delete|delnode|prune-backups|purge, disk unlink, pool|osd|mon|fs destroy]
    examples:
      match: [qm destroy 101 --purge, pct destroy 200, "pvesm free local-lvm:vm-101-disk-0",
        pvesh delete /nodes/a/qemu/101]
      pass: [qm list, pct start 200, pvesm status, pvesh get /nodes]

  - id: vm.power-off
    risk: medium
    reason: Cuts a guest off from its power, disk or network, so that unsaved work in it is lost.
    safer: Ask the guest to shut down.
    program: [virsh, VBoxManage, qm, xl, govc]
    when:
      - command: [destroy|reset|net-destroy|pool-destroy|iface-destroy|detach-disk|detach-interface,
          controlvm * poweroff|reset]
      - { command: vm.power, with: -off|-reset }
    examples:
      match: [virsh destroy db, VBoxManage controlvm dev poweroff, govc vm.power -off web]
      pass: [virsh shutdown db, VBoxManage controlvm dev acpipowerbutton, govc vm.power -on web]

  - id: vm.unregister-wsl
    risk: high
    reason: Deletes a WSL distribution with every file in it.
    safer: Save it with `wsl --export` first.
    program: wsl
    when: { with: --unregister }
    examples:
      match: [wsl.exe --unregister Ubuntu]
      pass: [wsl --list --verbose, wsl -d Ubuntu ls]

  - id: vm.erase-image
    risk: high
    reason: Erases a guest's disk image, or strips its accounts, keys and logs in place.
    safer: Work on a copy of the image.
    program: virt-format
    when: { with: -a|-d }
    examples:
      match: [virt-format -a db.qcow2, virt-sysprep -d db]
      pass: [virt-sysprep --list-operations, virt-sysprep -n -a db.qcow2]

  - id: vm.cut-image
    risk: high
    reason: Shrinks a disk image or discards one of its states, losing the data there.
    safer: Work on a copy of the image.
    program: qemu-img
    when:
      - { command: resize, with: --shrink }
      - { command: snapshot, with: -a|-d }
      - { command: rebase, with: -u }
      - { command: commit }
    examples:
      match: [qemu-img resize --shrink db.qcow2 10G, qemu-img snapshot -a base db.qcow2, qemu-img commit overlay.qcow2]
      pass: [qemu-img resize db.qcow2 +10G, qemu-img snapshot -l db.qcow2]

  - id: vm.lxc-snapshot
    risk: high
    reason: Deletes a container's snapshot, or replaces the container with one.
    safer: Restore under a new name with `-N`.
    program: lxc-snapshot
    when: { with: -d|--destroy|-r|--restore, without: [-N, --newname] }
    examples:
      match: [lxc-snapshot -n web -r snap0]
      pass: [lxc-snapshot -n web -L, lxc-snapshot -n web -r snap0 -N web2]

  - id: vm.change-host
    risk: high
    reason: Shuts a hypervisor down, or takes storage or guests away from it.
    safer: Move the guests elsewhere first.
    program: [esxcli, virsh]
    when: { command: [system shutdown, nodesuspend,
      "storage|network|software|system|vm|vsan|iscsi ** delete|remove|unmount|kill|leave"] }
    examples:
      match: [esxcli system shutdown reboot -r patch, esxcli storage nfs remove -v data, virsh nodesuspend mem 60]
      pass: [esxcli vm process list]
