"""Where xiangqi's search differs from the defaults of `ai.search.parameters`."""

from types import MappingProxyType

TUNING = MappingProxyType(
    {
        "reverse_futility": 63,
        "null_reduction": 3902,
        "null_reduction_per_ply": 427,
        "null_lead": 211,
        "futility": 119,
        "futility_per_ply": 61,
        "reduction_counted": 103,
        "quiet_sacrifice": 60,
        "capture_sacrifice": 161,
        "late_moves": 8,
        "poor_merit": 3230,
        "late_captures": 1,
        "reduction": 1384,
        "reduction_growth": 86,
        "cut_reduction": 1563,
        "worsening_reduction": 560,
        "capture_hint_reduction": 755,
        "cutoffs_reduction": 675,
        "raised_reduction": 1,
        "principal_relief": 836,
        "capture_relief": 973,
        "evasion_relief": 8192,
        "history_relief": 109,
        "singular_depth": 7,
        "singular_margin": 103,
        "double_margin": 33,
        "bonus_per_ply": 249,
        "most_bonus": 2020,
        "second_look_bonus": 91,
        "route_weight": 162,
        "cutoff_doubt": 1,
        "correction": 8,
        "fading": 45,
    }
)
