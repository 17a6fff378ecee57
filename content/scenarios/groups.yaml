# A node's rows, counted by class. A problem uses the first two, three or four classes.
- story: One node of a decision tree holds these fruit.
  classes: [Apple, Pear, Plum, Cherry]
- story: These support tickets reach one node of a decision tree.
  classes: [Billing, Login, Delivery, Refund]
- story: A survey of a wood counted these trees.
  classes: [Oak, Ash, Birch, Beech]
- story: These news articles fall in one leaf of a topic classifier.
  classes: [Sport, Politics, Science, Arts]
- story: A transport survey counted how these people travel to work.
  classes: [Bus, Bicycle, Car, Train]
- story: A camera at a feeder recorded these birds.
  classes: [Robin, Finch, Sparrow, Wren]
