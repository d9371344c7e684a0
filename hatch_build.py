"""Builds the Mini App and the playground's page into the wheel, so that installing it needs no Node."""

import shutil
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundlesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the bundles from the work tree, where `make` keeps them fresh.
        if version == "editable":
            return

        sys.path.insert(0, self.root)
        from scripts.npm import run_npm

        tools = Path(self.root, "node_modules")
        had_tools = tools.exists()
        run_npm("ci", "--include=dev", "--ignore-scripts")
        run_npm("run", "build")
        # A host that builds from the source ships the whole folder.
        if not had_tools:
            shutil.rmtree(tools)
        build_data["artifacts"] += ["/webapp/static/", "/playground/static/"]
