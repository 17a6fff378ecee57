// The look of every PDF. The source that follows calls these functions, with all text as string literals.

#let ink = luma(90)

// Typst searches every rule in force for each piece of text, so those that hold throughout are kept few.
#let pages(title: "", paper: "a4", footer: "", body) = {
  [#set document(title: title);#metadata(footer) <footer>]
  set page(
    paper: paper,
    margin: (x: 22mm, top: 20mm, bottom: 22mm),
    // The footer names the variant. Looked up this late, it leaves all variants one style to share layouts in.
    footer: context text(9pt, fill: ink, {
      block(breakable: false, inset: (right: 3em), query(<footer>).map(it => it.value).join())
      place(top + right, str(here().page()))
    }),
  )
  set text(font: ("New Computer Modern", "New Computer Modern Math"), size: 10.5pt)
  set par(spacing: 0.95em)
  body
}

// Typst tracks where each `strong` and `heading` falls, which keeps variants from sharing their layout.
#let bold = text.with(weight: "bold")
// So does a block that may break, since its layout depends on how much of the page is left.
#let whole = block.with(breakable: false)
#let subhead = whole.with(sticky: true, above: 1.3em, below: 0.75em)
#let lead-in = whole.with(sticky: true)
#let note = whole.with(stroke: (left: 0.8pt + ink), inset: (left: 0.7em, y: 0.2em))
#let indented = whole.with(inset: (left: 1.5em), spacing: 1.1em)
#let aligned(body, long: false) = indented(breakable: long, {
  set par(leading: 0.8em)
  body
})
#let caption = text.with(9.5pt, style: "italic")

// Shrinks what cannot be broken across lines, if it is wider than `room`.
#let shrunk(room, body) = context {
  let width = measure(body).width
  box(if width > room { scale(room / width * 100%, reflow: true, box(width: width, body)) } else { body })
}

// Display maths that may wrap.
#let displayed(body, long: false) = aligned(long: long, {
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

#let titled(title) = if title != none { whole(sticky: true, above: 12pt, below: 0pt, caption(title)) }
#let over-table(title) = if title == none { 12pt } else { 6pt }

#let ruled(title, sides, columns, header, cells, long) = align(center, {
  titled(title)
  let top = if header == () { () } else { (..header.map(bold), grid.hline(stroke: 0.4pt)) }
  block(breakable: long, above: over-table(title), below: 12pt, text(10pt, grid(
    columns: columns,
    column-gutter: 11pt,
    inset: (y: 3.6pt),
    align: sides.map(side => side + horizon),
    grid.hline(stroke: 0.8pt),
    ..if long and header != () { (grid.header(..top),) } else { top },
    ..cells,
    grid.hline(stroke: 0.8pt),
  )))
})

// The same look at a quarter of the cost, where every cell is one line high: each column is a paragraph.
// The pitch of the lines is nearly all leading, since maths may reach into that without moving a line.
#let level(title, columns, headed) = align(center, {
  titled(title)
  set text(10pt, top-edge: 3pt, bottom-edge: 0pt)
  set par(leading: 11.2pt)
  let body = stack(dir: ltr, spacing: 11pt, ..columns)
  if headed { body = block(stroke: (bottom: 0.4pt), outset: (bottom: 6.7pt - 100%), body) }
  body = block(stroke: (y: 0.8pt), inset: (top: 7.5pt, bottom: 3.7pt), body)
  // A column that wrapped would put its cells in the wrong rows, so it is given more room than it can use.
  whole(above: over-table(title), below: 12pt, width: 100%, inset: (x: -1000pt), body)
})

#let picture(svg, width, lettering, frame, title) = whole(width: 100%, spacing: 1.5em, {
  set align(center)
  block(width: width, {
    image(bytes(svg), format: "svg", width: width)
    place(top + left, whole(width: frame, height: 0pt, lettering))
  })
  whole(above: 0.6em, caption(title))
})
