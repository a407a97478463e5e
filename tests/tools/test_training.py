import gzip
import json
from random import Random

import numpy as np
import pytest

from ai.network.accumulator import Accumulator
from ai.network.inputs import GONE, features_of
from ai.network.weights import load_network
from tests.ai.games import XIANGQI, xiangqi
from tools.training import generation
from tools.training.examples import RUN, SKIPPED, examples_of, joined, labels
from tools.training.model import Model
from tools.training.selfplay import SelfPlay
from tools.training.shards import PlayedGame, read_codes, read_shard, write_shard
from tools.training.train import SURPRISE, unsurprising


def play(seed):
    return SelfPlay(XIANGQI, "standard", None, 100, seed).play()


def marked(position):
    by_side = features_of(position)[1:][:: -1 if position.side else 1]
    bits = np.frombuffer(b"".join(by_side), np.uint8)
    return set(np.flatnonzero(np.unpackbits(bits, bitorder="little")))


def learnt(found):
    return list(found.scores[found.chances != SKIPPED])


def features_in(found):
    """Of each example that is learnt."""
    for at, chances in zip(found.starts, found.chances, strict=True):
        holding = set()
        for _ in chances[chances != SKIPPED]:
            changes = found.listed[at + 3 :][: found.listed[at + 2]]
            holding = holding - set(changes[changes >= GONE] - GONE) | set(changes[changes < GONE])
            yield holding
            at += 3 + len(changes)


def examples(tmp_path, games):
    shard = tmp_path / f"{len(list(tmp_path.iterdir()))}.json.gz"
    write_shard(shard, games, {})
    return examples_of(XIANGQI, "standard", shard, 300)


def coded(moves):
    return [xiangqi(moves=" ".join(moves[:ply])).move_code(move) for ply, move in enumerate(moves)]


def test_a_shard_depends_on_its_seed_alone(tmp_path):
    write_shard(tmp_path / "a.json.gz", [play("one")], {})
    assert read_codes(tmp_path / "a.json.gz", xiangqi) == [play("one")] != [play("two")]


def test_a_shard_of_codes_can_be_spelled_out(tmp_path):
    played, rules = PlayedGame(codes=coded(["h2e2", "b9c7"])), {"variant": "standard"}
    write_shard(tmp_path / "a.json.gz", [played], {"game": "xiangqi", **rules})
    assert read_shard(tmp_path / "a.json.gz")[0].moves == ["h2e2", "b9c7"]


def test_a_shard_that_spells_its_moves_out_is_still_read(tmp_path):
    game = {"moves": ["h2e2", "b9c7"], "scores": [1, 2], "result": None}
    content = json.dumps({"version": 1, "games": [game]}).encode()
    (tmp_path / "a.json.gz").write_bytes(gzip.compress(content))
    assert read_codes(tmp_path / "a.json.gz", xiangqi)[0].codes == coded(game["moves"])


def test_labels_look_ahead_but_not_past_a_slip():
    before_slip, slip, level, last = labels(PlayedGame(["m"] * 4, [0, None, 0, 0], result=0), 100)
    assert (before_slip, slip) == (0.5, None)
    assert last > 0.5 > level > 1 - last


def test_examples_are_calm_positions_and_their_mirror_images(tmp_path):
    played = PlayedGame(["h2e2", "b7b0", "a0b0", "b9c7"], [None, 5, 5, -400])
    found = joined([examples(tmp_path, [played]) for _ in range(2)])
    assert learnt(found) == [-400] * 4
    images = [marked(xiangqi(moves=moves)) for moves in ("h2e2 b7b0 a0b0", "b2e2 h7h0 i0h0")]
    assert list(features_in(found)) == images * 2


def test_a_replay_is_kept_only_for_the_same_labels(tmp_path):
    write_shard(shard := tmp_path / "a.json.gz", [PlayedGame(["h2e2", "b9c7"], [0, -300])], {})
    near, far, again = (examples_of(XIANGQI, "standard", shard, 300, each) for each in (0, 1, 0))
    assert near.chances[0, 0] == again.chances[0, 0] == 0.5 < far.chances[0, 0]


def test_a_shard_with_an_illegal_move_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no such move"):
        examples(tmp_path, [PlayedGame(["h2e2"] * 2, [0, 0])])


