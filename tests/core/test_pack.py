"""Reading packs, single levels and files of puzzles."""

import json

import pytest

from glowwood import InputError, get_game, load_pack
from glowwood.core.pack import proof_of, read_pack
from tests.games.tentwood.camping import SMALL

TENTWOOD = get_game("tentwood")
GAME_ID = "5x5:ebbcce,3,0,1,1,0,1,1,1,1,1"
SOLUTION = [{"type": "cycle", "cell": cell} for cell in (0, 7, 13)]


def pack_of(*entries, **fields):
    return {"game": "tentwood", "levels": list(entries), **fields}


def test_only_the_game_and_the_levels_are_required(game):
    level = game.level_of(game.init(7))
    pack = load_pack(game.slug, {"game": game.slug, "levels": [{"level": level}]})
    assert pack.dump() == {
        "version": 1,
        "game": game.slug,
        "name": "",
        "levels": [{"id": "1", "level": level}],
    }


def test_all_that_a_pack_says_survives_a_round_trip():
    entry = {"id": "a", "grade": 2, "title": "<b>", "author": "=1", "chapter": "One", "par": 150}
    entry |= {"tricks": ["corner"], "idea": "Look left.", "level": SMALL}
    data = pack_of(entry, version=1, name="mine", chapters=[{"title": "One", "lesson": "Look."}])
    assert load_pack("tentwood", data).dump() == data


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (json.dumps(SMALL), 1),
        (json.dumps([SMALL, GAME_ID]), 2),
        (f"{json.dumps(SMALL)}\n{json.dumps(SMALL)}\n", 2),
        (f"My puzzles\r\n{GAME_ID}\r\n{GAME_ID}\r\n", 2),
        (json.dumps(pack_of({"id": 7, "level": GAME_ID}), indent=2), 1),
    ],
    ids=["one level", "a list", "JSON Lines", "game IDs", "a pack"],
)
def test_a_file_of_levels_is_a_pack_named_after_it(tmp_path, text, count):
    path = tmp_path / "mine.txt"
    path.write_text(text, encoding="utf-8-sig", newline="")
    pack = load_pack("tentwood", path)
    assert (pack.name, len(pack.levels)) == ("mine", count)
    assert all(set(entry.level) == set(SMALL) for entry in pack.levels)


def test_one_bad_level_does_not_hide_the_rest():
    data = pack_of(
        {"id": "unsolvable", "level": SMALL | {"rowClues": [0, 0, 0, 3]}},
        {"id": "good", "level": SMALL},
        {"id": "good", "level": GAME_ID},
        SMALL,
        {"grade": 6, "level": SMALL},
        {"level": GAME_ID},
    )
    reading = read_pack(TENTWOOD, data)
    assert [entry.id for entry in reading.pack.levels] == ["good", "6"]
    causes = {"unsolvable": "no solution", "good": "same id", "4": '"level"', "5": "from 1 to 5"}
    assert [fault.id for fault in reading.faults] == list(causes)
    assert all(causes[fault.id] in fault.cause for fault in reading.faults)
    with pytest.raises(InputError, match=r"level 'unsolvable': .*no solution.*level '5'"):
        load_pack("tentwood", data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(pack_of({"level": SMALL}, game="glowmarch")), "is for 'glowmarch'"),
        (json.dumps(pack_of({"level": SMALL}, version=2)), "unknown pack version"),
        (json.dumps(pack_of()), "number of levels"),
        (json.dumps(pack_of({"level": SMALL}))[:-9], "not JSON"),
        (json.dumps({"levels": [{"level": SMALL}]}), "`game`"),
    ],
)
def test_a_file_that_is_no_pack_says_why(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(InputError, match=rf"bad\.json: .*{cause}"):
        load_pack("tentwood", tmp_path / "bad.json")


def test_a_mistyped_name_is_told_the_shipped_packs():
    with pytest.raises(InputError, match="no file and no shipped pack; tentwood ships"):
        load_pack("tentwood", "challenge")


def test_a_proof_ends_at_the_clear_and_a_skip_is_none():
    proof = proof_of(TENTWOOD, SMALL, [*SOLUTION, {"type": "hint"}])
    assert (proof.actions, proof.score, proof.level) == (SOLUTION, 150, SMALL)
    assert proof_of(TENTWOOD, SMALL, SOLUTION[:2]) is None
    assert proof_of(TENTWOOD, SMALL, [{"type": "breakCamp"}, *SOLUTION]) is None


def test_a_slip_in_a_packs_json_is_found_by_its_line(game):
    with pytest.raises(InputError, match=r"trailing comma in array \(line 3\)"):
        read_pack(game, '{"name": "Café, café",\r\n "levels": [{},\r\n]}')
