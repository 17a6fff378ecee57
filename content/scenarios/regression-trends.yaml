# A quantity and two things that it depends on, all in small numbers. `signs` say which way each one pushes.
- {story: A shop is modelling its weekly sales., target: Sales, features: [Adverts, Rivals], signs: [1, -1]}
- {story: A tutor is modelling students' test marks., target: Mark, features: [Hours, Absences], signs: [1, -1]}
- {story: A dealer is modelling the prices of used vans., target: Price, features: [Age, Extras], signs: [-1, 1]}
- {story: A courier is modelling how long its rounds take., target: Time, features: [Stops, Distance], signs: [1, 1]}
- {story: A grower is modelling the yield of each plot., target: Yield, features: [Rain, Sunshine], signs: [1, 1]}
- {story: An agent is modelling the rents of flats., target: Rent, features: [Distance, Balconies], signs: [-1, 1]}
- {story: A maker of phones is modelling battery life., target: Life, features: [Brightness, Apps], signs: [-1, -1]}
- {story: A café is modelling its daily sales of soup., target: Bowls, features: [Warmth, Offers], signs: [-1, 1]}
