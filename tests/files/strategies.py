from hypothesis import strategies as st

from lianliankan import SHIFTS, WALL, Board, Rules

AWKWARD = [".", "#", "0", "-1", "_", "null", " ", "\n", "\0", '"', '""', "\\", "a,b", "shift:", "[", "\ufeff", "\x1a"]
SURROGATES = ["\ud83d", "\ude00", "\ud83d\ude00", "\U0001f600", '\ud83d""\ude00']

kinds = st.one_of(
    st.sampled_from(AWKWARD + SURROGATES),
    st.lists(st.sampled_from([*AWKWARD, *SURROGATES, "a", "\u200d"]), min_size=1, max_size=4).map("".join),
    st.text(st.characters(), min_size=1, max_size=5),
    st.integers(1, 90).map(str),
)
rules = st.builds(Rules, st.sampled_from(SHIFTS), st.booleans(), st.integers(0, 2))


@st.composite
def boards(draw):
    cells = st.sampled_from([None, WALL, *draw(st.lists(kinds, max_size=6))])
    cols = draw(st.integers(1, 9))
    return Board(draw(st.lists(st.lists(cells, min_size=cols, max_size=cols), min_size=1, max_size=9)), draw(rules))
