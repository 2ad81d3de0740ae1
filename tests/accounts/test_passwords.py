import asyncio

import pytest

from tulip_table.accounts.passwords import hash_new_password, password_matches
from tulip_table.accounts.refusals import Unacceptable


def hashed(password):
    return asyncio.run(hash_new_password(password, "Wilhelmina Q"))


def matches(password, password_hash):
    return asyncio.run(password_matches(password, password_hash))


@pytest.mark.parametrize("password", ["", "k7#qZ!x", "k7#qZ!x " * 33])
def test_a_password_has_from_8_to_256_characters(password):
    with pytest.raises(Unacceptable, match="from 8 to 256"):
        hashed(password)


@pytest.mark.parametrize("password", ["password123", "12345678", "a" * 200, "wilhelmina q", "Tuliptable1"])
def test_a_password_that_is_common_or_obvious_here_is_refused(password):
    with pytest.raises(Unacceptable, match="easy to guess"):
        hashed(password)


def test_every_character_of_a_long_password_counts():
    password = " 郁金香 windmill herring clog" * 9
    password_hash = hashed(password)
    assert matches(password, password_hash)
    assert not any(
        matches(near, password_hash) for near in (password[:-1], password.strip(), password.upper())
    )


def test_an_accent_matches_however_the_keyboard_spells_it():
    assert matches("cafe\u0301 on the canal", hashed("caf\u00e9 on the canal"))
