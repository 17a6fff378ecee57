// The look of every PDF. The source that follows calls these functions, with all text as string literals.

#let ink = luma(90)

#let pages(title: "", paper: "a4", body) = {
  set document(title: title)
  set page(
    paper: paper,
    margin: (x: 22mm, top: 20mm, bottom: 22mm),
    // The footer names the variant. Read this late, it leaves all variants one style, and so able to share layouts.
    footer: context text(9pt, fill: ink, grid(
      columns: (1fr, auto),
      column-gutter: 2em,
      read("footer.txt"), counter(page).display(),
    )),
  )
  set text(font: ("New Computer Modern", "New Computer Modern Math"), size: 10.5pt, lang: "en", region: "gb")
  set par(leading: 0.62em, spacing: 0.95em)
  set list(indent: 0.6em)
  set enum(indent: 0.6em)
  show heading: set text(size: 10.5pt)
  show heading: set block(above: 1.3em, below: 0.75em)
  body
}

// Shrinks what cannot be broken across lines, if it is wider than `room`.
#let shrunk(room, body) = context {
  let width = measure(body).width
  box(if width > room { scale(room / width * 100%, reflow: true, box(width: width, body)) } else { body })
}

#let lead-in(body) = block(sticky: true, body)
#let note(body) = block(stroke: (left: 0.8pt + ink), inset: (left: 0.7em, y: 0.2em), body)
#let caption(body) = text(9.5pt, style: "italic", body)

#let displayed(body, long: false) = block(breakable: long, inset: (left: 1.5em), spacing: 1.1em, {
  set par(leading: 0.8em)
  // Inline maths is otherwise allowed to reach into the lines above and below.
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
})

// Each side hangs from its relation, and the relations stand in a column just after `left`.
#let chain(left, ..lines, long: false) = displayed(long: long, layout(size => {
  let width = measure(left).width
  let room = size.width - width - 2em.to-absolute()
  for (number, (relation, side)) in lines.pos().enumerate() {
    block(spacing: 0.8em, par(hanging-indent: width + 1.35em, {
      if number == 0 { box(left) } else { h(width) }
      box(width: 1.35em, align(center, relation))
      side(room)
    }))
  }
}))

// Rows that are known to be `level`, each one line high, are neither measured nor padded: that halves a table's cost.
#let ruled(aligns, columns, header, cells, title: none, level: false, long: false) = block(
  breakable: long,
  width: 100%,
  spacing: 1.15em,
  align(center, {
    set text(10pt)
    let top = if header == () { () } else { (..header.map(strong), grid.hline(stroke: 0.4pt)) }
    if title != none { block(sticky: true, below: 0.6em, caption(title)) }
    grid(
      columns: columns,
      column-gutter: 1.1em,
      ..if level { (rows: 1.42em) } else { (inset: (y: 0.36em)) },
      align: aligns.map(side => side + horizon),
      grid.hline(stroke: 0.8pt),
      ..if long and header != () { (grid.header(..top),) } else { top },
      ..cells,
      grid.hline(stroke: 0.8pt),
    )
  }),
)

#let picture(svg, width, title) = block(breakable: false, width: 100%, spacing: 1.5em, align(center, {
  layout(size => image(bytes(svg), format: "svg", width: calc.min(width, size.width)))
  block(above: 0.6em, caption(title))
}))
