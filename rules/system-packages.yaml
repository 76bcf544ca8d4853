title: System package managers

tools:
  - names: [apt, apt-get, aptitude, nala, apt-fast]
    flags: [-y --yes --assume-yes, -q --quiet, -s --simulate --just-print --no-act --recon]
    values: [-o --option, -t --target-release, -c --config-file]
    inert: { with: -s|--print-uris|--assume-no }
  - { names: [dpkg], inert: { with: --no-act|--simulate } }
  - names: [dnf, dnf5, yum, microdnf, tdnf]
    flags: [-y --assumeyes, -q --quiet]
    values: [-c --config, -x --exclude, --enablerepo, --disablerepo, --repo, --releasever, --setopt, --installroot]
    inert: { with: --assumeno|--downloadonly|--dump|-h }
  - { names: [rpm], inert: { with: --test|-q|--query|-V|--verify|-K|--checksig } }
  - { names: [zypper], flags: [-n --non-interactive, -q --quiet], inert: { with: -D } }
  - { names: [apk], values: [-X --repository, -t --virtual, -p --root], inert: { with: -s|--simulate } }
  - names: [pacman, yay, paru, pikaur, trizen]
    flags: [-S --sync, -R --remove, -U --upgrade, -Q --query, -D --database, -s --search, -i --info, -l --list,
      -g --groups, -p --print]
    inert: { with: -p|-Q|-h }
  - { names: [emerge], inert: { with: -p|--pretend|-s|--search|-S|--searchdesc|--info|-V|--version } }
  - names: [brew]
    inert: { with: -n|-h }
    commands:
      - command: [sh, bundle sh]
        values: [-c --cmd]
        does: [{ effect: run, language: shell, on: -c }, { effect: run, language: shell, file: true, on: $1 }]
      - { command: bundle exec, values: [--file], optionsEndAfter: 1, does: [{ effect: run, on: $@ }] }
      - { command: ruby, values: [-e], does: [{ effect: run, language: ruby, on: -e }] }
      - { command: shellenv, does: [{ effect: setup }] }
  - names: [guix]
    commands: [{ command: shell|environment, does: [{ effect: run, startsAt: '^-- ' }] }]
  - names: [nix]
    commands:
      - command: develop|shell
        # The program is the first word that is no subcommand, option or installable.
        does: [{ effect: run, startsAt: '^(?!develop |shell |-|\.\.? |\S*[#:])', when: { with: -c|--command } }]
  - { names: [nix-store], inert: { with: -q|--query|--print-roots|--print-live|--print-dead } }
  - { names: [nix-env], values: [-f --file, -p --profile] }

