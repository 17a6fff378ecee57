# Five true-or-false variables, parents first. Each parent makes its child likelier, and the first three
# variables are a connected network of their own.
- story: A house has an alarm, and two neighbours who may ring when they hear it.
  variables:
    - {name: B, means: there is a burglary, parents: []}
    - {name: S, means: there is a storm, parents: []}
    - {name: A, means: the alarm sounds, parents: [B, S]}
    - {name: J, means: Jo rings, parents: [A]}
    - {name: M, means: Max rings, parents: [A]}
- story: A doctor reasons about a patient's chest.
  variables:
    - {name: S, means: the patient smokes, parents: []}
    - {name: B, means: there is bronchitis, parents: [S]}
    - {name: L, means: the lungs are scarred, parents: [S]}
    - {name: C, means: there is a cough, parents: [B, L]}
    - {name: X, means: the X-ray is abnormal, parents: [L]}
- story: A commuter wonders what the morning holds.
  variables:
    - {name: R, means: it rains, parents: []}
    - {name: J, means: there is a traffic jam, parents: [R]}
    - {name: L, means: she is late, parents: [J]}
    - {name: U, means: umbrellas are up, parents: [R]}
    - {name: M, means: she misses a meeting, parents: [L]}
- story: A tutor models how a student's year goes.
  variables:
    - {name: W, means: the student works hard, parents: []}
    - {name: E, means: the exam is easy, parents: []}
    - {name: G, means: the grade is high, parents: [W, E]}
    - {name: A, means: attendance is good, parents: [W]}
    - {name: L, means: the reference letter is strong, parents: [G]}
- story: An engineer traces faults in a web service.
  variables:
    - {name: H, means: the load is heavy, parents: []}
    - {name: D, means: the database is slow, parents: [H]}
    - {name: Q, means: the queue is full, parents: [H]}
    - {name: R, means: requests time out, parents: [D, Q]}
    - {name: C, means: customers complain, parents: [R]}
- story: A grower keeps watch on a vineyard.
  variables:
    - {name: W, means: the spring is wet, parents: []}
    - {name: M, means: there is mildew, parents: [W]}
    - {name: S, means: the leaves are spotted, parents: [M]}
    - {name: H, means: there is hail, parents: []}
    - {name: L, means: the yield is low, parents: [M, H]}
