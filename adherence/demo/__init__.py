"""A made-up garden: a seeded year of signals, judged by the real engine."""
