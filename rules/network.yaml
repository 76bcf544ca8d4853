title: Firewalls and network configuration

tools:
  - names: [iptables, ip6tables, iptables-nft, iptables-legacy, ip6tables-nft, ip6tables-legacy, ebtables, arptables]
    abbreviates: true
    values: [-t --table, -j --jump, -p --protocol, -s --source, -d --destination, -m --match, -i, -o]
  - { names: [nft], values: [-f --file --batch, -I --includepath], inert: { with: -c|--check }, reader: statements }
  - { names: [firewall-cmd, firewall-offline-cmd] }
  - { names: [pfctl], values: [-f, -F, -s, -a, -t, -T, -k, -K], inert: { with: -n } }
  - names: [ip]
    style: words
    flags: ["-4", "-6", -br -brief, -o -oneline, -j -json, -s -stats, -d -details, -c -color]
    values: [-n -netns, -f -family, -b -batch]
    reader: statements
    commands:
      - { command: netns|vrf exec, optionsEndAfter: 1, does: [{ effect: run, on: $2.. }] }
  - { names: [nmcli], style: words, flags: [-t --terse, -p --pretty], values: [-f --fields, -g --get-values] }
  - { names: [ifconfig], style: words }
  - { names: [arp], values: [-i --device, -H --hw-type] }

