# One measurement from two unlabelled groups. `least` is the lowest value that makes sense.
- {story: "These fish are from two year groups, A and B, but nobody knows which is from which.", item: Sample, column: Mass, least: 1}
- {story: "These waiting times mix two counters, A and B, and the counter was not logged.", item: Record, column: Minutes, least: 1}
- {story: "These quiz marks come from two groups of students, A and B, whose lists were lost.", item: Student, column: Mark, least: 0}
- {story: "These points were each drawn from one of two normal distributions, A and B.", item: Point, column: x, least: 0}
- {story: "These parcels came from two depots, A and B, and have lost their labels.", item: Item, column: Mass, least: 1}
