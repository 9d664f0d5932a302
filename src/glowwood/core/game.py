"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from glowwood.core import actions
from glowwood.core.actions import ACCEPTED, Action, Verdict, refusal
from glowwood.core.data import MAX_SAFE_INTEGER, check_range, convert, plain
from glowwood.core.episode_rules import USUAL, Conditions, EpisodeRules
from glowwood.core.errors import InputError
from glowwood.core.grading import Grader
from glowwood.core.ranking import Ranking
from glowwood.core.versions import LADDER, VERSION, check_versions

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_START = 10**9
# A state may stand higher than a run may start, so that a run begun at the limit can climb on.
MAX_LEVEL = 10**12
WAITING, PLAYING, DONE = "waiting", "playing", "done"


class GameState(msgspec.Struct, frozen=True, kw_only=True, rename="camel", tag_field="game"):
    """What the state of every game holds. A state is never changed: a step makes a new one."""

    version: int
    ladder: int
    seed: int
    score: int


class Progress(msgspec.Struct, frozen=True):
    """Where a run stands, in words that fit every game."""

    level: int
    phase: str
    score: int

    @property
    def game_over(self) -> bool:
        return self.phase == DONE

    def follows_on_from(self, before: "Progress") -> bool:
        """Whether level and phase are as they were, apart from the clock starting."""
        return self.level == before.level and self.phase in (before.phase, PLAYING)


class Spec(msgspec.Struct, frozen=True, rename="camel"):
    """All that a player needs to read. The texts are Markdown."""

    goal: str
    scoring: str
    rules: str
    action_grammar: dict[str, Any]


S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Action)
V = TypeVar("V")

# A bot turns an observation into the actions of one turn, or into none if it is stuck.
Bot = Callable[[V], list[dict[str, Any]]]


