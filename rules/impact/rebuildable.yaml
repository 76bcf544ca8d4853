# The folders that a checkpoint leaves out. A name alone is never enough: of each list under `marks`, one must exist.
rebuildable:
  # What npm, pnpm and Yarn write after an install, and the manifest to install from again.
  - folder: node_modules
    marks:
      - [.package-lock.json, .modules.yaml, .yarn-integrity, .yarn-state.yml, .bin]
      - [../package.json]
  # Only the packages of a virtual environment, since one can be made in a folder that holds other things.
  - folder: site-packages
    marks:
      - [../../../pyvenv.cfg]
      - [../../../../pyproject.toml, ../../../../requirements.txt, ../../../../Pipfile, ../../../../setup.py]
  - folder: vendor
    marks:
      - [composer/installed.json]
      - [../composer.lock]
  # Cargo's build folder.
  - marks:
      - [CACHEDIR.TAG]
      - [.rustc_info.json]
      - [../Cargo.toml]
