topic: density-clustering
cards:
  - id: dbscan-name
    cloze: DBSCAN stands for {{c1::Density-Based Spatial Clustering of Applications with Noise}}.
    why: >-
      Ester, Kriegel, Sander and Xu introduced it in 1996. Its clusters are dense regions, and
      points in sparse regions are left as noise.

  - id: dbscan-parameters
    kind: dbscan
    question: What are DBSCAN's two parameters, and what do they define together?
    answer: >-
      The radius eps of a point's neighbourhood, and the number of points, MinPts, that it must
      hold. Together they set the density that counts as part of a cluster; the number of clusters
      is not given.

  - id: dbscan-core-point
    kind: dbscan
    question: >-
      With eps = 1 and MinPts = 3, which of the points at 0, 1 and 2 on a line are core points under
      DBSCAN's usual definition?
    answer: >-
      Only the middle one. A core point has at least MinPts points within eps, counting itself and
      any at exactly eps, so it has three while each end has two. A course that does not count the
      point itself would find no core point here.

  - id: dbscan-border-point
    kind: dbscan
    question: What is a border point in DBSCAN?
    answer: A non-core point that lies within eps of a core point
    why: >-
      Its neighbour must be core. For 0, 0.5, 1, 1.5, 2.4, 10, 10.5 with eps = 1 and MinPts = 4
      (counting the point itself), 0 and 2.4 are border points, but 10 and 10.5 are noise.
    wrong:
      - option: A non-core point that has any other point within eps of it
        why: Two isolated points can be neighbours of each other and both be noise.
      - option: A point lying at exactly eps from a core point
        why: It can be anywhere within eps, provided that it is not core itself.
      - option: A core point that is within eps of some noise
        why: Border points are not core, and no noise point is within eps of a core point.

  - id: dbscan-noise-with-neighbour
    kind: dbscan
    question: Can a DBSCAN noise point have a neighbour within eps?
    answer: >-
      Yes. Noise is any point that is neither core nor within eps of a core point. With eps = 1 and
      MinPts = 4, an isolated pair at 10 and 10.5 are neighbours, but neither is core, so both are
      noise.

  - id: dbscan-noise-label
    kind: dbscan
    question: DBSCAN labels eight points 0, 0, 0, −1, 1, 1, 1, −1. How many clusters has it found?
    answer: 2
    why: The label −1 marks noise, which belongs to no cluster.
    wrong:
      - option: 3
        why: This counts noise as a cluster, but noise points need not be anywhere near each other.
      - option: 4
        why: This counts each noise point as a cluster of its own.
      - option: 1
        why: The labels start at 0, so the largest label is one less than the count.

  - id: dbscan-growing-clusters
    kind: dbscan
    question: How does DBSCAN grow a cluster from a core point?
    answer: >-
      It adds every point within eps, then repeats from each added point that is itself core. Border
      points join but do not extend the cluster, so it spreads only through dense regions.

  - id: dbscan-reachability-asymmetric
    kind: dbscan
    question: Why is density-reachability in DBSCAN not symmetric?
    answer: >-
      Each step of the chain must start from a core point. A border point is reachable from a core
      point, but nothing is reachable from the border point. Two points reachable from one core
      point are called density-connected, which is symmetric.

  - id: dbscan-order-dependence
    kind: dbscan
    question: What can change in DBSCAN's result when the rows are put in another order?
    answer: The cluster of a border point that is near two clusters
    why: >-
      It joins whichever cluster reaches it first. Apart from the numbering of the clusters,
      everything else is fixed by the distances.
    wrong:
      - option: The set of points that count as core points
        why: Being core depends only on how many points lie within eps.
      - option: The set of points that are finally labelled as noise
        why: A point marked as noise early on is relabelled if a core point reaches it.
      - option: The number of clusters that are found in the data
        why: The clusters are the connected groups of core points, whatever the order.

  - id: dbscan-larger-eps
    kind: dbscan
    question: With MinPts fixed, what is certain when DBSCAN's eps is increased?
    answer: The number of noise points cannot rise
    why: Neighbourhoods only grow, so core points stay core and their neighbours stay in clusters.
    wrong:
      - option: The number of clusters cannot rise
        why: Clusters may merge, but a group that was noise can also become a new cluster.
      - option: The number of core points cannot rise
        why: Larger neighbourhoods hold more points, so more points can be core.
      - option: The number of border points cannot rise
        why: Noise points can become border points.

  - id: dbscan-choosing-eps
    question: How does a k-distance plot help to choose DBSCAN's eps?
    answer: >-
      Sort the points by the distance to their $k$-th nearest other point, with $k$ = MinPts − 1,
      and take eps at the bend. Points before the bend are in dense regions and become core; the
      steep tail is the sparse points.

  - id: dbscan-versus-k-means
    question: >-
      How does DBSCAN differ from k-means in its inputs, its cluster shapes and its treatment of
      outliers?
    answer: |
      DBSCAN follows density rather than distance to a centre, so an outlier does not distort a cluster.

      | | DBSCAN | K-means |
      |---|---|---|
      | Inputs | eps, MinPts | $k$ |
      | Shapes | Any | Convex, roundish |
      | Outliers | Left as noise | Pull centroids |

  - id: dbscan-varying-density
    question: Which data gives DBSCAN the most trouble?
    answer: Nearby clusters whose densities differ widely
    why: >-
      One eps must serve for all: a small one turns the sparse cluster into noise, and a large one
      merges the dense ones. OPTICS and HDBSCAN address this.
    wrong:
      - option: Clusters that are shaped like interlocking crescents
        why: It follows chains of dense points round any shape.
      - option: Clusters that are surrounded by scattered outliers
        why: It labels such points as noise, which is one of its strengths.
      - option: Clusters whose number is not known in advance
        why: It finds the number itself.

  - id: silhouette-what-it-is
    kind: silhouette
    question: What is the silhouette method?
    answer: A way to score an existing clustering
    why: >-
      It takes points and their cluster labels, with at least two clusters, and compares cohesion
      with separation. It cannot produce labels: k-means or another algorithm must run first.
    wrong:
      - option: A way to find clusters from their outlines
        why: It assigns no points to clusters; the labels are its input.
      - option: A way to compare clusters with true classes
        why: It needs no true classes, only distances and cluster labels.
      - option: A way to choose the starting centroids
        why: That is the job of k-means++; the silhouette comes afterwards.

  - id: silhouette-a
    kind: silhouette
    question: >-
      For the cluster {0, 2, 4}, what is the silhouette term $a$ of the point 0, and what does it
      measure?
    answer: >-
      $a = (2 + 4)/2 = 3$, its mean distance to the other members of its own cluster; the point
      itself is not counted. It measures cohesion, so smaller is better.

  - id: silhouette-b
    kind: silhouette
    question: >-
      The clusters are {0, 1}, {4, 5} and {20}. What is the silhouette term $b$ of the point 1?
    answer: 3.5
    why: >-
      It is the point's mean distance to the nearest other cluster, its neighbouring cluster:
      $(3 + 4)/2$, against 19 for {20}.
    wrong:
      - option: 3.0
        why: That is the distance to the nearest single point outside its cluster.
      - option: 4.0
        why: That averages all pairs between {0, 1} and {4, 5}, but $b$ belongs to one point.
      - option: 8.7
        why: That averages over all three outside points, rather than the nearer cluster alone.

  - id: silhouette-formula
    kind: silhouette
    cloze: >-
      With $a$ a point's mean distance to the rest of its own cluster and $b$ its mean distance to
      the nearest other cluster, its silhouette is {{c1::$(b - a)/\max(a, b)$}}, which ranges from
      {{c2::−1 to 1}}.
    why: For $a = 1$ and $b = 4$ it is 0.75.

  - id: silhouette-negative
    kind: silhouette
    question: A point has a silhouette of −0.6. What does that say?
    answer: It is nearer on average to another cluster than its own
    why: >-
      A negative value means that its mean distance to another cluster, $b$, is less than that to
      its own, $a$, so the point is probably in the wrong cluster.
    wrong:
      - option: It lies about midway between two of the clusters
        why: That gives $a \approx b$, and a silhouette near 0.
      - option: It lies deep inside a compact, well-separated cluster
        why: That gives a silhouette near 1.
      - option: It is the only point that belongs to its cluster
        why: A lone point is given a silhouette of 0.

  - id: silhouette-point-versus-cluster
    kind: silhouette
    question: One point has a positive silhouette ($a < b$). Does that show its cluster to be good?
    answer: >-
      No, only that this point is well placed. Average the silhouettes of a cluster's points to
      judge the cluster, and of all the points to judge the clustering.

  - id: silhouette-singleton
    kind: silhouette
    question: Why is a point that is alone in its cluster given a silhouette of 0?
    answer: >-
      It has no other members to average over, so $a$ is undefined. Taking $a = 0$ would give it a
      perfect 1 and reward putting every point in its own cluster, so the neutral 0 is used by
      convention.

  - id: silhouette-choosing-k
    kind: silhouette
    question: >-
      Mean silhouettes for $k = 2, 3, 4$ are 0.48, 0.71 and 0.55. Which $k$ do they favour, and why
      is there no score for $k = 1$?
    answer: >-
      They favour $k = 3$, the highest; unlike the within-cluster sum of squares, the score does not
      improve automatically with $k$. With one cluster there is no other cluster from which to
      compute $b$.

  - id: silhouette-any-distance
    kind: silhouette
    question: Does the silhouette need Euclidean distance or centroids?
    answer: >-
      Neither. It uses only distances between pairs of points, so Manhattan, cosine or any other
      distance will do; normally use the one that the clustering used.

  - id: silhouette-shape-bias
    question: Why can a correct clustering of two concentric rings have a poor silhouette?
    answer: >-
      The silhouette rewards compact, well-separated groups. A point on the outer ring is far from
      most of its own ring, and on average nearer to the inner one, so its score is negative when
      the rings are evenly filled.

  - id: cluster-validation-internal-external
    question: How do internal and external measures of a clustering differ?
    answer: >-
      Internal measures, such as the silhouette, use only the data and the clusters. External ones,
      such as purity or the adjusted Rand index, compare the clusters with known classes, which are
      often unavailable.

  - id: dbscan-in-full
    kind: dbscan
    question: Explain DBSCAN, with its advantages and limitations.
    marks: 10
    points:
      - DBSCAN treats clusters as dense regions separated by sparse ones.
      - Its parameters are the neighbourhood radius eps and the minimum count MinPts.
      - A core point has at least MinPts points within eps, usually counting itself.
      - A border point is not core, but lies within eps of a core point.
      - >-
        A noise point is neither core nor border, and belongs to no cluster; it is often labelled
        −1.
      - A cluster starts at an unvisited core point, and takes in all its neighbours.
      - >-
        It keeps expanding from each core point reached, but not from border points; then the next
        cluster starts.
      - It does not need the number of clusters, and finds clusters of any shape.
      - Outliers are left as noise, so they do not distort the clusters.
      - >-
        It is sensitive to eps and feature scale, and struggles with differing densities and many
        dimensions.

  - id: silhouette-in-full
    kind: silhouette
    question: Explain how the silhouette is used to validate a clustering.
    marks: 5
    points:
      - >-
        It scores an existing clustering of at least two clusters, by comparing cohesion with
        separation.
      - $a(i)$ is the mean distance from point $i$ to the other points of its own cluster.
      - $b(i)$ is the smallest of its mean distances to each of the other clusters.
      - >-
        $s(i) = (b - a)/\max(a, b)$ is near 1 for a well-placed point, near 0 between clusters, and
        negative for one probably misplaced.
      - >-
        The mean of $s(i)$ over all points scores the clustering, and can be compared across values
        of $k$.
