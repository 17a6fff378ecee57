topic: genetic-algorithms
cards:
  - id: ga-when-useful
    question: What kind of problem suits a genetic algorithm?
    answer: >-
      An optimisation whose candidates are easy to score, but whose search space is huge and has no
      useful gradient or practical exact method. Timetabling is an example: clashes can be counted
      but not differentiated.

  - id: ga-vocabulary
    cloze: >-
      In a genetic algorithm, one encoded candidate solution is a {{c1::chromosome}}, each position
      in it is a {{c2::gene}}, the current set of candidates is the {{c3::population}}, and a
      candidate's score is its {{c4::fitness}}.

  - id: ga-generation-order
    kind: genetic-algorithm
    question: In what order does a simple genetic algorithm produce each new generation?
    answer: Score, select, cross over, mutate
    why: >-
      Fitness must be known before parents can be selected; their children are made by crossover and
      then occasionally mutated.
    wrong:
      - option: Select, score, cross over, mutate
        why: Selection is based on fitness, so scoring must come first.
      - option: Score, cross over, mutate, sort
        why: With no selection, fitter candidates would have no more offspring than others.
      - option: Mutate, cross over, select, score
        why: This selects before it scores, so selection has nothing to go on.

  - id: ga-versus-traditional
    question: >-
      How does a genetic algorithm differ from a traditional optimiser such as gradient descent?
    answer: |
      It asks less of the problem, but is not simply better: where an exact or gradient method is practical, that is usually faster.

      | | Genetic | Gradient descent |
      |---|---|---|
      | Keeps | A population | One point |
      | Needs | Fitness values | Derivatives |
      | Moves by | Random operators | Steps downhill |

  - id: ga-no-guarantee
    question: >-
      A genetic algorithm's best fitness has not changed for 100 generations. Has it found the
      optimum?
    answer: >-
      Not necessarily: the population may have converged on a local optimum. The search is random
      and no finite run guarantees the global one, so compare several runs from different starts.

  - id: ga-roulette-probability
    kind: genetic-algorithm
    question: >-
      A genetic algorithm maximises the fitness $f(x) = x^2$ with the population $x = 1, 2, 3, 6$.
      What is the chance that one spin of the roulette wheel selects $x = 3$?
    answer: 0.18
    why: >-
      The chance is the individual's share of the total fitness: $9/(1 + 4 + 9 + 36)$.
    wrong:
      - option: 0.25
        why: That is the share of $x$, or an equal chance for all four; the wheel uses $f(x)$.
      - option: 0.72
        why: That is the expected number of copies in four spins.
      - option: 0.30
        why: That is its share of the ranks, $3/10$, which rank selection would use.

  - id: ga-roulette-weakness
    kind: genetic-algorithm
    question: Why might rank or tournament selection be preferred to roulette-wheel selection?
    answer: >-
      Roulette depends on the scale of fitness: with 97, 1, 1, 1 one individual takes over, and with
      101, 102, 103 there is almost no preference. Rank and tournament selection use only the order,
      so the pressure stays steady.

  - id: ga-single-point-crossover
    kind: genetic-algorithm
    question: >-
      The parents 11010 and 00111 undergo single-point crossover, cut after the second gene. What
      are the children?
    answer: 11111 and 00010
    why: >-
      Each child keeps one parent's head and takes the other's tail: 11 with 111, and 00 with 010.
    wrong:
      - option: 11011 and 00110
        why: This cuts after the third gene.
      - option: 10111 and 01010
        why: This cuts after the first gene.
      - option: 00101 and 11000
        why: This flips every bit of each parent, and exchanges nothing.

  - id: ga-why-mutation
    kind: genetic-algorithm
    question: >-
      Every chromosome in a population has 0 as its first bit, but the optimum needs a 1 there.
      Which operator can supply it?
    answer: Mutation
    why: >-
      Flipping a random bit is the only way here to bring in a gene value that no individual has.
      That is how mutation preserves diversity.
    wrong:
      - option: Crossover
        why: It only exchanges existing genes, and both parents have 0 in that position.
      - option: Selection
        why: It only copies individuals that already exist.
      - option: Elitism
        why: It carries the best individuals over unchanged.

  - id: ga-mutation-rate
    question: Why is a genetic algorithm's mutation rate kept low?
    answer: >-
      Children must mostly resemble their fit parents for selection to make progress. If each bit
      flips with probability 0.5, every child is a random string; about one flip per chromosome is a
      common choice.

  - id: ga-why-crossover
    question: What can crossover do in one step that mutation is unlikely to?
    answer: >-
      Join good parts that were found separately. If fitness counts the ones, 111000 and 000111 cut
      in the middle give the perfect 111111, which mutation would need three particular flips to
      reach.

  - id: ga-elitism
    question: What does elitism guarantee in a genetic algorithm with a fixed fitness function?
    answer: The best fitness so far is never lost
    why: >-
      The best individuals are copied over unchanged, so crossover and mutation cannot destroy them.
    wrong:
      - option: The best fitness rises in every generation
        why: It can stay level for any length of time.
      - option: The mean fitness never falls
        why: The other children can be worse than their parents.
      - option: The population always remains diverse
        why: Keeping the best tends to reduce diversity, if anything.

  - id: ga-crowding
    question: What is the problem of crowding in a genetic algorithm, and why is it harmful?
    answer: >-
      One unusually fit individual reproduces so fast that near-copies of it fill the population.
      Crossover between near-copies makes nothing new, so the search converges too early. (Some
      books use "crowding" for a remedy, in which a child replaces a similar individual.)

  - id: ga-fitness-sharing
    question: >-
      Which change helps to stop copies of one individual from taking over a genetic algorithm's
      population?
    answer: Cutting the fitness of individuals that are much alike
    why: >-
      This is fitness sharing. Rank selection, and limits on which individuals may mate, also help
      to preserve diversity.
    wrong:
      - option: Squaring every fitness value before roulette selection
        why: That exaggerates the leader's advantage.
      - option: Lowering the mutation rate as the run goes on
        why: That removes a source of diversity.
      - option: Keeping more of the best individuals unchanged
        why: More elitism speeds up the takeover.

  - id: ga-encoding-validity
    question: >-
      Why does ordinary single-point crossover fail when a chromosome is an ordering of cities to
      visit?
    answer: >-
      Children can repeat some cities and lose others: ABCD and DCBA cut in the middle give ABBA.
      The operators must suit the encoding, so orderings use a crossover that keeps each city
      exactly once.

  - id: genetic-programming
    question: How does genetic programming differ from an ordinary genetic algorithm?
    answer: >-
      Its individuals are programs, usually expression trees, rather than fixed-length strings.
      Crossover swaps subtrees, and fitness is found by running the program on examples.

  - id: ga-in-full
    kind: genetic-algorithm
    question: >-
      Explain how a genetic algorithm works, and how it differs from traditional optimisation.
    marks: 10
    points:
      - It is a randomised search for good solutions, modelled on natural selection.
      - Each candidate solution is encoded as a chromosome, such as a bit string.
      - The search starts from a population of candidates, usually random.
      - A fitness function scores each candidate.
      - >-
        Selection favours fitter parents, as in the roulette wheel, where the chance is fitness over
        total fitness.
      - Crossover makes children by exchanging parts of two parents.
      - Mutation changes genes at random with a small probability, which preserves diversity.
      - >-
        The children form the next generation, and the cycle repeats until fitness is good enough,
        stalls, or time runs out.
      - Unlike gradient methods, it keeps many candidates at once and needs no derivatives.
      - >-
        It needs many fitness evaluations, can converge too early, and does not guarantee the
        optimum.
