# Two classes of short document. `words` run from the one that most suggests the first class to the one that
# most suggests the second; `unseen` is in no training document.
- story: A mail filter is trained on the keywords of these messages.
  target: Label
  classes: [Spam, Ham]
  words: [prize, free, offer, today, report, meeting]
  unseen: lunch
- story: A cinema sorted these reviews by their verdict, and kept only the keywords.
  target: Verdict
  classes: [Good, Bad]
  words: [superb, funny, plot, long, dull, awful]
  unseen: sequel
- story: A news site files its stories by the keywords of their headlines.
  target: Section
  classes: [Sport, Politics]
  words: [goal, match, win, race, vote, minister]
  unseen: weekend
- story: A help desk routes tickets by their keywords.
  target: Team
  classes: [Billing, Technical]
  words: [refund, invoice, account, error, login, crash]
  unseen: urgent
- story: A library shelves books by the keywords of their titles.
  target: Shelf
  classes: [Cookery, Gardening]
  words: [oven, sauce, herbs, summer, seeds, soil]
  unseen: easy
