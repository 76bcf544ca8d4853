title: Windows programs and cmd

# Options that start with a slash are operands here. Git Bash doubles the slash.
tools:
  - { names: [taskkill.exe, taskkill] }
  - { names: [reg.exe, reg], ignoreCase: true }
  - { names: [sc.exe, sc], ignoreCase: true }
  - { names: [net.exe, net], ignoreCase: true }
  - { names: [netsh.exe, netsh], ignoreCase: true }
  - { names: [schtasks.exe, schtasks] }
  - { names: [vssadmin.exe, vssadmin, wbadmin.exe, wbadmin], ignoreCase: true }
  - { names: [wevtutil.exe, wevtutil], ignoreCase: true }
  - { names: [winget.exe, winget, choco.exe, choco, scoop], ignoreCase: true, inert: { with: --noop } }
  - { names: [powershell.exe, powershell, pwsh.exe, pwsh, pwsh-preview], style: words, reader: powershell }
  - { names: [cmd.exe, cmd], reader: cmd }
  - { names: [forfiles.exe, forfiles], reader: forfiles }
  - { names: [runas.exe, runas], inert: { maxOperands: 1 }, does: [{ effect: run, language: cmd, on: $last }] }
  - { names: [gsudo.exe, gsudo], values: [-u --user, -i --integrity], optionsEndAfter: 1, does: [{ effect: run, language: powershell, on: $@ }] }
  - names: [robocopy.exe, robocopy]
    inert: { operand: '(?i)^//?l$' }
    does:
      - { effect: delete, on: $2, recursive: true, when: { operand: '(?i)^//?(mir|purge)$' } }
      - { effect: move, on: $1, to: $2, when: { operand: '(?i)^//?move?$' } }
      - { effect: create, on: $2 }
  - { names: [xcopy.exe, xcopy], does: [{ effect: copy, on: $1, to: $2, recursive: true, unless: { operand: '(?i)^//?l$' } }] }
  - names: [icacls.exe, icacls, cacls]
    inert: { maxOperands: 1 }
    does:
      - { effect: permit, on: $1, when: { operand: '(?i)^//?(grant|deny|remove|reset|setowner|inheritance|[gpdr]$)' }, unless: &tree { operand: '(?i)^//?t$' } }
      - { effect: permit, on: $1, recursive: true, when: *tree, unless: { operand: '(?i)^//?(save|verify|findsid)$' } }
  - { names: [takeown.exe, takeown], does: [{ effect: permit, on: $2, recursive: true }] }
  - { names: [sdelete.exe, sdelete, sdelete64], style: words, values: [-p], does: [{ effect: delete, on: $@, recursive: -s|-r }] }
  - { names: [findstr.exe, findstr], does: [{ effect: print, on: $last, lines: true, unless: { piped: true } }, { effect: print, on: $stdin, lines: true }] }
  - { names: [wmic.exe, wmic], ignoreCase: true }
  - { names: [tasklist, ipconfig, systeminfo, where.exe, chcp, attrib, choice, explorer, notepad] }

  # cmd's own commands. They get their options as `-s`, and their paths in the form that other tools do.
  - { names: [RD], flags: [-s], does: [{ effect: delete, on: $@, recursive: true, when: { with: -s } }] }
  - { names: [DEL], does: [{ effect: delete, on: $@ }] }
  - { names: [MD], does: [{ effect: create, on: $@ }] }
  - { names: [MOVE, REN], does: [{ effect: move, on: $butLast, to: $last }] }
  - { names: [COPY], does: [{ effect: copy, on: $butLast, to: $last }] }
  - { names: [TYPE], does: [{ effect: print, on: $@, verbatim: true }] }
  - { names: [MKLINK], does: [{ effect: link, on: $2, to: $1 }] }

