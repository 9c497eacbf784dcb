// A question as a pupil meets it. Lengths are in em, so a slip can be set smaller.
// Nothing is shaded and every option is named, so a black and white copy loses nothing.
#import "common.typ": *

#let name-line = say("Name: {pupil}", pupil: blank(10em))
#let tick-box = box(width: 1em, height: 1em, radius: 0.15em, stroke: 0.9pt)

#let options(all) = breakable({
  let longest = calc.max(..all.map(option => option.text.len()))
  let word = calc.max(..all.map(option => option.text.split()).flatten().map(str.len))
  let tiles = calc.clamp(all.len(), 4, if all.len() > 7 { 5 } else { 7 })
  if all.any(option => option.picture != "") and longest <= 40 and word * tiles <= 72 {
    let size = if all.len() > 5 { 2.4em } else { 3em }
    grid(
      columns: (1fr,) * tiles,
      gutter: 0.6em,
      ..all.map(option => grid.cell(stroke: thin, inset: 0.35em, {
        place(dx: -0.15em, dy: -0.15em, tick-box)
        if all.len() > 5 { v(0.5em) }
        set align(center + top)
        stack(
          spacing: 0.35em,
          if option.picture != "" { picture(option.picture, size) } else { v(size) },
          text(if all.len() > 5 { 0.75em } else { 0.85em }, option.text),
        )
      })),
    )
  } else {
    // All in one row, in two columns, or one under another.
    let across = if (longest + 5) * all.len() <= 72 { all.len() } else { 1 }
    if across == 1 and longest <= 30 and (calc.even(all.len()) or all.len() > 5) { across = 2 }
    grid(
      columns: (1fr,) * across,
      gutter: 0.6em,
      ..all.map(option => grid(
        columns: 3,
        align: horizon,
        pad(right: 0.5em, tick-box),
        if option.picture != "" { pad(right: 0.5em, picture(option.picture, 2.2em)) },
        option.text,
      )),
    )
  }
})

#let cell(it) = if it.picture == "" { it.text } else {
  grid(columns: 2, column-gutter: 0.4em, align: horizon, picture(it.picture, 2.2em), text(0.85em, it.text))
}

#let to-fill(it, row-height) = if "graph" in it {
  grid(
    columns: 2,
    column-gutter: 2.6em,
    row-gutter: 2em,
    align: center + horizon,
    rotate(-90deg, reflow: true, it.graph.at(1)),
    box(stroke: (left: 1.2pt, bottom: 1.2pt), grid(columns: (6mm,) * 24, rows: (6mm,) * 14, stroke: 0.4pt + luma(150))),
    none,
    it.graph.at(0),
  )
} else {
  let across = it.rows.first().len()
  let labelled = it.rows.any(row => row.first().text.len() in range(1, 4))
  breakable(table(
    columns: (if it.columns == () { 9em } else if labelled { auto } else { 1.2fr },) + (1fr,) * (across - 1),
    stroke: thin,
    align: horizon,
    inset: (x: 0.4em, y: 0.25em),
    ..it.columns.map(each => pad(y: 0.2em, text(0.9em, strong(cell(each))))),
    ..it.rows.flatten().map(each => grid(columns: 2, align: horizon, box(height: row-height), cell(each))),
  ))
}

#let card(it, size: 2.8em) = align(center, stack(
  spacing: 0.3em,
  ..if it.picture != "" { (picture(it.picture, size),) },
  text(0.8em, it.text),
))
#let how(words) = block(text(0.85em, emph(words)))

// Short names head the columns, to save room. Long ones need a row each.
#let tick-grid(pieces, places) = breakable({
  let word = calc.max(..pieces.map(piece => piece.text.split()).flatten().map(str.len))
  let fits = pieces.all(piece => piece.text.len() <= 24) and word * pieces.len() <= 64
  let (across, down) = if fits { (pieces, places) } else { (places, pieces) }
  table(
    columns: (if fits { auto } else { 3fr },) + (1fr,) * across.len(),
    stroke: (x, y) => if x + y > 0 { thin },
    align: (x, _) => horizon + if x > 0 { center } else { left },
    inset: 0.3em,
    none,
    ..across.map(card.with(size: 2.4em)),
    ..down.map(each => (pad(x: 0.2em, cell(each)), ..(tick-box,) * across.len())).flatten(),
  )
})

