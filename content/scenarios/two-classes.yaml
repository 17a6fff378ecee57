# Things of two classes, each with three scores on a small scale. The first class is the positive one.
- story: A grower sorts melons by the scores that a scanner gives them.
  item: Melon
  axes: [Colour, Sound, Scent]
  classes: [Ripe, Unripe]
- story: A mail filter scores each message that arrives.
  item: Message
  axes: [Links, Urgency, Capitals]
  classes: [Spam, Genuine]
- story: A foundry scores each casting with its sensors.
  item: Casting
  axes: [Echo, Warp, Roughness]
  classes: [Faulty, Sound]
- story: A lender scores each application for a loan.
  item: Applicant
  axes: [Income, History, Savings]
  classes: [Approve, Decline]
- story: A laboratory scores cells under the microscope.
  item: Cell
  axes: [Size, Texture, Stain]
  classes: [Abnormal, Normal]
- story: A survey scores the faint objects in its images of the sky.
  item: Object
  axes: [Spread, Redness, Elongation]
  classes: [Galaxy, Star]
