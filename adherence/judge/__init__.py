"""Verdicts from plans and signals. Pure: no file, clock or environment is read here."""