def test_a_game_may_start_from_an_ending(tmp_path):
    player = SelfPlay(XIANGQI, "standard", None, 30, "endings")
    endings = [each for each in (player.play() for _ in range(15)) if each.fen]
    assert all(len(XIANGQI.board("standard", each.fen).pieces()) < 24 for each in endings)
    scores = learnt(examples(tmp_path, endings))
    assert scores
    assert all(scores.count(score) % 2 == 0 for score in scores), "each has its mirror image"


@pytest.fixture
def model():
    model = Model(xiangqi().feature_count, 32, 300)
    random = np.random.default_rng(1)
    for name in ("worths", "phase_outputs", "bucket_outputs", "output_biases"):
        model.weights[name] += random.normal(0, 0.05, model.weights[name].shape)
    return model


@pytest.mark.parametrize("fen", [None, "3k5/4a4/9/2N1p4/4c4/9/1r7/4C4/R8/5K3 b"])
def test_the_engine_scores_the_rounded_network_as_the_model_does(model, tmp_path, fen):
    position, random, engine = xiangqi(fen), Random(1), Accumulator(model.network())
    played = PlayedGame(fen=fen)
    for _ in range(2 * RUN):
        played.scores.append(engine.score_of(position))
        played.moves.append(random.choice(position.legal_moves()))
        position.push(played.moves[-1])
    found = examples(tmp_path, [played])
    logits, _ = model.judge(found, np.arange(len(found.starts)))
    unmirrored = len(learnt(found)) // 2
    assert unmirrored > RUN
    assert list(300 * logits.flat[:unmirrored]) == pytest.approx(learnt(found)[:unmirrored], abs=8)


def test_a_model_that_adopts_a_network_scores_as_that_does():
    position = xiangqi(moves="h2e2 b7b0")
    twin = Model(position.feature_count, position.network.width + 32, 300)
    twin.adopt(position.network)
    scores = [Accumulator(each).score_of(position) for each in (twin.network(), position.network)]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("name", Model(64, 32, 300).weights)
def test_the_gradient_is_the_slope_of_the_loss(model, tmp_path, name):
    moves = ["h2e2", "b7b0", "a0b0", "b9c7", "b0b1", "a9b9", "h0g2"]
    found = examples(tmp_path, [PlayedGame(moves, [200, 0, 0, -500, 300, -100, 400])])
    _, before, gradient = model.run(found, np.array([0]))
    shift = 1e-4 * np.sign(gradient[name])
    model.weights[name] += shift
    after = model.judge(found, np.array([0]))[1]
    assert after - before == pytest.approx((gradient[name] * shift).sum(), rel=0.05)
    assert after > before


def test_a_score_that_only_a_tactic_explains_is_not_learnt(tmp_path):
    network = xiangqi().network
    model = Model(network.features, network.width, 300)
    model.adopt(network)
    found = examples(tmp_path, [PlayedGame(["h2e2", "h9g7", "h0g2"], [10, 900, -30])])
    assert learnt(unsurprising(model, found, SURPRISE)) == [10, -30] * 2


def test_a_generation_goes_on_after_a_kill_and_keeps_only_a_winner(tmp_path, capsys, monkeypatch):
    def generate(folder, needed):
        sizes = "--shards 1 --games 6 --nodes 30 --width 32 --match-games 2 --match-nodes 30"
        words = f"checkers {tmp_path / folder} --variant casual --scale 80 {sizes}"
        generation.main([*words.split(), "--needed", needed])
        return json.loads(capsys.readouterr().out.splitlines()[-1].partition(": ")[2])

    assert generate("strict", "1")["kept"] is False
    assert not (tmp_path / "strict/best.network").exists()
    (tmp_path / "strict/001/verdict.json").unlink()
    monkeypatch.delattr(generation.train, "main")  # what was trained is not trained again
    assert generate("strict", "-1")["kept"] is True
    assert load_network(tmp_path / "strict/best.network").width == 32


def test_a_generation_is_as_wide_as_the_shipped_network_that_it_starts_from(tmp_path, capsys):
    sizes = "--shards 1 --games 6 --nodes 30 --epochs 1 --match-games 2 --match-nodes 30"
    words = f"checkers {tmp_path / 'run'} --variant russian --scale 100 {sizes}".split()
    with pytest.raises(SystemExit):
        generation.main([*words, "--width", "32"])
    assert "--width 32 is too narrow" in capsys.readouterr().err
    generation.main(words)
    parent, child = (load_network(tmp_path / "run/001" / name) for name in ("parent", "child"))
    assert child.width == parent.width > generation.train.WIDTH
