# Two sources of yes-or-no outcomes. Each story says what stands for a coin, and for heads.
- A bag holds biased coins of two sorts, A and B. In each trial one coin was drawn and tossed several times, but its sort was not noted.
- Two machines, A and B, make the same part. Each trial tested a batch from one of them, but the batches lost their labels. Treat a machine as a coin, and a sound part as heads.
- Two players, A and B, practise free throws. Each trial is one player's turn, but the scorer left out the names. Treat a player as a coin, and a basket as heads.
- A nursery has seed from two suppliers, A and B. Each trial sowed one unmarked packet. Treat a supplier as a coin, and a seed that sprouts as heads.
- A class has students of two sorts, A and B. Each trial is one student's true-or-false quiz. Treat a sort of student as a coin, and a right answer as heads.
