topic: clustering
cards:
  - id: clustering-aim
    cloze: >-
      Clustering groups {{c1::unlabelled}} data so that points are {{c2::similar}} within a cluster
      and {{c2::dissimilar}} between clusters.
    why: Classification is given its classes in advance; clustering has to discover the groups.

  - id: cluster-ids-arbitrary
    question: >-
      Two clusterings of four points give the cluster IDs 0, 0, 1, 1 and 1, 1, 0, 0. How do they
      compare?
    answer: They are the same clustering under different names
    why: >-
      An ID only says which points belong together. It has no meaning or order, so compare the
      groups and not the numbers.
    wrong:
      - option: They disagree about every one of the points
        why: The IDs differ, but both put points 1 and 2 together, and 3 and 4.
      - option: They agree about exactly half of the points
        why: Every pair that is together in one is together in the other.
      - option: They cannot be compared without knowing the true labels
        why: Two groupings can be compared directly, pair by pair.

  - id: clustering-shop-example
    question: >-
      How can a shop use clustering on its sales records, and why is this not classification?
    answer: >-
      It can group customers with similar habits to target offers, or products bought by similar
      customers to plan its shelves. No one supplies the groups beforehand: they are found, and then
      a person interprets them.

  - id: clustering-families
    question: >-
      How do partitioning, hierarchical, density-based and model-based clustering each define a
      cluster?
    answer: |
      Each builds in its own idea of a group, so they can disagree on the same data.

      | Family | A cluster is | Example |
      |---|---|---|
      | Partitioning | Points near a centre | K-means |
      | Hierarchical | A branch of a tree | Agglomerative |
      | Density | A connected dense region | DBSCAN |
      | Model-based | One distribution | Gaussian mixture |

  - id: k-means-loop
    kind: k-means
    cloze: >-
      From $k$ starting centroids, k-means assigns each point to {{c1::its nearest centroid}}, moves
      each centroid to {{c2::the mean of its points}}, and repeats until {{c3::no assignment
      changes}}.

  - id: k-means-centroid-update
    kind: k-means
    question: >-
      In batch k-means, the centroid at $(0, 0)$ is assigned the points $(1, 2)$, $(2, 2)$ and
      $(9, 8)$. Where does it move?
    answer: $(4, 4)$
    why: >-
      The new centroid is the mean of the assigned points, $(12/3, 12/3)$, and need not be a data
      point.
    wrong:
      - option: $(3, 3)$
        why: This averages in the old centroid as though it were a fourth point.
      - option: $(2, 2)$
        why: That is the median in each coordinate, as k-medians would use.
      - option: $(5, 5)$
        why: That is the midpoint of the two extreme points, and ignores the third.

  - id: k-means-one-iteration
    kind: k-means
    question: >-
      K-means starts on the points 1, 2, 6 and 10 with centroids at 1 and 2. Where are the centroids
      after one iteration, and after two?
    answer: >-
      The first assignment is {1} and {2, 6, 10}, giving centroids 1 and 6. Point 2 is now nearer
      the first, so the clusters become {1, 2} and {6, 10}, giving 1.5 and 8; nothing changes after
      that.

  - id: k-means-objective
    kind: k-means
    question: What quantity does k-means try to minimise?
    answer: The sum of squared distances from points to their own centroids
    why: >-
      This is the within-cluster sum of squares (WCSS), or inertia. The cluster {1, 2, 6} has
      centroid 3 and contributes $4 + 1 + 9 = 14$.
    wrong:
      - option: The sum of plain distances from points to their own centroids
        why: The mean minimises squared distances; plain distances would call for a median.
      - option: The sum of squared distances between the centroids
        why: That would pull the clusters together.
      - option: The largest distance between two points in one cluster
        why: That is the diameter, which complete linkage attends to.

  - id: k-means-why-converges
    kind: k-means
    question: Why does k-means always stop?
    answer: >-
      Neither step can raise the within-cluster sum of squares: a point moves only to a nearer
      centroid, and the mean is the best centre for its points. There are finitely many partitions,
      so the improvements must end.

  - id: k-means-local-optimum
    kind: k-means
    question: >-
      Does k-means always end at the best centroids? Consider $(0, 0)$, $(0, 1)$, $(4, 0)$ and
      $(4, 1)$, starting from centroids $(2, 0)$ and $(2, 1)$.
    answer: >-
      No, only at a local optimum. Here it splits top from bottom and never moves, with a
      within-cluster sum of squares of 16; splitting left from right gives 1. So run it from several
      starts and keep the lowest.

  - id: k-means-what-changes-result
    kind: k-means
    question: Ties aside, which change can alter the clusters that batch k-means finds?
    answer: Choosing different starting centroids
    why: >-
      Different starts can lead to different local optima, which is the method's main sensitivity.
    wrong:
      - option: Shuffling the rows, with the same start
        why: >-
          All points are assigned before any centroid moves, so order is irrelevant. It matters only
          for online updates or a first-rows start.
      - option: Adding 100 to every point and centroid
        why: A shift leaves every distance unchanged.
      - option: Doubling every point and centroid
        why: All distances double, so each point's nearest centroid is the same.

  - id: k-means-plus-plus
    question: How does k-means++ choose its starting centroids, and why?
    answer: >-
      The first is a random point; each later one is drawn with probability proportional to its
      squared distance from the nearest centroid already chosen. Spread-out starts are less likely
      to end in a poor local optimum.

  - id: k-means-why-not-lowest-wcss
    kind: elbow
    question: >-
      Why can the number of clusters not be chosen by minimising the within-cluster sum of squares?
    answer: >-
      Its best value never rises as $k$ grows, and reaches 0 when every point is its own cluster.
      The elbow method looks instead for the $k$ after which extra clusters help little.

  - id: elbow-reading
    kind: elbow
    question: >-
      For $k = 1$ to 6, the within-cluster sums of squares are 900, 480, 100, 85, 74 and 66. Which
      $k$ does the elbow method suggest?
    answer: 3
    why: The falls are 420, 380, 15, 11 and 8, so the curve flattens after $k = 3$.
    wrong:
      - option: 2
        why: The biggest single fall ends here, but the next is almost as big.
      - option: 4
        why: >-
          This is one past the bend: the fourth cluster saves only 15.
      - option: 6
        why: The largest $k$ nearly always has the lowest sum, so that is no guide.

  - id: elbow-no-bend
    kind: elbow
    question: What should you do when the elbow plot is a smooth curve with no clear bend?
    answer: >-
      Take it as a sign that the data may have no well-separated, compact groups. The elbow is only
      a heuristic, so compare mean silhouettes, or choose the $k$ that is useful for the task.

  - id: k-means-scaling
    kind: scaling
    question: >-
      Why can recording one feature in centimetres rather than metres change the clusters that
      k-means finds?
    answer: >-
      That feature's squared differences grow 10,000 times, so it can swamp the others and the
      clusters become bands of it alone. Standardise features whose units are not comparable.

  - id: k-means-shape-limit
    question: Which data defeats k-means with $k = 2$, whatever its starting centroids?
    answer: One ring of points lying inside another ring
    why: >-
      Assigning points to the nearer of two centroids divides the plane with a straight line, and no
      line separates the rings. DBSCAN or single linkage can.
    wrong:
      - option: Two round, well-separated groups
        why: This is the case that k-means suits best.
      - option: Two distant groups in ten dimensions
        why: K-means works in any number of dimensions.
      - option: Two distant groups whose coordinates are negative
        why: Only distances matter, not the signs of the coordinates.

  - id: k-means-outliers
    question: Why is k-means sensitive to outliers, and what is a more robust alternative?
    answer: >-
      Every point must join a cluster, and a mean follows extreme values: adding 100 to {1, 2, 3}
      moves the centroid from 2 to 26.5. K-medoids uses a central data point as each centre, which
      resists this.

  - id: k-means-cost
    question: >-
      What does one iteration of k-means cost for $n$ points, $k$ clusters and $d$ features, and why
      does that make it popular?
    answer: >-
      $O(nkd)$, since each point is compared with each centroid. The cost is linear in the number of
      rows, so it handles large data sets.

  - id: k-means-versus-knn
    question: >-
      What does $k$ count in k-means and in k-nearest neighbours, and which of the two needs labels?
    answer: >-
      In k-means it counts clusters, and no labels are used. In k-nearest neighbours it counts the
      neighbours that vote with their labels, so that method is supervised.

  - id: k-means-categorical
    question: Why does k-means not suit categorical features, and how does k-modes adapt it?
    answer: >-
      A centroid is a mean, and categories such as red and blue have none. K-modes takes the
      commonest value of each feature as the centre, and the number of mismatched features as the
      distance.

  - id: clustering-in-full
    kind: k-means
    question: Explain clustering, with its main methods and uses.
    marks: 10
    points:
      - >-
        Clustering is unsupervised learning: it finds groups in data that has no labels.
      - >-
        Points should be similar within a cluster and dissimilar between clusters, and each gets an
        arbitrary cluster ID.
      - >-
        Similarity is set by a measure such as Euclidean distance, so the scale of the features
        matters.
      - >-
        Partitioning methods such as k-means alternate between assigning points to the nearest of
        $k$ centroids and recomputing the centroids.
      - >-
        Hierarchical methods merge or split clusters step by step, giving a dendrogram that can be
        cut at any level.
      - >-
        Density methods such as DBSCAN join dense regions of any shape and leave sparse points as
        noise.
      - >-
        Model-based methods such as Gaussian mixtures give each point a probability of belonging to
        each cluster.
      - The number of clusters can be guided by the elbow method or by gaps in a dendrogram.
      - >-
        With no true labels, quality is judged by cohesion and separation, as in the silhouette
        score.
      - >-
        Uses include customer segmentation, arranging related products, grouping documents and
        finding anomalies.

  - id: k-means-in-full
    kind: k-means
    question: Describe the k-means algorithm, with its advantages and disadvantages.
    marks: 10
    points:
      - >-
        It divides the data into $k$ clusters so as to reduce the sum of squared distances from
        points to their centroids.
      - It starts from $k$ centroids, chosen at random or by k-means++.
      - Each point is assigned to its nearest centroid.
      - Each centroid moves to the mean of its points.
      - The two steps repeat until no assignment changes.
      - It is simple and fast, at $O(nkd)$ an iteration.
      - >-
        Points can change cluster as it runs, so early mistakes can be undone, and its clusters are
        compact.
      - The value of $k$ must be chosen beforehand, for example by the elbow method.
      - It reaches only a local optimum that depends on the start, so several runs are needed.
      - It is sensitive to feature scale and outliers, and fails on irregular shapes such as rings.
