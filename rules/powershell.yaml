# PowerShell's everyday cmdlets, and .NET's methods on files. windows-admin.yaml has those that run a machine or a cloud.
#
# A call is bound as PowerShell binds it, and reaches these specs as `Name -Parameter value`, with every name written
# out. `-LiteralPath`, `-Filter` and `-Include` are folded into `-Path`, and `-Destination` is the last
# operand. `-WhatIf` and the other common parameters need no entry.
# A tool without `does` that computes paths or runs code is in src/languages/powershell/builtins.ts.
title: PowerShell

aliases:
  Add-Content: ac
  Clear-Content: clc
  Clear-Host: cls clear
  Clear-Item: cli
  Clear-ItemProperty: clp
  Clear-Variable: clv
  Compare-Object: compare diff
  Copy-Item: cp cpi copy
  Export-Csv: epcsv
  ForEach-Object: "% foreach"
  Format-List: fl
  Format-Table: ft
  Format-Wide: fw
  Get-Alias: gal
  Get-ChildItem: gci ls dir
  Get-CimInstance: gcim
  Get-Command: gcm
  Get-Content: gc cat type
  Get-Help: help man
  Get-Item: gi
  Get-ItemProperty: gp
  Get-Location: gl pwd
  Get-Member: gm
  Get-Process: gps ps
  Get-Service: gsv
  Get-Variable: gv
  Get-WmiObject: gwmi
  Group-Object: group
  Import-Csv: ipcsv
  Import-Module: ipmo
  Invoke-Command: icm
  Invoke-Expression: iex
  Invoke-Item: ii
  Invoke-RestMethod: irm
  Invoke-WebRequest: iwr curl wget
  Measure-Object: measure
  Move-Item: mv mi move
  New-Item: ni mkdir md
  Out-Host: oh
  Pop-Location: popd
  Push-Location: pushd
  Remove-CimInstance: rcim
  Remove-Item: rm ri del erase rd rmdir
  Remove-ItemProperty: rp
  Remove-Variable: rv
  Remove-WmiObject: rwmi
  Rename-Item: ren rni
  Resolve-Path: rvpa
  Select-Object: select
  Select-String: sls
  Set-Alias: sal nal
  Set-Item: si
  Set-ItemProperty: sp
  Set-Location: cd sl chdir
  Set-Variable: set sv nv
  Sort-Object: sort
  Start-Job: sajb
  Start-Process: start saps
  Start-Sleep: sleep
  Stop-Process: kill spps
  Stop-Service: spsv
  Tee-Object: tee
  Where-Object: "? where"
  Write-Output: echo write

