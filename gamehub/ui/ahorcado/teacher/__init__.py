"""What only the teacher sees: a class's report, and each pupil's words."""
