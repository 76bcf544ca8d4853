title: Package registries
harm: remote

rules:
  - id: registry.unpublish
    risk: high
    reason: Withdraws a published package, which breaks installs that depend on it.
    safer: Publish a fixed version instead.
    program: [npm, pnpm, yarn, bun, cargo, gem, vsce, ovsx, apm, ppm, lerna, wasmer]
    when: { command: ["unpublish|yank|delete-publisher", "npm unpublish"] }
    unless: { with: --undo|-h }
    examples:
      match: [npm unpublish left-trim@1.2.0, cargo yank --version 0.3.1, gem yank trim -v 1.0.0,
        vsce unpublish acme.trim]
      pass: [npm publish, cargo yank --undo --version 0.3.1, npm view unpublish]

  - id: registry.delete-package
    risk: high
    reason: Deletes or retires a published package, which breaks installs that depend on it.
    safer: Publish a fixed version instead.
    program: [dotnet, nuget, mix, rebar3, gleam, pod, conan, hf, huggingface-cli]
    when:
      - { command: ["nuget delete", "hex.retire", "hex retire|revert", "trunk delete|deprecate"], without: --unretire }
      - { command: ["repo|repos delete", "repo-files * delete", "repo-files delete"] }
      - { command: ["hex.publish", "hex publish"], with: --revert }
      - { command: delete, minOperands: 2 }
      - { command: remove, with: -r|--remote }
    examples:
      match: [dotnet nuget delete Trim 1.0.0, hf repo delete acme/tiny, mix hex.publish --revert 1.0.0,
        nuget delete Trim 1.0.0, conan remove trim/1.0 -r main]
      pass: [dotnet nuget push Trim.nupkg, dotnet remove package Trim, mix hex.publish, conan remove trim/1.0]

  - id: registry.delete-artifacts
    risk: high
    reason: Deletes artifacts or a repository from a package server.
    safer: List what matches first.
    program: [jf, jfrog, cloudsmith, package_cloud, anaconda, devpi, aptly, pulp, fury, nexus3]
    when:
      command: ["delete|del|rm|remove|yank", "rt del|delete|rdel|repo-delete|bdi|build-discard",
        "* drop|delete|remove|destroy|purge", "* * destroy|delete"]
    unless: { command: "c|config|plugin|npm|pip|go|mvn|gradle|yarn|docker|search" }
    examples:
      match: ["jf rt del 'libs-release/trim/*'", cloudsmith delete acme/main/trim, aptly publish drop stable]
      pass: [jf rt search libs-release/trim, aptly repo list]

  - id: registry.remove-access
    risk: high
    reason: Takes away an owner's or a token's access to published packages.
    program: [npm, pnpm, yarn, cargo, gem, mix, pod]
    when:
      - command: ["owner|author|org|team rm|remove|destroy", "access|token revoke|delete|rm",
          "hex.owner remove|transfer",
          "trunk remove-owner"]
      - { command: owner, with: -r|--remove }
    examples:
      match: [npm owner rm dana left-trim, cargo owner --remove dana]
      pass: [npm owner ls left-trim, cargo owner --add dana, npm rm owner]

  - id: registry.deprecate
    risk: medium
    reason: Changes what everyone who installs the package is given or told.
    program: [npm, pnpm, yarn]
    when: { command: [deprecate, "dist-tag|dist-tags|tag rm|remove", "npm tag remove"] }
    examples:
      match: [npm deprecate left-trim 'Use trim', npm dist-tag rm left-trim next]
      pass: [npm dist-tag ls left-trim]

  - id: registry.print-token
    risk: high
    harm: none
    reason: Prints a token that can publish packages.
    safer: Capture it in a variable.
    program: [npm, pnpm, hf, jf]
    when:
      - { command: [token create, auth token, c|config export|ex, atc|access-token-create], exposed: true }
      - { command: [config get, get], operand: '(?i)_auth(Token)?$|_password$', exposed: true }
    examples:
      match: [npm token create, hf auth token, "pnpm config get //registry.example.com/:_authToken"]
      pass: [npm token list, npm config get registry, hf auth whoami]
