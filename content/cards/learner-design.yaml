topic: learner-design
cards:
  - id: well-posed-problem
    cloze: >-
      A learning problem is well posed when three things are specified: the {{c1::task}}, the
      {{c2::performance measure}} and the {{c3::experience}} to learn from.
    why: >-
      These are T, P and E. A program learns if its performance at T, as measured by P, improves
      with E.

  - id: checkers-tpe
    question: >-
      State the task T, performance measure P and experience E for a program that learns checkers.
    answer: >-
      T is playing checkers; P is the percentage of games won against opponents; E is practice games
      played against itself.

  - id: spam-performance-measure
    question: >-
      A program learns to filter email. In terms of task T, performance measure P and experience E,
      which of these is P?
    answer: The share of new emails that it sorts correctly
    why: P is a number that says how well the task is done, so that improvement can be seen.
    wrong:
      - option: Deciding whether each incoming email is spam
        why: That is the task T.
      - option: An archive of emails marked by users
        why: That is the experience E.
      - option: The number of emails used to train it
        why: That measures the amount of experience, not how well the task is done.

  - id: delivery-tpe
    question: >-
      Pose "learn to predict food delivery times" as a task T, a performance measure P and
      experience E.
    answer: >-
      T is predicting the minutes from order to arrival; P is an error on new orders, such as mean
      absolute error; E is past orders with their actual delivery times.

  - id: design-step-order
    question: >-
      In designing a learning system, what is chosen after the training experience, and in what
      order?
    answer: Target function, representation, learning algorithm
    why: Decide what is to be learnt, then the form that it takes, then how to fit that form.
    wrong:
      - option: Representation, target function, learning algorithm
        why: >-
          A representation is a representation *of* the target function, so the function comes
          first.
      - option: Learning algorithm, target function, representation
        why: >-
          The algorithm depends on the form being fitted: LMS presumes weights to adjust.
      - option: Target function, learning algorithm, representation
        why: An algorithm cannot be chosen until you know what it is to adjust.

  - id: direct-indirect-feedback
    question: >-
      In learning a board game, how does direct training feedback differ from indirect feedback?
    answer: >-
      Direct feedback gives the correct move for each board. Indirect feedback gives only sequences
      of moves and the final result, so the learner must infer which moves were good.

  - id: credit-assignment
    question: >-
      A checkers learner plays 40 moves and is told only that it lost. What is the difficulty of
      deciding which moves were to blame called?
    answer: Credit assignment
    why: >-
      It comes with indirect feedback: a game can be lost through one late blunder after excellent
      early play.
    wrong:
      - option: Concept drift
        why: That is a change over time in the relation being learnt.
      - option: Function approximation
        why: That is fitting a representation to training values, once those are available.
      - option: Class imbalance
        why: That is one class greatly outnumbering another.

  - id: control-of-examples
    question: Who can control which training examples a game-playing learner sees?
    answer: >-
      A teacher may select them; the learner may ask a teacher about boards that confuse it; or it
      may generate its own by self-play, with no teacher at all.

  - id: representative-experience
    question: What does it mean for training experience to be *representative*?
    answer: It matches the cases met in real use
    why: >-
      Performance is measured on the test distribution, and most guarantees assume that training
      examples come from the same one.
    wrong:
      - option: It covers as wide a variety of cases as possible
        why: Varied but irrelevant cases do not help, such as boards that never arise in play.
      - option: It holds equally many examples of each class
        why: That is balance. If fraud is rare in use, a balanced sample is unrepresentative.
      - option: It is free from noise and labelling errors
        why: Clean data can still come from the wrong population.

  - id: self-play-blind-spots
    question: Why might a checkers program trained only by self-play lose to a human expert?
    answer: >-
      It has learnt only from the positions that its own style produces. An expert can steer the
      game into positions that it never met, so training and test distributions differ.

  - id: evaluate-boards-not-moves
    question: >-
      Why does a checkers learner learn a board evaluation $V(b)$ instead of a function that picks
      the move directly?
    answer: >-
      Wins and losses do not say which move was right, but they do let boards be scored. Given $V$,
      choosing is easy: try each legal move and take the one that leads to the best board.

  - id: ideal-board-value
    question: >-
      The ideal value of a checkers board is $+100$, $-100$ or 0 as optimal play from it wins, loses
      or draws. Why can a program not just use this definition?
    answer: >-
      It is not operational: evaluating it means searching to the end of the game, which is far too
      slow. The program learns a quickly computed approximation $\hat{V}$ instead.

  - id: representation-trade-off
    question: >-
      A target function could be represented by a lookup table, a graph such as a neural network, or
      a linear function. What trade-off guides the choice?
    answer: >-
      A more expressive form can come closer to the ideal function but needs more training data. A
      table must see every board; a linear function of six features has only seven weights, but
      misses interactions.

  - id: linear-board-value
    kind: lms-update
    question: >-
      In the classic checkers learner, how is a board's value represented as a linear function?
    answer: >-
      As $\hat{V}(b) = w_0 + w_1 x_1 + \dots + w_6 x_6$, where the features count each side's
      pieces, kings and threatened pieces. Learning then means choosing the seven weights.

  - id: function-approximation-steps
    kind: lms-update
    question: >-
      A checkers learner has a linear evaluation function and only the results of its games. What
      two jobs must its learning algorithm do?
    answer: >-
      First estimate a training value for each board, since only the final board's value is known.
      Then adjust the weights to fit those values, for example by the LMS rule.

  - id: successor-training-value
    kind: lms-update
    question: >-
      A checkers learner is told only each game's result. What training value does it give an
      intermediate board $b$, under the successor rule?
    answer: Its current estimate for the board at its next turn
    why: >-
      The rule is $V_{\text{train}}(b) \leftarrow \hat{V}(\text{Successor}(b))$. Values are exact at
      the end of a game, and that accuracy spreads backwards over many games.
    wrong:
      - option: Its current estimate for the board $b$ itself
        why: The error would always be zero, so nothing would be learnt.
      - option: Its current estimate for the board at its previous turn
        why: Information must flow back from the result, so the later board teaches the earlier.
      - option: The value under perfect play, found by search
        why: That is the ideal target, which is too costly to compute.

  - id: lms-rule
    kind: lms-update
    cloze: >-
      A linear evaluation gives a board the value $\hat{V}$, and its training value is
      $V_{\text{train} }$. With learning rate $\eta$, the LMS rule adds
      {{c1::$\eta (V_{\text{train} } - \hat{V}) x_i$}} to the weight of feature $x_i$.
    why: >-
      It is a gradient step on half the squared error; without the half, the step has a factor 2.
      With $\eta = 0.1$, training value 10, estimate 6 and $x_i = 2$, the weight rises by 0.8.

  - id: lms-zero-feature
    kind: lms-update
    question: >-
      In an LMS update the estimate is too low, and feature $x_3$ is 0 on this board. What happens
      to $w_3$?
    answer: It stays as it is
    why: >-
      The change is $\eta \times \text{error} \times x_3 = 0$. A feature that is absent played no
      part in the estimate.
    wrong:
      - option: It rises by a small step
        why: A low estimate raises only the weights of features that are positive.
      - option: It falls by a small step
        why: With a low estimate, that would need a negative feature value.
      - option: It is reset to 0
        why: The *change* is zero, not the weight.

  - id: critic-module
    question: >-
      In the four-module design of a game learner, which module turns the trace of a game into
      training examples?
    answer: The critic
    why: It pairs each board in the trace with an estimated training value.
    wrong:
      - option: The generaliser
        why: It takes the training examples and outputs a hypothesis.
      - option: The performance system
        why: It plays the game, and so produces the trace.
      - option: The experiment generator
        why: It proposes the next problem, such as a starting board.

  - id: module-flow
    cloze: >-
      In a game learner's loop, the experiment generator passes {{c1::a new problem}} to the
      performance system, which passes {{c2::a game trace}} to the critic, which passes
      {{c3::training examples}} to the generaliser, which outputs {{c4::a hypothesis}}.
    why: >-
      The updated evaluation function is then used to set and to play the next game, which closes
      the loop.

  - id: design-learner-essay
    question: Explain the steps in designing a learning system, using checkers as the example.
    marks: 10
    points:
      - >-
        Specify the problem: the task is playing checkers, performance is the percentage of games
        won, and the experience is self-play.
      - >-
        Choose the training experience, considering whether feedback is direct (correct moves) or
        indirect (results, which need credit assignment).
      - >-
        Consider also who controls the examples, and how well they represent the games on which the
        system will be tested.
      - >-
        Choose the target function: an evaluation $V$ from boards to real numbers, with $+100$ for a
        win, $-100$ for a loss and 0 for a draw.
      - >-
        Choose its representation: a linear function $\hat{V}(b) = w_0 + \sum_i w_i x_i$ of features
        such as each side's pieces and kings.
      - >-
        Begin function approximation by estimating training values:
        $V_{\text{train}}(b) \leftarrow \hat{V}(\text{Successor}(b))$.
      - >-
        Then adjust the weights to reduce squared error by the LMS rule,
        $w_i \leftarrow w_i + \eta (V_{\text{train}}(b) - \hat{V}(b)) x_i$.
      - >-
        In the final design, the performance system plays a game using $\hat{V}$, and the critic
        turns its trace into training examples.
      - The generaliser fits a new hypothesis $\hat{V}$ to those examples.
      - The experiment generator proposes a new starting board, and the loop repeats.
