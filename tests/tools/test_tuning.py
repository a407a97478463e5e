import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from plugins.xiangqi.kernel.tuning import TUNING
from tools import tuning


def test_noisy_results_lead_toward_the_best_values():
    best, values = {"high": 140, "low": 70}, {"high": 100.0, "low": 100.0}

    def play(one, other, seed):
        faults = [sum((each[name] - best[name]) ** 2 for name in best) for each in (one, other)]
        return 1 if Random(-seed - 1).gauss(0, 3000) < faults[1] - faults[0] else -1

    for number in range(3000):
        tuning.step(values, {"high": 20, "low": 20}, number, 0.02, play)
    assert all(abs(values[name] - best[name]) < 12 for name in best)


def test_a_run_goes_on_from_its_file(tmp_path, capsys):
    file = tmp_path / "tuning.json"
    file.write_text('{"done": 5, "values": {"futility": 77}, "shifts": {"futility": 1}}')
    tuning.main(["checkers", str(file), "--pairs", "6", "--time", "0.0005"])
    assert json.loads(capsys.readouterr().out) == {"futility": 77}
    assert json.loads(file.read_text())["done"] == 6


def test_each_pair_is_played_once_and_the_jobs_lessons_add_up(tmp_path, monkeypatch):
    seeds = []

    def more_is_better(one, other, seed):
        seeds.append(seed)
        return 1 if one["futility"] > other["futility"] else -1

    monkeypatch.setattr(tuning, "PairOfGames", lambda conditions: more_is_better)
    monkeypatch.setattr(tuning, "ProcessPoolExecutor", ThreadPoolExecutor)
    found = []
    for jobs in ("1", "3"):
        file = tmp_path / f"{jobs}.json"
        tuning.main(["xiangqi", str(file), "--pairs", "70", "--only", "futility", "--jobs", jobs])
        found.append(json.loads(file.read_text())["values"]["futility"])
    assert sorted(seeds) == sorted([*range(70)] * 2)
    assert found[0] == pytest.approx(found[1])
    assert found[0] > TUNING["futility"] + 10


def test_the_check_plays_the_values_found_on_openings_that_tuning_did_not_see(
    tmp_path, monkeypatch, capsys
):
    met = []

    def points(pair, one, other, seed):
        met.append((seed, one, other))
        return [1, 0.5]

    monkeypatch.setattr(tuning.PairOfGames, "points", points)
    monkeypatch.setattr(tuning, "ProcessPoolExecutor", ThreadPoolExecutor)
    file = tmp_path / "tuning.json"
    file.write_text('{"done": 6, "values": {"futility": 77}, "shifts": {"futility": 1}}')
    tuning.main(["checkers", str(file), "--pairs", "6", "--check", "5", "--jobs", "2"])
    assert sorted(met) == [(seed, {"futility": 77}, {}) for seed in range(6, 11)]
    assert "+5 =5 -0, +191 Elo" in capsys.readouterr().out
