# A two-class model that gives each case a score.
- {story: A spam filter scored a test set of messages., item: Message, positive: Spam, negative: Ham}
- {story: A screening model scored patients whose diagnosis is known., item: Patient, positive: Ill, negative: Healthy}
- {story: A fraud detector scored past card payments., item: Payment, positive: Fraud, negative: Genuine}
- {story: A camera scored welds that were later checked by hand., item: Weld, positive: Faulty, negative: Sound}
- {story: A lender's model scored loans whose outcome is now known., item: Loan, positive: Default, negative: Repaid}
- {story: A weather model scored nights for the risk of frost., item: Night, positive: Frost, negative: Mild}
