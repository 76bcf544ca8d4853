# Where programs take secrets, so that these can be masked. An option whose name says so, such as --password or
# --api-key, and input under an option like --password-stdin need no entry.
title: Secrets in arguments

secrets:
  # HTTP and file transfer
  - { program: curl, options: -u --user -U --proxy-user -E --cert, after: ":", switches: sSLkfviIgGNOJ46q# }
  - { program: curl, options: -x --proxy --preproxy --socks5 --socks5-hostname, after: ":", before: "@", switches: sSLkfviIgGNOJ46q# }
  - { program: curl, options: -b --cookie, after: "=", switches: sSLkfviIgGNOJ46q# }
  - { program: curl, options: --oauth2-bearer --tlspassword }
  - { program: http https xh xhs, options: -a --auth }
  - { program: ab, options: -A -P, after: ":" }
  - { program: ab, options: -C, after: "=" }
  - { program: hey, options: -a, after: ":" }
  - { program: lftp, options: -u, after: "," }
  - { program: ncftp ncftpget ncftpput, options: -p }
  - { program: smbclient rpcclient smbget smbcacls net, options: -U --user, after: "%" }
  - { program: rclone, command: obscure, operands: 1, input: all }
  - { program: mc, command: alias set, operands: 4 }
  - { program: swaks, options: -ap }

  # Logging in
  - { program: sshpass, options: -p, others: -f -d -P, switches: v, wraps: true }
  - { program: sudo, input: line, inputWith: -S --stdin, others: -u -g -p -h -C -D, switches: kEHnbis, wraps: true }
  - { program: plink pscp psftp putty, options: -pw }
  - { program: ssh-keygen, options: -N -P, switches: qpyo }
  - { program: xfreerdp, operands: 1, after: "/p:" }
  - { program: rdesktop, options: -p }
  - { program: ipmitool, options: -P -k -y }
  - { program: kinit chpasswd chgpasswd passwd smbpasswd vncpasswd newusers, input: all }
  - { program: mkpasswd, operands: 1, others: -m --method -S --salt -R --rounds -P --password-fd, input: all }
  - { program: useradd usermod groupadd groupmod, options: -p, switches: mr }
  - { program: htpasswd, operands: 3, others: -C -r, input: all }
  - { program: htpasswd, command: -n|-nb|-bn|-nbB|-Bbn|-bnB|-nBb|-Bnb|-nbm|-nbs|-nbd|-nbp|-nb2|-nb5, operands: 2, others: -C -r }
  - { program: ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldapmodrdn ldapcompare, options: -w, switches: xLZvc }
  - { program: ldappasswd, options: -w -s -a, switches: xZv }
  - { program: slappasswd, options: -s }
  - { program: snmpget snmpgetnext snmpwalk snmpset snmpbulkget snmpbulkwalk snmptable snmptrap, options: -c -A -X -3m -3M -3k -3K }
  - { program: wpa_passphrase, operands: 2, input: all }
  - { program: nmcli, command: password|wifi-sec.psk|802-11-wireless-security.psk, operands: 1 }
  - { program: openconnect, input: all }
  - { program: tailscale, options: --authkey }
  - { program: ngrok, command: authtoken|add-authtoken|add-api-key, operands: 1 }

  # Databases and queues
  - program: >-
      mysql mysqldump mysqladmin mysqlimport mysqlshow mysqlcheck mysqlpump mysqlbinlog mysqlsh mysqlslap mariadb
      mariadb-dump mariadb-admin mariadb-import mariadb-check mariadb-backup mariabackup xtrabackup
    attached: -p
    switches: vNsBfAEt
  - { program: mysqladmin mariadb-admin, command: password, operands: 1 }
  - { program: mongo mongosh mongodump mongorestore mongoexport mongoimport mongostat mongotop mongofiles, options: -p }
  - { program: cqlsh cypher-shell beeline mydumper myloader rabbitmqadmin arangosh couchbase-cli, options: -p }
  - { program: redis-cli valkey-cli keydb-cli redis-benchmark, options: -a }
  - { program: redis-cli valkey-cli keydb-cli, command: AUTH|auth, operands: 1 }
  - { program: redis-cli valkey-cli keydb-cli, command: SETUSER|setuser, operands: 2, after: ">" }
  - { program: sqlcmd bcp osql isql tsql mssql-cli, options: -P }
  - { program: sqlplus expdp impdp sqlldr rman, operands: 1, after: / }
  - { program: influx, options: -t }
  - { program: influx, command: setup|user, options: -p }
  - { program: etcdctl, options: --user, after: ":" }
  - { program: mosquitto_pub mosquitto_sub mosquitto_rr, options: -P --pw }
  - { program: mosquitto_passwd, operands: 3, others: -H }
  - { program: rabbitmqctl, command: add_user|change_password|authenticate_user, operands: 2 }

  # Archives, keys and disks
  - { program: zip unzip zipcloak, options: -P, switches: rqjeomvu9 }
  - { program: 7z 7za 7zr 7zz rar unrar, attached: -p, switches: h }
  - { program: pdftotext pdftoppm pdftocairo pdftohtml pdfimages pdfinfo pdffonts, options: -opw -upw }
  - { program: pdftk, keywords: input_pw owner_pw user_pw }
  - { program: openssl, options: -k -K -hmac -macopt }
  - { program: openssl, options: -passin -passout, after: "pass:" }
  - { program: openssl, command: passwd, operands: 1, others: -salt -in, input: all }
  - { program: gpg gpg2, input: line, inputWith: --passphrase-fd }
  - { program: jarsigner keytool, options: -new -srckeypass -destkeypass }
  - { program: cryptsetup ssh-add, input: all }
  - { program: ansible-vault, command: encrypt_string, operands: 1, others: -n --name --vault-id --vault-password-file, input: all }
  - { program: security, command: add-generic-password|add-internet-password, options: -w -X }
  - { program: security, command: unlock-keychain|create-keychain|set-keychain-password, options: -p -o }
  - { program: security, command: import|export, options: -P }
  - { program: security, command: set-key-partition-list, options: -k }
  - { program: secret-tool, command: store, input: all }
  - { program: pass gopass, command: insert|add, input: all }

  # Registries and code hosts
  - { program: docker podman buildah skopeo nerdctl helm oras crane regctl cosign oc cf az argocd, command: login, options: -p }
  - { program: skopeo, options: --src-creds --dest-creds }
  - { program: docker podman, command: secret create, input: all }
  - { program: gh, command: secret set, options: -b --body, input: all }
  - { program: gh glab, command: auth login, options: -t, input: all }
  - { program: glab, command: variable set|update, options: -v --value, operands: 2, others: -g -s -t -R -d, input: all }
  - { program: git, command: credential|credential-store|credential-cache, input: all }
  - { program: npm pnpm yarn, options: --otp }
  - { program: dotenv dotenvx, command: set, operands: 2, others: -f --file --env-file }
  - { program: twine, options: -p }
  - { program: cargo, command: login, operands: 1, others: --registry, input: all }
  - { program: dotnet nuget, command: push, options: -k }
  - { program: dotnet, command: user-secrets set, operands: 2, others: -p --project --id }
  - { program: poetry, command: config pypi-token.pypi|pypi-token.testpypi, operands: 1 }
  - { program: wandb, command: login, operands: 1, others: --host }
  - { program: snyk, command: auth, operands: 1 }

  # Clouds and secret stores
  - { program: kubectl oc, command: create secret, options: --from-literal, after: "=" }
  - { program: kubectl oc, command: patch secret|secrets, options: -p --patch }
  - { program: kubeseal, input: all }
  - { program: aws, command: secretsmanager, options: --secret-string --secret-binary }
  - { program: aws, command: ssm put-parameter, options: --value }
  - { program: aws, command: kms encrypt, options: --plaintext }
  - { program: az, command: keyvault secret set, options: --value }
  - { program: az, options: --connection-string }
  - { program: az, command: secret set, options: --secrets, operands: 1, after: "=" }
  - { program: gcloud, command: secrets create|add, input: all }
  - { program: doctl, options: -t }
  - { program: vault bao, command: login|unseal, operands: 1, others: -method -path -address, input: all }
  - { program: vault bao, command: put|patch|write, operands: 2, after: "=", others: -mount -address -namespace, input: all }
  - { program: op, command: item create|edit, operands: 1, after: "=" }
  - { program: bw, command: unlock, operands: 1, others: --passwordenv --passwordfile }
  - { program: bw, command: login, operands: 2, others: --passwordenv --passwordfile --method --code }
  - { program: bw, options: --session }
  - { program: fly flyctl supabase doppler infisical, command: secrets set|import, operands: 1, after: "=", input: all }
  - { program: doppler, command: secrets set, operands: 2, others: -p --project -c --config }
  - { program: wrangler, command: secret put|bulk, input: all }
  - { program: vercel, command: env add|update, options: --value, input: all }
  - { program: vercel, options: -t }
  - { program: netlify, command: env:set, operands: 2, others: -c --context -s --scope }
  - { program: firebase, command: functions:secrets:set, input: all }
  - { program: sst, command: secret set, operands: 2, others: --stage, input: all }
  - { program: eas, command: secret:create|env:create, options: --value }
  - { program: pulumi, command: config set, operands: 2, others: -s --stack -C --cwd, input: all, only: --secret }
