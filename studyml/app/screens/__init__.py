"""The screens, one a file. Each is imported when it is first opened."""
