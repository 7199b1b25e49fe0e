"""The documented import path of `paraset.evaluation.scoring.submissions`."""
