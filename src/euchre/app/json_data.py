"""The data that leaves the app."""

from typing import Any

Json = dict[str, Any]
"""An object that goes to the page or into a save. web/js/scene.d.ts gives the page's shapes."""


def grid(caption: str, columns: list[str], rows: list[list[str]]) -> Json:
    return {"caption": caption, "columns": columns, "rows": rows}
