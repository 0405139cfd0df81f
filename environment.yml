channels: [conda-forge]
dependencies:
  - trunk=0.21.14
  - binaryen=121
