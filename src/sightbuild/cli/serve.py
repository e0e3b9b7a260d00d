"""`sightbuild serve`: the web page."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from sightbuild.caches import can_write, private_folder
from sightbuild.errors import BadInput, needs_extra
from sightbuild.files import check_writable


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="The port. 0 takes any free one.")] = 8765,
    host: Annotated[
        str, Option(help="The address to listen on. If others can reach it, a token is required.")
    ] = "127.0.0.1",
    browse: Annotated[bool, Option("--open", help="Open the page in a browser.")] = False,
    data: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            envvar="SIGHTBUILD_DATA",
            help="Where designs are kept. By default, your data folder.",
        ),
    ] = None,
    vlm: Annotated[
        str | None,
        Option(
            metavar="URL", help="An OpenAI-compatible server, to write blueprints and to answer questions."
        ),
    ] = None,
    vlm_model: Annotated[str | None, Option(help="The model on that server, if it has several.")] = None,
    timeout: Annotated[
        float, Option(min=0.001, max=86_400, help="Seconds to wait for each of its replies.")
    ] = 300,
) -> None:
    """Start the web page. There you can design, view and download models, and ask about a room."""
    with needs_extra("web"):
        from platformdirs import user_data_path

        from sightbuild.web import server
        from sightbuild.web.designs import DesignFolder
        from sightbuild.web.desk import Served

    if vlm is not None:
        from sightbuild.models.perception.served_vlm import ServedVlm

        ServedVlm(vlm, vlm_model, timeout)  # This checks the URL, and sends nothing.
    elif vlm_model:
        raise BadInput("--vlm-model names a model on a server. Give its address with --vlm.")
    served = None if vlm is None else Served(vlm=vlm, vlm_model=vlm_model, timeout=timeout)

    with server.listen(host, port) as listener:
        access = server.access_for(host, listener.getsockname()[0])
        folder = data or _writable(user_data_path("sightbuild", appauthor=False))
        check_writable(folder / "designs")
        designs = DesignFolder(folder)
        address = server.address(listener, access)
        typer.echo(f"Open {address}")
        if access.token:
            typer.echo("Anyone with that token can use the page, and the traffic is not encrypted.", err=True)
        typer.echo(f"Designs are kept in {designs.root}. Press Ctrl-C to stop.", err=True)
        if browse:
            typer.launch(address)
        with suppress(KeyboardInterrupt):
            server.run(listener, access, designs, served)


def _writable(usual: Path) -> Path:
    """The user's data folder, or where the home folder is read-only, a private temporary one."""
    if can_write(usual) or not (private := private_folder()):
        return usual
    typer.echo(
        f"{usual} cannot be written, so designs go in a temporary folder. Choose one with --data.", err=True
    )
    return private / "data"
