topic: foundations
cards:
  - id: machine-learning-definition
    question: What is machine learning?
    answer: >-
      The study of algorithms that improve at a task by learning from data or experience, instead of
      following rules written out for it. A spam filter, for example, works out its own rules from
      emails that users have marked.

  - id: learning-means-improvement
    question: Which of these programs is *learning*, in the sense of improving with experience?
    answer: A filter that makes fewer errors as users flag more spam
    why: >-
      Learning means that performance on a task improves **because of experience**: here, the
      flagged emails.
    wrong:
      - option: A chess engine that plays better on faster hardware
        why: It improves, but through hardware. The games it plays change nothing.
      - option: A logger that stores more readings every day
        why: It gathers data but gets no better at any task.
      - option: A tax calculator whose rules are updated each year
        why: The programmer supplies the change; the program draws nothing from experience.

  - id: ml-versus-programming
    cloze: >-
      In traditional programming, people write the {{c1::rules}} and the computer applies them to
      inputs. In supervised learning, people supply {{c2::inputs with their correct outputs}} and
      the computer produces a model.
    why: >-
      Nobody can write down the rules for recognising a cat, but labelled photographs are easy to
      collect.

  - id: when-not-to-learn
    question: When is an ordinary hand-written program a better choice than machine learning?
    answer: >-
      When the rule is known, exact and stable, as in computing tax or sorting a list. Learning
      would need data and would only approximate a rule that you already have.

  - id: ai-definition
    question: Which statement best defines artificial intelligence?
    answer: The field of building systems that perceive, reason, plan or learn
    why: >-
      AI is defined by the abilities aimed at, whatever the method and whether or not a person takes
      part.
    wrong:
      - option: Any application that works with no human involved
        why: >-
          A kitchen timer runs alone but is not AI; a diagnostic assistant is AI but works with a
          doctor.
      - option: The study of algorithms that improve by training on data
        why: That is machine learning, one part of AI. A hand-built planner is AI too.
      - option: The simulation of the brain by layers of artificial neurons
        why: Neural networks are just one technique within AI.

  - id: ai-without-learning
    question: Give an example of AI that is not machine learning, and say why it is not.
    answer: >-
      An expert system with hand-written rules, or a chess program using search and a fixed
      evaluation. It reasons or plans, but experience never changes its behaviour.

  - id: deep-learning-definition
    question: What is deep learning?
    answer: >-
      Machine learning with neural networks of many layers, each building its features from those of
      the layer before. In vision, early layers typically find edges and later ones parts and
      objects.

  - id: ai-ml-dl-nesting
    cloze: >-
      Of AI, deep learning and machine learning, the broadest field is {{c1::AI}}. It contains
      {{c1::machine learning}}, which contains {{c1::deep learning}}.
    why: >-
      A rule-based planner is AI only. A decision tree is also machine learning. A many-layered
      network is all three.

  - id: deep-versus-classical
    question: What chiefly sets deep learning apart from classical machine learning?
    answer: It learns its features in layers
    why: >-
      Classical methods mostly rely on features that people design; a deep network can start from
      raw pixels or sound.
    wrong:
      - option: It uses neural networks instead of data
        why: Both learn from data, and deep networks usually need more of it.
      - option: It works in the same way as the human brain does
        why: The brain is only a loose inspiration.
      - option: It learns without any labelled examples
        why: Much deep learning is supervised, and classical methods such as k-means need no labels.

  - id: ai-ml-dl-compared
    question: >-
      Compare AI, machine learning and deep learning by where their behaviour comes from, with an
      example of each.
    answer: |-
      Each is a part of the one before.

      | Field | Behaviour comes from | Example |
      |---|---|---|
      | AI | Rules, search or learning | Route planner |
      | ML | Patterns in data | Spam filter |
      | DL | Layers of learnt features | Face recogniser |

  - id: data-science-aim
    question: What is the aim of data science?
    answer: >-
      To turn data into knowledge and decisions, by combining statistics, computing and knowledge of
      the domain. Finding out why customers leave, and what would keep them, is a typical project.

  - id: data-scientist-job
    question: What does a data scientist do besides training models?
    answer: >-
      Frames the question, collects and cleans the data, explores and charts it, and explains the
      findings to those who must act. Preparing the data often takes longer than modelling it.

  - id: data-science-versus-ml
    question: How are data science and machine learning related?
    answer: Data science uses machine learning as one of its tools
    why: >-
      Data science spans the whole path from a question to a decision. Machine learning supplies
      algorithms for the modelling step.
    wrong:
      - option: Data science is a branch of machine learning
        why: Surveys, dashboards and A/B tests are data science without a learnt model.
      - option: They are two names for the same set of activities
        why: >-
          A sales report can be data science with no learning; a robot learning to walk is the
          reverse.
      - option: Data science ends at the point where modelling begins
        why: Building, testing and explaining models are all part of data science.

  - id: ml-value-to-organisations
    question: Why do organisations invest in machine learning?
    answer: >-
      It finds patterns in more data than people can read and automates repeated decisions, such as
      which payment to block or how much stock to order. It can also be retrained as conditions
      change, where hand-written rules must be rewritten.

  - id: speech-recognition-task
    question: What does an automatic speech recognition (ASR) system learn to do?
    answer: Turn speech into text
    why: >-
      ASR is also called speech-to-text. It is commonly trained on recordings paired with their
      transcripts.
    wrong:
      - option: Turn written text into speech
        why: That is speech synthesis, or text-to-speech.
      - option: Tell which person is speaking in a clip
        why: >-
          That is speaker recognition: who spoke, not what was said.
      - option: Translate text between languages
        why: That is machine translation, which needs no audio.

  - id: recommender-idea
    question: How can a recommender suggest a film without knowing anything about its content?
    answer: >-
      By collaborative filtering: it finds users whose past ratings resemble yours and suggests what
      they liked. A new film with no ratings defeats it, which is the cold-start problem.

  - id: filters-need-learning
    question: Why do spam and malware filters use learning as well as fixed rules?
    answer: >-
      Attackers keep altering their messages and code to slip past known rules. A learnt filter
      weighs many weak clues together and can be retrained on fresh examples.

  - id: lstm-for-sequences
    question: >-
      Why is an LSTM network a natural candidate for modelling a series such as share prices?
    answer: It carries a memory of earlier time steps
    why: >-
      An LSTM is a recurrent network whose gates decide what to keep and what to forget. That suits
      sequences, though it cannot make a noisy market predictable.
    wrong:
      - option: It treats the days as independent
        why: That would discard the order, which is what an LSTM exists to use.
      - option: It can be trained on very little data
        why: It has many weights and overfits small datasets easily.
      - option: Its forecasts are easy to explain
        why: Its weights are hard to interpret. Readable rules are a strength of trees.

  - id: applications-essay
    question: >-
      Describe five applications of machine learning, saying in each case what is learnt from what.
    marks: 10
    points:
      - >-
        Image recognition learns from labelled pictures to name the objects or faces in new ones, as
        in photo tagging.
      - >-
        Speech recognition learns from recordings and their transcripts to turn speech into text, as
        in voice assistants.
      - >-
        Recommenders learn from past ratings, views or purchases to rank the items that a user is
        likely to want.
      - >-
        Spam and malware filters learn from messages or files marked harmful or safe to block new
        threats.
      - >-
        Forecasting models, such as LSTM networks, learn from a past series to predict trends in
        demand or share prices.

  - id: approaches-essay
    question: Survey the main approaches to machine learning, giving the central idea of each.
    marks: 7
    points:
      - >-
        An artificial neural network passes inputs through layers of weighted units, and learns by
        adjusting the weights to reduce error.
      - >-
        Clustering groups unlabelled examples so that members of a group are more alike than members
        of different groups.
      - >-
        Reinforcement learning improves an agent's choice of actions through the rewards that follow
        them.
      - >-
        A decision tree predicts by a sequence of tests on features, leading from the root to a
        leaf.
      - >-
        A Bayesian network represents a joint probability distribution by a directed acyclic graph
        of random variables.
      - >-
        A support vector machine separates classes by the hyperplane with the widest margin, using
        kernels for curved boundaries.
      - >-
        A genetic algorithm evolves a population of candidate solutions by selection, crossover and
        mutation, with no guarantee of the optimum.
