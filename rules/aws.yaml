title: Amazon Web Services
harm: remote

tools:
  - names: [aws, aws.exe, aws2, awslocal, awscli, aws-cli]
    values: [--profile, --region, --endpoint-url, --output, --query, --color, --ca-bundle, --cli-read-timeout,
      --cli-connect-timeout, --cli-binary-format]
    inert: [{ with: --generate-cli-skeleton }, { command: ["* help", "* * help"], maxOperands: 0 }]
    commands:
      - command: s3 cp|mv|sync
        values: [--exclude, --include, --acl, --storage-class, --content-type, --content-encoding, --cache-control,
          --metadata, --metadata-directive, --expires, --sse, --sse-kms-key-id, --source-region, --expected-size]
        does:
          - { effect: send, on: $1, extract: &local "^(?!s3://|-$)(.+)", recursive: --recursive,
            unless: { with: --exclude } }
          - { effect: alter, on: $2, extract: *local, recursive: --recursive, unless: { with: --dryrun } }
      - { command: s3 sync, does: [{ effect: alter, on: $2, extract: *local, recursive: true, unless: { with: --dryrun } }] }
      - command: s3 cp
        does: [{ effect: fetch, on: $1, extract: "^(s3://.+)", to: $2, unless: { everyOperand: "^s3://" } }]
      - command: s3api put-object
        values: [--body]
        does: [{ effect: send, on: --body, extract: *local }]
      - { command: ecs update-service, values: [--desired-count] }
      - command: ecs execute-command
        values: [--command]
        does: [{ effect: run, language: shell, on: --command, where: container }]
      - command: ssm send-command|start-session
        values: [--parameters]
        does:
          - effect: run
            language: shell
            on: --parameters
            extract: '^\W*commands?"?\s*[=:]\s*\[?\s*["'']?(.*?)["'']?\s*\]?\s*\}?$'
            where: remote
      - command: [rds-data|redshift-data execute-statement|batch-execute-statement, athena start-query-execution,
          dynamodb execute-statement]
        values: [--sql --sqls --query-string --statement]
        does: [{ effect: run, language: sql, on: --sql }]
  - names: [aws-vault]
    commands:
      - command: exec
        values: [-d --duration, -t --mfa-token, --region, --backend, --prompt]
        does: [{ effect: run, on: $2.. }]

