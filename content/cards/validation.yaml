topic: validation
cards:
  - id: one-split-not-enough
    question: Why is a single train/test split a weak way to judge a model on a small dataset?
    answer: >-
      The score depends on which few rows happen to land in the test set, so another split may rank
      the models differently. Cross-validation tests on every row and averages.

  - id: three-way-split
    cloze: >-
      Parameters are fitted on the {{c1::training}} set, hyperparameters are chosen on the
      {{c1::validation}} set, and the final model is scored once on the {{c1::test}} set.
    why: >-
      Any data that guided a choice gives an optimistic score, so the last set must play no part in
      any choice.

  - id: k-fold-sizes
    kind: cross-validation
    question: In 5-fold cross-validation on 100 rows, how is each round split?
    answer: Train on 80 rows, test on 20
    why: >-
      Each round trains on $k - 1$ folds and tests on the remaining one, so every row is tested
      exactly once.
    wrong:
      - option: Train on 20 rows, test on 80
        why: >-
          This is backwards: the single fold is the one held out.
      - option: Train on 95 rows, test on 5
        why: The 5 counts the folds, not the rows in a fold.
      - option: Train on 100 rows, test on 20
        why: The test rows must be left out of training.

  - id: k-fold-report
    kind: cross-validation
    question: Five folds give accuracies 0.80, 0.85, 0.90, 0.75 and 0.70. What should be reported?
    answer: >-
      Their mean, 0.80, with their spread (sample standard deviation 0.079). The best fold's 0.90 is
      optimistic, since it was picked for being the highest.

  - id: model-after-cross-validation
    question: >-
      Cross-validation has trained $k$ models and confirmed your settings. Which model is normally
      deployed?
    answer: A new one fitted to all the training rows
    why: >-
      Cross-validation assesses a procedure. Its $k$ models are then discarded, as each saw only
      part of the data.
    wrong:
      - option: The one that scored highest on its own fold
        why: Its lead is mostly the luck of an easy fold.
      - option: The one that scored closest to the mean
        why: It still saw only part of the data.
      - option: The last one, as it has learnt from every round
        why: Each round starts from scratch; nothing carries over.

  - id: number-of-folds
    question: What is traded off in choosing the number of cross-validation folds?
    answer: >-
      More folds train each model on more of the data, so the estimate is less pessimistic, but they
      cost more fits. Five or ten is usual; small datasets often use **more** folds or repeats, not
      fewer.

  - id: leave-one-out-cost
    kind: cross-validation
    cloze: >-
      Leave-one-out cross-validation on 200 rows trains {{c1::200}} models, each on {{c1::199}}
      rows.
    why: >-
      It is k-fold with $k = n$: each row in turn is the whole test set.

  - id: leave-one-out-when
    question: >-
      Leave-one-out normally needs one fit for every row. When is it still a sensible choice?
    answer: >-
      On small datasets, where fits are cheap and every training row counts. It is also cheap for
      least squares and ridge, where a formula gives it from a single fit.

  - id: repeated-k-fold
    kind: cross-validation
    question: What does repeating k-fold cross-validation with fresh shuffles achieve?
    answer: It averages out the luck of one particular partition
    why: Three repeats of 10-fold cost 30 fits and give a steadier estimate.
    wrong:
      - option: It gives each model more rows to train on
        why: Each still trains on $k - 1$ folds.
      - option: It removes the optimism caused by tuning
        why: That needs nested cross-validation or a separate test set.
      - option: It makes up for an unrepresentative sample
        why: Every repeat reuses the same rows.

  - id: best-score-optimistic
    question: >-
      You try 200 hyperparameter settings and report the best cross-validation score. Why is it
      optimistic?
    answer: >-
      Every score contains some luck, and taking the maximum selects for good luck. The folds have
      been used to choose, so they are no longer unseen data.

  - id: nested-loops
    kind: cross-validation
    cloze: >-
      In nested cross-validation the inner loop {{c1::chooses the hyperparameters}}, and the outer
      loop {{c2::estimates the error of the whole tuned procedure}}.
    why: >-
      Each outer test fold plays no part in the choice, which removes the optimism of selection. The
      two loops need not have the same number of folds.

  - id: nested-fit-count
    kind: cross-validation
    question: >-
      Nested cross-validation has 5 outer folds, 3 inner folds and 4 candidate settings. How many
      fits is that, counting one refit of the winner in each outer fold?
    answer: >-
      $5 \times (3 \times 4 + 1) = 65$. Each outer fold runs a full search of 12 fits and then
      refits once.

  - id: stratified-folds
    kind: cross-validation
    question: >-
      A dataset has 600 positives and 400 negatives. What does each test fold hold in stratified
      5-fold cross-validation?
    answer: 120 positives and 80 negatives
    why: >-
      Stratifying keeps the class proportions of the whole dataset in every fold. It matters most
      when a class is rare.
    wrong:
      - option: 100 positives and 100 negatives
        why: Stratifying preserves the ratio; it does not balance it.
      - option: Any mix that includes both classes
        why: It promises the proportions, not just that each class appears.
      - option: 480 positives and 320 negatives
        why: That is each round's training set.

  - id: time-series-no-shuffle
    question: Why is shuffled k-fold cross-validation misleading for a forecasting model?
    answer: It trains on rows from after the ones it tests
    why: >-
      The model gets to fill gaps between known neighbours in time, which is far easier than
      predicting the future. Training must precede testing.
    wrong:
      - option: It never tests some of the rows
        why: Every row is tested exactly once.
      - option: It gives a score that is much too pessimistic
        why: Seeing the future tends to make the score too good.
      - option: It works only for class labels
        why: K-fold works for numeric targets too.

  - id: sliding-expanding-window
    kind: cross-validation
    question: >-
      In time-series validation, when is a sliding training window better than an expanding one?
    answer: >-
      When the process drifts, since a fixed-length window drops stale data. An expanding window
      keeps all the past, which is better for a stable process; both are standard, and both test on
      later data.

  - id: grouped-folds
    question: >-
      A dataset has ten scans from each patient, and the model will be used on new patients. How
      should the folds be formed?
    answer: >-
      Keep all of a patient's scans in the same fold. Otherwise the model can score well by
      recognising patients that it trained on.

  - id: hyperparameter-spotting
    question: Which of these is a hyperparameter?
    answer: The penalty strength in a ridge regression
    why: >-
      A hyperparameter is set before fitting and tuned by validation. Parameters are what the fit
      itself learns.
    wrong:
      - option: The intercept of a linear regression
        why: It is learnt from the training data, so it is a parameter.
      - option: A connection weight in a neural network
        why: It is a parameter, learnt by gradient descent.
      - option: A class mean in Gaussian naive Bayes
        why: It is a parameter, estimated from the training rows.

  - id: grid-search-fit-count
    kind: cross-validation
    question: >-
      A grid search tries 4 values of one hyperparameter and 3 of another, with 5-fold
      cross-validation. How many fits is that, without the final refit?
    answer: '60'
    why: >-
      Every combination is tried on every fold: $4 \times 3 \times 5$.
    wrong:
      - option: '35'
        why: That adds the grid sizes, $(4 + 3) \times 5$, instead of multiplying them.
      - option: '12'
        why: That counts the combinations, but each is fitted five times.
      - option: '240'
        why: >-
          That counts a fit for each of the 4 training folds. They are pooled into one fit for each
          round.

  - id: preprocessing-leakage
    question: >-
      Why must scaling and feature selection be fitted inside each training fold, not once on all
      the data?
    answer: >-
      Otherwise the test fold helps to shape the model, which is leakage. Choosing features by their
      correlation with all the labels can make even pure noise look predictive.

  - id: class-imbalance-problem
    question: >-
      Why does a classifier trained on 990 negatives and 10 positives tend to ignore the positives?
    answer: >-
      Every row counts equally in the loss, so the positives hardly affect it, and ten examples say
      little about their class. Always predicting negative is already 99% accurate.

  - id: undersampling-when
    kind: resampling
    question: When is random undersampling a reasonable remedy for class imbalance?
    answer: >-
      When data is so plentiful that majority rows can be spared, since it works by discarding them.
      Balancing 900 against 100 throws away 800 rows, and any information in them.

  - id: oversampling-count
    kind: resampling
    cloze: >-
      Random oversampling draws minority rows {{c1::with}} replacement. To balance 900 rows against
      100, it adds {{c2::800}} copies.
    why: No majority rows are lost, which suits small datasets.

  - id: oversampling-risk
    kind: resampling
    question: What is the main risk of randomly oversampling the minority class?
    answer: The model memorises the copies
    why: Copies add weight but no new information, so a flexible model can overfit those few points.
    wrong:
      - option: Useful majority rows are thrown away
        why: That is the risk of undersampling.
      - option: Invented points fall in the wrong class's region
        why: That is a risk of SMOTE. Random oversampling only copies real rows.
      - option: The minority class gets predicted less often
        why: It is predicted more often, which is the purpose.

  - id: resample-inside-folds
    kind: resampling
    question: When cross-validating on imbalanced data, which rows should be oversampled?
    answer: Only the training folds, after each split
    why: Test folds must stay unseen and keep the real class ratio.
    wrong:
      - option: The whole dataset, before it is split
        why: >-
          Copies of a row land on both sides. On pure noise with classes of 900 and 100, 1-NN then
          shows balanced accuracy near 0.94, when the truth is 0.5.
      - option: Only the held-out test fold, after each split
        why: The model learns nothing from that, and the score is distorted.
      - option: Training and test folds, each separately
        why: Nothing leaks, but precision and accuracy are then measured at a false class ratio.

  - id: smote-point
    kind: resampling
    question: How does SMOTE make a new minority example?
    answer: >-
      It picks a random point on the segment from a minority example to one of its nearest minority
      neighbours. A quarter of the way from $(2, 4)$ to $(6, 8)$ gives $(3, 5)$.

  - id: class-weights
    kind: resampling
    question: How can class imbalance be handled without adding or removing any rows?
    answer: >-
      Weight the loss so that minority errors cost more, such as 9 to 1 for classes of 900 and 100.
      Alternatively, train as usual and lower the threshold for predicting the minority class.

  - id: cross-validation-essay
    question: Explain k-fold cross-validation and its main variants.
    marks: 10
    points:
      - >-
        It estimates performance on unseen data more reliably than one train/test split, whose score
        depends on the split.
      - The data is divided into $k$ folds of nearly equal size, commonly 5 or 10.
      - >-
        In each of $k$ rounds, a fresh model trains on $k - 1$ folds and is tested on the remaining
        one.
      - Every row is tested once, and the $k$ scores are averaged.
      - Leave-one-out sets $k = n$, which trains on the most data but needs $n$ fits.
      - Stratified k-fold keeps the class proportions in every fold.
      - Repeated k-fold reshuffles and averages, to reduce the luck of one partition.
      - Nested cross-validation tunes in an inner loop and estimates the error in an outer loop.
      - >-
        For time series, a sliding or expanding window keeps the training data earlier than the test
        data.
      - >-
        Scaling, feature selection and resampling must use the training folds only, to avoid
        leakage.

  - id: imbalance-essay
    question: Discuss how to train and evaluate a classifier on imbalanced classes.
    marks: 10
    points:
      - >-
        Accuracy rewards always predicting the majority, so judge by precision, recall, F1 or
        balanced accuracy.
      - Undersampling discards majority rows; it suits large datasets but loses information.
      - >-
        Oversampling copies minority rows, which risks overfitting, or interpolates new ones by
        SMOTE.
      - Class weights or a moved threshold favour the minority without changing the data.
      - >-
        Use stratified folds and resample only the training folds, so that test data stays unseen
        and keeps its real ratio.
