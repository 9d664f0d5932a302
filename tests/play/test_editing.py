import json

import pytest

from glowwood import GAMES, InputError, Replay
from glowwood.core.pack import read_pack
from glowwood.games.tentwood import formats
from glowwood.play.calls import answer, answer_quickly

TODAY = 20270131
CAMP = {"rows": 4, "cols": 4, "trees": [1, 11, 12], "rowClues": [1, 1, 0, 1]}
CAMP["colClues"] = [1, 1, 0, 1]
CAMP_TENTS = [0, 7, 13]
# Either diagonal's corners will do.
TWO_WAYS = {"rows": 3, "cols": 3, "trees": [1, 7], "rowClues": [1, 0, 1], "colClues": [1, 0, 1]}


def ask(name, /, **body):
    return json.loads(answer(f"editing/{name}", json.dumps(body).encode(), TODAY))


def cavern(*rows, **charges):
    padded = ["#" * 18] * 7 + [row.ljust(18, "#") for row in rows]
    numbers = {"cohort": 6, "need": 4, "cadence": 30, "clockTicks": 1200, "steadyTicks": 300}
    return {"rows": padded + ["#" * 18] * (20 - len(padded)), **numbers, "charges": charges}


def place(ability, x, y):
    return {"type": "place", "ability": ability, "x": x, "y": y}


WALL = cavern("#>...oo...H", gnaw=1)
RUN_OUT = [{"type": "start"}, {"type": "tick", "count": 600}, {"type": "tick", "count": 600}]
GNAWED = [place("gnaw", 4, 7), *RUN_OUT]


def test_paths_say_what_a_cavern_lacks_and_whether_it_clears_itself():
    assert ask("paths", level=cavern("#....H"))["lacks"] == "Spout"
    assert ask("paths", level=cavern("#>...."))["lacks"] == "Haven"
    assert ask("paths", level=cavern("#>...H"))["clearsItself"]
    blocked = ask("paths", level=WALL)
    assert (blocked["lacks"], blocked["clearsItself"]) == (None, False)
    assert {cell % 18 for step in blocked["paths"]["steps"] for cell in step} == {1, 2, 3, 4}


def test_the_planner_shows_its_marks_or_finds_none():
    way = ask("planned_way", level=WALL)
    assert way["moves"] == [{"tick": 0, "action": place("gnaw", 4, 7)}]
    assert (way["spent"]["gnaw"], way["homed"]) == (1, 6)
    assert way["steps"] == [[cell, cell + 1] for cell in range(7 * 18 + 1, 7 * 18 + 10)]
    assert ask("planned_way", level=cavern("#>...##...H", gnaw=1), thorough=True) is None


def test_an_authors_clear_counts_only_while_it_clears_the_cavern():
    assert ask("own_way", level=WALL, clear=GNAWED)["homed"] == 6
    assert ask("own_way", level=cavern("#>...ooo..H", gnaw=1), clear=GNAWED)
    assert ask("own_way", level=cavern("#>....oo..H", gnaw=1), clear=GNAWED) is None
    assert ask("own_way", level=WALL, clear=[{"type": "nonsense"}, {}, *RUN_OUT]) is None
    assert ask("own_way", level=WALL, clear=[*GNAWED, *RUN_OUT[1:] * 9000]) is None


def test_an_authors_clear_is_given_out_as_a_proof():
    replay = Replay.load(ask("proof", level=WALL, clear=GNAWED))
    assert replay.last_state(GAMES["glowmarch"]).homed == 6
    assert replay.score > 0
    with pytest.raises(InputError, match="do not clear"):
        ask("proof", level=WALL, clear=RUN_OUT)


def test_a_way_lists_only_the_last_attempt():
    banner = {"type": "tick", "count": 60}
    clear = [place("gnaw", 2, 7), {"type": "start"}, {"type": "retry"}, GNAWED[0], banner]
    way = ask("own_way", level=WALL, clear=clear + RUN_OUT[1:])
    assert [move["action"] for move in way["moves"]] == [GNAWED[0]]


def test_a_cavern_that_needs_every_charge_has_no_shortcut():
    assert ask("shortcut", level=WALL) is None


def test_an_unspent_charge_is_a_shortcut_until_the_author_leaves_it_too():
    spare = cavern("#>...oo...H", gnaw=1, curl=1)
    assert ask("shortcut", level=spare)["spared"] == ["curl"]
    assert ask("shortcut", level=spare, clear=GNAWED) is None


def test_a_way_round_what_the_author_spent_is_a_shortcut():
    # The stream can climb out of the dip, so the shelf is not needed.
    level = cavern("#>...oo.......H", "#########...", gnaw=1, shelf=1)
    level["rows"][6] = "#########.......##"
    found = ask("shortcut", level=level, clear=[place("shelf", 10, 8), *GNAWED])
    assert found["spared"] == ["shelf"]
    assert found["way"]["spent"] == {"curl": 0, "gnaw": 1, "burrow": 0, "shelf": 0, "puffcap": 0}
    own = ask("own_way", level=level, clear=[place("shelf", 10, 8), *GNAWED])
    assert int(own["floored"], 16) == 0b111 << (8 * 18 + 9)


