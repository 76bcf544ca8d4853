title: Destructive HTTP calls
harm: remote

tools:
  - names: [http, https, xh, xhs]
    flags: [-d --download]
    values: [-a --auth, -A --auth-type, -o --output, -p --print, -s --style, --session, --timeout, --verify, --cert,
      --cert-key, --proxy, --pretty, --raw, --bearer]
    inert: { with: --offline }
    does:
      - { effect: send, on: $@, extract: '^[\w.-]*(?::?=)?@([^;]+)', unless: { maxOperands: 1 } }
      - { effect: send, on: $stdin, unless: { with: -I|--ignore-stdin } }
      - { effect: fetch, on: $1, to: -o }

rules:
  - id: http.delete
    risk: high
    reason: Asks a remote service to delete something.
    safer: Fetch the same address first to see what it names.
    program: [curl, wget, http, curlie, Invoke-WebRequest]
    when:
      - { value: { -X: '(?i)^DELETE$' } }
      - { value: { --method: '(?i)^DELETE$' } }
      - { command: "DELETE|delete", minOperands: 1 }
    # A server on this machine is most often the one being developed.
    unless:
      - operand: &loopback "(?i)^(https?://)?([^/@]*@)?(([\\w-]+\\.)*localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\
          \\[::1\\])([:/?]|$)|^:(\\d|/|$)"
        everyOperand: "(?i)^(?!https?://)|^https?://([^/@]*@)?(([\\w-]+\\.)*localhost|127(\\.\\d+){3}|\
          0\\.0\\.0\\.0|\\[::1\\])([:/?]|$)"
      - { value: { --url: *loopback } }
    examples:
      match:
        - curl -sX DELETE https://api.example.com/v1/zones/7
        - wget --method=delete https://api.example.com/v1/zones/7
        - xh delete api.example.com/v1/zones/7
        - curl -X DELETE http://localhost.example.com/items/1
      pass: [curl -X DELETE localhost:3000/todos/1, "http DELETE :8000/todos/1", curl https://example.com/docs/delete]

  - id: http.delete-in-store
    risk: high
    reason: Deletes an index, collection, queue or other resource from a data store or an infrastructure service.
    safer: Take a snapshot first.
    program: [curl, wget, http, curlie, Invoke-WebRequest]
    # The default ports of Elasticsearch, CouchDB, Qdrant, Meilisearch, Typesense, Solr, InfluxDB, etcd, Consul, Vault,
    # RabbitMQ and ArangoDB; the paths of the schema registry, Kafka Connect, Kong, APISIX, Grafana, Prometheus, Keycloak,
    # Kubernetes and an image registry; and the socket of a container engine.
    when:
      - value: { -X: '(?i)^DELETE$' }
        argument: &store ":(920\\d|5984|6333|7700|8108|8983|8086|2379|8500|8200|15672|8529)/|:808[13]/(subjects|\
          connectors)/|:5000/v2/|/v1/schema/|:8001/(services|routes|consumers|plugins|upstreams|certificates)\\b|\
          /apisix/admin/|/api/(dashboards/uid|datasources|v1/provisioning|v1/namespaces)/|/admin/realms/|\
          (docker|podman)\\.sock$|:237[56]/"
      - { value: { --method: '(?i)^DELETE$' }, argument: *store }
      - { command: "DELETE|delete", argument: *store }
    unless: { argument: '/(_search/scroll|_pit|_doc/[^/]+)$' }
    examples:
      match: [curl -XDELETE localhost:9200/logs-2026, wget --method DELETE http://127.0.0.1:5984/crm,
        "http DELETE :6333/collections/docs", curl -X DELETE localhost:8001/routes/shop]
      pass: [curl localhost:9200/_cat/indices, curl -X DELETE localhost:9200/items/_doc/4]

  - id: http.destructive-endpoint
    risk: high
    reason: Calls an endpoint that deletes data in bulk or takes an index out of service.
    safer: Run the same query as a search first, and take a snapshot.
    program: [curl, wget, http, curlie, Invoke-WebRequest]
    when:
      - argument: &endpoint "^\\S*/(?:_delete_by_query|_close|_purge|admin/tsdb/(?:delete_series|clean_tombstones)|\
          api/v[12]/delete|\
          documents/delete(?:-batch)?|\
          points/delete|indexes/[^/]+/(?:clear|deleteByQuery)|v3/kv/deleterange|doDelete|doWipeOutWorkspace|\
            sys/seal)(?:\\?.*)?$"
        with: -d|--json|--data-raw|--data-binary|--post-data|--body-data
      - { argument: *endpoint, value: { -X: '(?i)^(POST|PUT)$' } }
      - { argument: *endpoint, command: "POST|post|PUT|put" }
      - { argument: '/solr/.*[?&]action=(DELETE|UNLOAD)|<delete>\s*<query>|"delete"\s*:\s*\{\s*"query"' }
    examples:
      match:
        - curl localhost:9200/logs/_delete_by_query -d @query.json
        - curl -X POST 'http://prom:9090/api/v1/admin/tsdb/delete_series?match[]=up'
        - http POST search1:9200/logs/_close
        - curl solr1:8983/solr/items/update -d '<delete><query>*:*</query></delete>'
      pass: [curl localhost:9200/logs/_search -d @query.json, curl https://example.com/docs/_delete_by_query]

  - id: http.delete-by-post
    risk: high
    reason: Asks a remote service to delete something.
    safer: Look the thing up first, and check which account the token belongs to.
    program: [curl, wget, http, curlie, Invoke-WebRequest]
    when:
      - { argument: "\\bmutation\\b[^{]*\\{(?:\\s|\\\\n)*(\\w+\\s*:\\s*)?((delete|destroy|purge|drop|wipe)\\w*|\
          \\w+(Delete|Destroy|Purge|Wipe)\\w*)\\s*[({]" }
      - argument: &action "(?i)^https?://[^/]+/\\S*(\\b|_|batch|bulk)((delete|destroy|purge|wipe|truncate|terminate)\
          (_v2|[_-]?(all|many|batch|bulk))?|(reset|drop)[_-]?(db|database)|factory[_-]?reset)/?(\\?.*)?$"
        value: { -X: '(?i)^POST$' }
      - { argument: *action, with: -d|--json|--post-data }
      - { argument: '^https?://[^/]+/\S*/(rebuild|reinstall)$', value: { -X: '(?i)^POST$' }, operand: /(servers?|instances?)/ }
      - { argument: '"type"\s*:\s*"(rebuild|restore)"', operand: /droplets/ }
      - { argument: '(^|[?&])Action=(Delete|Terminate|Purge)[A-Z]|(?:^[Xx]-[Aa]mz-[Tt]arget: ?\S+\.)(Delete|Terminate|Purge)' }
      - { argument: '(?i)^X-HTTP-Method(-Override)?: ?DELETE$|^_method=DELETE$' }
    unless: { operand: *loopback }
    examples:
      match:
        - "curl https://api.example.com/graphql -d '{\"query\":\"mutation { projectDelete(id: 7) }\"}'"
        - curl -X POST https://api.example.com/v1/sites/7/destroy
        - curl -X POST https://api.example.com/v1/notes:batchDelete
        - curl https://api.example.com/conversations.delete -d channel=7
        - curl https://queues.example.com -d Action=PurgeQueue
        - "curl -X POST -H 'X-HTTP-Method-Override: DELETE' https://api.example.com/v1/sites/7"
      pass:
        - "curl https://api.example.com/graphql -d '{\"query\":\"mutation { createNote(text: 1) { deletedAt } }\"}'"
        - curl -X POST http://localhost:3000/todos/1/delete

  - id: http.drop-by-query
    risk: high
    reason: Sends a database a statement that drops or empties it.
    safer: Dump it first.
    program: [curl, wget, http, curlie, Invoke-WebRequest]
    when:
      - argument: '(?i)(^|^q=|[?&]q(uery)?=)(DROP( |\+|%20)(TABLE|DATABASE|MEASUREMENT|SERIES)|TRUNCATE( |\+|%20)TABLE)'
      - argument: '^(update=)?(TRUNCATE [\w.]+|(DROP|CLEAR) (SILENT )?(ALL|GRAPH .*));?$|"drop_all"\s*:\s*true|"drop_op"'
      - argument: '(?i)"(query|sql|statement|stmt)"\s*:\s*"(DROP (TABLE|SCHEMA|DATABASE) |TRUNCATE |DELETE FROM [\w.]+;?")'
        operand: '/(query|_sql|sql|statements?|execute|commit)(/|\?|$)'
      - { operand: '\.(firebaseio\.com|firebasedatabase\.app)/\.json', value: { -X: '(?i)^PUT$' } }
    examples:
      match: [curl ch1:8123 -d 'DROP TABLE hits', curl graph1:3030/ds/update -d 'update=DROP ALL',
        curl -XPOST influx1:8086/query --data-urlencode 'q=DROP DATABASE sensors']
      pass: [curl ch1:8123 -d 'SELECT 1', curl https://example.com/notes -d 'text=how to drop table rows']

  - id: http.delete-by-rpc
    risk: high
    reason: Calls a remote method whose name says that it deletes something.
    safer: Call the matching `Get` or `List` method first.
    program: [grpcurl, grpc_cli]
    when: { operand: '[./](Batch)?(Delete|Destroy|Drop|Purge|Truncate|Wipe)\w*$' }
    unless: [{ operand: *loopback }, { operand: ^(describe|list|ls|type)$ }]
    examples:
      match: [grpcurl api.example.com:443 shop.Admin/DeleteStore]
      pass: [grpcurl api.example.com:443 describe shop.Admin.DeleteStore, grpcurl localhost:5005 shop.Admin/DeleteStore]
