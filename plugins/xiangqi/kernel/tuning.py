"""Where xiangqi's search differs from the defaults of `ai.search.parameters`."""

from types import MappingProxyType

TUNING = MappingProxyType(
    {
        "reverse_futility": 60,
        "null_reduction": 3072,
        "futility": 140,
        "futility_per_ply": 70,
        "reduction_counted": 100,
        "quiet_sacrifice": 50,
        "late_moves": 8,
        "poor_merit": 3000,
        "late_captures": 1,
        "reduction": 1200,
        "reduction_growth": 80,
        "cut_reduction": 1500,
        "capture_hint_reduction": 1024,
        "cutoffs_reduction": 768,
        "raised_reduction": 1,
        "principal_relief": 1024,
        "capture_relief": 1024,
        "evasion_relief": 8192,
        "singular_depth": 7,
        "second_look_bonus": 100,
        "route_weight": 128,
        "cutoff_doubt": 1,
        "correction": 9,
        "fading": 50,
    }
)
