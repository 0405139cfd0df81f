channels: [conda-forge]
dependencies:
  - python=2.7
  - pip
