# A quantity that bends as one thing grows: over a peak, or through a dip.
- {story: A grower is modelling how yield depends on fertiliser., target: Yield, feature: Fertiliser, peaks: true}
- {story: A shop is modelling how profit depends on markup., target: Profit, feature: Markup, peaks: true}
- {story: A chemist is modelling an enzyme's activity., target: Activity, feature: Acidity, peaks: true}
- {story: An engineer is modelling a van's use of fuel., target: Fuel, feature: Tuning, peaks: false}
- {story: A factory is modelling the cost of each unit., target: Cost, feature: Overtime, peaks: false}
- {story: A coach is modelling runners' race times., target: Time, feature: Training, peaks: false}
