"""The menu: everything that is not needed for the next card."""

from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.ui.parts import (
    Button,
    Buttons,
    Parts,
    PickFile,
    Screen,
    Span,
    Text,
    Visit,
    send,
)


def menu(session: Session, request: Request) -> Answer:
    page, cannot_take_back = request.page, not session.state.activity.can_take_back
    tiles = [
        Button("New game", send("new_game"), "cards"),
        Button("Take back", send("take_back"), "undo", disabled=cannot_take_back),
        Button("Share this device", send("share_device"), "link"),
        Button("Learn", send("learn"), "cap"),
        Button("Today’s deal", send("daily"), "calendar"),
        Button("Past games", send("past_games"), "clock"),
        Button("Stats", send("stats"), "bars"),
        Button("Settings", send("settings"), "sliders"),
        Button("How to play", Visit("help.html"), "book"),
        Button("Share this deal", send("share"), "link"),
    ]
    lines = [
        Button("Back up or restore", send("backups"), "copy"),
        Button("Export this game", send("export"), "save"),
        Button("Open a recorded game", PickFile(), "folder"),
        Button("Keys", send("keys"), "keyboard") if page.keyboard else None,
    ]
    offline = (
        Span("Ready to play offline", "good", icon="tick")
        if page.offline
        else Span("Not yet stored for offline play", "quiet", icon="clock")
    )
    parts: Parts = [Buttons(tiles, "tiles"), Buttons(lines, "lines"), Text([offline], "footnote")]
    return Answer(session, Screen("menu", "Menu", parts, refresh=send("menu"), gives_way=True))
