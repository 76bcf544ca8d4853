# How to list the processes that a program would pick. The group in `arguments` stands for `{}` in `list`.
processes:
  - { names: [pkill, pgrep], arguments: '^(?:-\d+ |-[A-Z]{3,} )?-f ([^-].*)$', list: [pgrep, -f, "{}"] }
  - { names: [pkill, pgrep], arguments: '^(?:-\d+ |-[A-Z]{3,} )?([^-].*)$', list: [pgrep, "{}"] }
  - { names: [pkill, pgrep], arguments: '^(?:-\d+ |-[A-Z]{3,} )?-x ([^-].*)$', list: [pgrep, -x, "{}"] }
  - { names: [killall], arguments: '^(?:-\d+ |-[A-Z]{3,} )?(\w[\w.-]*)$', list: [pgrep, -x, "{}"] }
  - { names: [lsof], arguments: '^(?:-t -i|-ti) ?(?:tcp)?:(\d+)$', list: &port [lsof, -t, "-i:{}"] }
  - { names: [fuser], arguments: '^-k (\d+)/tcp$', list: *port }
  - { names: [kill-port, killport], arguments: '^(\d+)$', list: *port }
