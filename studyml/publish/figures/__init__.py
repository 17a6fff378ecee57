"""Each kind of figure, drawn from one layout as characters for the terminal and as SVG for print."""
