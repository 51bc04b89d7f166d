# What seedmap builds with, apart from stb's headers; see docs/install.md.
name: seedmap
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - cli11
  - fmt
  - libdeflate
  - nlohmann_json >=3.11
  - pugixml
  - xxhash
  - zstd
