topic: bayesian-learning
cards:
  - id: bayes-theorem-statement
    kind: bayes
    cloze: >-
      For a hypothesis $h$ and data $D$, Bayes' theorem says that $P(h \mid D) =$
      {{c1::$\frac{P(D \mid h) P(h)}{P(D)}$}}.
    why: >-
      It follows from writing the joint probability in two ways:
      $P(h \mid D) P(D) = P(D \mid h) P(h)$.

  - id: bayes-term-names
    kind: bayes
    cloze: >-
      In Bayes' theorem for hypothesis $h$ and data $D$, $P(h)$ is the {{c1::prior}}, $P(D \mid h)$
      is the {{c2::likelihood}}, $P(D)$ is the {{c3::evidence (marginal likelihood)}} and
      $P(h \mid D)$ is the {{c4::posterior}}.
    why: >-
      Belief before seeing the data is reweighted by how well each hypothesis predicts the data,
      then normalised.

  - id: bayes-why-useful
    question: Why is Bayes' theorem so useful in diagnosis?
    answer: >-
      It reverses a conditional probability. How often a disease produces a symptom is easy to
      measure, but what the doctor needs is the chance of the disease given the symptom.

  - id: evidence-total-probability
    kind: bayes
    question: How is the denominator $P(D)$ of Bayes' theorem found when it is not given?
    answer: >-
      Add up prior times likelihood over hypotheses that are exclusive and exhaustive:
      $P(D) = \sum_h P(D \mid h) P(h)$. Priors 0.01 and 0.99 with likelihoods 0.9 and 0.08 give
      0.0882.

  - id: evidence-can-be-dropped
    question: >-
      Why can a Bayesian classifier ignore the evidence $P(x)$ when picking the most probable class?
    answer: >-
      It is the same for every class, so it cannot change their order. It is needed only to turn the
      scores into probabilities: 0.03 and 0.01 become 0.75 and 0.25.

  - id: fire-and-smoke
    kind: bayes
    question: >-
      Fire has probability 1%, smoke has probability 10%, and 90% of fires make smoke. What is
      $0.9 \times 0.01 / 0.1 = 0.09$ the probability of?
    answer: Fire, given smoke
    why: >-
      It is $P(\text{smoke} \mid \text{fire}) P(\text{fire}) / P(\text{smoke})$. Seeing smoke raises
      the chance of fire from 1% to 9%.
    wrong:
      - option: Fire, given no smoke
        why: That is $0.1 \times 0.01 / 0.9 = 1/900$, about 0.11%.
      - option: Smoke, given a fire
        why: That is the likelihood, 90%.
      - option: Fire and smoke together
        why: That is the numerator alone, 0.009.

  - id: base-rate-test
    kind: bayes
    question: >-
      A disease affects 1% of people. A test flags 90% of the ill and 8% of the healthy. What is the
      chance that a flagged person is ill?
    answer: About 10%
    why: >-
      Of 10,000 people, 90 ill and 792 healthy ones are flagged, and $90/882 = 0.102$. The low prior
      dominates.
    wrong:
      - option: About 90%
        why: >-
          That is the chance of a flag given illness: the conditional is reversed.
      - option: About 92%
        why: That is the specificity, the chance that a healthy person is cleared.
      - option: Still about 1%
        why: That is the prior, before the test result is used.

  - id: sequential-updating
    kind: bayes
    question: How does Bayes' theorem take in a second test result?
    answer: >-
      The first posterior becomes the new prior, and is updated by the second result's likelihood.
      The test's usual likelihoods apply only if the two results are independent given the
      hypothesis.

  - id: naive-assumption
    kind: naive-bayes
    question: What does naive Bayes assume?
    answer: The features are independent given the class
    why: That lets $P(x_1, \dots, x_n \mid c)$ be written as $\prod_j P(x_j \mid c)$.
    wrong:
      - option: The features are independent of each other overall
        why: >-
          Two spam words can be correlated overall because both follow the class. The model allows
          that.
      - option: Each feature is independent of the class label
        why: The features would then be useless for prediction.
      - option: The classes are all equally likely to begin with
        why: The priors are estimated from the class counts, and may differ.

  - id: naive-bayes-rule
    kind: naive-bayes
    cloze: >-
      Naive Bayes predicts, for features $x_1, \dots, x_n$, the class $c$ with the largest value of
      {{c1::$P(c) \prod_j P(x_j \mid c)$}}.
    why: >-
      With prior 0.6 and likelihoods 0.5 and 0.2, a class scores 0.06. Dividing each score by the
      total over the classes gives the posteriors.

  - id: theorem-versus-naive-bayes
    question: How does naive Bayes differ from Bayes' theorem?
    answer: >-
      The theorem is an exact identity. Naive Bayes is a classifier that adds an assumption,
      independence of the features given the class; an example with just one feature never uses that
      assumption.

  - id: naive-bayes-little-data
    kind: naive-bayes
    question: Why does naive Bayes need so little data, even with many features?
    answer: >-
      It estimates each feature's distribution separately, by counting. For 10 binary features that
      is 10 probabilities for each class, where the full joint table needs $2^{10} - 1 = 1023$.

  - id: likelihood-table-entry
    kind: naive-bayes
    question: >-
      Of 14 days, 10 are Yes days and 5 are sunny; 3 are both. What does a naive Bayes likelihood
      table hold for Sunny under Yes, without smoothing?
    answer: $3/10$
    why: >-
      A likelihood is conditional on the class, so $P(\text{Sunny} \mid \text{Yes})$ divides by the
      number of Yes days.
    wrong:
      - option: $3/14$
        why: That is the joint probability of Sunny and Yes.
      - option: $3/5$
        why: That is the posterior, $P(\text{Yes} \mid \text{Sunny})$.
      - option: $5/14$
        why: That is the evidence, $P(\text{Sunny})$.

  - id: weather-table-priors
    kind: naive-bayes
    question: |-
      What are the class priors for this frequency table?

      | Outlook | Yes | No |
      |---|---|---|
      | Overcast | 5 | 0 |
      | Rainy | 2 | 2 |
      | Sunny | 3 | 2 |
    answer: >-
      $P(\text{Yes}) = 10/14$ and $P(\text{No}) = 4/14$: each class's column total over all 14 days.
      Priors must total 1, so a miscount such as $10/14$ and $5/14$ is easy to catch.

  - id: weather-sunny-posterior
    kind: naive-bayes
    question: >-
      Of 10 Yes days, 3 are sunny; of 4 No days, 2 are sunny. Without smoothing, what are the
      posteriors of Yes and No on a sunny day?
    answer: 0.60 and 0.40
    why: >-
      The scores are $\frac{3}{10} \times \frac{10}{14} = \frac{3}{14}$ and
      $\frac{2}{4} \times \frac{4}{14} = \frac{2}{14}$. Dividing by their total gives exactly $3/5$
      and $2/5$, so predict Yes.
    wrong:
      - option: 0.375 and 0.625
        why: Those are the likelihoods normalised, as if the priors were equal.
      - option: 0.30 and 0.50
        why: Those are the likelihoods. Posteriors must total 1.
      - option: 0.21 and 0.14
        why: Those are the scores before dividing by the evidence.

  - id: round-only-at-the-end
    kind: bayes
    question: >-
      With evidence $5/14$ written as 0.35, a student finds the posteriors of the only two classes
      to be $0.3 \times 0.71 / 0.35 = 0.609$ and $0.5 \times 0.29 / 0.35 = 0.414$. What shows that
      this is wrong, and what caused it?
    answer: >-
      Posteriors must total 1, and these total 1.023. The evidence, 0.357, was cut to 0.35 although
      it rounds to 0.36; keeping it and the priors $10/14$ and $4/14$ as fractions gives exactly 0.6
      and 0.4.

  - id: naive-bayes-two-features
    kind: naive-bayes
    question: >-
      Spam has prior 0.2. An email has a link and an unknown sender. These have probabilities 0.6
      and 0.5 in spam, and 0.25 and 0.1 in genuine mail. What posterior does naive Bayes give to
      spam?
    answer: '0.75'
    why: >-
      Spam scores $0.2 \times 0.6 \times 0.5 = 0.06$ and genuine mail
      $0.8 \times 0.25 \times 0.1 = 0.02$, so it is $0.06/(0.06 + 0.02)$. Multiplying the two
      likelihoods is the naive step.
    wrong:
      - option: '0.06'
        why: That is spam's score, before dividing by the total.
      - option: '0.92'
        why: That is $0.3/(0.3 + 0.025)$, which leaves out the priors.
      - option: '0.30'
        why: That is the likelihood of both features together in spam.

  - id: zero-count-problem
    kind: naive-bayes
    question: >-
      In unsmoothed naive Bayes, one of a query's feature values never occurred with class No in
      training. What happens?
    answer: Class No scores zero, whatever the other features say
    why: >-
      One zero factor wipes out the product. Smoothing prevents this by giving unseen values a small
      probability.
    wrong:
      - option: That feature is skipped when scoring class No
        why: Skipping it would be a factor of 1. Its estimated likelihood is 0.
      - option: The score of No falls back to its prior probability
        why: The prior is multiplied by the zero as well.
      - option: Every class is given a score of zero
        why: Only classes with a zero count are affected.

  - id: laplace-smoothing-value
    kind: naive-bayes
    question: >-
      Outlook has 3 possible values. Among 14 days in 2 classes, none of the 4 No days is Overcast.
      What is $P(\text{Overcast} \mid \text{No})$ with add-one (Laplace) smoothing?
    answer: $1/7$
    why: >-
      Add 1 to the count and the number of feature values to the class count: $(0 + 1)/(4 + 3)$. The
      three likelihoods then still total 1.
    wrong:
      - option: $1/5$
        why: That adds only 1 to the denominator, though each of the three values gained a count.
      - option: $1/6$
        why: That adds the number of classes instead of the number of values.
      - option: $1/17$
        why: That divides by all the days instead of the No days.

  - id: gaussian-naive-bayes
    kind: gaussian-nb
    question: How does Gaussian naive Bayes handle a continuous feature?
    answer: >-
      It estimates the feature's mean and variance within each class, and uses the normal density as
      the likelihood. Class values 2, 4, 6 have mean 4 and variance 4 (dividing by $n - 1$), so a
      query of 5 gets 0.176.

  - id: density-above-one
    kind: gaussian-nb
    question: Gaussian naive Bayes gives one feature a likelihood of 3.99. Must that be a mistake?
    answer: >-
      No. It is a density, not a probability, and only its area must be 1. A normal curve with
      standard deviation 0.1 peaks at 3.99.

  - id: naive-bayes-logs
    kind: text-nb
    question: >-
      Why does naive Bayes software add log probabilities instead of multiplying probabilities?
    answer: >-
      A product of hundreds of small numbers can underflow to zero in floating point. The logarithm
      is increasing, so the sum picks the same class.

  - id: multinomial-word-likelihood
    kind: text-nb
    question: >-
      The spam in a training set holds 20 words in all, and "prize" is 3 of them. The vocabulary
      over all classes has 10 words. What likelihood does multinomial naive Bayes give "prize" in
      spam, with add-one smoothing?
    answer: >-
      $(3 + 1)/(20 + 10) = 0.133$. The denominator counts the class's words, not its documents, and
      adds one for each word of the whole vocabulary.

  - id: multinomial-bernoulli
    kind: text-nb
    question: How do multinomial and Bernoulli naive Bayes differ in reading a document?
    answer: >-
      The multinomial model counts every occurrence of a word and ignores absent words. The
      Bernoulli model records only presence or absence, so a missing word is evidence too.

  - id: naive-bayes-for-text
    kind: text-nb
    question: >-
      Words are clearly not independent. Why does naive Bayes still do well at spam filtering,
      sentiment and topic labelling?
    answer: >-
      Classifying needs only the right class to score highest, not accurate probabilities. Many
      words each give a little evidence, and counting them is fast and stable even with a huge
      vocabulary.

  - id: duplicated-feature
    kind: naive-bayes
    question: >-
      With two equally likely classes, one feature gives a naive Bayes posterior of 0.80. An exact
      copy of that feature is added. What is the posterior now?
    answer: '0.94'
    why: >-
      The likelihood ratio of 4 is counted twice, giving $16/17$. Features that repeat each other's
      evidence make naive Bayes overconfident.
    wrong:
      - option: '0.80'
        why: >-
          That is the true posterior, since a copy adds nothing, but naive Bayes treats it as fresh
          evidence.
      - option: '0.64'
        why: That squares 0.8 without normalising against $0.2^2$.
      - option: '0.89'
        why: That doubles the odds to 8. Likelihood ratios multiply, so the odds are 16.

  - id: naive-bayes-no-interactions
    question: Why can naive Bayes not learn XOR of two binary features?
    answer: >-
      It looks at each feature separately, and over the four rows of XOR each is 1 half the time in
      both classes. All the information is in their interaction, which the model cannot represent.

  - id: generative-discriminative
    cloze: >-
      A {{c1::generative}} classifier such as naive Bayes models $P(x \mid y)$ and $P(y)$. A
      {{c1::discriminative}} one such as logistic regression models $P(y \mid x)$, or the boundary,
      directly.
    why: >-
      Only the first kind describes the inputs themselves, so only it can be sampled to produce new
      examples.

  - id: naive-bayes-versus-logistic
    question: >-
      Naive Bayes is said to "converge faster" than logistic regression. In what sense is that often
      true?
    answer: It nears its own best error with fewer examples
    why: >-
      Its strong assumption lowers variance, so it can win on small datasets. With plenty of data,
      logistic regression often overtakes it.
    wrong:
      - option: It needs fewer iterations of gradient descent
        why: It uses no iterations, only counts. The claim is about sample size.
      - option: It reaches a lower error once the data is plentiful
        why: Its limiting error is often the higher one, because its assumption seldom holds.
      - option: Its probabilities become well calibrated sooner
        why: With redundant features they stay overconfident however much data there is.

  - id: bayes-theorem-essay
    kind: bayes
    question: State and derive Bayes' theorem, explain its terms, and show its use with an example.
    marks: 10
    points:
      - The theorem is $P(h \mid D) = P(D \mid h) P(h) / P(D)$, for $P(D) > 0$.
      - >-
        It follows by equating the two forms of the joint probability, $P(h \mid D) P(D)$ and
        $P(D \mid h) P(h)$.
      - The prior $P(h)$ is the probability of the hypothesis before the data is seen.
      - The likelihood $P(D \mid h)$ is the probability of the data if the hypothesis is true.
      - The evidence $P(D) = \sum_h P(D \mid h) P(h)$ makes the posteriors total 1.
      - The posterior $P(h \mid D)$ is the probability of the hypothesis after the data is seen.
      - >-
        An example states its inputs, such as $P(\text{fire}) = 0.01$, $P(\text{smoke}) = 0.1$ and
        $P(\text{smoke} \mid \text{fire}) = 0.9$.
      - >-
        The example is worked and interpreted, such as a chance of fire given smoke of
        $0.9 \times 0.01 / 0.1 = 0.09$.
      - A learner can choose the most probable (MAP) hypothesis by maximising $P(D \mid h) P(h)$.
      - A use is named, such as medical diagnosis, naive Bayes spam filtering or Bayesian networks.

  - id: naive-bayes-essay
    kind: naive-bayes
    question: Explain the naive Bayes classifier, with an example, its strengths and its weaknesses.
    marks: 10
    points:
      - >-
        It is a supervised, generative classifier that uses Bayes' theorem to find the most probable
        class.
      - It assumes that the features are independent given the class.
      - >-
        It predicts the class that maximises $P(c) \prod_j P(x_j \mid c)$; the evidence is the same
        for all classes.
      - Training builds frequency tables, and takes the priors from the class counts.
      - Each likelihood is the count of a value within a class, divided by that class's count.
      - >-
        An example scores each class, such as $0.4 \times 0.5 \times 0.6 = 0.12$ for spam and
        $0.6 \times 0.1 \times 0.5 = 0.03$ for genuine mail.
      - >-
        The example picks the larger score or normalises, such as spam with posterior
        $0.12/0.15 = 0.8$.
      - A zero count would wipe out a class's score, so Laplace smoothing adds 1 to every count.
      - >-
        It is fast, needs little data and copes with many features, as in spam, sentiment and topic
        classification.
      - >-
        It cannot learn interactions, and correlated features tend to make its probabilities
        overconfident.
