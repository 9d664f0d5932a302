"""Finding the actions in a language model's reply."""

import re

import msgspec

# Every action is a flat object, so this finds them in a list, a wrapper or a reply cut short.
OBJECT = re.compile(r"\{[^{}]*\}")
NAMES_TYPE = re.compile(r"""["']type["']\s*:""")
NAMES_FIELD = re.compile(r"""["']\s*:""")
# A code block, or a list.
GROUP = re.compile(r"```.*?```|\[[^\[\]]*\]", re.DOTALL)


def read_actions(reply: str) -> list[object]:
    """The actions in the last code block or list that has any, or else those anywhere.

    Models weigh moves before they choose, so the last group is the one that they mean. An object
    that is no action is kept for the game to refuse, since the actions after it may rest on it.
    """
    answer = reply.rpartition("</think>")[2]
    for group in [*reversed(GROUP.findall(answer)), answer]:
        found = [text for text in OBJECT.findall(group) if NAMES_FIELD.search(text)]
        if any(map(NAMES_TYPE.search, found)):
            return [_parse(text) for text in found]
    return []


def _parse(text: str) -> object:
    try:
        return msgspec.json.decode(text.replace("'", '"') if '"' not in text else text)
    except (ValueError, RecursionError):
        return text
