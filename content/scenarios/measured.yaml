# Two classes and three measurements. `raises` says that a higher value suggests the first class.
- story: A clinic recorded these patients, and whether each had heart disease.
  target: Disease
  classes: [Yes, No]
  features:
    - {name: Age, low: 30, high: 76, step: 2, raises: true}
    - {name: Weight, low: 56, high: 110, step: 2, raises: true}
    - {name: Exercise, low: 0, high: 14, step: 1, raises: false}
- story: A lender recorded these loans, and whether each was repaid.
  target: Repaid
  classes: [Yes, No]
  features:
    - {name: Income, low: 18, high: 70, step: 2, raises: true}
    - {name: Debt, low: 1, high: 24, step: 1, raises: false}
    - {name: Tenure, low: 1, high: 18, step: 1, raises: true}
- story: A tutor recorded these students, and their results.
  target: Result
  classes: [Pass, Fail]
  features:
    - {name: Hours, low: 1, high: 20, step: 1, raises: true}
    - {name: Absences, low: 0, high: 15, step: 1, raises: false}
    - {name: Quiz, low: 30, high: 95, step: 5, raises: true}
- story: A workshop recorded these pumps, and whether each failed within a month.
  target: Failed
  classes: [Yes, No]
  features:
    - {name: Vibration, low: 2, high: 20, step: 1, raises: true}
    - {name: Heat, low: 40, high: 90, step: 2, raises: true}
    - {name: Oil, low: 1, high: 16, step: 1, raises: false}
- story: A grower measured these melons, and then cut them open.
  target: Ripe
  classes: [Yes, No]
  features:
    - {name: Days, low: 60, high: 96, step: 2, raises: true}
    - {name: Firmness, low: 2, high: 18, step: 1, raises: false}
    - {name: Girth, low: 40, high: 72, step: 2, raises: true}
- story: A shop recorded these visits to its website, and whether each ended in a sale.
  target: Sale
  classes: [Yes, No]
  features:
    - {name: Minutes, low: 1, high: 25, step: 1, raises: true}
    - {name: Pages, low: 1, high: 16, step: 1, raises: true}
    - {name: Postage, low: 0, high: 14, step: 1, raises: false}
