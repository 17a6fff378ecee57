# A classifier to be validated. The classes run from the commonest to the rarest.
- {story: A hospital is validating a model that grades scans., classes: [Clear, Benign, Malignant]}
- {story: A bank is validating a model that sorts loan applications., classes: [Accept, Review, Refuse]}
- {story: A factory is validating a model that inspects castings., classes: [Sound, Porous, Cracked]}
- {story: A help desk is validating a model that ranks its tickets., classes: [Routine, Urgent, Critical]}
- {story: An orchard is validating a model that grades its apples., classes: [Good, Bruised, Rotten]}
