"""Match files: Jellyfish text and GNU Backgammon's SGF, read and written."""

from parlour.backgammon.records.files.problem import Problem, UnreadableMatch
from parlour.backgammon.records.files.read import LARGEST_FILE, match_text, read_match
from parlour.backgammon.records.files.record import GameRecord, MatchRecord, Rearranged
from parlour.backgammon.records.files.write_mat import write_mat
from parlour.backgammon.records.files.write_sgf import write_sgf

__all__ = [
    "LARGEST_FILE",
    "GameRecord",
    "MatchRecord",
    "Problem",
    "Rearranged",
    "UnreadableMatch",
    "match_text",
    "read_match",
    "write_mat",
    "write_sgf",
]
