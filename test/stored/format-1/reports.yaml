# Written by test/stored/record.js. Do not edit.
savedAt: 2026-12-29T15:37:44.571Z
notes:
  ids:
    finished: req_1798558635_26497465
    granted: req_1798558637_50601589
    rejected: req_1798558639_29283409
    pending: req_1798558640_23079842
    a write: req_1798558641_35951445
  outputs:
    list:
      status: 0
      values:
        - - requestId: req_1798558640_23079842
            id: req_1798558640_23079842
            status: pending
            command: rm -rf ~/papers/piped
            risk: high
            reason: Deletes files outside the project.
            findings:
              - rule: files.delete-outside
                risk: high
                reason: Deletes files outside the project.
                safer: Move them to the trash, or into a folder that can be checked first.
                span:
                  start: 0
                  end: 21
            cwd: /home/user/project
            timestamp: 1798558640
            expiresAt: 1798558941
            requester:
              via: wrapper
              reason: tidying
            input: none
          - requestId: req_1798558641_35951445
            id: req_1798558641_35951445
            status: pending
            command: tee /home/user/papers/draft.txt
            risk: high
            reason: Overwrites an existing file outside the project.
            findings:
              - rule: files.overwrite-outside
                risk: high
                reason: Overwrites an existing file outside the project.
                safer: Write to a new name, or keep a copy first.
                span:
                  start: 0
                  end: 31
            cwd: /home/user/project
            timestamp: 1798558641
            expiresAt: 1798558942
            requester:
              via: claude-code
              agent: claude-code
              session: session
              reason: A call of the agent's Write tool.
            input: complete
    show, finished:
      status: 0
      values:
        - requestId: req_1798558635_26497465
          id: req_1798558635_26497465
          status: finished
          command: rm ~/papers/old.txt
          risk: high
          reason: Deletes files outside the project.
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 19
          cwd: /home/user/project
          timestamp: 1798558635
          expiresAt: 1798558936
          requester:
            via: wrapper
          input: none
          decidedAt: 1798558636.805
          decidedBy: user
          exitCode: 0
          restorable: true
    show, granted:
      status: 0
      values:
        - requestId: req_1798558637_50601589
          id: req_1798558637_50601589
          status: granted
          command: git push --force
          risk: high
          reason: Overwrites or removes commits on the remote, including other people's.
          findings:
            - rule: git.force-push
              risk: high
              reason: Overwrites or removes commits on the remote, including other people's.
              safer: Use `git push --force-with-lease` on one branch.
              span:
                start: 0
                end: 16
          cwd: /home/user/project
          timestamp: 1798558637
          expiresAt: 1798559238.433
          requester:
            via: claude-code
            agent: claude-code
            session: session
          input: none
          decidedAt: 1798558638.433
          decidedBy: user
          restorable: false
    show, rejected:
      status: 0
      values:
        - requestId: req_1798558639_29283409
          id: req_1798558639_29283409
          status: rejected
          command: rm -rf ~/papers/shim
          risk: high
          reason: Deletes files outside the project.
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 20
          cwd: /home/user/project
          timestamp: 1798558639
          expiresAt: 1798558940
          requester:
            via: wrapper
          input: none
          decidedAt: 1798558640.148
          decidedBy: user
          rejectionReason: still needed
          restorable: false
    show, pending:
      status: 0
      values:
        - requestId: req_1798558640_23079842
          id: req_1798558640_23079842
          status: pending
          command: rm -rf ~/papers/piped
          risk: high
          reason: Deletes files outside the project.
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 21
              text: rm -rf ~/papers/piped
              target: /home/user/papers/piped
          cwd: /home/user/project
          timestamp: 1798558640
          expiresAt: 1798558941
          requester:
            via: wrapper
            reason: tidying
          input: none
          impact:
            - deletes 1 file (14 bytes) in ~/papers/piped; it is not in git
          undo:
            possible: full
            omits: []
            text: "yes: a copy (14 bytes) is kept for 7 days"
    show, a write:
      status: 0
      values:
        - requestId: req_1798558641_35951445
          id: req_1798558641_35951445
          status: pending
          command: tee /home/user/papers/draft.txt
          risk: high
          reason: Overwrites an existing file outside the project.
          findings:
            - rule: files.overwrite-outside
              risk: high
              reason: Overwrites an existing file outside the project.
              safer: Write to a new name, or keep a copy first.
              span:
                start: 0
                end: 31
              text: tee /home/user/papers/draft.txt
              target: /home/user/papers/draft.txt
          cwd: /home/user/project
          timestamp: 1798558641
          expiresAt: 1798558942
          requester:
            via: claude-code
            agent: claude-code
            session: session
            reason: A call of the agent's Write tool.
          input: complete
          impact:
            - overwrites ~/papers/draft.txt (14 bytes); it is not in git
          undo:
            possible: full
            omits: []
            text: "yes: a copy (14 bytes) is kept for 7 days"
    always:
      status: 0
      values:
        - - id: alw_fd3bc9fe90
            workspace: /home/user/project
            command: git push --force
            by: user
            requestId: req_1798558637_50601589
            createdAt: 1798558638
            expiresAt: 1801150639
            kind: rule
            rule: git.force-push
          - id: alw_6261313490
            workspace: /home/user/project
            command: rm -rf ~/papers/hook
            by: user
            requestId: req_1798558642_13283961
            createdAt: 1798558643
            expiresAt: 1801150644
            kind: command
            cwd: /home/user/project
    undo:
      status: 0
      values:
        - - requestId: req_1798558635_26497465
            id: req_1798558635_26497465
            command: rm ~/papers/old.txt
            cwd: /home/user/project
            at: 1798558636.864
            files: 1
            bytes: 14
            repositories: []
            expiresAt: 1799163436.864
            undone: false
          - requestId: req_1798558642_13283961
            id: req_1798558642_13283961
            command: rm -rf ~/papers/hook
            cwd: /home/user/project
            at: 1798558643.197
            files: 1
            bytes: 14
            repositories: []
            expiresAt: 1799163443.197
            undone: false
    audit:
      status: 0
      values:
        - timestamp: 2026-12-29T15:37:14.305Z
          event: pinned
          pinned: true
          skill: notes
          folder: /home/user/.openclaw/skills/notes
          digest: da777e2754b615ed5602f506430e7a35ca9f156bd815928100e78ebf39b21240
          decidedBy: user
          from: 0
          to: 0
          hash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        - timestamp: 2026-12-29T15:37:15.267Z
          event: allowed
          command: echo harmless
          cwd: /home/user/project
          via: wrapper
          risk: low
          from: 0
          to: 318
          hash: e25303c3bb69355d0677ab9bf381d134f68e3c331a74ce8da985a2596b7fcc71
        - timestamp: 2026-12-29T15:37:15.833Z
          event: approval_requested
          requestId: req_1798558635_26497465
          command: rm ~/papers/old.txt
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          via: wrapper
          reason: Deletes files outside the project.
          from: 318
          to: 551
          hash: c1e0ff7559ad70c2dd0add9876904feb0320ac05f868e2fc6522aa48766ee6d4
        - timestamp: 2026-12-29T15:37:16.826Z
          event: approved
          requestId: req_1798558635_26497465
          command: rm ~/papers/old.txt
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          mode: user_approved
          decidedBy: user
          from: 551
          to: 921
          hash: 123e9760c3261f1b9057e89cfd937069b653b81fb36d8c5c4432c525acd32bea
        - timestamp: 2026-12-29T15:37:16.865Z
          event: executed
          requestId: req_1798558635_26497465
          command: rm ~/papers/old.txt
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          mode: user_approved
          decidedBy: user
          runBy: approver
          undo: true
          from: 921
          to: 1261
          hash: 96e247e75de2df5c971f1eb14a6ad508dab66c2304ade7c392949e3a27a552f3
        - timestamp: 2026-12-29T15:37:16.985Z
          event: completed
          requestId: req_1798558635_26497465
          command: rm ~/papers/old.txt
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          exitCode: 0
          from: 1261
          to: 1633
          hash: 69c68c709142bd7a3498bd3fc71ad289c4673312930dc0a3c4f2cb6d832fd716
        - timestamp: 2026-12-29T15:37:17.602Z
          event: approval_requested
          requestId: req_1798558637_50601589
          command: git push --force
          risk: high
          cwd: /home/user/project
          rules:
            - git.force-push
          via: claude-code
          agent: claude-code
          session: session
          reason: Overwrites or removes commits on the remote, including other people's.
          from: 1633
          to: 1947
          hash: 309d621155e44423fde8214cc70e07fc5d3d2fe7152e6f79f3cedcaa7a13480a
        - timestamp: 2026-12-29T15:37:18.455Z
          event: approved
          requestId: req_1798558637_50601589
          command: git push --force
          risk: high
          cwd: /home/user/project
          rules:
            - git.force-push
          mode: user_approved
          decidedBy: user
          grant: true
          from: 1947
          to: 2392
          hash: 8c15a0d7fd2c4c59072346c8349d108f95f0fa48202a1d2b55d1b8032d03dfd4
        - timestamp: 2026-12-29T15:37:18.475Z
          event: remembered
          always:
            - alw_fd3bc9fe90
          kind: rule
          command: git push --force
          workspace: /home/user/project
          requestId: req_1798558637_50601589
          rules:
            - git.force-push
          risk: high
          expiresAt: 1801150639
          decidedBy: user
          from: 2392
          to: 2738
          hash: 1558e7c8f3473c041b799ab8971937f4eb834b0efce911ce5539c6819704c2e0
        - timestamp: 2026-12-29T15:37:19.175Z
          event: approval_requested
          requestId: req_1798558639_29283409
          command: rm -rf ~/papers/shim
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          via: wrapper
          reason: Deletes files outside the project.
          from: 2738
          to: 3121
          hash: a2bf5bec77dcfe7a31c24085413626387f5118c9c33d4ebbd53e72f224341ff1
        - timestamp: 2026-12-29T15:37:20.188Z
          event: rejected
          requestId: req_1798558639_29283409
          command: rm -rf ~/papers/shim
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          decidedBy: user
          reason: still needed
          from: 3121
          to: 3494
          hash: 7553712246bf2f88510c366bee5072cf0f85ec14d86a19b50db2b12410d6c70c
        - timestamp: 2026-12-29T15:37:20.805Z
          event: approval_requested
          requestId: req_1798558640_23079842
          command: rm -rf ~/papers/piped
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          via: wrapper
          context: tidying
          reason: Deletes files outside the project.
          from: 3494
          to: 3838
          hash: 7049888a0e6028a4890add44807f9d220b1680b3c37be82ae51232904ed4e4e8
        - timestamp: 2026-12-29T15:37:21.471Z
          event: approval_requested
          requestId: req_1798558641_35951445
          command: tee /home/user/papers/draft.txt
          risk: high
          cwd: /home/user/project
          rules:
            - files.overwrite-outside
          via: claude-code
          agent: claude-code
          session: session
          context: A call of the agent's Write tool.
          reason: Overwrites an existing file outside the project.
          from: 3838
          to: 4232
          hash: 8f4b728431e7ccf67c95628a8925fa1208ed674a968f42850c89668a98e9e1d4
        - timestamp: 2026-12-29T15:37:22.128Z
          event: approval_requested
          requestId: req_1798558642_13283961
          command: rm -rf ~/papers/hook
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          via: wrapper
          reason: Deletes files outside the project.
          from: 4232
          to: 4725
          hash: 1aaa5ad2ddf95e1498cc46bd7c3018d494bbf17da3118576567ddf78823139a4
        - timestamp: 2026-12-29T15:37:23.147Z
          event: approved
          requestId: req_1798558642_13283961
          command: rm -rf ~/papers/hook
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          mode: user_approved
          decidedBy: user
          from: 4725
          to: 5098
          hash: af568fec8d9d333e71b188a6d2b0eddc5a5e1d63894bf842ac55c44d0d6f9d6d
        - timestamp: 2026-12-29T15:37:23.199Z
          event: executed
          requestId: req_1798558642_13283961
          command: rm -rf ~/papers/hook
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          mode: user_approved
          decidedBy: user
          runBy: approver
          undo: true
          from: 5098
          to: 5441
          hash: 1b652d87b745d63180b9f177fef461bf29ada51cc9ca5138fca3c1760a25fba3
        - timestamp: 2026-12-29T15:37:23.247Z
          event: remembered
          always:
            - alw_6261313490
          kind: command
          command: rm -rf ~/papers/hook
          workspace: /home/user/project
          requestId: req_1798558642_13283961
          risk: high
          expiresAt: 1801150644
          decidedBy: user
          from: 5441
          to: 5815
          hash: 214ad105bab4e421fc928a9ba5d2c3c99e60fc0f4a5a47070a202e354a51e31f
        - timestamp: 2026-12-29T15:37:23.386Z
          event: completed
          requestId: req_1798558642_13283961
          command: rm -rf ~/papers/hook
          risk: high
          cwd: /home/user/project
          rules:
            - files.delete-outside
          exitCode: 0
          from: 5815
          to: 6178
          hash: 49fd3b98b8c7160286b5a632de668db81fe038483d96cf16c317f46c55f80b31
    audit stats:
      status: 0
      values:
        - first: 2026-12-29T15:37:15.267Z
          last: 2026-12-29T15:37:22.128Z
          commands:
            total: 7
            allowed: 1
            held: 6
            denied: 0
            bypassed: 0
          holds:
            held: 6
            approved: 3
            rejected: 1
            expired: 0
            unanswered: 2
            approvalRate: 0.75
            secondsToDecide:
              median: 0.993
              p90: 1.02
          rules:
            - rule: files.delete-outside
              held: 4
              approved: 2
              rejected: 1
              expired: 0
              unanswered: 1
              approvalRate: 0.6666666666666666
              secondsToDecide:
                median: 1.01
                p90: 1.02
            - rule: files.overwrite-outside
              held: 1
              approved: 0
              rejected: 0
              expired: 0
              unanswered: 1
              approvalRate: null
              secondsToDecide: null
            - rule: git.force-push
              held: 1
              approved: 1
              rejected: 0
              expired: 0
              unanswered: 0
              approvalRate: 1
              secondsToDecide:
                median: 0.853
                p90: 0.853
          alwaysApproved: []
          damagedLines: 0
    audit verify:
      status: 0
      values:
        - ok: true
          file: /home/user/.openclaw/safe-exec-audit.log
          lines: 18
          faults: []
          uncovered: 1
          older: 0
          malformed:
            legacy:
              count: 0
              first: []
            damaged:
              count: 0
              first: []
          stopped: false
          earlier: []
    check, held:
      status: 75
      values:
        - risk: high
          decision: hold
          findings:
            - rule: git.reset-hard
              risk: high
              reason: Discards uncommitted changes in the working tree.
              safer: Run `git stash` first, or use `git reset --keep`.
              span:
                start: 0
                end: 16
              text: git reset --hard
          workspace: /home/user/project
          effects: []
    check, in a script:
      status: 75
      values:
        - risk: high
          decision: hold
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 12
              text: rm -rf ~/papers/script
              file: /home/user/project/tidy.sh
              line: 1
              target: /home/user/papers/script
          workspace: /home/user/project
          effects:
            - kind: run
              program: bash
              invocation: 0
              detail: /home/user/project/tidy.sh
            - kind: delete
              program: rm
              invocation: 1
              path: /home/user/papers/script
              precision: exact
              recursive: true
              classes:
                - home
                - directory
                - existing
            - kind: append
              program: bash
              invocation: 0
              path: /home/user/project/ran
              precision: exact
              recursive: false
              classes:
                - workspace
              detail: empty
    check, harmless:
      status: 0
      values:
        - risk: low
          decision: run
          findings: []
          workspace: /home/user/project
          effects:
            - kind: read
              program: cat
              invocation: 0
              path: /home/user/project/notes.txt
              precision: exact
              recursive: false
              classes:
                - workspace
                - document
                - file
                - existing
              reaches:
                - screen
    check, with a standing approval:
      status: 0
      values:
        - risk: high
          decision: run
          always:
            - alw_fd3bc9fe90
          findings:
            - rule: git.force-push
              risk: high
              reason: Overwrites or removes commits on the remote, including other people's.
              safer: Use `git push --force-with-lease` on one branch.
              span:
                start: 0
                end: 28
              text: git push --force origin main
          workspace: /home/user/project
          effects: []
    check --batch:
      status: 0
      values:
        - risk: low
          decision: run
          findings: []
        - risk: high
          decision: hold
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 13
              text: rm -rf papers
              target: /home/user/papers
        - risk: high
          decision: hold
          findings:
            - rule: batch.bad-line
              risk: high
              reason: The line is not valid JSON.
              span:
                start: 0
                end: 0
              text: ""
          error: The line is not valid JSON.
    rules list:
      status: 0
      values:
        - - id: my.ship
            risk: high
            reason: Ships to customers.
            program: ship
            when:
              with: --prod
            source: user
            builtIn: false
            level: high
    rules show:
      status: 0
      values:
        - id: my.ship
          risk: high
          reason: Ships to customers.
          program: ship
          when:
            with: --prod
          examples:
            match:
              - ship --prod
            pass:
              - ship --staging
          source: user
          builtIn: false
          level: high
    rules test:
      status: 0
      values:
        - ok: true
          rules: 1
          examples: 2
          failures: []
          untested: []
          strayLevels: []
    skills list:
      status: 0
      values:
        - - name: notes
            manifest: declared
            pin: pinned
            folder: /home/user/.openclaw/skills/notes
            pinnedAt: 2026-12-29T15:37:14.124Z
    skills scan:
      status: 0
      values:
        - version: 1
          skills:
            - name: notes
              folder: /home/user/.openclaw/skills/notes
              result: VERIFIED
              manifest:
                programs: []
                writes:
                  - .
                hosts: []
                secrets: []
              fingerprint:
                programs: []
                writes: []
                hosts: []
                secrets: []
              mismatches: []
              unread: []
          counts:
            VERIFIED: 1
            CAPABILITY_MISMATCH: 0
            UNDECLARED: 0
            UNVERIFIABLE: 0
    doctor:
      status: 0
      values:
        - ok: true
          faults: 0
          sections:
            - name: guard
              title: Guard
              checks:
                - state: ok
                  message: The settings are valid.
                - state: ok
                  message: The log can be written, and is intact (18 lines).
                - state: ok
                  message: The guard's files are private.
              unguarded:
                - What a compiled program does, and a hostile program under your account.
            - name: claude-code
              title: Claude Code
              checks:
                - state: ok
                  message: The hook refused a canary.
              unguarded:
                - MCP tools and the PowerShell tool.
                - A session started with --bare or --safe-mode, or in a project whose settings have disableAllHooks.
    a hold:
      status: 75
      values:
        - requestId: req_1798558640_23079842
          id: req_1798558640_23079842
          status: pending
          command: rm -rf ~/papers/piped
          risk: high
          reason: Deletes files outside the project.
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 21
          cwd: /home/user/project
          timestamp: 1798558640
          expiresAt: 1798558941
          requester:
            via: wrapper
            reason: tidying
          input: none
          decision: hold
          message: |-
            safe-exec: held for approval (HIGH). The command has not run.

              Command:   rm -rf ~/papers/piped
              Reason:    Deletes files outside the project.
              Safer:     Move them to the trash, or into a folder that can be checked first.
              Request:   req_1798558640_23079842
              Expires:   in 5 min (15:42:21)

            A person decides, in their own terminal:
              safe-exec-approve req_1798558640_23079842
              safe-exec-reject req_1798558640_23079842
              safe-exec-list

            Agent: tell the user, then wait for the outcome with:
              safe-exec result req_1798558640_23079842 --wait
    a refusal:
      status: 77
      values:
        - requestId: req_1798558639_29283409
          id: req_1798558639_29283409
          status: rejected
          command: rm -rf ~/papers/shim
          risk: high
          reason: Deletes files outside the project.
          findings:
            - rule: files.delete-outside
              risk: high
              reason: Deletes files outside the project.
              safer: Move them to the trash, or into a folder that can be checked first.
              span:
                start: 0
                end: 20
          cwd: /home/user/project
          timestamp: 1798558639
          expiresAt: 1798558940
          requester:
            via: wrapper
          input: none
          decidedAt: 1798558640.148
          decidedBy: user
          rejectionReason: still needed
          message: |-
            safe-exec: Request req_1798558639_29283409 was rejected. The command has not run. Reason: still needed
            Agent: stop and tell the user. Do not retry it, reword it or seek another route to the same end.
  library:
    RISKS:
      - low
      - medium
      - high
      - critical
    imported:
      RISKS: object
      assess: function
      createContext: function
      default: object
      loadPolicy: function
    context:
      cwd: /home/user/project
      home: /home/user
      path: /opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin
      files: object
    harmless:
      risk: low
      decision: run
      findings: []
      workspace: /home/user/project
      effects: []
      invocations:
        - argv:
            - ls
          cwd: /home/user/project
          rules: []
      scripts: []
      executed: []
    held:
      risk: high
      decision: hold
      findings:
        - rule: files.delete-outside
          risk: high
          reason: Deletes files outside the project.
          safer: Move them to the trash, or into a folder that can be checked first.
          span:
            start: 0
            end: 15
          text: rm -rf ~/papers
          target: /home/user/papers
      workspace: /home/user/project
      effects:
        - kind: delete
          program: rm
          invocation: 0
          path: /home/user/papers
          precision: exact
          recursive: true
          classes:
            - home
            - directory
            - existing
      invocations:
        - argv:
            - rm
            - -rf
            - /home/user/papers
          cwd: /home/user/project
          rules:
            - files.delete-outside
      scripts: []
      executed: []
    inScript:
      risk: high
      decision: hold
      findings:
        - rule: files.delete-outside
          risk: high
          reason: Deletes files outside the project.
          safer: Move them to the trash, or into a folder that can be checked first.
          span:
            start: 0
            end: 12
          text: rm -rf ~/papers/script
          file: /home/user/project/tidy.sh
          line: 1
          target: /home/user/papers/script
      workspace: /home/user/project
      effects:
        - kind: run
          program: bash
          invocation: 0
          detail: /home/user/project/tidy.sh
        - kind: delete
          program: rm
          invocation: 1
          path: /home/user/papers/script
          precision: exact
          recursive: true
          classes:
            - home
            - directory
            - existing
        - kind: append
          program: bash
          invocation: 0
          path: /home/user/project/ran
          precision: exact
          recursive: false
          classes:
            - workspace
          detail: empty
      invocations:
        - argv:
            - bash
            - tidy.sh
          cwd: /home/user/project
          rules: []
        - argv:
            - rm
            - -rf
            - /home/user/papers/script
          cwd: /home/user/project
          rules:
            - files.delete-outside
      scripts:
        - path: /home/user/project/tidy.sh
          text: |
            rm -rf ~/papers/script
            echo "$AWS_PROFILE" >> ran
      executed:
        - /home/user/project/tidy.sh
    withoutPolicy: run
    withPolicy:
      risk: high
      decision: hold
      findings:
        - rule: my.ship
          risk: high
          reason: Ships to customers.
          span:
            start: 0
            end: 11
          text: ship --prod
      workspace: /home/user/project
      effects: []
      invocations:
        - argv:
            - ship
            - --prod
          cwd: /home/user/project
          rules:
            - my.ship
      scripts: []
      executed: []
    settingsSchema:
      - $schema
      - tools
      - paths
      - rules
      - protect
      - levels
      - strict
      - enabled
      - agentMode
      - locked
      - requireTerminal
      - timeout
      - scratch
      - wait
      - notify
      - alwaysDays
      - undo
      - undoMegabytes
      - undoDays
      - confine
      - confineWrite
      - confineNetwork
      - commandTimeout
      - skills
      - reviewer
      - reviewerTimeout
      - reviewerFailOpen
      - contextAware
    projectSchema:
      - $schema
      - tools
      - paths
      - rules
      - protect
      - levels
      - strict
    name: safe-exec
