#import "common.typ": *
#let name = say("Lesson {n}: answer key", n: data.number)
#show: sheet.with(lesson-title(name), size: 10pt)

#let titles = (
  "worksheet": say("Worksheet"),
  "exit slip": say("Exit slip"),
  "tick slip": say("Tick slip"),
  "screen": say("Only in the notebook"),
)

#let bold(body) = text(weight: "bold", body)
#let regular(body) = text(weight: "regular", body)
#let pairs(rows, first: 34%) = if rows != () {
  set text(0.9em)
  table(
    columns: (first, 1fr),
    inset: (x: 0.4em, y: 0.35em),
    stroke: (_, y) => (top: 0.4pt + luma(190)),
    ..rows.flatten(),
  )
}

#let answer(it, is-printed) = if it.kind == "prediction" or (it.kind == "line" and it.answer == "") {
  par(say("A prediction: accept any choice."))
} else if it.kind == "result" {
  let real = if it.answer == "" { say("Whatever the pupil found.") } else { it.amount.trim(".", at: end) + "." }
  par[#strong(real) #it.why #say("Do not mark the earlier guess.")]
} else if it.pieces != () {
  let names(at) = it.pieces.filter(piece => piece.place == at).map(piece => piece.text.trim(".", at: end))
  if it.kind == "order" {
    par(range(it.pieces.len()).map(at => [#strong(str(at + 1))~#names(at).first().]).join(" "))
    let numbers = strong(it.pieces.map(piece => str(piece.place + 1)).join(", "))
    par(if is-printed [#say("As they are printed: {numbers}.", numbers: numbers) #it.why] else { it.why })
  } else {
    for (at, group) in it.groups.enumerate() {
      par(if names(at) == () { say("{group}: none.", group: strong(group.text)) } else {
        say("{group}: {things}.", group: strong(group.text), things: names(at).join(", "))
      })
    }
    par(it.why)
  }
  pairs(it.pieces.filter(piece => piece.feedback != "").map(piece => (say("If “{thing}” is misplaced", thing: piece.text), piece.feedback)))
} else if it.kind == "choice" {
  // A bin's second answers are the right options that have something more to say.
  let right = it.options.filter(option => option.right).sorted(key: option => option.feedback.len())
  par[#strong(right.first().text.trim(".", at: end) + ".") #it.why]
  if right.len() > 1 { par(say("Also accept: {answers}.", answers: right.slice(1).map(option => option.text).join(" / "))) }
  if it.item == "" {
    pairs(it.options.filter(option => not option.right).map(o => (say("If “{answer}”", answer: o.text), o.feedback)))
  }
} else if it.kind in ("number", "line") {
  par[
    #strong(it.amount + ".")
    #if it.accepted != none { say("Accept {low} to {high}.", low: it.accepted.first(), high: it.accepted.last()) } #it.why
  ]
  pairs(it.mistakes.map(((value, feedback)) => (say("If {number}", number: value), feedback)))
} else {
  par(bold(say("One good answer: {answer}", answer: regular[#it.answer])))
  pairs(levels.zip(it.marking), first: auto)
}

#banner(name, under: if data.note != "" { data.note })
#for (group, questions) in data.groups {
  // A pile of slips is marked from one page.
  show: block.with(breakable: not group.ends-with("slip") or questions.len() > 4, above: 1.4em)
  heading(level: 2, titles.at(group))
  for (n, it) in questions.enumerate(start: 1) {
    block(breakable: false, above: 1em, breakable(grid(columns: (auto, 1fr), column-gutter: 0.6em, disc(n), {
      set par(spacing: 0.75em)
      set block(spacing: 0.6em)
      let pictures = it.pictures.map(name => picture(name, 1.8em)).join()
      grid(columns: (1fr, auto), column-gutter: 0.5em, pad(top: 0.4em, emph(it.text)), pictures)
      let shown = it.answer_pictures.map(name => picture(name, 2.6em)).join()
      let told = answer(it, group != "screen")
      if shown == none { told } else { grid(columns: (1fr, auto), column-gutter: 0.5em, told, shown) }
    })))
  }
}
