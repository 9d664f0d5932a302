"""Print the tables of tokens in docs/agents.md and docs/evaluation.md.

It counts with SmolLM2's tokenizer, and needs `pip install "tokenizers>=1"`. The greedy bot gives
the views: it acts one move at a time, so they include crowded caverns and half-filled camps.
"""

import argparse
import statistics
from collections.abc import Callable

from tokenizers import Tokenizer

from glowwood import GAMES, Episode, load_pack
from glowwood.agents.bots import bot_of
from glowwood.agents.inspect_play import ASK, HISTORY

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SEEDS = range(5)
LEVELS = range(1, 21)

Count = Callable[[str], int]


def views(game: str, episode: Episode, count: Count) -> list[int]:
    bot, counts = bot_of(GAMES[game], "greedy"), []
    while not episode.over:
        counts.append(count(episode.text()))
        episode.play(bot(episode.observe()))
    return counts


def on_the_ladder(game: str, count: Count) -> list[float]:
    episodes = (Episode(game, seed, 1, start_at=number) for seed in SEEDS for number in LEVELS)
    counts = [tokens for episode in episodes for tokens in views(game, episode, count)]
    return [len(counts), statistics.median(counts), max(counts), count(Episode(game, 0).briefing())]


def on_a_pack(game: str, pack: str, count: Count) -> list[float]:
    """What Inspect sends, apart from the model's own earlier replies."""
    all_turns = least = most = 0
    for level in load_pack(game, pack).levels:
        episode = Episode(game, level=level)
        turns, briefing = episode.observe()["episode"]["turnsLeft"], count(episode.briefing())
        shown = [tokens + count(ASK) for tokens in views(game, episode, count)]
        all_turns += turns
        least += briefing + shown[0]
        most += sum(briefing + (min(turn, HISTORY) + 1) * max(shown) for turn in range(turns))
    return [all_turns, least, most]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", help="such as challenge-v1; without it, the ladder's views")
    parser.add_argument("--games", nargs="+", default=list(GAMES))
    asked = parser.parse_args()
    tokenizer = Tokenizer.from_pretrained(MODEL).compile()

    def count(text: str) -> int:
        return len(tokenizer.encode(text).ids)

    columns = ["Views", "Median", "Most", "Briefing"]
    if asked.pack:
        columns = ["Turns allowed", "Input at one turn a level", "Input if every turn is used"]
    print(f"| Game | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for game in asked.games:
        figures = on_a_pack(game, asked.pack, count) if asked.pack else on_the_ladder(game, count)
        print(f"| {GAMES[game].name} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
