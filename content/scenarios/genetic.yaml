# What a string of `bits` bits stands for, and fitness functions that are never negative on it.
- story: A genetic algorithm searches for the whole number that maximises a function.
  bits: 5
  fitness: ["x²", "x² + 10", "2x + 5"]
- story: A stall uses a genetic algorithm to find the price that brings the most profit.
  bits: 4
  fitness: ["15x − x²", "16x − x²", "x(18 − x)"]
- story: An engineer tunes a valve's setting by a genetic algorithm, to get the greatest flow.
  bits: 5
  fitness: ["x(32 − x)", "40x − x²"]
- story: A genetic algorithm looks for the setting of eight switches that lights the most lamps.
  bits: 8
  fitness: [ones]
- story: A grower uses a genetic algorithm to choose how many plants to set in a bed, for the best yield.
  bits: 4
  fitness: ["x(20 − x)", "x² + x"]