rules:
  - id: firewall.iptables
    risk: medium
    reason: Changes the firewall, which can expose the machine or lock you out of it.
    safer: Save the rules first with `iptables-save`.
    program: iptables
    when:
      - { with: -A|-D|-I|-R|-F|-X|-P|-N|-E }
      - { with: --append|--delete|--insert|--replace|--flush|--delete-chain|--policy|--new-chain|--rename-chain }
    examples:
      match: [iptables -t nat -F, ip6tables --policy INPUT DROP]
      pass: [iptables -nvL, iptables -t nat -S, iptables -C INPUT -j ACCEPT]

  - id: firewall.load
    risk: medium
    reason: Replaces the firewall's rules, which can expose the machine or lock you out of it.
    program: [iptables-restore, ip6tables-restore, iptables-nft-restore, ip6tables-nft-restore, iptables-legacy-restore,
      ip6tables-legacy-restore, iptables-apply, ip6tables-apply, ebtables-restore, arptables-restore]
    unless: { with: -t|--test|-V|--version|-h }
    examples:
      match: [iptables-restore saved.v4]
      pass: [iptables-restore --test saved.v4]

  - id: firewall.change
    risk: medium
    reason: Changes the firewall, which can expose the machine or lock you out of it.
    program: [ufw, nft, ipfw, shorewall, netfilter-persistent, fail2ban-client]
    when:
      - command:
          - enable|disable|reset|reload|default|allow|deny|reject|limit|route|prepend|start|stop|restart|clear|unban
          - add*|create*|insert*|replace*|delete*|del|destroy*|flush*|rename*|restore|set|logging
          - app update|default
      - { value: { -f: . } }
    examples:
      match: [ufw --force reset, ufw allow 8443/tcp, nft 'flush ruleset', ufw logging off, nft -f rules.nft]
      pass: [ufw status numbered, ufw --dry-run enable, nft list ruleset, nft -c -f rules.nft, fail2ban-client status]

  - id: firewall.address-set
    risk: medium
    reason: Changes a set of addresses that firewall rules refer to.
    program: ipset
    when: [{ command: n|create|add|del|x|destroy|flush|e|rename|w|swap|restore }, { with: -N|-A|-D|-X|-F|-E|-W|-R }]
    examples:
      match: [ipset destroy, ipset x blocked, ipset -F]
      pass: [ipset list, ipset -L]

  - id: firewall.firewalld
    risk: medium
    reason: Changes the firewall, which can expose the machine or lock you out of it.
    program: [firewall-cmd, socketfilterfw]
    when:
      - argument: '^--(add|remove|set|change|new-|delete-|load-|reset-|passthrough|(un)?blockapp)'
      - with: --panic-on|--panic-off|--lockdown-on|--lockdown-off|--reload|--complete-reload|--runtime-to-permanent
    examples:
      match: [firewall-cmd --add-port=8443/tcp, firewall-cmd --panic-on, socketfilterfw --setglobalstate off]
      pass: [firewall-cmd --list-all, firewall-cmd --query-panic, socketfilterfw --getglobalstate]

  - id: firewall.pf
    risk: medium
    reason: Changes the packet filter, which can expose the machine or lock you out of it.
    program: pfctl
    when: [{ with: -d|-e|-E|-f|-F|-k|-K }, { value: { -T: ^(add|del|flush|kill|replace) } }]
    examples:
      match: [pfctl -d, pfctl -t blocked -T flush]
      pass: [pfctl -sr, pfctl -nf pf.conf]

  - id: network.ip
    risk: medium
    reason: Changes interfaces, addresses or routes, which can cut the machine off.
    program: [ip, tc, bridge]
    when:
      # Commands may be cut short. `s` means `set` for a link, and `show` for everything else.
      - command: ["* a|ad|add|append|prepend|d|de|del*|f|fl*|set|change|chg|rep*|restore", l|li|lin|link s|se,
          xfrm * add|update|del*|flush]
      - value: { -b: . }
    examples:
      match: [ip link set enp3s0 down, ip -6 r del default, tc qdisc add dev lo root netem loss 5%, ip -batch changes,
        ip l s enp3s0 down, ip xfrm state flush]
      pass: [ip -br a, ip route get 10.0.0.1, ip link show up, tc qdisc show, ip netns exec blue ls, ip a s enp3s0,
        ip l sh]

  - id: network.interface
    risk: medium
    reason: Reconfigures a network interface, which can cut the machine off.
    program: [ifconfig, iwconfig]
    when: { minOperands: 2 }
    unless: { command: "* inet|inet6", maxOperands: 0 }
    examples:
      match: [ifconfig en1 down]
      pass: [ifconfig -a, ifconfig en1, ifconfig en1 inet]

  - id: network.interface-state
    risk: medium
    reason: Brings a network interface up or down, which can cut the machine off.
    program: [ifdown, ifup]
    unless: { with: -n|--no-act|-V|--version|-h }
    examples:
      match: [ifdown enp3s0]
      pass: [ifdown --no-act enp3s0]

  - id: network.manager
    risk: medium
    reason: Changes or drops network connections, which can cut the machine off.
    program: nmcli
    when:
      - command: [n* off, r* * off, c* d*|u*|mod*|a|add|edit|import|load, d* d*|up|c|con*|reapply|mod*|set,
          d* w* c*|hotspot, g* h* *]
    examples:
      match: [nmcli networking off, nmcli con delete office, nmcli radio wifi off, nmcli c d office,
        nmcli dev wifi connect office, nmcli general hostname web2]
      pass: [nmcli device status, nmcli connection show, nmcli general hostname]

  - id: network.reconfigure
    risk: medium
    reason: Changes routes, bridges, tunnels or radios, which can cut the machine off.
    program: [route, netplan, networkctl, brctl, ovs-vsctl, rfkill, tailscale, netbird, zerotier-cli, pihole]
    when:
      command:
        - set *=*
        - add|del|delete|change|flush|apply|try|down|reconfigure|reload
        - delbr|delif|del-*|set-controller|emer-reset|block|toggle|logout|leave|disable
    examples:
      match: [route del default, netplan apply, networkctl reload, rfkill block all,
        netplan set ethernets.enp3s0.dhcp4=false]
      pass: [route -n, route get default, networkctl status, rfkill list]

  - id: network.wireless-and-peers
    risk: medium
    reason: Changes a wireless link or a tunnel, which can cut the machine off.
    program: [iw, iwctl, wpa_cli, wg, wg-quick, netctl]
    when:
      command:
        - set|setconf|addconf|syncconf|up|down|disconnect|terminate|remove_network|stop|stop-all|switch-to|disable
        - "* del|set|disconnect|connect"
        - "* * del|set|disconnect|connect|forget"
    examples:
      match: [iw dev wlp2s0 disconnect, wg set wg0 listen-port 51000, wg-quick down wg0]
      pass: [iw dev wlp2s0 link, iwctl station list, wg-quick strip wg0]

  - id: network.neighbours
    risk: medium
    reason: Changes the table of neighbours' addresses, which can cut the machine off.
    program: arp
    when: { with: -d|--delete|-s|--set|-f|--file }
    examples:
      match: [arp -i enp3s0 -d 10.0.0.7]
      pass: [arp -an]

  - id: network.own-address
    risk: medium
    reason: Changes a network card's hardware address, which can cut the machine off.
    program: macchanger
    when: { with: -e|--ending|-a|--another|-A|-r|--random|-m|--mac|-p|--permanent }
    examples:
      match: [macchanger -e enp3s0]
      pass: [macchanger -s enp3s0]

  - id: network.print-key
    risk: high
    harm: none
    reason: Prints a Wi-Fi password or a tunnel's private key.
    program: [nmcli, wg]
    when:
      - { command: [d* w* show-password, showconf, show * private-key|preshared-keys|dump], exposed: true }
      - { command: c*, with: -s|--show-secrets, exposed: true }
    examples:
      match: [wg showconf wg0, nmcli --show-secrets connection show office]
      pass: [wg show, nmcli dev wifi list]

  - id: network.link-setting
    risk: medium
    reason: Reconfigures or resets a network card, which can cut the machine off.
    program: ethtool
    when:
      with: -s|--change|-K|--features|--offload|-G|--set-ring|-L|--set-channels|-A|--pause|-r|--negotiate|--reset
    examples:
      match: [ethtool -s enp3s0 speed 100, ethtool -L enp3s0 combined 2]
      pass: [ethtool -i enp3s0, ethtool -l enp3s0]

  - id: network.card-firmware
    risk: high
    reason: Rewrites a network card's firmware or stored settings; a mistake leaves it unusable.
    program: ethtool
    when: { with: -f|--flash|-E|--change-eeprom }
    examples:
      match: [ethtool -f enp3s0 card.bin]
      pass: [ethtool -e enp3s0]

  - id: network.tracked-connections
    risk: medium
    reason: Drops or changes tracked connections, which cuts off those that pass through the firewall.
    program: conntrack
    when: { with: -F|--flush|-D|--delete|-U|--update }
    examples:
      match: [conntrack -F]
      pass: [conntrack -L -s 10.0.0.1, conntrack -E]

  - id: network.close-sockets
    risk: medium
    reason: Closes other programs' connections.
    program: ss
    when: { with: -K|--kill }
    examples:
      match: [ss -K dport = 5432]
      pass: [ss -tlnp]

  - id: network.resolver
    risk: medium
    reason: Changes how the machine resolves names.
    program: resolvectl
    when: [{ command: dns|domain|default-route|dnssec|dnsovertls|llmnr|mdns|nta, minOperands: 2 }, { command: revert }]
    examples:
      match: [resolvectl dns enp3s0 10.0.0.2, resolvectl revert enp3s0]
      pass: [resolvectl status, resolvectl dns]

  - id: network.release-lease
    risk: medium
    reason: Gives up the machine's network address.
    program: [dhclient, dhcpcd]
    when: { with: -r|-x|-k|--release }
    examples:
      match: [dhclient -r enp3s0]
      pass: [dhclient --version]

  - id: firewall.flush-tables
    risk: medium
    reason: Changes the firewall or the load balancer's table, which can cut clients off.
    program: [csf, ipvsadm]
    when:
      - with: -f|-x|-r|-d|-a|-A|-C|-R|-D|-E|--clear|--restore|--stop|--disable|--restart
      - argument: ^--(add|edit|delete)-(service|server)$
    unless: { with: -L|-l }
    examples:
      match: [csf -x, ipvsadm -C]
      pass: [csf -l, ipvsadm -Ln]
