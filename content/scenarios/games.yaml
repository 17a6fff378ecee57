# Board games. Each feature is counted for the learner and then for its opponent; having more of it `helps` or
# harms a side. A count that `falls` can never rise in play.
- story: A program is learning to play checkers.
  features:
    - {name: pieces, low: 4, high: 8, helps: true, falls: true}
    - {name: kings, low: 0, high: 2, helps: true, falls: false}
    - {name: pieces under threat, low: 0, high: 2, helps: false, falls: false}
- story: A checkers program is improving by playing against a copy of itself.
  features:
    - {name: pieces, low: 3, high: 6, helps: true, falls: true}
    - {name: kings, low: 0, high: 2, helps: true, falls: false}
    - {name: pieces under threat, low: 0, high: 2, helps: false, falls: false}
- story: A program is learning to play chess endings.
  features:
    - {name: pawns, low: 3, high: 6, helps: true, falls: true}
    - {name: minor pieces, low: 0, high: 2, helps: true, falls: true}
    - {name: isolated pawns, low: 0, high: 2, helps: false, falls: false}
- story: A program is learning to play four in a row.
  features:
    - {name: open pairs, low: 1, high: 5, helps: true, falls: false}
    - {name: open triples, low: 0, high: 2, helps: true, falls: false}
    - {name: blocked lines, low: 0, high: 4, helps: false, falls: false}
- story: A program is learning to play nine men's morris.
  features:
    - {name: men, low: 6, high: 8, helps: true, falls: true}
    - {name: mills, low: 0, high: 1, helps: true, falls: false}
    - {name: blocked men, low: 0, high: 3, helps: false, falls: false}
