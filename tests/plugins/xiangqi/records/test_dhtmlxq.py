import tracemalloc

import pytest

from game.api import Result
from tests.game.trees import lines, outline, read_all


def post(**fields):
    body = "".join(f"[DhtmlXQ_{name}]{text}[/DhtmlXQ_{name}]\n" for name, text in fields.items())
    return f"[DhtmlXQ]\n{body}[/DhtmlXQ]\n"


def test_branches_comments_and_tags_are_read():
    text = post(
        red="北方",
        title="A &amp; B",
        result="红胜",
        binit="",
        movelist="774770627967",
        move_1_3_2="1927",
        move_0_2_1="72427967",
        comment0="one||two",
        comment2="main",
        comment1_3="branch",
    )
    (game,) = read_all(f"<p>Look at this</p>{text}Thanks")
    assert lines(game) == ["h2e2 h9g7 h0g2", "h2e2 h7e7 h0g2", "h2e2 h7e7 b0c2"]
    main, branch = game.root.children[0].children
    comments = game.root.comment, main.comment, branch.children[0].comment
    assert comments == ("one\ntwo", "main", "branch")
    assert (game.tags["Red"], game.tags["Event"], game.result) == ("北方", "A & B", Result.FIRST)


def test_the_first_move_says_whose_turn_it_is():
    binit = "09" + "99" * 3 + "49" + "99" * 15 + "30" + "99" * 11
    (game,) = read_all(post(binit=binit, movelist="3031"))
    assert (game.fen, game.moves()) == ("3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1", ["d9d8"])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (post(movelist="7740"), "ply 1"),
        (post(movelist="774"), "pairs of digits"),
        (post(movelist="9999"), "not a list of moves"),
        (post(binit="1234"), "64 digits"),
        (post(move_5_2_6="7062"), "branches from no move"),
        ("[DhtmlXQ]\n[DhtmlXQ_movelist]7747\n", "never closed"),
    ],
)
def test_a_bad_game_is_reported_and_the_others_load(bad, cause):
    good = post(movelist="7747")
    first, (number, line, message), last = outline(read_all(good + bad + good))
    assert (first, number, line, last) == ("h2e2", 2, 5, "h2e2")
    assert cause in message


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("'[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]'", ["h2e2 h9g7"]),
        ("''+'[DhtmlXQ_move'+'list]77477062[/DhtmlXQ_move'+'list]'", ["h2e2 h9g7"]),
        ('"77477062"', ["h2e2 h9g7"]),
        ("'[0_1_0]77477062[/0_1_0][0_2_1]7242[/0_2_1]'", ["h2e2 h9g7", "h2e2 h7e7"]),
    ],
)
@pytest.mark.parametrize("page", ["{block}<script>{script}</script>", "{script}\n{block}"])
def test_a_saved_page_has_its_moves_in_a_script(script, expected, page):
    block = post(red="北方", binit="", movelist="", length="2", comment2="good")
    (game,) = read_all(page.format(block=block, script=f"var DhtmlXQ_movelist = {script};"))
    assert (lines(game), game.tags) == (expected, {"Red": "北方"})
    assert game.root.children[0].children[0].comment == "good"


def test_a_page_that_lost_its_script_says_so():
    assert "without its moves" in outline(read_all(post(movelist="", length="6")))[0][2]


def test_a_field_that_comes_twice_does_not_split_a_game():
    twice = "[DhtmlXQ_blacktime][/DhtmlXQ_time]" * 2
    text = post(red="北方", movelist="7747").replace("[DhtmlXQ_move", f"{twice}[DhtmlXQ_move")
    assert [game.tags for game in read_all(text)] == [{"Red": "北方"}]


def test_an_illegal_branch_costs_only_itself():
    (bad,) = read_all(post(movelist="77477062", move_0_2_1="7040", move_0_2_2="7242"))
    assert lines(bad.partial) == ["h2e2 h9g7", "h2e2 h7e7"]


def test_a_branch_finds_its_move_far_up_a_deep_tree():
    shuffle = ["7967", "7062", "6779", "6270"]
    nested = {f"move_{n}_{n + 2}_{n + 1}": shuffle[(n + 1) % 4] for n in range(40)}
    (game,) = read_all(post(movelist=shuffle[0], **nested, comment40_6="sixth"))
    assert [node.comment for node in game.root.line()] == [""] * 5 + ["sixth"] + [""] * 35


def test_late_branches_take_no_copy_of_the_line_before_them():
    branches = {f"move_0_4001_{line}": "7747" for line in range(1, 2001)}
    text = post(movelist="7967706267796270" * 1000, **branches)
    read_all(post(movelist="7747"))
    tracemalloc.start()
    (game,) = read_all(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (len(lines(game)), peak < 16_000_000) == (2000, True)  # copies would take 64 MB
