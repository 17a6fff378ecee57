# Things that turn up together. Each item is one word; a problem uses four or five of them.
- story: A grocer recorded what was in these baskets.
  row: Basket
  items: [Bread, Cheese, Eggs, Jam, Milk]
- story: A café recorded these orders.
  row: Order
  items: [Cake, Juice, Salad, Soup, Tea]
- story: A library recorded the kinds of book that each reader borrowed.
  row: Reader
  items: [Art, Crime, History, Poetry, Travel]
- story: A clinic recorded each patient's symptoms.
  row: Patient
  items: [Cough, Fever, Headache, Nausea, Rash]
- story: A stationer recorded these sales.
  row: Sale
  items: [Glue, Ink, Paper, Ruler, Tape]
- story: A news site recorded the sections that were read in each visit.
  row: Visit
  items: [Arts, Money, Politics, Sport, Weather]
