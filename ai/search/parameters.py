"""Every margin and weight of the search, in one table that a game may change.

The defaults follow from the game's `swing`. A position's `tuning` replaces any of them by name, and
`python -m tools.tuning` looks for better values.
"""

from __future__ import annotations

from collections.abc import Mapping

import cython

PLY = 1024  # reductions are summed in these fractions
LARGEST = 1 << 16  # value of any parameter, so that no margin overflows


class Parameters:
    def __init__(self, swing: cython.int, tuning: Mapping[str, int] | None = None) -> None:
        # Whole nodes that are given up.
        self.reverse_futility = swing  # for each ply, by which the static score must beat beta
        self.reverse_futility_depth = 8
        self.null_reduction = 4 * PLY
        self.null_reduction_per_ply = PLY // 3 + 1
        self.null_lead = 2 * swing  # over beta, for each further ply of reduction
        self.doubted_depth = 8  # from here up, a pass that holds is checked by a shallow search

        # Single moves that are skipped.
        self.futility = swing  # by which a quiet move may raise the static score
        self.futility_per_ply = swing
        self.futility_depth = 7
        self.reduction_counted = 0  # percent of its reduction by which a move counts as shallower
        self.quiet_sacrifice = swing // 4  # for the square of the depth
        self.capture_sacrifice = swing  # for each ply
        self.late_moves = LARGEST  # tried, beside twice the square of the depth
        self.poor_merit = LARGEST  # below nothing, for each ply
        self.late_captures = LARGEST  # tried in quiescence, beside those that may check

        # Reductions, in fractions of PLY.
        self.reduction = 3 * PLY // 4
        self.reduction_growth = 100  # percent of the product of the logarithms of depth and rank
        self.cut_reduction = PLY
        self.worsening_reduction = PLY // 2
        self.capture_hint_reduction = 0  # for a quiet move, where the table's move captures
        self.cutoffs_reduction = 0  # where the nodes below have often failed high
        self.raised_reduction = 0  # whole plies, for the moves after one that raises alpha
        self.principal_relief = 0  # where the position was once on a best line
        self.capture_relief = LARGEST  # for a capture that loses nothing
        self.evasion_relief = 0  # where the side to move is in check or must capture
        self.history_relief = 128  # for each 1024 of merit

        # Extensions.
        self.singular_depth = 6
        self.singular_margin = swing  # for each 64 plies
        self.double_margin = swing // 4

        # Learning.
        self.bonus_per_ply = 200
        self.most_bonus = 2000
        self.second_look_bonus = 0  # percent, for a reduced move that is searched again
        self.route_weight = 0  # 128ths of the merit of a move's two squares
        self.cutoff_doubt = 0  # plies by which a cutoff's score is drawn toward beta
        self.correction = 0  # 128ths of the usual error of like positions that is added
        self.fading = 0  # percent of a score that is gone when the move limit is reached

        for name, value in (tuning or {}).items():
            if name not in NAMES or not 0 <= value <= LARGEST:
                raise ValueError(f"the search has no parameter '{name}' that can be {value}")
            setattr(self, name, value)


NAMES = frozenset([name for name in dir(Parameters(0)) if name[0] != "_"])
