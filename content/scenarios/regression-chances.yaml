# A yes-or-no outcome and two small measurements. `signs` say which way each one pushes.
- {story: A tutor predicts whether a student will pass (class 1)., target: Pass, features: [Hours, Absences], signs: [1, -1]}
- {story: A lender predicts whether a loan will default (class 1)., target: Default, features: [Debts, Savings], signs: [1, -1]}
- {story: A mail filter predicts whether a message is spam (class 1)., target: Spam, features: [Links, Typos], signs: [1, 1]}
- {story: A gym predicts whether a member will leave (class 1)., target: Left, features: [Visits, Complaints], signs: [-1, 1]}
- {story: A workshop predicts whether a pump will fail (class 1)., target: Failed, features: [Age, Services], signs: [1, -1]}
- {story: A shop predicts whether a visitor will buy (class 1)., target: Bought, features: [Pages, Reviews], signs: [1, 1]}
