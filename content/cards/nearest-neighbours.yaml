topic: nearest-neighbours
cards:
  - id: knn-classification
    kind: knn
    question: How does KNN classify a new point?
    answer: >-
      It measures the distance to every training example, takes the $k$ nearest, and predicts their
      most common label. Neighbours labelled A, B, B give B.

  - id: knn-regression-value
    kind: knn
    question: >-
      A query's neighbours, nearest first, have targets 10, 12, 20 and 38. What does standard
      unweighted KNN regression predict with $k = 3$?
    answer: '14'
    why: >-
      It averages the targets of the three nearest: $(10 + 12 + 20)/3$.
    wrong:
      - option: '12'
        why: That is their median. The standard rule takes the mean.
      - option: '10'
        why: That is the prediction for $k = 1$.
      - option: '20'
        why: That is the mean of all four, or the third neighbour alone.

  - id: knn-no-extrapolation
    question: Why can KNN regression not extrapolate a rising trend?
    answer: >-
      Its prediction is an average of training targets, so it can never exceed the largest of them.
      Far beyond the data, the same neighbours are chosen and the prediction goes flat.

  - id: euclidean-manhattan-formulas
    kind: distance
    cloze: >-
      The Euclidean distance between $\mathbf{x}$ and $\mathbf{z}$ is
      {{c1::$\sqrt{\sum_j (x_j - z_j)^2}$}}, and the Manhattan distance is
      {{c2::$\sum_j \lvert x_j - z_j \rvert$}}.
    why: >-
      One is the straight line and the other the walk along a street grid. From $(0, 0)$ to $(3, 4)$
      they are 5 and 7.

  - id: manhattan-value
    kind: distance
    question: What is the Manhattan distance between $(1, 9)$ and $(7, 1)$?
    answer: '14'
    why: >-
      Add the absolute differences: $6 + 8$.
    wrong:
      - option: '10'
        why: That is the Euclidean distance.
      - option: '2'
        why: That lets the signed differences, $-6$ and 8, cancel.
      - option: '100'
        why: That is the squared Euclidean distance, $6^2 + 8^2$.

  - id: minkowski-family
    kind: distance
    cloze: >-
      The Minkowski distance $(\sum_j \lvert x_j - z_j \rvert^p)^{1/p}$ is {{c1::Manhattan}}
      distance for $p = 1$, {{c1::Euclidean}} for $p = 2$ and {{c2::Chebyshev}} as $p \to \infty$.
    why: A larger $p$ gives the biggest single difference more say, until it alone counts.

  - id: cosine-for-documents
    kind: distance
    question: >-
      Which measure treats a document's word counts as identical to those of the same document
      pasted twice?
    answer: Cosine distance
    why: >-
      It depends only on the angle between the vectors, and doubling every count keeps the
      direction.
    wrong:
      - option: Euclidean distance
        why: The gap equals the length of the original vector.
      - option: Manhattan distance
        why: The gap equals the document's total word count.
      - option: Hamming distance
        why: It counts the positions that differ, and every non-zero count has changed.

  - id: knn-categorical-features
    question: >-
      How can KNN measure the distance between rows of unordered categories, such as (red, small,
      round) and (red, large, square)?
    answer: >-
      By Hamming distance, which counts the features that differ: here 2. One-hot columns rank the
      neighbours in the same way, whereas numbering the categories would invent an order.

  - id: knn-label-changes-with-k
    kind: knn
    question: >-
      A query's neighbours, nearest first, are labelled A, B, B, A, A. What does unweighted KNN
      predict for $k = 1$, 3 and 5?
    answer: >-
      A, then B, then A. The same data gives different labels, so $k$ is a hyperparameter that has
      to be tuned.

  - id: knn-k-bias-variance
    question: What does increasing $k$ typically do to a KNN classifier?
    answer: >-
      Smooths the boundary: more bias, less variance
    why: >-
      A larger vote averages out noise but blurs local detail. At $k = n$, an unweighted vote always
      gives the majority class.
    wrong:
      - option: >-
          Smooths the boundary: less bias, more variance
        why: Smoothing is what adds bias and removes variance.
      - option: >-
          Roughens the boundary: less bias, more variance
        why: That is the effect of *decreasing* $k$.
      - option: >-
          Roughens the boundary: more bias, less variance
        why: Averaging over more neighbours smooths it; $k = 1$ is the most jagged.

  - id: one-nn-training-error
    question: Why is training error useless for choosing $k$ in KNN?
    answer: >-
      With $k = 1$ each training point is its own nearest neighbour, so the error is zero (unless
      identical points have different labels), however noisy the data.

  - id: knn-choosing-k
    question: How is $k$ chosen for KNN in practice?
    answer: >-
      By a grid search: plot cross-validated error against $k$ and take the lowest point. The curve
      is typically U-shaped, with overfitting at small $k$ and underfitting at large $k$.

  - id: knn-odd-k
    kind: knn
    question: When does an odd $k$ rule out a tied vote in unweighted KNN?
    answer: When there are two classes
    why: An odd number cannot be split into two equal parts.
    wrong:
      - option: Always, for any number of classes
        why: With three classes, $k = 3$ can split 1, 1, 1.
      - option: When the classes are equal in size
        why: Three equal classes can still split a vote 1, 1, 1.
      - option: When no two distances are equal
        why: That settles who the neighbours are, not how their votes divide.

  - id: knn-assumption
    question: What does KNN assume about the data?
    answer: Nearby points tend to have similar targets
    why: >-
      It fixes no formula or distribution, but it fails if the distance used does not reflect real
      similarity.
    wrong:
      - option: Nothing at all, because it is non-parametric
        why: No learner generalises without some assumption.
      - option: The classes are balanced, with no outliers
        why: It is sensitive to those things, but does not require them.
      - option: Each class forms a roughly normal cloud
        why: Classes may have any shape, even several separate pieces.

  - id: knn-strengths
    question: Why is KNN a useful baseline?
    answer: >-
      It is simple, needs no fitting, and follows non-linear boundaries without assuming their form.
      The same method handles many classes, regression and newly added examples.

  - id: knn-cost
    question: >-
      With $n$ training rows and $d$ features, about how much work does brute-force KNN do for one
      query?
    answer: Proportional to $n \times d$
    why: >-
      It compares the query with every stored row, so prediction is slow on large data. A k-d tree
      helps when $d$ is small.
    wrong:
      - option: Proportional to $k \times d$
        why: The $k$ nearest are not known until all $n$ distances have been found.
      - option: Proportional to $d$ alone
        why: That is the cost for a linear model, which has discarded its rows.
      - option: Proportional to $n^2 \times d$
        why: That is the cost of all distances between training rows, which a query does not need.

  - id: knn-outliers
    question: Why does one mislabelled training point harm 1-NN more than 5-NN?
    answer: >-
      Under 1-NN it decides every query that is closest to it, making an island of wrong
      predictions. Under 5-NN its correct neighbours usually outvote it.

  - id: knn-imbalance
    question: Why does KNN with a large $k$ neglect a rare class?
    answer: >-
      The common class fills most neighbourhoods by sheer numbers. With two classes, one that has
      only 4 examples can never win an unweighted vote at $k = 9$.

  - id: knn-needs-scaling
    kind: knn
    question: >-
      Euclidean KNN uses people's height in metres and weight in kilograms, unscaled. Height is then
      re-entered in millimetres. What happens to the neighbours?
    answer: Height now counts far more in choosing them
    why: >-
      A gap of 0.1 m was nothing beside one of 10 kg, but as 100 mm it dominates. Standardise or
      min-max scale first, so that units do not decide.
    wrong:
      - option: They stay the same, as the people are the same
        why: Only one feature was stretched, so the distances can change order.
      - option: Weight now counts far more in choosing them
        why: A feature counts by the size of its differences, and it is height's that grew.
      - option: They stay the same once the model is refitted
        why: Plain KNN fits no coefficient that could absorb the change.

  - id: knn-high-dimensions
    question: Why do irrelevant features usually harm KNN more than a decision tree?
    answer: >-
      KNN puts every feature into every distance, so with 2 useful features among 20, the other 18
      largely pick the neighbours. A tree tests only the features that it finds informative.

  - id: knn-distance-weighted
    kind: knn
    question: >-
      A query's neighbours are A, B and B, at distances 1, 2 and 4. What is the result of a vote
      weighted by $1/d$?
    answer: A wins, by 1 to 0.75
    why: >-
      A gets $1/1$ and B gets $1/2 + 1/4$. Weighting lets one close neighbour outvote several
      distant ones.
    wrong:
      - option: B wins, by 2 to 1
        why: That is the unweighted vote.
      - option: B wins, by 6 to 1
        why: That weights by $d$, giving distant points more say.
      - option: A wins, by 1 to 0.3125
        why: That weights by $1/d^2$.

  - id: fuzzy-membership-meaning
    kind: fuzzy-knn
    question: In fuzzy KNN, what is $u_{ij}$, for class $i$ and training sample $j$?
    answer: The degree to which the sample belongs to the class
    why: It lies from 0 to 1, and a sample's memberships total 1. Ordinary KNN has only hard labels.
    wrong:
      - option: The sample's distance from the class centre
        why: Distances enter separately, as weights on the neighbours.
      - option: The share of the whole training set in the class
        why: That is the class prior, which is the same for every sample.
      - option: The rank of the sample among the class's members
        why: A membership is a degree from 0 to 1, not a rank.

  - id: fuzzy-query-membership
    kind: fuzzy-knn
    question: How does fuzzy KNN find a query's membership in class $i$?
    answer: >-
      It takes a weighted mean of the neighbours' memberships,
      $u_i = \frac{\sum_j w_j u_{ij}}{\sum_j w_j}$. A neighbour at distance $d$ has weight
      $d^{-2/(m - 1)}$, which is $1/d^2$ for the usual fuzzifier $m = 2$.
    why: >-
      With $m = 2$, neighbours wholly in A, B and B at distances 1, 2 and 4 give A a membership of
      $1/1.3125 = 0.762$.

  - id: fuzzy-knn-benefit
    kind: fuzzy-knn
    question: What does fuzzy KNN's output tell you that a plain KNN label does not?
    answer: >-
      How clear the decision is. Memberships of 0.95 and 0.05 give the same label as 0.51 and 0.49,
      but the second case is borderline and can be sent for review.

  - id: knn-essay
    kind: knn
    question: Explain the k-nearest neighbours algorithm, with its strengths and weaknesses.
    marks: 10
    points:
      - >-
        KNN is a supervised, lazy method: training only stores the labelled examples.
      - >-
        For a query, it computes the distance to each stored example, such as Euclidean or Manhattan
        distance.
      - It selects the $k$ nearest examples.
      - For classification it predicts their majority class.
      - For regression it predicts the mean of their targets.
      - The neighbours may be weighted, for example by $1/d^2$, so that nearer ones count for more.
      - A small $k$ overfits and a large $k$ underfits, so $k$ is chosen by cross-validation.
      - Features should be scaled, or those with large ranges dominate the distance.
      - It is simple and non-parametric, and can follow non-linear boundaries.
      - >-
        It is slow to predict on large data, and sensitive to irrelevant features, outliers and
        imbalance.
