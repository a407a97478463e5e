"""How to play backgammon."""

from game.api import GuidePage, Section, Text

BLACK_START = "man:1*2,12*5,17*3,19*5"
PAGES = (
    GuidePage(
        Section.RULES,
        Text("Roll the dice and race for home"),
        Text(
            "White runs from point 24 toward point 1, and Black the other way. Each rolls one die, "
            "and the higher begins with both numbers. For each die, move one man so many points. "
            "One man may use both."
        ),
        moves=("6:5", "24-18", "18-13"),
    ),
    GuidePage(
        Section.RULES,
        Text("Doubles, and closed points"),
        Text(
            "A double is played four times. You cannot land where two or more of your opponent's "
            "men stand. You must play both dice if you can; if you can play either but not both, "
            "play the higher."
        ),
        f"first man:24*2,13*5,8*3,6*5 {BLACK_START} roll='21'",
        ("5:5", "13-8", "13-8", "8-3", "8-3"),
        ("19",),
    ),
    GuidePage(
        Section.RULES,
        Text("Hitting a lone man"),
        Text(
            "Land on a lone man, and it goes to the bar in the middle. It must come in again at "
            "the far end, by the number on a die, before any other man of its side may move."
        ),
        "first man:24*2,13*5,8*3,6*5 man:1,5,12*5,17*3,19*5",
        ("3:1", "8-5", "6-5", "4:2", "bar2-4", "12-14"),
        ("5",),
    ),
    GuidePage(
        Section.RULES,
        Text("Bearing off"),
        Text(
            "When all your men are home, on your last six points, a die takes a man off the point "
            "that is so far from the end. A die that is too high takes off your farthest man. The "
            "first to bear off all fifteen wins."
        ),
        "first man:2,4,off1*13 man:20*2,22*3,off2*10",
        ("6:2", "4-off1", "2-off1"),
    ),
    GuidePage(
        Section.QUESTIONS,
        Text("What is a gammon?"),
        Text(
            "If you finish before your opponent has borne off a single man, you win a gammon, "
            "which counts double. There is no triple win here, and no doubling cube."
        ),
        "first man:1,3,off1*13 man:15*2,19*5,20*4,21*4",
        ("4:1", "3-off1", "1-off1"),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Make points"),
        Text(
            "Two men together are safe, and they block the way. Build points side by side, in and "
            "near your home. The pips are how far you still have to go: run when you have fewer, "
            "and stay to fight when you have more."
        ),
        moves=("6:1", "13-7", "8-7"),
        marked=("7",),
    ),
)
