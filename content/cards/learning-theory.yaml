topic: learning-theory
cards:
  - id: concept-learning-as-search
    question: In what sense is concept learning a search?
    answer: >-
      The learner looks through a hypothesis space, the set of all rules it can express, for a
      yes-or-no rule that fits the labelled examples. With conjunctions, it might settle on "Sky is
      sunny and Wind is strong".

  - id: hypothesis-space-size
    question: >-
      A hypothesis is a conjunction over three two-valued attributes, each set to a value, to ?
      (anything) or to ∅ (nothing). How many semantically distinct hypotheses are there?
    answer: 28
    why: >-
      Each attribute takes one of two values or ?, giving $3^3 = 27$. All the hypotheses containing
      ∅ reject everything, so they add just one.
    wrong:
      - option: 64
        why: $4^3$ counts the ways of writing a hypothesis, but many mean "reject everything".
      - option: 8
        why: $2^3$ is the number of possible instances.
      - option: 256
        why: $2^8$ counts all possible concepts, most of which are not conjunctions.

  - id: more-general-than
    kind: candidate-elimination
    question: >-
      With ? meaning any value, which hypothesis is strictly more general than (Sunny, Warm, ?)?
    answer: (Sunny, ?, ?)
    why: It accepts every instance that (Sunny, Warm, ?) accepts, and some more.
    wrong:
      - option: (Sunny, Warm, Strong)
        why: It adds a constraint, so it is more specific.
      - option: (?, ?, Strong)
        why: >-
          It has more question marks, but rejects (Sunny, Warm, Weak). Neither is more general: the
          ordering is only partial.
      - option: (Rainy, ?, ?)
        why: It rejects every sunny instance, so it does not contain the other.

  - id: find-s-step
    kind: candidate-elimination
    question: >-
      Find-S holds (Sunny, Warm, Normal) and meets the positive example (Sunny, Warm, High). What
      does it hold next, and why?
    answer: >-
      (Sunny, Warm, ?). It starts from the most specific hypothesis and generalises only as far as
      each positive example forces it to, so just the attribute that disagrees becomes ?.

  - id: find-s-negatives
    kind: candidate-elimination
    question: Why can Find-S ignore negative examples, and when does that fail?
    answer: >-
      If the target is a conjunction and the labels are right, the most specific conjunction fitted
      to the positives lies inside the target, so it cannot cover a negative. With noise, or a
      target that is no conjunction, it may cover one, and Find-S never notices.

  - id: version-space
    kind: candidate-elimination
    cloze: >-
      The version space is the set of all hypotheses that are {{c1::consistent with every training
      example}}. Candidate elimination stores only its {{c2::most specific and most general}}
      members, the boundaries S and G.
    why: >-
      A hypothesis is in the version space exactly when it lies between some member of S and some
      member of G.

  - id: candidate-elimination-negative
    kind: candidate-elimination
    question: What does candidate elimination do with a negative example?
    answer: It specialises G, and drops members of S that cover it
    why: >-
      Each member of G that covers the example is replaced by its minimal specialisations that
      exclude it and are still at least as general as some member of S.
    wrong:
      - option: It generalises S, and drops members of G that miss it
        why: That is the update for a positive example.
      - option: It specialises S, and leaves the members of G alone
        why: S is already as specific as the positives allow, so it cannot be narrowed.
      - option: It skips the example, and leaves both S and G alone
        why: Find-S ignores negatives; candidate elimination uses them.

  - id: candidate-elimination-example
    kind: candidate-elimination
    question: >-
      S is (Sunny, Warm, Strong) and G is (?, ?, ?). What are the boundaries after the negative
      example (Rainy, Cold, Strong)?
    answer: >-
      S is unchanged, and G becomes (Sunny, ?, ?) and (?, Warm, ?). Each new member must reject the
      example and still cover S; the third attribute cannot do that, because the example and S agree
      on it.

  - id: version-space-empty
    kind: candidate-elimination
    question: Candidate elimination ends with an empty version space. What does that show?
    answer: No hypothesis in the space fits all the examples
    why: >-
      Either some data is wrong or the space cannot express the target. One wrong label is enough to
      eliminate the true concept, so the method is brittle under noise.
    wrong:
      - option: The target concept has now been identified exactly
        why: That is when S and G meet in a single hypothesis.
      - option: More examples are needed to narrow the choice
        why: Examples only remove hypotheses, so an empty space stays empty.
      - option: The examples were presented to it in an unlucky order
        why: The final version space does not depend on the order.

  - id: version-space-classification
    kind: candidate-elimination
    question: >-
      When can a version space that still holds several hypotheses classify a new instance
      unanimously?
    answer: >-
      It is positive if it satisfies every member of S, and negative if it satisfies no member of G.
      Otherwise the hypotheses disagree, and an instance that splits them evenly is the most useful
      one to ask about.

  - id: inductive-bias-needed
    question: Why can a learner with no inductive bias not generalise?
    answer: >-
      If every possible concept is allowed, then for any unseen instance exactly half of the
      consistent hypotheses say yes and half say no. Going beyond the data needs assumptions, and
      those assumptions are the inductive bias.

  - id: restriction-versus-preference-bias
    question: >-
      How does the inductive bias of ID3 differ from that of candidate elimination with
      conjunctions?
    answer: >-
      ID3 has a preference bias: trees can express any discrete function, but its search favours
      short ones. Candidate elimination has a restriction bias: it keeps every consistent
      hypothesis, but can express only conjunctions.

  - id: occams-razor
    question: What does Occam's razor advise in learning, and what is the argument for it?
    answer: >-
      Among hypotheses that fit the data equally well, prefer the simplest. There are few simple
      hypotheses, so one is unlikely to fit by coincidence. It is a bias rather than a proof, and
      what counts as simple depends on the representation.

  - id: pac-meaning
    cloze: >-
      Given small numbers $\varepsilon$ and $\delta$, a PAC (probably approximately correct) learner
      must, with probability at least {{c1::$1 - \delta$}}, output a hypothesis whose {{c2::true
      error}} is at most $\varepsilon$.
    why: >-
      "Approximately", because a sample cannot settle every rare case; "probably", because the
      sample itself may be unrepresentative.

  - id: sample-complexity-finite
    question: >-
      By the PAC bound, how many examples suffice for any consistent learner with 1,000 hypotheses
      to have true error at most 0.1 with probability 0.95?
    answer: >-
      100, from
      $m \ge \frac{1}{\varepsilon} (\ln \lvert H \rvert + \ln \frac{1}{\delta}) = 10 (\ln 1000 + \ln 20) \approx 99.03$,
      rounded up. The bound assumes independent examples from the test distribution and a target in
      $H$; fewer often do in practice.

  - id: sample-complexity-scaling
    question: >-
      In the PAC bound for a consistent learner with a finite hypothesis space, which change doubles
      the number of examples required?
    answer: Halving the allowed error $\varepsilon$
    why: >-
      The bound is $\frac{1}{\varepsilon} (\ln \lvert H \rvert + \ln \frac{1}{\delta})$:
      proportional to $1/\varepsilon$, but only logarithmic in the others.
    wrong:
      - option: Halving the failure chance $\delta$
        why: That adds only $(\ln 2)/\varepsilon$ examples.
      - option: Doubling the number of hypotheses
        why: The count is inside a logarithm, so this adds only $(\ln 2)/\varepsilon$ examples.
      - option: Doubling the size of the test set
        why: The bound is about true error, and involves no test set.

  - id: vc-dimension-definition
    cloze: >-
      A hypothesis class {{c1::shatters}} a set of points if it can produce every possible labelling
      of them, and its VC dimension is the size of {{c2::the largest set for which it can do so}}.
    why: >-
      To show that the VC dimension is $d$, find one set of $d$ points that works, and show that no
      set of $d + 1$ does.

  - id: vc-dimension-lines
    question: What is the VC dimension of straight-line classifiers in the plane?
    answer: 3
    why: >-
      Lines give all 8 labellings of a triangle's corners, but no four points can be shattered.
      Hyperplanes in $d$ dimensions have VC dimension $d + 1$.
    wrong:
      - option: 2
        why: Three points in a row cannot be shattered, but one set of three that can is enough.
      - option: 4
        why: Any four points have a labelling that no line gives, such as XOR on a square.
      - option: Infinite
        why: There are infinitely many lines, but VC dimension counts the points they can shatter.

  - id: vc-dimension-intervals
    question: >-
      Why do intervals on the real line, positive inside and negative outside, have VC dimension 2?
    answer: >-
      An interval can cover neither, either or both of two points. For any three, it cannot cover
      the outer two without the middle one, so the labelling +, −, + is impossible.

  - id: vc-dimension-why
    question: Why do sample-size bounds use the VC dimension in place of the number of hypotheses?
    answer: >-
      Classes such as lines hold infinitely many hypotheses, which makes $\ln \lvert H \rvert$
      useless. The VC dimension measures how many points they can label freely, and the examples
      needed grow roughly in proportion to it.

  - id: mistake-bound-halving
    question: >-
      The halving algorithm predicts by majority vote of the version space. Why does it make at most
      $\log_2 \lvert H \rvert$ mistakes when the target is in $H$?
    answer: >-
      A mistake means that at least half of the remaining hypotheses were wrong, and they are all
      removed. So 1,024 hypotheses allow at most 10 mistakes.

  - id: sample-error-versus-true-error
    question: >-
      How does a hypothesis's sample error differ from its true error, and when is it an unbiased
      estimate?
    answer: >-
      Sample error is the share of a given sample that it gets wrong; true error is its chance of
      being wrong on a new random instance. The estimate is unbiased when the sample comes from the
      same distribution and played no part in choosing the hypothesis.

  - id: error-confidence-interval
    question: >-
      A classifier gets 20 of 100 independent test rows wrong. What is the approximate 95%
      confidence interval for its true error?
    answer: $0.20 \pm 0.078$
    why: >-
      With sample error $e$ on $n$ rows, the interval is $e \pm 1.96 \sqrt{e (1 - e)/n}$. This
      normal approximation needs enough rows, roughly $n \ge 30$ and $n e (1 - e) \ge 5$.
    wrong:
      - option: $0.20 \pm 0.040$
        why: That is one standard error, which gives only about 68% confidence.
      - option: $0.20 \pm 0.003$
        why: This multiplies 1.96 by the variance, leaving out the square root.
      - option: $0.20 \pm 0.066$
        why: This uses 1.645, the multiplier for a 90% interval.

  - id: error-interval-width
    question: >-
      By how much must a test set grow to halve the width of the confidence interval for an error
      rate?
    answer: >-
      Fourfold, since the width is proportional to $1/\sqrt{n}$. At 20% error the 95% interval is
      ±0.078 with 100 rows and ±0.039 with 400.

  - id: paired-t-test-why-paired
    question: Why are two learners compared with a paired t-test on the same folds?
    answer: Taking differences cancels the effect of easy and hard folds
    why: >-
      With $k$ differences of mean $\bar{d}$ and sample standard deviation $s$, the statistic is
      $t = \bar{d}/(s/\sqrt{k})$, with $k - 1$ degrees of freedom.
    wrong:
      - option: Sharing the folds makes the training sets independent
        why: >-
          Training sets overlap heavily in cross-validation, which makes the test somewhat too ready
          to find a difference.
      - option: Pairing the scores doubles the degrees of freedom
        why: It gives $k - 1$, half the $2k - 2$ of an unpaired test.
      - option: Using the same folds removes the need for any test rows
        why: Each score must still come from held-out rows.

  - id: paired-t-test-reading
    question: >-
      Over 5 folds, one learner beats another by a mean of 2 points, and the differences have sample
      standard deviation 2. Is that significant at the 5% level, where the two-sided critical value
      is 2.776?
    answer: >-
      No: $t = 2/(2/\sqrt{5}) \approx 2.236$, which is below 2.776. That does not show the learners
      to be equal, only that this evidence is too weak to separate them.

  - id: least-squares-is-maximum-likelihood
    kind: mle
    question: >-
      Under which assumption about the noise is the least-squares hypothesis also the
      maximum-likelihood one?
    answer: The targets have independent Gaussian noise of mean 0 and equal variance
    why: >-
      The log-likelihood is then a constant minus $\sum_i (y_i - h(x_i))^2 / (2 \sigma^2)$, so
      maximising it minimises the squared error.
    wrong:
      - option: The inputs have independent Gaussian noise of mean 0 and equal variance
        why: The argument takes the inputs as exact, and models noise in the targets only.
      - option: The targets have independent Laplace noise of mean 0 and equal variance
        why: That leads to the least absolute error.
      - option: The targets have any noise at all, provided that its mean is 0
        why: >-
          The likelihood depends on the noise's shape; the square comes from the Gaussian's
          exponent.

  - id: maximum-likelihood-hypothesis
    kind: mle
    question: >-
      A coin gives 7 heads in 10 tosses. Which of the hypotheses $p = 0.5$ and $p = 0.8$ has the
      higher likelihood, and must it be the more probable?
    answer: >-
      $p = 0.8$, since $0.8^7 \times 0.2^3 \approx 0.00168$ beats $0.5^{10} \approx 0.00098$. It
      need not be the more probable: a prior of 2 to 1 in favour of the fair coin reverses the
      order.

  - id: minimum-description-length
    question: How does the minimum description length principle trade fit against simplicity?
    answer: >-
      It picks the hypothesis that minimises the bits needed to describe the hypothesis plus the
      bits needed to describe the data given it. A larger tree is worthwhile only if it saves more
      in listed exceptions than its extra nodes cost.

  - id: analytical-versus-inductive
    question: How does analytical learning differ from inductive learning?
    answer: |
      Inductive learning generalises from patterns in examples; analytical learning deduces a rule by explaining examples with prior knowledge.

      | | Inductive | Analytical |
      |---|---|---|
      | Needs | Many examples | A domain theory |
      | Justified by | Statistics | Deduction |
      | Fails when | Data is scarce | The theory is wrong |

  - id: explanation-based-learning
    question: How can explanation-based learning form a general rule from a single example?
    answer: >-
      It uses a domain theory to prove why the example is positive, and keeps only the conditions
      that the proof needed. If a cup is explained by being light, stable and able to hold liquid,
      its colour is left out of the rule.

  - id: first-order-rules
    question: What can first-order rules express that propositional rules cannot?
    answer: Relations between objects, using variables
    why: >-
      One rule, "Grandparent(x, z) if Parent(x, y) and Parent(y, z)", covers every family. FOIL
      learns such rules from examples.
    wrong:
      - option: Conditions that are joined by "and"
        why: Propositional rules are already conjunctions of tests.
      - option: Tests that an attribute is absent
        why: Propositional rules can negate a test too.
      - option: Probabilities for their conclusions
        why: Ordinary first-order rules are simply true or false.

  - id: sequential-covering
    question: How does sequential covering learn a set of rules?
    answer: >-
      It learns one accurate rule, removes the positive examples that the rule covers, and repeats
      on the rest. FOIL builds each rule by greedily adding conditions until it covers no negatives.

  - id: candidate-elimination-in-full
    kind: candidate-elimination
    question: >-
      Explain version spaces and the candidate elimination algorithm, and compare it with Find-S.
    marks: 10
    points:
      - >-
        Concept learning infers a yes-or-no function from labelled examples, by searching a
        hypothesis space.
      - >-
        One hypothesis is at least as general as another if it covers every instance that the other
        covers.
      - The version space is the set of hypotheses consistent with all the examples.
      - It is represented by its most specific boundary S and its most general boundary G.
      - S starts as the hypothesis that covers nothing, and G as the one that covers everything.
      - >-
        A positive example removes members of G that miss it, and minimally generalises S to cover
        it.
      - >-
        A negative example removes members of S that cover it, and minimally specialises G to
        exclude it.
      - The concept is identified when S and G meet in one hypothesis.
      - Noise, or a target outside the hypothesis space, can leave the version space empty.
      - >-
        Find-S ignores negatives and returns one most specific hypothesis, so it cannot tell whether
        others fit too.

  - id: pac-and-vc-in-full
    question: Explain PAC learning, sample complexity and the VC dimension.
    marks: 10
    points:
      - >-
        A PAC learner outputs, with probability at least $1 - \delta$, a hypothesis with true error
        at most $\varepsilon$, for examples drawn independently from any fixed distribution.
      - >-
        Sample complexity is the number of examples needed for that guarantee, and should grow only
        polynomially in $1/\varepsilon$ and $1/\delta$.
      - >-
        For a consistent learner with a finite hypothesis space,
        $m \ge \frac{1}{\varepsilon} (\ln \lvert H \rvert + \ln \frac{1}{\delta})$ examples suffice.
      - >-
        The VC dimension is the size of the largest set that the hypotheses can label in every way;
        for lines in the plane it is 3.
      - >-
        For infinite hypothesis spaces the VC dimension takes the place of $\ln \lvert H \rvert$, so
        richer classes need more data.
