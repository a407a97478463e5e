from random import Random

from game.api.coach import Coach
from tests.game.coach.sitting import CHECKERS
from tools.chances import JudgedGame, fit, play


def test_the_fit_finds_the_lead_that_made_the_results():
    coach, random = Coach(), Random(0)
    scores = [random.randint(-600, 600) for _ in range(800)]
    games = [JudgedGame([each], float(random.random() < coach.chances(each))) for each in scores]
    found = fit(games)
    assert 0.8 * coach.lead < found.low < coach.lead < found.high < 1.25 * coach.lead


def test_a_games_scores_and_its_points_are_the_same_sides():
    for levels, points in ((("club", "beginner"), 1), (("beginner", "club"), 0)):
        game = play(CHECKERS, "english", levels, nodes=500, seed=1)
        assert (game.points, sum(game.scores) > 0) == (points, bool(points))
