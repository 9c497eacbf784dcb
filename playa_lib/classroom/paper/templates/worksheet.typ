#import "pupil.typ": *
#let margin = 16mm
#show: sheet.with(lesson-title(say("Lesson {n}: worksheet", n: data.number)), margin: margin)

// Each piece stays whole on its page; a heading stays with its first question.
#let pieces = {
  (banner(say("Lesson {n}", n: data.number), beside: name-line, size: 3.8em),)
  let number = 0
  for part in data.parts {
    for (n, each) in part.questions.enumerate() {
      number += 1
      ((if n == 0 { heading(level: 2, part.heading) }) + question(number, each),)
    }
  }
}
#let set-in(size) = pieces.map(piece => text(size, block(breakable: false, spacing: 1.2em, piece)))

#let pages-at(size) = {
  let (pages, used) = (1, 0pt)
  for piece in set-in(size) {
    let height = measure(piece, width: paper-width - 2 * margin).height
    if used + height > paper-height - 2 * margin { (pages, used) = (pages + 1, 0pt) }
    used += height + 1.2 * size
  }
  pages
}

// The type shrinks a little if that saves a page.
#context {
  let sizes = if data.ages.first() < 8 { (14pt, 13pt, 12pt, 11pt) } else { (12pt, 11pt, 10.5pt, 10pt) }
  let fewest = pages-at(sizes.last())
  set-in(sizes.find(size => pages-at(size) <= fewest)).join()
}
