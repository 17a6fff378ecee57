# Losses to differentiate. A grid gives an input's lowest value, highest value and spacing.
- story: A line through the origin is fitted to one example.
  forms: ["(y - p)^2", "(1/2)*(y - p)^2", "(p - y)^2"]
  where: p = w*x
  parameters: [w]
  grids: {w: [-2, 3, 0.5], x: [2, 5, 1], y: [1, 9, 1]}
- story: A straight line is fitted to one example.
  forms: ["(y - p)^2", "(1/2)*(y - p)^2", "(1/2)*(p - y)^2"]
  where: p = w*x + b
  parameters: [w, b]
  grids: {w: [-2, 3, 0.5], b: [-2, 3, 1], x: [2, 5, 1], y: [1, 9, 1]}
- story: A linear model of two features is fitted to one example.
  forms: ["(y - p)^2", "(1/2)*(y - p)^2"]
  where: p = w1*x1 + w2*x2
  parameters: [w2, w1]
  grids: {w1: [-2, 3, 1], w2: [-2, 3, 1], x1: [2, 4, 1], x2: [2, 4, 1], y: [1, 9, 1]}
- story: A parabola is fitted to one example.
  forms: ["(y - p)^2", "(1/2)*(y - p)^2"]
  where: p = w*x^2 + b
  parameters: [w, b]
  grids: {w: [-1, 2, 0.5], b: [-2, 3, 1], x: [2, 3, 1], y: [1, 9, 1]}