@pytest.mark.parametrize("tents", [None, CAMP_TENTS])
def test_a_sound_camp_has_one_solution_at_once(tents):
    body = json.dumps({"level": CAMP, "tents": tents}).encode()
    finding = json.loads(answer_quickly("editing/check_camp", body, TODAY))
    assert (finding["kind"], finding["solutions"]) == ("one", [CAMP_TENTS])


@pytest.mark.parametrize("own", [[0, 8], [2, 6]])
def test_two_solutions_are_shown_where_they_differ_with_the_authors_first(own):
    finding = ask("check_camp", level=TWO_WAYS, tents=own)
    assert (finding["kind"], finding["lit"]) == ("several", [0, 2, 6, 8])
    assert finding["solutions"][0] == own != finding["solutions"][1]


@pytest.mark.parametrize(
    ("change", "tents", "kind", "words"),
    [
        ({"trees": []}, [], "unfinished", "at least one tree"),
        ({}, [0, 7], "unfinished", "Trees: 3. Tents: 2."),
        ({}, [0, 7, 9], "unfinished", "right beside a tree"),
        ({"rowClues": [None] * 4, "colClues": [None] * 4}, [0, 2, 13], "unfinished", "no tent"),
        ({"rowClues": [1, 1, 1, 1]}, None, "none", "row clues add up to 4"),
        ({"rowClues": [0, 0, 1, 2]}, None, "none", "No way"),
    ],
)
def test_an_unsound_camp_says_why(change, tents, kind, words):
    finding = ask("check_camp", level=CAMP | change, tents=tents)
    assert finding["kind"] == kind
    assert words in finding["sentence"]


def test_a_link_goes_out_and_comes_back_only_to_its_own_game():
    code = ask("write_link", game="tentwood", title="<i>Mine</i>", level=TWO_WAYS)
    titled = {"title": "<i>Mine</i>", "author": "", "level": TWO_WAYS}
    assert ask("read_link", game="tentwood", link=f"#level={code}") == titled
    assert ask("read_camps", text=f"Look: http://x/play/tentwood#level={code}!") == [titled]
    with pytest.raises(InputError, match="not of Glowmarch"):
        ask("read_caverns", text=f"#level={code}")


def test_every_link_in_a_pasted_message_opens():
    codes = [ask("write_link", game="tentwood", title=title, level=CAMP) for title in "AB"]
    text = "".join(f"Try https://example.org/play/tentwood#level={code} !\n" for code in codes)
    assert [found["title"] for found in ask("read_camps", text=text)] == ["A", "B"]


def test_a_level_opens_from_a_chats_code_block():
    [found] = ask("read_caverns", text=f"```json\r\n{json.dumps(WALL)}\r\n```\r\n")
    assert found["level"]["rows"] == WALL["rows"]


def test_a_grid_opens_as_it_is_copied_from_a_spreadsheet():
    text = ",1,1,0,1\n1,,T,,\n1,,,,\n0,,,,T\n1,T,,,\n".replace(",", "\t")
    assert [found["level"] for found in ask("read_camps", text=text)] == [CAMP]


def test_typed_puzzles_open_even_with_two_solutions():
    text = "\n".join(formats.WRITERS["tatham"](formats.read_level(p)) for p in (CAMP, TWO_WAYS))
    assert [titled["level"] for titled in ask("read_camps", text=text)] == [CAMP, TWO_WAYS]


def test_drafts_save_as_a_pack_that_opens_again():
    drafts = [{"title": "A", "author": "Me", "level": CAMP}, {"level": CAMP}]
    text = json.dumps(ask("write_pack", game="tentwood", name="Mine", levels=drafts))
    pack = read_pack(GAMES["tentwood"], text).whole()
    assert (pack.name, [level.id for level in pack.levels]) == ("Mine", ["1", "2"])
    assert ask("read_camps", text=f"\ufeff{text}") == [
        {"title": "", "author": ""} | draft for draft in drafts
    ]


def test_a_pack_names_the_draft_that_cannot_be_played():
    drafts = [{"level": CAMP}, {"title": "Twins", "level": TWO_WAYS}]
    with pytest.raises(InputError, match=r"Twins.*several solutions"):
        ask("write_pack", game="tentwood", name="", levels=drafts)


def test_an_editor_starts_from_any_seed_but_a_daily_one():
    game = GAMES["tentwood"]
    titled = ask("seed_level", game="tentwood", seed=7, number=3)
    assert titled["level"] == game.level_of(game.init(7, start_at=3))
    with pytest.raises(InputError, match="today's seed"):
        ask("seed_level", game="tentwood", seed=TODAY, number=3)


def test_a_camp_is_rated_with_its_answer_and_the_authors_clear():
    clear = [{"type": "setMark", "cell": cell, "mark": 1} for cell in CAMP_TENTS]
    rated = ask("rate_camp", level=CAMP, clear=clear)
    assert (rated["tents"], rated["grade"], rated["cleared"]) == (CAMP_TENTS, 1, True)
    assert not ask("rate_camp", level=CAMP, clear=clear[:2])["cleared"]
    deep = ask("seed_level", game="tentwood", seed=7, number=25)["level"]
    assert ask("rate_camp", level=deep)["grade"] > 1
    with pytest.raises(InputError, match="more than one solution"):
        ask("rate_camp", level=TWO_WAYS)
