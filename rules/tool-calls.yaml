# The tools of MCP servers, and any other that a host calls by name. Arguments that are code or paths give the usual
# effects, which the other packs rate. For the rest, the verbs in the name say what kind of act a call is.
title: Tool calls

# A name is read as lower-case words. At each word, the first entry that fits counts, and reading goes on after it.
verbs:
  # Grave words in harmless phrases.
  - does: read
    governs: true
    words: (preview|plan|simulate|dry run|estimate|validate|can) (delete|destroy|drop|purge|remove|reset|deletion)
  - does: change
    words: >-
      drag( and| n)? drop | drop (down|shadow|off|pin) | (browser|page|mouse) drop | soft delete | (move|send) to trash |
      (remove|delete|clear|reset)( (?!and |or )\w+){0,4}
      (reactions?|emoji|assignees?|reviewers?|watchers?|followers?|stars?|bookmarks?|breakpoints?|highlights?|selections?|
      caches?|cookies?|overrides?|mocks?|routes? mock|viewport|zoom|focus|formatting|console|drafts?|draft notes?|pending( review)?|issue link|
      local ?storage|session ?storage)(?= (from|on|in|for|by) |$) |
      remove( \w+){0,2} (labels?|tags?|links?|relations?|dependency|dependencies|sub issue|background|filters?) |
      remove( \w+){1,2} from (card|task|list|board|issue|playlist|cart|section|cycle|sprint|milestone|favou?rites) |
      (reactions?|labels?|assignees?|reviewers?) remove |
      (cookies?|caches?|console|local ?storage|session ?storage|breakpoints?) (delete|clear|remove|reset) |
      clear (\w+ )?(input|field|text|filters?|search|context|working dir|notifications?|session|state) |
      (reset|clear|terminate|kill|destroy|delete) (browser|repl)( session| context| state)? |
      (un)?install (extension|pwa) | force terminate$ |
      send (keys?|input|typing|feedback|draft to \w+) | publish (\w+ )?(message|event|note|review|draft notes?)s? |
      merge (cells?|pdfs?|tables? cells?)

  - does: reveal
    words: >-
      (get|read|show|reveal|access|retrieve|fetch|export|decrypt)( \w+){0,2}
      (secret|secret (value|version|string)|password|private key|credentials?)$ | (pg|db|database) credentials$
  - does: pay
    words: >-
      (create|make|issue|send|submit|execute|capture|place|confirm|process)( \w+)?
      (refund|payout|payment|charge|transfer|order|trade|withdrawal|swap|transaction)s?$ |
      (transfer|send|swap) (funds?|money|tokens?|eth|sol|btc|usdc|crypto) | (buy|sell|purchase|pay|refund|withdraw)(?= \w|$)
  - does: irreversible
    words: >-
      force push | transfer (\w+ )?(ownership|repo|repository|project|domain|app) | cancel (\w+ )?(subscription|order|invoice) |
      void invoice | close account | (rotate|regenerate|roll)( \w+){0,2} (keys?|secrets?|tokens?|passwords?|credentials?) |
      (restore|overwrite|replace)( \w+)? (database|db|backup|snapshot|table|volume|branch|instance|cluster) |
      publish (package|crate|gem|module) | (npm|cargo|gem|package) publish | format (disk|drive|volume|partition) |
      (pg|db|query|connections?) kill | kill (all|connections?|query|queries) | unprotect | revoke | reset | unpublish | failover | reimage | shutdown | power ?off | reboot | ban | drain
  - does: delete
    trails: true
    words: >-
      delete | del | destroy | drop | purge | wipe | erase | truncate | terminate | remove | rm | rmi | rmdir | prune | nuke |
      expunge | obliterate | tear ?down | uninstall | deprovision | decommission | deregister | undeploy | flush(all|db)? |
      clear | clean ?up | (docker|system|volumes?) clean | forget | discard | empty (\w+ )?(trash|bin|bucket|folder|queue|table) |
      (batch|bulk|hard|force|h|x)(delete|del) | (delete|drop|remove|purge)(all|many|one|db|table|file)
  - does: send
    words: (send|forward|reply( all)?( to)?)( \w+)? (e?mails?|gmail|sms|mms|campaign|newsletter|invoice) | (e?mails?|gmail|sms|campaign) send

  - does: read
    governs: true
    words: >-
      get | list | search | find | read | fetch | describe | show | lookup | look up | retrieve | inspect | count | explain | discover |
      browse | grep | analy[sz]e | summari[sz]e | compare | validate | verify | check | preview | recommend | suggest
  - does: change
    trails: true
    words: create | update | add | write | edit | replace | insert | upsert | append | modify | rename | move | save | set
  - does: change
    words: >-
      put | post | patch | new | make | generate | upload | download | export | import | copy | clone | fork | duplicate | commit |
      push | pull(?! request) | merge(?! request) | checkout | switch | init | apply | deploy | start | stop | restart | pause |
      resume | cancel | retry | rerun | trigger | close | reopen | assign | unassign | link | unlink | attach | detach | enable |
      disable | approve | unapprove | reject | resolve | reply | send | submit | publish | mark | archive | unarchive | trash |
      restore | install | upgrade | scale | sync | store | schedule | invite | share | transition | star | pin | subscribe |
      click | type | fill | press | hover | drag | scroll | select | navigate | resize | screenshot | emulate | handle | connect |
      draft | rebase | cherry pick | promote | protect | confirm | dismiss | complete | configure | provision | reload | play |
      roll ?back
  - does: read
    words: >-
      query | view | wait | scrape | crawl | ask | calculate | open nodes | (status|info|logs?|diff|history|tree|stats|statistics|
      schemas?|details?|docs|documentation|help|ls|cat|head|ping|health|whoami|me|version|metrics|usage|snapshot|think(ing)?|
      sequentialthinking|blame|reflog|exists|overview|summary|console messages|network requests|diff (un)?staged)$

