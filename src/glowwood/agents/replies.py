"""Finding the final answer in a language model's reply.

Models weigh moves before they choose. So reasoning never counts, only the last JSON value can be
the answer, and a reply that leaves its answer in doubt is refused rather than guessed at.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import pyjson5

from glowwood.core.errors import InputError, printable

_TAG = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis)"
REASONING_STARTS = re.compile(
    rf"<{_TAG}>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|?>(?:analysis|thought)"
    r"|\Aanalysis(?=\w)",
    re.IGNORECASE,
)
REASONING_ENDS = re.compile(
    rf"</{_TAG}>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<channel\|>|assistantfinal"
    r"|<\|channel\|>final(?:[^\n]{0,40}?<\|message\|>)?",
    re.IGNORECASE,
)
# What stands before one of these is a draft.
ANSWER_LABEL = re.compile(
    r"<answer>|(?:\bfinal(?: answer| moves?| actions?| turn)?|\bmy moves?|^[#* ]*answer)\**(?=:)",
    re.IGNORECASE | re.MULTILINE,
)
MARKUP = re.compile(r"```\w*|</?[\w|]+>")

# Outside a value: a comment or an interval such as [0, 5) to pass over, or else a value's start.
OUTSIDE = re.compile(
    r"(?<![^\s,])//.*|^[ \t]*#[ \t]*[\[{].*|(?s:/\*.*?(?:\*/|\Z)|<!--.*?(?:-->|\Z))"
    r"""|\[[^][(){}\n]*\)|(?P<start>(?<![\w\\])\[|\{(?=\s*(?:["'“/]|\w+\s*:|\w*\Z)))""",
    re.MULTILINE,
)
# Inside one: strings and comments, whose brackets do not count, then brackets and code fences.
INSIDE = re.compile(
    r""""(?:\\.|[^"\\\n])*"?|(?<!\w)'(?:\\.|[^'\\\n])*'?|//.*|(?s:/\*.*?(?:\*/|\Z))|[][{}]|```"""
)
LIKE_JSON = re.compile(r"""[{"']|\A\[[\s[(]*(?:[]\d/-]|\Z)""")
ONLY_NUMBERS = re.compile(r"[][()\s,.-]*\d[][()\s,.\d-]*")
# Between objects that are one answer: punctuation, or the number of a list's next item.
JOINS = re.compile(r"[\s,`*-]*|[^\n]*\n\s*\d+[.)][ `]*")

NO_ANSWER = "there is no JSON answer in this reply"
UNCLEAR = "it is unclear which JSON is the answer: end the reply with it, on a line of its own"


class Span(NamedTuple):
    start: int
    end: int
    closed: bool


def read_actions(reply: str) -> list[object]:
    """The actions of a reply's final answer. Raises `InputError` if it cannot be read."""
    answer = final_answer(reply, numbers=False)
    # Unwrap {"actions": [...]}, and a tool call that was written out as text.
    while isinstance(answer, dict) and "type" not in answer:
        wrapped = [answer.get(key) for key in ("actions", "action", "moves", "arguments")]
        if (inner := next((x for x in wrapped if isinstance(x, list | dict)), None)) is None:
            break
        answer = inner
    return answer if isinstance(answer, list) else [answer]


def final_answer(reply: str, *, numbers: bool = True) -> object:
    """The JSON list or object that a reply ends with. Objects in a row are given as a list.

    Comments, single quotes and trailing commas are allowed, as in JSON5. Without `numbers`, a list
    of bare numbers is taken for prose. Raises `InputError`, whose message tells the model why.
    """
    text = ANSWER_LABEL.split(without_reasoning(reply))[-1]
    spans = [
        span
        for span in _spans(text)
        if LIKE_JSON.search(value := text[span.start : span.end])
        and (numbers or not ONLY_NUMBERS.fullmatch(value))
    ]
    if not spans:
        raise InputError(NO_ANSWER)
    answer = [spans.pop()]
    while spans and _are_one_answer(text, spans[-1], answer[-1]):
        answer.append(spans.pop())
    values = [_parse(text, span) for span in reversed(answer)]
    _check_is_final(text, Span(answer[-1].start, answer[0].end, True), spans)
    return values if len(values) > 1 else values[0]


def without_reasoning(reply: str) -> str:
    """What follows the last of the reasoning. Raises `InputError` if the reasoning never ends."""
    # A chat template may have opened the reasoning, so an end needs no start.
    text = REASONING_ENDS.split(reply)[-1]
    if REASONING_STARTS.search(text):
        raise InputError("the reply was cut off in its reasoning, before any answer")
    return text


def _spans(text: str) -> Iterator[Span]:
    """Each outermost pair of brackets. One left open runs to a code fence or to the end."""
    at = 0
    while found := OUTSIDE.search(text, at):
        at = found.end()
        if found["start"]:
            span = _span_from(text, found.start())
            at = span.end
            yield span


def _span_from(text: str, start: int) -> Span:
    depth = 0
    for token in INSIDE.finditer(text, start):
        if token[0] == "```":
            return Span(start, token.start(), False)
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if not depth:
            return Span(start, token.end(), True)
    return Span(start, len(text), False)


def _are_one_answer(text: str, first: Span, second: Span) -> bool:
    objects = text[first.start] == text[second.start] == "{"
    return objects and bool(JOINS.fullmatch(text, first.end, second.start))


def _parse(text: str, span: Span) -> object:
    if not span.closed:
        raise InputError("the answer is cut off, or has a bracket or quote that is never closed")
    source = text[span.start : span.end]
    try:
        return pyjson5.decode(source)
    except pyjson5.Json5DecoderException as error:
        # The parser's own words are hard to read, so only its position is used.
        near = re.search(r"near (\d+)", error.message or "")
        at = int(near[1]) if near else 0
        quoted = printable(source[max(0, at - 20) : at + 20])
        raise InputError(f"the answer is not valid JSON, around `{quoted}`") from None


def _check_is_final(text: str, answer: Span, earlier: list[Span]) -> None:
    """Refuse a value that may be only a mention, a draft, or the last part of a longer answer."""
    after = MARKUP.sub("", text[answer.end :]).strip()
    # A closing bracket with no partner means that the real answer began earlier.
    if re.match(r"[\s,]*]|,", after) or re.search(r"```json", text[answer.end :]):
        raise InputError(UNCLEAR)
    if re.search(r"[\w,:]\Z", after):
        raise InputError("the reply goes on after its last JSON, and seems to be cut off")
    rivals = [span for span in earlier if _stands_apart(text, span)]
    loose_objects = bool(earlier) and text[earlier[-1].start] == text[answer.start] == "{"
    if _stands_apart(text, answer):
        if loose_objects and earlier[-1] in rivals:
            raise InputError(f"{UNCLEAR}, as one list")
    elif rivals or loose_objects or re.search(r"\w", after):
        raise InputError(UNCLEAR)


def _stands_apart(text: str, span: Span) -> bool:
    """Whether a value follows a colon or has its lines to itself, unlike one in a sentence."""
    before = text[max(0, span.start - 200) : span.start].rpartition("\n")[2]
    after = text[span.end : span.end + 200].partition("\n")[0].partition("//")[0]
    if before.rstrip(" `*").endswith(":"):
        return True
    return not re.search(r"[^\W\d]", MARKUP.sub("", before + after))