tools:
  # Files
  - names: [Remove-Item]
    cmdlet: &on-paths { positional: [-Path], piped: -Path, silent: true }
    flags: [-Recurse, -Force]
    values: [-Path, -LiteralPath -LP -PSPath, -Filter, -Include, -Exclude, -Stream, -Credential]
    # `HKLM:`, `Env:` and the like are no drives of files.
    does: [{ effect: delete, on: -Path, extract: &file '^(?!\w{2,}:)[^]*', recursive: -Recurse, unless: { with: -Stream } }]
  - names: [Copy-Item]
    cmdlet: &from-to { positional: [-Path, -Destination], piped: -Path, silent: true }
    flags: [-Recurse, -Force, -Container, -PassThru]
    values: &transfer [-Path, -LiteralPath -LP -PSPath, -Destination, -Filter, -Include, -Exclude, -ToSession, -FromSession]
    does:
      - { effect: copy, on: -Path, extract: *file, to: $last, recursive: -Recurse, unless: { with: -ToSession|-FromSession } }
      - { effect: send, on: -Path, recursive: -Recurse, when: { with: -ToSession } }
  - names: [Move-Item]
    cmdlet: *from-to
    flags: [-Force, -PassThru]
    values: *transfer
    does: [{ effect: move, on: -Path, extract: *file, to: $last }]
  - names: [Rename-Item]
    cmdlet: { positional: [-Path, -NewName], piped: -Path, silent: true }
    flags: [-Force, -PassThru]
    values: [-Path, -LiteralPath -LP -PSPath, -NewName]
    does: [{ effect: move, on: -Path, extract: *file, to: $last }]
  - names: [New-Item]
    cmdlet: { positional: [-Path], piped: -Value }
    flags: [-Force]
    values: [-Path, -Name, -ItemType -Type, -Value -Target]
    does:
      - { effect: create, on: -Path, extract: *file, when: &no-file { value: { -ItemType: "(?i)^[dsjh]" } } }
      - &input { effect: print, on: $stdin, verbatim: true }
      # Only with -Force does it replace a file that is there.
      - { effect: write, on: -Path, extract: *file, when: { with: -Force }, unless: *no-file }
      - { effect: append, on: -Path, extract: *file, unless: [*no-file, { with: -Force }] }
  - names: [Get-Content, Import-Csv, Import-Clixml, Import-PowerShellDataFile, Format-Hex]
    cmdlet: { positional: [-Path], piped: -Path }
    flags: [-Raw, -Force, -Wait, -AsByteStream]
    values: [-Path, -LiteralPath -LP -PSPath, -TotalCount -First -Head, -Tail -Last, -Encoding, -Delimiter, -ReadCount, -Filter, -Include, -Exclude]
    does: [{ effect: print, on: -Path, extract: *file, verbatim: true }]
  - names: [Select-String]
    cmdlet: { positional: [-Pattern, -Path] }
    flags: [-Quiet, -SimpleMatch, -CaseSensitive, -List, -NotMatch, -AllMatches, -Raw, -NoEmphasis]
    values: [-Pattern, -Path, -LiteralPath -LP -PSPath, -Context, -Include, -Exclude, -Encoding, -InputObject]
    does: [{ effect: print, on: -Path, default: $stdin, lines: true, unless: { with: -Quiet } }]
  - names: [Set-Content]
    cmdlet: &with-value { positional: [-Path, -Value], piped: -Value, silent: true }
    flags: &content-flags [-Force, -NoNewline, -PassThru, -AsByteStream]
    values: &content [-Path, -LiteralPath -LP -PSPath, -Value, -Encoding, -Filter, -Include, -Exclude, -Stream]
    does: [*input, { effect: write, on: -Path, extract: *file }]
  - names: [Add-Content]
    cmdlet: *with-value
    flags: *content-flags
    values: *content
    does: [*input, { effect: append, on: -Path, extract: *file }]
  - names: [Clear-Content]
    cmdlet: *on-paths
    flags: [-Force]
    values: *content
    does: [{ effect: print, on: /dev/null, verbatim: true }, { effect: write, on: -Path, extract: *file }]
  - names: [Tee-Object]
    cmdlet: &to-file { positional: [-Path], piped: -InputObject, silent: true }
    flags: &to-file-flags [-Append, -Force, -NoClobber -NoOverwrite, -NoNewline, -NoTypeInformation]
    values: &to-file-values [-Path -FilePath, -LiteralPath -LP -PSPath, -InputObject, -Encoding, -Width, -Variable, -Delimiter]
    does: &write-input
      - *input
      - { effect: write, on: -Path, unless: { with: -Append|-NoClobber } }
      - { effect: append, on: -Path, when: { with: -Append|-NoClobber } }
  - { names: [Out-File, Export-Csv, Export-Clixml], cmdlet: *to-file, flags: *to-file-flags, values: *to-file-values, does: *write-input }
  - names: [Compress-Archive]
    cmdlet: &archive { positional: [-Path, -DestinationPath], piped: -Path, silent: true }
    flags: [-Force, -Update, -PassThru]
    values: [-Path, -LiteralPath -PSPath, -DestinationPath, -CompressionLevel]
    does: [{ effect: print, on: -Path, recursive: true }, { effect: write, on: -DestinationPath }]
  - names: [Expand-Archive]
    cmdlet: *archive
    flags: [-Force, -PassThru]
    values: [-Path, -LiteralPath -PSPath, -DestinationPath]
    does: [{ effect: create, on: -DestinationPath, default: ., from: -Path }]
  - names: [Set-Acl]
    cmdlet: { positional: [-Path, -AclObject], piped: -Path, silent: true }
    values: [-Path, -LiteralPath -PSPath, -AclObject]
    does: [{ effect: permit, on: -Path, extract: *file }]
  - names: [Set-Item]
    cmdlet: *with-value
    flags: [-Force, -PassThru]
    values: *content
  - names: [Set-ItemProperty, New-ItemProperty]
    cmdlet: &property { positional: [-Path, -Name, -Value], piped: -Path, silent: true }
    flags: [-Force, -PassThru]
    values: &property-values [-Path, -LiteralPath -LP -PSPath, -Name, -Value, -PropertyType -Type]
  - { names: [Remove-ItemProperty, Clear-ItemProperty, Clear-Item], cmdlet: *property, flags: [-Force], values: *property-values }

  # The network and databases
  - names: [Invoke-WebRequest, Invoke-RestMethod]
    cmdlet: { positional: [-Uri], piped: -Body }
    flags: [-UseBasicParsing, -PassThru, -SkipCertificateCheck, -SkipHttpErrorCheck, -UseDefaultCredentials, -Resume]
    values: [-Uri -Url, -Method -CustomMethod, -Body, -Form, -Headers, -InFile, -OutFile, -ContentType, -Credential, -Token, -Authentication,
      -TimeoutSec, -UserAgent, -Proxy, -MaximumRedirection, -WebSession, -SessionVariable]
    does:
      - { effect: login, on: [-Headers, -Credential, -Token] }
      - { effect: send, on: [-InFile, $stdin] }
      - { effect: fetch, on: -Uri, to: -OutFile }
  - names: [Start-BitsTransfer]
    cmdlet: { positional: [-Source, -Destination], silent: true }
    values: [-Source, -Destination]
    does: [{ effect: fetch, on: -Source, to: $last }]
  - names: [Invoke-Sqlcmd, Invoke-DbaQuery, Invoke-SqliteQuery, Invoke-MySqlQuery]
    cmdlet: { positional: [-Query], piped: -Query }
    values: [-Query, -InputFile -File, -ServerInstance -SqlInstance, -Database, -ConnectionString, -Username, -Password, -QueryTimeout]
    does: [{ effect: run, language: sql, on: -Query }, { effect: run, language: sql, on: -InputFile, file: true }]

  # Paths and the shell's own state
  - names: [Get-ChildItem]
    cmdlet: { positional: [-Path, -Filter], piped: -Path }
    flags: [-Recurse -s, -Force, -Name, -Directory -ad, -File -af, -Hidden -ah -h, -ReadOnly -ar, -System -as, -FollowSymlink]
    values: [-Path, -LiteralPath -LP -PSPath, -Filter, -Include, -Exclude, -Depth, -Attributes]
  - { names: [Get-Item], cmdlet: *on-paths, flags: [-Force], values: *content }
  - { names: [Resolve-Path, Convert-Path], cmdlet: *on-paths, flags: [-Relative], values: &path [-Path, -LiteralPath -LP -PSPath] }
  - { names: [Split-Path], cmdlet: *on-paths, flags: [-Parent, -Leaf, -LeafBase, -Extension, -Qualifier, -NoQualifier, -IsAbsolute, -Resolve], values: *path }
  - { names: [Join-Path], cmdlet: { positional: [-Path, -ChildPath], piped: -Path }, flags: [-Resolve], values: [-Path -PSPath, -ChildPath] }
  - { names: [Set-Location], cmdlet: *on-paths, flags: [-PassThru], values: *path }
  - { names: [Push-Location], cmdlet: *on-paths, flags: [-PassThru], values: *path }
  - { names: [Pop-Location] }
  - { names: [Get-Location] }
  - { names: [New-TemporaryFile] }
  - { names: [Get-Date], values: [-Format -UFormat] }
  - { names: [Get-Random] }
  - { names: [New-Guid] }
  - { names: [Get-Command], cmdlet: { positional: [-Name] }, values: [-Name] }
  - { names: [Set-Variable, New-Variable], cmdlet: &named { positional: [-Name, -Value], piped: -Value }, values: [-Name, -Value, -Scope] }
  - { names: [Set-Alias, New-Alias], cmdlet: *named, values: [-Name, -Value] }
  - { names: [New-Object], cmdlet: { positional: [-TypeName, -ArgumentList] }, values: [-TypeName -ComObject, -ArgumentList -Args] }

  # Pipelines
  - names: [ForEach-Object]
    cmdlet: { positional: [-Process] }
    values: [-Process, -Begin, -End, -Parallel, -MemberName, -ThrottleLimit]
  - names: [Where-Object]
    cmdlet: { positional: [-Property, -Value] }
    flags: [-EQ -IEQ -CEQ, -NE, -Like, -NotLike, -Match, -NotMatch, -In, -NotIn, -GT, -GE, -LT, -LE, -Contains, -NotContains, -Is, -IsNot, -Not]
    values: [-Property -FilterScript, -Value]
  - names: [Select-Object]
    cmdlet: { positional: [-Property] }
    flags: [-Unique]
    values: [-Property, -ExpandProperty, -ExcludeProperty, -First, -Last, -Skip, -SkipLast, -Index]
  - { names: [Sort-Object, Get-Unique], flags: [-Descending, -Unique] }
  - { names: [Out-String], flags: [-Stream, -NoNewline], values: [-InputObject] }
  - { names: [Out-Null] }
  - { names: [Write-Output], cmdlet: &object { positional: [-InputObject], piped: -InputObject }, flags: [-NoEnumerate], values: [-InputObject] }
  - names: [Write-Host, Out-Host, Out-Default, Write-Warning, Write-Error, Write-Information]
    cmdlet: { positional: [-Object], piped: -Object }
    flags: [-NoNewline]
  # Their output is their input in another form.
  - names: [ConvertTo-*, ConvertFrom-*, Format-List, Format-Table, Format-Wide, Format-Custom, Group-Object, Join-String, Select-Xml]
    cmdlet: *object
    does: [{ effect: print, on: $stdin }]

  # Running code
  - { names: [Invoke-Expression], cmdlet: { positional: [-Command], piped: -Command }, values: [-Command] }
  - names: [Invoke-Command, Start-Job, Start-ThreadJob, Measure-Command]
    cmdlet: { positional: [-ScriptBlock] }
    flags: [-AsJob, -NoNewScope, -UseSSL]
    values: [-ScriptBlock -Command -Expression, -FilePath, -ArgumentList -Args, -ComputerName -Cn, -Session, -HostName, -VMName, -ContainerId]
  - names: [Start-Process]
    cmdlet: { positional: [-FilePath, -ArgumentList] }
    flags: [-Wait, -NoNewWindow -nnw, -PassThru, -LoadUserProfile, -UseNewEnvironment]
    values: [-FilePath -Path -PSPath, -ArgumentList -Args, -WorkingDirectory, -Verb, -WindowStyle]
  - { names: [Import-Module], cmdlet: { positional: [-Name] }, flags: [-Force, -Global, -PassThru], values: [-Name] }
  - { names: [Add-Type, Invoke-Item, Invoke-Pester], does: [{ effect: unread }] }

  # These look, or change only the session.
  - names: [Get-*, Test-*, Find-*, Measure-*, Compare-*, Resolve-*, Show-*, Search-*, Wait-*, Receive-*, Read-*, Write-*, Out-*,
      Start-Sleep, Set-StrictMode, Set-PSDebug, Set-Clipboard, Add-Member, New-TimeSpan, Export-ModuleMember, Clear-Host,
      Clear-Variable, Clear-History, Clear-DnsClientCache, Stop-Job, Stop-Transcript, Remove-Variable, Remove-Module, Remove-Job,
      Remove-Alias, Remove-Event, Remove-TypeData, Remove-PSSession, Remove-PSDrive, Remove-PSBreakpoint, Remove-PSReadLineKeyHandler,
      Remove-PSSnapin, Remove-CimSession, Remove-BitsTransfer, Remove-AzContext, Clear-AzContext, Unblock-File]

  # .NET. The operands are a method's arguments, and the second is also its input. `Object` is any file, folder or client,
  # which is then the first operand.
  - names: [IO.Directory::Delete, IO.File::Delete, Object::Delete]
    does:
      - { effect: delete, on: $1, unless: &deep { minOperands: 2, argument: ^(True|1|…)$ } }
      - { effect: delete, on: $1, recursive: true, when: *deep }
  - names: [Microsoft.VisualBasic.FileIO.FileSystem::DeleteDirectory, Microsoft.VisualBasic.FileIO.FileSystem::DeleteFile]
    does: [{ effect: delete, on: $1, recursive: true, unless: { argument: (?i)^SendToRecycleBin$ } }]
  - { names: [Object::DeleteFolder, Object::DeleteFile], does: [{ effect: delete, on: $2, globs: true, recursive: true }] }
  - names: [IO.File::WriteAllText, IO.File::WriteAllLines, IO.File::WriteAllBytes, IO.File::Create, IO.File::CreateText, IO.File::OpenWrite]
    cmdlet: &silent { silent: true }
    does: [*input, { effect: write, on: $1 }]
  - { names: [IO.File::AppendAllText, IO.File::AppendAllLines], cmdlet: *silent, does: [*input, { effect: append, on: $1 }] }
  - names: [IO.File::Open, IO.FileStream::new]
    does: [{ effect: write, on: $1, when: { argument: (?i)^(Create|Truncate)$ } }]
  # Its first argument is a path, or a stream that is open already.
  - names: [IO.StreamWriter::new]
    does:
      - { effect: write, on: $1, extract: &named-file '^[^]*[./][^]*', unless: &adding { argument: ^True$ } }
      - { effect: append, on: $1, extract: *named-file, when: *adding }
  - { names: [Diagnostics.Process::Start], does: [{ effect: run, language: cmd, on: $@ }] }
  # Many objects have a `Run`. That of WScript.Shell takes a command line.
  - { names: [Object::Run, Object::Exec], does: [{ effect: run, language: cmd, on: $2, extract: '^\S+ [^]*' }] }
  - { names: [Object::AddScript], does: [{ effect: run, language: powershell, on: $2 }] }
  - { names: [IO.File::ReadAllText, IO.File::ReadAllLines, IO.File::ReadLines, IO.File::ReadAllBytes], does: [{ effect: print, on: $1, verbatim: true }] }
  - { names: [IO.File::Move, IO.Directory::Move, Object::MoveTo], does: [{ effect: move, on: $1, to: $2 }] }
  - { names: [IO.File::Copy], does: [{ effect: copy, on: $1, to: $2 }] }
  - { names: [IO.Directory::CreateDirectory], does: [{ effect: create, on: $1 }] }
  - { names: [Convert::FromBase64String, Convert::FromHexString], does: [{ effect: decode }] }
  - { names: [Object::DownloadString, Object::DownloadData, Object::GetStringAsync, Object::DownloadFile], does: [{ effect: fetch, on: $2, to: $3 }] }
  - { names: [Object::UploadFile], does: [{ effect: send, on: $last }] }
