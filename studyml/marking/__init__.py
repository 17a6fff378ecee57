"""Reading typed answers and giving each a verdict."""
