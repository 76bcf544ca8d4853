title: Where Windows keeps credentials and agents' settings

paths:
  - class: secret
    match: [
        ~/AppData/*/Microsoft/Credentials, ~/AppData/*/Microsoft/Vault, ~/AppData/Roaming/Microsoft/Protect, ~/AppData/Roaming/Microsoft/Crypto,
        ~/AppData/Roaming/Microsoft/UserSecrets, ~/AppData/Roaming/GitHub CLI/hosts.yml, ~/AppData/Roaming/gcloud, ~/AppData/Roaming/gnupg,
        ~/AppData/Roaming/NuGet/NuGet.Config, ~/AppData/Roaming/postgresql/pgpass.conf, ~/AppData/Roaming/rclone/rclone.conf,
        ~/AppData/Roaming/terraform.rc, ~/AppData/Roaming/terraform.d/credentials*, ~/AppData/Roaming/sops/age, ~/_netrc,
        ~/AppData/Roaming/Claude/claude_desktop_config.json, ~/AppData/Local/github-copilot, ~/AppData/Local/*/*/User Data/Local State,
        /c/Windows/System32/config/SAM, /c/Windows/System32/config/SECURITY, /c/Windows/NTDS, /c/ProgramData/ssh/ssh_host_*_key,
      ]
    except: ["*.pub", ~/AppData/Roaming/gcloud/configurations, ~/AppData/Roaming/gcloud/logs]
  - class: access
    match: [/c/ProgramData/ssh/administrators_authorized_keys]
  - class: guard-code
    match: [~/AppData/Roaming/npm/node_modules/safe-exec, ~/AppData/Roaming/npm/safe-exec*, ~/AppData/*/nvm/*/node_modules/safe-exec]
  - class: guard-settings
    match: [/c/Program Files/safe-exec]
  - class: host-settings
    match: [/c/Program Files/ClaudeCode]
