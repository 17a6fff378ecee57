topic: learning-types
cards:
  - id: paradigms-by-feedback
    question: >-
      What feedback does the learner get in supervised, unsupervised and reinforcement learning?
    answer: |-
      The feedback is what tells the three apart.

      | Paradigm | Feedback | Example |
      |---|---|---|
      | Supervised | The right answer | Spam filtering |
      | Unsupervised | None | Customer segments |
      | Reinforcement | A reward | Game playing |

  - id: what-makes-supervised
    question: What makes a learning method *supervised*?
    answer: Its training inputs come with targets
    why: >-
      The model learns a mapping from inputs to targets by comparing its predictions with the
      supplied answers.
    wrong:
      - option: It is trained on a dataset before it is used
        why: K-means and PCA also train on datasets, and both are unsupervised.
      - option: A person watches and corrects the training
        why: The supervision is in the labels. Nobody need watch.
      - option: It reports the uncertainty of its output
        why: Uncertainty estimates are an optional extra. A supervised model predicts a target.

  - id: supervised-goal-unseen
    question: >-
      A lookup table reproduces every training label perfectly. Why has it not solved the supervised
      learning problem?
    answer: >-
      The goal is to predict the target for **unseen** inputs, and the table says nothing about
      those. A learner must capture a pattern that carries over to new cases.

  - id: supervised-use-spotting
    question: Which of these is a supervised learning task?
    answer: Scoring credit risk from past loans marked repaid or defaulted
    why: >-
      Each past loan supplies a target. Fraud detection, image labelling and spam filtering are
      supervised in the same way when labelled cases exist.
    wrong:
      - option: Dividing shoppers into segments that nobody has defined yet
        why: >-
          With no given segments there is no target: this is clustering.
      - option: Finding which products in a shop tend to be bought in the same basket
        why: This is association rule learning, which is unsupervised.
      - option: Teaching a robot to walk by rewarding the distance it covers
        why: >-
          A reward rates behaviour without giving the right action: this is reinforcement learning.

  - id: feature-and-target
    cloze: >-
      A model's inputs are called features, or {{c1::independent}} variables. What it predicts is
      the target, or {{c1::dependent}} variable.
    why: >-
      To predict price from area and age, area and age are the features. The name does not mean that
      features are statistically independent of each other.

  - id: structured-unstructured
    question: How does structured data differ from unstructured data?
    answer: >-
      Structured data has fixed, named fields, like a table of ages and incomes. Unstructured data,
      such as text, images and audio, has none, so features must be extracted or learnt from it.

  - id: multiclass-spotting
    question: Which of these is a *multiclass* classification problem?
    answer: Reading a handwritten digit as one of 0 to 9
    why: >-
      Classification predicts a category. It is binary with two possible classes, and multiclass
      when each case has one of three or more.
    wrong:
      - option: Marking an email as spam or not
        why: With only two classes, this is binary classification.
      - option: Predicting rainfall in millimetres
        why: The target is a quantity, so this is regression.
      - option: Sorting unlabelled songs into five groups
        why: With no labels to learn from, this is clustering.

  - id: regression-definition
    question: What is regression, and what is it used for?
    answer: >-
      Supervised learning with a numeric target. It is used to predict quantities, such as a house's
      price from its area, and to describe how the target varies with the features.

  - id: target-decides-task
    question: What decides whether a supervised problem is classification or regression?
    answer: Whether the target is a category or a quantity
    why: >-
      Only the target matters: a category makes it classification, and a quantity makes it
      regression.
    wrong:
      - option: Whether the features are discrete or continuous
        why: >-
          Tumour size (continuous) can predict a class, and district name (discrete) can predict a
          price.
      - option: Whether the fitted model is linear or curved
        why: Both tasks have linear and non-linear models.
      - option: Whether the labels are stored as numbers or as text
        why: Classes coded 0, 1 and 2 are still categories.

  - id: classification-regression-compared
    question: >-
      Compare classification and regression by output, what is fitted, and how they are scored.
    answer: |-
      Both are supervised; they differ in the target.

      | Aspect | Classification | Regression |
      |---|---|---|
      | Output | A category | A quantity |
      | Fits | A decision boundary | A line or curve |
      | Scored by | Accuracy, F1 | RMSE, $R^2$ |
      | Example | Will it rain? | How much rain? |

  - id: regression-not-causation
    question: >-
      A regression finds that ice-cream sales strongly predict drownings. What does the fit alone
      show?
    answer: The two quantities move together
    why: Regression measures association. Here hot weather drives both quantities.
    wrong:
      - option: Selling less ice cream would cut drownings
        why: That is a causal claim, which needs an experiment or further assumptions.
      - option: Ice cream is the main factor in drownings
        why: >-
          A fit cannot rank causes. Coefficients also depend on units and on the other features
          included.
      - option: The model must have been overfitted
        why: The association is real and would hold on new data. It is just not causal.

  - id: linear-in-parameters
    question: >-
      Which model is *non-linear* regression, in that it is not linear in its parameters $a$ and
      $b$?
    answer: $y = a e^{bx}$
    why: >-
      The parameter $b$ sits inside the exponential, so least squares on $y$ needs an iterative fit.
      A model can draw a curve in $x$ and still be linear in its parameters.
    wrong:
      - option: $y = a + bx^2$
        why: >-
          It is curved in $x$ but linear in $a$ and $b$: treat $x^2$ as the feature.
      - option: $y = a + b \ln x$
        why: With $\ln x$ as the feature this is an ordinary straight-line fit.
      - option: $y = ax + b/x$
        why: It is a weighted sum of two fixed features, $x$ and $1/x$.

  - id: unsupervised-without-target
    question: With no target to predict, what can an unsupervised method learn?
    answer: >-
      Structure in the inputs themselves: which examples group together, which items occur together,
      or how to compress the data into fewer numbers with little loss.

  - id: unsupervised-tasks
    cloze: >-
      Among unsupervised tasks, {{c1::clustering}} groups similar examples, {{c2::dimensionality
      reduction}} describes each example with fewer features, and {{c3::association rule learning}}
      finds items that occur together.
    why: >-
      K-means, PCA and Apriori are examples, in that order. The list is not complete: density
      estimation is unsupervised too.

  - id: knn-is-supervised
    question: Which of these algorithms is supervised?
    answer: KNN
    why: >-
      KNN predicts by a vote among its neighbours' **labels**, so it cannot run without targets. It
      is often confused with k-means.
    wrong:
      - option: K-means
        why: It forms clusters from the inputs alone. Its $k$ counts clusters, not neighbours.
      - option: PCA
        why: It finds directions of high variance and never sees a target.
      - option: Apriori
        why: It finds frequent sets of items, with no target column.

  - id: support-confidence
    kind: association-rules
    cloze: >-
      For the rule $A \to B$, the share of all baskets that hold both $A$ and $B$ is its
      {{c1::support}}. The share of baskets holding $A$ that also hold $B$ is its
      {{c2::confidence}}.
    why: >-
      If 10 of 50 baskets hold tea and 6 of those hold milk, the rule from tea to milk has support
      0.12 and confidence 0.6.

  - id: confidence-direction
    kind: association-rules
    question: >-
      Of 100 baskets, 40 hold bread, 25 hold butter and 20 hold both. What is the confidence of the
      rule "if bread, then butter"?
    answer: '0.5'
    why: Confidence is $P(\text{butter} \mid \text{bread}) = 20/40$.
    wrong:
      - option: '0.8'
        why: That is $20/25$, the confidence of the reverse rule.
      - option: '0.2'
        why: That is $20/100$, the rule's support.
      - option: '2.0'
        why: That is $0.5/0.25$, the lift. A confidence cannot exceed 1.

  - id: lift-why
    kind: association-rules
    question: >-
      The rule "if tea, then milk" has confidence 0.8, and 80% of all baskets hold milk. What does
      its lift say about it?
    answer: >-
      That it is uninformative. Lift is confidence divided by the consequent's support, here
      $0.8/0.8 = 1$, which means independence; above 1 the items occur together more than by chance,
      and below 1 less.

  - id: apriori-principle
    kind: association-rules
    question: Why can Apriori skip every superset of an infrequent itemset?
    answer: >-
      Adding an item can never raise support, since every basket holding the larger set also holds
      the smaller. If tea is too rare, so is tea with milk.

  - id: semi-supervised-when
    question: >-
      A hospital has 200 scans labelled by radiologists and 50,000 unlabelled ones. Which kind of
      learning trains a classifier on both sets?
    answer: Semi-supervised learning
    why: >-
      The labelled scans name the classes and the rest show how the data is spread. It helps when
      that structure is related to the classes, and is often counted as a fourth kind of learning.
    wrong:
      - option: Purely supervised learning
        why: It could use only the 200 labelled scans.
      - option: Unsupervised learning
        why: It would ignore the labels, so it could not name a diagnosis.
      - option: Reinforcement learning
        why: There is no agent taking actions for rewards.

  - id: reward-versus-label
    question: >-
      How does a reward in reinforcement learning differ from a label in supervised learning?
    answer: >-
      A label gives the right answer; a reward or penalty only rates what was done, often long
      afterwards. So the agent must try actions to discover which are best.

  - id: rl-elements
    cloze: >-
      In reinforcement learning the {{c1::agent}} chooses actions by its {{c2::policy}}, and the
      {{c3::environment}} responds with a new state and a {{c4::reward}}.
    why: >-
      The aim is a mapping from states to actions that earns the most reward over time, not merely
      at the next step.

  - id: paradigms-essay
    question: >-
      Explain supervised, unsupervised and reinforcement learning, with the tasks and examples of
      each.
    marks: 10
    points:
      - >-
        Supervised learning is given inputs paired with targets, and learns to predict the target
        for unseen inputs.
      - >-
        Its tasks are classification, where the target is a category, and regression, where it is a
        quantity.
      - >-
        A supervised example is named, such as spam filtering by naive Bayes or price prediction by
        linear regression.
      - Unsupervised learning is given inputs with no targets, and looks for structure in them.
      - Its tasks include clustering, dimensionality reduction and association rules (any two).
      - An unsupervised example is named, such as segmenting customers by k-means.
      - >-
        In reinforcement learning an agent acts in an environment and receives rewards or penalties,
        not correct answers.
      - The agent learns by trial and error a policy that maximises its total reward over time.
      - A reinforcement example is named, such as game playing or robot control by Q-learning.
      - >-
        The three differ in their feedback: the right answer, none, or a reward that may be delayed.

  - id: association-rules-essay
    kind: association-rules
    question: Explain association rule learning and how a rule is judged.
    marks: 5
    points:
      - >-
        It is an unsupervised method that finds rules $A \to B$ between items that occur together,
        as in shopping baskets.
      - Support is the share of all baskets that hold both $A$ and $B$.
      - Confidence is the share of the baskets holding $A$ that also hold $B$.
      - >-
        Lift is the confidence divided by the support of $B$; above 1, the items occur together more
        often than by chance.
      - >-
        Apriori builds frequent itemsets from smaller ones, skipping any with an infrequent subset,
        then keeps the rules with enough confidence.
