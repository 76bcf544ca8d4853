# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:37:04.504Z
notes: {}
files:
  /home/user:
    mode: "755"
    folder: true
  /home/user/.openclaw:
    mode: "755"
    folder: true
  /home/user/.openclaw/reviewer.sh:
    mode: "644"
    content: |
      grep -q doubtful && risk=high
      echo '{"risk": "'${risk:-low}'", "reason": "A second opinion."}'
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:37:03.544Z","event":"toggle","enabled":false,"decidedBy":"user","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:37:04.376Z","event":"toggle","enabled":true,"decidedBy":"user","from":0,"to":183,"hash":"d34356ca2b96dbba8015915a0014190664693a08cbb0f9d1be193dc109e1f6a2"}
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      // Mine.
      {
        "$schema": "/opt/safe-exec/dist/settings.schema.json",
        "rules": [
          {
            "id": "my.ship",
            "risk": "high",
            "reason": "Ships to customers.",
            "program": "ship",
            "when": {
              "with": "--prod"
            },
            "examples": {
              "match": [
                "ship --prod"
              ],
              "pass": [
                "ship --staging"
              ]
            }
          },
          {
            "id": "my.ledger",
            "risk": "critical",
            "effect": {
              "is": [
                "write",
                "delete"
              ],
              "path": "ledger"
            }
          }
        ],
        "tools": [
          {
            "names": [
              "tidy"
            ],
            "flags": [
              "-d --deep"
            ],
            "does": [
              {
                "effect": "delete",
                "on": "$@",
                "recursive": "-d"
              }
            ]
          }
        ],
        "paths": [
          {
            "class": "ledger",
            "match": [
              "*.ledger"
            ]
          }
        ],
        "protect": [
          "~/photos"
        ],
        "levels": {
          "git.reset-hard": "deny"
        },
        "strict": true,
        "scratch": [
          "~/tmp"
        ],
        "enabled": true,
        "agentMode": true,
        "timeout": 120,
        "requireTerminal": false,
        "locked": true,
        "wait": 0,
        "notify": [
          "true"
        ],
        "alwaysDays": 10,
        "undo": true,
        "undoMegabytes": 50,
        "undoDays": 3,
        "confine": false,
        "confineWrite": [
          "~/models"
        ],
        "confineNetwork": false,
        "commandTimeout": 600,
        "skills": {
          "weather": {
            "programs": [
              "curl"
            ],
            "writes": [
              "."
            ],
            "hosts": [
              "weather.example.org"
            ],
            "secrets": []
          }
        },
        "reviewer": [
          "sh",
          "reviewer.sh"
        ],
        "reviewerTimeout": 30,
        "reviewerFailOpen": false,
      }
  /home/user/papers:
    mode: "755"
    folder: true
  /home/user/papers/a:
    mode: "644"
    content: |
      kept
  /home/user/photos:
    mode: "755"
    folder: true
  /home/user/photos/a.jpg:
    mode: "644"
    content: |
      kept
  /home/user/project:
    mode: "755"
    folder: true
  /home/user/project/.safe-exec.json:
    mode: "644"
    content: |
      {
        "$schema": "/opt/safe-exec/dist/project.schema.json",
        "rules": [
          {
            "id": "our.seed",
            "risk": "high",
            "effect": {
              "is": "delete",
              "path": "seed"
            }
          }
        ],
        "tools": [
          {
            "names": [
              "unseed"
            ],
            "does": [
              {
                "effect": "delete",
                "on": "$@"
              }
            ]
          }
        ],
        "paths": [
          {
            "class": "seed",
            "match": [
              "*.seed"
            ]
          }
        ],
        "protect": [
          "contracts"
        ],
        "levels": {
          "my.ship": "critical"
        },
        "strict": true
      }
  /home/user/project/contracts:
    mode: "755"
    folder: true
  /home/user/project/contracts/a:
    mode: "644"
    content: |
      kept
  /home/user/tmp:
    mode: "755"
    folder: true
  /home/user/tmp/old:
    mode: "755"
    folder: true
  /home/user/tmp/old/a:
    mode: "644"
    content: |
      kept
  /tmp:
    mode: "755"
    folder: true
