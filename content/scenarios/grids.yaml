# An agent on a small grid of cells, one of which is the goal G.
- A robot learns its way round a warehouse floor to its charger, G.
- A mouse learns the way through a maze of rooms to the cheese in G.
- A delivery drone learns to cross a grid of city blocks to the landing pad, G.
- A character in a game learns to cross a dungeon to the exit, G.
- A rover learns to cross a field of craters to its base, G.
