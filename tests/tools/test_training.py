import json

import numpy as np
import pytest

from ai.network.accumulator import Accumulator
from ai.network.inputs import features_of
from ai.network.weights import load_network
from tests.ai.games import XIANGQI, xiangqi
from tools.training import generation
from tools.training.examples import examples_of, labels
from tools.training.model import Model
from tools.training.selfplay import SelfPlay
from tools.training.shards import PlayedGame, read_shard, write_shard


def play(seed):
    return SelfPlay(XIANGQI, "standard", None, 100, seed).play()


def marked(position):
    bits = np.frombuffer(b"".join(features_of(position)[1:]), np.uint8)
    return np.flatnonzero(np.unpackbits(bits, bitorder="little"))


def test_a_shard_depends_on_its_seed_alone(tmp_path):
    write_shard(tmp_path / "a.json.gz", [play("one")], {})
    assert read_shard(tmp_path / "a.json.gz") == [play("one")] != [play("two")]


def test_labels_look_ahead_but_not_past_a_slip():
    before_slip, slip, level, last = labels(PlayedGame(["m"] * 4, [0, None, 0, 0], result=0), 100)
    assert (before_slip, slip) == (0.5, None)
    assert last > 0.5 > level > 1 - last


def test_examples_are_calm_positions_and_their_mirror_images(tmp_path):
    played = PlayedGame(["h2e2", "b7b0", "a0b0", "b9c7"], [None, 5, 5, -400])
    write_shard(tmp_path / "a.json.gz", [played], {})
    examples = examples_of(XIANGQI, "standard", tmp_path / "a.json.gz", 300)
    assert list(examples.scores) == [-400, -400]
    for row, moves in zip(examples.features, ["h2e2 b7b0 a0b0", "b2e2 h7h0 i0h0"], strict=True):
        assert list(row) == list(marked(xiangqi(moves=moves)))


def test_a_game_may_start_from_an_ending(tmp_path):
    player = SelfPlay(XIANGQI, "standard", None, 30, "endings")
    endings = [each for each in (player.play() for _ in range(15)) if each.fen]
    assert all(len(XIANGQI.board("standard", each.fen).pieces()) < 24 for each in endings)
    write_shard(tmp_path / "a.json.gz", endings, {})
    scores = list(examples_of(XIANGQI, "standard", tmp_path / "a.json.gz", 300).scores)
    assert scores
    assert all(scores.count(score) % 2 == 0 for score in scores), "each has its mirror image"


@pytest.fixture
def model():
    model = Model(xiangqi().feature_count, 32, 300)
    random = np.random.default_rng(1)
    for name in ("worths", "phase_outputs", "output_biases"):
        model.weights[name] += random.normal(0, 0.05, model.weights[name].shape)
    return model


def example(position):
    return marked(position)[None].astype(np.int16), np.array([features_of(position)[0]])


@pytest.mark.parametrize("moves", ["", "h2e2", "h2e2 b7b0", "h2h9 b7b0 h9f9"])
def test_the_engine_scores_the_rounded_network_as_the_model_does(model, moves):
    position = xiangqi(moves=moves)
    (logit,), _ = model.forward(*example(position))
    assert Accumulator(model.network()).score_of(position) == pytest.approx(300 * logit, abs=8)


def test_a_model_that_adopts_a_network_gives_it_back(model):
    network = xiangqi().network
    twin = Model(network.features, network.width, 300)
    twin.adopt(network)
    assert twin.network().weights == network.weights


@pytest.mark.parametrize("name", ["rows", "biases", "worths", "output_biases", "phase_outputs"])
def test_the_gradient_is_the_slope_of_the_output(model, name):
    given = example(xiangqi(moves="h2e2 b7b0"))
    (before,), backward = model.forward(*given)
    gradient = backward(np.ones(1, np.float32))[name]
    size = model.output_step if name == "phase_outputs" else 1e-4  # those are rounded
    shift = size * np.sign(gradient)
    model.weights[name] += shift
    (after,), _ = model.forward(*given)
    assert after - before == pytest.approx((gradient * shift).sum(), rel=0.05)
    assert after > before


def test_a_generation_goes_on_after_a_kill_and_keeps_only_a_winner(tmp_path, capsys, monkeypatch):
    def run(folder, needed):
        sizes = "--shards 1 --games 6 --nodes 30 --width 32 --match-games 2 --match-nodes 30"
        words = f"checkers {tmp_path / folder} --variant casual --scale 80 {sizes}"
        generation.main([*words.split(), "--needed", needed])
        return json.loads(capsys.readouterr().out.splitlines()[-1].partition(": ")[2])

    assert run("strict", "1")["kept"] is False
    assert not (tmp_path / "strict/best.network").exists()
    (tmp_path / "strict/001/verdict.json").unlink()
    monkeypatch.delattr(generation.train, "main")  # what was trained is not trained again
    assert run("strict", "-1")["kept"] is True
    assert load_network(tmp_path / "strict/best.network").width == 32
