# Things to cluster, each measured on two scales of about 1 to 25.
- {story: A shop is grouping its customers., item: Customer, axes: [Visits, Spend]}
- {story: A courier is grouping its delivery stops into rounds., item: Stop, axes: [East, North]}
- {story: A botanist is grouping leaves by their shape., item: Leaf, axes: [Length, Width]}
- {story: A music service is grouping songs., item: Song, axes: [Energy, Mood]}
- {story: An engineer is grouping servers by their load., item: Server, axes: [CPU, Memory]}
- {story: A coach is grouping players by their style., item: Player, axes: [Tackles, Shots]}
