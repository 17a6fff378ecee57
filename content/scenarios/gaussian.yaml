# Two classes, two measurements and a category. `centres` are each class's typical value; values lie on a
# grid of `step`. The category's first value suggests the first class.
- story: A grower measured these fruits, whose variety is known.
  summarised: A grower summarised the fruit of two varieties.
  target: Variety
  classes: [Bramley, Cox]
  features:
    - {name: Mass, centres: [165, 150], step: 5}
    - {name: Width, centres: [76, 73], step: 1}
  attribute: {name: Skin, values: [Green, Flushed]}
- story: A clinic recorded these patients, and the result of each one's test for diabetes.
  summarised: A clinic summarised its patients by the result of a test for diabetes.
  target: Test
  classes: [Positive, Negative]
  features:
    - {name: Age, centres: [54, 48], step: 2}
    - {name: BMI, centres: [30, 27], step: 1}
  attribute: {name: Lifestyle, values: [Sedentary, Active]}
- story: A lender recorded these loans, and how each one ended.
  summarised: A lender summarised its past loans by how they ended.
  target: Loan
  classes: [Repaid, Defaulted]
  features:
    - {name: Income, centres: [42, 36], step: 2}
    - {name: Debt, centres: [9, 12], step: 1}
  attribute: {name: Home, values: [Owns, Rents]}
- story: A tutor recorded these students, and their results.
  summarised: A tutor summarised past students by their results.
  target: Result
  classes: [Pass, Fail]
  features:
    - {name: Hours, centres: [12, 9], step: 1}
    - {name: Quiz, centres: [62, 56], step: 2}
  attribute: {name: Tutorials, values: [Attended, Missed]}
- story: A ringer measured these gulls, whose sex was later confirmed.
  summarised: A ringer summarised the measurements of gulls of known sex.
  target: Sex
  classes: [Male, Female]
  features:
    - {name: Wing, centres: [420, 405], step: 5}
    - {name: Bill, centres: [55, 52], step: 1}
  attribute: {name: Crown, values: [Flat, Round]}
- story: A factory logged these motors, and what an inspection found.
  summarised: A factory summarised its motors by what an inspection found.
  target: State
  classes: [Worn, Sound]
  features:
    - {name: Heat, centres: [70, 64], step: 2}
    - {name: Noise, centres: [61, 58], step: 1}
  attribute: {name: Duty, values: [Heavy, Light]}
