topic: regularisation
cards:
  - id: regularisation-trade
    question: Compared with ordinary least squares, what does a ridge penalty typically do?
    answer: It raises bias and lowers variance
    why: >-
      Shrunken weights are systematically too small but depend less on the sample. Test error
      improves when the variance saved exceeds the squared bias added.
    wrong:
      - option: It lowers bias and raises variance
        why: That is the effect of adding flexibility.
      - option: It lowers both bias and variance
        why: Pulling the weights away from their least-squares values adds bias.
      - option: It lowers the error on the training set
        why: Least squares already has the lowest training error of any linear fit.

  - id: why-penalise-large-weights
    question: Why does penalising large weights reduce overfitting?
    answer: >-
      Chasing noise usually takes large weights that nearly cancel, so that small changes in the
      input swing the prediction. A penalty allows a large weight only if it buys a real fall in
      error.

  - id: ridge-lasso-costs
    kind: ridge
    cloze: >-
      With weights $w_j$ and strength $\lambda$, ridge regression minimises RSS plus
      {{c1::$\lambda \sum w_j^2$}}, and the lasso minimises RSS plus
      {{c2::$\lambda \sum \lvert w_j \rvert$}}.
    why: >-
      These are the L2 and L1 penalties. Some texts use MSE or half the RSS, which rescales
      $\lambda$.

  - id: lasso-penalty-value
    kind: lasso
    question: >-
      A model has weights 3 and $-4$, apart from its intercept. With $\lambda = 2$, what is the
      lasso penalty $\lambda \lVert \mathbf{w} \rVert_1$?
    answer: '14'
    why: >-
      It is $2 \times (3 + 4)$: the L1 norm adds absolute values.
    wrong:
      - option: '50'
        why: That is the ridge penalty, $2 \times (9 + 16)$.
      - option: $-2$
        why: That adds the signed weights. A penalty is never negative.
      - option: '10'
        why: That uses the Euclidean length, 5, of the weight vector.

  - id: ridge-what-shrinks
    kind: ridge
    question: What does fitting a ridge regression shrink towards zero?
    answer: The weights on the features
    why: >-
      For $x = 1, \dots, 5$ and $y = 2, 4, 5, 4, 5$, minimising $\text{RSS} + \lambda w^2$ gives
      slopes 0.6, 0.545, 0.4 and 0.3 at $\lambda = 0, 1, 5, 10$.
    wrong:
      - option: The penalty coefficient $\lambda$
        why: You choose $\lambda$, and it stays fixed during the fit.
      - option: The values of the features
        why: The data is untouched. The penalty is on the weights.
      - option: The training residuals
        why: Their sum of squares grows, since the fit moves away from least squares.

  - id: ridge-never-zero
    kind: ridge
    question: >-
      With one feature, least squares gives the slope $S_{xy}/S_{xx}$, and minimising
      $\text{RSS} + \lambda w^2$ gives $S_{xy}/(S_{xx} + \lambda)$. Why does this show that ridge
      does not select features?
    answer: >-
      The penalty only enlarges the denominator. Unless $S_{xy}$ is already 0, the weight gets
      smaller but stays non-zero for every finite $\lambda$.

  - id: lasso-why-zeros
    question: Why does the lasso set some weights to exactly zero, when ridge does not?
    answer: Its pull keeps the same strength as a weight nears zero
    why: >-
      The slope of $\lambda \lvert w \rvert$ has size $\lambda$ however small $w$ is, so it can
      overpower a weak feature. Ridge's pull, $2\lambda w$, fades to nothing.
    wrong:
      - option: It does not inflate unimportant weights by squaring them
        why: >-
          Squaring makes small weights smaller: $0.1^2 = 0.01$. That is why ridge barely penalises
          them.
      - option: It tests each feature and drops those not significant
        why: No test is made. The zeros come from minimising the penalised cost.
      - option: Its penalty is always larger than ridge's
        why: For a weight above 1 in size, the square is the larger penalty.

  - id: lasso-diamond
    question: >-
      With two weights, the lasso is least squares confined to an L1 region, and ridge to an L2
      region. How do the regions' shapes explain the lasso's zero weights?
    answer: >-
      The L1 region is a diamond with corners on the axes, and the error contours often touch it
      first at a corner, where a weight is 0. The L2 region is a disc with no corners to favour.

  - id: lasso-soft-threshold
    kind: lasso
    question: >-
      A one-feature lasso minimises $\text{RSS} + \lambda \lvert w \rvert$. The centred sums are
      $S_{xy} = 6$ and $S_{xx} = 10$, so least squares gives slope 0.6. How does the slope change as
      $\lambda$ grows?
    answer: >-
      It falls in a straight line, $w = (6 - \lambda/2)/10$, from 0.6 to exactly 0 at
      $\lambda = 12$, and stays there. This is soft thresholding: it never overshoots into the
      opposite sign.

  - id: lasso-survivors-shrunk
    question: >-
      A lasso keeps 5 of 50 features. Why do its five weights differ from a least-squares fit on
      just those features?
    answer: >-
      The penalty acts on the survivors too, so the lasso shrinks as well as selects. Refitting
      without the penalty removes that shrinkage.

  - id: lambda-zero
    cloze: With $\lambda = 0$, ridge and lasso both reduce to {{c1::ordinary least squares}}.
    why: >-
      The penalty vanishes, so nothing is shrunk: no bias is added and no variance is saved.

  - id: lambda-huge
    question: >-
      As $\lambda$ grows without limit in ridge regression with an unpenalised intercept, what do
      the predictions approach?
    answer: The mean training target
    why: >-
      The weights go to zero and only the intercept is left. So ridge does not guarantee a good
      model: too large a $\lambda$ underfits.
    wrong:
      - option: Zero, whatever the input may be
        why: That would happen only if the intercept were penalised too.
      - option: The ordinary least-squares predictions
        why: That is the limit as $\lambda$ goes to 0.
      - option: The true underlying function
        why: Variance falls, but bias grows until the features are ignored.

  - id: choosing-lambda
    question: How should the penalty strength $\lambda$ be chosen?
    answer: By the lowest cross-validated error
    why: >-
      Try values spaced by factors, such as 0.01, 0.1, 1 and 10, then refit on all the training data
      with the best.
    wrong:
      - option: By the lowest error on the training set
        why: That always favours $\lambda = 0$.
      - option: By the lowest error on the final test set
        why: The test score would then be optimistic, having been used to choose.
      - option: By minimising the penalised cost over it
        why: The penalty is never negative, so this also drives $\lambda$ to 0.

  - id: standardise-before-penalty
    question: Why are features usually standardised before fitting ridge or lasso?
    answer: >-
      The penalty treats all weights alike, but a weight's size depends on its feature's units. A
      length in kilometres needs 1,000 times the weight that it needs in metres, and would be
      penalised far more.

  - id: intercept-unpenalised
    kind: ridge
    question: Why is the intercept normally left out of a ridge or lasso penalty?
    answer: >-
      It only sets the overall level of the predictions. If it were penalised, the fit would depend
      on where the target's zero lies: adding 100 to every target would not simply add 100 to every
      prediction.

  - id: when-lasso
    question: When is the lasso likely to predict better than ridge?
    answer: When only a few features really matter
    why: The lasso suits a sparse truth, because it can discard the other features altogether.
    wrong:
      - option: When many features each have a small effect
        why: That favours ridge, which keeps them all.
      - option: Whenever there are more features than examples
        why: >-
          The count does not decide it. Ridge works there too, and can win if the effects are spread
          out.
      - option: When the useful features are highly correlated
        why: The lasso then picks among them erratically, and ridge often does better.

  - id: correlated-features-penalties
    question: Two features are almost identical. How do ridge and lasso each treat them?
    answer: >-
      Ridge shares the weight about equally, since $1^2 + 1^2$ costs less than $2^2 + 0^2$. The L1
      penalty is the same either way, so the lasso tends to keep one and drop the other, rather
      arbitrarily.

  - id: elastic-net
    cloze: Combining the L1 and L2 penalties gives the {{c1::elastic net}}.
    why: >-
      It can set weights to zero, as the lasso does, while tending to keep correlated features
      together, as ridge does.

  - id: ridge-wide-data
    kind: ridge
    question: Why does ridge regression have a unique solution even with more features than rows?
    answer: >-
      It solves $(X^T X + \lambda I) \mathbf{w} = X^T \mathbf{y}$. Adding $\lambda > 0$ along the
      diagonal makes every eigenvalue positive, so the matrix is invertible even when $X^T X$ is
      not.

  - id: ridge-lasso-essay
    question: Explain regularisation, and compare ridge regression with the lasso.
    marks: 10
    points:
      - >-
        Regularisation adds a penalty on the weights to the training loss, accepting some bias in
        return for lower variance.
      - >-
        Ridge minimises $\text{RSS} + \lambda \sum w_j^2$ (L2), which shrinks the weights but in
        general leaves them non-zero.
      - >-
        The lasso minimises $\text{RSS} + \lambda \sum \lvert w_j \rvert$ (L1), which can make
        weights exactly zero and so selects features.
      - >-
        The strength $\lambda$ is chosen by cross-validation: 0 gives least squares, and too large a
        value underfits.
      - >-
        The lasso suits problems where few features matter; ridge suits many small or correlated
        effects.
