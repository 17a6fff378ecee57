topic: decision-trees
cards:
  - id: tree-anatomy
    cloze: >-
      In a decision tree, the first test is at the {{c1::root}}, each decision node tests {{c2::an
      attribute}}, each branch is {{c3::an outcome of that test}}, and each leaf holds {{c4::a
      prediction}}.

  - id: tree-prediction-cost
    question: How does a decision tree predict for a new row, and why is that cheap?
    answer: >-
      It starts at the root, follows the branch that each test selects, and returns the value in the
      leaf it reaches. Only one path is visited, so the cost is the depth: 10 tests in a balanced
      binary tree with 1,024 leaves.

  - id: tree-stopping-rules
    kind: decision-tree
    question: With no limit on depth or size, when does ID3 stop splitting and make a leaf?
    answer: |
      In three cases:

      - All the rows share one class: predict it.
      - No attributes are left: predict the majority class.
      - No rows reach the branch: predict the parent's majority class.

  - id: tree-greedy-search
    question: Why does choosing the best split at every node not guarantee the smallest tree?
    answer: >-
      The search is greedy: it looks one split ahead and never goes back. If the class is $A$ XOR
      $B$, each of the two has zero gain alone on balanced data, so an irrelevant attribute with a
      little chance gain can be chosen ahead of them.

  - id: tree-algorithms-compared
    kind: decision-tree
    question: How do ID3, C4.5 and CART differ in their split criterion and their branching?
    answer: |
      CART is the only one that is always binary, and the only one that also does regression.

      | Method | Criterion | Branches |
      |---|---|---|
      | ID3 | Information gain | One per value |
      | C4.5 | Gain ratio | One per value; two if numeric |
      | CART | Gini; squared error | Always two |

  - id: cart-three-valued-attribute
    question: >-
      Standard CART splits a node on Colour, which takes the values red, green and blue. What does
      the split look like?
    answer: Two branches, such as {red} against {green, blue}
    why: >-
      CART is always binary: it tries the ways of dividing the values into two groups, and may
      divide a group again lower down.
    wrong:
      - option: Three branches, one each for red, green and blue
        why: A branch per value is how ID3 and C4.5 split.
      - option: Two branches, after the rarest colour's rows are dropped
        why: No rows are discarded; two colours share a branch.
      - option: Three branches, each holding a pair of colours
        why: >-
          Branches never overlap: each row goes down exactly one.

  - id: entropy-formula
    kind: entropy
    cloze: >-
      A node whose classes have shares $p_1, \ldots, p_K$ has entropy, in bits, $H$ =
      {{c1::$-\sum_k p_k \log_2 p_k$}}, where $0 \log_2 0$ is taken as {{c2::0}}.
    why: The sum has one term for every class, not only a yes term and a no term.

  - id: entropy-four-equal-classes
    kind: entropy
    question: A node holds four classes in equal numbers. What is its entropy in bits?
    answer: 2
    why: >-
      Entropy runs from 0 to $\log_2 K$ for $K$ classes, so it stays within 0 to 1 only for two.
      Three equal classes give 1.585 bits and four give 2.
    wrong:
      - option: 1
        why: 1 bit is the maximum for two classes only.
      - option: 0.75
        why: That is the Gini impurity, $1 - 4 \times 0.25^2$.
      - option: 0.5
        why: That is one class's term, $-0.25 \log_2 0.25$; all four must be added.

  - id: entropy-measures-impurity
    kind: entropy
    question: Which of these nodes, given as (positive, negative) counts, has the highest entropy?
    answer: (3, 3)
    why: >-
      Entropy measures impurity, and depends only on the class shares. An even two-way mix gives 1
      bit; a pure node gives 0.
    wrong:
      - option: (8, 0)
        why: This node is pure, so its entropy is the lowest possible, 0.
      - option: (90, 10)
        why: >-
          The number of rows is irrelevant: shares of 0.9 and 0.1 give 0.469 bits.
      - option: (20, 40)
        why: Shares of one third and two thirds give 0.918 bits, short of an even mix.

  - id: entropy-log-base
    kind: entropy
    question: >-
      For a node with 9 positive and 5 negative rows, one student finds an entropy of 0.940 and
      another 0.652. Why do they differ, and would they choose different splits?
    answer: >-
      The first used $\log_2$ (bits) and the second $\ln$ (nats). Changing the base multiplies every
      entropy and gain by one constant, so the same split wins; state the base with the answer.

  - id: information-gain-formula
    kind: info-gain
    question: >-
      What is the information gain of splitting a set $S$ on an attribute $A$, and how does ID3 use
      it?
    answer: |
      It is the parent's entropy less the size-weighted entropy of the children $S_v$:

      $$\text{Gain}(S, A) = H(S) - \sum_v \frac{\lvert S_v \rvert}{\lvert S \rvert} H(S_v)$$

      ID3 splits on the attribute with the highest gain: the one that leaves least uncertainty about the class.

  - id: information-gain-weighting
    kind: info-gain
    question: >-
      A node with (positive, negative) counts (5, 5) can be split into (1, 0) and (4, 5), or into
      (4, 1) and (1, 4). Which split has the higher information gain, and why does a plain average
      of the children mislead?
    answer: >-
      The second, with gain 0.278 bits against 0.108. A plain average gives the first split an
      entropy of 0.496, but its pure child holds only one row in ten: weighted by size it leaves
      0.892, against 0.722 for the second.

  - id: information-gain-small-example
    kind: info-gain
    question: >-
      A node with (positive, negative) counts (4, 4) is split into (2, 0) and (2, 4), whose
      entropies are 0 and 0.918 bits. What is the information gain?
    answer: 0.311
    why: The parent has 1 bit, so the gain is $1 - \frac{6}{8} \times 0.918$, about 0.311.
    wrong:
      - option: 0.689
        why: That is the entropy left after the split; the gain is what was removed.
      - option: 0.541
        why: This averages the children equally, although they hold 2 and 6 rows.
      - option: 0.082
        why: This subtracts the children's entropies without weighting them.

  - id: information-gain-zero
    kind: info-gain
    question: When is the information gain of a split zero, and can it be negative?
    answer: >-
      It is zero exactly when every child has the same class shares as the parent, as when (4, 8)
      splits into (1, 2) and (3, 6). It is never negative, though one child may be less pure than
      the parent.

  - id: gini-formula-meaning
    kind: gini
    question: What is the Gini impurity of a node, and what probability does it equal?
    answer: >-
      $1 - \sum_k p_k^2$, where $p_k$ are the class shares. It is the chance that two rows drawn
      from the node at random, with replacement, belong to different classes.

  - id: gini-maximum-three-classes
    kind: gini
    question: >-
      What is the largest Gini impurity, $1 - \sum_k p_k^2$, that a node can have when there are
      three classes?
    answer: 0.667
    why: >-
      The maximum is $1 - 1/K$, reached when the $K$ classes are equally common. So three equal
      classes are worse than an even two-way mix.
    wrong:
      - option: 0.500
        why: 0.5 is the maximum for two classes only.
      - option: 1.585
        why: That is the largest entropy, $\log_2 3$ bits; Gini impurity is always below 1.
      - option: 0.333
        why: That is $\sum_k p_k^2$ for equal shares, before it is subtracted from 1.

  - id: gini-of-a-split
    kind: gini
    question: >-
      A split gives children with (positive, negative) counts (4, 0) and (2, 4). What is its
      weighted Gini impurity, and is higher or lower better?
    answer: >-
      The children have impurities 0 and $\frac{4}{9}$, so the split scores
      $\frac{4}{10} \times 0 + \frac{6}{10} \times \frac{4}{9} \approx 0.267$. The lowest weighted
      impurity wins.

  - id: gini-versus-entropy
    question: How do trees grown with Gini impurity compare with trees grown with entropy?
    answer: They are usually much alike, but can differ at some splits
    why: >-
      Both measures are 0 at a pure node and peak at an even mix. Gini saves a logarithm, but
      sorting and scanning the rows tend to dominate the training time.
    wrong:
      - option: They are identical, as Gini is entropy times a constant
        why: The curves are similar but not proportional, so they can rank two splits differently.
      - option: Gini trees are usually far more accurate on large data sets
        why: Neither criterion is reliably more accurate, at any size.
      - option: Entropy trees can handle many classes, but Gini trees only two
        why: Both measures sum over any number of classes.

  - id: tree-why-not-error-rate
    question: >-
      Why are trees grown with entropy or Gini impurity rather than the misclassification rate?
    answer: >-
      The error rate ignores progress that does not change a majority. Splitting (8, 2) into (5, 0)
      and (3, 2) leaves 2 errors, as before, although half the rows are now in a pure node; entropy
      and Gini both fall.

  - id: information-gain-id-column
    kind: gain-ratio
    question: >-
      A table has a column of unique customer IDs, treated as categories. What does ID3 make of that
      column?
    answer: It gives it the highest possible gain
    why: >-
      Each branch holds one row and so is pure, which makes the gain the whole of the parent's
      entropy. The split is useless for new rows: information gain is biased towards many-valued
      attributes.
    wrong:
      - option: It gives it a gain of exactly zero
        why: >-
          An ID says nothing about new rows, but gain is measured on the training rows, which it
          separates perfectly.
      - option: It gives it a negative gain, as a penalty
        why: Information gain is never negative, and has no penalty for branches.
      - option: It skips it, as it has too many distinct values
        why: ID3 has no such guard; C4.5's gain ratio was designed to reduce this bias.

  - id: gain-ratio-formula
    kind: gain-ratio
    cloze: >-
      Gain ratio is information gain divided by {{c1::the split information, which is the entropy of
      the branch sizes}}. It counters the bias of information gain towards attributes with
      {{c2::many values}}.
    why: >-
      A gain of 0.5 bits from two equal branches has ratio $0.5/1 = 0.5$; the same gain from four
      equal branches has ratio $0.5/2 = 0.25$.

  - id: gain-ratio-weakness
    kind: gain-ratio
    question: When does gain ratio overrate an attribute, and how does C4.5 guard against it?
    answer: >-
      When nearly all the rows take one value, the split information is close to 0, so even a small
      gain gives a large ratio. C4.5 compares ratios only among attributes whose gain is at least
      average; exercises often skip this guard and take the highest ratio.

  - id: tree-attribute-reuse
    kind: decision-tree
    question: Can the same attribute be tested twice on one path from root to leaf?
    answer: >-
      Yes, after a binary split: Age ≤ 60 can be followed by Age ≤ 30. After a split with one branch
      per value it is pointless, because all the rows in a branch share that value.

  - id: id3-below-the-root
    kind: decision-tree
    question: >-
      ID3 has put Outlook at the root. How does it choose the attribute for the Sunny branch?
    answer: It recomputes each remaining gain on the Sunny rows alone
    why: >-
      Each branch is a fresh, smaller problem, so different branches can choose different
      attributes.
    wrong:
      - option: It takes the attribute that had the second-highest gain at the root
        why: Gains change once the rows are filtered; the runner-up at the root may be useless here.
      - option: It recomputes each remaining gain on the whole table
        why: >-
          That would only repeat the root's figures; rows that are not Sunny never reach this node.
      - option: It takes the attribute with the fewest values
        why: The choice rests on how well an attribute separates the classes.

  - id: id3-small-table
    kind: decision-tree
    question: >-
      Five rows (Sky, Wind, Play) are (Sun, Weak, Yes), (Sun, Strong, Yes), (Rain, Weak, Yes),
      (Rain, Strong, No) and (Rain, Strong, No). At the root, Sky and Wind tie on gain and Sky is
      chosen. What tree does ID3 finish with?
    answer: >-
      Sun is pure, so it becomes a Yes leaf. The three Rain rows are mixed and are split on Wind,
      which gives two pure leaves: Weak is Yes and Strong is No.

  - id: regression-tree-name
    kind: regression-tree
    question: What makes a decision tree a regression tree?
    answer: Its target is numeric
    why: >-
      Only the target matters: a tree that predicts a price from a district name is a regression
      tree.
    wrong:
      - option: Its input features are numeric
        why: A tree that predicts benign or malignant from tumour size is a classification tree.
      - option: Each outcome depends on earlier decisions
        why: That is true of every decision tree.
      - option: It tests several variables, not one
        why: Classification and regression trees can both use any number of variables.

  - id: tree-feature-types
    question: Is a classification tree limited to one variable, or to categorical variables?
    answer: >-
      Neither. Classification and regression trees can both use any number of features, numeric or
      categorical: a loan tree may test Income ≤ 30,000 and then Owns home = yes to predict approve
      or refuse.

  - id: regression-tree-criterion
    kind: regression-tree
    question: How does a standard CART regression tree choose a split?
    answer: By the largest fall in squared error
    why: >-
      Each child predicts its own mean, and the split with the least total squared error about those
      means wins. That is the same as the least size-weighted variance.
    wrong:
      - option: By the largest information gain
        why: Class entropy needs class shares, which a numeric target does not have.
      - option: By the lowest weighted Gini impurity
        why: Gini impurity is CART's criterion for classification.
      - option: By the most even division of the rows
        why: Equal sizes say nothing about whether the targets in a child are alike.

  - id: regression-tree-split-value
    kind: regression-tree
    question: >-
      A regression tree splits the targets 1, 3, 8 and 12 into {1, 3} and {8, 12}. By how much does
      the sum of squared errors fall?
    answer: >-
      By 64. About the parent's mean, 6, it is $25 + 9 + 4 + 36 = 74$; about the children's own
      means, 2 and 10, it is $2 + 8 = 10$. Divided by the 4 rows, that is a variance reduction of
      16.

  - id: regression-tree-leaf-mean
    kind: regression-tree
    question: >-
      A leaf of a regression tree holds the targets 2, 3 and 10. What does it predict under squared
      error, and why?
    answer: >-
      Their mean, 5, because the mean is the constant with the least squared error. Under absolute
      error it would predict the median, 3.

  - id: regression-tree-extrapolation
    question: >-
      A fully grown regression tree is trained on $y = 2x$ for $x = 1, 2, \ldots, 10$. What does it
      predict at $x = 100$?
    answer: 20
    why: >-
      The query falls in the same leaf as $x = 10$. A tree's output is a step function, so it cannot
      follow a trend beyond its data.
    wrong:
      - option: 200
        why: A linear model would say this, but each leaf holds a constant, not a slope.
      - option: 11
        why: That is the mean of all the targets, which only a tree with no splits would predict.
      - option: 0
        why: Every input reaches some leaf, and gets the mean of that leaf's training targets.

  - id: tree-feature-scaling
    question: Why does a decision tree need no feature scaling?
    answer: >-
      Each split compares one feature with a threshold, so only the order of its values matters.
      Height ≤ 1.7 m and Height ≤ 170 cm divide the rows identically.

  - id: tree-axis-parallel-boundary
    question: >-
      Why does an ordinary decision tree need many nodes to learn the simple rule $x_1 > x_2$?
    answer: >-
      Each test involves one feature, so the boundary is made of pieces parallel to the axes and a
      diagonal becomes a staircase. Given the feature $x_1 - x_2$, it needs one split.

  - id: tree-instability
    question: Why is a single deep decision tree called unstable?
    answer: >-
      Changing a few training rows can change an early split, and with it the whole subtree below.
      This high variance is why ensembles of trees usually predict better than one tree.

  - id: tree-impurity-importance
    question: How is a feature's impurity importance computed in a tree, and why can it mislead?
    answer: >-
      It is the sum, over the nodes that split on the feature, of the fall in impurity weighted by
      the node's share of the rows. Features with many values get more chances to fit noise, so even
      a random ID can rank highly; permutation importance on held-out data is safer.

  - id: attribute-selection-measures-short
    question: Explain the attribute selection measures used to grow a decision tree.
    marks: 5
    points:
      - >-
        A measure scores each candidate split by how much purer it makes the children, and the
        best-scoring attribute is chosen.
      - >-
        Information gain (ID3) is the parent's entropy, $-\sum_k p_k \log_2 p_k$, less the
        size-weighted entropy of the children; the highest wins.
      - >-
        Gain ratio (C4.5) divides the gain by the split information, to counter the bias towards
        many-valued attributes; the highest wins.
      - >-
        Gini impurity (CART) is $1 - \sum_k p_k^2$; the split with the lowest size-weighted impurity
        wins.
      - >-
        For a numeric target, the split that most reduces the squared error about the children's
        means wins.

  - id: id3-in-full
    kind: decision-tree
    question: Explain how ID3 builds a decision tree and how the tree is used, with an example.
    marks: 10
    points:
      - >-
        A tree has a root, decision nodes that test attributes, branches for their values, and
        leaves that give a class.
      - >-
        ID3 works top-down and greedily, starting with all the training rows at the root and never
        backtracking.
      - >-
        The impurity of a node is its entropy, $H = -\sum_k p_k \log_2 p_k$, which is 0 when the
        node is pure.
      - >-
        An attribute's information gain is the node's entropy less the size-weighted entropy of the
        children it would create.
      - >-
        The attribute with the highest gain becomes the test, with one branch for each of its
        values.
      - >-
        The procedure repeats on each branch, using only that branch's rows and the attributes not
        yet used on the path.
      - >-
        It stops at a pure node, or with a majority-class leaf when the attributes or the rows run
        out.
      - >-
        An example shows a gain being worked out: splitting (4, 4) into (2, 0) and (2, 4) gains
        0.311 bits, for instance.
      - >-
        A new row is classified by following its values from the root to a leaf; each path is an
        if-then rule.
      - >-
        ID3 prefers short trees with high-gain attributes near the root, but can overfit and favours
        many-valued attributes.

  - id: tree-strengths-weaknesses
    question: Discuss the strengths and weaknesses of decision trees.
    marks: 10
    points:
      - A small tree is easy to explain, since each path reads as an if-then rule.
      - >-
        Prediction is cheap: it takes one test per level.
      - Trees take numeric and categorical features together, and need no scaling.
      - They capture non-linear effects and interactions, for both classification and regression.
      - >-
        They select features as they grow and give a rough importance ranking, though it favours
        many-valued features.
      - A fully grown tree overfits, so it needs limits or pruning.
      - >-
        Trees are unstable: a small change in the data can give a very different tree.
      - >-
        Numeric predictions come in steps, so smooth trends are fitted poorly and never
        extrapolated.
      - With many classes and few examples, the leaves rest on too few rows to be reliable.
      - >-
        Training must sort and scan each numeric feature, and pruning must compare many subtrees,
        yet the greedy result may not be the best tree.
