// An exam paper and its key, on top of page.typ.

#let blank = box(width: 1fr, height: 1em, stroke: (bottom: 0.4pt))

#let banner(title, subtitle, named: false) = {
  align(center, {
    text(17pt, weight: "bold", title)
    block(above: 0.9em, subtitle)
  })
  if named { block(above: 2.2em, grid(columns: (3fr, 1fr), column-gutter: 1.5em, [Name #blank], [Date #blank])) }
  block(above: 1.2em, line(length: 100%, stroke: 0.8pt))
}

#let headline(number, title, code, marks) = block(above: 1.9em, below: 0.9em, sticky: true, grid(
  columns: (1fr, auto, auto),
  column-gutter: 1.2em,
  align: bottom,
  heading(level: 1, text(11.5pt)[#number.#h(0.5em)#title]),
  text(font: "DejaVu Sans Mono", size: 7.5pt, fill: ink, code),
  marks,
))

#let parts(rows, lined) = block(above: 1.1em, grid(
  columns: (1.9em, 1fr, if lined { 42mm } else { 0mm }, 2.2em),
  row-gutter: if lined { 1.15em } else { 0.8em },
  ..rows
    .map(((letter, prompt, marks)) => (
      letter,
      pad(right: 0.8em, prompt),
      if lined { align(bottom, line(length: 100%, stroke: (thickness: 0.5pt, dash: "dotted"))) },
      align(right + bottom)[\[#marks\]],
    ))
    .flatten(),
))

// A question stays on one page if it can, with the first of its room to work in.
#let question(room, body, short: false) = {
  let least = calc.min(room, 30mm)
  v(1.9em, weak: true)
  let whole = block.with(width: 100%, inset: (bottom: least), body)
  if short { whole(breakable: false) } else {
    layout(size => whole(breakable: measure(whole(), width: size.width).height > size.height))
  }
  if room > least { v(room - least + 1.9em, weak: true) }
}

#let answers(rows) = block(width: 100%, breakable: rows.len() > 12, fill: luma(245), inset: 0.7em, {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  grid(columns: (1.9em, 1fr), row-gutter: 0.75em, ..rows.flatten())
})
