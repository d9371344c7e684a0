"""Builds the Mini App and the playground's page into the wheel, so that installing it needs no Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundlesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the bundles from the work tree, where `make` keeps them fresh.
        if version == "editable":
            return

        sys.path.insert(0, self.root)
        from scripts.npm import run_npm

        run_npm("ci", "--include=dev", "--ignore-scripts")
        run_npm("run", "build")
        build_data["artifacts"] += ["/webapp/static/", "/playground/static/"]
