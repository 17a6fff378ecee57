topic: svm
cards:
  - id: svm-optimal-hyperplane
    kind: svm-fit
    question: Many hyperplanes separate two classes perfectly. Which does a hard-margin SVM choose?
    answer: The one farthest from its nearest training point
    why: >-
      That is the maximum-margin, or optimal, hyperplane. It lies midway between the closest parts
      of the two classes.
    wrong:
      - option: The one lying midway between the two class means
        why: The means depend on every point; the SVM's boundary depends only on the nearest.
      - option: The one that passes closest to the origin
        why: >-
          The origin plays no part: shifting all the data shifts the boundary with it.
      - option: The one with the greatest mean distance to the points
        why: It maximises the smallest distance, not the mean.

  - id: svm-hyperplane-parts
    kind: svm-margin
    cloze: >-
      In the hyperplane $w \cdot x + b = 0$, the vector $w$ is {{c1::perpendicular}} to the
      hyperplane, and a point is classified by {{c2::the sign of $w \cdot x + b$}}.
    why: >-
      With two features the hyperplane is a line, and with three a plane. Changing $b$ slides it
      without turning it.

  - id: svm-why-wide-margin
    question: Why does a wider margin tend to generalise better?
    answer: >-
      A point must move further before it crosses the boundary, so new points that resemble the
      training points land on the right side. Demanding a wide margin also rules out most
      boundaries, which limits overfitting.

  - id: svm-discriminative
    question: Why is an SVM called a discriminative classifier?
    answer: >-
      It learns the boundary between the classes directly, whereas a generative model such as naive
      Bayes learns how each class's data is distributed. The SVM's score $w \cdot x + b$ is not a
      probability.

  - id: svm-margin-width
    kind: svm-margin
    question: >-
      An SVM has $w = (3, 4)$, with its margin planes at $w \cdot x + b = \pm 1$. What is the full
      width between those planes?
    answer: 0.40
    why: The full width is $2/\lVert w \rVert$, and $\lVert w \rVert = 5$.
    wrong:
      - option: 0.20
        why: >-
          That is $1/\lVert w \rVert$, from the boundary to one plane. Some books call this the
          margin, but it is half the width.
      - option: 0.08
        why: This divides by $\lVert w \rVert^2 = 25$.
      - option: 0.29
        why: This divides by $3 + 4$; the length of $w$ is $\sqrt{3^2 + 4^2}$.

  - id: svm-two-point-fit
    kind: svm-fit
    question: >-
      A hard-margin SVM is trained on just $(1, 1)$, labelled $-1$, and $(3, 3)$, labelled $+1$.
      Where is its boundary, and how wide is the margin?
    answer: >-
      It is their perpendicular bisector, $x_1 + x_2 = 4$, with $w = (0.5, 0.5)$ and $b = -2$. The
      margin is 1.414 on each side, or 2.828 in full; books use the word for either.

  - id: svm-point-distance
    kind: svm-margin
    question: >-
      How far is the point $(2, 1)$ from the hyperplane $3x_1 + 4x_2 - 5 = 0$, and by what formula?
    answer: >-
      The distance is
      $\frac{\lvert w \cdot x + b \rvert}{\lVert w \rVert} = \frac{\lvert 6 + 4 - 5 \rvert}{5} = 1$.
      Dividing by $\lVert w \rVert$ is needed because scaling $w$ and $b$ changes the score but not
      the plane.

  - id: svm-distance-by-lagrange
    kind: svm-margin
    question: >-
      How does a Lagrange multiplier give the distance from a point $x_0$ to the hyperplane
      $w \cdot x + b = 0$?
    answer: >-
      Minimise $\frac{1}{2} \lVert x - x_0 \rVert^2$ subject to $w \cdot x + b = 0$. Setting the
      Lagrangian's gradient to zero gives $x = x_0 - \lambda w$, and the constraint gives
      $\lambda = (w \cdot x_0 + b)/\lVert w \rVert^2$. The distance is
      $\lvert \lambda \rvert \lVert w \rVert = \lvert w \cdot x_0 + b \rvert / \lVert w \rVert$.

  - id: svm-primal-problem
    kind: svm-fit
    cloze: >-
      With labels $y_i = \pm 1$, a hard-margin SVM chooses $w$ and $b$ to minimise
      {{c1::$\frac{1}{2} \lVert w \rVert^2$}} subject to {{c2::$y_i (w \cdot x_i + b) \ge 1$}} for
      every row.
    why: >-
      The margin's full width is $2/\lVert w \rVert$, so the shortest $w$ gives the widest margin.
      The constraints keep each point on its own side of it.

  - id: support-vectors-short
    kind: svm-fit
    question: What are support vectors?
    marks: 2
    points:
      - >-
        They are the training points that hold the margin in place (those with non-zero
        multipliers): they lie on it, nearest the hyperplane, or violate it if it is soft.
      - They alone determine the hyperplane, so removing any other point leaves it unchanged.

  - id: svm-remove-non-support-vector
    kind: svm-fit
    question: >-
      A correctly classified point far outside the margin is deleted, and a linear SVM is retrained
      with the same $C$. What happens to the boundary?
    answer: It stays exactly where it was
    why: >-
      The point's multiplier was 0, so it contributed nothing to $w = \sum_i \alpha_i y_i x_i$. This
      is why the solution is called sparse.
    wrong:
      - option: It moves towards that point's class
        why: Only support vectors hold the boundary in place, and this point is not one.
      - option: It moves away from that point's class
        why: A classifier built on class means could move; an SVM ignores points beyond the margin.
      - option: It stays, but the margin widens
        why: The margin is set by the support vectors, which have not changed.

  - id: svm-soft-support-vectors
    question: In a soft-margin SVM, can a point far from the boundary be a support vector?
    answer: >-
      Yes, if it is on the wrong side. Every point that violates the margin has multiplier
      $\alpha_i = C$, however distant it is, so "the closest points" describes only the hard-margin
      case.

  - id: svm-dual-weights
    kind: svm-fit
    cloze: >-
      From the multipliers $\alpha_i \ge 0$ of a linear SVM's dual problem, $w$ =
      {{c1::$\sum_i \alpha_i y_i x_i$}}, and the multipliers satisfy $\sum_i \alpha_i y_i$ =
      {{c2::0}}.
    why: >-
      These come from setting the Lagrangian's derivatives in $w$ and $b$ to zero. Then
      $b = y_s - w \cdot x_s$ for any support vector $x_s$ that lies on the margin.

  - id: svm-why-soft-margin
    kind: svm-margin
    question: Why is a soft margin needed, and how does it change the SVM's objective?
    answer: >-
      A hard margin has no solution when classes overlap, and one outlier can squeeze it. A soft
      margin lets each point fall short by a slack $\xi_i \ge 0$, and minimises
      $\frac{1}{2} \lVert w \rVert^2 + C \sum_i \xi_i$.

  - id: svm-large-c
    question: >-
      In a soft-margin SVM that minimises $\frac{1}{2} \lVert w \rVert^2 + C \sum_i \xi_i$, what
      does raising $C$ tend to do?
    answer: Narrow the margin and raise the risk of overfitting
    why: >-
      $C$ is the price of a violation, so a large $C$ gives up width to fit the training points. It
      acts as the inverse of a regularisation strength.
    wrong:
      - option: Widen the margin and raise the risk of underfitting
        why: That is the effect of lowering $C$.
      - option: Widen the margin and reduce the total slack
        why: Total slack does fall, but the price is a longer $w$ and so a narrower margin.
      - option: Narrow the margin and strengthen the regularisation
        why: A larger $C$ makes the penalty on $w$ count for less, so regularisation weakens.

  - id: svm-hinge-loss-value
    kind: svm-margin
    question: >-
      A point with label $y = +1$ gets the SVM score $f(x) = w \cdot x + b = 0.3$. What is its hinge
      loss?
    answer: 0.7
    why: >-
      The loss is $\max(0, 1 - y f(x))$. The point is classified correctly, but it lies inside the
      margin and so still pays.
    wrong:
      - option: 0.0
        why: >-
          The right side is not enough: the loss is 0 only when $y f(x) \ge 1$.
      - option: 0.3
        why: That is the score; the loss is how far it falls short of 1.
      - option: 1.3
        why: That would be the loss if the label were $-1$.

  - id: svm-reading-slack
    kind: svm-margin
    question: >-
      In a soft-margin SVM, a point with label $y = \pm 1$ has slack
      $\xi = \max(0, 1 - y (w \cdot x + b))$. What does its size say about where the point lies?
    answer: |
      It measures how far the point falls short of its own margin plane; at $\xi = 1$ it is on the boundary.

      | Slack | Position | Classified |
      |---|---|---|
      | 0 | On or beyond the margin | Rightly |
      | Between 0 and 1 | Inside the margin | Rightly |
      | Above 1 | Across the boundary | Wrongly |

  - id: svm-circular-boundary
    kind: kernel
    question: >-
      One class lies inside the circle $x_1^2 + x_2^2 = 4$ and the other outside it. Which extra
      feature lets a linear SVM separate them, and why?
    answer: >-
      $z = x_1^2 + x_2^2$. In three dimensions the flat plane $z = 4$ divides the classes, and back
      in the original two it is the circle: the SVM is linear in feature space only.

  - id: kernel-what-it-returns
    kind: kernel
    question: In an SVM, what does a kernel $K(x, z)$ compute?
    answer: The dot product of the two points in a feature space
    why: >-
      $K(x, z) = \phi(x) \cdot \phi(z)$. The trick is that this one number is found without ever
      computing $\phi$.
    wrong:
      - option: The coordinates of the two points in a feature space
        why: That is the feature map $\phi$, which the kernel lets you avoid.
      - option: The distance between the two points in a feature space
        why: >-
          A kernel measures similarity: the RBF kernel is largest when the distance is 0.
      - option: The probability that the points share a class
        why: A kernel never sees the labels, and its value can be negative or above 1.

  - id: kernel-why-dual
    kind: kernel
    question: Why does the dual form of the SVM make the kernel trick possible?
    answer: >-
      The data enters the dual only through dot products between points, so each can be replaced by
      a kernel value. Prediction needs nothing more: $f(x) = \sum_i \alpha_i y_i K(x_i, x) + b$,
      summed over the support vectors.

  - id: kernel-quadratic-feature-map
    kind: kernel
    question: Which feature map does the kernel $(x \cdot z)^2$ stand for in two dimensions?
    answer: >-
      $\phi(x) = (x_1^2, \sqrt{2} x_1 x_2, x_2^2)$. For $x = (1, 2)$ and $z = (3, 1)$ the kernel
      gives $5^2 = 25$, and the mapped vectors give $9 + 12 + 4 = 25$ with more work.

  - id: kernel-linear-when
    kind: kernel
    question: What is the linear kernel, and when is it the sensible choice?
    answer: >-
      The plain dot product, $K(x, z) = x \cdot z$, which gives a flat boundary. It suits data with
      very many features, such as word counts, which is often nearly separable already, and data
      with too many rows for other kernels.

  - id: kernel-polynomial-value
    kind: kernel
    question: >-
      What is the polynomial kernel of degree 2 with constant 1 (and no scaling) for $x = (1, 2)$
      and $z = (3, 1)$?
    answer: 36
    why: >-
      The kernel is $(x \cdot z + c)^d$, with the constant inside the power: $(5 + 1)^2$.
    wrong:
      - option: 26
        why: This is $1 + 5^2$, with the constant left outside the power.
      - option: 11
        why: This is $1 + 5 \times 2$, which multiplies by the degree.
      - option: 25
        why: This is $5^2$, the kernel with constant 0.

  - id: kernel-polynomial-degree
    kind: kernel
    question: What does the degree $d$ control in the polynomial kernel $(x \cdot z + 1)^d$?
    answer: >-
      The feature space holds all products of up to $d$ inputs. Degree 1 gives a flat boundary and
      degree 2 allows ellipses, parabolas and hyperbolas; higher degrees bend more and overfit more
      easily.

  - id: kernel-rbf-formula
    kind: kernel
    question: Which of these is the RBF (Gaussian) kernel, for $\gamma > 0$?
    answer: $\exp(-\gamma \lVert x - z \rVert^2)$
    why: >-
      The whole distance is squared, so the value is 1 for identical points and falls towards 0. For
      $(1, 2)$ and $(3, 1)$ with $\gamma = 0.5$ it is $e^{-2.5} \approx 0.082$.
    wrong:
      - option: $\exp(-\gamma \sum_i (x_i - z_i^2))$
        why: >-
          This squares only the second vector. For $(1, 2)$ and $(3, 1)$ with $\gamma = 0.5$ it
          gives 33.1, but an RBF value cannot exceed 1.
      - option: $\exp(\gamma \lVert x - z \rVert^2)$
        why: Without the minus sign, similarity would grow with distance.
      - option: $\exp(-\gamma (x \cdot z)^2)$
        why: The RBF kernel depends on the distance between the points, not their dot product.

  - id: kernel-rbf-gamma-sigma
    kind: kernel
    cloze: >-
      The RBF kernel $\exp(-\gamma \lVert x - z \rVert^2)$ is a Gaussian of standard deviation
      $\sigma$ when $\gamma$ = {{c1::$1/(2 \sigma^2)$}}, so a large $\gamma$ means a {{c2::narrow}}
      bump round each support vector.
    why: >-
      $\sigma = 1$ gives $\gamma = 0.5$, though some books leave out the 2. This $\gamma$ is just a
      number to tune, and has nothing to do with the gamma function.

  - id: kernel-rbf-large-gamma
    question: >-
      An RBF SVM draws a tiny island round each training point and does badly on new data. Which
      change is most likely to help?
    answer: Lower $\gamma$
    why: Each support vector's influence then reaches further, which smooths the boundary.
    wrong:
      - option: Raise $\gamma$
        why: That narrows each point's influence and shrinks the islands further.
      - option: Raise $C$
        why: That presses the model to fit every training point even harder.
      - option: Lower $\sigma$
        why: Since $\gamma = 1/(2 \sigma^2)$, this is the same as raising $\gamma$.

  - id: kernel-rbf-default
    question: Why is the RBF kernel a common first choice for a non-linear SVM?
    answer: >-
      Its feature space is infinite-dimensional, so it can approximate almost any boundary, yet it
      has only one parameter, $\gamma$, to tune alongside $C$. It assumes only that nearby points
      tend to share a class.

  - id: kernel-validity
    question: >-
      Linear, polynomial and RBF are not the only kernels. What makes a function a valid kernel?
    answer: >-
      It must be symmetric, and its matrix of values on any set of points must be positive
      semi-definite (Mercer's condition). It is then a dot product in some feature space, even for
      inputs such as strings or graphs.

  - id: kernel-cannot-always-separate
    question: Can a suitable kernel make any training set separable?
    answer: >-
      No. Identical inputs with opposite labels map to the same point under every kernel. And where
      separation is possible it may only fit noise, so kernel SVMs still use a soft margin.

  - id: svm-feature-scaling
    kind: scaling
    question: Why should features be scaled before training an SVM?
    answer: >-
      Margins and kernels are built on distances and dot products, so a feature with large units
      dominates. Beside salaries that differ by thousands, ages that differ by tens are almost
      ignored by an RBF kernel.

  - id: svm-hard-setting
    question: Which of these is the greatest practical difficulty for a kernel SVM?
    answer: Several million training rows
    why: >-
      The dual has a variable for each row and involves a kernel value for each pair, so time grows
      roughly as $n^2$ or worse. Linear SVM solvers scale far better.
    wrong:
      - option: More features than training rows
        why: With suitable regularisation SVMs often do well there, as on text and gene data.
      - option: A curved boundary between the classes
        why: That is what a non-linear kernel is for.
      - option: Many local minima in its objective
        why: The objective is convex, so every local minimum is global.

  - id: svm-overlapping-classes
    question: Why does an SVM lose some of its advantages when the classes overlap heavily?
    answer: >-
      Every point that violates the margin is a support vector, so the solution is no longer sparse
      and kernel predictions are slow. Probabilities matter most in the overlap, and its scores are
      not probabilities unless they are calibrated.

  - id: svm-dimension-cost
    question: >-
      In what sense is a kernel SVM's cost independent of dimension, and in what sense is it not?
    answer: >-
      The dual has one variable per training row, however large the feature space is. But each
      kernel value still takes time in proportion to the number of input features.

  - id: svm-convexity
    question: What does the convexity of SVM training guarantee?
    answer: >-
      Every local optimum is global and $w$ is unique, so there is no need for the random restarts
      that a neural network may want. The multipliers, and sometimes the soft-margin bias $b$, need
      not be unique.

  - id: svm-regression
    question: How is the SVM adapted to regression?
    answer: >-
      Support vector regression ignores errors smaller than $\varepsilon$ and charges larger ones
      linearly, while keeping $\lVert w \rVert$ small. Only the points on or outside this
      $\varepsilon$-tube can be support vectors.

  - id: svm-multiclass-count
    question: >-
      An SVM separates two classes. How many SVMs does the one-against-one scheme train for 5
      classes?
    answer: 10
    why: It trains one for each pair, $5 \times 4 / 2$, and lets them vote.
    wrong:
      - option: 5
        why: That is one-against-the-rest, with one SVM per class.
      - option: 20
        why: This counts each pair twice; A against B is the same as B against A.
      - option: 25
        why: This also pairs each class with itself, and counts both orders.

  - id: svm-applications
    question: Name some classic uses of SVMs. What do they share that suits the method?
    answer: >-
      Text classification, face detection, handwriting recognition, texture classification and
      detecting steganography (hidden messages). Each has many features and often few labelled
      examples, where a wide margin limits overfitting.

  - id: svm-in-full
    kind: svm-fit
    question: Explain support vector machines, with their strengths and weaknesses.
    marks: 10
    points:
      - >-
        An SVM is a supervised, discriminative model, used mainly for classification and also for
        regression.
      - >-
        It separates two classes with a hyperplane $w \cdot x + b = 0$, and predicts by the sign of
        $w \cdot x + b$.
      - It chooses the hyperplane with the widest margin, because that tends to generalise best.
      - >-
        The margin planes are $w \cdot x + b = \pm 1$, a width of $2/\lVert w \rVert$ apart
        ($1/\lVert w \rVert$ on each side).
      - >-
        Training minimises $\frac{1}{2} \lVert w \rVert^2$ subject to $y_i (w \cdot x_i + b) \ge 1$,
        a convex problem.
      - The support vectors, which lie on the margin or violate it, alone determine the hyperplane.
      - A soft margin allows violations, with $C$ trading them against the margin's width.
      - >-
        A kernel, such as the polynomial or RBF, gives a non-linear boundary by computing dot
        products in a feature space.
      - >-
        Strengths: it works well with many features, as in text and images, has a sparse solution,
        and has no bad local optima.
      - >-
        Weaknesses: kernel training is slow on many rows, the kernel and $C$ need tuning, and
        heavily overlapping classes give many support vectors.

  - id: kernel-trick-in-full
    kind: kernel
    question: Explain the kernel trick, and describe the linear, polynomial and Gaussian kernels.
    marks: 10
    points:
      - >-
        Some classes, such as a disc inside a ring, cannot be separated by a hyperplane in the input
        space.
      - >-
        A feature map $\phi$ to more dimensions can make them separable, as adding $x_1^2 + x_2^2$
        does for the ring.
      - The SVM's dual problem and its predictions use the data only through dot products.
      - A kernel gives $K(x, z) = \phi(x) \cdot \phi(z)$ directly, so $\phi$ is never computed.
      - >-
        The classifier is the sign of $\sum_i \alpha_i y_i K(x_i, x) + b$, which is linear in
        feature space and can be curved in the input space.
      - >-
        The linear kernel is $x \cdot z$; it is fast, and suits data with many features, such as
        text.
      - >-
        The polynomial kernel is $(x \cdot z + c)^d$; a higher degree $d$ gives a more flexible
        boundary.
      - >-
        The Gaussian (RBF) kernel is $\exp(-\gamma \lVert x - z \rVert^2)$, with an
        infinite-dimensional feature space.
      - >-
        A large $\gamma = 1/(2 \sigma^2)$ makes each point's influence local and risks overfitting;
        a small one smooths the boundary.
      - >-
        The kernel and its parameters are chosen by cross-validation; any symmetric positive
        semi-definite function will serve.
