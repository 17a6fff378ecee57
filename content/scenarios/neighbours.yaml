# Two measurements of about 1 to 12, with a class to vote on and an amount of about 10 to 70 to average.
- story: A packing house has measured these fruit.
  item: Fruit
  axes: [Sweetness, Crunch]
  target: Kind
  classes: [Apple, Pear, Quince]
  amount: Price
- story: A film service has rated these films.
  item: Film
  axes: [Action, Humour]
  target: Audience
  classes: [Family, Teen, Adult]
  amount: Rentals
- story: A letting agent has listed these flats.
  item: Flat
  axes: [Size, Comfort]
  target: Demand
  classes: [High, Low, Medium]
  amount: Enquiries
- story: A botanist has measured these leaves.
  item: Leaf
  axes: [Length, Width]
  target: Tree
  classes: [Beech, Hazel, Lime]
  amount: Veins
- story: A surveyor has sampled the soil at these sites.
  item: Site
  axes: [East, North]
  target: Soil
  classes: [Clay, Sand, Loam]
  amount: Depth
- story: A coach has scored these players.
  item: Player
  axes: [Pace, Strength]
  target: Position
  classes: [Back, Forward, Centre]
  amount: Points
