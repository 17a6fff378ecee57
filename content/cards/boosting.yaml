topic: boosting
cards:
  - id: boosting-reduces-bias
    question: How can boosting turn trees that each underfit into an accurate model?
    answer: >-
      It adds them one at a time, each trained on what the ensemble so far gets wrong, and takes
      their weighted sum. The sum can express patterns that no single small tree can, so bias falls.

  - id: decision-stump
    cloze: >-
      AdaBoost's usual weak learner is the {{c1::decision stump}}, a tree with {{c2::a single
      split}}.
    why: A stump is quick to fit, and need only beat chance on the weighted rows.

  - id: adaboost-initial-weights
    kind: adaboost
    question: What weight does AdaBoost give each of $N$ rows at the start, and why?
    answer: >-
      $1/N$, so 0.125 each for 8 rows. Nothing is yet known about which rows are hard, and weights
      that total 1 make the first weighted error the ordinary error rate.

  - id: adaboost-stump-choice
    kind: adaboost
    question: In classical AdaBoost, which stump is chosen in each round?
    answer: The one with the lowest weighted error
    why: >-
      Some implementations grow the stump by Gini impurity instead, but that too must be computed
      with the current weights.
    wrong:
      - option: The one that misclassifies the fewest rows
        why: That ignores the weights, so it would pick the same stump every round.
      - option: The one with the lowest unweighted Gini
        why: Without the weights, nothing changes from one round to the next.
      - option: The best one on a feature not yet used
        why: A feature, and even the same stump, can be used again in a later round.

  - id: adaboost-weighted-error
    kind: adaboost
    question: >-
      In an AdaBoost round, five rows have weights 0.5, 0.125, 0.125, 0.125 and 0.125. A stump
      misclassifies only the last two. What is its total error $\varepsilon$?
    answer: 0.25
    why: >-
      The error is the sum of the weights of the misclassified rows: $0.125 + 0.125$.
    wrong:
      - option: 0.40
        why: That is 2 rows out of 5, which is right only while the weights are equal.
      - option: 0.75
        why: That is the weight of the rows it gets right.
      - option: 0.05
        why: The weights already total 1, so their sum is not divided by 5.

  - id: adaboost-amount-of-say
    kind: adaboost
    cloze: >-
      In two-class AdaBoost with weights multiplied by $e^{\pm \alpha}$, a stump with weighted error
      $\varepsilon$ gets the amount of say $\alpha$ =
      {{c1::$\frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$}}.
    why: The logarithm is natural. An error of 0.2 gives 0.693, and an error of 0.4 only 0.203.

  - id: adaboost-say-at-half
    kind: adaboost
    question: In two-class AdaBoost, a stump has a weighted error of exactly 0.5. What follows?
    answer: It gets no say, and the row weights do not change
    why: >-
      $\alpha = \frac{1}{2} \ln 1 = 0$. The stump is no better than a coin, so if it is the best
      available, boosting stops.
    wrong:
      - option: It gets a say of 0.5, and the row weights are halved
        why: The say is a log-odds, not the error itself, and $\ln 1 = 0$.
      - option: It gets a negative say, and its vote is reversed
        why: The say is negative only when the error is above 0.5.
      - option: It gets an infinite say, and decides alone
        why: That is the limit as the error falls to 0.

  - id: adaboost-weight-update
    kind: adaboost
    question: >-
      How does AdaBoost update the row weights after a stump with say
      $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$?
    answer: >-
      It multiplies the misclassified rows' weights by $e^{\alpha}$ and the others by $e^{-\alpha}$,
      then divides all by their total so that they sum to 1. The next stump therefore pays most for
      repeating those mistakes.

  - id: adaboost-new-weight-example
    kind: adaboost
    question: >-
      Five rows have weight 0.2 each, and AdaBoost's first stump misclassifies one, so
      $\alpha = \frac{1}{2} \ln 4$. What is that row's new weight after normalising?
    answer: 0.500
    why: >-
      It becomes $0.2 \times 2 = 0.4$ and each other row $0.2 / 2 = 0.1$; dividing by the total,
      0.8, gives 0.5 and 0.125.
    wrong:
      - option: 0.400
        why: That is its weight before normalising.
      - option: 0.125
        why: That is the new weight of each correctly classified row.
      - option: 0.059
        why: This exchanges the signs, shrinking the wrong row and raising the right ones.

  - id: adaboost-half-weight-check
    kind: adaboost
    question: >-
      In two-class AdaBoost with learning rate 1, what do the misclassified rows' weights total
      after the update and normalisation, and why does that matter?
    answer: >-
      Exactly one half. The stump just used now has error 0.5, so the next round must find something
      new. It is also a quick check on your arithmetic.

  - id: adaboost-two-conventions
    kind: adaboost
    question: >-
      One book gives AdaBoost's say as $\frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$ and
      another omits the half. Why do they make the same predictions?
    answer: >-
      The second raises only the wrong rows, by $e^{\alpha}$, where the first also lowers the right
      ones. Either way wrong rows gain on right ones by the factor $(1 - \varepsilon)/\varepsilon$,
      and doubling every say does not change a vote.

  - id: adaboost-buckets
    kind: adaboost
    question: >-
      AdaBoost by resampling has row weights 0.1, 0.5, 0.1 and 0.3. Which row does the random number
      0.65 select, and how?
    answer: >-
      Row 3. The running totals 0.1, 0.6, 0.7 and 1 divide the range into buckets as wide as the
      weights, and 0.65 lies between 0.6 and 0.7. Heavy rows tend to be drawn several times, and the
      new sample starts with equal weights.

  - id: boosting-resampling-optional
    question: Does boosting have to resample the rows?
    answer: >-
      No. AdaBoost can pass the weights straight to a learner that accepts them; drawing rows in
      proportion to their weights is an alternative for learners that do not. Gradient boosting
      needs neither, since it changes the targets.

  - id: adaboost-final-vote
    kind: adaboost
    question: >-
      Three AdaBoost stumps with says 0.9, 0.4 and 0.3 predict $+1$, $-1$ and $-1$ for a row. What
      does the ensemble predict?
    answer: $+1$, as the weighted sum is positive
    why: The prediction is the sign of $\sum_t \alpha_t h_t(x)$, here $0.9 - 0.4 - 0.3 = 0.2$.
    wrong:
      - option: $-1$, as two of the three stumps say so
        why: Equal votes belong to bagging; AdaBoost weights each vote by its say.
      - option: $-1$, as the last stump corrects the others
        why: Every stump votes; the last has no special standing.
      - option: $-1$, as the weighted sum is below 0.5
        why: With labels of $\pm 1$ the threshold is 0, not 0.5.

  - id: adaboost-label-noise
    question: Why is AdaBoost sensitive to mislabelled rows?
    answer: >-
      Such a row is misclassified round after round, and its weight is multiplied up each time, so
      later stumps chase it. The loss that AdaBoost minimises, $e^{-y F}$ for label $y = \pm 1$ and
      weighted vote $F$, grows exponentially with a confident mistake.

  - id: gradient-boosting-target
    kind: gradient-boosting
    question: In gradient boosting with squared error, what is the third tree trained to predict?
    answer: The residuals of the whole ensemble so far
    why: >-
      Its target is $y - F_2(x)$, where $F_2$ is the starting value plus the scaled first and second
      trees.
    wrong:
      - option: The target minus the second tree's output alone
        why: >-
          The second tree is only a correction; the residual is taken from the sum of everything so
          far.
      - option: The original target, with hard rows weighted up
        why: Reweighting rows is how AdaBoost works; gradient boosting changes the target.
      - option: The residuals of the starting value
        why: Those were the first tree's target; they are recomputed after every round.

  - id: gradient-boosting-why-gradient
    kind: gradient-boosting
    question: Where is the gradient in gradient boosting?
    answer: >-
      Each tree is fitted to the negative gradient of the loss with respect to the current
      predictions, so adding it is a step downhill. For the loss $\frac{1}{2}(y - F)^2$ that is the
      residual $y - F$; another loss gives other "pseudo-residuals".

  - id: gradient-boosting-start
    kind: gradient-boosting
    cloze: >-
      Gradient boosting starts from the best constant prediction: the {{c1::mean of the targets}}
      for squared error, and the {{c2::log-odds of the positive class}} for log-loss.
    why: With 8 positive and 2 negative rows, a classifier starts at $\ln(8/2) \approx 1.386$.

  - id: gradient-boosting-one-update
    kind: gradient-boosting
    question: >-
      A gradient boosting model predicts 50 for a row whose target is 70. The next tree, fitted to
      the residuals, outputs 15 for that row, and the learning rate is 0.1. What is the new
      prediction?
    answer: 51.5
    why: >-
      The tree's output is scaled and added: $50 + 0.1 \times 15$. The residual falls from 20 to
      18.5.
    wrong:
      - option: 65.0
        why: This leaves out the learning rate.
      - option: 52.0
        why: This uses the row's own residual, 20, in place of the tree's output.
      - option: 48.5
        why: The tree already points downhill, so its output is added, not subtracted.

  - id: gradient-boosting-learning-rate
    question: >-
      What is the usual effect of lowering the learning rate in gradient boosting from 1 to 0.1?
    answer: More trees are needed, and the model generalises better
    why: Each tree corrects only a little of the error, so no single noisy tree has much influence.
    wrong:
      - option: Fewer trees are needed, and the model generalises better
        why: Smaller steps need more rounds to cover the same ground.
      - option: Each tree is fitted to only a tenth of the training rows
        why: That is row subsampling, a separate setting.
      - option: Each tree is grown to a smaller depth
        why: The rate scales a tree's output; depth is set separately.

  - id: boosting-early-stopping
    question: >-
      Why is the number of trees tuned by early stopping in gradient boosting, but not in a random
      forest?
    answer: >-
      Each boosted tree fits the training data more closely, so validation error can fall and then
      rise; stop at its lowest point. A forest's extra trees only steady an average.

  - id: gradient-boosting-classification
    kind: gradient-boosting
    question: >-
      In gradient boosting for two classes with log-loss, to what are the trees' outputs added?
    answer: >-
      To the log-odds, which the sigmoid then turns into a probability. Adding them to the
      probability itself could take it outside 0 to 1.

  - id: xgboost-what-it-does
    kind: xgboost
    question: How does XGBoost improve its model in each round?
    answer: It adds a tree built from each row's gradient and Hessian
    why: >-
      It is gradient boosting that uses the first and second derivatives of the loss, with penalties
      on the number of leaves and the size of their outputs.
    wrong:
      - option: It raises the weights of the features that were predicted wrongly
        why: >-
          Features are inputs, and are not predicted. This garbles AdaBoost, which reweights rows.
      - option: It adds an independent tree grown on a new bootstrap sample
        why: That is bagging; each XGBoost tree depends on the predictions so far.
      - option: It refits all of its earlier trees by gradient descent
        why: Earlier trees stay fixed; only a new one is added.

  - id: xgboost-many-tasks
    question: >-
      Why can XGBoost handle regression, classification, ranking and custom losses with one
      algorithm?
    answer: >-
      Its tree builder needs only two numbers a row: the loss's gradient $g$ and Hessian $h$. Half
      the squared error gives $g = \hat{y} - y$ and $h = 1$; log-loss gives $g = p - y$ and
      $h = p(1 - p)$.

  - id: xgboost-similarity
    kind: xgboost
    question: >-
      What is the similarity score of an XGBoost node under squared error, and what makes it large?
    answer: >-
      $\frac{(\sum r)^2}{n + \lambda}$, for the node's $n$ residuals $r$. It is large when they
      agree in sign, since they are summed before squaring: with $\lambda = 0$, residuals 4 and 4
      score 32, while 4 and −4 score 0.

  - id: xgboost-gain-convention
    kind: xgboost
    question: >-
      An XGBoost node has similarity 4, and a split gives children with similarities 10 and 6. With
      $\gamma = 8$, is the split kept under the published gain formula, and under the software's?
    answer: >-
      Not under the published formula, whose gain is $\frac{1}{2}(10 + 6 - 4) - 8 = -2$. The
      software and most tutorials leave out the half, and keep the split because 12 exceeds
      $\gamma$. So state which you use.

  - id: xgboost-leaf-value
    kind: xgboost
    question: >-
      An XGBoost leaf under squared error holds the residuals 4, 6 and 8, with $\lambda = 1$. What
      is its output, before the learning rate?
    answer: 4.5
    why: >-
      The output is the sum of the residuals over $n + \lambda$, here $18/4$. In general it is
      $-G/(H + \lambda)$, with $G$ and $H$ the summed gradients and Hessians.
    wrong:
      - option: 6
        why: That is the plain mean, which leaves out $\lambda$.
      - option: 81
        why: That is the similarity score, $18^2/4$; the output does not square the sum.
      - option: −4.5
        why: >-
          The minus sign in $-G/(H + \lambda)$ goes with gradients, which are the residuals negated.

  - id: xgboost-lambda-gamma
    kind: xgboost
    cloze: >-
      In XGBoost, {{c1::$\lambda$}} is the L2 penalty that shrinks leaf values towards 0, and
      {{c2::$\gamma$}} is the price of an extra leaf, which a split's improvement must exceed.
    why: >-
      Raising either makes the model more cautious. The L2 penalty acts most on small leaves: under
      squared error, $\lambda = 1$ halves the output of a one-row leaf.

  - id: xgboost-missing-values
    question: How does XGBoost route a row whose value is missing at a split?
    answer: >-
      Down a default branch learnt for that split. In training it tries sending the rows with
      missing values left and then right, and keeps the direction with the higher gain, so no
      filling in is needed.

  - id: adaboost-in-full
    kind: adaboost
    question: Describe the AdaBoost algorithm for two classes.
    marks: 10
    points:
      - >-
        AdaBoost trains weak learners, usually stumps, in sequence, each concentrating on the rows
        that earlier ones got wrong.
      - All $N$ rows start with weight $1/N$.
      - Each round picks the stump with the lowest weighted error.
      - >-
        That error, $\varepsilon$, is the sum of the weights of the misclassified rows, and must be
        below 0.5.
      - >-
        The stump's amount of say is $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$,
        so accurate stumps count for more.
      - >-
        Misclassified rows' weights are multiplied by $e^{\alpha}$ and the others by $e^{-\alpha}$
        (or the equivalent form with $\alpha$ doubled and only wrong rows raised).
      - The weights are normalised to total 1.
      - >-
        The next stump is trained with those weights, or on rows resampled in proportion to them,
        and the rounds repeat.
      - The final prediction is the weighted vote, the sign of $\sum_t \alpha_t h_t(x)$.
      - The method mainly reduces bias, and is sensitive to outliers and mislabelled rows.

  - id: gradient-boosting-and-xgboost
    kind: gradient-boosting
    question: Explain gradient boosting, and what XGBoost adds to it.
    marks: 10
    points:
      - The model starts as a constant, such as the mean of the targets for squared error.
      - >-
        Each round computes the negative gradient of the loss for the ensemble so far; for squared
        error, the residuals.
      - A small regression tree is fitted to those values.
      - >-
        The tree is added after scaling by the learning rate: $F_m = F_{m-1} + \eta h_m$.
      - >-
        A small rate needs more trees but usually generalises better; the number of rounds is set by
        validation.
      - >-
        XGBoost uses both the gradient and the Hessian of the loss, for regression, classification,
        ranking or a custom loss.
      - >-
        It scores a node by $G^2/(H + \lambda)$, with $G$ and $H$ its summed gradients and Hessians,
        and a split by the children's scores less the parent's (halved in the published formula).
      - A leaf outputs $-G/(H + \lambda)$, so $\lambda$ shrinks the outputs.
      - A split is pruned unless its score exceeds $\gamma$.
      - >-
        It has practical additions, such as learnt directions for missing values, row and column
        sampling, and parallel split finding.
