topic: decision-trees
cards:
  - id: range
    question: What range does the entropy of $K$ classes cover?
    answer: From 0 to $\log_2 K$ bits.
    why: It is greatest when the classes are equally common.
    kind: entropy
  - id: criterion
    cloze: ID3 splits on the attribute with the highest {{c1::information gain}}.
  - id: depth
    question: Limiting a tree's depth while it grows is an example of what?
    answer: Pre-pruning
    why: The tree is stopped before it is fully grown.
    wrong:
      - option: Post-pruning
        why: Post-pruning cuts back a tree that is already grown.
      - option: Bagging
        why: Bagging averages many trees.
  - id: issues
    question: Discuss the practical issues in decision tree learning.
    marks: 4
    points:
      - Overfitting, and how pruning limits it
      - Continuous attributes need thresholds
      - Missing values
      - Gain favours attributes with many values
