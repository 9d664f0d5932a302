"""The `glowwood` command. Each command imports what is heavy only when it runs."""

import sys
from collections.abc import Callable

import typer

from glowwood.cli import bot, compare, dataset, generate, mcp, pack, serve, solve, verify
from glowwood.cli.demonstrate import demonstrate
from glowwood.cli.eval import evaluate
from glowwood.cli.remove_entry import remove_entry
from glowwood.core.errors import InputError

COMMANDS: dict[str, Callable[..., None]] = {
    "serve": serve.serve,
    "bot": bot.bot,
    "verify": verify.verify,
    "solve": solve.solve,
    "generate": generate.generate,
    "eval": evaluate,
    "compare": compare.compare,
    "dataset": dataset.dataset,
    "demonstrate": demonstrate,
    "mcp": mcp.mcp,
    "remove-entry": remove_entry,
}
PACK_COMMANDS: tuple[Callable[..., None], ...] = (pack.make, pack.show, pack.check)

app = typer.Typer(
    help="Two endless, deterministic puzzle games, for agents and for people.",
    no_args_is_help=True,
    add_completion=False,
    # Rich would double the time that --help takes.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for name, command in COMMANDS.items():
    app.command(name)(command)

packs = typer.Typer(help="Make, show and check packs of levels.", no_args_is_help=True)
for command in PACK_COMMANDS:
    packs.command()(command)
app.add_typer(packs, name="pack")


def main() -> None:
    try:
        app(prog_name="glowwood")
    except InputError as error:
        sys.exit(f"glowwood: {error}")
    except OSError as error:
        sys.exit(f"glowwood: {error.filename or 'error'}: {error.strerror or error}")