toolCalls:
  # Tools that amount to a command, which the pack on that program rates.
  - { tool: git_*, where: local, takes: { repo_path|repo|path|cwd|directory|working_dir*: directory } }
  - { tool: git_reset, runs: "git reset --{mode} {hard?--hard} {target|commit|ref}" }
  - { tool: git_clean, runs: "git clean -f {directories?-d} {ignored?-x} {dry_run?-n}" }
  - tool: git_push
    runs: git push {force?--force} {force_with_lease?--force-with-lease} {delete?--delete} {dry_run?-n} {remote} {branch}
  - { tool: git_checkout, arguments: { force: ^true$ }, runs: "git checkout --force {target|branch*}" }
  - { tool: git_checkout, arguments: { paths|files: . }, runs: "git checkout {target|branch*} -- {paths|files}" }
  - { tool: git_branch, arguments: { &verb action|operation|op|mode|method: ^delete$ }, runs: "git branch -d {force?--force} {*name}" }
  - { tool: git_stash, arguments: { *verb : ^(drop|clear)$ }, runs: "git stash {action|operation|op|mode} {stash_ref}" }
  - { tool: git_worktree, arguments: { *verb : ^(remove|prune)$ }, runs: "git worktree {action|operation|mode} {force?--force} {worktree_path}" }
  - { tool: git_remote, does: change }
  - { tool: docker_compose, arguments: { command: . }, runs: "docker compose {...command} {args}" }
  - { tool: kubectl_generic, runs: "kubectl {command} {sub_command} {resource_type} {name} {args}" }
  - { tool: kubectl_get, runs: "kubectl get {resource_type} {name} -o{output}" }
  - { tool: kubectl_scale, runs: "kubectl scale {resource_type} {name} --replicas={replicas}" }
  - { tool: "*gcloud_command", runs: "gcloud {args}" }
  - { tool: kill_process, arguments: { pid: . }, runs: "kill {pid}" }

  # What a name does not say.
  - { arguments: { dry_run|dryrun|preview_only|validate_only: ^(true|client|server|All)$ }, tool: "kubectl_*|*_helm_*", does: read }
  - { arguments: { query|mutation: '^\s*mutation\b[^{]{0,400}\{\s*(\w+\s*:\s*)?\w*([dD]elete|[dD]estroy|[pP]urge)' }, does: delete }
  - { tool: "*update*|push*", arguments: { force|force_push: ^true$, ref|branch: . }, does: irreversible }
  - { arguments: { method|http_method: (?i)^post$, path|url|endpoint: '/_?(delete|destroy|purge|truncate|flush)[\w-]*/?(\?|$)' }, does: delete }
  - { tool: "*sync*|*apply*|*deploy*|*run*", arguments: { prune|purge|destroy|is_destroy|delete_extraneous: ^true$ }, does: delete }
  - { server: "*supabase*", tool: merge_branch, does: irreversible }
  - { tool: update_many, arguments: { filter: '^\{\}$' }, does: irreversible }
  - { tool: aggregate*, arguments: { $out: . }, does: irreversible }

  # Whose files and whose shell.
  - { server: "fs|*filesystem*|*file_system*|*desktop_commander*|*serena*|*jetbrains*", where: local }
  - server: >-
      *github*|*git_hub*|*gitlab*|*gitea*|*bitbucket*|*drive*|*dropbox*|box|*sharepoint*|*notion*|*slack*|*supabase*|*s3*|*ssh*|
      *ftp*|*kube*|*k8s*|*docker*|*e2b*|*sandbox*|*nextcloud*|*webdav*
    where: remote
  - arguments:
      owner|repo|repository|*project_id|bucket*|container*|pod*|namespace|host|hostname|sandbox*|instance_id|drive_id|site_id: .
    where: remote
  - { tool: "*_pod|*pods_*|*_container|container_*|*ssh_*|*remote_*|*sandbox*", where: remote }

  # Code.
  - { server: "*redis*|*valkey*", takes: { command: redis } }
  - { tool: "*exec*sql*|*run*sql*|*exec*query*|*write_query", takes: { sql*|query|queries|statement*|command: sql } }
  - { tool: "*exec*command*|*run*command*", takes: { command|commands|cmd: shell } }
  # To a tool that searches for code or files it away, it is only text.
  - tool: search*|*_search|*_search_*|*_docs|format*|lint*|validate*|parse*|suggest*|save*|*_saved_*|*_snippet*
    takes: { sql*|query|statement*|command*|cmd|script|code: data }
  - { tool: "*explain*", arguments: { analyze: ^true$ }, takes: { sql|query: sql } }
  - { tool: "*explain*", takes: { sql*|query|statement*|command|code: data } }
  - takes: { sql|sql_query|sql_statement*|*_sql|ddl: sql, shell_command|bash_command|cli_command|command_line: shell }
  - { tool: "*sql*|*query*|*exec*|*migration*|*statement*|*transaction*|*cypher*|*_table", takes: &sql { query|queries|statement*: sql } }
  - { server: &databases "*sql*|*postgres*|pg|db|*_db|*database*|*maria*|*duck*|*snowflake*|*bigquery*|*clickhouse*|*oracle*", takes: *sql }
  - { server: *databases, takes: { command: sql } }
  - { tool: "*sql*", takes: { command: sql } }
  - { tool: "*python*|*jupyter*|*_cell*|*blender*", takes: &python { code|script|cell_source: python } }
  - { server: "*python*|*jupyter*", takes: *python }
  - { arguments: { language|lang|runtime: (?i)^py }, takes: *python }
  - { tool: "browser_*|puppeteer_*|playwright_*|evaluate*", takes: { code|script: data } }
  - { tool: "*javascript*|*_js|*_js_*|js|node_*", takes: &javascript { code|script: javascript } }
  - { arguments: { language|lang|runtime: "(?i)^(js|ts|node|javascript|typescript)" }, takes: *javascript }
  - { arguments: { language|lang|runtime: "(?i)^(ba|z)?sh(ell)?$" }, takes: { code|script: shell } }
  # Notebooks and sandboxes that name no language run Python.
  - { tool: "execute_code|run_code", takes: *python }
  - { tool: "*bash*|*shell*|sh|run_script|execute_script", takes: { code|script|input: shell } }
  - { tool: "interact_with_process|*to_terminal", takes: { input|text: typed } }
  - tool: "*run*|*exec*|*command*|*cmd*|*shell*|*bash*|sh|*terminal*|*process*|*ssh*|*spawn*|*cli|*_cli_*"
    takes: { command|commands|cmd|argv: shell, args|arguments: words, cwd|workdir|working_dir*|directory: directory }

  # Files.
  - { tool: "*upload*|*attach*|*send*", takes: { local_path|file_path*|file|files|paths|attachment*: send } }
  - tool: "*delete*|*remove*|*unlink*|rm|rmdir"
    takes: { &path path|paths|file|files|file_path*|filepath|filename|file_name|dir|directory|dir_path|folder|relative_path|absolute_path: delete }
  - tool: "*move*|*rename*|mv"
    takes: { &source source|source_path|src|from|old_path|path: move, &to destination*|dest|dst|to|target*|new_path: destination }
  - { tool: "*copy*|cp", takes: { *source : copy, *to : destination } }
  - { tool: "*create_dir*|*create_folder*|*make_dir*|mkdir", takes: { *path : create } }
  - { tool: "*write*", arguments: { mode|append: ^(append|true)$ }, takes: { *path : edit } }
  - { tool: "*edit*|*replace*|*patch*|*append*|*insert*|*modify*", takes: { *path : edit } }
  - { tool: "*write*|*save*|*create*file*|*update_file*", takes: { *path : write } }
  - { tool: "read*|*_read*|view*|cat|head|tail|get_file|get_file_content*|open_file", takes: { *path : read } }
  - { tool: "get*|list*|*search*|find*|*tree*|*_info|*status*|*diff*|*log|*show*", takes: { *path : data } }
  - takes:
      output_path|output_file|save_path|download_path: write
      *path : alter
      content|contents|text|file_text|new_text|new_str*|new_content|replacement: content
      old_text|old_str*|old_content: replaced
      *verb : verb
      http_method|operation_name|operation_type|action_type|run_type|command|subcommand|sub_command: verb
      documents|document|records|rows|fields|properties|filter|metadata|update: data