class Game(ABC, Generic[S, A, V]):
    """A pure, deterministic game with states `S`, typed actions `A` and observations `V`.

    Players use the concrete methods, which take and give plain data. A game fills in the rest.
    """

    slug: str
    name: str
    genre: str
    description: str
    state_type: type[S]
    action_types: Any
    observation_type: type[V]
    # The game's own word for a level, such as "Stage".
    level_name: str
    episode_rules: EpisodeRules[V]
    # Without a ranking, a game has no leaderboard and no replay viewer.
    ranking: Ranking[S, A] | None = None

    @property
    @abstractmethod
    def bots(self) -> Mapping[str, Bot[V]]:
        """The game's own players, by name. The one called "reference" sets par."""

    @property
    def grader(self) -> Grader:
        """What makes and grades the levels of packs, for a game that has packs."""
        raise InputError(f"{self.name} has no packs")

    def levels_in_text(self, text: str) -> list[object] | None:
        """The levels in a file that is not JSON, for a game with formats of its own.

        A level that cannot be read stands in the list as its `InputError`.
        """
        return None

    def level_key(self, level: Mapping[str, Any]) -> str:
        """The same text for levels that are the same puzzle, such as mirror images."""
        return msgspec.json.encode(level, order="sorted").decode()

    def draw(self, observation: V, conditions: Conditions = USUAL) -> "Image":
        """An observation as a picture, for a game that has one. It needs Pillow."""
        raise InputError(f"{self.name} has no picture view")

    @cached_property
    def spec(self) -> Spec:
        return self.write_spec()

    def init(
        self, seed: int, *, level: object = None, start_at: int = 1, ladder: int = LADDER
    ) -> S:
        """Begin a run on level `start_at` of the seed's ladder, or on a `level` of your own."""
        seed = check_seed(convert(seed, int, "seed"))
        start_at = convert(start_at, int, "startAt")
        ladder = convert(ladder, int, "ladder")
        check_versions(VERSION, ladder, "run")
        check_range("startAt", start_at, 1, MAX_START)
        if level is not None and start_at != 1:
            raise InputError("give a level or startAt, not both: your own level is level 1")
        return self.begin(seed, start_at, level, ladder)

    def step(self, state: S, action: object) -> S:
        """The state after an action. A refused action gives the same state; nothing raises."""
        return self.attempt(state, action)[0]

    def attempt(self, state: S, action: object) -> tuple[S, Verdict]:
        """`step` and `is_valid_action` in one call."""
        admitted = self.admit(state, action)
        if isinstance(admitted, Verdict):
            return state, admitted
        return self.apply(state, admitted), ACCEPTED

    def is_valid_action(self, state: S, action: object) -> Verdict:
        admitted = self.admit(state, action)
        return admitted if isinstance(admitted, Verdict) else ACCEPTED

    def legal_actions(self, state: S) -> list[dict[str, Any]]:
        """The legal actions that the game lists; its rules say which it leaves out."""
        listed: list[dict[str, Any]] = msgspec.to_builtins(list(self.list_actions(state)))
        return listed

    def dump_state(self, state: S) -> dict[str, Any]:
        """The state as plain JSON data."""
        return plain(state)

    def load_state(self, data: object) -> S:
        """The state that `dump_state` wrote. Raises `InputError` if it is damaged or impossible."""
        header = convert(data, _StateHeader, "state")
        if header.game != self.slug:
            raise InputError(f"this state is from {header.game[:40]!r}, not from {self.slug}")
        check_versions(header.version, header.ladder, "state")
        state = convert(data, self.state_type, "state")
        try:
            check_seed(state.seed)
            check_range("the score", state.score, 0, MAX_SAFE_INTEGER)
            check_range("the level", self.progress(state).level, 1, MAX_LEVEL)
            self.audit(state)
        except InputError as error:
            raise InputError(f"impossible state: {error}") from None
        return state

    def admit(self, state: S, action: object) -> A | Verdict:
        """The typed action, ready for `apply`, or else its refusal."""
        decoded = self.decode(action)
        if isinstance(decoded, Verdict):
            return decoded
        verdict = self.check(state, decoded)
        return decoded if verdict.ok else verdict

    def decode(self, action: object) -> A | Verdict:
        """The typed action for plain data, or the refusal of data that is no action."""
        if isinstance(action, Action):
            # A struct does not check its fields when it is built.
            action = {"type": action.__struct_config__.tag, **msgspec.structs.asdict(action)}
        try:
            decoded: A = msgspec.convert((action,), self._envelope).action
        except ValueError:
            return self._decode_with_care(action)
        return decoded

    @cached_property
    def _envelope(self) -> Any:
        # msgspec works out a struct's types once, but those of a bare union on every call.
        return msgspec.defstruct("Envelope", [("action", self.action_types)], array_like=True)

    def _decode_with_care(self, action: object) -> A | Verdict:
        try:
            decoded: A = convert(action, self.action_types, "action")
        except InputError as error:
            types = ", ".join(actions.names(self.action_types))
            return refusal("invalid_action", f"{error}. An action's type is one of: {types}")
        return decoded

    @abstractmethod
    def observe(self, state: S) -> V:
        """All that a player may know, as plain JSON data."""

    @abstractmethod
    def describe(self, observation: V, conditions: Conditions = USUAL) -> str:
        """An observation as compact text, less any counter that the conditions make pointless."""

    @abstractmethod
    def level_of(self, state: S) -> dict[str, Any]:
        """The level that a state is on, untouched, as the plain data that `init` takes."""

    @abstractmethod
    def write_spec(self) -> Spec: ...

    @abstractmethod
    def progress(self, state: S) -> Progress: ...

    @abstractmethod
    def begin(self, seed: int, start_at: int, level: object, ladder: int) -> S:
        """The first state, from checked arguments. `level` is the user's data, or `None`."""

    @abstractmethod
    def check(self, state: S, action: A) -> Verdict:
        """The game's one legality function."""

    @abstractmethod
    def apply(self, state: S, action: A) -> S:
        """Carry out an action that `check` accepted."""

    @abstractmethod
    def list_actions(self, state: S, *, brief: bool = False) -> Sequence[A]:
        """`legal_actions`, typed. A `brief` list leaves out the bulky part."""

    @abstractmethod
    def audit(self, state: S) -> None:
        """Raise `InputError` if a well-typed state could break the engine."""

    @abstractmethod
    def effort(self, state: S, action: A) -> int:
        """Roughly the microseconds that a legal action takes, so that a server can ration them."""


class _StateHeader(msgspec.Struct):
    game: str
    version: int
    ladder: int


def check_seed(seed: int) -> int:
    if abs(seed) > MAX_SAFE_INTEGER:
        raise InputError(f"a seed must be an integer within +-{MAX_SAFE_INTEGER}")
    return seed
