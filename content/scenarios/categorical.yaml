# Two classes and four attributes. Values run from the one that most suggests the first class.
- story: A club noted the weather on past match days, and whether the match was played.
  target: Play
  classes: [Yes, No]
  attributes:
    - {name: Outlook, values: [Overcast, Sunny, Rain]}
    - {name: Wind, values: [Weak, Strong]}
    - {name: Humidity, values: [Normal, High]}
    - {name: Pitch, values: [Dry, Damp, Muddy]}
- story: A lender kept these records of past loans, and whether each was repaid.
  target: Repaid
  classes: [Yes, No]
  attributes:
    - {name: Income, values: [High, Medium, Low]}
    - {name: History, values: [Good, Poor]}
    - {name: Job, values: [Steady, Casual]}
    - {name: Home, values: [Owns, Rents, Shares]}
- story: A mail filter is to be trained on these labelled messages.
  target: Label
  classes: [Spam, Ham]
  attributes:
    - {name: Sender, values: [Unknown, Known]}
    - {name: Links, values: [Many, Few, None]}
    - {name: Subject, values: [Urgent, Plain]}
    - {name: Sent, values: [Night, Evening, Daytime]}
- story: A phone company recorded which of these customers left within a year.
  target: Outcome
  classes: [Left, Stayed]
  attributes:
    - {name: Contract, values: [Monthly, Annual]}
    - {name: Usage, values: [Light, Average, Heavy]}
    - {name: Complaints, values: [Several, One, None]}
    - {name: Signal, values: [Patchy, Good]}
- story: A tutor recorded the habits of past students, and their results.
  target: Result
  classes: [Pass, Fail]
  attributes:
    - {name: Attendance, values: [High, Medium, Low]}
    - {name: Homework, values: [Done, Missed]}
    - {name: Revision, values: [Early, Late, None]}
    - {name: Sleep, values: [Enough, Short]}
- story: A nursery planted these seedlings, and noted which survived the winter.
  target: Fate
  classes: [Lived, Died]
  attributes:
    - {name: Soil, values: [Loam, Sand, Clay]}
    - {name: Site, values: [Sheltered, Exposed]}
    - {name: Light, values: [Full, Partial, Shade]}
    - {name: Mulch, values: [Thick, Thin]}
