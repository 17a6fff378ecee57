"""The parts of the answer reader. Their `Unreadable` gives only a cause; `read` adds what was expected."""
