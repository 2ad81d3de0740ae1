"""The host's commands for players who are locked out: `players`, `reset-password` and `guest-link`."""

import asyncio
from datetime import datetime
from typing import Annotated

import typer
from rich.table import Table

from tulip_table.accounts import guests, membership
from tulip_table.accounts.refusals import AccountError
from tulip_table.cli.hosting.network import read_public_url
from tulip_table.cli.hosting.storage import DatabaseOption, DataOption, existing_database
from tulip_table.cli.output import JsonFlag, console, fail, print_json
from tulip_table.store.backends.sqlite import SqliteFile
from tulip_table.store.backends.sqlite_lock import ServerLock
from tulip_table.store.database import Database
from tulip_table.store.queries.players.accounts import all_accounts
from tulip_table.store.queries.players.guests import Guest, seated_guests
from tulip_table.web.config import Config
from tulip_table.words import quoted
from tulip_table.words.names import harmless, name_key

SHORT_ID = 12


def players(folder: DataOption = None, url: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    """List the accounts, and the guests who have games."""
    with existing_database(url, folder) as database:
        accounts, seated = database.read_now(all_accounts), database.read_now(seated_guests)
    if as_json:
        names = [{"name": account.name, "created_at": account.created_at} for account in accounts]
        return print_json({"accounts": names, "guests": [guest._asdict() for guest in seated]})
    members = Table("Account", "Signed up", box=None)
    for account in accounts:
        members.add_row(harmless(account.name), _when(account.created_at))
    visitors = Table("Guest", "Played as", "Games", "Last move", box=None)
    for guest in seated:
        visitors.add_row(
            guest.id[:SHORT_ID],
            ", ".join(map(harmless, guest.names)),
            str(guest.games),
            _when(guest.moved_at),
        )
    console().print(members if accounts else "There are no accounts.")
    print()
    return console().print(visitors if seated else "No guest has a game.")


def reset_password(
    name: Annotated[str, typer.Argument(help="The account's user name.")],
    folder: DataOption = None,
    url: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give an account a new password and recovery code, and sign it out everywhere."""
    with existing_database(url, folder) as database:
        try:
            password, code = asyncio.run(membership.reset_password(database, _readable(name)))
        except AccountError as error:
            fail(str(error))
    if as_json:
        return print_json({"password": password, "recovery_code": code})
    print(f"New password:       {password}")
    print(f"New recovery code:  {code}")
    return print("Pass both on privately. The player can change them on the account page.")


def guest_link(
    guest: Annotated[
        str, typer.Argument(help="A name that the guest played under, or an id from `tulip players`.")
    ],
    folder: DataOption = None,
    url: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="TULIP_PUBLIC_URL", metavar="URL", help="The server's address as the guest would type it."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a one-use link that leads a guest who lost their cookie back to their games."""
    with existing_database(url, folder) as database:
        address = read_public_url(public_url) if public_url else _running_address(database)
        found = _one_guest(database.read_now(seated_guests), _readable(guest))
        link = f"{address.rstrip('/')}/account/welcome-back#{guests.issue_link(database, found.id)}"
    if as_json:
        return print_json({"link": link, "games": found.games})
    print(link)
    print(f"Games: {found.games}, played as {', '.join(found.names)}, last on {_when(found.moved_at)}.")
    return print(f"Whoever uses this link first gets them. It lasts {guests.LINK_DAYS} days.")


def _one_guest(seated: list[Guest], asked: str) -> Guest:
    key = name_key(asked)
    by_id = [guest for guest in seated if len(key) >= SHORT_ID and guest.id.startswith(key)]
    matches = by_id or [guest for guest in seated if key in map(name_key, guest.names)]
    if not matches:
        fail(f"No guest has the name or id {quoted(asked)}; `tulip players` lists them all.")
    if len(matches) > 1:
        fail(f"{len(matches)} guests have played as {quoted(asked)}, so give one's id from `tulip players`.")
    return matches[0]


def _running_address(database: Database) -> str:
    backend = database.backend
    running = ServerLock(backend.path).address() if isinstance(backend, SqliteFile) else None
    return running or Config().local_url


def _readable(argument: str) -> str:
    """Bytes that the terminal's encoding cannot read arrive as lone surrogates, which no query takes."""
    return argument.encode(errors="replace").decode()


def _when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"
