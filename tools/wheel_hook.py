"""Hatch's build hook: puts the built site into the wheel, for `euchre serve`."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools import WORK, BuildError, site

        try:
            site.build(WORK / "site")
        except BuildError as error:
            sys.exit(f"euchre: {error}")
        build_data["force_include"][str(WORK / "site")] = "euchre/site"
