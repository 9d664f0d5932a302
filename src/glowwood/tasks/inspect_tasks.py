"""The tasks in Inspect AI: `inspect eval glowwood/tentwood-solve --model ...`."""

from glowwood.agents.inspect_scoring import rescorable
from glowwood.core.data import read_range
from glowwood.core.versions import VERSION
from glowwood.packs.splits import Split
from glowwood.system.extras import needs
from glowwood.tasks import TASKS, Row, make_rows, score_answer

with needs("inspect"):
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageUser, Content, ContentImage, ContentText
    from inspect_ai.scorer import Score, Scorer, Target, mean, stderr
    from inspect_ai.solver import TaskState

DEFAULT_COUNT = 100


def _register(name: str) -> None:
    @task(name=name)
    def one_question(
        levels: str | int | None = None,
        pack: str | None = None,
        seed: int = 0,
        count: int | None = None,
        split: Split | None = None,
        picture: bool = False,
        partial: bool = False,
    ) -> Task:
        """One question for each level, answered in one reply.

        Args:
            levels: The ladder's levels to draw from, such as 1-10.
            pack: A pack, whose levels are taken instead.
            seed: The same seed gives the same questions.
            count: How many questions: 100 from the ladder, or all of a pack.
            split: "test" from the ladder, or all of a pack, unless given.
            picture: Show each level as a picture, not as text.
            partial: Give partial credit.
        """
        if pack is None:
            split, count = split or "test", count or DEFAULT_COUNT
        rows = make_rows(
            name,
            levels=None if levels is None else read_range(str(levels), "levels"),
            pack=pack,
            seed=seed,
            count=count,
            split=split,
            picture=picture,
            answers=False,
            workers=0,
        )
        return Task([_sample(row) for row in rows], scorer=by_engine(partial), version=VERSION)


@rescorable([mean(), stderr()])
def by_engine(partial: bool = False) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        row = {"task": state.metadata["task"], "metadata": state.metadata}
        return Score(value=score_answer(state.output.completion, row, partial=partial))

    return score


def _sample(row: Row) -> Sample:
    content: list[Content] = [ContentImage(image=row["image"])] if "image" in row else []
    message = ChatMessageUser(content=[*content, ContentText(text=row["question"])])
    metadata = {**row["metadata"], "task": row["task"]}
    return Sample([message], id=metadata.get("id", metadata["digest"]), metadata=metadata)


for _name in TASKS:
    _register(_name)
