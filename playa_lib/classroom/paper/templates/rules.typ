#import "common.typ": *
#let margin = 15mm
#show: sheet.with(say("{game}: how to play", game: data.title), margin: margin)
#show "'": "’"

#let rules(size) = {
  set text(size)
  banner(none, under: data.aim)
  for (title, steps) in data.sections {
    heading(level: 2, title)
    grid(
      columns: (42mm, 1fr),
      column-gutter: 4mm,
      row-gutter: 1.2em,
      align: (center + horizon, horizon),
      ..steps
        .map(((pictures, name, words)) => (
          par(leading: 1mm, pictures.map(each => picture(each, if pictures.len() > 3 { 10.4mm } else { 13.9mm })).join()),
          [#strong(name + if not name.ends-with(regex("[?!]")) { "." }) #words],
        ))
        .flatten(),
    )
  }
  v(1fr)
  let making = [#strong(say("Making the kit.")) #data.small.join(" ")]
  block(fill: tint, inset: 0.8em, radius: 0.5em, text(0.87em, making))
}

// The largest type that keeps to one page.
#context {
  let fits(size) = measure(rules(size), width: paper-width - 2 * margin).height < paper-height - 2 * margin
  rules((11.5pt, 11pt, 10.5pt, 10pt).find(size => size == 10pt or fits(size)))
}
