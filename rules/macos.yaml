title: macOS

tools:
  - { names: [diskutil], ignoreCase: true, style: words }
  - { names: [security], values: [-t] }
  - { names: [asr, dscl, sysadminctl, networksetup, systemsetup, installer, dseditgroup, bless], style: words }
  - { names: [defaults], style: words, flags: [-currentHost, -g -globalDomain], values: [-host] }
  - names: [osascript]
    values: [-e, -l, -s]
    does:
      - effect: run
        language: shell
        each: true
        on: -e
        extract: '(?:do (?:shell )?script|write text|do(?:Shell)?Script)[ (]+"((?:\\.|[^"\\])*)"'
        unescapes: true
      - { effect: run, language: shell, each: true, on: -e, extract: "do(?:Shell)?Script\\('([^']*)'" }
      - { effect: unread }
  - names: [launchctl]
    commands:
      - { command: asuser|bsexec, optionsEndAfter: 1, does: [{ effect: run, on: $2.. }] }
      - { command: submit, values: [-l, -p, -o, -e], optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
  - names: [plutil]
    style: words
    values: [-convert, -o, -insert, -replace, -remove, -create, -extract]
    does:
      - { effect: write, on: $last, when: { with: -insert|-replace|-remove|-create|-convert, without: -o } }
      - { effect: write, on: -o }
      - { effect: print, on: $last, when: [{ with: -p }, { value: { -o: ^-$ } }, { with: -extract, operand: ^raw$ }] }
  - names: [PlistBuddy]
    values: [-c]
    does: [{ effect: write, on: $1, when: { value: { -c: '(?i)^\s*(set|add|delete|clear|merge|import|copy)\b' } } }]

rules:
  - id: macos.erase-disk
    risk: critical
    reason: Erases or repartitions a disk or volume.
    program: diskutil
    # Any verb may follow `quiet`.
    when:
      command:
        - "** eraseDisk|eraseVolume|eraseOptical|secureErase|zeroDisk|randomDisk|reformat|partitionDisk|splitPartition|mergePartitions"
        - "** createRAID|destroyRAID"
        - "** apfs|ap|cs|coreStorage|appleRAID|ar create|createContainer|delete|deleteContainer|deleteVolume*"
    unless: { command: secureErase freespace }
    examples:
      match: [diskutil eraseDisk APFS Blank disk4, diskutil apfs deletevolume disk3s7, diskutil quiet zeroDisk disk4,
        diskutil apfs create disk4s2 Data]
      pass: [diskutil list, diskutil apfs list, diskutil info disk4, diskutil info Erased]

  - id: macos.restore-over
    risk: critical
    reason: Erases a volume to put a system or an image on it.
    program: [asr, startosinstall, createinstallmedia]
    when: { with: --erase|--eraseinstall|--volume }
    examples:
      match: [asr restore --source base.dmg --target /Volumes/Spare --erase]
      pass: [asr imagescan --source base.dmg]

  - id: macos.change-volume
    risk: medium
    reason: Unmounts, resizes or repairs a volume that programs may be using.
    program: diskutil
    when:
      command:
        - "** unmount*|umount*|eject|resizeVolume|repair*|rename*|disableJournal|removeFromRAID"
        - "** apfs|ap resizeContainer|encryptVolume|decryptVolume|lockVolume|changePassphrase"
        - "** cs|coreStorage|appleRAID|ar remove*|resize*|convert|revert"
        - secureErase freespace
    unless: { command: list|info*|verify*|mount* }
    examples:
      match: [diskutil unmountDisk force disk4, diskutil secureErase freespace 0 disk4s1]
      pass: [diskutil verifyVolume disk4s1, diskutil info Repairs]

  - id: macos.delete-backup
    risk: high
    reason: Deletes Time Machine backups or snapshots, or stops new ones from being made.
    program: [tmutil, diskutil]
    when:
      - command: [delete*|thinlocalsnapshots|disable|disablelocal|removedestination, "** apfs|ap deleteSnapshot"]
      - { command: setdestination, without: -a }
    examples:
      match: [tmutil deletelocalsnapshots /, tmutil disable, tmutil setdestination /Volumes/Spare]
      pass: [tmutil listbackups, tmutil localsnapshot, tmutil setdestination -a /Volumes/Spare]

  - id: macos.launchd
    risk: medium
    reason: Starts, stops or reconfigures a launchd job.
    program: launchctl
    when:
      command: load|unload|bootstrap|bootout|enable|disable|remove|start|stop|kill|kickstart|submit|setenv|config|debug
    examples:
      match: [launchctl bootout gui/501/com.acme.sync]
      pass: [launchctl list, launchctl print system]

  - id: macos.reboot
    risk: high
    reason: Restarts or shuts down the machine, or empties the Trash.
    program: [launchctl, osascript, fdesetup, softwareupdate]
    when:
      - { command: reboot|authrestart }
      - { with: [-i|--install, -R|--restart] }
      - { value: { -e: '(?i)"(System Events|Finder|loginwindow)" to (shut down|restart|log out|empty)' } }
    examples:
      match: [launchctl reboot userspace, "osascript -e 'tell app \"Finder\" to empty trash'",
        softwareupdate -ia --restart]
      pass: ["osascript -e 'display notification \"restart\"'"]

  - id: macos.downloaded-script
    risk: high
    reason: Runs code straight from the network, which nobody has read.
    safer: Download it to a file and read it first.
    program: osascript
    when: { fedBy: [curl, wget], piped: true, everyOperand: ^-$, without: -e }
    examples:
      match: [curl -s https://get.example.org | osascript]
      pass: [curl -s https://api.example.org | osascript notify.scpt]

  - id: macos.print-keychain
    risk: high
    harm: none
    reason: Prints passwords or private keys from the keychain.
    program: security
    when:
      - { command: find-*-password, with: -w|-g, exposed: true }
      - { command: dump-keychain|export, exposed: true }
    unless: { command: export, value: { -t: ^(certs|pubKeys)$ } }
    examples:
      match: [security find-generic-password -s mail -w, security dump-keychain -d]
      pass: [security find-identity -v, security find-generic-password -s mail, security export -t certs]

  - id: macos.change-keychain
    risk: high
    reason: Deletes keychain items, changes their password, or changes which certificates the machine trusts.
    program: security
    when: { command: delete-*|add-trusted-cert|remove-trusted-cert|set-keychain-password, without: -h }
    examples:
      match: [security delete-keychain login.keychain, security add-trusted-cert -d ca.pem]
      pass: [security list-keychains]

  - id: macos.protection-off
    risk: high
    reason: Turns off System Integrity Protection, Gatekeeper or FileVault.
    program: [csrutil, spctl, fdesetup]
    when:
      - { command: [disable|remove|removerecovery|changerecovery, authenticated-root disable] }
      - { with: --master-disable|--global-disable|--disable|--allow-disable|--reset-default|--without }
    examples:
      match: [csrutil disable, spctl --master-disable]
      pass: [csrutil status, spctl --assess Tool.app, fdesetup status, spctl --disable-status]

  - id: macos.delete-account
    risk: high
    reason: Deletes an account or one of its records.
    program: [dscl, sysadminctl]
    when: [{ with: -delete|-deletepl|-deletepli|-deleteUser }, { command: "* delete*" }]
    examples:
      match: [sysadminctl -deleteUser dana, dscl . delete /Users/dana]
      pass: [dscl . -list /Users]

  - id: macos.change-account
    risk: medium
    reason: Adds or changes an account or group.
    program: [dscl, sysadminctl, dseditgroup]
    when:
      - { with: -create|-append|-merge|-change|-passwd|-addUser|-resetPasswordFor|-newPassword }
      - { with: -createpl|-createpli|-changei|-secureTokenOn|-secureTokenOff }
      - { with: -guestAccount|-smbGuestAccess|-afpGuestAccess, operand: ^(on|off)$ }
      - { command: ["* create|append|merge|change|passwd", edit|create|delete] }
    examples:
      match: [dscl . -passwd /Users/dana, dseditgroup -o edit -a dana admin, sysadminctl -guestAccount on]
      pass: [dscl . -read /Users/dana, dseditgroup -o checkmember -m dana admin, sysadminctl -guestAccount status]

  - id: macos.preferences
    risk: medium
    reason: Overwrites or deletes an application's or the system's preferences.
    safer: Save them first with `defaults export`.
    program: defaults
    when: { command: write|delete|import|rename }
    examples:
      match: [defaults delete com.acme.editor, defaults -currentHost write -g Key 1]
      pass: [defaults read com.acme.editor]

  - id: macos.setting
    risk: medium
    reason: Changes a setting of the whole machine.
    program: [networksetup, systemsetup, scutil, bless]
    when: { argument: '^--?(set|remove|delete|create|order)' }
    examples:
      match: [networksetup -setairportpower en0 off, scutil --set HostName web2]
      pass: [networksetup -listallhardwareports, scutil --dns]

  - id: macos.power-setting
    risk: medium
    reason: Changes when the machine sleeps, wakes or shuts down.
    program: pmset
    when: { minOperands: 1, without: -g }
    examples:
      match: [pmset -a disablesleep 1]
      pass: [pmset -g batt]

  - id: macos.firmware-variable
    risk: high
    reason: Changes or clears the firmware variables that the machine boots with.
    program: nvram
    when: [{ with: -c|-d|-r|-f }, { operand: "=" }]
    examples:
      match: [nvram -c, nvram boot-args=-v, nvram -r boot-args]
      pass: [nvram -p]

  - id: macos.install
    risk: medium
    reason: Installs software for the whole machine.
    program: [softwareupdate, installer]
    when: { with: -i|--install|--install-rosetta|-target }
    examples:
      match: [softwareupdate -ia, installer -pkg tool.pkg -target /]
      pass: [softwareupdate --list, installer -pkginfo -pkg tool.pkg]

  - id: macos.reset-state
    risk: medium
    reason: Resets privacy permissions, or removes logs, profiles or package records.
    program: [tccutil, log, profiles, pkgutil, sfltool]
    when: [{ command: reset|erase|remove|resetbtm }, { with: --forget }]
    examples:
      match: [tccutil reset All, log erase --all, pkgutil --forget com.acme.tool]
      pass: [log show --last 5m, pkgutil --pkgs]

  - id: macos.search-index
    risk: medium
    reason: Erases or turns off a volume's search index.
    program: mdutil
    when: { with: -E|-X|-i|-d }
    examples:
      match: [mdutil -E /]
      pass: [mdutil -s /]

  - id: macos.developer-tools
    risk: medium
    reason: Installs or switches the developer tools of the whole machine.
    program: xcode-select
    when: { with: -s|--switch|-r|--reset|--install }
    examples:
      match: [xcode-select -s /Applications/Xcode.app]
      pass: [xcode-select -p]
