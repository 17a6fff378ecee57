# A regression model, with the range of the value that it predicts.
- {story: A model predicts how many minutes a delivery will take., low: 18, high: 45}
- {story: A model predicts a greenhouse's yield in kilograms., low: 20, high: 60}
- {story: A model predicts a battery's life in hours., low: 12, high: 30}
- {story: A model predicts a flat's daily use of electricity in kilowatt-hours., low: 10, high: 24}
- {story: A model predicts the age of a tree in years., low: 25, high: 70}
