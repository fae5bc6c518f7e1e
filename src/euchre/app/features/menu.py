"""The menu: everything that is not needed for the next card."""

from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.ui.parts import Button, Buttons, Parts, PickFile, Screen, Span, Text, Visit, send


def menu(session: Session, request: Request) -> Answer:
    cannot_take_back = not session.state.activity.can_take_back
    tiles = [
        Button("New game", send("new_game"), "cards"),
        Button("Take back", send("take_back"), "undo", disabled=cannot_take_back),
        Button("Play together", send("play_together"), "link"),
        Button("Today’s deal", send("daily"), "calendar"),
        Button("Learn", send("learn"), "cap"),
        Button("Stats", send("stats"), "bars"),
        Button("Settings", send("settings"), "sliders"),
        Button("How to play", Visit("help.html"), "book"),
        Button("More", send("more"), "dots"),
    ]
    offline = (
        Span("Ready to play offline", "good", icon="tick")
        if request.page.offline
        else Span("Not yet stored for offline play", "quiet", icon="clock")
    )
    parts: Parts = [Buttons(tiles, "tiles"), Text([offline], "footnote")]
    return Answer(session, Screen("menu", "Menu", parts, refresh=send("menu"), gives_way=True))


def more(session: Session, request: Request) -> Answer:
    lines = [
        Button("Back up or restore", send("backups"), "copy"),
        Button("Share this deal", send("share"), "link"),
        Button("Export this game", send("export"), "save"),
        Button("Open a recorded game", PickFile(), "folder"),
        Button("Is the deal fair?", send("fair_deal"), "cards"),
        Button("Keys", send("keys"), "keyboard") if request.page.keyboard else None,
    ]
    return Answer(session, Screen("more", "More", [Buttons(lines, "lines")], gives_way=True))
