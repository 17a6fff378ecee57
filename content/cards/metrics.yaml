topic: metrics
cards:
  - id: confusion-matrix-purpose
    kind: confusion-matrix
    question: What does a confusion matrix show that accuracy does not?
    answer: >-
      Which mistakes are made: it counts the cases for each pair of actual and predicted class, so
      misses are told apart from false alarms. Check its labels, since sources differ on whether
      rows are actual or predicted.

  - id: false-negative-spotting
    kind: confusion-matrix
    question: >-
      A test says that a patient is healthy, but they have the disease. With disease as the positive
      class, what is this?
    answer: A false negative
    why: >-
      The second word is the prediction; the first says whether it was right. This is also called a
      miss or a type II error.
    wrong:
      - option: A false positive
        why: That is a healthy patient flagged as ill, a type I error.
      - option: A true negative
        why: That is a healthy patient correctly cleared.
      - option: A true positive
        why: That is an ill patient correctly flagged.

  - id: accuracy-and-error
    kind: confusion-matrix
    cloze: >-
      For $n$ cases in a binary confusion matrix, accuracy is {{c1::$(TP + TN)/n$}} and the
      misclassification rate is {{c1::$(FP + FN)/n$}}.
    why: >-
      They total 1. With TP 100, TN 50, FP 10 and FN 5, they are $150/165 = 0.91$ and
      $15/165 = 0.09$.

  - id: accuracy-under-imbalance
    kind: confusion-matrix
    question: >-
      One payment in 100 is fraud, the positive class. A model labels every payment as genuine. How
      does it score?
    answer: Accuracy 99%, recall 0%
    why: >-
      Under imbalance, accuracy mostly measures the majority class. This model finds no fraud at
      all.
    wrong:
      - option: Accuracy 99%, recall 99%
        why: Recall counts only the actual frauds, and it catches none.
      - option: Accuracy 50%, recall 0%
        why: 50% is its *balanced* accuracy, the mean of the two classes' recalls.
      - option: Accuracy 1%, recall 100%
        why: That is the model that labels every payment as fraud.

  - id: precision-denominator
    kind: confusion-matrix
    question: Precision is the number of true positives divided by what?
    answer: All cases predicted positive
    why: >-
      Precision is $TP/(TP + FP)$: when the model says yes, how often is it right?
    wrong:
      - option: All cases that are truly positive
        why: That gives recall.
      - option: All cases predicted correctly
        why: $TP + TN$ is the numerator of accuracy.
      - option: All cases in the test set
        why: That is the denominator of accuracy.

  - id: recall-formula
    kind: confusion-matrix
    cloze: >-
      Recall, also called {{c1::sensitivity}} or the true positive rate, is {{c2::$TP/(TP + FN)$}}.
    why: It is the share of actual positives that the model finds.

  - id: precision-for-spam
    question: >-
      Why does a spam filter usually put precision before recall, with spam as the positive class?
    answer: >-
      A false positive hides a real email, which may be important; a false negative only leaves some
      junk in the inbox. Precision is the measure that false positives lower.

  - id: recall-for-screening
    question: >-
      A first-stage cancer screen must miss as few cancers as possible; anyone flagged gets a second
      test. Which metric measures that aim?
    answer: Recall
    why: The costly error is a false negative, and recall is the share of actual cancers caught.
    wrong:
      - option: Precision
        why: It measures false alarms among those flagged, and ignores missed cases.
      - option: Specificity
        why: It looks only at the healthy patients.
      - option: Accuracy
        why: When cancer is rare, a screen that misses every case still has high accuracy.

  - id: retrieval-precision-recall
    kind: confusion-matrix
    question: >-
      A search returns 20 documents, of which 15 are relevant. The collection holds 60 relevant
      documents. What are the precision and recall?
    answer: >-
      Precision is the share of retrieved documents that are relevant, $15/20 = 0.75$. Recall is the
      share of relevant documents that are retrieved, $15/60 = 0.25$.

  - id: recall-alone-gamed
    question: Why should recall never be reported alone?
    answer: >-
      Predicting positive for everything gives recall 1 without learning anything. Precision or
      specificity shows the false alarms paid for it.

  - id: lowering-threshold
    kind: roc-auc
    question: >-
      A classifier's threshold is lowered, so that more cases are called positive. What is
      guaranteed on the same test set?
    answer: Recall does not fall
    why: >-
      True positives can only be added, and the number of actual positives is fixed. The price is
      usually lower precision.
    wrong:
      - option: Precision does not rise
        why: >-
          It usually falls, but it rises if the newly flagged cases are all positive and it was
          below 1.
      - option: Specificity does not fall
        why: Any newly flagged negative lowers it.
      - option: Accuracy does not fall
        why: It can go either way.

  - id: specificity-and-fpr
    kind: confusion-matrix
    cloze: >-
      In the counts of a confusion matrix, specificity is {{c1::$TN/(TN + FP)$}} and the false
      positive rate is {{c1::$FP/(TN + FP)$}}.
    why: >-
      Both are shares of the actual negatives, each of which is either cleared or falsely flagged,
      so they total 1.

  - id: matrix-165-recall
    kind: confusion-matrix
    question: A classifier has TP 100, TN 50, FP 10 and FN 5. What is its recall?
    answer: '0.95'
    why: It finds 100 of the $100 + 5$ actual positives.
    wrong:
      - option: '0.91'
        why: That is the precision, $100/110$, and by coincidence also the accuracy, $150/165$.
      - option: '0.83'
        why: That is the specificity, $50/60$.
      - option: '0.61'
        why: That is $100/165$, which divides by all the cases.

  - id: matrix-165-false-positive-rate
    kind: confusion-matrix
    question: A classifier has TP 100, TN 50, FP 10 and FN 5. What is its false positive rate?
    answer: '0.17'
    why: It wrongly flags 10 of the $50 + 10$ actual negatives.
    wrong:
      - option: '0.09'
        why: >-
          That is $10/110$, the share of predicted positives that are wrong, and by coincidence also
          the error rate, $15/165$.
      - option: '0.06'
        why: That is $10/165$, which divides by all the cases.
      - option: '0.83'
        why: That is the specificity, which is one minus this rate.

  - id: f1-formula
    kind: confusion-matrix
    cloze: >-
      F1 is the {{c1::harmonic}} mean of precision $P$ and recall $R$, which is
      {{c2::$2PR/(P + R)$}}.
    why: Precision 0.5 and recall 1 give 0.667. In counts it is $2TP/(2TP + FP + FN)$.

  - id: f1-why-harmonic
    kind: confusion-matrix
    question: Why does F1 use the harmonic mean instead of the ordinary average?
    answer: >-
      The harmonic mean stays near the smaller value, so both must be good. Precision 0.01 with
      recall 1 averages 0.505, but has an F1 of only 0.02.

  - id: f1-ignores-true-negatives
    kind: confusion-matrix
    question: Which count of the confusion matrix has no effect on F1?
    answer: True negatives
    why: >-
      Neither precision nor recall uses it. That suits rare positives, but it means that F1 depends
      on which class is called positive.
    wrong:
      - option: False negatives
        why: They lower recall.
      - option: False positives
        why: They lower precision.
      - option: True positives
        why: They are the numerator of both precision and recall.

  - id: f-beta-formula
    kind: confusion-matrix
    question: What is the formula for $F_\beta$ in terms of precision $P$ and recall $R$?
    answer: $$F_\beta = \frac{(1 + \beta^2) P R}{\beta^2 P + R}$$
    why: >-
      It is a **weighted** harmonic mean, so it lies between $P$ and $R$, and so within 0 to 1. Only
      $\beta = 1$ weights them equally.

  - id: f-beta-choice
    kind: confusion-matrix
    question: >-
      Precision and recall both matter, but missing a positive is worse than a false alarm. Which
      score reflects that?
    answer: F2
    why: >-
      In $F_\beta$, a $\beta$ above 1 favours recall. With precision 0.5 and recall 1, F0.5 is
      0.556, F1 is 0.667 and F2 is 0.833.
    wrong:
      - option: F0.5
        why: >-
          It leans towards precision. Although $\beta^2$ multiplies precision in the denominator, it
          is a large $\beta$ that takes the score towards recall.
      - option: F1
        why: It treats precision and recall alike.
      - option: F0
        why: With $\beta = 0$ the score is just precision, which ignores missed positives.

  - id: precision-depends-on-prevalence
    kind: bayes
    question: >-
      A test keeps 90% sensitivity and 90% specificity, but moves from a clinic where half are ill
      to a town where 1% are. What happens to its precision?
    answer: >-
      It falls from 90% to about 8%. Of 1,000 townspeople, 9 ill ones are flagged, but so are 99
      healthy ones: precision depends on how common the positives are.

  - id: roc-axes
    kind: roc-auc
    cloze: >-
      As the threshold varies, a ROC curve plots the {{c1::true positive rate}} upwards against the
      {{c2::false positive rate}} across.
    why: A perfect classifier reaches the top left corner; random guessing follows the diagonal.

  - id: auc-meaning
    kind: roc-auc
    question: >-
      A classifier's area under the ROC curve is 0.8, with no tied scores. What does that mean?
    answer: A random positive outscores a random negative 80% of the time
    why: >-
      AUC measures ranking over all thresholds: 0.5 is chance and 1 is perfect.
    wrong:
      - option: It classifies 80% of the cases correctly
        why: That is accuracy, which depends on one threshold.
      - option: Of the cases that it calls positive, 80% really are positive
        why: That is precision.
      - option: It gives the positive cases a mean probability of 0.8
        why: AUC depends only on the order of the scores, not their values.

  - id: macro-versus-micro
    kind: multiclass-metrics
    question: When do macro- and micro-averaged recall differ sharply, and why?
    answer: >-
      When a rare class is handled much worse than a common one: macro averages the classes equally,
      while micro pools the cases. Getting 90 of 90 in one class and 0 of 10 in the other gives
      macro 0.5 but micro 0.9.

  - id: classification-metrics-essay
    kind: confusion-matrix
    question: >-
      A classifier has TP 100, TN 50, FP 10 and FN 5. Define and compute its accuracy, precision,
      recall, specificity and F1.
    marks: 10
    points:
      - >-
        Accuracy is the share of all cases classified correctly: $150/165 = 0.91$.
      - >-
        Precision is the share of predicted positives that are truly positive: $100/110 = 0.91$.
      - >-
        Recall is the share of actual positives that are found: $100/105 = 0.95$.
      - >-
        Specificity is the share of actual negatives that are cleared: $50/60 = 0.83$.
      - >-
        F1 is the harmonic mean of precision and recall: $200/215 = 0.93$.
