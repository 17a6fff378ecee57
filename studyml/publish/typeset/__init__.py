"""Documents as Typst source for page.typ. Text is only ever a string literal, so none of it can run."""