rules:
  - id: package.change
    risk: medium
    reason: Installs, upgrades or removes software for the whole machine.
    program: [apt, dnf, zypper, apk, opkg, eopkg, pkgin, pkcon, pamac, swupd, rpm-ostree, port, snap, flatpak, mas,
      tlmgr, guix, pkg, slackpkg, prt-get, tazpkg, pisi, transactional-update, pacstall, deb-get]
    when:
      command:
        - install|in|it|add|reinstall|localinstall|groupinstall|build-dep|builddep|satisfy|fix|bundle-add
        - remove|rm|del|delete|erase|purge|uninstall|autoremove|autopurge|auto-remove|groupremove|bundle-remove
        - update|up|upgrade|*-upgrade|dup|patch|distro-sync|downgrade|swap|selfupdate|reclaim|rebase|rollback|revert
        - addrepo|ar|removerepo|rr|remote-add|remote-delete|remote-modify|config-manager|disable|enable|deactivate|activate
        - group|groups|grp|module|copr install|remove|upgrade|update|enable|disable|reset|switch-to
        - history|hist undo|redo|rollback|replay
        - repository-packages|repo-pkgs * install|remove*|upgrade|reinstall*|move-to
        # dnf
        - rei|dg|dsync|distrosync|up-min|*-minimal|install-n*|remove-n*|autoremove-n*|groupupdate|grouperase|localupdate
        # zypper
        - inr|install-new-recommends|ve|purge-kernels|al|rl|addservice|as|removeservice|rs
        # aptitude
        - hold|unhold|markauto|unmarkauto|forbid-version
        - override remove|replace|reset
        - system reconfigure|roll-back|delete-generations
        - clean|autoclean|auto-clean|distclean|edit-sources|modifyrepo|mr|addlock|removelock|mark|gc|pull|repair
    examples:
      match: [apt-get -y install jq, dnf history undo 7, apk del curl, zypper -n dup, snap remove lxd, dnf dg jq,
        dnf group upgrade Tools, zypper purge-kernels]
      pass: [apt list --upgradable, apt-get -s remove jq, apt show install, dnf check-update, apk info, snap list,
        dnf group list, dnf config-manager --dump]

  - id: package.snap-refresh
    risk: medium
    reason: Upgrades, stops or reconfigures a snap or a Flatpak application.
    program: [snap, flatpak]
    when:
      - { command: refresh|start|stop|restart|set|unset|connect|disconnect|switch|try, without: [--list, --time] }
      - { command: kill|override|permission-set|permission-remove|permission-reset, without: --show }
    examples:
      match: [snap refresh lxd, flatpak override --filesystem=host org.gnome.Notes]
      pass: [snap refresh --list, flatpak override --show org.gnome.Notes]

  - id: package.delete-data
    risk: high
    reason: Deletes an application's data, or replaces it with a snapshot.
    safer: Uninstall without that option, which keeps the data or a snapshot of it.
    program: [snap, flatpak, brew]
    when: [{ command: remove|uninstall|rm, with: --purge|--delete-data|--zap }, { command: forget|restore }]
    examples:
      match: [flatpak uninstall --delete-data org.gnome.Notes, snap forget 4]
      pass: [snap saved]

  - id: package.remove-essential
    risk: high
    reason: Removes packages without which the system does not work.
    program: [apt, dpkg, dnf, zypper, apk, rpm, pacman]
    when:
      - { with: --allow-remove-essential|--force-remove-essential|--force-remove-protected }
      - command: remove|rm|purge|erase|del|autoremove|autopurge
        operand: &essential
          "^(\\*|libc6|glibc|musl|systemd|coreutils|bash|busybox|dpkg|apt|rpm|dnf|pacman|sudo|base|openssh-server|\
          linux|kernel|linux-image-?\\*)(:\\w+)?$"
      - { with: -r|--remove|-P|--purge|-e|--erase, operand: *essential }
    examples:
      match: [apt-get remove --allow-remove-essential init, dnf remove glibc, pacman -Rdd systemd,
        apt-get purge libc6:amd64]
      miss: [apt-get install coreutils, apt-get remove bash-completion, apt-get purge linux-image-6.1.0-9-amd64]

  - id: package.dpkg
    risk: medium
    reason: Installs or removes software for the whole machine.
    program: dpkg
    when:
      - with: -i|--install|-r|--remove|-P|--purge|--unpack|--configure|--set-selections|--clear-selections
      - with: --add-architecture|--remove-architecture|--clear-avail|--triggers-only
    examples:
      match: [dpkg -i tool.deb, dpkg --purge jq]
      pass: [dpkg -l, dpkg -L jq, dpkg --print-architecture]

  - id: package.rpm
    risk: medium
    reason: Installs or removes software for the whole machine.
    program: rpm
    when: { with: -i|--install|-U|--upgrade|-F|--freshen|-e|--erase|--reinstall|--import|--rebuilddb|--restore }
    examples:
      match: [rpm -Uvh tool.rpm, rpm -e --nodeps jq]
      pass: [rpm -qi jq, rpm -e --test jq]

  - id: package.pacman
    risk: medium
    reason: Installs, upgrades or removes software for the whole machine.
    program: pacman
    when:
      - { with: -R|-U }
      - { with: -S, without: [-s, -i, -l, -g] }
      - { with: [-D, --asdeps|--asexplicit] }
      - { with: [-Y|--yay, -c|--clean] }
      # Without an operation, the AUR helpers upgrade everything or install what they find.
      - { without: [-S, -D, -F, --files, -T, --deptest, -V, --version, -P, --show, -G, --getpkgbuild] }
    examples:
      match: [pacman -Rns jq, yay -Syu, paru]
      pass: [yay -Ps, pacman -Fl jq, pacman -Ss jq, pacman -Qdt, pacman -Si jq]

  - id: package.installer
    risk: medium
    reason: Installs or removes software, or sources of it, for the whole machine.
    program: [emerge, xbps-install, xbps-remove, pkg_add, pkg_delete, installpkg, removepkg, upgradepkg, urpmi, urpme,
      gdebi, add-apt-repository, apt-add-repository, dpkg-reconfigure, do-release-upgrade, unattended-upgrade,
      unattended-upgrades, xbps-reconfigure, pkg_deinstall, portmaster, syspatch, sysupgrade, debconf-set-selections]
    unless: { with: --version|-V|-h|--list|--check-dist-upgrade-only }
    examples:
      match: [emerge --depclean, xbps-remove -R jq, "add-apt-repository ppa:acme/tools"]
      pass: [emerge -pv jq, add-apt-repository --list]

  - id: package.setting
    risk: medium
    reason: Changes which packages, signers or default programs the machine uses.
    program: [apt-mark, apt-key, pacman-key, update-alternatives, alternatives, freebsd-update, dpkg-divert,
      dpkg-statoverride, yum-config-manager, nix-channel, pacman-mirrors, eselect, archlinux-java, update-java-alternatives]
    when:
      - { command: [set|unset, "* set|enable|disable"] }
      - { with: --enable|--disable|--add-repo|--update|--rollback|--rename|--fasttrack }
      - { command: hold|unhold|auto|manual|minimize-manual|add|adv|del|install|remove|purge|rollback }
      - { with: --install|--set|--auto|--set-selections|--remove|--remove-all|--config|--divert }
      - { with: --add|--delete|--recv-keys|--lsign-key }
    unless: { with: --test|--list-keys|--list-public-keys|--fingerprint }
    examples:
      match: [apt-mark hold jq, update-alternatives --set editor /usr/bin/vim, update-alternatives --auto editor]
      pass: [apt-mark showhold, update-alternatives --list editor, apt-key adv --list-keys,
        dpkg-divert --test --add /usr/bin/vi]

  - id: package.build-and-install
    risk: medium
    reason: Installs a package or what it needs to build, or deletes the copies that a downgrade needs.
    program: [makepkg, paccache]
    when: { with: -i|--install|-s|--syncdeps|-r|--remove, without: -d }
    examples:
      match: [makepkg -si, paccache -rk1]
      pass: [makepkg --printsrcinfo, paccache -d]

  - id: package.brew
    risk: medium
    reason: Installs, upgrades or removes software or services for the whole machine.
    program: brew
    when:
      - command:
          - install|instal|reinstall|upgrade|uninstall|uninstal|remove|rm|autoremove|cleanup|untap|link|ln|unlink|update-reset
          - services start|stop|restart|run|kill|cleanup
          - bundle install|upgrade
          - cask install|uninstall|zap
      - { command: bundle, maxOperands: 0 }
      - { command: bundle cleanup, with: -f|--force }
    examples:
      match: [brew uninstall jq, brew services stop redis, brew bundle, brew bundle cleanup --force]
      pass: [brew info jq, brew services list, brew cleanup -n, brew --prefix, brew bundle check]

  - id: package.nix
    risk: medium
    reason: Changes the installed profile or system, or deletes the generations that a rollback needs.
    program: [nix, nix-store, nixos-rebuild, darwin-rebuild, home-manager, nix-collect-garbage]
    when:
      - command:
          - profile install|add|remove|upgrade|rollback|wipe-history
          - store gc|delete
          - upgrade-nix
          - switch|boot|test|expire-generations|remove-generations|uninstall
      - { with: --gc|--delete|-d|--delete-old|--delete-older-than }
    examples:
      match: [nix profile wipe-history, nixos-rebuild switch, nix-collect-garbage -d]
      pass: [nix build, nix develop, nixos-rebuild dry-build, nix-store -q --references result,
        nix develop -c cargo test, nix-store --gc --print-dead, nix-store -q -d result]

  - id: package.nix-env
    risk: medium
    reason: Changes the installed profile, or deletes the generations that a rollback needs.
    program: [nix-env, guix]
    when:
      - { with: -i|--install|-e|--uninstall|-u|--upgrade|--rollback|--delete-generations, without: [-q, --query] }
      - { with: --set|-G|--switch-generation }
      - { command: package, with: -r|--remove|-d|--roll-back }
    unless: { command: build|shell|environment|pack|search|show }
    examples:
      match: [nix-env -iA nixpkgs.jq, guix package -r jq]
      pass: [nix-env -qa]

  - id: package.remove-environment
    risk: medium
    reason: Removes a named environment or a downloaded model, which other projects may use.
    program: [conda, ollama]
    when: [{ command: env remove }, { command: remove|uninstall, with: --all }, { command: rm, minOperands: 1 }]
    unless: { command: run }
    examples:
      match: [conda env remove -n science, mamba remove -n science --all, ollama rm llama3]
      pass: [conda env list, conda remove numpy, ollama list]

  - id: package.subscription
    risk: medium
    reason: Detaches the machine from the subscription that supplies its updates.
    program: [subscription-manager, pro, ua, SUSEConnect]
    when: [{ command: unregister|remove|clean|detach|disable }, { with: --de-register|--cleanup }]
    examples:
      match: [subscription-manager unregister, pro detach]
      pass: [subscription-manager status, pro status]
