# Two measurements on very different scales. Each runs from `low` to `high` in steps of `step`.
- story: A lender is preparing these applicants for a nearest-neighbour model.
  item: Applicant
  features: [{name: Age, low: 20, high: 68, step: 1}, {name: Savings, low: 1000, high: 9000, step: 100}]
- story: An estate agent is preparing these flats for clustering.
  item: Flat
  features: [{name: Area, low: 30, high: 120, step: 2}, {name: Rent, low: 500, high: 2400, step: 50}]
- story: A garage is preparing these cars for a price model.
  item: Car
  features: [{name: Power, low: 50, high: 200, step: 5}, {name: Mass, low: 900, high: 2200, step: 20}]
- story: A clinic is preparing these patients for a support vector machine.
  item: Patient
  features: [{name: Pulse, low: 50, high: 100, step: 1}, {name: Steps, low: 2000, high: 14000, step: 200}]
- story: A hydrologist is preparing these sites for a neural network.
  item: Site
  features: [{name: Slope, low: 4, high: 36, step: 1}, {name: Rainfall, low: 400, high: 1600, step: 20}]
