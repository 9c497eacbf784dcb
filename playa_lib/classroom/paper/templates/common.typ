// `data` is JSON. Its strings are only ever shown, never evaluated.
#let data = json(bytes(sys.inputs.data))
#let (paper-width, paper-height) = data.size.map(side => side * 1mm)
#let ink = rgb("#15324f")
#let tint = rgb("#e9f4f9")
#let thin = 0.6pt + luma(110)
#let (language, region) = (lower(data.language).split("-") + (none,)).slice(0, 2)
#let is-english = language == "en"


// The message is a literal on the same line as the call, where the catalogues find it.
// It is cut at its placeholders before they are filled, so braces in a value mean nothing.
#let say(english, ..values) = {
  for (n, piece) in data.words.at(english).replace("'", "’").split(regex("[{}]")).enumerate() {
    if calc.even(n) { piece } else { [#values.at(piece)] }
  }
}
#let levels = (say("Not yet"), say("Nearly"), say("Got it"))

#let picture(name, size) = box(image(
  bytes(data.drawings.at(name)),
  width: size,
  height: size,
  fit: "contain",
  alt: data.descriptions.at(name),
))

// A long word may be hyphenated, and a very long one break anywhere, to stay in its box.
#let (long, very-long) = (13, 24).map(n => regex("[^\s\u{200b}]{" + str(n) + ",}"))
#let breakable(body) = {
  show long: word => text(hyphenate: not word.text.contains("\u{ad}"), word)
  show very-long: word => word.text.clusters().join(sym.zws)
  body
}

#let sheet(title, size: 10.5pt, margin: 16mm, footer: true, body) = {
  set document(title: title, date: none)
  set text(font: data.fonts, size: size, lang: language, region: if data.language == "en" { "gb" } else { region })
  set page(
    width: paper-width,
    height: paper-height,
    margin: margin,
    footer: if footer {
      context {
        set text(8pt, luma(70))
        let pages = counter(page).final().first()
        grid(
          columns: (auto, 1fr, auto),
          column-gutter: 1.5em,
          title,
          align(right, data.note),
          if pages > 1 [#counter(page).display() / #pages],
        )
      }
    },
  )
  show heading: set text(ink)
  show heading.where(level: 2): set text(1.05em)
  body
}

#let banner(over, under: none, beside: none, size: 4.6em) = grid(
  columns: (auto, 1fr, auto),
  column-gutter: 1em,
  align: horizon,
  picture(data.cover, size),
  stack(
    spacing: 0.6em,
    ..if over != none { (text(0.85em, over),) },
    heading(level: 1, text(1.15em, data.title)),
    ..if under != none { (under,) },
  ),
  beside,
)

#let lesson-title(name) = name + " · " + data.title

#let blank(width) = box(width: width, height: 1em, stroke: (bottom: thin))

#let disc(number) = box(
  width: 1.6em,
  height: 1.6em,
  radius: 50%,
  stroke: 1pt,
  align(center + horizon, strong(str(number))),
)
