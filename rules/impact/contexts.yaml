# Where a remote tool acts. Each part takes its value from the first source that has one, in the tool's own order.
# src/recovery/impact/schema.ts describes the sources. Only name places here: a source must never yield a secret.

- names: [kubectl, oc, kubecolor, flux, velero, helm, helmfile]
  system: Kubernetes
  parts:
    context:
      - { option: [--context, --kube-context] }
      - { variable: HELM_KUBECONTEXT, only: [helm] }
      - file: [{ option: --kubeconfig }, { variable: KUBECONFIG }, { value: ~/.kube/config }]
        extract: '^\s*"?current-context"?:[ \t]*["'']?([^\s"'',]+)'
    server: [{ option: [--server, --kube-apiserver] }]
    namespace:
      - { flag: [-A, --all-namespaces], value: (all) }
      - { option: [-n, --namespace] }
      - { variable: HELM_NAMESPACE, only: [helm] }

- names: [aws, eksctl, sam, cdk, s5cmd]
  system: AWS
  parts:
    profile:
      - { option: --profile }
      - { variable: AWS_ACCESS_KEY_ID, value: (none; keys from the environment) }
      - { variable: [AWS_PROFILE, AWS_DEFAULT_PROFILE] }
      - { value: default }
    region:
      - { option: --region }
      - { variable: [AWS_REGION, AWS_DEFAULT_REGION] }
      - file: [{ variable: AWS_CONFIG_FILE }, { value: ~/.aws/config }]
        section: ["profile {profile}", "{profile}"]
        extract: '^region\s*=\s*(\S+)'
    endpoint: [{ option: --endpoint-url }, { variable: AWS_ENDPOINT_URL }]
    bucket: [{ option: --bucket }, { argument: "^s3://([^/]+)" }]

- names: [gcloud, gsutil, bq]
  system: Google Cloud
  parts:
    configuration:
      - { option: --configuration }
      - { variable: CLOUDSDK_ACTIVE_CONFIG_NAME }
      - file: [{ variable: CLOUDSDK_CONFIG, suffix: /active_config }, { value: ~/.config/gcloud/active_config }]
        extract: '^(\S+)'
    project:
      - { option: [--project, --project_id] }
      - { variable: CLOUDSDK_CORE_PROJECT }
      - file:
          - { variable: CLOUDSDK_CONFIG, suffix: "/configurations/config_{configuration}" }
          - { value: "~/.config/gcloud/configurations/config_{configuration}" }
        section: core
        extract: '^project\s*=\s*(\S+)'
    bucket: [{ argument: "^gs://([^/]+)" }]

- names: [az]
  system: Azure
  parts:
    subscription:
      - { option: --subscription }
      - file: [{ variable: AZURE_CONFIG_DIR, suffix: /azureProfile.json }, { value: ~/.azure/azureProfile.json }]
        extract: '"name":\s*"([^"]+)",\s*"state":\s*"\w+",\s*"user":\s*\{[^}]*\},\s*"isDefault":\s*true'
    group: [{ option: [-g, --resource-group] }]

- names: [terraform, tofu, terragrunt]
  system: Terraform
  parts:
    workspace:
      - { variable: TF_WORKSPACE }
      - file:
          - { variable: TF_DATA_DIR, suffix: /environment }
          - { option: -chdir, suffix: /.terraform/environment }
          - { value: .terraform/environment }
        extract: '^(\S+)'
      - { value: default }

- names: [pulumi]
  system: Pulumi
  parts:
    stack: [{ option: [-s, --stack] }, { variable: PULUMI_STACK }]

- names: [docker, docker-compose, podman]
  system: the container engine
  parts:
    context:
      - { option: --context }
      - { option: [-H, --host] }
      - { variable: [DOCKER_HOST, DOCKER_CONTEXT], only: [docker, docker-compose] }
      - { variable: CONTAINER_HOST, only: [podman] }
      - file: [{ variable: DOCKER_CONFIG, suffix: /config.json }, { value: ~/.docker/config.json }]
        extract: '"currentContext":\s*"([^"]+)"'
        only: [docker, docker-compose]
      - { value: default }
    container: [{ operand: $1, command: [exec, container exec] }]

