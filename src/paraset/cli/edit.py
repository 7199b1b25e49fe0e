"""`paraset edit`, which serves a folder's page."""

import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any

import click

from paraset.cli.options import hardware_options, language_option, models_option


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), default=0, show_default="any free one", help="On 127.0.0.1.")
@click.option("--browser/--no-browser", default=True, help="Open the page.")
@language_option
@models_option
@hardware_options
def edit(folder: Path, port: int, browser: bool, **core_options: Any) -> None:
    """Correct the senses in a folder of results, in your browser.

    Each change is saved to the folder at once, and "Learn again" replaces its results with the corrected ones. The
    models and the language are those that made the folder.
    """
    from paraset.editing.edited_folder import EditedFolder, next_round_of
    from paraset.editing.server import listen, only_editor

    # No lock file is left in a folder that was named by mistake.
    next_round_of(folder)
    with only_editor(folder):
        edited = EditedFolder(folder, **core_options)
        if edited.finish_learning():
            click.echo("The last learning was cut short, and is finished now.")
        if count := edited.stray_words():
            cause = "were made in results that another run has replaced; the same run as before brings them back"
            click.echo(f"Note: the saved corrections of {count} words {cause}")
        server, address = listen(edited, port)
        click.echo(f"Editing {folder} at {address}\nEach change is saved at once. Ctrl-C ends this.")
        Thread(target=edited.warm_up, daemon=True).start()
        if browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        # It returns on Ctrl-C.
        server.serve_forever()