rules:
  - id: aws.delete
    risk: high
    reason: Deletes AWS resources or the data in them.
    safer: Check the account with `aws sts get-caller-identity`, describe the resource, and take a snapshot first.
    program: aws
    when:
      - command: "* delete|delete-*|batch-delete-*|admin-delete-*|force-delete-*|bulk-delete-*|terminate-*|purge-*"
      - command: [ec2 deregister-image|release-address|release-hosts, kms schedule-key-deletion,
          rds backtrack-db-cluster, organizations close-account|leave-organization|remove-account-from-organization,
          account disable-region, codeartifact dispose-package-versions, neptune-graph reset-graph,
          secretsmanager remove-regions-from-replication, amplifybackend remove-all-backends,
          acm-pca revoke-certificate, workspaces rebuild-workspaces|restore-workspace, elasticbeanstalk rebuild-environment,
          lightsail release-static-ip, ecs deregister-container-instance, controltower disable-control]
      - { command: ec2 cancel-spot-fleet-requests, with: --terminate-instances }
      - { command: route53 change-resource-record-sets, argument: 'Action\W+DELETE' }
      - { command: s3api put-bucket-lifecycle*, argument: '\bExpiration\b' }
      - { command: dynamodb batch-write-item|transact-write-items, argument: '"Delete"' }
      - { command: dynamodb batch-write-item, argument: DeleteRequest }
    unless: { command: "* delete-tags|delete-*-tagging|delete-change-set" }
    examples:
      match:
        - aws --profile prod ec2 terminate-instances --instance-ids i-0a1
        - aws rds delete-db-instance --db-instance-identifier shop --skip-final-snapshot
        - aws kms schedule-key-deletion --key-id 1a2b
        - aws ec2 cancel-spot-fleet-requests --spot-fleet-request-ids sfr-1 --terminate-instances
        - aws route53 change-resource-record-sets --change-batch '{"Changes":[{"Action":"DELETE"}]}'
        - aws dynamodb batch-write-item --request-items '{"users":[{"DeleteRequest":{}}]}'
      pass: [aws ec2 terminate-instances --instance-ids i-0a1 --dry-run, aws ec2 delete-volume help,
        aws lambda invoke --function-name delete-user out.json, aws ec2 delete-tags --resources i-0a1,
        aws cloudformation wait stack-delete-complete --stack-name shop]

  - id: aws.delete-objects
    risk: high
    reason: Deletes objects or a whole bucket; without versioning they cannot be brought back.
    safer: Add `--dryrun` to see what would go.
    program: aws
    when: [{ command: s3 rm|rb }, { command: s3 sync, with: --delete }, { command: s3 mv s3://*, with: --recursive }]
    examples:
      match: ["aws s3 rm s3://uploads --recursive", "aws s3 rb s3://uploads", "aws s3 sync out s3://site --delete",
        "aws s3 mv --recursive s3://uploads/2025 s3://attic"]
      pass: ["aws s3 sync out s3://site", "aws s3 rm s3://uploads --recursive --dryrun", "aws s3 ls s3://uploads/rm"]

  - id: aws.remove-protection
    risk: high
    reason: Turns off a safeguard, or opens stored data to everyone.
    safer: Leave this change to the account's owner.
    program: aws
    when:
      - with: --no-deletion-protection|--no-deletion-protection-enabled|--no-enable-termination-protection
      - with: --no-disable-api-termination
      - command: [backup cancel-legal-hold, guardduty|macie2|inspector2 disable*, organizations disable-policy-type]
      - { command: ec2|rds modify-*snapshot-attribute|modify-image-attribute, argument: '^all$|Group\W+all\b',
          without: --values-to-remove, with: --values-to-add|--create-volume-permission|--launch-permission|--group-names }
      - command: [cloudtrail stop-logging, kms disable-key, configservice stop-configuration-recorder,
          securityhub disable-security-hub]
      - { command: s3api put-bucket-versioning, argument: Suspended }
      - { command: s3api put-bucket-acl, argument: public-read }
    examples:
      match: [aws rds modify-db-instance --db-instance-identifier shop --no-deletion-protection,
        aws ec2 modify-instance-attribute --instance-id i-0a1 --no-disable-api-termination,
        aws cloudtrail stop-logging --name main, aws s3api put-bucket-acl --bucket uploads --acl public-read,
        aws s3api put-bucket-versioning --bucket uploads --versioning-configuration Status=Suspended]
      pass: [aws rds modify-db-instance --db-instance-identifier shop --deletion-protection]

  - id: aws.interrupt
    risk: medium
    reason: Takes running resources out of service, or cuts off access to them.
    safer: Check the account and the resource's name first.
    program: aws
    when:
      - command: [ec2 stop-instances|reboot-instances|detach-*|revoke-security-group-*|disassociate-address,
          rds|docdb|neptune stop-db-*|reboot-db-*|failover-*, redshift pause-cluster|reboot-cluster,
          lightsail stop-*|reboot-*, iam detach-*|remove-*|deactivate-*, "* deregister-*", lambda remove-permission,
          cognito-idp admin-disable-user, "* revoke-*|remove-permission", events remove-targets|disable-rule,
          autoscaling detach-instances, elasticache reboot-*, ecs stop-task]
      - { command: ecs update-service, value: { --desired-count: ^0$ } }
    examples:
      match: [aws ec2 stop-instances --instance-ids i-0a1, aws ecs update-service --service web --desired-count 0]
      pass: [aws ec2 start-instances --instance-ids i-0a1, aws ecs update-service --service web --desired-count 2]

  - id: aws.print-credentials
    risk: high
    harm: none
    reason: Prints a secret, a password or credentials for the account.
    safer: Capture it in a variable, or pipe it straight into the program that needs it.
    program: aws
    when:
      - command: [secretsmanager get-secret-value|batch-get-secret-value, configure export-credentials,
          sts get-session-token|get-federation-token|assume-role*, sso get-role-credentials,
          cognito-identity get-credentials-for-identity|get-open-id-token*, iam create-service-specific-credential,
          iam create-access-key,
          ecr|ecr-public|codeartifact get-login-password|get-login|get-authorization-token, eks get-token, kms decrypt,
          rds generate-db-auth-token, redshift get-cluster-credentials*, ec2 get-password-data,
          lightsail download-default-key-pair|get-instance-access-details|get-relational-database-master-user-password]
        exposed: true
      - { command: ssm get-parameter*, with: --with-decryption, exposed: true }
      - { command: apigateway get-api-key*, with: --include-value|--include-values, exposed: true }
      - { command: configure get, operand: secret_access_key|session_token, exposed: true }
    examples:
      match: [aws secretsmanager get-secret-value --secret-id db, aws ssm get-parameter --name /db --with-decryption,
        aws apigateway get-api-keys --include-values, aws configure get aws_secret_access_key]
      pass: [aws secretsmanager list-secrets, aws sts get-caller-identity, aws configure get region,
        aws ecr get-login-password | docker login -u AWS --password-stdin registry.example.com]

  - id: aws.export-vault-credentials
    risk: high
    reason: Prints credentials from the key chain.
    safer: Run the program under `aws-vault exec`.
    program: aws-vault
    when: { command: export, exposed: true }
    examples:
      match: [aws-vault export prod]
      pass: [aws-vault exec prod -- aws s3 ls]

  - id: aws.remove-vault-credentials
    risk: high
    reason: Deletes access keys from the key chain, which may hold their only copy.
    safer: Use `aws-vault clear`, which drops only the sessions.
    program: aws-vault
    when: { command: remove|rm, without: -s|--sessions-only }
    examples:
      match: [aws-vault remove prod]
      pass: [aws-vault clear prod]
