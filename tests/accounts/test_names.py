import pytest
from hypothesis import given
from hypothesis import strategies as st

from tulip_table.accounts.names import tidy_name
from tulip_table.accounts.refusals import Unacceptable
from tulip_table.words.names import name_key


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "=1+1", "李", "🌷", "👩‍👩‍👧", "O'Brien; --", "x" * 40])
def test_a_name_is_kept_as_typed(name):
    assert tidy_name(f"  {name}\t") == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", " aDA "),
        ("Ada L", "ada   l"),
        ("Straße", "STRASSE"),
        ("Ada", "\uff21da"),
        ("Ada", "A\u200bda\ufe0f"),
    ],
)
def test_names_that_look_alike_count_as_one(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_makes_another_name():
    assert name_key("Zoë") != name_key("Zoe")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("  ", "can be seen"),
        ("\u200b\u3164", "can be seen"),
        ("x" * 41, "at most 40"),
        ("a\x1b[2J", "control"),
        ("\u202eadA", "control"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_cause(name, cause):
    with pytest.raises(Unacceptable, match=cause):
        tidy_name(name)


@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cf"]), max_size=30))
def test_whatever_was_typed_at_sign_up_finds_the_name_that_was_kept(typed):
    assert name_key(tidy_name(f"{typed}x")) == name_key(f"{typed}x")
