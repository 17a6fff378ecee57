"""Documents out: terminal, PDF, HTML, Markdown, Moodle and Anki."""
