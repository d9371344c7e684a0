import re
import tomllib

from typer.testing import CliRunner

from firefrost.cli import app
from scripts.npm import ROOT


def test_the_command_the_package_and_the_changelog_name_one_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    done = CliRunner().invoke(app, ["--version"])

    assert (done.exit_code, done.stdout) == (0, f"firefrost {version}\n")
    assert re.findall("^## (.+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[0] == version