#let to-order(it) = {
  let (first, last) = if it.ends == () { ("", "") } else { it.ends.map(end => " (" + end.text + ")") }
  let count = it.pieces.len()
  if it.at("ticks", default: false) {
    let label(n) = str(n) + if n == 1 { first } else if n == count { last }
    tick-grid(it.pieces, range(1, count + 1).map(n => (text: label(n), picture: "")))
  } else {
    how(say("Number them from {first} to {last}.", first: "1" + first, last: str(count) + last))
    breakable(grid(
      columns: (1fr,) * calc.max(count, 4),
      gutter: 0.6em,
      ..it.pieces.map(piece => grid.cell(stroke: thin, inset: 0.35em, align: center, stack(
        spacing: 0.35em,
        box(width: 1.7em, height: 1.7em, radius: 0.15em, stroke: 0.9pt),
        card(piece),
      ))),
    ))
  }
}

#let number-line(it) = {
  let rail = block(width: 100%, height: 3.4em, {
    place(dy: 1.6em, line(length: 100%, stroke: 1.5pt))
    for mark in it.marks {
      let at = 100% * (mark - it.low) / (it.high - it.low)
      place(dx: at, dy: 1.25em, line(angle: 90deg, length: 0.7em, stroke: 1pt))
      place(dx: at - 2em, dy: 2.3em, box(width: 4em, align(center, text(0.85em, str(mark)))))
    }
  })
  let (low, high) = if it.ends == () { (none, none) } else { it.ends.map(end => box(width: 4.5em, card(end))) }
  grid(columns: (auto, 1fr, auto, auto), align: horizon, low, pad(x: 1.1em, rail), text(0.85em, it.unit), high)
}

#let room(it) = {
  if it.guess != none {
    how(say("Tick what it really is. Then look back at your guess."))
    if it.guess.kind == "line" { number-line(it.guess) } else { options(it.guess.options) }
  }
  if it.kind == "order" { to-order(it) }
  if it.kind == "sort" {
    how(say("Tick one box for each."))
    tick-grid(it.pieces, it.groups)
  }
  if it.kind == "line" {
    how(say("Tick your place on the line."))
    number-line(it)
  }
  if it.options != () { options(it.options) }
  if it.table != none { to-fill(it.table, if it.kind == "draw" and it.table.at("columns", default: ()) != () { 4em } else { 1.6em }) }
  if it.kind == "number" { pad(top: 0.5em)[#say("Answer: {answer}", answer: blank(7em)) #it.unit] }
  if it.kind == "draw" and it.lines > 0 {
    rect(width: 100%, height: it.lines * 1.9em, radius: 0.5em, stroke: thin)
  } else if it.lines > 0 {
    stack(..range(it.lines).map(_ => block(width: 100%, height: 1.9em, stroke: (bottom: thin))))
  } else if it.kind == "talk" { text(0.85em, emph(say("Tell a partner."))) }
}

#let question(number, it) = block(breakable: false, above: 1.1em, below: 0pt, {
  set block(spacing: 0.6em)
  set par(spacing: 0.6em)
  let pictures = it.pictures.map(name => picture(name, 3.6em))
  let is-beside = pictures.len() in (1, 2) and it.table == none and it.pieces == () and (pictures.len() == 1 or it.options.len() < 5)
  grid(columns: (auto, 1fr), column-gutter: 0.6em, disc(number), {
    pad(top: 0.4em, it.text)
    if is-beside {
      grid(columns: (auto, 1fr), column-gutter: 0.9em, align: horizon, pictures.join(h(0.3em)), room(it))
    } else {
      if pictures != () { block(pictures.join(h(0.6em))) }
      room(it)
    }
  })
})
