title: Private keys, certificates and security tokens

tools:
  - { names: [gpg, gpg2], values: [-o --output, -u --local-user, -r --recipient, --homedir], inert: { with: -n } }
  - { names: [keytool], style: words }
  - { names: [certbot, letsencrypt], inert: { with: -h } }
  - { names: [ykman], values: [-d --device], inert: { with: -h } }

rules:
  - id: account.delete-key
    risk: high
    reason: Deletes a private key, and with it access to all that was encrypted for it.
    program: gpg
    when: { argument: ^--delete-secret }
    examples:
      match: [gpg --delete-secret-keys 3F2A1C9B]
      pass: [gpg --list-secret-keys, gpg --delete-keys 3F2A1C9B]

  - id: account.print-key
    risk: high
    harm: none
    reason: Prints a private key or a stored password.
    program: [gpg, secret-tool, keyctl]
    when:
      - { argument: ^--export-secret, without: -o, exposed: true }
      - { command: lookup|search|print|pipe|read, exposed: true }
    examples:
      match: [gpg -a --export-secret-keys, secret-tool lookup service mail]
      pass: [gpg -a --export dana, keyctl show]

  - id: key.delete-from-store
    risk: high
    reason: Deletes keys from a key store or a security token, which may hold their only copy.
    safer: Copy the key store first. Keys on a token cannot be copied.
    program: [keytool, ykman, yubico-piv-tool, pkcs11-tool, softhsm2-util, p11tool, nitropy]
    when:
      - command: ["* reset|delete|factory-reset", "* * delete"]
      - argument: '^(-delete|--delete(-object|-token)?|--init-token|--initialize|(-a|--action=)?(reset|delete-\w+))$'
    unless: { with: --free }
    examples:
      match: [keytool -delete -alias upload, ykman fido reset, pkcs11-tool --init-token, yubico-piv-tool -a reset]
      pass: [keytool -list, ykman piv info, softhsm2-util --init-token --free --label test]

  - id: key.clear-tpm
    risk: high
    reason: Clears the TPM, and with it the keys that unlock whatever was sealed to it.
    program: [tpm2_clear, tpm_clear]
    unless: { with: -h|-v|--version }
    examples:
      match: [tpm2_clear -c p]
      pass: [tpm2_clear --version]

  - id: key.revoke-certificate
    risk: high
    reason: Revokes or deletes a certificate or its account, so that clients stop trusting what uses it.
    safer: Issue and install the replacement first.
    program: [certbot, acme.sh, lego, dehydrated, easyrsa]
    when:
      - command: revoke|revoke-*|delete|unregister
      - with: --revoke|--remove|--deactivate-account
    examples:
      match: [certbot revoke --cert-name example.org, acme.sh --revoke -d example.org, easyrsa revoke dana]
      pass: [certbot certificates, certbot renew --dry-run, acme.sh --list]
