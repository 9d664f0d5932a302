import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from glowwood import GAMES, InputError, Results, compare, evaluate, load_pack
from glowwood.agents.evaluation import plot
from glowwood.agents.selection import PackLabel
from tests.agents.playing import small_pack

STORED = json.loads(Path(__file__).with_name("results-v1.json").read_text())


def test_a_stored_results_file_still_opens():
    results = Results.load(STORED)
    assert (results.game, results.levels, len(results.runs)) == ("tentwood", 3, 4)
    assert [run.seed for run in results.crashes] == [2]
    again = json.loads(msgspec.json.encode(results))
    for stored, kept in zip([STORED, *STORED["runs"]], [again, *again["runs"]], strict=True):
        assert all(kept[key] == value for key, value in stored.items() if key != "runs")


def test_a_stored_results_file_compares_with_a_new_one(tmp_path):
    stored = Results.load(STORED)
    seeds = [run.seed for run in stored.runs]
    new = evaluate("tentwood", seeds=seeds, levels=3, out=tmp_path, workers=0)
    gap = compare(stored, new).differences["score"].mean
    assert gap == 540 - stored.summary["score"].mean > 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [({**STORED, "version": 2}, "version"), ({**STORED, "runs": 3}, "runs"), ([], "bad results")],
)
def test_other_files_are_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        Results.load(data)


def test_runs_are_paired_by_seed_and_not_by_place():
    first = Results.load(STORED)
    second = replace(first, runs=[replace(run, score=run.score + 10) for run in first.runs[:0:-1]])
    comparison = compare(first, second)
    assert msgspec.structs.astuple(comparison.differences["score"]) == (10, 10, 10)
    assert (comparison.first_wins, comparison.second_wins, comparison.unpaired_seeds) == (0, 3, 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"levels": 9}, "differ in levels"),
        ({"game": "x"}, "in game"),
        ({"runs": []}, "no seed"),
        ({"start_at": 2}, "the level to start at: 1 and 2"),
        ({"budget": 7}, "budget"),
        ({"turns": 7}, "turns"),
        ({"hints": False}, "hints: on and off"),
        ({"level": {"rows": 2}}, "not of the same level"),
        ({"pack": PackLabel("mine", "abc")}, "their pack"),
    ],
)
def test_unlike_results_are_not_compared(change, cause):
    results = Results.load(STORED)
    with pytest.raises(InputError, match=cause):
        compare(results, replace(results, **change))


def test_skipping_reaches_a_level_but_does_not_clear_one():
    results = Results.load(STORED)
    fates = [(), ("hinted",), ("skipped", "cleared"), ("cleared",) * 3]
    results = replace(results, runs=[replace(results.runs[0], outcomes=fate) for fate in fates])
    assert (plot.reached(results), plot.cleared(results)) == ([4, 3, 2], [2, 2, 1])


def test_a_pack_is_known_by_its_levels_and_not_by_its_name_or_their_order():
    def digest(pack):
        return PackLabel.of(load_pack("tentwood", pack)).digest

    pack = small_pack("tentwood")
    first, second, third = pack["levels"]
    assert digest(pack) == digest({**pack, "name": "other", "levels": [third, first, second]})
    swapped = [{**first, "level": second["level"]}, second, third]
    assert digest(pack) != digest({**pack, "levels": swapped})


def test_the_reference_falls_short_of_par_when_its_budget_runs_out(tmp_path):
    one_camp = len(GAMES["tentwood"].init(0).puzzle.trees) + 2
    results = evaluate("tentwood", seeds=0, levels=2, budget=one_camp, out=tmp_path, workers=0)
    assert [(run.ending, run.score, run.par) for run in results.runs] == [("budget", 150, 330)]
