# Two measurements of about 1 to 25, which may rise together or go against each other.
- {story: A shop wants one number that sums up each customer., item: Customer, axes: [Visits, Spend]}
- {story: A botanist wants one number that sums up each leaf's shape., item: Leaf, axes: [Length, Width]}
- {story: A tutor wants one number that sums up each student's marks., item: Student, axes: [Algebra, Essay]}
- {story: An engineer can send only one number for each pair of readings., item: Reading, axes: [Heat, Flow]}
- {story: A music service wants to place its songs along one line., item: Song, axes: [Energy, Mood]}
- {story: A coach wants one number that sums up each player's style., item: Player, axes: [Tackles, Shots]}
