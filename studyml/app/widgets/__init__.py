"""The small widgets that the screens are built of. None of them reads markup in what it shows."""
