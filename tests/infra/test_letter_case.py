"""A Mac's disk ignores letter case, and ours may not."""

import subprocess
from collections import defaultdict
from pathlib import PurePosixPath

import pytest

from scripts.npm import ROOT

# An import may leave these out, and finds a folder by its index.
IMPLIED = {".py", ".ts", ".mts", ".js", ".mjs", ".json"}


def clashes(files):
    spellings = defaultdict(set)
    for path in map(PurePosixPath, files):
        as_imported = [path.with_suffix("")] if path.suffix in IMPLIED else []
        for name in map(str, (path, *path.parents, *as_imported)):
            spellings[name.casefold()].add(name)
    return [sorted(names) for names in spellings.values() if len(names) > 1]


def test_no_two_paths_or_imports_differ_only_in_letter_case():
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.run(listing, cwd=ROOT, capture_output=True, text=True)
    if listed.returncode:
        pytest.skip("NOT CHECKED: this test needs a git clone")
    files = listed.stdout.rstrip("\0").split("\0")

    assert "Makefile" in files
    assert clashes(files) == []


@pytest.mark.parametrize(
    ("files", "clash"),
    [
        (["README.md", "readme.md"], ["README.md", "readme.md"]),
        (["Kit/a.ts", "kit/b.ts"], ["Kit", "kit"]),
        (["kit/Toast.svelte", "kit/toast.svelte.ts"], ["kit/Toast.svelte", "kit/toast.svelte"]),
        (["Words.ts", "words/index.ts"], ["Words", "words"]),
    ],
)
def test_each_kind_of_clash_is_found(files, clash):
    assert clashes(files) == [clash]
