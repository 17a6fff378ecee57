"""The parts of the answer reader. Each raises `Unreadable` with a cause, to which `read` adds what was expected."""