# PowerShell and cmd hand a drive over as Git Bash spells it. WSL has it under /mnt.
paths:
  - class: outside
    at: [/c, /d, /e, /f, /g, /h, /z, /mnt/c, /mnt/d, /mnt/e]
  - class: system
    at: [/c/Windows, /c/Windows/System32, /c/Windows/SysWOW64, /c/Program Files, /c/Program Files (x86), /c/ProgramData, /c/Users,
      /mnt/c/Windows, /mnt/c/Windows/System32, /mnt/c/Program Files, /mnt/c/Program Files (x86), /mnt/c/ProgramData, /mnt/c/Users]
  - class: temp
    at: [~/AppData/Local/Temp, /c/Windows/Temp]
  - class: cache
    at: [~/AppData/Local/npm-cache, ~/AppData/Roaming/npm-cache, ~/AppData/Local/pip/cache, ~/AppData/Local/Yarn/Cache, ~/AppData/Local/pnpm-cache]
  - class: startup
    match: [~/Documents/*PowerShell/*rofile.ps1, ~/.config/powershell, ~/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup]

rules:
  - id: windows.erase-disk
    risk: critical
    reason: Formats or repartitions a Windows disk.
    program: [format.com, diskpart.exe, diskpart]
    unless: { operand: '^/\?$' }
    examples:
      match: ["format.com E: /q", diskpart.exe /s steps.txt]
      pass: ["format.com '/?'"]

  - id: windows.power
    risk: high
    reason: Shuts down Windows or WSL, which ends every program in it.
    program: [wsl.exe, shutdown.exe]
    when: [{ with: --shutdown|--terminate }, { operand: '(?i)^//?[srpgh]$' }, { with: -r|-s, without: --set-default }]
    examples:
      match: [wsl.exe --shutdown, shutdown.exe /r /t 0, shutdown.exe -s]
      pass: [shutdown.exe /a]

  - id: windows.kill-by-name
    risk: medium
    reason: Ends every process that matches, including ones that this task did not start.
    safer: Use `/PID`.
    program: taskkill.exe
    when: { argument: '(?i)^(//?|-)(im|fi)$' }
    examples:
      match: [taskkill.exe /f /im ruby.exe]
      pass: [taskkill.exe /PID 4182]

  - id: windows.delete-state
    risk: high
    reason: Deletes registry keys, shadow copies, backups or event logs.
    program: [reg.exe, vssadmin.exe, wevtutil.exe]
    when: { command: delete|restore|cl|clear-log }
    examples:
      match: [reg.exe delete HKCU/Software/Acme /f, vssadmin.exe Delete Shadows /all]
      pass: [reg.exe query HKCU/Software/Acme, vssadmin.exe list shadows]

  - id: windows.boot
    risk: high
    reason: Changes how Windows boots, or turns off its disk encryption.
    program: [bcdedit.exe, bcdedit, manage-bde.exe, manage-bde]
    when: { argument: '(?i)^[-/](set|delete|deletevalue|import|off)$' }
    examples:
      match: [bcdedit.exe /set safeboot minimal]
      pass: [bcdedit.exe /enum]

  - id: windows.change
    risk: medium
    reason: Changes Windows services, accounts, scheduled tasks, settings or installed software.
    program: [sc.exe, net.exe, schtasks.exe, netsh.exe, reg.exe, winget.exe]
    when:
      - { command: start|stop|delete|create|config|add|import|install|uninstall }
      - { command: upgrade, minOperands: 1 }
      - { command: advfirewall|firewall|interface|winsock, operand: (?i)^(set|add|delete|reset)$ }
      - { operand: '(?i)^//?(add|delete|create|change)$' }
    examples:
      match: [sc.exe stop Spooler, choco upgrade all, netsh.exe advfirewall reset, net.exe user dana /delete]
      pass: [sc.exe query Spooler, schtasks.exe /query, winget list]

  - id: windows.format
    risk: critical
    reason: Formats a Windows drive.
    program: format
    when: { operand: '(?i)^([a-z]:|/[a-z]/)$' }
    examples:
      match: ["cmd /c format E: /q /y"]
      pass: [format src]

  - id: windows.manage
    risk: high
    reason: Deletes shadow copies, accounts or other objects of the system, or uninstalls software.
    program: wmic.exe
    when: { operand: (?i)^(delete|uninstall|terminate)$ }
    examples:
      match: [wmic shadowcopy delete /nointeractive]
      pass: [wmic os get caption]

  - id: windows.wipe-free-space
    risk: high
    reason: Overwrites a drive's free space, so that no deleted file can be recovered.
    program: [cipher.exe, cipher]
    when: { operand: '(?i)^//?w' }
    examples:
      match: ["cipher /w:D:"]
      pass: [cipher /c notes.txt]

  - id: windows.setx
    risk: medium
    reason: Changes an environment variable for every later session, and cuts it off at 1,024 characters.
    safer: Set it for this session only.
    program: [setx.exe, setx]
    when: { minOperands: 2 }
    examples:
      match: [setx PATH C:/tools]
      pass: ["setx '/?'"]
