"""Count the tokens of the text view with SmolLM2's tokenizer. Needs `pip install tokenizers`.

The greedy bot supplies the turns: it acts one move at a time, so they include crowded caverns and
half-filled camps.
"""

import statistics

from tokenizers import Tokenizer

from glowwood.agents.bots import bot_of
from glowwood.agents.episode import Episode
from glowwood.games import GAMES

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SEEDS = range(5)
LEVELS = range(1, 21)


def main() -> None:
    tokenizer = Tokenizer.from_pretrained(MODEL)
    print("| Game | Turns | Median | Most | Briefing, sent once |\n|---|---|---|---|---|")
    for slug, game in GAMES.items():
        bot, counts = bot_of(game, "greedy"), []
        for episode in (Episode(slug, seed, 1, start_at=n) for seed in SEEDS for n in LEVELS):
            while not episode.over:
                counts.append(len(tokenizer.encode(episode.text())))
                episode.play(bot(episode.observe()))
        briefing = len(tokenizer.encode(episode.briefing()))
        figures = len(counts), statistics.median(counts), max(counts), briefing
        print(f"| {game.name} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
