topic: reinforcement-learning
cards:
  - id: mdp-parts
    cloze: >-
      A Markov decision process consists of {{c1::states}}, {{c2::actions}}, {{c3::transition
      probabilities}} and {{c4::rewards}}, usually with a discount factor.
    why: >-
      For a robot in a maze: its square, the moves open to it, the chance of each next square after
      a move, and a payment for reaching the exit.

  - id: markov-property
    question: What does the Markov property say about a decision process?
    answer: The next state and reward depend only on the current state and action
    why: >-
      The state must sum up all that matters from the past. A ball's position alone is not Markov;
      its position and velocity together can be.
    wrong:
      - option: Each action always leads from a state to the same next state
        why: That is determinism; a Markov process may be random.
      - option: The next state is independent of the state that came just before it
        why: It does depend on the current state; it is earlier history that adds nothing.
      - option: The best action is the one with the highest immediate reward
        why: An action also decides the next state, and so later rewards.

  - id: discounted-return-value
    kind: q-learning
    question: >-
      An agent's next three rewards are 2, 4 and 8, and the episode then ends. With $\gamma = 0.5$,
      what is the discounted return?
    answer: 6
    why: >-
      The return is $r_1 + \gamma r_2 + \gamma^2 r_3 = 2 + 2 + 2$. The first reward is not
      discounted.
    wrong:
      - option: 3
        why: This discounts the first reward too, and each of the others once too often.
      - option: 8
        why: This uses $\gamma$ for both later rewards; the third needs $\gamma^2$.
      - option: 14
        why: That is the plain sum, with no discount.

  - id: discount-factor-effect
    kind: q-learning
    question: How does the discount factor $\gamma$ change what an agent prefers?
    answer: >-
      Near 0 it values only immediate reward; near 1 it will wait. Offered 5 now or 10 two steps
      later, it takes the 5 when $\gamma = 0.5$ (10 is worth 2.5) and waits when $\gamma = 0.9$ (10
      is worth 8.1).

  - id: discount-keeps-return-finite
    kind: q-learning
    question: Why is a discount factor below 1 used in a task that never ends?
    answer: >-
      It keeps the sum of bounded rewards finite, so that policies can be compared. A reward of 1 at
      every step is worth $1/(1 - \gamma)$, which is 10 for $\gamma = 0.9$.

  - id: reward-versus-value
    question: How does a state's value differ from its reward?
    answer: >-
      Reward is the immediate payment; value is the expected discounted total from that state
      onwards, under a policy. A square beside the goal may pay nothing and still have a high value.

  - id: why-learn-q-not-v
    kind: q-learning
    question: Why does an agent with no model of its environment learn $Q(s, a)$ rather than $V(s)$?
    answer: It can choose actions without predicting next states
    why: >-
      It simply takes $\arg\max_a Q(s, a)$. To act on $V$, it would need to know each action's
      reward and where it leads.
    wrong:
      - option: It has fewer values to store and to update
        why: $Q$ has an entry for every state and action, so it is the larger table.
      - option: It no longer has to try out unfamiliar actions
        why: The value of an action can be learnt only by trying it.
      - option: It can then do without any discount factor
        why: Both are expected discounted returns.

  - id: bellman-optimality
    kind: q-learning
    cloze: >-
      In a deterministic world where action $a$ in state $s$ gives reward $r$ and leads to $s'$, the
      optimal action values satisfy $Q(s, a)$ = {{c1::$r + \gamma \max_{a'} Q(s', a')$}}.
    why: >-
      An action is worth its reward plus the discounted value of acting best afterwards. In a random
      world, take the expectation over $r$ and $s'$.

  - id: q-learning-update-rule
    kind: q-learning
    question: >-
      An agent takes action $a$ in state $s$, gets reward $r$ and reaches $s'$. How does Q-learning
      update $Q(s, a)$, with learning rate $\alpha$ and discount $\gamma$?
    answer: >-
      It adds $\alpha [r + \gamma \max_{a'} Q(s', a') - Q(s, a)]$, a fraction of the gap between the
      new target and the old value. With $\alpha = 1$, as suits a deterministic world, the target
      simply replaces the old value.

  - id: q-learning-update-value
    kind: q-learning
    question: >-
      In Q-learning, $Q(s, a) = 2$. Taking $a$ gives reward 1 and leads to a state whose action
      values are 4 and 10. With learning rate 0.5 and $\gamma = 0.9$, what is the new $Q(s, a)$?
    answer: 6.0
    why: >-
      The target is $1 + 0.9 \times 10 = 10$, and the value moves halfway to it: $2 + 0.5 (10 - 2)$.
    wrong:
      - option: 10.0
        why: That is the target itself, which would be right only with a learning rate of 1.
      - option: 7.0
        why: This adds half the target without subtracting the old value.
      - option: 6.5
        why: This leaves out the discount, making the target 11.

  - id: q-learning-terminal-state
    kind: q-learning
    question: What is the Q-learning target for a move that ends the episode, and why?
    answer: >-
      Just the reward $r$. Nothing follows a terminal state, so its value is 0 and the term
      $\gamma \max_{a'} Q(s', a')$ drops out.

  - id: q-values-spread-backwards
    kind: q-learning
    question: >-
      In a deterministic grid, entering the goal pays 100 and ends the episode, and other moves pay
      0. With $\gamma = 0.9$, what are the optimal Q-values of the last three moves on a shortest
      path?
    answer: >-
      81, 90 and 100, in the order taken. Each step further from the goal multiplies the value by
      $\gamma$, which is why the greedy policy takes a shortest path.

  - id: exploration-versus-exploitation
    question: Why should an agent not always take the action that it currently rates highest?
    answer: >-
      Its estimates may be wrong, and it learns only about the actions it tries. Having found one
      that pays 1, a purely greedy agent may never discover another that pays 10; it must trade
      exploring against exploiting.

  - id: epsilon-greedy-probability
    question: >-
      An ε-greedy agent has 4 actions and $\varepsilon = 0.2$. When it explores, it picks uniformly
      among all 4. How often does it take its single best-rated action?
    answer: 0.85
    why: >-
      It exploits with probability 0.8, and exploring picks the same action with probability
      $0.2/4 = 0.05$.
    wrong:
      - option: 0.80
        why: This forgets that exploring can pick the best action too.
      - option: 0.05
        why: That is the chance of each of the other actions.
      - option: 0.25
        why: That is the chance under purely random choice.

  - id: epsilon-decay
    question: Why is the exploration rate usually reduced as an agent learns?
    answer: >-
      Early estimates are poor, so trying other actions teaches a lot. Once they are accurate,
      random actions mostly just lose reward.

  - id: q-learning-off-policy
    kind: q-learning
    question: Why is Q-learning called an off-policy method?
    answer: Its target uses the best next action, whichever is really taken
    why: >-
      So it learns the optimal values while behaving in an exploratory way. SARSA's target uses the
      action really taken next, so it learns the value of the exploring policy.
    wrong:
      - option: Its target uses the next action that is really taken
        why: That describes SARSA, which is on-policy.
      - option: It is given the transition probabilities and the rewards in advance
        why: >-
          Q-learning is model-free: it is given neither.
      - option: It updates only after each episode has finished
        why: It updates after every step; waiting for the end is the Monte Carlo approach.

  - id: q-learning-convergence
    question: Under what conditions does tabular Q-learning converge to the optimal values?
    answer: >-
      In a finite Markov decision process with bounded rewards and $\gamma < 1$, every state and
      action must be tried infinitely often, and the learning rate must shrink suitably, as $1/n$ on
      the $n$-th visit does. In a deterministic world a rate of 1 will do.

  - id: model-free-versus-model-based
    question: How does value iteration differ from Q-learning in what it must be given?
    answer: >-
      Value iteration needs the transition probabilities and rewards, and computes values without
      acting. Q-learning is model-free: it learns from experienced steps, each a state, action,
      reward and next state.

  - id: temporal-difference-versus-monte-carlo
    question: How does temporal-difference learning differ from Monte Carlo learning of values?
    answer: >-
      It updates after each step, towards the reward plus the discounted estimate for the next
      state. Monte Carlo waits until the episode ends and uses the actual return, which is unbiased
      but usually noisier.

  - id: q-function-approximation
    question: Why is the Q-table replaced by a neural network in tasks such as video games?
    answer: >-
      There are far too many states to store or visit, and a table shares nothing between similar
      ones. A network generalises across states, at the price of the table's guarantee of
      convergence.

  - id: q-learning-in-full
    kind: q-learning
    question: Explain Q-learning, starting from the Markov decision process that it solves.
    marks: 10
    points:
      - A Markov decision process has states, actions, transition probabilities and rewards.
      - The next state and reward depend only on the current state and action.
      - >-
        The agent seeks a policy that maximises the expected discounted return,
        $r_1 + \gamma r_2 + \gamma^2 r_3 + \cdots$.
      - >-
        The optimal $Q(s, a)$ is the expected return from taking $a$ in $s$ and acting optimally
        afterwards.
      - >-
        The agent starts with a table of arbitrary values, often zeros, and needs no model of the
        environment.
      - At each step it takes an action, and observes the reward $r$ and the next state $s'$.
      - >-
        It moves $Q(s, a)$ a fraction $\alpha$ of the way towards the target
        $r + \gamma \max_{a'} Q(s', a')$.
      - >-
        It balances exploration and exploitation, for example by acting at random with probability
        $\varepsilon$.
      - >-
        The values converge if every state and action keeps being tried and the learning rate
        shrinks suitably.
      - The learnt policy takes the action with the highest Q-value in each state.
