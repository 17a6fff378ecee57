topic: instance-based
cards:
  - id: instance-based-idea
    question: Why is instance-based learning also called memory-based learning?
    answer: >-
      The stored training examples serve as the model. Instead of summarising them in a formula, it
      answers each query from the examples most similar to it.

  - id: instance-based-methods
    cloze: >-
      Among instance-based methods, {{c1::k-nearest neighbours}} votes among nearby examples,
      {{c2::locally weighted regression}} fits a small model around the query, and {{c3::case-based
      reasoning}} adapts the solution of a similar past problem.
    why: All three put off generalising until a query arrives.

  - id: lazy-learner-spotting
    question: Which of these is a lazy learner?
    answer: Locally weighted regression
    why: >-
      A lazy learner waits for the query before it generalises. This one fits a new model for each
      query.
    wrong:
      - option: Multinomial logistic regression
        why: It fits its weights beforehand, and can then discard the data.
      - option: Gaussian naive Bayes
        why: Its training is quick, but it still builds its model before any query.
      - option: An ID3 decision tree
        why: The whole tree is grown before any query is seen.

  - id: lazy-eager-compared
    question: Compare lazy and eager learners by when they do their work and what they keep.
    answer: |-
      A lazy learner generalises after seeing the query; an eager one does so before.

      | Aspect | Lazy | Eager |
      |---|---|---|
      | Training | Just stores data | Fits a model |
      | Prediction | Often slow | Usually fast |
      | Keeps | The examples | The model |
      | Example | KNN | Decision tree |

  - id: lazy-richer-hypotheses
    question: >-
      Why can a lazy learner that fits straight lines model a curve, when an eager one cannot?
    answer: >-
      The eager learner must commit to one line for all future queries. The lazy one picks a
      different line around each query, and those local pieces together trace a curve.

  - id: lazy-when-suitable
    question: Which situation most favours a lazy learner over an eager one?
    answer: New examples arrive constantly, and queries are few
    why: >-
      Adding an example is just storing it, with no retraining, and the high cost of a query is
      seldom paid.
    wrong:
      - option: The data is fixed, and queries must be fast
        why: It is better to pay once for training and get cheap predictions.
      - option: The device has very little memory
        why: A lazy learner has to keep its examples.
      - option: Most of the features are irrelevant to the target
        why: Irrelevant features corrupt the distances that it relies on.

  - id: non-parametric-meaning
    question: What makes a method *non-parametric*?
    answer: Its complexity can grow with the data
    why: >-
      A line has two parameters whether it is fitted to ten rows or a million, so it is parametric.
      KNN's model grows with every row.
    wrong:
      - option: It has no settings that need to be tuned
        why: KNN is non-parametric, yet $k$ and the distance must be chosen.
      - option: It puts off all of its work until a query arrives
        why: That is laziness. A decision tree is non-parametric but eager.
      - option: Its decision boundary is not a straight line
        why: A quadratic classifier has a curved boundary and a fixed set of parameters.

  - id: parametric-when-better
    question: When does a parametric model tend to beat a non-parametric one?
    answer: >-
      When data is scarce or has many dimensions, and the assumed form is roughly right. A few
      parameters can be estimated well from few rows, whereas local methods need examples near every
      query.

  - id: lwr-objective
    kind: locally-weighted-regression
    question: What does locally weighted regression minimise to answer one query?
    answer: >-
      The weighted squared error $\sum_i w_i (y_i - \hat{y}_i)^2$, where $w_i$ is larger for
      examples nearer the query. The fitted line is used for that query alone, since the next query
      has different weights.

  - id: lwr-kernel-weight
    kind: locally-weighted-regression
    cloze: >-
      With a Gaussian kernel of bandwidth $\tau$, locally weighted regression gives an example at
      distance $d$ from the query the weight {{c1::$\exp(-d^2/(2\tau^2))$}}.
    why: >-
      With $\tau = 1$, distances 0, 1 and 2 get weights 1, 0.607 and 0.135. Some texts leave out the
      2, which only rescales $\tau$.

  - id: lwr-wide-bandwidth
    kind: locally-weighted-regression
    question: >-
      What does locally weighted linear regression approach as its bandwidth grows very large?
    answer: Ordinary least squares
    why: All the weights become equal, so every query gets the same global line.
    wrong:
      - option: The nearest example's target value
        why: Following the nearest points comes from a very small bandwidth.
      - option: The mean of all the training targets
        why: That is the limit for a local *constant*. A local line keeps its slope.
      - option: A curve through every point
        why: A wide kernel smooths more, not less.

  - id: lwr-narrow-bandwidth
    kind: locally-weighted-regression
    question: What goes wrong in locally weighted regression when the bandwidth is too small?
    answer: >-
      Each fit rests on just one or two points, so the curve follows their noise: low bias but high
      variance. Choose the bandwidth by cross-validation, as you would $k$ in KNN.

  - id: lwr-versus-linear
    kind: locally-weighted-regression
    question: Compare locally weighted regression with ordinary linear regression.
    answer: |-
      The local method gains flexibility, and pays for it at query time.

      | Aspect | Ordinary | Locally weighted |
      |---|---|---|
      | Fits | Once | For each query |
      | Row weights | Equal | Fall with distance |
      | Shape | One line | A flexible curve |
      | Keeps | Coefficients | All the data |

  - id: lwr-extends-knn
    kind: locally-weighted-regression
    question: In what sense does locally weighted regression extend KNN regression?
    answer: >-
      KNN's average is a local **constant**, fitted with weight 1 for the $k$ nearest points and 0
      for the rest. Locally weighted regression allows smooth weights and a local **line**, which
      follows the trend better at the edges of the data.

  - id: cbr-cycle
    cloze: >-
      Case-based reasoning has four steps: {{c1::retrieve}} a similar past case, {{c2::reuse}} its
      solution, {{c3::revise}} that solution after testing it, and {{c4::retain}} the result as a
      new case.
    why: >-
      A help desk finds a similar old ticket, applies its fix, corrects the fix if it fails, and
      files the outcome. The last step is where the system learns.

  - id: cbr-versus-knn
    question: What chiefly distinguishes case-based reasoning from KNN?
    answer: It uses rich symbolic cases and adapts their solutions
    why: >-
      A case may be a design, a plan or a legal dispute, so matching and adapting it call for
      knowledge of the domain.
    wrong:
      - option: It builds a general model before any query
        why: Both methods are lazy.
      - option: It needs no measure of similarity
        why: Retrieval depends on similarity, though it need not be Euclidean.
      - option: It discards each case once it has been used
        why: It retains cases, and its library grows.

  - id: instance-based-essay
    question: Explain instance-based learning and its main methods.
    marks: 10
    points:
      - >-
        Instance-based learning stores the training examples instead of building one explicit global
        model.
      - >-
        It is lazy: generalisation waits for a query, which is answered from similar stored
        examples.
      - >-
        It depends on a measure of similarity or distance, such as Euclidean distance on scaled
        features.
      - KNN predicts the majority class, or the mean target, of the $k$ nearest examples.
      - Locally weighted regression fits a simple model, such as a line, afresh around each query.
      - Its kernel gives nearer examples more weight, and the bandwidth sets how local the fit is.
      - >-
        Case-based reasoning solves a new problem by adapting similar past cases with rich, symbolic
        descriptions.
      - Its cycle is retrieve, reuse, revise and retain.
      - >-
        Advantages: almost no training, easy addition of new data, and local fits that capture
        complex functions.
      - >-
        Disadvantages: slow queries, large storage, and sensitivity to irrelevant features and
        scale.

  - id: lwr-essay
    kind: locally-weighted-regression
    question: Explain locally weighted linear regression.
    marks: 5
    points:
      - >-
        It is a lazy, non-parametric method that keeps the training data and fits a new line for
        each query.
      - >-
        Each example gets a weight that falls with its distance $d$ from the query, such as
        $\exp(-d^2/(2\tau^2))$.
      - >-
        The line minimises the weighted sum of squared errors, and its value at the query is the
        prediction.
      - >-
        A small bandwidth $\tau$ follows noise, and a very large one gives ordinary linear
        regression.
      - It can follow curves without a global formula, but every prediction costs a new fit.
