- nodes:
  - {"SZ": ["9"]}
  - move_number: 1
    color: black
    move: C3
  branches:
  - nodes:
    - W: [aa]
