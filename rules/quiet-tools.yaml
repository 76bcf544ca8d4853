# Naming a program here keeps the rules for unknown programs from reading its operands as subcommands.
title: Tools whose scary words are harmless

tools:
  # Their operands are search terms, topics or text.
  - names: [cheat, navi, howdoi, dict, trans, sdcv, aspell, hunspell, look, pydoc, pydoc3, ri, perldoc, godoc, hoogle,
      cppman, cscope, global, ctags, semgrep, srgn, cspell,
      pup, htmlq, rga, pdfgrep, mdfind, plocate, getent, apt-cache, apt-file,
      whois, toilet, espeak, banner, gum, stern, kubetail, kubens]
  # Theirs are columns, filters or keys of a document.
  - names: [xan, csvcut, csvgrep, csvtk, jless, fx, gron, sqlfmt,
      sqlglot, pg_format, sql-formatter, ffprobe]
  # Theirs name tests, whose code is not read.
  - names: [nose2, nosetests, unittest, behave, cucumber, cucumber-js, ava, karma, cypress, pest, mocha, rspec, phpunit,
      ctest, robot, wdio, ginkgo, gotestsum, bats, newman, k6]
    does: [{ effect: unread, unless: { with: --version|-h } }]
  # Theirs name tests, components or build products.
  - names: [coverage, runtests.py, run_tests.py, run-tests.py, "test:*", lm_eval, lm-eval, nest, plop, hygen, yo, purgecss,
      meson, hurl]
  # They remove only what they can install again.
  - names: [nvm, n, sdk, fvm, rvm, ghcup, juliaup, tfenv, spack, nimble, vcpkg, cpanm, pear, pecl, fisher,
      ansible-galaxy, pre-commit, watchman, sccache]
  # They keep only a clipboard or a history of visits.
  - names: [cliphist, clipman, copyq, autojump]
  - names: [rush]
    does: [{ effect: subcommand, on: $@, unless: { command: purge|remove|unlink } }]
  - names: [bazel, bazelisk, buck2, pants]
    commands: [{ command: run, optionsEndAfter: 1, does: [{ effect: unread }, { effect: subcommand, on: $2.. }] }]
