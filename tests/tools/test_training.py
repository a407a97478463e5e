import numpy as np
import pytest

from ai.network.accumulator import Accumulator
from tests.ai.games import XIANGQI, xiangqi
from tools.training.examples import examples_of, labels
from tools.training.selfplay import SelfPlay
from tools.training.shards import PlayedGame, read_shard, write_shard


def play(seed):
    return SelfPlay(XIANGQI, "standard", None, 100, seed).play()


def marked(position):
    bits = np.frombuffer(b"".join(position.features()[1:]), np.uint8)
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


def test_the_rounded_network_agrees_with_the_model():
    torch = pytest.importorskip("torch")
    from tools.training.model import Model

    torch.manual_seed(0)
    position = xiangqi(moves="h2e2 b7b0")
    model = Model(position.feature_count, 32, 300)
    torch.nn.init.normal_(model.worths, std=0.05)
    logit = model(marked(position)[None].astype(np.int16), torch.tensor([position.features()[0]]))
    assert Accumulator(model.network()).score_of(position) == pytest.approx(
        300 * logit.item(), abs=8
    )
