import base64
import random
import zlib
from pathlib import Path

import pytest

from lianliankan import SHIFTS, Board, LianliankanError, to_code
from lianliankan.dealer.chance import Chance
from lianliankan.race.challenge import TICK_MS, Challenge, read_challenge, write_challenge
from lianliankan.race.errors import ChallengeError
from lianliankan.race.replay import TimedMove
from tests.race.races import LIMIT_MS, begin, dealt
from tests.sizes import sampled

VERSION_1 = Path(__file__).with_name("challenge-1.txt")


def won(solved, name="Ana", seed=1):
    """The run of a rival that others have thrown items at."""
    race = begin(solved, *["steady"] * 3, people=0, seed=seed).advance(LIMIT_MS, Chance(seed))
    return Challenge(solved.board, name, max((racer.replay for racer in race.racers), key=len))


def sealed(head, body):
    return head + base64.urlsafe_b64encode(body + zlib.crc32(head.encode() + body).to_bytes(4, "big")).decode()


@pytest.mark.parametrize("shift", sampled(SHIFTS))
def test_a_challenge_keeps_its_board_name_moves_and_times(shift):
    challenge = won(dealt(shift, shape="lantern"), "小明 🐼")
    opened = read_challenge(write_challenge(challenge))
    assert (opened.board, opened.name) == (challenge.board, "小明 🐼")
    assert [change for _, change in opened.replay] == [change for _, change in challenge.replay]
    assert all(0 <= b.ms - a.ms < TICK_MS for a, b in zip(opened.replay, challenge.replay, strict=True))


def test_a_link_for_a_full_board_is_short():
    challenges = [won(dealt(size=(8, 18)), "🐼" * 20, seed) for seed in range(3)]
    assert any(isinstance(change, frozenset) for challenge in challenges for _, change in challenge.replay)
    for challenge in challenges:
        assert len(f"https://someone.github.io/lianliankan/race/#challenge={write_challenge(challenge)}") < 600


def test_a_link_of_version_1_opens():
    challenge = read_challenge(VERSION_1.read_text(encoding="ascii"))
    assert (challenge.name, challenge.board.rules.shift, len(challenge.replay), challenge.ms) == (
        "小明",
        "down",
        23,
        33500,
    )


def test_damage_is_noticed():
    text = write_challenge(won(dealt()))
    damaged = [text[:cut] for cut in range(len(text) - 1)]
    damaged += [text[:at] + ("B" if text[at] == "A" else "A") + text[at + 1 :] for at in range(len(text) - 1)]
    for each in damaged:
        with pytest.raises(ChallengeError, match="damaged"):
            read_challenge(each)
    with pytest.raises(ChallengeError, match="newer"):
        read_challenge("2" + text[1:])
    with pytest.raises(ChallengeError, match="at most 8,000 characters"):
        read_challenge("1." + "x" * 10**6)


def test_made_up_moves_are_refused_even_with_a_good_checksum():
    chance, head = random.Random(1), f"1.{to_code(dealt().board)}."
    for _ in range(200):
        with pytest.raises(ChallengeError, match="do not win"):
            read_challenge(sealed(head, chance.randbytes(chance.randrange(60))))


def test_a_reshuffle_cannot_take_tiles_away():
    replay = TimedMove(100, frozenset({(0, 0), (0, 1)})), TimedMove(200, ((0, 0), (0, 1)))
    with pytest.raises(ChallengeError, match="do not win"):
        read_challenge(write_challenge(Challenge(Board.parse("A A B B"), "", replay)))


def test_only_a_win_on_a_board_of_moderate_size_is_written():
    solved = dealt()
    for challenge in Challenge(solved.board, "", won(solved).replay[:-1]), Challenge(Board([["A"] * 602]), "", ()):
        with pytest.raises(LianliankanError, match=r"cleared|600 cells"):
            write_challenge(challenge)
