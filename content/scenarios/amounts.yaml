# A number to predict, from about 2 to 30. It rises with the feature, and along each attribute's values.
- story: A courier timed these deliveries, in minutes.
  target: Time
  feature: {name: Stops, low: 1, high: 12, step: 1, raises: true}
  attributes:
    - {name: Traffic, values: [Light, Medium, Heavy]}
    - {name: Weather, values: [Dry, Wet]}
- story: A grower weighed the crop from these plots, in kilograms.
  target: Crop
  feature: {name: Feed, low: 5, high: 60, step: 5, raises: true}
  attributes:
    - {name: Soil, values: [Clay, Sand, Loam]}
    - {name: Site, values: [Shaded, Sunny]}
- story: A dealer sold these used cars. Prices are in thousands.
  target: Price
  feature: {name: Age, low: 1, high: 14, step: 1, raises: false}
  attributes:
    - {name: Size, values: [Small, Medium, Large]}
    - {name: Gearbox, values: [Manual, Automatic]}
- story: A kiosk counted the boxes of ice cream that it sold on these days.
  target: Boxes
  feature: {name: Temperature, low: 10, high: 34, step: 2, raises: true}
  attributes:
    - {name: Sky, values: [Rain, Cloud, Sun]}
    - {name: Schools, values: [Open, Closed]}
- story: A tutor recorded these students' marks in a test.
  target: Mark
  feature: {name: Hours, low: 1, high: 15, step: 1, raises: true}
  attributes:
    - {name: Attendance, values: [Low, Medium, High]}
    - {name: Homework, values: [Missed, Done]}
- story: A landlord recorded the daily energy use of these flats, in kilowatt-hours.
  target: Energy
  feature: {name: Area, low: 30, high: 140, step: 10, raises: true}
  attributes:
    - {name: Glazing, values: [Triple, Double, Single]}
    - {name: Floor, values: [Middle, Top]}
