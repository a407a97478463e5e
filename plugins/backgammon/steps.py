"""Which men the dice let a side move. A step is (from, to), as distances from being off."""

from functools import lru_cache

from plugins.backgammon.board import BAR, HOME, OFF, Men

Step = tuple[int, int]


def steps(own: Men, foes: Men, die: int) -> list[Step]:
    """The ways to play one die."""
    origins = [BAR] if own[BAR] else [at for at in range(BAR - 1, OFF, -1) if own[at]]
    return [
        (origin, max(OFF, origin - die))
        for origin in origins
        if (
            foes[BAR - origin + die] < 2
            if origin > die
            else origins[0] <= HOME and origin in (die, origins[0])
        )
    ]


@lru_cache(maxsize=1024)
def legal_steps(own: Men, foes: Men, dice: tuple[int, ...]) -> tuple[Step, ...]:
    """Both dice must be played if they can be, and if only one can, the higher."""
    low, high = min(dice), max(dice)
    if low == high:  # with doubles, no order of steps uses more of them than another
        return tuple(steps(own, foes, low))
    by_high, by_low = steps(own, foes, high), steps(own, foes, low)
    both = [step for step in by_high if steps(_after(own, step), foes, low)]
    both += [step for step in by_low if steps(_after(own, step), foes, high)]
    if own[OFF] == sum(own) - 1:  # the last man may go off with one die, and end the game
        both += [step for step in by_high + by_low if step[1] == OFF]
    return tuple(dict.fromkeys(both or by_high or by_low))


def _after(own: Men, step: Step) -> Men:
    men = list(own)
    men[step[0]] -= 1
    men[step[1]] += 1
    return tuple(men)
