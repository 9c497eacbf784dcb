#import "pupil.typ": *

#let slip(size) = pad(y: 5mm, {
  set text(size)
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 0.6em,
    align: horizon,
    picture(data.cover, 2em),
    [#strong(data.title) #h(0.5em) #text(0.7em, data.note)],
    name-line,
  )
  for (n, each) in data.parts.map(part => part.questions).flatten().enumerate(start: 1) {
    question(n, each)
  }
})

// The largest type at which several slips fit the page; failing that, one slip in full size.
#let slips(name) = sheet(lesson-title(name), margin: (x: 14mm, y: 6mm), footer: false, context {
  let room = paper-height - 12.1mm
  let fitting(size) = calc.floor(room / measure(slip(size), width: paper-width - 28mm).height)
  let sizes = if data.ages.first() < 8 { (13pt, 12pt, 11pt, 10pt, 9pt) } else { (11pt, 10pt, 9pt) }
  let size = sizes.find(size => fitting(size) > 1)
  if size == none { slip(sizes.first()) } else {
    let count = calc.min(fitting(size), 4)
    grid(
      columns: 1fr,
      rows: (room / count,) * count,
      stroke: (_, y) => if y > 0 { (top: (thickness: 0.6pt, dash: "dashed")) },
      ..(slip(size),) * count,
    )
  }
})
