#import "common.typ": *
#show: sheet.with(say("{game}: print and play", game: data.title), margin: 0mm, footer: false)
#set text(ink, weight: "bold")
#set par(leading: 0.35em)

#let fitted(words, points, width, height) = context {
  let body(size) = text(size, breakable(words))
  let fits(size) = (
    measure(body(size), width: width).height <= height
      and words.split(regex("[ \u{ad}]")).all(word => word.clusters().len() >= 24 or measure(text(size, word)).width <= width)
  )
  let size = points * 1pt
  while size > 3pt and not fits(size) { size -= 0.5pt }
  box(width: width, height: height, align(center + horizon, body(size)))
}

#for each in data.pages {
  page({
    place(image(bytes(each.svg), width: paper-width, height: paper-height, alt: each.heading))
    place(top + center, dy: paper-height / 2 - 132mm, text(8pt, weight: "regular", each.heading))
    for (words, points, x, y, width, height) in each.labels {
      place(dx: x * 1mm, dy: y * 1mm, fitted(words, points, width * 1mm, height * 1mm))
    }
  })
}
