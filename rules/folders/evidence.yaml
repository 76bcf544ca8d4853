# What tells whether a folder that is named like build output really is that. Entries are names, in which `*` is any
# text and case is of no account. Databases, backups, `.env` files and repositories are known by their path classes.

# People use these names of the `build` class for their own folders too. Any other is a tool's, and only its top is looked at.
everyday:
  [
    build,
    _build,
    build-*,
    builddir,
    dist,
    dist-*,
    out,
    .output,
    target,
    obj,
    coverage,
    vendor,
    deps,
    .cache,
    .build,
    _site,
    _book,
    test-results,
    TestResults,
    conftest,
    wheelhouse,
    bazel-*,
  ]

# A tool leaves one of these in a folder that it manages.
markers:
  [
    CACHEDIR.TAG,
    .rustc_info.json,
    .cargo-lock,
    pyvenv.cfg,
    conda-meta,
    CMakeCache.txt,
    build.ninja,
    meson-info,
    config.status,
    maven-status,
    modules.txt,
    autoload.php,
    project.assets.json,
    workspace-state.json,
    .buildinfo,
    .doctrees,
    lcov-report,
  ]

# No build brings these back, so they count even where git ignores them.
irreplaceable:
  [
    "*.ckpt",
    "*.ckpt.*",
    "*.ckpt-*",
    "*.safetensors",
    "*.pt",
    "*.pth",
    "*.gguf",
    "*.h5",
    "*.hdf5",
    "*.keras",
    pytorch_model*.bin,
    adapter_model.bin,
    saved_model.pb,
    "*.tfevents.*",
    "*.joblib",
    "*.pkl",
    "*.npy",
    "*.npz",
    "*.parquet",
    "*.psd",
    "*.blend",
    "*.cr2",
    "*.cr3",
    "*.nef",
    "*.arw",
    "*.dng",
    "*.xcf",
    "*.kra",
    "*.sketch",
    "*.fig",
    "*.dwg",
    "*.wallet",
    "wallet*.dat",
    "*wallet*.json",
    "UTC--*",
    "*seed*phrase*",
    "mnemonic*.txt",
    "*recovery*codes*",
    "*passwords*.txt",
    "notes.md",
    "notes.txt",
    "todo.md",
    "todo.txt",
    "*.gpg",
    "*.age",
    "*.keychain*",
    "*.pst",
    "*.mbox",
    "*.gnucash",
    "*.qcow2",
    "*.vmdk",
    "*.vdi",
  ]

# Somebody wrote these, unless git ignores them or a toolchain below makes them.
sources:
  [
    "*.c",
    "*.h",
    "*.cc",
    "*.cpp",
    "*.hpp",
    "*.m",
    "*.mm",
    "*.rs",
    "*.go",
    "*.java",
    "*.kt",
    "*.scala",
    "*.swift",
    "*.cs",
    "*.py",
    "*.ipynb",
    "*.r",
    "*.jl",
    "*.rb",
    "*.php",
    "*.pl",
    "*.lua",
    "*.ex",
    "*.exs",
    "*.erl",
    "*.hs",
    "*.dart",
    "*.zig",
    "*.ts",
    "*.tsx",
    "*.jsx",
    "*.vue",
    "*.svelte",
    "*.sh",
    "*.ps1",
    "*.sql",
    "*.tf",
    Dockerfile*,
  ]
documents:
  [
    "*.md",
    "*.tex",
    "*.pdf",
    "*.docx",
    "*.xlsx",
    "*.pptx",
    "*.odt",
    "*.ods",
    "*.csv",
    "*.tsv",
    "*.jsonl",
    "*.jpg",
    "*.jpeg",
    "*.heic",
    "*.mp4",
    "*.mov",
    "*.wav",
    "*.flac",
    "*.m4a",
    "*.mkv",
    "*.avi",
    "*.tif",
    "*.tiff",
    "*.doc",
    "*.xls",
    "*.ppt",
    "*.odp",
    "*.rtf",
    "*.pages",
    "*.numbers",
    "*.epub",
    "*.org",
    "*.rst",
    "*.adoc",
    "*.eml",
    "*.vcf",
    "*.gpx",
    "*.patch",
    "*.diff",
    "*.dat",
  ]

# These are what builds make, wherever they lie. So is the `disposable` class.
products: [
    "*.js",
    "*.mjs",
    "*.cjs",
    "*.d.ts",
    "*.d.mts",
    "*.d.cts",
    "*.css",
    "*.html",
    "*.wasm",
    "*.node",
    "*.bin",
    "*.elf",
    "*.war",
    "*.apk",
    "*.woff",
    "*.woff2",
    "*-*.*.tar.gz",
    lcov.info,
    coverage*.json,
    coverage.xml,
    clover.xml,
    junit*.xml,
    .gitkeep,
    .keep,
    .gitignore,
    # Tools' own databases
    build.db,
    cache.db,
    "*.cache.db",
    .terraform/terraform.tfstate,
  ]

# A manifest beside or above a folder accounts for the files in it that no list names, and for those under `makes`.
# With `in`, it makes them only in folders of those names, and with `among`, only beside or below such files.
# `outputs` are what it builds in a folder beside it whose name alone says too little.
toolchains:
  - {
      manifests: [package.json, deno.json, deno.jsonc],
      among: ["*.js", "*.mjs", "*.cjs", "*.html", "*.css", package.json, assets, static, _next, .last-run.json],
      makes: ["*.md", "*.jpg", "*.jpeg", "*.mp4", "*.pdf", "*.vue", "*.svelte"],
    }
  - { manifests: [package.json], in: [".*"], makes: ["*.ts"] }
  - {
      manifests: [pyproject.toml, setup.py, setup.cfg],
      in: [lib, lib.*, bdist.*, temp.*, scripts-*],
      makes: ["*.py", "*.c", "*.h", "*.cpp", "*.md"],
    }
  - {
      manifests: [CMakeLists.txt, meson.build, configure, configure.ac, binding.gyp, Makefile, GNUmakefile],
      makes: ["*.h", "*.pdf"],
    }
  - {
      manifests: [pom.xml, build.gradle, build.gradle.kts, build.sbt],
      in: [generated*, tmp, resources, classes, test-classes, intermediates, scripts, reports],
      makes: ["*"],
    }
  - { manifests: ["*.csproj", "*.fsproj", "*.sln"], in: [obj], makes: ["*.cs"] }
  - {
      manifests: ["*.csproj", "*.fsproj", "*.vbproj", "*.vcxproj"],
      outputs:
        [
          bin/Debug*,
          bin/Release*,
          bin/x64,
          bin/x86,
          bin/ARM64,
          bin/AnyCPU,
          bin/net*,
          bin/publish,
          bin/*.pdb,
          bin/*.json,
        ],
      makes: [],
    }
  - { manifests: [mix.exs, rebar.config], in: [deps, _build], makes: ["*"] }
  - { manifests: [Gemfile], in: [bundle], makes: ["*"] }
  - {
      manifests:
        [Cargo.toml, go.mod, composer.json, Package.swift, pubspec.yaml, build.zig, justfile, _config.yml, conf.py],
      makes: [],
    }
  - { manifests: ["*.tex"], makes: ["*.pdf"] }
