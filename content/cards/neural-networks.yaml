topic: neural-networks
cards:
  - id: neuron-biological-analogy
    cloze: >-
      In the analogy between a biological and an artificial neuron, dendrites correspond to
      {{c1::inputs}}, synapses to {{c2::weights}}, the cell body to {{c3::the node that sums and
      activates}}, and the axon to {{c4::the output}}.
    why: >-
      The likeness is loose: real neurons signal with timed spikes, and an artificial one just
      computes a number.

  - id: network-layer-roles
    question: What do the input, hidden and output layers of a neural network each do?
    answer: >-
      The input layer holds the feature values and computes nothing. Hidden layers learn
      intermediate features, such as strokes from pixels, and the output layer turns those into the
      prediction.

  - id: neuron-weighted-sum
    kind: backprop
    question: >-
      A neuron has weights $(0.5, -1)$ and bias 0.5, and receives the input $(2, 3)$. What is its
      net input, and what is its output under ReLU and under the sigmoid?
    answer: >-
      The net input is $0.5 \times 2 - 1 \times 3 + 0.5 = -1.5$. The activation is applied to that
      sum: ReLU gives 0 and the sigmoid 0.182.

  - id: neuron-why-bias
    question: Why does a neuron need a bias?
    answer: >-
      Without one, its boundary $w \cdot x = 0$ must pass through the origin. The bias shifts it,
      acting as minus the threshold: AND on 0/1 inputs can use weights $(1, 1)$ with bias −1.5.

  - id: network-parameter-count
    question: >-
      A fully connected network has 4 inputs, 3 hidden units and 2 outputs, and every hidden and
      output unit has a bias. How many parameters does it learn?
    answer: 23
    why: >-
      Each unit has one weight per incoming value plus a bias:
      $3 \times (4 + 1) + 2 \times (3 + 1)$.
    wrong:
      - option: 18
        why: That counts the weights but not the 5 biases.
      - option: 24
        why: That is $4 \times 3 \times 2$, the number of paths; the layers' counts are added.
      - option: 27
        why: That gives the 4 inputs biases too, but they compute nothing.

  - id: perceptron-rule
    kind: perceptron
    cloze: >-
      With target $t$ and thresholded output $o$, both 0 or 1, and learning rate $\eta$, the
      perceptron rule adds {{c1::$\eta (t - o) x_i$}} to weight $w_i$, so weights change only when
      {{c2::the example is misclassified}}.
    why: The bias is updated in the same way, as a weight whose input is always 1.

  - id: perceptron-one-update
    kind: perceptron
    question: >-
      A perceptron with 0/1 outputs, weights $(0.2, -0.4)$, bias 0 and learning rate 0.1 outputs 0
      for $x = (1, 2)$, whose target is 1. What are its two weights after the update?
    answer: $(0.3, -0.2)$
    why: >-
      With $t - o = 1$, each weight gains $0.1 x_i$, and the bias rises to 0.1. The net input moves
      from −0.6 towards firing.
    wrong:
      - option: $(0.1, -0.6)$
        why: This uses $o - t$, and pushes the net input further the wrong way.
      - option: $(0.3, -0.3)$
        why: This adds 0.1 to each weight without multiplying by its input.
      - option: $(1.2, 1.6)$
        why: This leaves out the learning rate.

  - id: perceptron-convergence
    kind: perceptron
    question: >-
      With a fixed positive learning rate, when is the perceptron rule guaranteed to stop making
      mistakes on a finite training set?
    answer: When the classes are linearly separable
    why: >-
      It then finds some separating hyperplane in a finite number of updates, though not necessarily
      the widest-margin one. Otherwise the updates never end.
    wrong:
      - option: When the learning rate is sufficiently small
        why: No rate helps if no hyperplane separates the classes.
      - option: When the weights all start at zero
        why: The start affects which solution is found, not whether one exists.
      - option: When the classes have equal numbers of rows
        why: XOR has two rows of each class, and the rule never settles on it.

  - id: perceptron-xor
    question: Why can a single perceptron not learn XOR?
    answer: >-
      Its boundary is a straight line, and no line has $(0, 1)$ and $(1, 0)$ on one side with
      $(0, 0)$ and $(1, 1)$ on the other. The two pairs share the midpoint $(0.5, 0.5)$, which would
      have to lie on both sides.

  - id: network-xor-hidden-layer
    question: How can two hidden threshold units let a network compute XOR?
    answer: >-
      One computes OR and the other AND, and the output fires for "OR but not AND". The hidden layer
      has mapped the inputs to a space where one line separates the classes.

  - id: network-linear-activations
    question: >-
      What can a network of ten layers represent if every activation is the identity function?
    answer: Linear functions of its inputs, plus a constant
    why: >-
      Linear maps compose into a linear map: $W_2 (W_1 x) = (W_2 W_1) x$. Depth adds power only with
      non-linear activations.
    wrong:
      - option: Polynomials of its inputs up to degree ten
        why: Layers multiply inputs by weights, never by one another.
      - option: Any continuous function, if it is given enough units
        why: That result needs a non-linear activation.
      - option: Functions made of up to ten straight pieces
        why: Bends need an activation with a bend, such as ReLU.

  - id: activation-functions-compared
    question: What are the formulas and output ranges of the sigmoid, tanh and ReLU activations?
    answer: |
      The sigmoid and tanh flatten out at both ends; ReLU is flat only for negative inputs.

      | Activation | Formula | Range |
      |---|---|---|
      | Sigmoid | $1/(1 + e^{-z})$ | $(0, 1)$ |
      | tanh | $2/(1 + e^{-2z}) - 1$ | $(-1, 1)$ |
      | ReLU | $\max(0, z)$ | $[0, \infty)$ |

  - id: network-why-not-step
    question: Why can a network of step-function units not be trained by backpropagation?
    answer: >-
      The step's derivative is 0 everywhere except at the jump, where it is undefined, so the
      gradient gives no direction. The sigmoid is a smooth stand-in for it.

  - id: sigmoid-unit-derivative
    kind: backprop
    cloze: >-
      If a sigmoid unit's output is $o$, its derivative with respect to the net input is
      {{c1::$o (1 - o)$}}, which is never more than {{c2::0.25}}.
    why: >-
      The peak is at $o = 0.5$. A saturated unit learns slowly: at $o = 0.99$ the derivative is
      0.0099.

  - id: network-vanishing-gradient
    question: Why do gradients tend to vanish in deep sigmoid networks, and how does ReLU help?
    answer: >-
      Backpropagation multiplies by the activation's slope at every layer, and the sigmoid's is at
      most 0.25, so five layers' slopes multiply to less than 0.001, which only large weights could
      offset. An active ReLU has slope 1.

  - id: network-output-activation
    question: >-
      A network must assign each image to exactly one of ten classes. Which output layer gives a
      probability distribution over them?
    answer: Ten units with a softmax
    why: >-
      Softmax, $e^{z_k} / \sum_j e^{z_j}$, makes the outputs positive with a total of 1. It is
      trained with cross-entropy.
    wrong:
      - option: Ten units with sigmoids
        why: Their outputs need not total 1; they suit labels that can be true together.
      - option: Ten units with ReLUs
        why: ReLU outputs have no upper limit and need not total 1.
      - option: One linear unit
        why: That suits regression, and would impose an order on the classes.

  - id: delta-rule-versus-perceptron
    kind: lms-update
    question: >-
      How does the delta rule differ from the perceptron rule, when both are written
      $\Delta w_i = \eta (t - o) x_i$?
    answer: The delta rule takes $o$ before any threshold
    why: >-
      With $o = w \cdot x$ it is gradient descent on squared error, so a small enough rate brings it
      close to the least-squares weights even when the classes are not separable.
    wrong:
      - option: The delta rule updates only after a mistake
        why: >-
          That is the perceptron rule; the delta rule updates whenever $o$ differs from $t$ at all.
      - option: The delta rule needs separable classes
        why: It is the perceptron rule that needs them in order to converge.
      - option: The delta rule can learn a curved boundary
        why: A single linear unit has a flat boundary, however it is trained.

  - id: delta-rule-one-update
    kind: lms-update
    question: >-
      A linear unit with weights $(0.2, 0.1)$ and no bias sees $x = (1, 2)$ with target 1. With
      learning rate 0.1, what are its weights after one step of the delta rule,
      $\Delta w_i = \eta (t - o) x_i$?
    answer: >-
      $(0.26, 0.22)$. The output is not thresholded, so $o = 0.4$ and $t - o = 0.6$, and each weight
      gains $0.06 x_i$.

  - id: backprop-what-it-computes
    kind: backprop
    question: What does the backward pass of backpropagation compute?
    answer: The gradient of the loss with respect to every weight
    why: >-
      It applies the chain rule from the output layer backwards, reusing each layer's results.
      Gradient descent then uses those gradients to change the weights.
    wrong:
      - option: The value of every weight that gives the lowest possible loss
        why: It gives only the local slope; reaching good weights takes many steps.
      - option: The input that would have given the target
        why: The network is not run in reverse; only error terms travel backwards.
      - option: The number of hidden units that are needed
        why: The architecture is fixed before training.

  - id: backprop-output-error-term
    kind: backprop
    question: >-
      A sigmoid output unit gives $o = 0.8$ for target $t = 1$. With loss $\frac{1}{2}(t - o)^2$,
      what is its error term $\delta$ in the update $\Delta w = \eta \delta x$?
    answer: 0.032
    why: >-
      $\delta = o (1 - o)(t - o) = 0.8 \times 0.2 \times 0.2$: the error times the sigmoid's slope.
    wrong:
      - option: 0.200
        why: This leaves out the sigmoid's slope, as would be right for cross-entropy loss.
      - option: 0.160
        why: That is the slope $o (1 - o)$ alone, without the error.
      - option: 0.020
        why: That is the loss itself, not its derivative.

  - id: backprop-hidden-error-term
    kind: backprop
    question: A hidden unit has no target. How does backpropagation find its error term?
    answer: >-
      It sums the error terms of the units that it feeds, each times the connecting weight, and
      multiplies by its own slope. For a sigmoid unit,
      $\delta_h = o_h (1 - o_h) \sum_k w_{kh} \delta_k$, using the weights from before the update.

  - id: network-random-initialisation
    question: >-
      Why are a network's weights started at small random values rather than all at one value?
    answer: So that the units learn different features
    why: >-
      Units with equal weights compute the same output and get the same gradient, so they would stay
      copies of each other.
    wrong:
      - option: So that training is sure to reach the global minimum
        why: The loss is not convex, and no usual starting point gives that guarantee.
      - option: So that each unit gets its own learning rate
        why: The learning rate is set separately from the weights.
      - option: So that the inputs do not need to be scaled
        why: Badly scaled inputs still saturate units and slow training.

  - id: network-local-minima
    question: Why can two training runs of the same network on the same data give different models?
    answer: >-
      The loss is not convex, so the random starting weights and the order of the examples lead
      gradient descent to different solutions. Backpropagation does not guarantee the global
      minimum.

  - id: network-momentum
    question: What does momentum add to a network's weight update, and why?
    answer: >-
      A fraction of the previous update, often 0.9. Steps in a steady direction build up and zigzags
      cancel, which speeds progress across flat stretches and along narrow valleys.

  - id: network-universal-approximation
    question: >-
      One wide enough hidden layer of sigmoid units can approximate any continuous function on a
      closed, bounded region. What does that theorem not promise?
    answer: >-
      That training will find the weights, that the layer will be of a practical size, or that the
      network will generalise from limited data. It says only that suitable weights exist.

  - id: network-dropout
    question: How does dropout reduce overfitting in a neural network?
    answer: >-
      Each training step switches off a random share of the units, so none can rely on particular
      others. All the units are used for prediction, with a rescaling, which acts rather like
      averaging many thinner networks.

  - id: convolution-weight-sharing
    question: >-
      Why does a convolutional layer need far fewer weights than a fully connected layer on an
      image?
    answer: It slides the same small filter over every position
    why: >-
      A 3 × 3 filter on a grey image has 9 weights and a bias whatever the image's size, and can
      detect its pattern anywhere.
    wrong:
      - option: It first shrinks the image to a few pixels
        why: >-
          Shrinking is the job of pooling or striding; the saving comes from shared, local weights.
      - option: It uses fixed filters that need no training
        why: The filters are learnt by backpropagation.
      - option: It connects to a random sample of the pixels
        why: Each unit sees a small patch of neighbouring pixels, and the patches cover the image.

  - id: convolution-output-size
    question: >-
      A 5 × 5 filter is applied to a 32 × 32 image with stride 1 and no padding. How large is the
      output, and why?
    answer: >-
      28 × 28, since the filter fits in $32 - 5 + 1$ positions each way. For width $n$, filter $f$,
      padding $p$ and stride $s$, the output width is $(n + 2p - f)/s + 1$, rounded down.

  - id: max-pooling
    question: What does 2 × 2 max pooling with stride 2 do to a feature map, and why is it used?
    answer: >-
      It keeps the largest value in each block, so 1, 3, 2, 0 becomes 3 and the width and height are
      halved. With no weights to learn, it cuts computation and makes small shifts matter less.

  - id: network-when-suitable
    question: Why do neural networks suit handwriting, face and speech recognition?
    answer: >-
      The inputs are many raw, noisy values for which good features are hard to design, and hidden
      layers can learn the features from examples. The price is much data, long training and weights
      that are hard to interpret.

  - id: speech-hmm-to-deep-networks
    question: How did deep networks change speech recognition systems built on hidden Markov models?
    answer: >-
      They first replaced the Gaussian mixtures that scored each slice of sound, while the hidden
      Markov model still handled the sequence. Later, end-to-end networks learnt to map audio
      straight to text.

  - id: network-recurrent-versus-feedforward
    question: >-
      How does a recurrent network differ from a feed-forward one, and what is that good for?
    answer: >-
      It feeds its hidden state back in at the next time step, so its output can depend on earlier
      inputs. That suits sequences such as speech and text; a feed-forward network has no cycles and
      keeps no state.

  - id: ann-in-full
    kind: backprop
    question: >-
      Explain artificial neural networks: their structure, how they learn, and where they are used.
    marks: 10
    points:
      - >-
        An artificial neural network is a set of simple units joined by weighted connections,
        loosely inspired by the brain.
      - >-
        In the analogy, dendrites are inputs, synapses are weights, the cell body is the node and
        the axon is the output.
      - Each unit computes a weighted sum plus a bias, $z = w \cdot x + b$.
      - >-
        It then applies an activation such as the sigmoid or ReLU; without this non-linearity the
        whole network would be linear.
      - >-
        The input layer takes the features, hidden layers learn intermediate features, and the
        output layer gives the prediction.
      - >-
        A single perceptron has a linear boundary; a hidden layer lets the network learn functions
        such as XOR.
      - In training, a forward pass computes the output and a loss measures its error.
      - >-
        Backpropagation finds each weight's gradient by the chain rule, and gradient descent updates
        the weights over many epochs.
      - Uses include handwriting, face and speech recognition, where inputs are many and noisy.
      - Networks need much data and computation, can overfit, and are hard to interpret.

  - id: backprop-in-full
    kind: backprop
    question: >-
      Describe backpropagation for a network of sigmoid units with one hidden layer and
      squared-error loss.
    marks: 10
    points:
      - >-
        The aim is to minimise $E = \frac{1}{2} \sum_k (t_k - o_k)^2$ by gradient descent on the
        weights.
      - The weights start at small random values, so that the hidden units differ.
      - The forward pass computes each unit's weighted sum and sigmoid output, layer by layer.
      - The chain rule gives the gradients, using the sigmoid's derivative $o (1 - o)$.
      - >-
        Each output unit has the error term $\delta_k = o_k (1 - o_k)(t_k - o_k)$ (or its negative,
        if the update subtracts).
      - >-
        Each hidden unit has the error term $\delta_h = o_h (1 - o_h) \sum_k w_{kh} \delta_k$, using
        the old weights.
      - >-
        Each weight changes by $\eta \delta x$: the rate, times the error term of the unit it feeds,
        times the input it carries.
      - Biases are updated in the same way, with an input of 1.
      - >-
        The passes repeat over the examples until a stopping rule is met, such as validation error
        ceasing to fall.
      - >-
        The loss is not convex, so the result may be a local minimum; momentum and restarts can
        help.
