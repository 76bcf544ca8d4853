# Where programs keep the credentials that they log in with. paths.yaml has the commonest.
title: Files that hold tools' tokens

paths:
  - class: secret
    match: [
        ~/Library/Application Support/sops/age, ~/Library/Application Support/com.vercel.cli/auth.json, ~/Library/Application Support/doctl/config.yaml,
        ~/Library/Application Support/pypoetry/auth.toml, ~/Library/Application Support/ngrok/ngrok.yml, ~/Library/Application Support/Bitwarden*, ~/Library/Application Support/1Password,
        ~/Library/Application Support/glab-cli, ~/Library/Application Support/composer/auth.json, ~/Library/Application Support/Exodus, ~/Library/Application Support/Electrum, ~/Library/Application Support/Bitcoin/wallet*,
        ~/Library/Application Support/Ethereum/keystore, ~/Library/Application Support/Signal/config.json, ~/Library/Application Support/Slack/Cookies,
        ~/Library/Application Support/Code/User/globalStorage/state.vscdb*, ~/Library/Application Support/Cursor/User/globalStorage/state.vscdb*,
        ~/Library/Application Support/Google/Chrome/Local State, ~/Library/Application Support/turborepo/config.json, ~/Library/Application Support/turso/settings.json,
        ~/Library/Cookies, ~/Library/Containers/com.apple.Safari/Data/Library/Cookies, ~/Library/Group Containers/*1password, /Library/Keychains,
        ~/Library/Preferences/netlify/config.json, ~/Library/Preferences/.wrangler/config, ~/Library/Preferences/pypoetry/auth.toml,
        ~/Library/Preferences/helm/registry/config.json, ~/Library/Preferences/pnpm/rc, ~/Library/DBeaverData/*/*/.dbeaver/credentials-config.json,
        ~/.config/pypoetry/auth.toml, ~/.config/ngrok/ngrok.yml, ~/.ngrok2/ngrok.yml, ~/.config/helm/registry/config.json, ~/.config/age, ~/.age,
        ~/.config/configstore/firebase-tools.json, ~/.config/configstore/snyk.json, ~/.config/Bitwarden*, ~/.config/pnpm/rc, ~/.config/turso/settings.json,
        ~/.config/scw/config.yaml, ~/.config/linode-cli, ~/.config/openstack/clouds.yaml, ~/.config/openstack/secure.yaml, ~/.config/argocd/config,
        ~/.config/tea/config.yml, ~/.config/neonctl/credentials.json, ~/.config/planetscale/access-token, ~/.config/Code/User/globalStorage/state.vscdb*,
        ~/.supabase/access-token, ~/.railway/config.json, ~/.doppler, ~/.infisical, ~/.sentryclirc, ~/.circleci/cli.yml, ~/.modal.toml, ~/.expo/state.json,
        ~/.cloudflared/*.json, ~/.cloudflared/cert.pem, ~/.mc/config.json, ~/.passwd-s3fs, ~/.aliyun/config.json, ~/.bluemix/config.json, ~/.talos/config,
        ~/.dbt/profiles.yml, ~/.snowflake/*.toml, ~/.pg_service.conf, ~/.bundle/config, ~/.hex/hex.config, ~/.ivy2/.credentials, ~/.sbt/.credentials,
        ~/.nuget/NuGet/NuGet.Config, ~/.jfrog/jfrog-cli.conf*, ~/.subversion/auth, ~/.authinfo*, ~/.msmtprc, ~/.fetchmailrc, ~/.smbcredentials, ~/.vault_pass*,
        ~/.minikube/*.key, ~/.minikube/profiles/*/*.key, ~/.lima/_config/user, ~/.acme.sh/account.conf, ~/.cache/huggingface/stored_tokens,
        ~/.local/share/kwalletd, ~/.local/share/uv/credentials, ~/.local/share/gem/credentials, ~/.foundry/keystores, ~/.lnd, ~/.gsutil/credstore*,
        ~/.factory/auth*, ~/.kimi/credentials, ~/.pi/agent/auth.json, ~/.local/share/amp/secrets.json, ~/.config/io.datasette.llm/keys.json,
        /etc/krb5.keytab, /etc/mysql/debian.cnf, /etc/NetworkManager/system-connections, /etc/wpa_supplicant/*.conf, /etc/kubernetes/pki/*.key,
      ]
