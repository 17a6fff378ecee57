topic: generalisation
cards:
  - id: generalisation-meaning
    question: What does it mean for a model to generalise well?
    answer: >-
      It predicts accurately on new data from the same source, not just on its training set. A small
      gap between training and test error is not enough: both could be high.

  - id: ml-process-trial-and-error
    question: Why does building a machine learning system take so much trial and error?
    answer: >-
      The best features, model and settings depend on the data and can rarely be known beforehand.
      The stages also interact, so a poor score may come from the labels, the cleaning or the model.

  - id: concept-drift-spotting
    question: >-
      A shop's customers have the same profiles as last year, but a given profile now wants
      different products, so recommendations go stale. What is the most precise name for this?
    answer: Concept drift
    why: >-
      The relation $P(y \mid x)$ has changed: the same input now has a different right answer. The
      mend is to retrain on recent labels.
    wrong:
      - option: Data drift
        why: >-
          Strictly, that is a change in the inputs, $P(x)$, such as younger customers arriving. Here
          the profiles are unchanged.
      - option: Overfitting
        why: An overfitted model would have done badly on new cases from the start.
      - option: Target leakage
        why: >-
          That is training on information unavailable at prediction time, not a change in the world.

  - id: monitoring-after-deployment
    question: Why must a deployed model be monitored even though its code never changes?
    answer: >-
      Its data changes: users, products and upstream feeds drift, and accuracy falls with no error
      message. Track input distributions and recent errors, and retrain when they move.

  - id: data-needs-grow
    question: What makes one learning task need more training data than another?
    answer: >-
      A more complicated pattern, more features, noisier labels or rarer classes. A straight-line
      trend may need tens of rows, while learning to recognise objects from raw pixels needs many
      thousands of images.

  - id: unclean-data
    question: Why does collecting more data not make up for unclean data?
    answer: >-
      More data averages out random noise but not systematic faults. If a sensor always reads high
      or one group is always mislabelled, the model just learns that fault more confidently.

  - id: overfitting-cause
    question: What causes overfitting?
    answer: A model too flexible for the data available
    why: >-
      The model fits the noise of its particular sample, so training error is low and test error
      high.
    wrong:
      - option: Training on a great many examples
        why: >-
          More data reduces it. A degree-9 polynomial fitted to one period of a noisy sine has a
          median test MSE above 10 from 15 random points. From 1,000 it gets about 0.09, the
          variance of the noise.
      - option: A model too rigid for the pattern
        why: That causes underfitting.
      - option: Too strong a penalty on the weights
        why: A strong penalty removes flexibility and pushes towards underfitting.

  - id: overfitting-cure
    question: >-
      A model has 1% training error and 20% validation error. Which change is most likely to help?
    answer: Collect more training examples
    why: >-
      The gap points to high variance. More data, stronger regularisation, fewer features or early
      stopping all tend to narrow it.
    wrong:
      - option: Add higher-degree polynomial features
        why: More flexibility fits the noise even more closely.
      - option: Weaken the regularisation
        why: That frees the model to overfit further.
      - option: Train for many more epochs
        why: Training error is already low; further training mostly fits noise.

  - id: underfitting-bias-variance
    question: Which combination is typical of an underfitted model?
    answer: High bias, low variance
    why: >-
      A rigid model makes much the same mistake on every sample. Fitted to 20 evenly spaced points
      on one period of a sine, with noise of standard deviation 0.3, a line has squared bias 0.23
      but variance only 0.009, averaged over those points.
    wrong:
      - option: High bias, high variance
        why: >-
          A model can suffer both, but rigidity usually makes a fit stable. High bias alone is the
          mark of underfitting.
      - option: Low bias, high variance
        why: That is overfitting.
      - option: Low bias, low variance
        why: That is a model that generalises well.

  - id: underfitting-more-data
    question: >-
      A straight line is fitted to points spread evenly along $y = x^2$ on $[-1, 1]$, and gets
      $R^2 = 0$. What would mend this?
    answer: Adding $x^2$ as a feature
    why: >-
      Underfitting comes from too rigid a model, poor features, heavy regularisation or too little
      training. Here the model cannot bend.
    wrong:
      - option: Collecting far more points
        why: >-
          Underfitting is not a shortage of data: $R^2$ is still 0 with 100,001 points.
      - option: Adding a ridge penalty
        why: A penalty makes the model more rigid still.
      - option: Standardising $x$ first
        why: A line in a rescaled $x$ is still a line.

  - id: bias-meaning
    kind: bias-variance
    question: In the bias-variance sense, what is a model's bias?
    answer: >-
      The gap between its **average** prediction, over many possible training sets, and the true
      value. It is systematic error, such as a straight line makes on a curve.

  - id: variance-meaning
    kind: bias-variance
    question: In the bias-variance sense, what does high variance mean?
    answer: Predictions change a lot from one training set to another
    why: >-
      The model is following the accidents of its sample, as a deep tree does when a few rows are
      changed.
    wrong:
      - option: Predictions change a lot from one input to another
        why: A steep straight line does that, yet may be very stable across training sets.
      - option: The targets are scattered widely around the true function's values
        why: That is noise, a property of the data.
      - option: The average prediction lies far from the true value
        why: That is high bias.

  - id: bias-variance-decomposition
    kind: bias-variance
    cloze: >-
      Expected squared error on a new point is the sum of {{c1::squared bias}}, {{c2::variance}} and
      {{c3::irreducible noise}}.
    why: >-
      With bias 2, variance 1 and noise variance 0.5, it is $4 + 1 + 0.5 = 5.5$. No choice of model
      removes the last term.

  - id: bias-variance-trade-off
    question: Why is there a trade-off between bias and variance?
    answer: >-
      The flexibility that lets a model follow the true pattern also lets it follow the noise.
      Adding flexibility typically lowers bias and raises variance, so test error is least somewhere
      in between.

  - id: three-regimes
    question: >-
      How do training and test error look for an underfitted, a well-fitted and an overfitted model?
    answer: |-
      Training error well above what is achievable points to bias; a wide gap to test error points to variance.

      | Fit | Training error | Test error |
      |---|---|---|
      | Underfitted | High | High |
      | Good | Low | Low, close to it |
      | Overfitted | Very low | Much higher |

  - id: diagnose-high-bias
    kind: bias-variance
    question: >-
      A classifier has 24% training error and 25% test error on a task where 2% is achievable. What
      is the diagnosis?
    answer: Underfitting, from high bias
    why: >-
      It cannot fit even the data that it has seen. Try richer features, a more flexible model or
      less regularisation.
    wrong:
      - option: Overfitting, from high variance
        why: That would show as a large gap; here the gap is one point.
      - option: A good fit, as the errors agree
        why: Agreement is not enough when both are far above what is achievable.
      - option: Too small a test set
        why: The training error alone shows the problem.

  - id: perfect-training-score
    question: >-
      A degree-9 polynomial passes exactly through all 10 of your noisy training points. Why is that
      a warning?
    answer: >-
      Its 10 coefficients can fit **any** 10 points with distinct $x$, even pure noise, so the
      perfect score is no evidence of a pattern. It has fitted the noise and may swing wildly
      between the points.

  - id: degree-and-error
    question: >-
      As the degree of a least-squares polynomial rises on a small noisy sample from a curve, what
      typically happens?
    answer: Training error falls; test error falls, then rises
    why: >-
      Each degree contains the one before, so training error cannot rise. Test error falls while
      bias dominates and rises once variance does.
    wrong:
      - option: Training error and test error both keep falling
        why: Past some degree the extra terms fit only noise.
      - option: Training and test error both fall, then rise
        why: >-
          Training error cannot rise: the new coefficient could always be set to 0.
      - option: Training error rises; test error falls steadily
        why: More flexibility never worsens the least-squares training fit.

  - id: learning-curve-more-data
    question: >-
      How can a learning curve (error against training set size) tell you whether more data will
      help?
    answer: >-
      If validation error is well above training error and still falling, more data should help. If
      the two have met at a high error, the trouble is bias, and the model or features must change.

  - id: early-stopping
    cloze: >-
      Early stopping limits overfitting by keeping the weights from the epoch with the lowest
      {{c1::validation}} error.
    why: >-
      Training error usually goes on falling after the model has begun to fit noise, so it cannot
      signal when to stop.

  - id: usual-choices-by-classes
    question: Which classifiers are usual first choices for two classes, and which for many?
    answer: >-
      For two, logistic regression or an SVM; both extend to more by one-vs-rest, and logistic
      regression also by softmax. Trees, forests, naive Bayes, KNN and neural networks handle many
      classes directly.

  - id: many-features-choice
    question: >-
      You have 2,000 documents described by 50,000 sparse word counts. Which is the most sensible
      first classifier?
    answer: A regularised linear SVM
    why: >-
      With so many features a linear boundary is usually flexible enough, and it trains quickly.
      Naive Bayes and regularised logistic regression are good choices too.
    wrong:
      - option: Euclidean KNN on raw counts
        why: Raw distances here mostly reflect document length and common words.
      - option: One unpruned decision tree
        why: >-
          It tests few words on each path, and overfits when the evidence is spread over thousands.
      - option: A deep network from scratch
        why: Its many weights would have only 2,000 examples to learn from, at much greater cost.

  - id: ml-issues-essay
    question: Discuss the main practical issues in machine learning, with a remedy for each.
    marks: 10
    points:
      - >-
        Too little, noisy or unrepresentative data limits any model; collect more relevant examples
        and clean them.
      - >-
        Overfitting: too flexible a model fits noise and fails on new data; regularise, simplify or
        add data.
      - >-
        Underfitting: too rigid a model has high error even in training; add features or
        flexibility, or regularise less.
      - >-
        Drift: inputs or their relation to the target change, so predictions go stale; monitor the
        model and retrain it.
      - >-
        The process has many interacting stages and needs trial and error; start from a simple
        baseline and validate each change.

  - id: choosing-algorithm-essay
    question: What should be weighed in choosing a learning algorithm for a problem?
    marks: 5
    points:
      - >-
        Accuracy: compare candidates on held-out data, and accept a simpler model if it is accurate
        enough for the purpose.
      - >-
        Training time: naive Bayes and linear models train quickly, while kernel SVMs and deep
        networks can be slow on large data.
      - >-
        Linearity: linear models are fast and stable, but underfit a strongly curved relation.
      - >-
        Number of parameters: more parameters and settings give flexibility, but need more data and
        more tuning.
      - >-
        Number of features: with many features for the number of rows, prefer a regularised linear
        model or reduce the features.

  - id: fitting-essay
    question: >-
      Explain overfitting and underfitting in terms of bias and variance, with the symptoms, causes
      and cures of each.
    marks: 10
    points:
      - Bias is the error of the model's average prediction over possible training sets.
      - Variance is how much its predictions change from one training set to another.
      - >-
        Underfitting is high bias, typically with low variance, and shows as high error on both
        training and test data.
      - It comes from too rigid a model, poor features, heavy regularisation or too little training.
      - >-
        It is cured by more flexibility, better features or a weaker penalty; more rows alone do not
        help.
      - >-
        Overfitting is high variance, typically with low bias, and shows as low training error with
        much higher test error.
      - It comes from a model too flexible for the data available, which fits the noise.
      - It is cured by more data, regularisation, fewer features or early stopping.
      - >-
        An example is given, such as a line underfitting a noisy sine curve that a high-degree
        polynomial overfits.
      - >-
        Flexibility trades bias against variance, so its level is chosen by the lowest validation
        error.
