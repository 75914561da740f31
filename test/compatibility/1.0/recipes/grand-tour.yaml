# A 200-page 6×9 paperback for Amazon KDP, with a section for each of eight kinds of puzzle.
title: The Grand Tour of Sudoku
subtitle: Eight kinds of puzzle, from classic to killer
copyright: |
  An example book, made with sudoku-pack.
  Copy it and change it as you like.
introduction: |
  This book starts on familiar ground, and then changes one rule at a time. Boxes lose their shape, digits
  climb thermometers, and at last the givens vanish and only sums are left.

  Every puzzle has exactly one solution, and none needs a guess. Each section starts gently and grows harder.
seed: grand-tour
printer: kdp
paper: 6x9
perPage: 1

sections:
  - { title: Classic, level: easy..expert, count: 66, perPage: 2 }
  - { title: Diagonal, variant: diagonal, level: easy..hard, count: 30, perPage: 2 }
  - { title: Jigsaw, variant: jigsaw, level: easy..hard, count: 30, perPage: 2 }
  - { title: Thermo, variant: thermo, level: easy..hard, count: 17 }
  - { title: Arrow, variant: arrow, level: easy..hard, count: 17 }
  - { title: Kropki, variant: kropki, level: easy..hard, count: 17 }
  - { title: Calcudoku, variant: calcudoku, level: easy..hard, count: 22, perPage: 2 }
  - { title: Killer, variant: killer, level: easy..hard, count: 21 }

cover:
  stock: cream
  background: "#12355b"
  accent: "#ffc233"
  puzzle: 135 # a thermo
  blurb: |
    You know how to fill a grid. Now see what else it can do.

    - Eight kinds of puzzle, with the rules of each
    - Graded by the moves that you will need
    - Every puzzle gives the page of its answer