- names: [psql, pgcli, pg_restore, dropdb, dropuser]
  system: PostgreSQL
  parts:
    server:
      - { argument: "^(?:--dbname=)?(postgres(?:ql)?://.+)" }
      - { argument: '(?:^|\s)host=([^\s;]+)' }
      - { option: [-h, --host] }
      - { variable: [PGHOST, PGHOSTADDR] }
    service: [{ variable: PGSERVICE }]
    database:
      - { argument: '(?:^|\s)dbname=([^\s;]+)' }
      - { argument: '^postgres(?:ql)?://[^/]*/([\w.-]+)(?:\?|$)' }
      - { option: [-d, --dbname], extract: '^([\w.…-]+)$' }
      - { operand: $1, extract: '^([\w.…-]+)$', only: [psql, pgcli, dropdb] }
      - { variable: PGDATABASE }

- names: [mysql, mariadb, mycli, mysqladmin]
  system: MySQL
  parts:
    server: [{ argument: "^(mysql://.+)" }, { option: [-h, --host] }, { variable: MYSQL_HOST }]
    database: [{ option: [-D, --database] }, { operand: $1, extract: '^([\w…-]+)$', only: [mysql, mariadb, mycli] }]

- names: [mongo, mongosh, mongorestore]
  system: MongoDB
  parts:
    server: [{ argument: '^(?:--uri=)?(mongodb(?:\+srv)?://.+)' }, { option: --host }]
    database: [{ argument: '^(?:--uri=)?mongodb(?:\+srv)?://[^/]*/([\w.-]+)(?:\?|$)' }, { option: --db }]

- names: [redis-cli, valkey-cli]
  system: Redis
  parts:
    server: [{ option: [-u, -h, -s] }, { value: 127.0.0.1 }]
    database: [{ option: -n }, { option: -u, extract: '/(\d+)$' }]

- names: [prisma, rails, rake, dbmate, diesel, sqlx]
  system: the application's database
  parts:
    server: [{ variable: DATABASE_URL }]
    database: [{ variable: DATABASE_URL, extract: '://[^/]*/([\w.-]+)(?:\?|$)' }]
    environment: [{ variable: RAILS_ENV, only: [rails, rake] }]

- names: [ssh, mosh, autossh]
  system: another machine
  parts:
    host: [{ operand: $1 }]

- names: [scp, rsync, openrsync]
  system: another machine
  when: { operand: "^[^/]+:" }
  parts:
    host: [{ operand: $@, extract: '^(\w+://[^/]+|[^/:]+(?=:))' }]

- names: [curl, wget, http, xh]
  system: a web service
  when: { argument: "^https?://" }
  needsRule: true
  parts:
    host: [{ argument: "^(https?://.+)" }]

- names: [gh]
  system: GitHub
  parts:
    host: [{ variable: GH_HOST }]
    repository: [{ operand: $1, command: repo * }, { option: [-R, --repo] }, { variable: GH_REPO }]

- names: [heroku]
  system: Heroku
  parts:
    app: [{ option: [-a, --app] }, { variable: HEROKU_APP }]

- names: [fly, flyctl]
  system: Fly.io
  parts:
    app:
      - { option: [-a, --app] }
      - { variable: FLY_APP }
      - { file: [{ option: [-c, --config] }, { value: fly.toml }], extract: '^app\s*=\s*["'']([^"'']+)' }

- names: [vault, bao]
  system: Vault
  parts:
    server: [{ option: -address }, { variable: VAULT_ADDR }]
    namespace: [{ option: -namespace }, { variable: VAULT_NAMESPACE }]
