# Who builds the ensemble, a question with two classes, and a number of about 10 to 40 to predict.
- {who: A clinic, question: whether a patient will be readmitted, classes: [Yes, No], amount: the days until recovery}
- {who: A bank, question: whether a payment is fraud, classes: [Fraud, Genuine], amount: the hours until a payment clears}
- {who: A college, question: a student's result, classes: [Pass, Fail], amount: a student's mark}
- {who: A vineyard, question: whether a vine is diseased, classes: [Diseased, Healthy], amount: a vine's crop in bunches}
- {who: An airline, question: whether a flight will be late, classes: [Late, Punctual], amount: a flight's delay in minutes}
- {who: A mail service, question: whether a message is spam, classes: [Spam, Ham], amount: the minutes until a message is read}
