topic: hierarchical-clustering
cards:
  - id: agglomerative-procedure
    kind: hierarchical
    cloze: >-
      Agglomerative clustering starts with {{c1::each point as its own cluster}} and repeatedly
      merges {{c2::the two closest clusters}}, so $n$ points become one cluster after
      {{c3::$n - 1$}} merges.

  - id: agglomerative-versus-divisive
    question: How does divisive clustering differ from agglomerative, and why is it less common?
    answer: >-
      It works top-down, starting from one cluster and splitting. A cluster of $n$ points has
      $2^{n-1} - 1$ possible splits, so it needs a heuristic such as 2-means, while a merge has only
      $n(n - 1)/2$ pairs to compare.

  - id: linkage-definitions
    kind: hierarchical
    cloze: >-
      The distance between two clusters is that of their {{c1::closest}} pair of points under single
      linkage, that of their {{c2::farthest}} pair under complete linkage, and the {{c3::mean over
      all pairs}} under average linkage.
    why: >-
      Each pair takes one point from each cluster. For {0, 1} and {4, 10} the three distances are 3,
      10 and 6.5.

  - id: linkage-must-be-named
    kind: hierarchical
    question: >-
      Why is "merge the two nearest clusters" incomplete as an algorithm? Use the points 0, 1, 4 and
      10.
    answer: >-
      The distance between clusters of several points needs a rule, the linkage. These points merge
      at heights 1, 3 and 6 under single linkage but 1, 4 and 10 under complete linkage, and on
      other data the clusters themselves differ.

  - id: complete-linkage-merge-rule
    kind: hierarchical
    question: Which two clusters does complete linkage merge next?
    answer: The two whose farthest points are closest together
    why: >-
      The maximum defines the distance between two clusters; the merge still goes to the smallest of
      those distances.
    wrong:
      - option: The two whose farthest points are farthest apart
        why: Every linkage merges the least distant pair of clusters, never the most distant.
      - option: The two whose nearest points are closest together
        why: That is single linkage.
      - option: The two whose centroids are closest together
        why: That is centroid linkage.

  - id: single-linkage-six-points
    kind: hierarchical
    question: >-
      Single linkage is run on the six points 1, 2, 5, 7, 15 and 19. What merges happen, and at what
      heights?
    answer: |
      On a line, each height is a gap between neighbouring points.

      | Height | New cluster |
      |---|---|
      | 1 | {1, 2} |
      | 2 | {5, 7} |
      | 3 | {1, 2, 5, 7} |
      | 4 | {15, 19} |
      | 8 | All six |

  - id: average-linkage-update
    kind: hierarchical
    question: >-
      Under average linkage over all pairs (UPGMA), cluster A has 3 points and is 4 from cluster C,
      while B has 1 point and is 8 from C. After A and B merge, how far is the new cluster from C?
    answer: 5
    why: >-
      The old distances are weighted by cluster size: $(3 \times 4 + 1 \times 8)/4$.
    wrong:
      - option: 6
        why: >-
          The plain mean of 4 and 8 is a different linkage, WPGMA; the two agree when the sizes are
          equal.
      - option: 4
        why: Taking the smaller distance is the update for single linkage.
      - option: 8
        why: Taking the larger distance is the update for complete linkage.

  - id: ward-linkage
    kind: hierarchical
    question: Which two clusters does Ward's method merge next?
    answer: The two whose union adds least to the within-cluster sum of squares
    why: >-
      The rise is $\frac{n_A n_B}{n_A + n_B}$ times the squared distance between the centroids. Like
      k-means, it favours compact clusters of similar size.
    wrong:
      - option: The two whose centroids are nearest, whatever their sizes
        why: That is centroid linkage; Ward's cost also grows with the sizes of the clusters.
      - option: The two with the smallest sums of squares of their own
        why: Two tight clusters can be far apart; what counts is the rise on merging.
      - option: The two that have the fewest points between them
        why: Size enters the cost, but so does distance.

  - id: single-linkage-chaining
    question: >-
      Two compact groups are joined by a thin trail of closely spaced points. Which linkage is most
      likely to merge them early?
    answer: Single linkage
    why: >-
      One close pair is enough for a merge, so clusters creep along the trail. This chaining is also
      what lets it follow long, curved shapes.
    wrong:
      - option: Complete linkage
        why: It looks at the farthest pair, which stays large across the two groups.
      - option: Average linkage
        why: Most pairs across the groups are far apart, so the mean stays large.
      - option: Ward linkage
        why: Merging two distant groups would add a great deal to the sum of squares.

  - id: complete-linkage-tendency
    question: What kind of clusters does complete linkage favour, and what is its weakness?
    answer: >-
      Compact ones of similar diameter, since every pair in a merged cluster must be close. It can
      cut up a long or large natural group, and one outlier can set the distance for its whole
      cluster.

  - id: dendrogram-height
    kind: hierarchical
    question: What does the height of a join in a dendrogram show?
    answer: The linkage distance between the two clusters merged
    why: Low joins unite similar clusters and high joins unite dissimilar ones.
    wrong:
      - option: The number of points in the cluster that is formed
        why: Size is shown by the number of leaves beneath the join.
      - option: The number of merges that have happened so far
        why: Heights are distances, so their gaps are uneven and informative.
      - option: The distance of the new cluster from the origin
        why: Only distances between clusters are used.

  - id: dendrogram-leaf-order
    question: Two leaves are side by side in a dendrogram. Must their points be similar?
    answer: >-
      No. The two branches at any join can be swapped without changing the tree, so neighbours may
      belong to quite different clusters. Judge similarity by the height at which they first join.

  - id: dendrogram-cut-count
    kind: hierarchical
    question: >-
      Six points merge at heights 1, 2, 3, 4 and 8. How many clusters does a cut at height 3.5 give?
    answer: 3
    why: >-
      Three merges lie below the cut and each removes one cluster, leaving $6 - 3$. The cut crosses
      three branches.
    wrong:
      - option: 2
        why: That counts the merges above the cut, which is always one too few.
      - option: 4
        why: That would be a cut between heights 2 and 3.
      - option: 5
        why: That is the total number of merges.

  - id: dendrogram-largest-gap
    kind: hierarchical
    question: >-
      A dendrogram has merge heights 1, 1.5, 2, 7 and 8. How many clusters does it suggest, and why?
    answer: >-
      Three. The largest gap between successive heights is from 2 to 7, so the next merge would join
      clusters that are far apart, and a cut there crosses three branches. This is a heuristic, not
      a proof.

  - id: hierarchical-merges-final
    question: Why can agglomerative clustering not recover from a poor early merge?
    answer: >-
      It is greedy: clusters are only ever joined, so two points once together stay together.
      K-means, by contrast, can move a point to another cluster at any iteration.

  - id: hierarchical-large-data
    question: K-means copes with a million rows. Why does standard agglomerative clustering not?
    answer: It needs the distance between every pair of rows
    why: >-
      That is about $5 \times 10^{11}$ distances, so time is at least $O(n^2)$. A pass of k-means
      costs $O(nkd)$: its advantage comes with many rows, not many features.
    wrong:
      - option: It must be rerun from the start for every value of $k$
        why: One dendrogram gives every $k$; it is k-means that must be rerun.
      - option: It needs many random restarts to settle
        why: Ties aside, it is deterministic.
      - option: Its cost doubles with each extra feature
        why: A distance costs time linear in the features, for both methods.

  - id: hierarchical-when-preferred
    question: When is hierarchical clustering a better choice than k-means?
    answer: >-
      When the data is small and you want nested groups, do not know $k$, or have only pairwise
      distances. Words cannot be averaged into a centroid, for example, but the edit distances
      between them are enough for single, complete or average linkage.

  - id: centroid-linkage-inversion
    kind: hierarchical
    question: Can a later merge in a dendrogram be lower than an earlier one?
    answer: >-
      Not with single, complete, average or Ward linkage, but it can with centroid linkage. The
      points $(0, 0)$ and $(2, 0)$ merge at 2, and their centroid is then only 1.8 from $(1, 1.8)$.

  - id: agglomerative-in-full
    kind: hierarchical
    question: Explain agglomerative hierarchical clustering, and compare it with k-means.
    marks: 10
    points:
      - Every point starts as its own cluster, and the distances between all pairs are computed.
      - The two closest clusters are merged and the distances updated, until one cluster remains.
      - >-
        Single linkage measures clusters by their closest pair of points, and complete linkage by
        their farthest pair.
      - >-
        Average linkage uses the mean over all pairs, and Ward's method the rise in the
        within-cluster sum of squares.
      - A dendrogram draws each merge at a height given by its linkage distance.
      - >-
        A horizontal cut gives one cluster for each branch crossed; the largest gap between heights
        is a common place to cut.
      - Unlike k-means, it does not need $k$ in advance, and gives nested clusters.
      - Ties aside, it is deterministic, whereas k-means depends on its starting centroids.
      - Its merges cannot be undone, whereas k-means can reassign points.
      - It takes at least $O(n^2)$ time, so k-means is better for many rows.
