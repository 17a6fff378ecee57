# With two hypotheses, the first is the rare one and the evidence is a test for it.
- story: A clinic screens for a disease with a quick test, and can follow it with a scan.
  hypotheses: [Ill, Healthy]
  evidence: Positive
  second: Shadow
- story: A bank tests each card payment for fraud, and flags those that look suspect.
  hypotheses: [Fraud, Genuine]
  evidence: Flagged
  second: Abroad
- story: A factory tests each circuit board, and a buzzer sounds if it seems faulty.
  hypotheses: [Faulty, Sound]
  evidence: Buzzer
  second: Hot
- story: A monitor tests each login for signs of an intruder, and raises an alert.
  hypotheses: [Intruder, Owner]
  evidence: Alert
  second: Night
- story: A water company tests each stretch of pipe by listening for the hiss of a leak.
  hypotheses: [Leak, Intact]
  evidence: Hiss
  second: Damp
- story: Every parcel comes from one of three depots. One parcel is picked at random.
  hypotheses: [North, South, West]
  evidence: Late
  second: Dented
- story: A patient has exactly one of three complaints.
  hypotheses: [Cold, Flu, Allergy]
  evidence: Cough
  second: Headache
- story: Every message in an inbox is of one of three sorts. One is picked at random.
  hypotheses: [Work, Personal, Advert]
  evidence: Link
  second: Image
- story: A commuter travels in one of three ways each day. One day is picked at random.
  hypotheses: [Bus, Train, Bicycle]
  evidence: Late
  second: Tired
