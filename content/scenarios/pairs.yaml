# Two things described by the same two to five small counts.
- Two documents are described by how often they use each of some words.
- Two viewers are described by how many films of each genre they watched.
- Two shoppers are described by how many of each product they bought.
- Two ponds are described by how many of each species were counted there.
- Two players are described by their scores in each round.
