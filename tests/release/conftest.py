import io
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAST_RELEASE = "fe44050"


@pytest.fixture(scope="session")
def last_release(tmp_path_factory):
    """A folder with its source."""
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"NOT CHECKED: these tests need a git clone that holds the last release, {LAST_RELEASE}")
    folder = tmp_path_factory.mktemp("last-release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    (folder / "webapp/static").symlink_to(ROOT / "webapp/static")
    return folder
