from dataclasses import replace

import pytest

from lianliankan.dealer.chance import Chance
from lianliankan.race.errors import RaceError
from lianliankan.race.names import clean_name
from lianliankan.race.room import AWAY_MS, MOST_WATCHERS, SEATS, Room
from lianliankan.race.terms import Terms
from tests.race.races import dealt, play

SOLVED = dealt()


def room_of(people):
    room = Room()
    for number in range(people):
        room = room.join(f"P{number + 1}")
    return room


def at(room, ms=0):
    return room.advance(ms, Chance(1))


def all_ready(room):
    for member in room.seated:
        room = room.set_ready(member.id, True)
    return at(room)


def racing(room):
    return all_ready(room).begin(SOLVED, 0, Chance(1))


def seats(room):
    return {member.id: member.seat for member in room.seated}


def test_a_race_needs_two_seats_and_all_of_them_ready():
    assert all_ready(room_of(1)).phase == "lobby"
    assert at(room_of(3).set_ready(1, True).set_ready(2, True)).phase == "lobby"
    assert all_ready(room_of(2)).phase == all_ready(room_of(1).add_rival(1, "gentle")).phase == "countdown"


def test_later_arrivals_watch_and_sit_in_the_next_round():
    assert len(seats(room_of(SEATS + 1))) == SEATS
    room = at(racing(room_of(2)).join("late"))
    assert seats(room) == {1: 0, 2: 1}
    room = at(replace(room, race=play(room.race, 2, *SOLVED.solution).give_up(1)))
    assert (room.phase, seats(room)) == ("lobby", {1: 0, 2: 1, 3: 2})
    assert [(member.wins, member.ready) for member in room.members] == [(0, False), (1, False), (0, False)]
    assert at(room, 1).members == room.members


def test_watchers_have_a_limit():
    with pytest.raises(RaceError, match="full"):
        room_of(SEATS + MOST_WATCHERS).join("")


def test_only_the_host_changes_the_room_and_the_role_passes_on():
    room = room_of(3)
    for change in (
        lambda: room.set_terms(2, Terms(8, 8)),
        lambda: room.add_rival(2, "swift"),
        lambda: room.remove_seat(2, 1),
    ):
        with pytest.raises(RaceError, match="host"):
            change()
    assert [each.host for each in (room, room.leave(1), room.set_away(1, 0), room.sit(1, False))] == [1, 2, 2, 2]


def test_nobody_is_held_to_terms_that_they_did_not_see():
    room = room_of(2).set_ready(2, True).set_terms(1, Terms(8, 8)).set_ready(1, True)
    assert at(room).phase == "lobby"
    with pytest.raises(RaceError, match="wait"):
        racing(room).set_terms(1, Terms())


@pytest.mark.parametrize("size", [(7, 7), (12, 12)])
def test_a_board_that_cannot_be_raced_is_refused_at_once(size):
    with pytest.raises(RaceError, match="even number"):
        room_of(1).set_terms(1, Terms(*size))


def test_a_removed_person_watches_and_a_removed_computer_goes():
    room = at(room_of(2).add_rival(1, "steady").remove_seat(1, 2).remove_seat(1, 3))
    assert (seats(room), [member.id for member in room.members]) == ({1: 0}, [1, 2])
    assert seats(room.sit(2, True)) == {1: 0, 2: 1}


def test_a_seat_is_kept_for_over_a_minute_and_then_given_up():
    room = racing(room_of(3)).set_away(2, 0)
    assert at(room, 61_000).set_away(2, None).race.find(2).is_racing
    gone = at(room, AWAY_MS)
    assert (gone.find(2), gone.race.find(2).gave_up, gone.phase) == (None, True, "racing")


def test_a_countdown_that_leaves_one_seat_is_called_off():
    assert all_ready(room_of(2)).leave(2).begin(SOLVED, 0, Chance(1)).phase == "lobby"


def test_a_round_that_nobody_played_has_no_winner():
    assert [member.wins for member in at(racing(room_of(2)), 10**7).members] == [0, 0]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  小 明\n", "小 明"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("\u202eevil\x1b[2J\x00", "evil[2J"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("<b>👩\u200d🚀</b>", "<b>👩\u200d🚀</b>"),
        ("\u200b\u200d", ""),
    ],
)
def test_names(typed, name):
    assert clean_name(typed) == name


def test_a_long_name_is_refused():
    assert clean_name("名" * 20)
    with pytest.raises(RaceError, match="20"):
        clean_name("名" * 21)
