channels: [conda-forge]
dependencies:
  - python=3.12
  - pip
  - actionlint
  - firefox=157.0
  - geckodriver=0.37.1
