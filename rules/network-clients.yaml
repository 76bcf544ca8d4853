title: Network clients

tools:
  - names: [curl, curlie]
    flags: [-O --remote-name, -s --silent, -S --show-error, -f --fail, -L --location, -k --insecure, -v --verbose, -i, -I --head, -G --get]
    values: [
        -X --request, -H --header, -d --data --data-ascii --data-binary --data-urlencode, --data-raw, --json, -F --form,
        -T --upload-file, -o --output, --output-dir, --url, -u --user, -A --user-agent, -e --referer, -b --cookie, -c --cookie-jar,
        -D --dump-header, -K --config, -m --max-time, -w --write-out, -x --proxy, -r --range, -E --cert, -C --continue-at, --key,
        --cacert, --connect-timeout, --retry, --resolve, --proto, --unix-socket, --oauth2-bearer, --aws-sigv4,
      ]
    does:
      - { effect: login, on: [-u, --oauth2-bearer] }
      - { effect: login, on: -H, extract: &credentials '(?i)^(authorization|[\w-]*(key|token)):.*' }
      - { effect: fetch, on: [$@, --url], to: -o, directory: --output-dir, unless: { with: -O } }
      - { effect: fetch, on: [$@, --url], to: ., directory: --output-dir, when: { with: -O } }
      - { effect: send, on: [-d, --json], extract: '^\w*@(.+)' }
      - { effect: send, on: -F, extract: "=[@<]([^;]+)" }
      - { effect: send, on: -T }
      - { effect: send, when: { with: -d|--json|--data-raw|-F } }
      - { effect: print, on: $@, extract: ^file://(.+) }
  - names: [wget, wget2]
    values: [
        -O --output-document, -P --directory-prefix, -o --output-file, -i --input-file, -U --user-agent, -T --timeout, -t --tries,
        --method, --header, --post-data, --body-data, --post-file, --body-file, --user, --password,
      ]
    inert: { with: --spider }
    does:
      - { effect: login, on: --header, extract: *credentials }
      - { effect: fetch, on: $@, to: -O, when: { with: -O } }
      - { effect: fetch, on: $@, to: ., directory: -P, unless: { with: -O } }
      - { effect: send, on: [--post-file, --body-file] }
      - { effect: send, when: { with: --post-data|--body-data } }
  - names: [fetch, aria2c, lwp-request]
    values: [-o --out]
    does: [{ effect: fetch, on: $@, to: -o }]
  - names: [nc, ncat, netcat, telnet, socat]
    does:
      - { effect: send, on: $stdin }
      - { effect: fetch }
      # The usual ports of Redis and memcached, which both take a command to a line.
      - { effect: run, language: redis, on: $stdin, when: { argument: '(^|:)(2?63[789]\d|1121\d)(,|$)|(redis|memcache)\S*\.sock' }, unless: { with: -z|-l } }
      # On any other port, the words that empty them tell what listens.
      - { effect: run, language: redis, on: $stdin, when: { input: '(?i)(^|\n)flush(_?all|db)\b' }, unless: { with: -z|-l } }
  - names: [mail, mailx, sendmail, mutt]
    values: [-s, -a -A --attach]
    does: [{ effect: send, on: [$stdin, -a] }]
