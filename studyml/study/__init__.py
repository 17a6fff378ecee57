"""The review log, scheduling, the exam plan and mock exams."""
