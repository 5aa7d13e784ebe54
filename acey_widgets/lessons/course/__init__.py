"""The built-in course: its exercises, topics and demonstrations, and a learner's progress."""
