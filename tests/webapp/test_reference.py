import re
from pathlib import Path
from typing import get_args

from engine.table.commands import RefusalCode
from webapp.messages import ClientMessage
from webapp.reference import reference_page

DOCS = Path(__file__).parents[2] / "docs/developers"
PAGE = (DOCS / "api-types.md").read_text()
MANUAL = (DOCS / "api.md").read_text()


def test_the_page_of_types_is_up_to_date():
    assert reference_page() == PAGE, (
        "Run: .venv/bin/python -m webapp.reference > docs/developers/api-types.md"
    )


def test_a_field_has_its_type_default_and_docstring():
    assert "| `fill_to` | integer | `0` | Computers are added until this many seats are taken. |" in PAGE


def test_every_link_to_a_type_leads_to_one_heading():
    anchors = [title.lower().replace(".", "") for title in re.findall(r"^### (.+)", PAGE, re.MULTILINE)]
    linked = re.findall(r"\]\(#(\w+)\)", PAGE) + re.findall(r"api-types\.md#(\w+)\)", MANUAL)

    assert sorted(anchors) == sorted(set(linked))


def test_the_manual_names_every_command_and_error_code():
    commands = [message.__struct_config__.tag for message in get_args(ClientMessage)]

    assert [
        name for name in (*commands, *get_args(RefusalCode)) if not re.search(f'[`"]{name}[`"]', MANUAL)
    ] == []
