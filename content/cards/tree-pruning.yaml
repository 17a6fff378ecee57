topic: tree-pruning
cards:
  - id: tree-overfit-diagnosis
    question: >-
      A decision tree scores 100% on its training data and 70% on validation data. Which change is
      most likely to help?
    answer: Raise the minimum number of rows per leaf
    why: >-
      The gap shows overfitting: tiny leaves have memorised noise. Larger leaves make each
      prediction rest on more evidence.
    wrong:
      - option: Raise the maximum depth of the tree
        why: The tree already fits every training row; it needs less freedom, not more.
      - option: Standardise the features before training again
        why: Splits depend only on the order of values, so the tree would not change.
      - option: Train it on a smaller sample of the rows
        why: With less data, a tree overfits more.

  - id: tree-underfit-diagnosis
    question: >-
      A tree of depth 1 scores 62% on training data and 61% on validation data, where other models
      reach 90%. What is wrong, and what is the cure?
    answer: >-
      It underfits: both scores are poor and close together, because one split cannot express the
      pattern. Let it grow deeper or prune it less; more rows will not help.

  - id: tree-why-deep-splits-overfit
    question: Why are the deepest splits of a tree the most likely to fit noise?
    answer: >-
      Each split divides the rows, so deep nodes hold very few: 1,000 rows halved eight times leave
      about 4. Among so few, some attribute often separates the classes by pure chance.

  - id: pre-pruning-timing
    question: When does pre-pruning act on a decision tree?
    answer: While it grows, by refusing further splits
    why: >-
      A node becomes a leaf when a rule is met, such as a depth limit, a minimum number of rows or a
      minimum gain.
    wrong:
      - option: Before it grows, by removing weak features
        why: That is feature selection. "Pre" means before the tree is fully grown.
      - option: After it has grown, by collapsing its weakest subtrees
        why: That is post-pruning.
      - option: At prediction time, by skipping tests
        why: Pruning changes the tree itself, during training.

  - id: post-pruning-example
    question: Which of these is post-pruning?
    answer: Replacing a subtree with a leaf when validation error does not rise
    why: >-
      Post-pruning, also called backward pruning, cuts back a tree that is already grown.
      Reduced-error and cost-complexity pruning are examples.
    wrong:
      - option: Setting a maximum depth of 4, chosen for its low validation error
        why: A depth limit halts growth, so it is pre-pruning however it is tuned.
      - option: Requiring at least 20 rows in a node before it may be split
        why: A minimum split size acts while the tree grows, so it is pre-pruning.
      - option: Declining any split whose information gain is less than 0.01 bits
        why: The split is never made, so this is pre-pruning.

  - id: pre-pruning-horizon
    question: Why can post-pruning find a better tree than stopping as soon as the gain is small?
    answer: >-
      A useless-looking split may open the way to good ones. For XOR the first split gains nothing
      and the next level classifies perfectly; early stopping never sees that, while post-pruning
      judges the whole subtree.

  - id: pre-pruning-tuning
    kind: cross-validation
    question: >-
      Why must a tree's maximum depth be chosen by validation, as in a cross-validated grid search,
      rather than by training accuracy?
    answer: >-
      Training accuracy never falls as the tree deepens, so it always favours a fully grown tree.
      Only held-out rows show where the extra splits start to fit noise.

  - id: tree-finite-growth
    question: Can a tree with no depth limit grow for ever on $n$ training rows?
    answer: >-
      No. Every split divides the rows, so there are at most $n$ non-empty leaves. Post-pruning
      exists because that finite, fully grown tree overfits.

  - id: cost-complexity-objective
    kind: pruning
    cloze: >-
      Cost-complexity pruning keeps the subtree that minimises {{c1::training error}} + $\alpha$ ×
      {{c2::the number of leaves}}, with $\alpha$ chosen by {{c3::cross-validation}}.
    why: >-
      $\alpha$ is the price of a leaf: a split survives only if it saves more error than its extra
      leaves cost.

  - id: cost-complexity-alpha-effect
    kind: pruning
    question: In cost-complexity pruning, what happens as $\alpha$ increases?
    answer: The tree shrinks and its training error rises
    why: >-
      Leaves become dearer, so more subtrees are collapsed, until only the root is left. Variance
      falls and bias rises.
    wrong:
      - option: The tree shrinks and its training error falls
        why: >-
          Removing splits cannot improve the fit to the training rows; it is validation error that
          may fall.
      - option: The tree grows and its training error falls
        why: $\alpha$ is a penalty on leaves, so this is what lowering it does.
      - option: The tree keeps its size but its thresholds move
        why: Pruning only removes subtrees; the splits that remain are unchanged.

  - id: cost-complexity-effective-alpha
    kind: pruning
    question: >-
      A subtree with 4 leaves misclassifies 4 of a tree's 100 training rows. Collapsed to one leaf,
      it would misclassify 10. With error measured as a rate over all 100 rows, what is its
      effective $\alpha$?
    answer: 0.020
    why: >-
      It is the error added per leaf removed: $\frac{0.10 - 0.04}{4 - 1} = 0.02$. For any larger
      $\alpha$ the single leaf is cheaper.
    wrong:
      - option: 0.015
        why: This divides by 4, but one leaf remains, so only 3 are saved.
      - option: 0.060
        why: That is the whole rise in error, not the rise per leaf removed.
      - option: 0.033
        why: This divides the leaf's error by 3 without subtracting the subtree's error.

  - id: weakest-link-pruning
    kind: pruning
    question: Which subtree does cost-complexity pruning cut first, and why?
    answer: >-
      The one with the smallest effective $\alpha$, the "weakest link", since it adds least training
      error per leaf removed. Repeating this gives a nested sequence of trees to compare by
      validation.

  - id: reduced-error-pruning-method
    kind: pruning
    question: How does reduced-error pruning decide whether to remove a subtree?
    answer: >-
      It tries replacing the subtree with a leaf that predicts the majority class of its training
      rows, and keeps the change if error on a separate validation set does not rise. It repeats
      until every further cut would do harm.

  - id: reduced-error-pruning-drawback
    question: What is the main drawback of reduced-error pruning when data is scarce?
    answer: Its validation rows cannot be used to grow the tree
    why: >-
      The tree is grown from fewer rows, and a small validation set also makes the pruning decisions
      noisy.
    wrong:
      - option: It judges every subtree by its error on the training rows
        why: It uses validation error; training error would never fall after a cut.
      - option: It needs a penalty $\alpha$ to be tuned
        why: That is cost-complexity pruning; reduced-error pruning has no such parameter.
      - option: It stops the tree before useful splits have been found
        why: That is the weakness of pre-pruning; here the tree is grown in full first.

  - id: rule-post-pruning-steps
    cloze: >-
      Rule post-pruning grows a full tree, turns each {{c1::path from root to leaf}} into a rule,
      drops any {{c2::condition}} whose removal does not lower the rule's estimated accuracy, and
      then applies the most accurate rules first.

  - id: rule-post-pruning-advantage
    question: Why can pruning a tree's rules do more than pruning the tree itself?
    answer: >-
      Each path is pruned separately, so a test can be dropped from one rule and kept in another,
      even the test at the root. In the tree, removing a node affects every path through it.

  - id: continuous-attribute-handling
    kind: numeric-split
    question: How do C4.5 and CART deal with a continuous attribute?
    answer: They search for the best threshold at each node
    why: >-
      They sort the values, at a cost of $O(n \log n)$, and score the cuts between neighbours.
      Histogram versions of this search handle millions of rows.
    wrong:
      - option: They need it to be put into bins before training
        why: Binning beforehand is optional; the tree finds its own cut points.
      - option: They make one branch for each distinct value
        why: That would give tiny branches and no route for an unseen value.
      - option: They split it at the mean of the node's rows
        why: The mean ignores the classes; the cut is chosen by impurity.

  - id: continuous-candidate-thresholds
    kind: numeric-split
    question: >-
      Sorted values 10, 20, 30, 40, 50 have classes No, No, Yes, Yes, No. Which midpoints need
      testing to find the split with the highest information gain?
    answer: >-
      Only 25 and 45, where the class changes: the best cut never lies inside a run of one class.
      Here 25 wins, with a gain of 0.420 bits against 0.171.

  - id: tree-missing-values-c45
    question: >-
      A training row lacks the attribute tested at a node, where 60% of the rows with known values
      go left and 40% go right. What does C4.5 do with it?
    answer: Sends it both ways, with weights 0.6 and 0.4
    why: >-
      The fractions count towards later gains and leaf totals, so missing values need not be filled
      in first.
    wrong:
      - option: Sends it left, along with the majority
        why: >-
          That amounts to filling in the commonest value, a simpler method that C4.5 does not use.
      - option: Routes it by another, closely related attribute
        why: That is CART's surrogate split.
      - option: Discards it from the rest of the training
        why: That would waste the row's other attributes.

  - id: tree-surrogate-split
    question: What is a surrogate split in CART?
    answer: >-
      A back-up test on another feature, chosen because it best mimics the main split, and used for
      rows that lack the main feature. If Income is missing, Job grade may send the row the same
      way.

  - id: attribute-cost-meaning
    question: In cost-sensitive tree learning, what is the cost of an attribute?
    answer: The price of measuring it
    why: >-
      A biopsy costs more money, time and risk than a temperature reading, whichever tells you more.
    wrong:
      - option: Its importance to the prediction
        why: Usefulness is measured by gain; a cheap attribute can be the most informative.
      - option: The number of values it can take
        why: Many values are a separate issue, met by gain ratio.
      - option: The entropy left after splitting on it
        why: That is computed from the labels; cost is a fact about the world, supplied by the user.

  - id: attribute-cost-score
    question: >-
      Test A has gain 0.6 and cost 9; test B has gain 0.3 and cost 1. Which does a tree choose by
      the score $\text{gain}^2 / \text{cost}$, and what is the aim?
    answer: >-
      B, which scores 0.09 against A's 0.04. Cheap tests go near the root, where every case pays for
      them, and dear ones are kept for the cases that need them.

  - id: tree-learning-issues
    question: Discuss the practical issues in decision tree learning and how each is handled.
    marks: 10
    points:
      - >-
        Overfitting: a fully grown tree fits noise, so its training accuracy is high while its
        accuracy on new data falls.
      - >-
        Pre-pruning limits overfitting by halting growth, with a maximum depth, a minimum number of
        rows or a minimum gain.
      - >-
        Post-pruning grows the full tree and cuts it back, by reduced-error, cost-complexity or rule
        post-pruning.
      - >-
        Continuous attributes have too many values for a branch each, so they are tested against a
        threshold.
      - >-
        The threshold is found by sorting the values and taking the midpoint between neighbours that
        has the highest gain.
      - Missing values leave a row with no branch to follow, in both training and prediction.
      - >-
        They can be filled with the commonest value, sent down all branches in fractions (C4.5) or
        routed by surrogate splits (CART).
      - >-
        Attributes can differ in what they cost to measure, as a biopsy and a temperature reading
        do.
      - >-
        A score such as $\text{gain}^2 / \text{cost}$ then puts cheap, informative tests near the
        root.
      - >-
        Information gain favours many-valued attributes such as a date; gain ratio reduces that
        bias.

  - id: pruning-methods-compared
    kind: pruning
    question: Why are decision trees pruned? Compare the main ways of doing it.
    marks: 10
    points:
      - >-
        Deep splits rest on few rows and fit noise; pruning accepts a little bias for lower variance
        and a simpler tree.
      - >-
        Pre-pruning halts growth by limits on depth, rows or gain; it is cheap, but can stop before
        a useful combination of splits.
      - >-
        Reduced-error pruning replaces a grown subtree with a leaf when validation error does not
        rise; it needs held-out rows.
      - >-
        Cost-complexity pruning minimises training error plus $\alpha$ times the number of leaves,
        with $\alpha$ chosen by cross-validation.
      - >-
        Rule post-pruning turns each path into a rule and drops conditions from each rule
        separately, so it can remove tests near the root.
