"""Finding a command, while importing no more than it needs."""

from collections.abc import Iterator, Mapping

from euchre.app.commands import games, moves
from euchre.app.session import Command
from euchre.game.errors import MalformedError, quoted


def command_called(name: str) -> Command:
    for commands in command_modules():
        if name in commands:
            return commands[name]
    raise MalformedError(f"there is no command called {quoted(name)}")


def command_modules() -> Iterator[Mapping[str, Command]]:
    """Each is imported only when those before it lack a command, so the most urgent come first."""
    yield moves.COMMANDS | games.COMMANDS
    from euchre.app.commands import dialogs

    yield dialogs.COMMANDS
    from euchre.app.commands import sheets

    yield sheets.COMMANDS
    from euchre.app.commands import past

    yield past.COMMANDS
    from euchre.app.commands import stats

    yield stats.COMMANDS
    from euchre.app.commands import advice

    yield advice.COMMANDS
    from euchre.app.commands import background, daily

    yield background.COMMANDS | daily.COMMANDS
    from euchre.app.learn import course

    yield course.COMMANDS
    from euchre.app.learn import rounds

    yield rounds.COMMANDS
    from euchre.app.learn import ask

    yield ask.COMMANDS
    from euchre.app.commands import backups, files, reviews, stars

    yield files.COMMANDS | reviews.COMMANDS | backups.COMMANDS | stars.COMMANDS
