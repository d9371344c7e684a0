"""The coach: what a seat's decisions cost, by what that seat could know. See docs/developers/coach.md."""

from engine.review.judging import Judged, NoReview, Review, can_review, judge, review
from engine.review.summary import RoundChance, Verdict, best_decision, chances_by_round, costliest, verdict

__all__ = [
    "Judged",
    "NoReview",
    "Review",
    "RoundChance",
    "Verdict",
    "best_decision",
    "can_review",
    "chances_by_round",
    "costliest",
    "judge",
    "review",
    "verdict",
]
