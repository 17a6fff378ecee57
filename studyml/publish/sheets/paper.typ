// An exam paper and its key, on top of page.typ.

#let blank = box(width: 1fr, height: 1em, stroke: (bottom: 0.4pt))

#let banner(title, subtitle, named: false) = {
  align(center, {
    text(17pt, bold(title))
    block(above: 0.9em, subtitle)
  })
  if named { block(above: 2.2em, grid(columns: (3fr, 1fr), column-gutter: 1.5em, [Name #blank], [Date #blank])) }
  block(above: 1.2em, line(length: 100%, stroke: 0.8pt))
}

#let headline(title, code, marks) = whole(above: 1.9em, below: 0.9em, sticky: true, {
  {
    show heading: it => bold(11.5pt, it.body)
    heading(title)
  }
  h(1.2em) + h(1fr)
  text(font: "DejaVu Sans Mono", size: 7.5pt, fill: ink, code) + h(1.2em) + marks
})

#let lettered(letter, body) = h(-1.9em) + box(width: 1.9em, letter) + body

#let part(letter, prompt, marks, lined) = {
  let beside = if lined { 42mm + 3em } else { 3em }
  whole(width: 100%, spacing: if lined { 1.15em } else { 0.8em }, inset: (left: 1.9em, right: beside), {
    lettered(letter, prompt)
    place(bottom + right, dx: beside, {
      if lined { box(width: 42mm, stroke: (bottom: (thickness: 0.5pt, dash: "dotted"))) }
      box(width: 2.2em, marks)
    })
  })
}

// A question stays on one page if it can, with the first of its room to work in. It sticks to that room, which
// holds a space because nothing sticks to an empty block.
#let question(room, body) = {
  let least = calc.min(room, 30mm)
  block(width: 100%, above: 1.9em, below: 0pt, sticky: true, body)
  whole(width: 100%, above: 0pt, height: least)[~]
  if room > least { v(room - least + 1.9em, weak: true) }
}

#let answers(rows) = block(width: 100%, breakable: rows.len() > 12, fill: luma(245), inset: (left: 2.6em, rest: 0.7em), {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  for (letter, answer) in rows { whole(spacing: 0.75em, lettered(letter, answer)) }
})