files:
  /home/user:
    mode: "755"
    folder: true
  /home/user/.bashrc:
    mode: "644"
    content: |
      EDITOR=vi
  /home/user/.claude:
    mode: "700"
    folder: true
  /home/user/.claude/settings.json:
    mode: "600"
    content: |
      {
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash|Monitor|Write|Edit|MultiEdit|NotebookEdit|Read|Grep",
              "hooks": [
                {
                  "type": "command",
                  "command": "/opt/node/bin/node /opt/safe-exec/bin/safe-exec hook claude-code --timeout=330 || exit 2",
                  "timeout": 330,
                  "onFailure": "block"
                }
              ]
            }
          ]
        }
      }
  /home/user/.openclaw:
    mode: "755"
    folder: true
  /home/user/.openclaw/safe-exec:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/always:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/always/alw_6261313490.json:
    mode: "600"
    content: |
      {"version":1,"id":"alw_6261313490","kind":"command","cwd":"/home/user/project","digest":"c129878eca865887338613bcb48c42eadf1cf4f83082cb4fd78da0b33929c611","findings":["files.delete-outside /home/user/papers/hook"],"workspace":"/home/user/project","command":"rm -rf ~/papers/hook","by":"user","requestId":"req_1798558642_13283961","createdAt":1798558643,"expiresAt":1801150644}
  /home/user/.openclaw/safe-exec/always/alw_fd3bc9fe90.json:
    mode: "600"
    content: |
      {"version":1,"id":"alw_fd3bc9fe90","kind":"rule","rule":"git.force-push","workspace":"/home/user/project","command":"git push --force","by":"user","requestId":"req_1798558637_50601589","createdAt":1798558638,"expiresAt":1801150639}
  /home/user/.openclaw/safe-exec/passes:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/02f73c3e-7af7-4c04-aca0-f2db58c98524:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/passes/02f73c3e-7af7-4c04-aca0-f2db58c98524/pass.json:
    mode: "600"
    content: |
      {"version":1,"at":1798558643.224,"holders":[{"pid":2,"namespace":"pid:[4026532183]","started":"88546"}],"shared":false,"byPerson":true,"requestId":"req_1798558642_13283961","cover":{"slots":[{"argv":["58466ebdd352f801198118e294e38715","686c39acd6327bbd2c7c3aeea382e60f","a45f1ee3b9e5284d0def6239baeadbc1"],"cwd":"9dad1e4e08b0b11cbcd860257e8bdfa6","ceiling":"high","tidies":false,"many":false}],"findings":[{"rule":"files.delete-outside","risk":"high","about":"a45f1ee3b9e5284d0def6239baeadbc1"}],"scripts":{},"variables":{}}}
  /home/user/.openclaw/safe-exec/pending:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/pending/req_1798558640_23079842.json:
    mode: "600"
    content: |
      {"id":"req_1798558640_23079842","command":"rm -rf ~/papers/piped","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558640,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":21}}],"expiresAt":1798558941,"requester":{"via":"wrapper","reason":"tidying"},"fingerprint":"a1081c8adbbdf6a798583348312f0c5c2522993089e9abaaab1c58cade96792b","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/pending/req_1798558641_35951445.json:
    mode: "600"
    content: |
      {"id":"req_1798558641_35951445","command":"tee /home/user/papers/draft.txt","risk":"high","reason":"Overwrites an existing file outside the project.","timestamp":1798558641,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.overwrite-outside","risk":"high","reason":"Overwrites an existing file outside the project.","safer":"Write to a new name, or keep a copy first.","span":{"start":0,"end":31}}],"expiresAt":1798558942,"requester":{"via":"claude-code","agent":"claude-code","session":"session","reason":"A call of the agent's Write tool."},"fingerprint":"4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc","scripts":[],"input":"complete"}
  /home/user/.openclaw/safe-exec/repeats:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/1220a0378b5c158dd9f59b5457ae1971daca41f7bd0d97a133d8a0e91e3d0441:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/1220a0378b5c158dd9f59b5457ae1971daca41f7bd0d97a133d8a0e91e3d0441/1:
    mode: "600"
    content: |
      "req_1798558639_29283409"
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7/1:
    mode: "600"
    content: |
      "req_1798558642_13283961"
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/4be934b5fdefef5b5db10494dc390344ea655248341f4505721c440acc9efbdc/1:
    mode: "600"
    content: |
      "req_1798558641_35951445"
  /home/user/.openclaw/safe-exec/repeats/941b258d855f5e0eb6a17beefe3c7697b8b5bd0083b68ab6608178e839d6418b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/941b258d855f5e0eb6a17beefe3c7697b8b5bd0083b68ab6608178e839d6418b/1:
    mode: "600"
    content: |
      "req_1798558635_26497465"
  /home/user/.openclaw/safe-exec/repeats/a1081c8adbbdf6a798583348312f0c5c2522993089e9abaaab1c58cade96792b:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/a1081c8adbbdf6a798583348312f0c5c2522993089e9abaaab1c58cade96792b/1:
    mode: "600"
    content: |
      "req_1798558640_23079842"
  /home/user/.openclaw/safe-exec/repeats/a28a0eacc919340ad3d7b5e3e6da81c4d0592369b13ee9b60d6a30b6e3ff7fa7:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/repeats/a28a0eacc919340ad3d7b5e3e6da81c4d0592369b13ee9b60d6a30b6e3ff7fa7/1:
    mode: "600"
    content: |
      "req_1798558637_50601589"
  /home/user/.openclaw/safe-exec/requests:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558636.805,"by":"user","process":{"pid":2,"namespace":"pid:[4026532182]","started":"87916"},"runner":"approver","subject":"6e7e051a6c4f2a3495162bf9143770427edacbe319122f89f7c5060119ba21ef","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558635_26497465","command":"rm ~/papers/old.txt","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558635,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":19}}],"expiresAt":1798558936,"requester":{"via":"wrapper"},"fingerprint":"941b258d855f5e0eb6a17beefe3c7697b8b5bd0083b68ab6608178e839d6418b","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465/result.json:
    mode: "600"
    content: |
      {"at":1798558636.985,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465/run.json:
    mode: "600"
    content: |
      {"at":1798558636.842,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532182]","started":"87916"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558635_26497465/stdout:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558637_50601589:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558637_50601589/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558638.433,"by":"user","process":{"pid":2,"namespace":"pid:[4026532185]","started":"88092"},"runner":"grant","subject":"46b6e8cb84db26fcd6f60f8e5562305623399851ae3a81ae536bea4026e0021a"}
  /home/user/.openclaw/safe-exec/requests/req_1798558637_50601589/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558637_50601589","command":"git push --force","risk":"high","reason":"Overwrites or removes commits on the remote, including other people's.","timestamp":1798558637,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"git.force-push","risk":"high","reason":"Overwrites or removes commits on the remote, including other people's.","safer":"Use `git push --force-with-lease` on one branch.","span":{"start":0,"end":16}}],"expiresAt":1798558938,"requester":{"via":"claude-code","agent":"claude-code","session":"session"},"fingerprint":"a28a0eacc919340ad3d7b5e3e6da81c4d0592369b13ee9b60d6a30b6e3ff7fa7","scripts":[],"input":"none"}
  /home/user/.openclaw/safe-exec/requests/req_1798558639_29283409:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558639_29283409/decision.json:
    mode: "600"
    content: |
      {"outcome":"rejected","at":1798558640.148,"by":"user","reason":"still needed"}
  /home/user/.openclaw/safe-exec/requests/req_1798558639_29283409/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558639_29283409","command":"rm -rf ~/papers/shim","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558639,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":20}}],"expiresAt":1798558940,"requester":{"via":"wrapper"},"fingerprint":"1220a0378b5c158dd9f59b5457ae1971daca41f7bd0d97a133d8a0e91e3d0441","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558640_23079842:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558640_23079842/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558640_23079842/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558640_23079842.json
  /home/user/.openclaw/safe-exec/requests/req_1798558641_35951445:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558641_35951445/env.json:
    mode: "600"
    content: |
      {"HOME":"/home/user","NO_COLOR":"1","PATH":"/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin","CLOCK_FILE":"/etc/clock","PWD":"/home/user/project"}
  /home/user/.openclaw/safe-exec/requests/req_1798558641_35951445/input:
    mode: "600"
    content: |
      new text
  /home/user/.openclaw/safe-exec/requests/req_1798558641_35951445/request.json:
    hardLink: /home/user/.openclaw/safe-exec/pending/req_1798558641_35951445.json
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961/decision.json:
    mode: "600"
    content: |
      {"outcome":"approved","at":1798558643.115,"by":"user","process":{"pid":2,"namespace":"pid:[4026532183]","started":"88546"},"runner":"approver","subject":"577a0d09ad589c1c21cfdbf52c7668d468dce637e183c63e9f69b43a567c2200","undo":[]}
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961/request.json:
    mode: "600"
    content: |
      {"id":"req_1798558642_13283961","command":"rm -rf ~/papers/hook","risk":"high","reason":"Deletes files outside the project.","timestamp":1798558642,"status":"pending","version":1,"cwd":"/home/user/project","findings":[{"rule":"files.delete-outside","risk":"high","reason":"Deletes files outside the project.","safer":"Move them to the trash, or into a folder that can be checked first.","span":{"start":0,"end":20}}],"expiresAt":1798558943,"requester":{"via":"wrapper"},"fingerprint":"17b2bb96acaf53648ddb2d002162532622f5eeeeb35e017b0d4a87f249228ed7","scripts":[],"input":"none","umask":18}
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961/result.json:
    mode: "600"
    content: |
      {"at":1798558643.386,"exitCode":0,"truncated":false}
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961/run.json:
    mode: "600"
    content: |
      {"at":1798558643.152,"by":"approver","process":{"pid":2,"namespace":"pid:[4026532183]","started":"88546"}}
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961/stderr:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/requests/req_1798558642_13283961/stdout:
    mode: "600"
    content: ""
  /home/user/.openclaw/safe-exec/sessions:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/sessions/3f3af1ecebbd1410ab417ec0d27bbfcb/facts.0.jsonl:
    mode: "600"
    content: |-
      
      {"fact":"asked","id":"req_1798558641_35951445","aims":[{"how":"destroy","path":"/home/user/papers/draft.txt","place":"home"}],"version":1,"at":1798558641.456,"command":"tee /home/user/papers/draft.txt"}
  /home/user/.openclaw/safe-exec/skills.json:
    mode: "600"
    content: |
      {"version":1,"pins":[{"name":"notes","folder":"/home/user/.openclaw/skills/notes","manifest":{"programs":[],"writes":["."],"hosts":[],"secrets":[]},"digest":"da777e2754b615ed5602f506430e7a35ca9f156bd815928100e78ebf39b21240","files":[["SKILL.md","8bcb1f28dec8e208e002e597a3f09dbf1c395c6125d078693632cd5b8ae0a788"],["sync.sh","9f0c1242b31ddf1384211530737ff1990094867fa351b8aaa42637781f488692"]],"pinnedAt":"2026-12-29T15:37:14.124Z","by":"user"}]}
  /home/user/.openclaw/safe-exec/undo:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558635_26497465:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558635_26497465/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558635986.7175","16877:1000:1000 2555914 4096 1798558635002.7175","16877:1000:1000 2556193 4096 1798558636914.7175",""],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558635_26497465/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558635.9867175,"size":60,"stamp":"16832:1000:1000 36 60 1798558635986.7175"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558635.0027175,"size":4096,"stamp":"16877:1000:1000 2555914 4096 1798558635002.7175"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558633.4750412,"size":4096,"stamp":"16877:1000:1000 2556193 4096 1798558633475.0413"},{"path":"/home/user/papers/old.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558633.4749303,"size":14,"stamp":"33188:1000:1000 2556385 14 1798558633474.9302"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558635_26497465/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558635_26497465","command":"rm ~/papers/old.txt","cwd":"/home/user/project","at":1798558636.864,"files":1,"bytes":14,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558635_26497465/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558635_26497465/data/3:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec/undo/req_1798558642_13283961:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558642_13283961/after.json:
    mode: "600"
    content: |
      {"stamps":["16832:1000:1000 36 60 1798558642282.7175","16877:1000:1000 2555914 4096 1798558635002.7175","16877:1000:1000 2556193 4096 1798558643326.7175","",""],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558642_13283961/contents.json:
    mode: "600"
    content: |
      {"entries":[{"path":"/home","kind":"parent","mode":16832,"uid":1000,"gid":1000,"mtime":1798558642.2827175,"size":60,"stamp":"16832:1000:1000 36 60 1798558642282.7175"},{"path":"/home/user","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558635.0027175,"size":4096,"stamp":"16877:1000:1000 2555914 4096 1798558635002.7175"},{"path":"/home/user/papers","kind":"parent","mode":16877,"uid":1000,"gid":1000,"mtime":1798558636.9147174,"size":4096,"stamp":"16877:1000:1000 2556193 4096 1798558636914.7175"},{"path":"/home/user/papers/hook","kind":"folder","mode":16877,"uid":1000,"gid":1000,"mtime":1798558633.460069,"size":4096,"stamp":"16877:1000:1000 2556306 4096 1798558633460.0688"},{"path":"/home/user/papers/hook/a.txt","kind":"file","mode":33188,"uid":1000,"gid":1000,"mtime":1798558633.460069,"size":14,"stamp":"33188:1000:1000 2556322 14 1798558633460.0688"}],"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558642_13283961/copy.json:
    mode: "600"
    content: |
      {"version":1,"id":"req_1798558642_13283961","command":"rm -rf ~/papers/hook","cwd":"/home/user/project","at":1798558643.197,"files":1,"bytes":14,"repositories":[]}
  /home/user/.openclaw/safe-exec/undo/req_1798558642_13283961/data:
    mode: "700"
    folder: true
  /home/user/.openclaw/safe-exec/undo/req_1798558642_13283961/data/4:
    mode: "600"
    content: |
      years of work
  /home/user/.openclaw/safe-exec-audit.log:
    mode: "600"
    content: |
      {"timestamp":"2026-12-29T15:37:14.305Z","event":"pinned","pinned":true,"skill":"notes","folder":"/home/user/.openclaw/skills/notes","digest":"da777e2754b615ed5602f506430e7a35ca9f156bd815928100e78ebf39b21240","decidedBy":"user","from":0,"to":0,"hash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
      {"timestamp":"2026-12-29T15:37:15.267Z","event":"allowed","command":"echo harmless","cwd":"/home/user/project","via":"wrapper","risk":"low","from":0,"to":318,"hash":"e25303c3bb69355d0677ab9bf381d134f68e3c331a74ce8da985a2596b7fcc71"}
      {"timestamp":"2026-12-29T15:37:15.833Z","event":"approval_requested","requestId":"req_1798558635_26497465","command":"rm ~/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":318,"to":551,"hash":"c1e0ff7559ad70c2dd0add9876904feb0320ac05f868e2fc6522aa48766ee6d4"}
      {"timestamp":"2026-12-29T15:37:16.826Z","event":"approved","requestId":"req_1798558635_26497465","command":"rm ~/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","from":551,"to":921,"hash":"123e9760c3261f1b9057e89cfd937069b653b81fb36d8c5c4432c525acd32bea"}
      {"timestamp":"2026-12-29T15:37:16.865Z","event":"executed","requestId":"req_1798558635_26497465","command":"rm ~/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":921,"to":1261,"hash":"96e247e75de2df5c971f1eb14a6ad508dab66c2304ade7c392949e3a27a552f3"}
      {"timestamp":"2026-12-29T15:37:16.985Z","event":"completed","requestId":"req_1798558635_26497465","command":"rm ~/papers/old.txt","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"exitCode":0,"from":1261,"to":1633,"hash":"69c68c709142bd7a3498bd3fc71ad289c4673312930dc0a3c4f2cb6d832fd716"}
      {"timestamp":"2026-12-29T15:37:17.602Z","event":"approval_requested","requestId":"req_1798558637_50601589","command":"git push --force","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"via":"claude-code","agent":"claude-code","session":"session","reason":"Overwrites or removes commits on the remote, including other people's.","from":1633,"to":1947,"hash":"309d621155e44423fde8214cc70e07fc5d3d2fe7152e6f79f3cedcaa7a13480a"}
      {"timestamp":"2026-12-29T15:37:18.455Z","event":"approved","requestId":"req_1798558637_50601589","command":"git push --force","risk":"high","cwd":"/home/user/project","rules":["git.force-push"],"mode":"user_approved","decidedBy":"user","grant":true,"from":1947,"to":2392,"hash":"8c15a0d7fd2c4c59072346c8349d108f95f0fa48202a1d2b55d1b8032d03dfd4"}
      {"timestamp":"2026-12-29T15:37:18.475Z","event":"remembered","always":["alw_fd3bc9fe90"],"kind":"rule","command":"git push --force","workspace":"/home/user/project","requestId":"req_1798558637_50601589","rules":["git.force-push"],"risk":"high","expiresAt":1801150639,"decidedBy":"user","from":2392,"to":2738,"hash":"1558e7c8f3473c041b799ab8971937f4eb834b0efce911ce5539c6819704c2e0"}
      {"timestamp":"2026-12-29T15:37:19.175Z","event":"approval_requested","requestId":"req_1798558639_29283409","command":"rm -rf ~/papers/shim","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":2738,"to":3121,"hash":"a2bf5bec77dcfe7a31c24085413626387f5118c9c33d4ebbd53e72f224341ff1"}
      {"timestamp":"2026-12-29T15:37:20.188Z","event":"rejected","requestId":"req_1798558639_29283409","command":"rm -rf ~/papers/shim","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"decidedBy":"user","reason":"still needed","from":3121,"to":3494,"hash":"7553712246bf2f88510c366bee5072cf0f85ec14d86a19b50db2b12410d6c70c"}
      {"timestamp":"2026-12-29T15:37:20.805Z","event":"approval_requested","requestId":"req_1798558640_23079842","command":"rm -rf ~/papers/piped","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","context":"tidying","reason":"Deletes files outside the project.","from":3494,"to":3838,"hash":"7049888a0e6028a4890add44807f9d220b1680b3c37be82ae51232904ed4e4e8"}
      {"timestamp":"2026-12-29T15:37:21.471Z","event":"approval_requested","requestId":"req_1798558641_35951445","command":"tee /home/user/papers/draft.txt","risk":"high","cwd":"/home/user/project","rules":["files.overwrite-outside"],"via":"claude-code","agent":"claude-code","session":"session","context":"A call of the agent's Write tool.","reason":"Overwrites an existing file outside the project.","from":3838,"to":4232,"hash":"8f4b728431e7ccf67c95628a8925fa1208ed674a968f42850c89668a98e9e1d4"}
      {"timestamp":"2026-12-29T15:37:22.128Z","event":"approval_requested","requestId":"req_1798558642_13283961","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"via":"wrapper","reason":"Deletes files outside the project.","from":4232,"to":4725,"hash":"1aaa5ad2ddf95e1498cc46bd7c3018d494bbf17da3118576567ddf78823139a4"}
      {"timestamp":"2026-12-29T15:37:23.147Z","event":"approved","requestId":"req_1798558642_13283961","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","from":4725,"to":5098,"hash":"af568fec8d9d333e71b188a6d2b0eddc5a5e1d63894bf842ac55c44d0d6f9d6d"}
      {"timestamp":"2026-12-29T15:37:23.199Z","event":"executed","requestId":"req_1798558642_13283961","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"mode":"user_approved","decidedBy":"user","runBy":"approver","undo":true,"from":5098,"to":5441,"hash":"1b652d87b745d63180b9f177fef461bf29ada51cc9ca5138fca3c1760a25fba3"}
      {"timestamp":"2026-12-29T15:37:23.247Z","event":"remembered","always":["alw_6261313490"],"kind":"command","command":"rm -rf ~/papers/hook","workspace":"/home/user/project","requestId":"req_1798558642_13283961","risk":"high","expiresAt":1801150644,"decidedBy":"user","from":5441,"to":5815,"hash":"214ad105bab4e421fc928a9ba5d2c3c99e60fc0f4a5a47070a202e354a51e31f"}
      {"timestamp":"2026-12-29T15:37:23.386Z","event":"completed","requestId":"req_1798558642_13283961","command":"rm -rf ~/papers/hook","risk":"high","cwd":"/home/user/project","rules":["files.delete-outside"],"exitCode":0,"from":5815,"to":6178,"hash":"49fd3b98b8c7160286b5a632de668db81fe038483d96cf16c317f46c55f80b31"}
  /home/user/.openclaw/safe-exec-rules.json:
    mode: "600"
    content: |
      {"requireTerminal":false,"rules":[{"id":"my.ship","risk":"high","reason":"Ships to customers.","program":"ship","when":{"with":"--prod"},"examples":{"match":["ship --prod"],"pass":["ship --staging"]}}]}
  /home/user/.openclaw/skills:
    mode: "755"
    folder: true
  /home/user/.openclaw/skills/notes:
    mode: "755"
    folder: true
  /home/user/.openclaw/skills/notes/SKILL.md:
    mode: "644"
    content: |
      ---
      name: notes
      description: Takes notes.
      metadata:
        safe-exec:
          writes: ["."]
      ---
      Run sync.sh.
  /home/user/.openclaw/skills/notes/sync.sh:
    mode: "755"
    content: |
      echo synced
  /home/user/papers:
    mode: "755"
    folder: true
  /home/user/papers/draft.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/final.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/piped:
    mode: "755"
    folder: true
  /home/user/papers/piped/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/plugin:
    mode: "755"
    folder: true
  /home/user/papers/plugin/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/plugin.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/script:
    mode: "755"
    folder: true
  /home/user/papers/script/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/papers/shim:
    mode: "755"
    folder: true
  /home/user/papers/shim/a.txt:
    mode: "644"
    content: |
      years of work
  /home/user/project:
    mode: "755"
    folder: true
  /home/user/project/.env:
    mode: "644"
    content: |
      API_KEY=made-up
  /home/user/project/notes.txt:
    mode: "644"
    content: |
      notes
  /home/user/project/tidy.sh:
    mode: "644"
    content: |
      rm -rf ~/papers/script
      echo "$AWS_PROFILE" >> ran
  /tmp:
    mode: "755"
    folder: true
