"""`paraset substitute`."""

import json
from typing import Any

import click

from paraset.cli.garbage import without_collecting
from paraset.cli.options import MODEL_HELP, hardware_options, language_option, preset_option
from paraset.settings import DEFAULT_TOP


def _substitutes(sentence: str, word: str | None, pos: str | None, top: int, **choices: Any) -> Any:
    from paraset.core import Paraset

    # For one sentence, converting the weights costs more time than it saves.
    if (choices["precision"], choices["device"]) == ("auto", "cpu"):
        choices["precision"] = "fp32"
    return Paraset(**choices).substitute(sentence, word, pos=pos, top=top)


@click.command()
@click.argument("sentence")
@click.option("--word", help="The target, if it is not marked.")
@click.option("--pos", help="n, v, a or r.")
@click.option("--top", type=click.IntRange(1, 1000), default=DEFAULT_TOP)
@click.option("--model", metavar="NAME", help=MODEL_HELP)
@preset_option
@language_option
@click.option("--generator", metavar="MODULE", help="Your own, in place of the model.")
@hardware_options
@click.option("--json", "as_json", is_flag=True)
def substitute(as_json: bool, **arguments: Any) -> None:
    """List the words that could replace the target in "She sat on the *bank*."."""
    with without_collecting():
        found = _substitutes(**arguments)
    if " ".join(found.target.split()) not in " ".join(arguments["sentence"].split()):
        click.echo(f"Note: these replace {found.target!r}, and its object follows them", err=True)
    if as_json:
        answers = [
            {"substitute": word, "score": score, "form": found.forms[word], "pos": found.pos}
            for word, score in found.items()
        ]
        click.echo(json.dumps(answers, ensure_ascii=False))
    else:
        click.echo("\n".join(f"{word}\t{score:.3f}\t{found.forms[word]}" for word, score in found.items()))
