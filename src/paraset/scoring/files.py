"""Scoring a system's files."""

from paraset.evaluation.scoring.submissions import score_answers, score_key

__all__ = ["score_answers", "score_key"]
