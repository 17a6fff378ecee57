topic: bayes-nets-and-em
cards:
  - id: bayes-net-parts
    kind: bayes-net
    cloze: >-
      In a Bayesian network each node is a {{c1::random variable}}, each edge marks a {{c2::direct
      probabilistic dependence}}, and each node stores its distribution given {{c3::its parents}}.
    why: >-
      For discrete variables that is a conditional probability table, with one row for each
      combination of the parents' values.

  - id: bayes-net-acyclic
    question: Why must a Bayesian network have no directed cycles?
    answer: >-
      Its joint distribution is built by the chain rule, which needs an order with every parent
      before its children. A cycle allows no such order, and the product of the tables need not
      total 1.

  - id: bayes-net-factorisation
    kind: bayes-net
    question: >-
      A Bayesian network has just the edges $A \to C$ and $B \to C$. How does it factorise
      $P(A, B, C)$?
    answer: $P(A) P(B) P(C \mid A, B)$
    why: >-
      The joint is the product of each variable's probability given its parents. $A$ and $B$ have
      none.
    wrong:
      - option: $P(C) P(A \mid C) P(B \mid C)$
        why: That is the network with both arrows reversed.
      - option: $P(A) P(B) P(C)$
        why: That is the network with no edges.
      - option: $P(A) P(B) P(C \mid A) P(C \mid B)$
        why: Each node has one factor, conditional on all its parents together.

  - id: bayes-net-parameter-count
    kind: bayes-net
    question: >-
      A binary node in a Bayesian network has three binary parents. How many free parameters does
      its table have?
    answer: '8'
    why: There are $2^3$ combinations of the parents' values, and each needs one probability.
    wrong:
      - option: '16'
        why: That counts every entry, but each row totals 1, so half are determined.
      - option: '6'
        why: >-
          That is $2 \times 3$. The parents' values combine by multiplication,
          $2 \times 2 \times 2$.
      - option: '3'
        why: One number for each parent cannot describe every combination.

  - id: bayes-net-compact
    kind: bayes-net
    question: Why can a Bayesian network be so much smaller than a full joint table?
    answer: >-
      Each variable is conditioned only on its parents, as it is independent of its other
      non-descendants given them. Ten binary variables in a chain need $1 + 9 \times 2 = 19$ numbers
      instead of 1,023.

  - id: bayes-net-sum-out
    kind: bayes-net
    question: >-
      In the network $\text{Rain} \to \text{Wet}$, rain has probability 0.2, and the grass is wet
      with probability 0.9 after rain and 0.1 otherwise. How do you find $P(\text{Wet})$?
    answer: >-
      Sum over the unobserved parent: $0.2 \times 0.9 + 0.8 \times 0.1 = 0.26$. Fixing it at its
      likelier value would wrongly give 0.1.

  - id: bayes-net-chain-independence
    question: A Bayesian network is the chain $A \to B \to C$. Which independence does it guarantee?
    answer: $A$ and $C$ are independent given $B$
    why: All of $A$'s influence on $C$ passes through $B$, so once $B$ is known, $A$ adds nothing.
    wrong:
      - option: $A$ and $C$ are independent in all cases
        why: With $B$ unobserved, $A$ can affect $C$ through it.
      - option: $A$ and $B$ are independent given $C$
        why: They are joined by an edge, which observing $C$ does not block.
      - option: $B$ and $C$ are independent given $A$
        why: $C$ depends directly on $B$, whatever $A$ is.

  - id: explaining-away
    question: >-
      Burglaries and earthquakes are independent, and either can set off an alarm. The alarm rings.
      Why does news of an earthquake now make a burglary less likely?
    answer: >-
      The earthquake already accounts for the alarm, which is called explaining away. Observing a
      common effect can make independent causes dependent.

  - id: bayes-net-edge-not-causal
    question: Does an edge $A \to B$ in a Bayesian network show that $A$ causes $B$?
    answer: >-
      No. The two-node networks $A \to B$ and $B \to A$ can represent exactly the same joint
      distributions. Reading edges as causes is an extra assumption.

  - id: naive-bayes-as-network
    question: What does naive Bayes look like when drawn as a Bayesian network?
    answer: The class node is the only parent of each feature node
    why: With no edges between features, the joint is $P(c) \prod_j P(x_j \mid c)$.
    wrong:
      - option: Every feature is a parent of the class node
        why: That makes the features independent outright, and needs a huge table for the class.
      - option: The features form a chain that ends at the class
        why: The class would then depend on just the last feature.
      - option: There are no edges between any of the nodes
        why: The features would then say nothing about the class.

  - id: bayes-net-versus-neural-net
    question: How is a Bayesian network like an artificial neural network, and how does it differ?
    answer: |-
      Both are directed graphs with parameters that can be learnt, but one describes a distribution and the other a computation.

      | Aspect | Bayesian network | Neural network |
      |---|---|---|
      | Node | Random variable | Computing unit |
      | Edge | Dependence | Weighted signal |
      | Cycles | Never | In recurrent nets |

  - id: latent-variable
    question: What is a latent variable? Give an example.
    answer: >-
      A variable in a model that is never observed, and must be inferred from those that are. In a
      Gaussian mixture, a latent variable model, each point's value is observed but the component
      that produced it is latent.

  - id: what-em-is
    question: What is expectation-maximisation (EM)?
    answer: An iterative method for fitting models with hidden variables
    why: >-
      It seeks maximum-likelihood or MAP parameters when some of the variables are latent or
      missing.
    wrong:
      - option: Another name for a latent variable model
        why: A Gaussian mixture is a model; EM is one method of fitting it.
      - option: A blend of several unsupervised algorithms
        why: >-
          It is a single method, which applies to many models, such as mixtures and hidden Markov
          models.
      - option: A rule for choosing the number of clusters
        why: EM must be given the number of components.

  - id: em-circular-problem
    kind: em-gaussian
    question: What circular difficulty in fitting a mixture does EM get round?
    answer: >-
      The parameters would be easy to estimate if you knew each point's component, and the
      components easy to infer if you knew the parameters. EM starts from a guess and alternates
      between the two.

  - id: mle-versus-map
    kind: mle
    cloze: >-
      For parameters $\theta$ and data $D$, the maximum-likelihood estimate maximises
      {{c1::$P(D \mid \theta)$}}, while the MAP estimate maximises
      {{c2::$P(D \mid \theta) P(\theta)$}}.
    why: >-
      They agree under a uniform prior. MAP stands for maximum a posteriori: it is the mode of the
      posterior.

  - id: map-small-sample
    kind: mle
    question: >-
      A coin lands heads in all 3 of its tosses. Why might a MAP estimate of its chance of heads be
      better than the MLE?
    answer: >-
      The MLE is $3/3 = 1$, which calls tails impossible. A Beta(2, 2) prior acts like one extra
      head and one extra tail, giving a MAP estimate of $4/5$; its pull fades as data grows.

  - id: e-step-task
    kind: em-gaussian
    question: What does the E-step of EM compute?
    answer: The posterior distribution of the hidden variables
    why: >-
      It uses the current parameters, and this posterior defines the expected complete-data
      log-likelihood. In a mixture it is each component's responsibility for each point.
    wrong:
      - option: The likeliest value of each hidden variable
        why: That is hard EM, as in k-means. Ordinary EM keeps the probabilities.
      - option: The parameter values that best explain the data
        why: That is the M-step.
      - option: The expected error of the model on unseen data
        why: The expectation is over the hidden variables of the training data.

  - id: responsibility-value
    kind: em-gaussian
    question: >-
      A mixture's two components have weights 0.25 and 0.75, and densities 0.6 and 0.3 at a point.
      What is the first component's responsibility for the point?
    answer: '0.40'
    why: >-
      Multiply weight by density and normalise: $0.15/(0.15 + 0.225)$.
    wrong:
      - option: '0.67'
        why: That is $0.6/(0.6 + 0.3)$, which ignores the mixing weights.
      - option: '0.15'
        why: That is weight times density, before normalising.
      - option: '0.25'
        why: That is the prior, before the point is seen.

  - id: m-step-task
    kind: em-gaussian
    question: What does the M-step of EM do?
    answer: >-
      It sets the **parameters** to maximise the expected complete-data log-likelihood, keeping the
      E-step's probabilities fixed. In a Gaussian mixture, each mean becomes an average of the
      points weighted by responsibility.

  - id: m-step-mean-value
    kind: em-gaussian
    question: >-
      A Gaussian component has responsibilities 0.9, 0.5 and 0.1 for the points 2, 4 and 12. What is
      its mean after the M-step?
    answer: '3.33'
    why: The weighted sum is 5 and the responsibilities total 1.5, so the mean is $5/1.5$.
    wrong:
      - option: '1.67'
        why: That divides the weighted sum by the 3 points instead of the total responsibility.
      - option: '6.00'
        why: That is the plain mean, which ignores the responsibilities.
      - option: '5.00'
        why: That is the weighted sum, not yet divided.

  - id: em-coins-fractional-counts
    kind: em-coins
    question: >-
      In EM for two coins, a run of 8 heads and 2 tails has responsibility 0.7 for coin A. How does
      the run enter the M-step?
    answer: >-
      As fractional counts: coin A is credited with 5.6 heads and 1.4 tails, and coin B with the
      rest. Each coin's new chance of heads is its credited heads over its credited tosses, summed
      over all runs.

  - id: em-guarantee
    question: What does each iteration of maximum-likelihood EM guarantee?
    answer: The likelihood of the data does not fall
    why: >-
      It may still settle at a local maximum or another stationary point, so run it from several
      starts and keep the best.
    wrong:
      - option: The parameters move nearer the global optimum
        why: It can climb a lower peak, away from the best one.
      - option: The likelihood of held-out data does not fall
        why: The guarantee covers only the data being fitted; EM can overfit.
      - option: Fewer points change component than before
        why: Nothing constrains that count.

  - id: em-stages
    cloze: >-
      EM has four stages: {{c1::initialise the parameters}}, run the E-step, run the M-step, and
      repeat those two steps until {{c2::the log-likelihood (or the parameters) barely changes}}.
    why: The result depends on the start, since each iteration only climbs from where it is.

  - id: em-identical-start
    kind: em-gaussian
    question: >-
      Why must the components of a mixture not be given identical parameters at the start of EM?
    answer: >-
      Every point would then have the same responsibilities, so the M-step would fit each component
      to the same data. They stay identical for ever.

  - id: em-versus-k-means
    question: How is k-means related to EM for a Gaussian mixture?
    answer: >-
      It is the hard version, for equally weighted, round components of equal spread: each point
      goes wholly to its nearest centre (the E-step), and centres move to the means (the M-step). EM
      shares points between components, and can learn their spreads and weights too.

  - id: em-essay
    question: >-
      Explain the EM algorithm: the problem that it solves, its steps and its limits.
    marks: 10
    points:
      - >-
        EM finds maximum-likelihood (or MAP) estimates of a model's parameters when some variables
        are hidden or missing.
      - >-
        Direct maximisation is hard, because the likelihood sums over the hidden values inside a
        logarithm.
      - It starts from an initial guess of the parameters.
      - >-
        The E-step computes the posterior of the hidden variables, given the data and the current
        parameters.
      - >-
        The M-step chooses the parameters that maximise the expected complete-data log-likelihood
        under that posterior.
      - The two steps repeat until the log-likelihood or the parameters barely change.
      - >-
        An example is given: in a Gaussian mixture, the E-step finds responsibilities and the M-step
        finds weighted means, variances and mixing weights.
      - No iteration lowers the likelihood (or, for MAP, the posterior).
      - It can be slow and may reach only a local optimum, so several starts are used.
      - >-
        A use is named, such as soft clustering, training hidden Markov models or learning from
        incomplete records.

  - id: bayes-net-essay
    kind: bayes-net
    question: Explain what a Bayesian network is and how it answers a query.
    marks: 10
    points:
      - >-
        It is a directed acyclic graph whose nodes are random variables and whose edges mark direct
        dependence.
      - >-
        Each node holds a conditional probability table: its distribution for each combination of
        its parents' values.
      - >-
        Each variable is independent of its non-descendants given its parents, so the joint is
        $\prod_i P(X_i \mid \text{parents}(X_i))$.
      - >-
        An example is factorised, such as $P(B) P(E) P(A \mid B, E)$ for an alarm set off by a
        burglary or an earthquake.
      - >-
        A query is answered by fixing the observed variables, summing the joint over the other
        unobserved ones, and normalising.
