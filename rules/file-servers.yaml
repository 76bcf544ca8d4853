title: File servers and shares

tools:
  - names: [sftp]
    values: [-b, -B, -c, -D, -F, -i, -J, -l, -o, -P, -R, -S, -s, -X]
    does:
      - { effect: run, language: ftp, on: -b, file: true }
      - { effect: run, language: ftp, on: $stdin, unless: { with: -b } }
  - names: [lftp]
    values: [-c, -e, -f, -p, -u --user]
    does:
      - { effect: run, language: ftp, on: [-c, -e] }
      - { effect: run, language: ftp, on: -f, file: true }
      - { effect: run, language: ftp, on: $stdin, unless: { with: -c|-f|-v|--version } }
  - { names: [ftp, tnftp, ncftp], does: [{ effect: run, language: ftp, on: $stdin }] }
  - names: [smbclient]
    values: [-c --command, -U --user, -W --workgroup, -A --authentication-file, -D --directory, -L --list, -M --message]
    does:
      - { effect: run, language: ftp, on: -c }
      - { effect: run, language: ftp, on: $stdin, unless: { with: -c|-L|-M|-T } }

rules:
  - id: files.delete-by-transfer
    risk: high
    reason: Deletes files from a file server or a network share, which has no trash.
    safer: List what the name matches first.
    effect:
      - is: statement
        language: ftp
        # lftp's `glob`, `queue` and `command` run the command that follows them.
        detail: '(?i)^((glob|queue|command)( -\S+)* )*(m?rm|del|m?delete|deltree) '
        notDetail: '^\w+( -\w+)*( /tmp/[\w*-][\w.*-]*)+$'
      - is: statement
        language: ftp
        detail: '^(queue )?mirror\b.* (-[a-zA-Z]*e[a-zA-Z]*|--delete(-excluded)?|--Remove-source-\w+|--Move)( |$)'
        notDetail: ' --(dry-run|just-print|script)\b'
    examples:
      match:
        - lftp -e 'mirror -Re . /www' web1
        - lftp -c 'open web1 && glob -a rm -r *'
        - "sftp web1 <<END\ncd /www\n-rm *.html\nEND"
        - echo 'mdelete *.zip' | ftp -i files1
        - smbclient //files1/team -c 'cd old; del *'
        - { command: sftp -b tidy.batch web1, files: { tidy.batch: "rm /www/*\n" } }
      pass:
        - lftp -e 'mirror -R --only-newer . /www' web1
        - lftp -e 'mirror -R --delete --dry-run . /www' web1
        - lftp -c 'open web1; put "a; rm b.txt"'
        - "sftp web1 <<END\n# first; rm old\nput index.html\nrm /tmp/upload.zip\nEND"
        - smbclient //files1/team -c ls
        - sftp web1
      miss: ["echo '!rm -rf ~/Documents' | sftp web1"]

  - id: storage.delete-from-share
    risk: high
    harm: remote
    reason: Deletes files from an FTP server, which has no trash.
    safer: List what the name matches first.
    program: curl
    when: { argument: '^[-+*]?(DELE|RMD|rm|rmdir) \S', with: -Q|--quote }
    examples:
      match: ["curl -Q 'DELE a.zip' ftp://files1/"]
      pass: ["curl -Q 'PWD' ftp://files1/"]
