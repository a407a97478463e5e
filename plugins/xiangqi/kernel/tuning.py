"""Where xiangqi's search differs from the defaults of `ai.search.parameters`."""

from types import MappingProxyType

TUNING = MappingProxyType(
    {
        "futility_per_ply": 70,
        "null_reduction": 3072,
        "quiet_sacrifice": 50,
        "reduction": 1200,
        "capture_hint_reduction": 1024,
        "cutoffs_reduction": 768,
        "principal_relief": 1024,
        "reduction_counted": 100,
        "fading": 50,
        "correction": 9,
    }
)
