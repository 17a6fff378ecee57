topic: regression
cards:
  - id: simple-model-terms
    kind: linear-regression
    cloze: >-
      In $y = \beta_0 + \beta_1 x + \epsilon$, the mean of $y$ at $x = 0$ is the {{c1::intercept
      $\beta_0$}}, and the change in that mean for each unit of $x$ is the {{c2::slope $\beta_1$}}.
    why: >-
      The same line is written $y = mx + c$, with slope $m$, or $h(x) = \theta_0 + \theta_1 x$, with
      slope $\theta_1$.

  - id: error-term-purpose
    question: >-
      Why does the regression model $y = \beta_0 + \beta_1 x + \epsilon$ include the term
      $\epsilon$?
    answer: >-
      It stands for everything affecting $y$ that the line leaves out, such as other variables and
      measurement noise. Without it, two houses of equal area would have to have exactly the same
      price.

  - id: regression-output-real
    question: >-
      A linear regression is trained on targets that are all whole numbers from 2 to 5. What can it
      output?
    answer: Any real number, even outside 2 to 5
    why: >-
      The output is a weighted sum. For $x = 1, \dots, 5$ and $y = 2, 4, 5, 4, 5$ the line
      $2.2 + 0.6x$ gives 2.8 at $x = 1$ and 8.2 at $x = 10$.
    wrong:
      - option: Any whole number, even outside 2 to 5
        why: >-
          Nothing rounds the output: a prediction of 2.8 is perfectly normal.
      - option: Any real number, but only from 2 to 5
        why: >-
          A sloping line is unbounded. It is KNN and regression trees that stay within the training
          range.
      - option: Only a value seen in training
        why: That describes a classifier's labels.

  - id: multiple-coefficient-reading
    kind: multiple-regression
    question: >-
      A fitted model is $\text{price} = 50 + 3 \times \text{area} - 2 \times \text{age}$. What does
      the $-2$ mean?
    answer: At a fixed area, each year of age lowers the prediction by 2
    why: >-
      In multiple regression each coefficient is the change in prediction per unit of its feature,
      with the other features held fixed.
    wrong:
      - option: Across all the houses, those a year older average 2 less
        why: If older houses are larger, they may average more. The coefficient holds area fixed.
      - option: Age matters less than area does, since 2 is smaller than 3
        why: >-
          Coefficients depend on units: with age in decades this one would be $-20$.
      - option: Each year of age lowers the predicted price by 2 per cent
        why: The change is in the units of price, not a percentage.

  - id: polynomial-regression-fit
    kind: multiple-regression
    question: >-
      How can ordinary linear regression fit a curve such as
      $y = \beta_0 + \beta_1 x + \beta_2 x^2$?
    answer: >-
      Treat $x$ and $x^2$ as two separate features. The model is still linear in its coefficients,
      so the same least-squares method applies; this is polynomial regression.

  - id: residual-sign
    kind: linear-regression
    question: >-
      With residuals defined as actual minus predicted, what is the residual of the point $(3, 5)$
      from the line $\hat{y} = 2.2 + 0.6x$, and what does its sign mean?
    answer: >-
      It is $5 - 4 = 1$. A positive residual means that the point lies above the line: the model
      predicted too little.

  - id: least-squares-criterion
    kind: linear-regression
    question: Which line does standard linear regression count as the best fit?
    answer: The one with the least sum of squared vertical distances
    why: >-
      Ordinary least squares minimises $\sum (y_i - \hat{y}_i)^2$. Squaring stops errors of opposite
      sign from cancelling.
    wrong:
      - option: The one whose signed residuals have the smallest total
        why: >-
          Signs cancel, so even a zero total proves nothing. For $x = 1, \dots, 5$ and
          $y = 2, 4, 5, 4, 5$, the residuals from $y = 34 - 10x$ sum to 0, yet their squares sum to
          1126 against the best line's 2.4.
      - option: The one passing through as many data points as possible
        why: >-
          For $x = 1, \dots, 5$ and $y = 2, 4, 5, 4, 5$, the best line $y = 2.2 + 0.6x$ touches none
          of the points.
      - option: The one with the least sum of squared perpendicular distances
        why: >-
          Regression measures error in $y$ alone, so its distances are vertical. Perpendicular ones
          give the first principal component.

  - id: least-squares-slope
    kind: linear-regression
    question: >-
      What is the slope of the least-squares line, with an intercept, for predicting $y$ from one
      feature $x$?
    answer: >-
      $$\frac{S_{xy}}{S_{xx}} = \frac{\sum (x_i - \bar{x})(y_i - \bar{y})}{\sum (x_i - \bar{x})^2}$$
    why: >-
      It is the covariance of $x$ and $y$ divided by the variance of $x$. Dividing by the variance
      of $y$ instead gives the slope for predicting $x$.

  - id: least-squares-intercept
    kind: linear-regression
    question: >-
      A least-squares line has slope 0.6, and the data has $\bar{x} = 3$ and $\bar{y} = 4$. What is
      the intercept?
    answer: '2.2'
    why: >-
      The line passes through $(\bar{x}, \bar{y})$, so with slope $w$ the intercept is
      $\bar{y} - w \bar{x} = 4 - 1.8$.
    wrong:
      - option: '5.8'
        why: That adds $w \bar{x}$ instead of subtracting it.
      - option: '0.6'
        why: That is $\bar{x} - w \bar{y}$, with the means exchanged.
      - option: '4.0'
        why: The intercept equals $\bar{y}$ only if $\bar{x}$ or the slope is 0.

  - id: normal-equations
    kind: multiple-regression
    cloze: >-
      For a design matrix $X$ with independent columns, the least-squares weights are $\mathbf{w} =$
      {{c1::$(X^T X)^{-1} X^T \mathbf{y}$}}.
    why: >-
      Setting the gradient of the squared error to zero gives the normal equations
      $X^T X \mathbf{w} = X^T \mathbf{y}$. A column of ones in $X$ supplies the intercept.

  - id: rss-and-tss
    kind: regression-metrics
    cloze: >-
      The residual sum of squares adds up the squared gaps between each actual value and {{c1::its
      prediction}}. The total sum of squares adds up those between each actual value and {{c2::the
      mean of the actual values}}.
    why: So TSS is the RSS of a baseline model that ignores every feature.

  - id: explained-variation
    kind: regression-metrics
    question: >-
      A least-squares line with an intercept has total sum of squares 6 and residual sum of squares
      2.4. How large is the explained variation, and what does it measure?
    answer: >-
      It is $6 - 2.4 = 3.6$: the variation of the **fitted values** about the mean,
      $\sum (\hat{y}_i - \bar{y})^2$. The unexplained 2.4 is the variation of the residuals.

  - id: mae-mse-rmse-formulas
    kind: regression-metrics
    cloze: >-
      For $n$ residuals $e_i$, the mean absolute error is
      {{c1::$\frac{1}{n} \sum \lvert e_i \rvert$}}, the mean squared error is
      {{c1::$\frac{1}{n} \sum e_i^2$}}, and RMSE is {{c1::the square root of the MSE}}.
    why: >-
      Residuals 1, $-2$ and 3 give MAE 2, MSE 4.67 and RMSE 2.16. Statistics texts often divide the
      squares by $n - p - 1$ instead, for $p$ features, to estimate the error variance.

  - id: rss-mse-same-minimiser
    question: Why do RSS, MSE and RMSE all select the same best-fit line?
    answer: >-
      MSE is RSS divided by the constant $n$, and RMSE is its square root. Both operations keep the
      order of the candidates, so the minimum falls at the same line.

  - id: rmse-units
    kind: regression-metrics
    question: Why is RMSE often reported instead of MSE?
    answer: >-
      It is in the target's own units. An MSE of 25 square minutes is hard to picture; the RMSE of 5
      minutes is not.

  - id: mae-versus-rmse
    kind: regression-metrics
    question: >-
      Model A's errors are 2, 2, 2, 2 and model B's are 0, 0, 0, 8. How do they compare on MAE and
      RMSE?
    answer: Equal MAE; B has the higher RMSE
    why: >-
      Both have MAE 2, but RMSE is 2 for A and 4 for B. Squaring makes RMSE more sensitive to a few
      large errors.
    wrong:
      - option: Equal RMSE; B has the higher MAE
        why: The absolute errors total 8 for both, so it is MAE that ties.
      - option: Equal MAE and equal RMSE
        why: The squared errors total 16 for A and 64 for B.
      - option: Equal MAE; A has the higher RMSE
        why: One error of 8 outweighs four errors of 2 once they are squared.

  - id: r-squared-formula
    kind: regression-metrics
    cloze: >-
      In terms of the residual and total sums of squares, $R^2 =$
      {{c1::$1 - \text{RSS}/\text{TSS}$}}.
    why: >-
      It is the share of the target's variation that the model explains. RSS 2.4 and TSS 6 give 0.6:
      60% less squared error than predicting the mean.

  - id: r-squared-negative
    kind: regression-metrics
    question: A model scores $R^2 = -3$ on a test set. What does that mean?
    answer: It is worse than predicting the test mean
    why: >-
      $R^2$ is at most 1 but has no floor. Actual values 1, 2, 3 with predictions 3, 2, 1 give
      $1 - 8/2 = -3$.
    wrong:
      - option: There is a bug, since $R^2$ always lies from 0 to 1
        why: >-
          That range is guaranteed for least squares with an intercept on its own training data, not
          in general.
      - option: The target falls steeply as the feature rises
        why: A good fit to a falling line has $R^2$ near 1. The slope's sign plays no part.
      - option: Its predictions are on average 3 units too low
        why: $R^2$ has no units and does not show the direction of errors.

  - id: r-squared-added-feature
    question: >-
      A feature is added to a least-squares model, which is then refitted. What is always true of
      $R^2$?
    answer: Training $R^2$ cannot fall
    why: >-
      The fit could give the new feature weight 0 and do as well as before. So training $R^2$ cannot
      show whether a feature is worth having.
    wrong:
      - option: Training $R^2$ must rise
        why: A duplicate of an existing column leaves it unchanged.
      - option: Test $R^2$ cannot fall
        why: A useless feature adds variance and often lowers it.
      - option: Adjusted $R^2$ can never fall
        why: It falls when the gain is too small to pay for the extra feature.

  - id: adjusted-r-squared-formula
    kind: regression-metrics
    question: >-
      What is the formula for adjusted $R^2$, with $n$ rows and $p$ features (not counting the
      intercept)?
    answer: $$1 - (1 - R^2) \frac{n - 1}{n - p - 1}$$
    why: With $R^2 = 0.6$, $n = 5$ and $p = 1$ it is 0.467.

  - id: adjusted-r-squared-purpose
    kind: regression-metrics
    question: How does adjusted $R^2$ deal with irrelevant features?
    answer: It penalises the score for the total number of features
    why: >-
      It scores the very same fitted model, so that models of different sizes can be compared. With
      $R^2 = 0.1$, 10 rows and 3 features it is $-0.35$.
    wrong:
      - option: It leaves them out of the calculation
        why: Its formula sees only $R^2$, $n$ and $p$, so it cannot tell which feature is useless.
      - option: It shrinks their weights towards zero
        why: That is regularisation. A score changes no weights.
      - option: It measures the fit on rows held out from training
        why: That is validation. Adjusted $R^2$ uses the training fit.

  - id: adjusted-never-above
    kind: regression-metrics
    question: Why can adjusted $R^2$ never exceed $R^2$?
    answer: >-
      It multiplies the unexplained share $1 - R^2$ by $(n - 1)/(n - p - 1)$, which is at least 1
      for $n > p + 1$. The two are equal only for a perfect fit or a model with no features.

  - id: adjusted-rise-not-significance
    question: >-
      Adjusted $R^2$ rose when you added a feature. Does that show that the feature is statistically
      significant?
    answer: >-
      No. It rises whenever the feature's $t$ statistic exceeds 1 in size, well short of the roughly
      2 needed at the 5% level. With 30 rows, a feature of pure noise raises it about one time in
      three.

  - id: normality-of-errors
    question: >-
      In linear regression, what must be normally distributed for the usual $t$ tests to be exact in
      small samples?
    answer: The error terms
    why: >-
      Normality concerns the scatter about the true line. Fitting the line, and its being unbiased,
      need no normality at all.
    wrong:
      - option: Every feature
        why: Features may have any distribution; a 0/1 predictor is fine.
      - option: The target, taken overall
        why: Two groups with distant means give a two-humped target even when the errors are normal.
      - option: All of the data
        why: >-
          No distribution is assumed for the features, so the data as a whole need not be Gaussian.

  - id: residual-plot-funnel
    question: >-
      A plot of residuals against fitted values fans out like a funnel. Which regression assumption
      is in doubt?
    answer: Equal variance of the errors
    why: >-
      This is heteroscedasticity. The coefficients stay unbiased, but the usual standard errors are
      wrong.
    wrong:
      - option: Linearity of the relationship
        why: Non-linearity shows as a curve in the residuals, not as a changing spread.
      - option: Independence of the errors
        why: Dependence shows as runs or cycles when residuals are plotted in time order.
      - option: No collinearity of features
        why: That concerns the features alone, and is checked through their correlations.

  - id: multicollinearity-effect
    question: >-
      Two features in a least-squares regression have correlation 0.98. What is the main
      consequence?
    answer: Their coefficients become unstable
    why: >-
      The data can hardly tell their effects apart, so weight shifts between them from sample to
      sample while their joint effect stays steady.
    wrong:
      - option: The fit no longer has a unique solution
        why: Only perfect collinearity destroys uniqueness.
      - option: Predictions on similar new data become useless
        why: Predictions can stay good while the features remain correlated in the same way.
      - option: Their coefficients are biased towards zero
        why: Their variance is inflated, but they stay unbiased.

  - id: multicollinearity-remedies
    question: What can be done about strongly correlated features in a linear regression?
    answer: >-
      Drop or combine some of them (by PCA, for example), use ridge regression, or collect more
      data. If only prediction matters, it may be fine to do nothing.

  - id: scaling-formulas
    kind: scaling
    cloze: >-
      Standardisation replaces $x$ by {{c1::$(x - \mu)/\sigma$}}. Min-max scaling to $[0, 1]$
      replaces it by {{c2::$(x - x_{\min})/(x_{\max} - x_{\min})$}}.
    why: >-
      The values 2, 4, 6 standardise to $-1.225$, 0, 1.225 (dividing by $n$ in the variance) and
      min-max scale to 0, 0.5, 1. Neither makes the data normal.

  - id: scaling-not-an-assumption
    question: >-
      A model has several features. One of them, $x$, is replaced by $1000x + 7$ and the model is
      refitted. Which model's predictions are sure to be unchanged?
    answer: Least squares with an intercept, solved exactly
    why: >-
      That feature's coefficient and the intercept absorb the change, so standardised features are
      not an assumption of linear regression. A fitted term $0.6x$ just becomes $0.0006$ times the
      new feature, with the intercept lowered by 0.0042.
    wrong:
      - option: Ridge regression with the same penalty strength
        why: The feature now needs a far smaller weight, which almost escapes the penalty.
      - option: Least squares after 100 steps of gradient descent
        why: Scale changes the gradients, and the same learning rate may now diverge.
      - option: Nearest neighbours with Euclidean distance
        why: The stretched feature now dominates the distances.

  - id: min-max-outlier
    kind: scaling
    question: What does one extreme value do to min-max scaling?
    answer: >-
      It sets the range and squeezes all the other values together: 1, 2, 3, 101 become 0, 0.01,
      0.02, 1. Scaling by the median and interquartile range resists this.

  - id: linear-regression-essay
    question: >-
      Explain linear regression: the model, how it is fitted and how the fit is judged.
    marks: 10
    points:
      - >-
        It is a supervised method that predicts a real-valued target as a linear function of the
        features.
      - >-
        The simple model is $y = \beta_0 + \beta_1 x + \epsilon$, with intercept $\beta_0$, slope
        $\beta_1$ and random error $\epsilon$.
      - >-
        Multiple regression gives each feature a coefficient: the change in prediction per unit of
        it, with the others fixed.
      - A residual is the actual value minus the predicted value.
      - Least squares chooses the coefficients that minimise the sum of squared residuals, RSS.
      - >-
        For one feature the slope is $\sum (x_i - \bar{x})(y_i - \bar{y}) / \sum (x_i - \bar{x})^2$,
        and the intercept is $\bar{y}$ minus the slope times $\bar{x}$.
      - With many features the coefficients come from the normal equations or from gradient descent.
      - MSE is $\text{RSS}/n$, and its square root, RMSE, gives the error in the target's units.
      - >-
        $R^2 = 1 - \text{RSS}/\text{TSS}$ is the share of variation explained; adjusted $R^2$
        penalises extra features.
      - >-
        A limit is named: it is sensitive to outliers, misses curves without added features, or
        shows only association.

  - id: regression-assumptions-essay
    question: State the assumptions of the classical linear regression model.
    marks: 5
    points:
      - >-
        Linearity: the mean of the target is linear in the coefficients, so the errors have mean
        zero at all feature values.
      - >-
        Independence: the errors of different observations are independent of each other.
      - >-
        Homoscedasticity: the errors have the same variance at all feature values.
      - >-
        No perfect collinearity: no feature is an exact linear combination of the others.
      - >-
        Normality: the errors (not the features) are normal, which is needed only for exact
        small-sample tests and intervals.
