topic: dimensionality-reduction
cards:
  - id: dimensionality-reduction-aim
    question: Why reduce the number of dimensions of a data set?
    answer: >-
      To keep most of its useful structure in fewer features, which speeds up training, can reduce
      overfitting and lets the data be plotted. Height in centimetres and height in inches, for
      example, need only one column.

  - id: curse-empty-space
    question: Why does the data needed to cover a feature space grow so fast with its dimension?
    answer: >-
      The volume grows exponentially. Ten bins per feature make $10^d$ cells, so 1,000 rows give 10
      per cell with two features, but leave at least 99.9% of the cells empty with six.

  - id: curse-distance-contrast
    question: >-
      What happens to distances between random points as many independent features are added?
    answer: Near and far neighbours become about equally far
    why: >-
      Each distance sums many independent terms, so the differences between distances become small
      beside their size. That undermines KNN and clustering.
    wrong:
      - option: All of the distances shrink steadily towards zero
        why: Each extra feature adds a non-negative term, so distances grow.
      - option: The nearest neighbour stands out more and more clearly
        why: >-
          The contrast fades: the ratio of farthest to nearest tends to 1.
      - option: Most points gather near the centre of the space
        why: The centre empties; almost every point is extreme in some feature.

  - id: curse-peaking
    question: >-
      With a fixed number of rows, why does test accuracy often rise and then fall as features are
      added?
    answer: >-
      The first features bring signal. Later ones bring little, but each adds parameters to estimate
      and thins out the data, so the model starts to fit chance patterns and its variance outweighs
      the gain.

  - id: selection-versus-extraction
    question: >-
      A column of owners' names is dropped because it is irrelevant to house prices. What is this an
      example of?
    answer: Feature selection
    why: >-
      Selection keeps some of the original columns. Extraction, such as PCA, builds new ones from
      combinations of them.
    wrong:
      - option: Feature extraction
        why: Nothing new was built; the remaining columns are unchanged.
      - option: Principal component analysis
        why: >-
          PCA never looks at the target, and forms new high-variance combinations rather than
          dropping columns.
      - option: Feature scaling
        why: Scaling changes a column's units and removes nothing.

  - id: selection-when-preferred
    question: When is feature selection preferable to PCA?
    answer: >-
      When the features must stay interpretable or are costly to measure. Each principal component
      generally mixes all the original features, so all of them must still be collected.

  - id: feature-selection-families
    cloze: >-
      In feature selection, {{c1::filter}} methods score features without training the model,
      {{c2::wrapper}} methods train it on different subsets, and {{c3::embedded}} methods select
      during training.
    why: >-
      Examples, in that order: ranking by correlation with the target, forward selection, and the
      lasso.

  - id: pca-first-component
    kind: pca
    question: Which direction is the first principal component of a data set?
    answer: The one along which the data has the greatest variance
    why: >-
      It is the eigenvector of the covariance matrix with the largest eigenvalue. PCA is
      unsupervised: it uses only the features.
    wrong:
      - option: The one that is most correlated with the target
        why: PCA never sees the target.
      - option: The one along which the classes separate best
        why: That is the aim of linear discriminant analysis, which uses labels.
      - option: The original feature that has the widest range
        why: A component is a combination of features, not a choice of one.

  - id: pca-can-discard-signal
    kind: pca
    question: How can PCA keep 99% of the variance and yet destroy a classifier's accuracy?
    answer: >-
      It ignores the target, and the signal may lie in a low-variance direction. For the four points
      $(\pm 10, \pm 1)$ labelled by the sign of the second coordinate, the first component keeps 99%
      of the variance and none of the class information.

  - id: pca-steps
    kind: pca
    cloze: >-
      PCA first {{c1::centres}} each feature, computes the {{c2::covariance matrix}}, keeps the
      eigenvectors with the {{c3::largest eigenvalues}}, and projects the data onto them.

  - id: pca-why-centre
    kind: pca
    question: Why is the mean subtracted from each feature before PCA?
    answer: >-
      Variance is spread about the mean. If the raw values are used in place of the deviations, the
      first direction tends to point from the origin towards the cloud of points, rather than along
      it.

  - id: pca-why-standardise
    kind: pca
    question: When should features be standardised before PCA?
    answer: >-
      When their units or scales are not comparable. Variance depends on units: changing metres to
      millimetres multiplies it by a million, and that feature would then take over the first
      component.

  - id: pca-eigenvalue-meaning
    kind: pca
    cloze: >-
      In PCA, an eigenvalue of the covariance matrix is the {{c1::variance of the data along its
      eigenvector}}, and the eigenvalues add up to {{c2::the sum of the features' variances (the
      trace)}}.
    why: Keeping every component only rotates the centred data, so no variance is gained or lost.

  - id: pca-explained-variance
    kind: pca
    question: >-
      A covariance matrix has eigenvalues 9 and 1. What share of the variance does the first
      principal component explain?
    answer: 90.0%
    why: >-
      The share is its eigenvalue over the sum of them all: $9/(9 + 1)$.
    wrong:
      - option: 75.0%
        why: This uses the square roots, 3 and 1, which are standard deviations.
      - option: 98.8%
        why: This squares the eigenvalues, but they are already variances.
      - option: 88.9%
        why: This is $1 - 1/9$, which divides by the first eigenvalue instead of the total.

  - id: pca-how-many-components
    kind: pca
    question: >-
      PCA gives eigenvalues 5, 3, 1.5 and 0.5. How many components are needed to keep at least 90%
      of the variance?
    answer: >-
      Three: the running shares are 50%, 80%, 95% and 100%. The number can also be chosen from the
      bend in a plot of the eigenvalues, or by validating the model that uses them.

  - id: pca-two-by-two
    kind: pca
    question: >-
      Two features each have variance 2, and their covariance is 1. What are the principal
      components and their variances?
    answer: >-
      Solving $(2 - \lambda)^2 - 1 = 0$ gives variances 3 and 1. The first component is
      $(1, 1)/\sqrt{2}$, the direction in which the features rise together, and the second is
      $(1, -1)/\sqrt{2}$.

  - id: pca-score
    kind: pca
    question: >-
      A data set has mean $(2, 3)$ and first principal component $(0.6, 0.8)$. What is the score of
      the point $(5, 7)$ on that component?
    answer: 5.0
    why: >-
      Centre the point to $(3, 4)$, then take the dot product: $0.6 \times 3 + 0.8 \times 4$.
    wrong:
      - option: 8.6
        why: This projects the point without subtracting the mean.
      - option: 3.6
        why: That is the projection of the mean itself.
      - option: 7.0
        why: This adds the centred coordinates without weighting them by the component.

  - id: pca-sign-and-divisor
    kind: pca
    question: >-
      One program reports a principal component as $(0.6, -0.8)$ and another as $(-0.6, 0.8)$. Which
      is right?
    answer: Both, as an eigenvector's sign is arbitrary
    why: >-
      They describe the same line. The scores flip sign together, and the variances and
      reconstructions are unchanged.
    wrong:
      - option: The first, as the first entry must be positive
        why: That is a tidy convention, not a requirement.
      - option: The second, as the largest entry must be positive
        why: Some software does choose this, but only as a convention.
      - option: Neither, as the entries must add up to 1
        why: It is their squares that add up to 1, and both pass that test.

  - id: pca-covariance-divisor
    kind: pca
    question: What changes in PCA if the covariance is divided by $n$ rather than $n - 1$?
    answer: >-
      Only the eigenvalues, which are all multiplied by $(n - 1)/n$. The directions, the scores and
      the shares of variance explained stay the same.

  - id: pca-scores-uncorrelated
    question: >-
      What is always true of the training data's scores on two different principal components?
    answer: They are uncorrelated
    why: >-
      The eigenvectors make the covariance matrix diagonal, which is why PCA removes
      multicollinearity.
    wrong:
      - option: They are independent
        why: >-
          PCA removes only linear association; points on a ring stay dependent under any rotation.
      - option: They have equal variance
        why: Their variances are the eigenvalues, which are equalised only by whitening.
      - option: They are Gaussian
        why: Rotating the data does not change its shape.

  - id: pca-versus-least-squares
    question: >-
      How does the first principal component of a scatter of points differ from the least-squares
      regression line?
    answer: >-
      It minimises the squared perpendicular distances to the line, and treats both variables alike.
      Regression minimises the squared vertical distances, since one variable is the target.

  - id: pca-linear-limit
    question: Why can PCA not reduce points on a spiral to one dimension without loss?
    answer: >-
      It can only project onto straight lines and flat subspaces, and any such projection lays
      different turns of the spiral on top of one another. A non-linear method, such as Isomap or an
      autoencoder, is needed to unroll it.

  - id: pca-fit-on-training-data
    question: How should PCA be applied to a test set?
    answer: >-
      With the training set's mean and components, unchanged. Refitting on the test set gives
      different axes from those the model learnt on, and fitting on both together leaks test
      information.

  - id: pca-in-full
    kind: pca
    question: >-
      Explain principal component analysis: its aim, its steps and its limits.
    marks: 10
    points:
      - >-
        PCA is an unsupervised method that replaces the features with fewer linear combinations that
        keep as much variance as possible.
      - Each feature is centred on its mean, and standardised if the scales differ.
      - The covariance matrix of the features is computed.
      - >-
        Its eigenvalues and unit eigenvectors are found; the eigenvectors are the principal
        components, and are orthogonal.
      - >-
        Each eigenvalue is the variance along its component, so the components are sorted by
        eigenvalue.
      - >-
        A component's share of the variance is its eigenvalue over their sum, and enough are kept to
        reach a target such as 95%.
      - The centred data is projected onto the kept components to give new, uncorrelated features.
      - Uses include visualisation, compression and easing the curse of dimensionality.
      - PCA never sees the target, so it can discard a low-variance direction that predicts well.
      - >-
        It finds only linear structure, and its components are harder to interpret than the original
        features.
