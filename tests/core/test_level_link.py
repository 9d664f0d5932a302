import hashlib
import random
import re
import zlib

import pytest

from glowwood import GAMES, InputError
from glowwood.core import level_link
from glowwood.core.level_link import LinkedLevel, read_code, write_code

# Links that people have sent. They must open in every release.
CAVERN_CODE = (
    "11c87oIO6jZZZ0D79HVQqKi2oCgisC4BMpmbRS5T528qdkCvCmu0vLvrsXORXsbt-"
    "CdGHAs35Q6yHCZIf2IM4Z4TTvkxelkdbUZiKG8G"
)
CAVERN = LinkedLevel(
    game="glowmarch",
    title="One wall",
    author="Zoë",
    level={
        "rows": ["#" * 18] * 7 + ["#>......oo......H#"] + ["#" * 18] * 12,
        "cohort": 6,
        "need": 4,
        "cadence": 30,
        "clockTicks": 1200,
        "steadyTicks": 300,
        "charges": {"gnaw": 1},
    },
)
CAMP_CODE = "11H19ZbRDwUiNx7ZoJwqGduoI7K7jyC3YWcnq781Ec5QvlIlgQlDc1L8x4LPTNUP-RxUuC6G552PRDIpTYe"
CAMP = LinkedLevel(
    game="tentwood",
    title="<b>森</b> & 🏕",
    level={
        "rows": 4,
        "cols": 4,
        "trees": [1, 11, 12],
        "rowClues": [1, 1, None, 1],
        "colClues": [1, 1, 0, 1],
    },
)
LINK = f"https://example.org/games/play/glowmarch?level=3#level={CAVERN_CODE}"


def code_of(text, finish=zlib.Z_FINISH):
    """A code with a sound length and checksum round any bytes."""
    compressor = zlib.compressobj(wbits=-15)
    packed = compressor.compress(text) + compressor.flush(finish)
    number = int.from_bytes(b"\x01" + zlib.crc32(packed).to_bytes(4) + packed)
    body = level_link._to_digits(number)
    return "1" + level_link._to_digits(len(body)).zfill(2) + body


def test_links_of_version_1_open():
    assert read_code(CAVERN_CODE) == CAVERN
    assert read_code(CAMP_CODE) == CAMP


def test_the_dictionary_never_changes():
    digest = "454957faec41740891bf4e0baf5b163d4d1fc12edef2b0d0d11777281f4a9a34"
    assert hashlib.sha256(level_link.DICTIONARY).hexdigest() == digest


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_ladder_level_comes_back_whole_from_a_short_code(game):
    for number in (1, 6, 13, 25):
        level = game.level_of(game.init(7, start_at=number))
        linked = LinkedLevel(game=game.slug, title="The long way round", author="Ann", level=level)
        code = write_code(linked)
        assert read_code(code) == linked
        assert len(code) < 300
        assert re.fullmatch(r"[0-9A-Za-z-]+[0-9A-Za-z]", code)


def test_the_largest_camp_fits_with_the_longest_title():
    rng = random.Random(1)
    clues = [rng.randrange(26) for _ in range(50)]
    trees = sorted(rng.sample(range(2500), 625))
    level = {"rows": 50, "cols": 50, "trees": trees, "rowClues": clues, "colClues": clues[::-1]}
    title, author = ("".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(200)) for _ in "ab")
    linked = LinkedLevel(game="tentwood", title=title, author=author, level=level)
    assert read_code(write_code(linked)) == linked


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"({LINK}).",
        f"<{LINK}> try this one!",
        f"{LINK}&utm_source=chat",
        f"{LINK[:90]}\r\n> {LINK[90:]}",
        f"{LINK[:90]}%0A{LINK[90:]}%29",
        f"{LINK[:90]}\u200b{LINK[90:]}",
        f"  {CAVERN_CODE.replace('-', '')}\n",
    ],
)
def test_what_chats_and_mail_add_to_a_link_is_ignored(text):
    assert read_code(text) == CAVERN


def test_a_link_cut_anywhere_says_so():
    for length in range(len(CAVERN_CODE)):
        with pytest.raises(InputError, match="cut short"):
            read_code(f"#level={CAVERN_CODE[:length]}")


def test_a_link_with_any_one_character_changed_is_refused():
    for at, was in enumerate(CAVERN_CODE):
        if was != "-":
            with pytest.raises(InputError, match=r"damaged|cut short"):
                read_code(CAVERN_CODE[:at] + "xy"[was == "x"] + CAVERN_CODE[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"2{CAVERN_CODE[1:]}", "newer release"),
        (CAVERN_CODE.lower(), "damaged|cut short"),
        ("100", "damaged"),
        ("https://example.org/play/glowmarch?seed=7", "holds no level"),
        (code_of(b" " * 2_000_000), "holds more than any level"),
        (code_of(b"{}", zlib.Z_SYNC_FLUSH), "damaged"),
        (code_of(b"\xff"), "not JSON"),
        (code_of(b"[" * 5000), "nested|not JSON"),
        (code_of(b'{"game":"tentwood","title":5,"level":{}}'), "title"),
    ],
    ids=range(9),
)
def test_a_bad_link_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_code(text)


def test_unknown_keys_are_ignored():
    linked = read_code(code_of(b'{"game":"tentwood","mood":"calm","level":{"rows":2}}'))
    assert linked == LinkedLevel(game="tentwood", level={"rows": 2})


@pytest.mark.parametrize(
    "fields",
    [
        {"level": {"rows": "#" * 20_000}},
        {"level": {"rows": random.Random(1).randbytes(4000).hex()}},
        {"level": {}, "title": "x" * 201},
    ],
)
def test_no_link_is_written_that_could_not_be_read(fields):
    with pytest.raises(InputError, match=r"too large|title"):
        write_code(LinkedLevel(game="glowmarch", **fields))
