import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    links = [link.partition("#") for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))]
    targets = {path: page.parent / path if path else page for path, _, _ in links}
    found = {
        path: anchors(target) if target.suffix == ".md" else set()
        for path, target in targets.items()
        if target.exists()
    }
    return [
        path + mark + anchor
        for path, mark, anchor in links
        if path not in found or (anchor and anchor not in found[path])
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# An owner's `key`\n[a](#an-owners-key) [b](page.md#gone) [c](gone.md) [d](https://x.y)")

    assert broken_links(page) == ["page.md#gone", "gone.md"]
