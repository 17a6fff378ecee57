# Losses to differentiate. A grid gives an input's lowest value, highest value and spacing.
- story: Logistic regression with an L2 penalty is fitted to one example.
  forms: ["-y*ln(p) - (1 - y)*ln(1 - p) + lambda*w^2", "-y*ln(p) - (1 - y)*ln(1 - p) + (lambda/2)*w^2"]
  where: p = sigmoid(z); z = w*x + b
  parameters: [w, b]
  grids: {w: [-0.8, 0.8, 0.1], b: [-1, 1, 0.25], x: [1.5, 3, 0.5], y: [0, 1, 1], lambda: [0.5, 2, 0.5]}
- story: A tanh neuron is trained on one example.
  forms: ["(1/2)*(y - p)^2", "(y - p)^2"]
  where: p = tanh(z); z = w*x + b
  parameters: [w, b]
  grids: {w: [-0.5, 0.5, 0.1], b: [-0.5, 0.5, 0.25], x: [1.5, 3, 0.5], y: [-1, 1, 2]}
- story: Logistic regression is fitted to one example, whose label is −1 or +1.
  forms: ["ln(1 + exp(-m))"]
  where: m = y*z; z = w*x + b
  parameters: [w, b]
  grids: {w: [-0.8, 0.8, 0.1], b: [-1, 1, 0.25], x: [1.5, 3, 0.5], y: [-1, 1, 2]}
- story: Poisson regression is fitted to one count, by its negative log-likelihood less a constant.
  forms: ["p - y*ln(p)"]
  where: p = exp(z); z = w*x + b
  parameters: [w, b]
  grids: {w: [-0.5, 0.5, 0.1], b: [-1, 1, 0.25], x: [1.5, 3, 0.5], y: [2, 8, 1]}
- story: A network with one hidden unit is trained on one example.
  forms: ["(1/2)*(y - p)^2", "(y - p)^2"]
  where: p = w2*a; a = sigmoid(z); z = w1*x
  parameters: [w1, w2]
  grids: {w1: [-0.8, 0.8, 0.1], w2: [1.5, 3, 0.5], x: [1.5, 3, 0.5], y: [2, 5, 1]}
- story: The lasso is fitted to one example.
  forms: ["(y - p)^2 + lambda*abs(w)", "(1/2)*(y - p)^2 + lambda*abs(w)"]
  where: p = w*x + b
  parameters: [w, b]
  grids: {w: [-2, 2, 0.5], b: [-2, 3, 1], x: [2, 3, 1], y: [1, 6, 1], lambda: [2, 6, 1]}
