"""FAIR: the effects of articles in a table of judgments, and predictors of its outcome."""
