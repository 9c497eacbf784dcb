#import "common.typ": *
#let name = say("Lesson {n}: class grid", n: data.number)
#show: sheet.with(lesson-title(name), size: 10pt)

#let rows = 18

#banner(name, under: data.idea)

#breakable(table(
  columns: (auto, 1fr, 1fr, 1fr),
  inset: 0.45em,
  stroke: (_, y) => if y > 0 { (top: 0.4pt + luma(150)) },
  none, ..levels.map(strong),
  ..data.marked.map(((n, marking)) => (say("Exit slip, question {n}", n: n), ..marking)).flatten(),
  say("Right or wrong answers"),
  say("Fewer than half are right."),
  say("At least half are right."),
  say("All are right."),
))

#say("Tick one box for each pupil. Use their number in the register, so that no name is needed.")

#let half(first) = table(
  columns: (2.4em, 1fr, 1fr, 1fr),
  rows: (2em,) + (1fr,) * rows,
  stroke: thin,
  align: center + horizon,
  none, ..levels.map(strong),
  ..range(first, first + rows).map(n => (str(n), none, none, none)).flatten(),
)
#block(height: 1fr, grid(columns: (1fr, 1fr), rows: 100%, column-gutter: 1.5em, half(1), half(rows + 1)))

#grid(
  columns: (1fr,) * 3,
  column-gutter: 0.6em,
  ..levels.map(level => say("{level}, in all: {n}", level: level, n: blank(3em))),
)
