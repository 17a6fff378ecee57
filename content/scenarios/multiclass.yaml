# A classifier with several classes, on a test set. A problem uses the first three or four classes.
- {story: A model that sorts photos of pets was tried on a test set., classes: [Cat, Dog, Rabbit, Hamster]}
- {story: A recycling plant's camera was tried on items sorted by hand., classes: [Paper, Plastic, Glass, Metal]}
- {story: A model that routes support tickets was tried on last week's., classes: [Billing, Login, Delivery, Refund]}
- {story: A watch that recognises activities was tried on labelled recordings., classes: [Walk, Run, Cycle, Swim]}
- {story: A model that maps land from satellite images was tried on surveyed plots., classes: [Crop, Forest, Town, Water]}
- {story: An app that diagnoses wheat leaves was tried on checked samples., classes: [Healthy, Rust, Mildew, Blight]}
