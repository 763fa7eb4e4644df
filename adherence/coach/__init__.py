"""From verdicts to coaching. Pure: no file, clock or language model is used here."""
