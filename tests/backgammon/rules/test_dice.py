import hmac
from collections import Counter

from parlour.backgammon.rules import Dice, Roll, commitment


def test_the_commitment_is_the_sha_256_of_the_secret():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_rolls_follow_the_published_recipe():
    for number in range(1, 300):
        digest = hmac.digest(b"secret", f"mine:yours:{number}".encode(), "sha256")
        faces = [byte % 6 + 1 for byte in digest if byte < 252]
        assert Dice("secret", ("mine", "yours")).roll(number) == Roll(*faces[:2])


def test_all_36_throws_come_as_often_as_chance_allows():
    counts = Counter(Dice("secret").roll(number) for number in range(18_000))
    chi_square = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert len(counts) == 36
    assert chi_square < 66.6  # exceeded once in a thousand with 35 degrees of freedom


def test_the_secret_stays_out_of_logs():
    assert "hidden" not in repr(Dice("hidden"))
