# Programs that convert, format or generate files, and their relatives that only read.
# `write` replaces a file that the person may want. `alter` is routine work, which matters only where the settings protect.
title: Converters, formatters and compilers

# Whatever else a known program does, these options say where its output goes.
anyTool:
  - effect: alter
    on: [
        --output, --out, --outfile, --out-file, --output-file, --outFile, --outdir, --out-dir, --outDir, --output-dir, --output-path,
        --output-directory, --dest, --destination, --target, --target-dir, --prefix, --junitxml, --basetemp, --log-file,
      ]
  - { effect: alter, on: $@, recursive: true, when: { with: --write|--fix|--in-place|--inplace|--autocorrect|--update-all } }

tools:
  # Pictures, sound, video and documents
  - names: [mogrify]
    style: words
    values: &magick-values [
        -path, -format, -write, -resize, -thumbnail, -crop, -scale, -geometry, -extent, -quality, -rotate, -density, -gravity, -font, -profile,
      ]
    does: &mogrify
      - { effect: write, on: $@, globs: true, unless: { with: -path|-format } }
      - { effect: alter, on: -path, default: $@, globs: true }
  - names: [convert, magick, gm, composite, montage]
    style: words
    values: *magick-values
    inert: [{ command: identify|display }, { with: -version|-list }]
    commands: [{ command: mogrify, does: *mogrify }]
    does:
      - { effect: write, on: [$last, -write], extract: '^(?:\w+:)?([^:]+)$', unless: { command: mogrify } }
  - names: [ffmpeg, avconv]
    style: words
    flags: [-y, -n]
    values: [
        -i, -f, -c -codec -c:v -c:a -c:s -vcodec -acodec, -b:v, -b:a, -vf -filter:v, -af -filter:a, -filter_complex, -map, -ss, -t, -to, -r, -s,
        -crf, -preset, -pix_fmt, -ar, -ac, -q:v, -q:a, -frames:v -vframes, -v -loglevel, -metadata, -movflags, -threads, -framerate, -pattern_type,
      ]
    does:
      # Without -y it asks before it replaces a file.
      - { effect: write, on: $@, extract: '^[^:]*\.[A-Za-z]\w*$', when: { with: -y } }
      - { effect: alter, on: $@, extract: '^(?:file:)?([^:]*[./][^:]*)$' }
  - names: [exiftool]
    style: words
    values: [-o -out, -d -dateFormat, -if, -ext, -p, -w, -W, -tagsFromFile -TagsFromFile]
    does:
      - effect: alter
        on: -o
        default: $@
        recursive: true
        when: [{ argument: "^-[^=<]+[=<]" }, { with: -o|-w|-W|-tagsFromFile|-geotag|-delete_original|-restore_original }]
  - names: [dot, neato, fdp, sfdp, circo, twopi]
    values: [-o, -T, -K, -G, -N, -E]
    does: [{ effect: alter, on: -o }, { effect: alter, on: $@, when: { with: -O } }]
  - names: [pandoc, cwebp, dwebp, rsvg-convert, gs]
    values: [-o --output, -sOutputFile]
    does: [{ effect: alter, on: [-o, -sOutputFile] }]
  - names: [sox, heif-convert, ebook-convert]
    values: [-r --rate, -b --bits, -c --channels, -e --encoding, -t --type, -v --volume, -C --compression]
    does: [{ effect: alter, on: $2.., extract: "^.*[./].*$" }]
  - names: [lame]
    values: [-b, -B, -V, -q, -m, -s, --abr, --preset, --resample, --tt, --ta, --tl, --ty, --tc, --tn, --tg, --ti]
    does: [{ effect: alter, on: $2, default: $1 }]
  - names: [pdfunite, pdfseparate]
    does: [{ effect: alter, on: $last }]
  - names: [pdftotext, pdftoppm, pdfimages]
    style: words
    values: [-f, -l, -r, -rx, -ry, -x, -y, -W, -H, -scale-to, -scale-to-x, -scale-to-y, -jpegopt, -enc, -opw, -upw]
    does: [{ effect: alter, on: $2, default: $1, unless: { with: -list } }]

  # Formatters and fixers
  - names: [prettier, biome, eslint, stylelint, oxlint, standard]
    values: [-c --config, --ignore-path, -o --output-file]
    does:
      - effect: alter
        on: $@
        default: .
        globs: true
        only: '\.([cm]?[jt]sx?|json[c5]?|s?css|less|html|vue|svelte|mdx?|ya?ml)$'
        when: { with: -w|--write|--fix|--apply }
      - { effect: alter, on: -o }
  - names: [black, isort]
    values: [--config, -l --line-length]
    does: [{ effect: alter, on: $@, only: &python '\.(pyi?|ipynb)$', unless: { with: --check|--check-only|--diff|-c } }]
  - names: [ruff]
    values: [--config, --select, --ignore, -o --output-file]
    commands:
      - { command: format, does: [{ effect: alter, on: $@, default: ., only: *python, unless: { with: --check|--diff } }] }
      - { command: check, does: [{ effect: alter, on: $@, default: ., only: *python, when: { with: --fix|--fix-only } }] }
  - names: [autopep8, yapf, autoflake]
    does: [{ effect: alter, on: $@, only: *python, when: { with: -i|--in-place } }]
  - names: [gofmt, goimports, gofumpt, shfmt, clang-format]
    style: words
    does:
      - { effect: alter, on: $@, only: '\.(go|sh|bash|[ch](c|pp)?)$', when: [{ with: -w }, { with: -i, operand: '\.[ch](c|pp)?$' }] }
  - names: [rustfmt]
    does: [{ effect: alter, on: $@, unless: { with: --check } }]
  - names: [rubocop]
    does: [{ effect: alter, on: $@, default: ., only: '\.rb$', when: { with: -a|-A|-x|--autocorrect|--autocorrect-all } }]
  - names: [codespell, ast-grep, comby]
    does: [{ effect: alter, on: $@, default: ., recursive: true, when: { with: -w|--write-changes|-U|--update-all|-in-place } }]
  - names: [sd, fastmod]
    does: [{ effect: alter, on: $3.., recursive: true, unless: { with: -p|--preview } }]
  - names: [rnr]
    does: [{ effect: alter, on: $3.., recursive: true, when: { with: -f|--force } }]
  - names: [mlr]
    does: [{ effect: alter, on: $2.., when: { with: -I } }]
  - names: [xmlstarlet]
    does: [{ effect: alter, on: $last, when: { with: -L|--inplace } }]
  - names: [dasel]
    values: [-f --file, -o --out]
    does: [{ effect: alter, on: -o, default: -f, when: { command: put|delete } }]
  - names: [sqlfluff]
    commands: [{ command: fix|format, does: [{ effect: alter, on: $@, default: ., only: '\.sql$' }] }]

  # Compilers and other makers of one output
  - names: [cc, c++, gcc, g++, clang, clang++, ld, rustc, xmllint, terser, uglifyjs, tailwindcss, qsv, xsv, tree]
    values: [-o --output, --out-dir]
    does: [{ effect: alter, on: [-o, --out-dir] }]
  - names: [javac]
    style: words
    values: [-d]
    does: [{ effect: alter, on: -d }]
  - names: [strip]
    values: [-o]
    does: [{ effect: alter, on: -o, default: $@ }]
  - names: [ar]
    does: [{ effect: alter, on: $2, unless: { command: "t*|p*|x*" } }]
  - names: [split, csplit]
    values: [-b --bytes, -l --lines, -n --number, -a --suffix-length, -C, -f --prefix]
    does: [{ effect: alter, on: [$2, -f], default: xaa }]
  - names: [pip, pip2*, pip3*]
    values: [-t --target, -d --dest, -w --wheel-dir, --prefix, --root]
    does: [{ effect: alter, on: [-t, -d, -w, --prefix, --root] }]

  # Archives
  - names: [unrar, rar]
    style: words
    commands:
      - { command: x|e, does: [{ effect: alter, on: $2.., default: ., recursive: true }] }
      - { command: a|u|d|f, does: [{ effect: alter, on: $1 }] }
      - { command: m, does: [{ effect: alter, on: $@, recursive: true }] }
  - names: [cpio]
    values: [-D --directory, -H --format, -F --file, -O]
    does:
      - { effect: alter, on: -D, default: ., recursive: true, when: { with: -i|--extract, without: -t|--list } }
      - { effect: alter, on: [$1, -O], when: { with: -p|-o } }

  # They can be taken back, but the path is gone until then.
  - names: [trash, trash-put]
    does: [{ effect: alter, on: $@, recursive: true }]
  - names: [rmdir]
    does: [{ effect: alter, on: $@, recursive: true }]

  # They read their operands, and write where an option says.
  - names: [exif, mpv, ncdu, gdu, scc, bandit, cloc]
    values: [-o --o --output --out --output-file --report-file]
    does: [{ effect: alter, on: -o }]
  - names: [md5deep, hashdeep]
    values: [-W]
    does: [{ effect: alter, on: -W }]

  # They only read the paths that they are given.
  - names: [
        identify, mediainfo, pdfinfo, pdffonts, soxi, ffplay, vlc, mplayer, afplay, aplay, feh, eog, evince, okular, zathura, chafa, imgcat,
        zipinfo, zipgrep, lsar, zstdcat, lz4cat, b2sum, b3sum, xxhsum, sha224sum, sha384sum, sum, crc32,
        dust, duf, lsd, dir, vdir, tokei, getfacl, lsattr, getfattr, namei, findmnt, mountpoint, lsof, mdls, filefrag,
        pathchk, readelf, size, otool, colordiff, delta, difft, diff3, diffstat, wdiff, glow, mdcat, csvlook, csvstat, in2csv, h5dump, ncdump,
        inotifywait, fswatch, yamllint, hadolint, markdownlint, actionlint, pyright, pyflakes, pycodestyle,
      ]
