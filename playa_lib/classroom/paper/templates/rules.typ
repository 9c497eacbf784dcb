#import "common.typ": *
#show: sheet.with(say("{game}: how to play", game: data.title), size: 11.5pt, margin: 15mm)

#show "'": "’"

#banner(none, under: data.aim)
#for (title, steps) in data.sections {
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
#v(1fr)
#block(fill: tint, inset: 0.8em, radius: 0.5em, text(10pt)[#strong(say("Making the kit.")) #data.small.join(" ")])
