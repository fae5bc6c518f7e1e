"""The data that leaves the app."""

from typing import Any

Json = dict[str, Any]
"""An object that goes to the page or into a save. web/js/scene.d.ts gives the page's shapes."""
