# A two-class classifier on a test set.
- {story: A spam filter was tried on a test set of messages., positive: Spam, negative: Ham}
- {story: A screening model was tried on patients whose diagnosis is known., positive: Ill, negative: Healthy}
- {story: A fraud detector was tried on past card payments., positive: Fraud, negative: Genuine}
- {story: A camera that inspects welds was tried on a checked batch., positive: Faulty, negative: Sound}
- {story: A model that predicts which customers will leave was tried on last year's., positive: Leaves, negative: Stays}
- {story: A weeding robot's classifier was tried on labelled plants., positive: Weed, negative: Crop}
