topic: optimisation
cards:
  - id: cost-function-role
    question: What does a cost function measure, and why does training need one?
    answer: >-
      It sums up, in one number, how badly the model's predictions miss the training targets for
      given parameters. That turns learning into a search for the parameters with the lowest cost.

  - id: hypothesis-versus-objective
    question: In fitting $\hat{y} = b + wx$ by gradient descent, what is being minimised?
    answer: The mean of $(y - \hat{y})^2$, by varying $b$ and $w$
    why: >-
      Each row has one squared error, and the MSE is their mean. The data is fixed; only the
      parameters move.
    wrong:
      - option: The mean of $(y - \hat{y})^2$, by varying $x$ and $y$
        why: The data is given and cannot be adjusted.
      - option: The mean of $b + wx$, by varying $b$ and $w$
        why: That formula is the hypothesis, which makes predictions. The objective scores them.
      - option: The mean of $(y - \hat{y})$, by varying $b$ and $w$
        why: >-
          Signed errors have no minimum: raising $b$ lowers their mean for ever.

  - id: why-negative-gradient
    question: Why does gradient descent step in the direction *opposite* to the gradient?
    answer: >-
      The gradient points the way in which the cost rises fastest, so a small step the other way
      lowers it fastest. If the slope in $w$ is positive, reducing $w$ reduces the cost.

  - id: descent-loop
    kind: gradient-descent
    question: >-
      Once the parameters are initialised, what does each round of batch gradient descent do, in
      order?
    answer: >-
      It predicts for every row, measures the cost, computes the cost's gradient, and moves all the
      parameters a small step against it. Rounds repeat until the gradient or the change in cost is
      tiny.

  - id: descent-update-rule
    kind: gradient-descent
    cloze: >-
      With cost $J$ and learning rate $\eta$, gradient descent updates each parameter by
      $\theta_j \leftarrow$ {{c1::$\theta_j - \eta \frac{\partial J}{\partial \theta_j}$}}.
    why: The gradient sets the direction and, together with $\eta$, the length of the step.

  - id: descent-one-step
    kind: gradient-descent
    question: >-
      Gradient descent minimises $J(w) = w^2$ from $w = 3$ with learning rate 0.1. What is $w$ after
      one step?
    answer: '2.4'
    why: The gradient is $2w = 6$, so $w = 3 - 0.1 \times 6$.
    wrong:
      - option: '3.6'
        why: That adds the gradient step, which climbs.
      - option: '2.1'
        why: That uses the cost, 9, in place of its gradient.
      - option: '2.9'
        why: That subtracts the learning rate without multiplying it by the gradient.

  - id: mse-intercept-gradient
    kind: derive-gradient
    question: >-
      For $\hat{y} = b + wx$ and $J = \frac{1}{n} \sum (\hat{y}_i - y_i)^2$, what is the gradient
      with respect to the intercept $b$?
    answer: >-
      $\frac{2}{n} \sum (\hat{y}_i - y_i)$, twice the mean error. If the predictions are too high on
      average, it is positive and $b$ is lowered.

  - id: mse-slope-gradient
    kind: derive-gradient
    question: >-
      For $\hat{y} = b + wx$ and $J = \frac{1}{n} \sum (\hat{y}_i - y_i)^2$, what is the gradient
      with respect to the slope $w$?
    answer: $\frac{2}{n} \sum (\hat{y}_i - y_i) x_i$
    why: >-
      By the chain rule, each $2(\hat{y}_i - y_i)$ is multiplied by the derivative of $\hat{y}_i$
      with respect to $w$, which is $x_i$.
    wrong:
      - option: $\frac{2}{n} \sum (\hat{y}_i - y_i)$
        why: That is the gradient for the intercept. The slope's has a factor $x_i$.
      - option: $\frac{2}{n} \sum (y_i - \hat{y}_i) x_i$
        why: >-
          The sign is reversed: this is minus the gradient.
      - option: $\frac{1}{n} \sum (\hat{y}_i - y_i)^2 x_i$
        why: Differentiating a square gives twice the error, not the square again.

  - id: half-in-the-cost
    kind: gradient-descent
    question: >-
      A squared-error cost is divided by $2n$ instead of $n$. With the same learning rate and start,
      what changes in gradient descent?
    answer: The first step is halved; the minimiser is the same
    why: >-
      The half is there to cancel the 2 from differentiating. Both forms are standard, so state
      which you use.
    wrong:
      - option: The first step is doubled; the minimiser is the same
        why: Halving the cost halves its gradient.
      - option: The first step is the same; the best weights are halved
        why: Scaling a function does not move its minimum.
      - option: Nothing changes, in the steps or the minimiser
        why: The gradient is scaled too, so the steps match only if the rate is doubled.

  - id: simultaneous-update
    kind: gradient-descent
    question: >-
      In one step of gradient descent, why must every partial derivative be computed before any
      parameter is changed?
    answer: >-
      The gradient is the set of slopes at **one** point. Using the new intercept in the slope's
      derivative mixes two points, which is a different algorithm and gives different numbers.

  - id: learning-rate-too-small
    question: What does too small a learning rate do to gradient descent?
    answer: >-
      The cost falls steadily but so slowly that training may stop far from the minimum. On
      $J = w^2$, a rate of 0.001 leaves $w$ at 82% of its starting value after 100 steps.

  - id: learning-rate-diverges
    kind: gradient-descent
    question: >-
      Gradient descent runs on $J(w) = w^2$ from $w = 1$ with learning rate 1.1. What happens?
    answer: It swings ever further from 0
    why: >-
      Each step multiplies $w$ by $1 - 2.2 = -1.2$, giving $-1.2$, 1.44, $-1.728$. A cost that keeps
      rising calls for a smaller rate.
    wrong:
      - option: It reaches the minimum, as the cost is convex
        why: Convexity helps only if the step is small enough.
      - option: It swings but slowly settles at 0
        why: On this cost that happens for rates strictly between 0.5 and 1.
      - option: It gets stuck in a local minimum
        why: $w^2$ has only one minimum.

  - id: steps-shrink-naturally
    question: >-
      Why can batch gradient descent settle at the minimum of a smooth cost without the learning
      rate being reduced?
    answer: >-
      Each step is the rate times the gradient, and the gradient shrinks to zero near the minimum.
      With a small enough fixed rate, the steps get shorter by themselves.

  - id: local-global-minimum
    cloze: >-
      A {{c1::local}} minimum of a cost is no higher than any nearby point; a {{c1::global}} minimum
      is no higher than any point at all. Every minimum is of both kinds when the cost is
      {{c2::convex}}.
    why: >-
      The MSE of linear regression and the log-loss of logistic regression are convex in the
      weights; a multilayer network's loss generally is not.

  - id: descent-non-convex
    question: >-
      Gradient descent with a fixed learning rate converges on a smooth, non-convex cost. What is it
      sure to have reached?
    answer: A point where the gradient is zero
    why: >-
      That is usually a local minimum, but can be a saddle point. Which one depends on the start, so
      several starts are often tried.
    wrong:
      - option: The lowest point of the whole cost
        why: It sees only the local slope, and cannot know of a deeper valley elsewhere.
      - option: A point where the cost is zero
        why: Even the global minimum may be well above zero.
      - option: The same minimum, whatever the start
        why: Different starts can lie in different valleys.

  - id: stopping-rule
    question: >-
      Which rule for stopping gradient descent may never be met, even when it has converged to the
      best fit?
    answer: Stop when the cost is close to zero
    why: >-
      Noise puts a floor under the cost. For $x = 1, \dots, 5$ and $y = 2, 4, 5, 4, 5$, no line has
      MSE below 0.48.
    wrong:
      - option: Stop when the gradient is close to zero
        why: The gradient of a smooth cost does vanish at its minimum.
      - option: Stop when the cost barely changes
        why: Convergence makes the changes shrink to nothing.
      - option: Stop after a set number of steps
        why: This is always met, which makes it a useful safeguard.

  - id: batch-stochastic-compared
    kind: gradient-descent
    question: Compare batch, stochastic and mini-batch gradient descent.
    answer: |-
      They trade the cost of a step against its noise.

      | Variant | Rows per update | Steps |
      |---|---|---|
      | Batch | All | Exact but costly |
      | Stochastic | One | Cheap but noisy |
      | Mini-batch | A small group | In between |

  - id: epoch-updates
    cloze: >-
      One pass through the whole training set is called an {{c1::epoch}}. With 1,000 rows in
      mini-batches of 50, it makes {{c2::20}} updates.
    why: >-
      In the same pass, batch gradient descent makes one update and stochastic gradient descent
      makes 1,000.

  - id: scaling-speeds-descent
    question: Why does putting features on similar scales speed up gradient descent?
    answer: >-
      Unequal scales make the cost a long narrow valley. The learning rate must be small enough for
      the steep direction, so progress along the shallow one is very slow.

  - id: descent-versus-normal-equations
    question: >-
      Least squares has an exact solution. When is gradient descent still the better way to fit it?
    answer: >-
      When there are very many features, or the data arrives as a stream. Solving the normal
      equations takes about $np^2 + p^3$ operations for $n$ rows and $p$ features, while a gradient
      step takes about $np$.

  - id: gradient-descent-essay
    question: Explain how gradient descent fits the line $\hat{y} = b + wx$.
    marks: 10
    points:
      - >-
        It is an iterative method that minimises a cost, here the mean squared error
        $J = \frac{1}{n} \sum (\hat{y}_i - y_i)^2$ (or half of it).
      - Initialise $b$ and $w$, to zero or random values, and choose a learning rate $\eta$.
      - Predict $\hat{y}_i$ for every row with the current parameters, and compute the cost.
      - >-
        The gradient for the intercept is $\frac{2}{n} \sum (\hat{y}_i - y_i)$, without the 2 if the
        cost is halved.
      - >-
        The gradient for the slope is $\frac{2}{n} \sum (\hat{y}_i - y_i) x_i$, without the 2 if the
        cost is halved.
      - Update both parameters together, subtracting $\eta$ times the gradient from each.
      - Repeat until the gradient or the change in cost is tiny, or a limit on steps is reached.
      - Too small a rate is slow, and too large a rate overshoots and can diverge.
      - >-
        This cost is convex, so a suitable rate leads to the global minimum; other costs may have
        local minima.
      - >-
        Stochastic and mini-batch variants estimate the gradient from one row or a few, for cheaper
        but noisier steps.
