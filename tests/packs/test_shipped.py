"""The packs that ship: every proof is replayed, and the challenge never changes."""

import json
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from glowwood import load_pack, verify
from glowwood.packs.loading import shipped_packs
from glowwood.packs.proofs import proof_folder, proof_path, read_proof
from glowwood.packs.splits import digest_of, split_of

CHALLENGE = "challenge-v1"
# These stay out of the wheel, where an agent could read them.
CHALLENGE_PROOFS = Path(__file__).parent.parent / "proofs"
CHALLENGE_DIGESTS = {"glowmarch": "fe8866e19c0cda2e", "tentwood": "a03da17decca2e4a"}


def proofs_of(game, name):
    if name == CHALLENGE:
        return CHALLENGE_PROOFS / game.slug / name
    return proof_folder(game, name, None)


@pytest.mark.parametrize("name", [CHALLENGE, "campaign"])
def test_every_level_has_a_proof_that_clears_it(game, name):
    folder, levels = proofs_of(game, name), load_pack(game.slug, name).levels
    files = [proof_path(folder, entry.id) for entry in levels]
    assert sorted(folder.iterdir()) == sorted(files)
    for entry, file in zip(levels, files, strict=True):
        stored = json.loads(file.read_text("utf-8"))
        assert stored["level"] == entry.level
        assert read_proof(game, folder, entry).score == verify(stored).score


def test_the_challenge_has_twenty_levels_of_each_grade_and_never_changes(game):
    levels = load_pack(game.slug, CHALLENGE).levels
    assert Counter(entry.grade for entry in levels) == dict.fromkeys(range(1, 6), 20)
    played = json.dumps([(entry.id, entry.grade, entry.level) for entry in levels], sort_keys=True)
    assert sha256(played.encode()).hexdigest()[:16] == CHALLENGE_DIGESTS[game.slug]


def test_the_challenges_proofs_are_not_installed(game):
    assert not proof_folder(game, CHALLENGE, None).exists()


def test_no_trick_carries_more_than_a_third_of_a_grade_of_caverns():
    levels = load_pack("glowmarch", CHALLENGE).levels
    uses = Counter((entry.grade, trick) for entry in levels for trick in entry.tricks)
    assert len({trick for _, trick in uses}) >= 8
    assert max(uses.values()) <= 20 / 3
    assert all(entry.tricks for entry in levels if entry.grade in (3, 4))


def test_the_campaign_is_forty_or_more_titled_levels_in_chapters(game):
    pack = load_pack(game.slug, "campaign")
    assert len({entry.title for entry in pack.levels} - {None}) == len(pack.levels) >= 40
    assert all(entry.idea and entry.par for entry in pack.levels)
    chapters = list(dict.fromkeys(entry.chapter for entry in pack.levels))
    assert chapters == [chapter.title for chapter in pack.chapters]


def test_no_level_ships_twice_and_none_is_for_training(game):
    levels = [e.level for name in shipped_packs(game) for e in load_pack(game.slug, name).levels]
    assert len({digest_of(game, level) for level in levels}) == len(levels)
    assert {split_of(game, level) for level in levels} == {"test"}
