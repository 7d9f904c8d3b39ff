// Everything printed comes in as JSON data, and is never evaluated. No package may be imported:
// typst would download it.
#let data = json(bytes(sys.inputs.data))
#let colour(name) = rgb(data.colours.at(name))
#let faint = text.with(fill: colour("faint"))
#let rule = 0.5pt + colour("grid").darken(15%)

#set document(title: data.title, author: if data.author == "" { () } else { data.author })
// Ligatures, hyphens and added spaces would all change what is searched and copied.
#set text(
  font: data.fonts, size: 9.5pt, lang: data.language, fill: colour("ink"),
  ligatures: false, hyphenate: false, cjk-latin-spacing: none,
)
#set par(leading: 0.7em, spacing: 1.05em)
#set page(
  paper: data.paper,
  margin: (x: 20mm, top: 18mm, bottom: 20mm),
  footer: context faint(size: 8pt, {
    data.running
    h(1fr)
    data.page.replace("{pages}", str(counter(page).final().first())).replace("{page}", str(here().page()))
  }),
)
#show heading.where(level: 1): it => block(
  above: 1.3em, below: 0.9em, sticky: true, width: 100%, stroke: (top: 1pt + colour("ink")), inset: (top: 10pt),
  text(size: 13pt, it.body),
)
#show heading.where(level: 2): it => block(above: 1.7em, below: 0.9em, sticky: true, text(size: 11pt, it.body))

// Every mark is a line or a box as well as a colour, so the text reads in black and white.
#let marked(words, mark) = {
  let tinted(name, ..rest) = highlight(fill: colour(name), top-edge: 0.98em, bottom-edge: -0.27em, ..rest)
  let line(name, ..rest) = (paint: colour(name), thickness: 1.1pt, ..rest.named())
  let under(stroke) = underline(stroke: stroke, offset: 2.6pt, evade: false, words)
  if mark == "left-out" { faint(words) }
  else if mark == "relevant" { tinted("relevant-tint", under(line(mark))) }
  else if mark == "irrelevant" { tinted("irrelevant-tint", under(line(mark, dash: "dotted"))) }
  else if mark == "forbidden" { tinted("forbidden-tint", stroke: line(mark), words) }
  else if mark == "struck" { tinted("forbidden-tint", strike(stroke: 0.8pt, words)) }
  else if mark == "inserted" { tinted("relevant-tint", strong(under(line("relevant")))) }
  else if mark == "unsure" { tinted("lit", under(line("ink", dash: "dashed"))) }
  else { words }
}

#let barred(bar, body, ..rest) = block(width: 100%, stroke: (left: 2.5pt + colour(bar)), ..rest, body)

#let sentence(it) = {
  if it.style == "headline" {
    barred("ink", fill: colour("grid").lighten(55%), inset: (x: 10pt, y: 9pt), breakable: false,
      {
        if it.label != "" { block(below: 0.8em, text(size: 13pt, weight: "bold", it.label)) }
        if it.label == "" { text(size: 11.5pt, weight: "bold", it.text) } else { text(size: 10.5pt, it.text) }
      })
  } else if it.style == "caution" {
    barred("warning", fill: colour("forbidden-tint").lighten(55%), inset: (x: 10pt, y: 5pt), spacing: 0.7em, it.text)
  } else if it.style == "lead" { par(text(size: 10.5pt, weight: "bold", it.text)) }
  else if it.style == "note" { par(faint(size: 8.5pt, it.text)) }
  else { par(it.text) }
}

#let sentences(group) = if group.first().label == "" or group.first().style == "headline" { group.map(sentence).join() } else {
  let widest = calc.max(..group.map(it => measure(it.label).width))
  grid(
    columns: (calc.min(widest + 1pt, 130pt), 1fr), column-gutter: 12pt, row-gutter: 0.85em,
    ..group.map(it => (pad(top: if it.style == "caution" { 5pt } else { 0pt }, faint(it.label)), sentence(it))).flatten(),
  )
}

// Short fields share a line, which leaves page 1 to the result.
#let about(group) = {
  set text(size: 9pt)
  let field(it) = faint(it.label) + h(0.5em) + it.text
  let is-short(it) = it.label != "" and it.text.len() < 70 and not it.text.contains("\n")
  par(group.filter(is-short).map(it => box(field(it))).join([#h(1.5em, weak: true) ]))
  for it in group.filter(it => not is-short(it)) { if it.label == "" { sentence(it) } else { par(field(it)) } }
}

#let marked-text(it) = {
  if it.title != "" { block(sticky: true, faint(it.title)) }
  if it.legend.len() > 0 {
    set text(size: 8.5pt)
    block(breakable: false, sticky: true, grid(
      columns: 2, column-gutter: 12pt, row-gutter: 1em,
      ..it.legend.map(((mark, sample, meaning)) => (marked(sample, mark), faint(meaning))).flatten(),
    ))
  }
  barred("grid", inset: (left: 10pt, y: 4pt), {
    set par(leading: 0.95em)
    for (words, mark) in it.runs { marked(words, mark) }
  })
}

#let rows(it) = block(breakable: it.rows.len() > 8, {
  set text(size: it.size * 1pt)
  set table.cell(breakable: false)
  table(
    columns: it.widths.map(width => width * 1fr),
    align: (column, row) => if it.numeric.at(column) { right } else { left } + if row == 0 { bottom } else { top },
    stroke: (_, row) => (bottom: if row == 0 { 0.8pt + colour("ink") } else { rule }),
    inset: (x: 4pt, y: 4.5pt),
    table.header(..it.header.map(strong)),
    ..it.rows.flatten(),
  )
  if it.note != "" { faint(size: 8pt, it.note) }
})

#let section(it, level) = {
  if it.title != "" { heading(level: level, it.title) }
  let words = context it.groups.map(if it.key == "about" { about } else { sentences }).join()
  // A short caption stays on the page of the figure that it explains, and a note with what follows it.
  let own = it.groups.flatten()
  let is-note = it.title != "" and own.all(one => one.style == "note")
  let is-caption = own.len() < 5 and (it.figures.len() > 0 or is-note)
  if it.groups.len() > 0 { block(width: 100%, sticky: is-caption, words) }
  if it.text != none { marked-text(it.text) }
  for svg in it.figures { image(bytes(svg), format: "svg", width: 100%, alt: it.title) }
  if it.table != none { rows(it.table) }
}

#block(below: 0.9em, text(size: 18pt, weight: "bold", data.title))
#for (index, part) in data.parts.enumerate() {
  if index > 0 { pagebreak(weak: true) }
  let first = part.position(it => it.title != "")
  for (place, it) in part.enumerate() { section(it, if place == first { 1 } else { 2 }) }
}
#if data.appendices.len() > 0 { heading(data.appendix) }
#for it in data.appendices { section(it, 2) }
