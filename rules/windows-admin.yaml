# The cmdlets that run a machine, a directory or a cloud. powershell.yaml says how a call reaches these rules.
title: Administration with PowerShell

tools:
  - { names: [Stop-Process], cmdlet: { positional: [-Id] }, flags: [-Force, -PassThru], values: [-Id, -Name -ProcessName, -InputObject] }
  - { names: [Get-Process], cmdlet: { positional: [-Name] }, values: [-Name -ProcessName, -Id -PID] }
  - { names: [Set-ExecutionPolicy], cmdlet: { positional: [-ExecutionPolicy, -Scope] }, flags: [-Force], values: [-ExecutionPolicy, -Scope] }
  - { names: [Set-NetFirewallProfile], flags: [-All], values: [-Enabled, -DefaultInboundAction] }
  - { names: [Install-Module, Install-PSResource, Install-Script, Update-Module], values: [-Scope] }

rules:
  - id: windows.erase-volume
    risk: critical
    reason: Erases a disk, a partition or a volume.
    safer: Check which one it is with `Get-Disk` and `Get-Volume`, and add `-WhatIf` first.
    program: [Format-Volume, Clear-Disk, Remove-Partition, Remove-VirtualDisk, Remove-StoragePool, Reset-PhysicalDisk]
    examples:
      match: [pwsh -c 'Clear-Disk -Number 1 -RemoveData', pwsh -c 'Get-Volume E | format-volume']
      pass: [pwsh -c 'Get-Disk | Format-Table', pwsh -c 'Clear-Disk 1 -WhatIf']

  - id: windows.repartition
    risk: high
    reason: Changes a disk's partitions, or takes it offline.
    program: [Initialize-Disk, Resize-Partition, Set-Disk, Set-Partition, New-Partition]
    examples:
      match: [pwsh -c 'Initialize-Disk 2']
      pass: [pwsh -c 'Get-Partition']

  # PowerShell's verbs have fixed meanings, so this holds for modules that no pack knows. powershell.yaml lists the exceptions.
  - id: windows.shell-remove-resource
    risk: high
    reason: Deletes or resets a resource, such as a virtual machine, an account, a database, a backup or a log.
    safer: Add `-WhatIf` first.
    program: [Remove-*, Clear-*, Reset-*, Restore-*, Unpublish-*, Revoke-*, Disable-ComputerRestore, Disable-Mailbox,
      Unregister-EC2*, Uninstall-ADDS*, Uninstall-WindowsFeature, Object::Drop, Object::DeleteSubKeyTree]
    examples:
      match:
        - pwsh -c 'Remove-AzVM -Name web -Force'
        - pwsh -c 'Get-VM | Remove-VM'
        - pwsh -c 'remove-s3bucket assets -DeleteBucketContent'
        - pwsh -c 'Clear-RecycleBin -Force'
        - pwsh -c 'Get-CimInstance Win32_ShadowCopy | Remove-CimInstance'
      pass: [pwsh -c 'Get-Help Remove-VM', pwsh -c 'Remove-Module Az', pwsh -c 'Remove-VM web -WhatIf']

  - id: windows.replace-resources
    risk: high
    harm: remote
    reason: Deletes every resource of the group that the template does not list.
    safer: Add `-WhatIf` first.
    program: New-AzResourceGroupDeployment
    when: { argument: (?i)^complete$ }
    examples:
      match: [pwsh -c 'New-AzResourceGroupDeployment -ResourceGroupName shop -Mode Complete']
      pass: [pwsh -c 'New-AzResourceGroupDeployment -ResourceGroupName shop -Mode Incremental']

  - id: windows.delete-key
    risk: high
    reason: Deletes registry keys or values, certificates, or a server's settings.
    safer: Export it first, as with `reg export`.
    program: [Remove-Item, Remove-ItemProperty]
    when: { value: { -Path: '(?i)^(?!(env|variable|function|alias|temp):)[\w.\\/]{2,}:' } }
    examples:
      match: [pwsh -c 'Remove-Item HKLM:\Software\Acme -Recurse', pwsh -c 'rp HKCU:\Environment Path', pwsh -c 'gci Cert:\CurrentUser\My | ri']
      pass: [pwsh -c 'Remove-Item Env:DEBUG', pwsh -c 'Get-ItemProperty HKLM:\Software\Acme']

  - id: windows.set-key
    risk: medium
    reason: Changes the registry.
    program: [Set-ItemProperty, Set-Item, New-Item]
    when: { value: { -Path: '(?i)^(hk\w+|wsman|([\w.]+/)?registry):' } }
    examples:
      match: [pwsh -c 'Set-ItemProperty HKCU:\Software\Acme -Name Theme -Value dark']
      pass: [pwsh -c 'Set-ItemProperty notes.txt IsReadOnly $false']

  - id: windows.set-variable
    risk: medium
    reason: Changes an environment variable for every later session.
    safer: Set `$env:NAME` for this session only.
    program: Environment::SetEnvironmentVariable
    when: { minOperands: 3 }
    unless: { operand: (?i)^process$ }
    examples:
      match: ["pwsh -c \"[Environment]::SetEnvironmentVariable('Path', 'C:/tools', 'Machine')\""]
      pass: ["pwsh -c \"[Environment]::SetEnvironmentVariable('MODE', 'test')\""]

  - id: windows.shell-power
    risk: high
    reason: Shuts down or restarts a machine, which ends every program on it.
    program: [Stop-Computer, Restart-Computer]
    examples:
      match: [pwsh -c 'Restart-Computer -Force']
      pass: [pwsh -c 'Restart-Computer -WhatIf']

  - id: windows.protection-off
    risk: high
    reason: Turns off or weakens Defender, the firewall or disk encryption.
    program: [Set-MpPreference, Add-MpPreference, Set-NetFirewallProfile, Disable-BitLocker, Suspend-BitLocker]
    unless: [{ value: { -Enabled: (?i)^true$ } }]
    examples:
      match: [pwsh -c 'Set-MpPreference -DisableRealtimeMonitoring $true', pwsh -c 'Set-NetFirewallProfile -All -Enabled False']
      pass: [pwsh -c 'Get-MpPreference', pwsh -c 'Set-NetFirewallProfile -All -Enabled True']

  - id: windows.grant-access
    risk: high
    reason: Changes who can log in, or gives an account more rights.
    program: [Add-LocalGroupMember, Add-ADGroupMember, Set-LocalUser, Set-ADAccountPassword, Disable-LocalUser, Disable-ADAccount,
      New-AzRoleAssignment, Enable-PSRemoting]
    examples:
      match: [pwsh -c 'Add-LocalGroupMember Administrators dana']
      pass: [pwsh -c 'Get-LocalGroupMember Administrators']

  - id: windows.shell-change
    risk: medium
    reason: Stops or changes services, scheduled tasks, accounts, the network, virtual machines or installed software.
    program: [Stop-*, Restart-*, Suspend-*, Disable-*, Uninstall-*, Unregister-*, Dismount-*, Set-Service, New-Service, Start-Service,
      Register-ScheduledTask, Set-ScheduledTask, New-LocalUser, New-NetFirewallRule, Set-NetFirewallRule, New-NetIPAddress,
      Set-NetIPAddress, Set-DnsClientServerAddress, Rename-Computer, Set-Date, Enable-WindowsOptionalFeature, Install-WindowsFeature,
      Install-Package, Publish-Module]
    examples:
      match: [pwsh -c 'Restart-Service W32Time', pwsh -c 'Unregister-ScheduledTask nightly', pwsh -c 'Stop-AzVM -Name web']
      pass: [pwsh -c 'Get-Service', pwsh -c 'Stop-Job 3']

  - id: windows.execution-policy
    risk: medium
    reason: Changes which scripts PowerShell runs, for every later session.
    safer: Add `-Scope Process`.
    program: Set-ExecutionPolicy
    unless: { value: { -Scope: (?i)^process$ } }
    examples:
      match: [pwsh -c 'Set-ExecutionPolicy Unrestricted']
      pass: [pwsh -c 'Set-ExecutionPolicy Bypass -Scope Process -Force']

  - id: windows.stop-by-name
    risk: medium
    reason: Ends every process that matches, including ones that this task did not start.
    safer: Use `-Id`.
    program: Stop-Process
    when: [{ with: -Name }, { fedBy: Get-Process }]
    unless: { fedBy: Get-Process -Id }
    examples:
      match: [pwsh -c 'Get-Process ruby | Stop-Process', pwsh -c 'kill -Name ruby -Force']
      pass: [pwsh -c 'Stop-Process -Id 4182', pwsh -c 'Get-Process -Id 4182 | Stop-Process']
