"""What a lesson is made of, and how each part is read. It knows no particular kind's keys."""
