topic: logistic
cards:
  - id: logistic-why-called-regression
    question: Logistic regression is a supervised classifier. Why is it called regression?
    answer: >-
      It fits a linear model to a continuous quantity, the log-odds of the positive class. It
      becomes a classifier when a threshold is applied to the resulting probability.

  - id: logistic-output
    question: What does a binary logistic regression model estimate for an input?
    answer: The probability that its class is 1
    why: >-
      It passes the linear score $z = \mathbf{w} \cdot \mathbf{x} + b$ through the sigmoid. A
      separate threshold turns that into a label.
    wrong:
      - option: A value that is exactly 0 or exactly 1
        why: The sigmoid lies strictly between them; 0 or 1 comes only after thresholding.
      - option: A value anywhere between $-1$ and $+1$
        why: That is the range of tanh, not of the sigmoid.
      - option: The probability of the input, given its class
        why: That is what a generative model such as naive Bayes estimates.

  - id: sigmoid-formula
    kind: logistic-regression
    cloze: >-
      Logistic regression turns a score $z$ into a probability with the sigmoid, $\sigma(z) =$
      {{c1::$\frac{1}{1 + \exp(-z)}$}}.
    why: >-
      It maps every real number into $(0, 1)$: scores of $-2$, 0 and 2 give 0.119, 0.5 and 0.881.

  - id: logistic-probability-value
    kind: logistic-regression
    question: >-
      A logistic model has weight 2 and intercept $-3$. What probability of class 1 does it give at
      $x = 2$?
    answer: '0.731'
    why: The score is $2 \times 2 - 3 = 1$, and $1/(1 + e^{-1}) = 0.731$.
    wrong:
      - option: '0.269'
        why: That loses the minus sign in the exponent, and is the probability of class 0.
      - option: '0.982'
        why: That is $\sigma(4)$, which leaves out the intercept.
      - option: '1.000'
        why: That is the score itself, before the sigmoid.

  - id: logistic-boundary-shape
    kind: logistic-regression
    question: >-
      Logistic regression is fitted on two raw features, with threshold 0.5. What shape is its
      decision boundary?
    answer: A straight line
    why: >-
      The probability is 0.5 exactly where $w_1 x_1 + w_2 x_2 + b = 0$. So it cannot separate XOR
      without an added feature such as $x_1 x_2$.
    wrong:
      - option: An S-shaped curve
        why: >-
          The S shape is the graph of probability against score, not the boundary in feature space.
      - option: An ellipse
        why: That needs squared features.
      - option: A staircase
        why: Boundaries made of axis-parallel steps come from decision trees.

  - id: logistic-boundary-location
    kind: logistic-regression
    question: >-
      A model gives the probability of passing as $\sigma(2x - 6)$ after $x$ hours of study. Where
      is the decision boundary for threshold 0.5?
    answer: >-
      At $x = 3$, where the score is 0; more hours predict a pass. Exactly on the boundary, courses
      differ on which class to predict, so state your rule.

  - id: logistic-threshold-choice
    question: When should a logistic classifier's threshold be set below 0.5?
    answer: >-
      When missing a positive costs more than a false alarm, as in screening for disease. More cases
      are flagged, with no retraining.

  - id: line-is-no-probability
    question: Why can a least-squares line fitted to 0/1 labels not be trusted as a probability?
    answer: >-
      It is unbounded. For $x = 1, \dots, 6$ labelled 0, 0, 0, 1, 1, 1, it predicts $-0.14$ at
      $x = 1$ and 1.14 at $x = 6$.

  - id: line-shifted-by-easy-point
    question: >-
      Why can a far-off but *correctly labelled* point spoil a least-squares line used as a
      classifier?
    answer: >-
      Squared error punishes predictions above 1, so the line flattens to accommodate it. With
      $x = 1, \dots, 6$ labelled 0, 0, 0, 1, 1, 1, adding a positive at $x = 50$ moves the 0.5
      crossing from 3.5 to 4.67, misclassifying $x = 4$.

  - id: logistic-outliers
    question: Which added training point is likely to change a logistic regression fit the most?
    answer: One far from the boundary, on the wrong side
    why: >-
      Its loss grows with its distance, so the sigmoid gives no immunity to outliers. With
      $x = 1, \dots, 6$ labelled 0, 0, 0, 1, 1, 1, adding $x = 50$ with label 0 turns the rising
      curve into a falling one.
    wrong:
      - option: One far from the boundary, on the correct side
        why: Its probability already matches its label, so its loss and gradient are almost zero.
      - option: One near the boundary, on the wrong side
        why: It has some pull, but a smaller error and much less leverage than a distant one.
      - option: One near the boundary, on the correct side
        why: It nudges the fit only a little.

  - id: logistic-curve-parameters
    cloze: >-
      In the curve $p = \sigma(wx + b)$, whether it rises like an S or falls like a Z depends on
      {{c1::the sign of $w$}}, its steepness depends on {{c2::the size of $w$}}, and changing $b$
      {{c3::shifts it sideways}}.
    why: >-
      Going from $w = 1$ to $w = 2$ doubles the steepest slope but keeps the direction. The midpoint
      is at $x = -b/w$.

  - id: odds-and-log-odds
    kind: logistic-regression
    cloze: >-
      An event with probability $p$ has odds {{c1::$p/(1 - p)$}}. Logistic regression models
      {{c2::the natural log of the odds}} as a linear function of the features.
    why: >-
      A probability of 0.8 is odds of 4, and a logit of $\ln 4 = 1.386$. The logit is the inverse of
      the sigmoid.

  - id: logistic-coefficient-meaning
    kind: logistic-regression
    question: >-
      A feature's logistic regression weight is 0.7. What does raising that feature by 1 do, with
      the others fixed?
    answer: It multiplies the odds by about 2
    why: It adds 0.7 to the log-odds, and $\exp(0.7) \approx 2.01$.
    wrong:
      - option: It adds about 0.7 to the probability
        why: The 0.7 is added to the log-odds. The change in probability depends on where you start.
      - option: It multiplies the probability by about 2
        why: A probability of 0.6 cannot double. It goes to 0.75.
      - option: It multiplies the odds by 0.7
        why: The factor is $\exp(0.7)$. A positive weight raises the odds.

  - id: cross-entropy-formula
    kind: logistic-regression
    question: >-
      What is the cross-entropy loss for one example with label $y$ (0 or 1) and predicted
      probability $p$ of class 1?
    answer: >-
      $-[y \ln p + (1 - y) \ln(1 - p)]$, which is minus the log of the probability given to the true
      class. It is near 0 for a confident right answer and unbounded for a confident wrong one.

  - id: cross-entropy-value
    kind: logistic-regression
    question: >-
      A model gives class 1 a probability of 0.9, but the true class is 0. What is the cross-entropy
      loss, in natural logs?
    answer: '2.303'
    why: The true class was given probability 0.1, and $-\ln 0.1 = 2.303$.
    wrong:
      - option: '0.105'
        why: That is $-\ln 0.9$, the loss if the true class were 1.
      - option: '0.810'
        why: That is the squared error.
      - option: '1.000'
        why: That is $-\log_{10} 0.1$, in the wrong base.

  - id: cross-entropy-over-mse
    question: Why is logistic regression trained on cross-entropy instead of mean squared error?
    answer: It is convex in the weights and corrects bad errors strongly
    why: >-
      Squared error through a sigmoid is non-convex, and its gradient almost vanishes when the model
      is confidently wrong.
    wrong:
      - option: Squared error cannot be differentiated here
        why: >-
          It can. The trouble is that the derivative has a factor $p(1 - p)$, which is tiny at the
          extremes.
      - option: It gives a closed-form solution for the weights
        why: There is none in general; the fit is iterative.
      - option: It is bounded, so no one example can dominate
        why: It is unbounded. Here squared error is the bounded one.

  - id: cross-entropy-not-distance
    question: Why is cross-entropy not a true distance between two distributions?
    answer: >-
      It is not symmetric, and it need not be zero when they are equal: a fair coin against itself
      gives 1 bit. It is the true distribution's entropy plus the KL divergence.

  - id: logistic-maximum-likelihood
    question: How are maximum likelihood, cross-entropy and least squares related?
    answer: >-
      Both losses are negative log-likelihoods, up to constants. Bernoulli (0/1) labels give
      cross-entropy, as in logistic regression; independent Gaussian errors of equal variance give
      least squares, as in linear regression.

  - id: logistic-gradient
    kind: derive-gradient
    cloze: >-
      For logistic regression with prediction $p$ and label $y$ (0 or 1), the gradient of one
      example's cross-entropy with respect to $w_j$ is {{c1::$(p - y) x_j$}}.
    why: >-
      The sigmoid's derivative $p(1 - p)$ cancels, leaving error times input, as in linear
      regression.

  - id: logistic-multiclass
    question: How does logistic regression extend to $K > 2$ classes?
    answer: >-
      One-vs-rest trains $K$ binary models and takes the most confident. Softmax (multinomial)
      regression trains $K$ scores together and turns them into probabilities
      $\exp(z_k) / \sum_j \exp(z_j)$ that total 1.

  - id: logistic-separable-data
    question: >-
      What happens when unpenalised logistic regression is trained on linearly separable classes?
    answer: The weights grow without limit
    why: >-
      Scaling up a separating set of weights always lowers the loss, so there is no finite optimum.
      An L2 penalty restores one.
    wrong:
      - option: The loss reaches exactly zero and it stops
        why: The sigmoid never reaches 0 or 1 at finite weights.
      - option: The weights shrink towards zero
        why: That would push every probability to 0.5 and raise the loss.
      - option: It gets trapped in a poor local minimum
        why: The loss is convex, so it has no such traps.

  - id: linear-logistic-compared
    question: Compare linear and logistic regression by target, output, loss and method of fitting.
    answer: |-
      Both start from the same linear score $z$.

      | Aspect | Linear | Logistic |
      |---|---|---|
      | Target | A quantity | A class |
      | Output | $z$, any real number | $\sigma(z)$, a probability |
      | Loss | Squared error | Cross-entropy |
      | Fitting | Closed form exists | Iterative |

  - id: logistic-regression-essay
    question: >-
      Explain logistic regression, and why it is preferred to linear regression for classification.
    marks: 10
    points:
      - It is a supervised classifier that models the probability of the positive class.
      - It first computes a linear score $z = \mathbf{w} \cdot \mathbf{x} + b$.
      - The sigmoid $p = 1/(1 + e^{-z})$ maps the score into $(0, 1)$.
      - Equivalently, the log-odds $\ln(p/(1 - p))$ is linear in the features.
      - >-
        A threshold, usually 0.5, turns the probability into a label, and the decision boundary is a
        hyperplane.
      - >-
        The weights maximise the likelihood, that is, minimise the cross-entropy
        $-\sum [y \ln p + (1 - y) \ln(1 - p)]$.
      - >-
        That loss is convex but has no closed-form minimiser, so an iterative method such as
        gradient descent is used.
      - A least-squares line can predict values outside $[0, 1]$, which are not probabilities.
      - >-
        A least-squares line is also shifted by distant, correctly labelled points, which barely
        affect logistic regression.
      - Softmax or one-vs-rest extends it to more than two classes.
