# Builders that clear the folder they are pointed at before they fill it. That is routine for their own output, so
# `empty` counts only where something else would go with it.
title: Tools that empty a folder

tools:
  - names: [venv, virtualenv]
    values: [-p --python, --prompt]
    does: [{ effect: empty, on: $@, when: { with: --clear } }, { effect: create, on: $@ }]
  - names: [pytest, py.test]
    values: [--basetemp, -k, -m]
    does: [{ effect: empty, on: --basetemp }, &tests { effect: unread, unless: { with: --version|-h } }]
  - names: [vitest, jest]
    values: [--coverage.reportsDirectory, --cacheDirectory]
    does:
      - { effect: empty, on: --coverage.reportsDirectory }
      - { effect: empty, on: --cacheDirectory, when: { with: --clearCache } }
      - *tests
  - names: [playwright]
    commands: [{ command: test, values: [--output], does: [{ effect: empty, on: --output }, *tests] }]
  - names: [nyc, c8]
    values: [-t --temp-dir --temp-directory, -r --reporter, -x --exclude, -n --include, -o --report-dir --reports-dir]
    optionsEndAfter: 1
    does:
      - { effect: empty, on: -t, when: { minOperands: 1 }, unless: [{ with: --no-clean }, { command: report|merge|check-coverage }] }
      - { effect: run, on: $@ }
  - names: [allure]
    values: [-o --output --report-dir]
    does: [{ effect: empty, on: -o, when: { with: -c|--clean } }]

  # Sites and manuals
  - names: [hugo]
    values: [-d --destination, -s --source]
    does: [{ effect: empty, on: -d, directory: -s, when: { with: --cleanDestinationDir } }]
  - names: [jekyll, bridgetown]
    values: [-d --destination, -s --source]
    does: [{ effect: empty, on: -d, when: { command: build|b|serve|server|s|clean } }]
  - names: [mkdocs]
    values: [-d --site-dir, -f --config-file]
    does: [{ effect: empty, on: -d, when: { command: build|gh-deploy, without: --dirty } }]
  - names: [mdbook]
    values: [-d --dest-dir]
    does: [{ effect: empty, on: -d, when: { command: build|clean|serve|watch } }]
  - names: [zola]
    values: [-o --output-dir]
    does: [{ effect: empty, on: -o, when: { with: -f|--force } }]
  - names: [pelican]
    values: [-o --output, -s --settings]
    does: [{ effect: empty, on: -o, when: { with: -d|--delete-output-directory } }]
  - names: [sphinx-build, sphinx]
    values: [-M, -b --builder]
    does: [{ effect: empty, on: $2, when: { value: { -M: ^clean$ } } }]
  - names: [typedoc]
    values: [--out --html, --cleanOutputDir]
    does: [{ effect: empty, on: --out, unless: { value: { --cleanOutputDir: ^false$ } } }]
  - names: [docusaurus, vitepress]
    values: [--out-dir --outDir]
    does: [{ effect: empty, on: --out-dir, when: { command: build } }]
  - names: [vuepress, vue-cli-service]
    values: [-d --dest]
    does: [{ effect: empty, on: -d, when: { command: build, without: --no-clean } }]
  - names: [storybook, build-storybook]
    values: [-o --output-dir]
    does: [{ effect: empty, on: -o }]
  - names: [middleman]
    values: [--build-dir]
    does: [{ effect: empty, on: --build-dir, when: { command: build, without: --no-clean } }]

  # Bundlers and compilers
  - names: [vite]
    values: [--outDir]
    does:
      # Unasked, it empties only a folder inside the project.
      - effect: empty
        on: --outDir
        when: [{ with: --emptyOutDir }, { command: build, value: { --outDir: '^(?!/|\.\.|\./?$)' } }]
        unless: { argument: '^--(no-emptyOutDir|emptyOutDir=false)$' }
  - names: [webpack, webpack-cli, rspack]
    values: [-o --output-path]
    does: [{ effect: empty, on: -o, when: { with: --output-clean } }]
  - names: [tsup, tsup-node, tsdown, babel, swc]
    values: [-d --out-dir --outDir]
    does: [{ effect: empty, on: -d, when: { with: --clean|--delete-dir-on-start } }]
  - names: [ng, ember]
    values: [-o --output-path]
    does: [{ effect: empty, on: -o, when: { command: build|b }, unless: { argument: '^--(no-delete-output-path|delete-output-path=false)$' } }]
  - names: [expo]
    values: [--output-dir]
    does: [{ effect: empty, on: --output-dir, when: { command: export } }, { effect: subcommand, on: $@ }]
  - names: [trunk, buf]
    values: [-d --dist, -o --output]
    does:
      - { effect: empty, on: -d, when: { command: build|clean } }
      - { effect: empty, on: -o, when: { command: generate, with: --clean } }
      - { effect: subcommand, on: $@ }
  - names: [apktool]
    values: [-o --output]
    does: [{ effect: empty, on: -o, when: { command: d|decode, with: -f|--force } }]
  - names: [cpx, cpx2]
    does: [{ effect: empty, on: $2, when: { with: -C|--clean } }]

  # They sweep out whatever is old.
  - names: [tmpreaper, tmpwatch]
    values: [-x --exclude, --protect]
    inert: { with: -t|--test }
    does: [{ effect: delete, on: $2.., recursive: true }]
