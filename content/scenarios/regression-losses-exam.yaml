# Losses to differentiate. A grid gives an input's lowest value, highest value and spacing.
- story: Ridge regression is fitted to one example.
  forms: ["(y - p)^2 + lambda*w^2", "(1/2)*(y - p)^2 + (lambda/2)*w^2", "(p - y)^2 + lambda*w^2"]
  where: p = w*x + b
  parameters: [w, b]
  grids: {w: [-2, 3, 0.5], b: [-2, 3, 1], x: [2, 4, 1], y: [1, 9, 1], lambda: [1, 4, 1]}
- story: Logistic regression is fitted to one example, by its cross-entropy.
  forms: ["-y*ln(p) - (1 - y)*ln(1 - p)"]
  where: p = sigmoid(z); z = w*x + b
  parameters: [w, b]
  grids: {w: [-0.8, 0.8, 0.1], b: [-1, 1, 0.25], x: [1.5, 3, 0.5], y: [0, 1, 1]}
- story: A sigmoid neuron is trained on one example, by its squared error.
  forms: ["(1/2)*(y - p)^2", "(y - p)^2"]
  where: p = sigmoid(z); z = w*x + b
  parameters: [w, b]
  grids: {w: [-0.8, 0.8, 0.1], b: [-1, 1, 0.25], x: [1.5, 3, 0.5], y: [0, 1, 1]}
- story: A linear model of two features is fitted to one example.
  forms: ["(y - p)^2", "(1/2)*(y - p)^2"]
  where: p = w1*x1 + w2*x2 + b
  parameters: [w1, w2, b]
  grids: {w1: [-2, 3, 1], w2: [-2, 3, 1], b: [1, 3, 1], x1: [2, 4, 1], x2: [2, 4, 1], y: [1, 9, 1]}
- story: A curve of exponential growth or decay is fitted to one example.
  forms: ["(y - p)^2", "(1/2)*(y - p)^2"]
  where: p = exp(z); z = w*x
  parameters: [w]
  grids: {w: [-0.5, 0.5, 0.05], x: [1.5, 3, 0.5], y: [2, 8, 1]}
