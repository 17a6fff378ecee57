# A training set whose classes run from the commonest to the rarest. A two-class problem drops the middle one.
- {story: A bank is training a model on past card payments., classes: [Genuine, Disputed, Fraud]}
- {story: A clinic is training a model on past scans., classes: [Clear, Benign, Malignant]}
- {story: A factory is training a model on inspected castings., classes: [Sound, Porous, Cracked]}
- {story: A network team is training a model on logged connections., classes: [Normal, Scan, Attack]}
- {story: An insurer is training a model on last year's policies., classes: [Unclaimed, Minor, Major]}
