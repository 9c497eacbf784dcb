#import "common.typ": *
#let name = say("Lesson {n}: teacher's guide", n: data.number)
#show: sheet.with(lesson-title(name), size: 10pt, margin: (x: 15mm, y: 14mm))
#set par(leading: 0.55em, spacing: 0.9em)
#set smartquote(quotes: (double: "“”", single: auto)) if is-english
#show link: underline

#let letters(token) = token.text.len() + token.children.map(letters).sum(default: 0)

// Short columns take the room they need; the others share the rest by how much they hold.
#let widths(rows) = range(rows.first().len()).map(n => {
  let lengths = rows.map(row => letters(row.at(n)))
  if calc.max(..lengths) <= 16 { auto } else { calc.pow(lengths.sum() / rows.len(), 0.7) * 1fr }
})

// One token of mistune's tree.
#let shown(token) = {
  let kind = token.type
  let inner() = token.children.map(shown).join()
  if kind == "text" {
    token.text.replace("'", "’").split("\"").join(smartquote())
  } else if kind == "softbreak" {
    " "
  } else if kind == "linebreak" {
    linebreak()
  } else if kind == "strong" {
    strong(inner())
  } else if kind == "emphasis" {
    emph(inner())
  } else if kind == "codespan" {
    text(1.1em, raw(token.text))
  } else if kind == "block_code" {
    block(fill: luma(243), inset: 0.7em, width: 100%, raw(token.text.trim("\n"), block: true))
  } else if kind == "link" {
    let is-outside = token.url.starts-with("http")
    if is-outside { link(token.url, inner()) } else { inner() }
    // Paper cannot be clicked.
    if is-outside and not token.children.any(child => child.text.starts-with("http")) {
      text(0.85em, " (" + token.url + ")")
    }
  } else if kind == "heading" {
    if token.level > 1 { heading(level: token.level, inner()) }
  } else if kind == "paragraph" {
    par(inner())
  } else if kind == "block_quote" {
    block(stroke: (left: 2pt + ink), inset: (left: 0.8em, y: 0.3em), inner())
  } else if kind == "list" {
    let items = token.children.map(shown)
    if token.ordered { enum(start: token.at("start", default: 1), spacing: 0.75em, ..items) } else {
      list(spacing: 0.75em, ..items)
    }
  } else if kind == "table" {
    let head = token.children.first().children
    let rows = token.children.last().children.map(row => row.children)
    set text(0.93em)
    set table.cell(breakable: false)
    block(breakable: letters(token) > 1500, table(
      columns: widths((head, ..rows)),
      inset: 0.5em,
      stroke: (x: none, y: 0.4pt + luma(170)),
      fill: (_, y) => if y == 0 { tint },
      table.header(..head.map(each => strong(shown(each)))),
      ..rows.flatten().map(shown),
    ))
  } else if kind == "thematic_break" {
    line(length: 100%, stroke: thin)
  } else if kind == "inline_html" {
    if token.text.starts-with("<br") { linebreak() } else { token.text }
  } else if kind == "block_html" {
    par(token.text.split().join(" "))
  } else if kind != "image" {
    inner()
  }
}

// What comes before the first section is the guide's own summary. Failing that, the headline is.
#let start = data.blocks.position(token => token.type == "heading" and token.level > 1)
#let summary = data.blocks.slice(0, start).map(shown).join()

#let (youngest, oldest) = data.ages
#let who = say("Ages {youngest} to {oldest}, {minutes} minutes", youngest: youngest, oldest: oldest, minutes: data.minutes)

#banner(name)
#block(fill: tint, inset: 0.8em, radius: 0.5em, width: 100%, if summary != none { summary } else [
  #strong(who + ".") #data.idea
])
#if start != none { data.blocks.slice(start).map(shown).join() }
