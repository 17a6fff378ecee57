"""Numbers that remember how they were computed, and the notation that prints them."""