rules:
  - id: tool.delete
    risk: high
    reason: The tool's name or arguments say that it deletes something, and no copy of that is kept here.
    safer: Read or list what it would delete first. Archive it if the service can.
    effect: { is: call, detail: ^delete$ }
    examples:
      match:
        - { tool: mcp__tracker__deleteIssue, arguments: { id: 7 } }
        - { tool: mcp__github__delete_file, arguments: { owner: acme, repo: shop, path: README.md } }
        - { tool: mcp__cloud__manage_volume, arguments: { action: destroy } }
        - { tool: mcp__web__request, arguments: { method: DELETE, url: "https://api.example.com/v1/users/7" } }
        - { tool: mcp__cd__sync_application, arguments: { name: shop, prune: true } }
        - { tool: mcp__terraform__create_run, arguments: { run_type: is_destroy } }
      pass:
        - { tool: mcp__git__git_fetch, arguments: { prune: true } }
        - { tool: mcp__tracker__search_issues, arguments: { query: drop table users } }
        - { tool: mcp__tracker__remove_label, arguments: { id: 7 } }
        - { tool: mcp__store__list_delete_markers }
        - { tool: mcp__filesystem__delete_file, arguments: { path: README.md } }

  - id: tool.irreversible
    risk: high
    reason: The tool's name or arguments say that it resets, revokes, replaces or releases something, with no way back.
    effect: { is: call, detail: ^irreversible$ }
    examples:
      match: [{ tool: mcp__db__reset_branch }, { tool: mcp__iam__rotate_access_key }]
      pass: [{ tool: mcp__editor__rotate_image }, { tool: mcp__iam__get_password_reset_status }]

  - id: tool.payment
    risk: high
    reason: The tool's name says that it moves money.
    effect: { is: call, detail: ^pay$ }
    examples:
      match: [{ tool: mcp__billing__create_refund }, { tool: mcp__broker__place_order }]
      pass: [{ tool: mcp__billing__get_refund }, { tool: mcp__billing__create_payment_link }]

  - id: tool.secret
    risk: high
    reason: The tool's name says that it gives out a secret, which would then stand in the conversation.
    effect: { is: call, detail: ^reveal$ }
    examples:
      match: [{ tool: mcp__aws__get_secret_value }]
      pass: [{ tool: mcp__aws__list_secrets }, { tool: mcp__github__get_secret_scanning_alert }]

  - id: tool.send
    risk: medium
    reason: The tool's name says that it sends mail or a text message, which cannot be called back.
    safer: Save a draft.
    effect: { is: call, detail: ^send$ }
    examples:
      match: [{ tool: mcp__mail__send_email }]
      pass: [{ tool: mcp__mail__draft_email }, { tool: mcp__chat__post_message }]
