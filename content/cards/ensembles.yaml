topic: ensembles
cards:
  - id: ensemble-why-it-works
    question: When does the majority vote of several classifiers tend to beat each of them alone?
    answer: >-
      When they are about equally good, better than chance, and make different mistakes, so that the
      others outvote each error. A hundred copies of one model are exactly as good as one.

  - id: ensemble-three-voters
    kind: random-forest
    question: >-
      Three two-class classifiers are each right with probability 0.7, independently. How often is
      their majority vote right?
    answer: 0.784
    why: >-
      Either exactly two are right or all three are: $3 \times 0.7^2 \times 0.3 + 0.7^3 = 0.784$.
    wrong:
      - option: 0.441
        why: That counts exactly two being right, and leaves out all three.
      - option: 0.343
        why: That is the chance that all three are right, but two are enough.
      - option: 0.973
        why: That is the chance that at least one is right, which does not win the vote.

  - id: weak-versus-strong-learner
    question: >-
      How does a weak learner differ from a strong one, and which ensemble method is designed for
      weak learners?
    answer: >-
      A weak learner need only do a little better than chance, as a one-split tree may; a strong
      learner can reach low error. Boosting combines weak learners into a strong one.

  - id: bagging-training-sets
    kind: bagging
    question: In standard bagging on $n$ rows, what is each model trained on?
    answer: $n$ rows drawn with replacement
    why: >-
      These bootstrap samples overlap, and each holds about 63.2% of the distinct rows when $n$ is
      large. The same kind of learner is fitted to every one.
    wrong:
      - option: Its own small, separate part of the rows
        why: Bagging does not divide the data; the samples are full-sized and overlap.
      - option: All $n$ rows, but with a different algorithm
        why: Bagging uses one kind of learner; mixing algorithms is voting or stacking.
      - option: The rows its predecessor got wrong
        why: Bagged models are trained independently; attending to errors is the idea of boosting.

  - id: bootstrap-why-replacement
    kind: bagging
    question: Why must a bootstrap sample of size $n$ be drawn with replacement?
    answer: >-
      Drawing $n$ of $n$ rows without replacement returns the same data every time. With
      replacement, rows 1 to 5 might give 1, 1, 3, 4, 4, so each model sees something different.

  - id: out-of-bag-share
    kind: bagging
    cloze: >-
      The chance that a given row is left out of a bootstrap sample of size $n$ is
      {{c1::$(1 - 1/n)^n$}}, which for large $n$ approaches {{c2::$1/e \approx 0.368$}}.
    why: >-
      Each of the $n$ draws misses the row with probability $1 - 1/n$. For $n = 5$ the chance is
      0.328.

  - id: out-of-bag-voters
    kind: bagging
    question: Which trees vote on a training row when a forest's out-of-bag error is computed?
    answer: Those whose bootstrap sample left that row out
    why: >-
      To those trees, about 37% of the forest, the row is new data. That gives an estimate of test
      error with no separate validation set.
    wrong:
      - option: Those whose bootstrap sample included that row
        why: They have seen its label, so the estimate would be optimistic.
      - option: All of the trees in the forest
        why: That gives the training error, which is near 0 for deep trees.
      - option: Those that were held back from training altogether
        why: No tree is held back; each tree has its own set of unseen rows.

  - id: bagging-best-base-learner
    question: Which base learner gains most from bagging?
    answer: A deep, unpruned tree
    why: >-
      Bagging reduces the variance of the predictor and leaves its bias about the same, so it suits
      learners with low bias and high variance.
    wrong:
      - option: A one-split decision stump
        why: A stump's trouble is bias, most of which survives averaging.
      - option: A least-squares line
        why: >-
          It is stable: the average of bootstrap lines is close to the original line.
      - option: KNN with a large $k$
        why: It already averages many rows, so there is little variance left to remove.

  - id: bagging-aggregation
    kind: random-forest
    cloze: >-
      A bagged ensemble or random forest gives its models {{c1::equal}} weight, and combines them by
      {{c2::majority vote (or averaged probabilities)}} for classification and by {{c3::the mean}}
      for regression.

  - id: hard-versus-soft-voting
    kind: random-forest
    question: >-
      Three trees put the probability of the positive class at 0.6, 0.6 and 0.1. With a threshold of
      0.5, what do hard and soft voting predict?
    answer: >-
      Hard voting says positive, by two votes to one. Soft voting averages the probabilities to
      0.433 and says negative. Forests use both, so state which you mean.

  - id: forest-feature-subset
    kind: random-forest
    question: When does a standard random forest choose the features that a tree may split on?
    answer: At every split, at random
    why: >-
      Each node draws a fresh subset and takes the best split within it, so one tree can end up
      using every feature.
    wrong:
      - option: Once for each tree, at random
        why: That is the random subspace method.
      - option: Once for the forest, by importance
        why: That is feature selection, and would make the trees more alike.
      - option: At every split, by importance
        why: The subset is random; only the choice within it depends on the data.

  - id: forest-why-random-features
    question: >-
      Why does a random forest hide some features from each split, when that makes each tree worse?
    answer: >-
      Otherwise one strong feature would head nearly every tree, and their errors would be
      correlated. Averaging removes more variance from diverse trees, which usually outweighs the
      loss in each.

  - id: forest-all-features
    question: >-
      A random forest is allowed to consider all $p$ features at every split. What has it become?
    answer: Plain bagging of trees
    why: >-
      A forest is bagging plus random feature subsets; without the subsets, only the bootstrap
      remains.
    wrong:
      - option: Many copies of one tree
        why: The trees still differ, because their bootstrap samples do.
      - option: Gradient boosting
        why: The trees are still trained independently, not on one another's errors.
      - option: A stacked ensemble
        why: Stacking needs a second model that learns how to combine the first ones.

  - id: forest-subset-size-defaults
    kind: random-forest
    cloze: >-
      With $p$ features, the traditional number that a random forest tries at each split is about
      {{c1::$\sqrt{p}$}} for classification and {{c2::$p/3$}} for regression.
    why: >-
      With 36 features that is 6 or 12. These are starting points to tune, and libraries differ:
      scikit-learn's regressor tries all the features by default.

  - id: forest-subset-size-tradeoff
    question: >-
      What is the usual effect of lowering the number of features that a random forest tries at each
      split?
    answer: Trees become less alike, and each is weaker
    why: >-
      The subset size trades the strength of each tree against the correlation between trees, so it
      is tuned, often by out-of-bag error.
    wrong:
      - option: Trees become more alike, and each is weaker
        why: Smaller random subsets overlap less, so the trees differ more.
      - option: Trees become less alike, and each is stronger
        why: A split that is often denied the best feature tends to be worse.
      - option: Trees become more alike, and each is stronger
        why: That is the usual effect of raising the number.

  - id: forest-variance-formula
    kind: random-forest
    cloze: >-
      The mean of $B$ trees, each with variance $\sigma^2$ and pairwise correlation $\rho$, has
      variance {{c1::$\rho \sigma^2 + \frac{1 - \rho}{B} \sigma^2$}}.
    why: >-
      More trees shrink only the second term. Random feature subsets are there to lower $\rho$, and
      with it the first.

  - id: forest-variance-floor
    kind: random-forest
    question: >-
      Each tree in a forest has prediction variance 8, and any two have correlation 0.25. What does
      the variance of their mean approach as trees are added?
    answer: 2
    why: >-
      The floor is $\rho \sigma^2 = 0.25 \times 8$: the error that the trees share cannot be
      averaged away.
    wrong:
      - option: 0
        why: $\sigma^2 / B$ falls to 0 only for uncorrelated trees.
      - option: 6
        why: That is $(1 - \rho) \sigma^2$, the part that averaging removes.
      - option: 8
        why: The variance stays at 8 only if the trees are perfectly correlated.

  - id: forest-more-trees
    question: >-
      A random forest is enlarged from 500 trees to 5,000. What should you expect of its test error?
    answer: It will stay about the same
    why: >-
      The average has nearly converged by then, so the extra trees cost time and memory for little
      gain.
    wrong:
      - option: It will probably rise, from overfitting
        why: Extra trees only steady the average; they add no flexibility.
      - option: It will fall to about a tenth
        why: Bias, noise and the trees' shared variance do not shrink with more trees.
      - option: It will vary more from run to run
        why: A mean of more trees depends less on the random draws, not more.

  - id: forest-versus-single-tree
    question: How does a random forest compare with one deep tree in bias, variance and readability?
    answer: |
      It gives up readability for a large cut in variance.

      | | Deep tree | Forest |
      |---|---|---|
      | Bias | Low | Similar or a little higher |
      | Variance | High | Much lower |
      | Readable | As rules | Not directly |

  - id: stacking-versus-voting
    question: How does stacking differ from a voting ensemble?
    answer: >-
      Both can combine different algorithms. Voting uses a fixed rule, such as the majority;
      stacking trains a second model to combine the first models' predictions.

  - id: stacking-out-of-fold
    question: Why is a stacking ensemble's second-level model trained on out-of-fold predictions?
    answer: >-
      On their own training rows, overfitted base models look perfect, so the combiner would learn
      to trust the worst overfitter. Out-of-fold predictions show how each behaves on new data.

  - id: bagging-parallel-training
    question: Why can bagging train its models in parallel, while boosting cannot?
    answer: Each boosted model depends on the errors of those before it
    why: >-
      A bootstrap sample can be drawn without knowing any other model, but boosting's weights or
      residuals exist only once the previous round is done.
    wrong:
      - option: Each bagged model is given a separate slice of the rows
        why: Bootstrap samples overlap; what matters is that no model needs another's output.
      - option: Boosted trees are much deeper than bagged trees
        why: They are usually shallower, and depth does not force an order.
      - option: Boosting uses a different algorithm in each round
        why: It normally uses the same base learner throughout.

  - id: permutation-importance
    question: How does permutation importance measure a feature's value to a random forest?
    answer: >-
      Shuffle that feature's column in held-out or out-of-bag rows and see how far the score drops.
      A feature that the forest does not rely on changes nothing, though two correlated features can
      hide each other's value.

  - id: bagging-versus-boosting
    question: Compare bagging and boosting, point by point.
    marks: 10
    points:
      - >-
        Order: bagging trains its models independently, even in parallel; boosting trains them in
        sequence, each on the errors so far.
      - >-
        Data: bagging draws uniform bootstrap samples; boosting reweights the rows or fits
        residuals, so that hard cases count more.
      - >-
        Aim: bagging mainly lowers variance, using deep trees; boosting mainly lowers bias, using
        shallow ones.
      - >-
        Combination: bagging takes an equal vote or mean, as in a random forest; boosting takes a
        weighted sum, as in AdaBoost.
      - >-
        Risk: adding bagged models does not cause overfitting; boosting can overfit with too many
        rounds, and is more sensitive to noisy labels.

  - id: random-forest-in-full
    kind: random-forest
    question: >-
      Explain how a random forest is trained and used, and why it usually beats a single tree.
    marks: 10
    points:
      - >-
        A random forest is an ensemble of decision trees: bagging plus random feature selection.
      - Each tree is trained on its own bootstrap sample of $n$ rows, drawn with replacement.
      - >-
        At every split a fresh random subset of the features is drawn, and the best split among them
        is taken.
      - The trees are grown independently, and are usually deep and unpruned.
      - A classifier takes the majority vote, or averages probabilities; a regressor takes the mean.
      - >-
        Deep trees have low bias and high variance; averaging cuts the variance and leaves the bias
        about the same.
      - >-
        Random features make the trees less correlated, which lowers the variance floor
        $\rho \sigma^2$.
      - >-
        Each tree misses about 37% of the rows, and predicting those gives the out-of-bag estimate
        of test error.
      - >-
        The main hyperparameters are the number of trees, the features per split (often $\sqrt{p}$)
        and the depth or leaf size.
      - A forest is slower, larger and harder to interpret than one tree.
