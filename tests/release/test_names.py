"""A program that was written against the last release still finds what it imports."""

import ast
import inspect
from importlib import import_module

import pytest

from infra.moves import MODULES
from tests.support.warm import run_module

PACKAGES = ("bot", "engine", "firefrost", "infra", "locales", "playground", "webapp")
KEEP_THEIR_ARGUMENTS = ("engine", "locales", "playground", "bot.boards")


def modules_of(folder):
    for path in sorted(path for package in PACKAGES for path in (folder / package).rglob("*.py")):
        parts = path.relative_to(folder).with_suffix("").parts
        if parts[-1] != "__main__":
            yield ".".join(parts).removesuffix(".__init__"), ast.parse(path.read_text(encoding="utf-8"))


def public(body):
    for node in body:
        targets = getattr(node, "targets", [getattr(node, "target", None)])
        for name in [getattr(node, "name", None), *(getattr(target, "id", None) for target in targets)]:
            if name not in (None, "log") and (name == "__init__" or not name.startswith("_")):
                yield name, node


def lost(owner, body, keeps_arguments):
    for name, node in public(body):
        is_field = inspect.isclass(owner) and isinstance(node, ast.AnnAssign)
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list
        if is_field:
            continue
        if not hasattr(owner, name):
            yield name
        elif isinstance(node, ast.ClassDef):
            kept = getattr(owner, name)
            yield from (f"{name}.{each}" for each in lost(kept, node.body, keeps_arguments))
            fields = [field for field, part in public(node.body) if isinstance(part, ast.AnnAssign)]
            now = [field for field in getattr(kept, "__struct_fields__", fields) if field in fields]
            if keeps_arguments and now != fields:
                yield f"{name}({', '.join(fields)})"
        elif keeps_arguments and is_function and not takes_the_same(getattr(owner, name), node.args):
            yield f"{name}({ast.unparse(node.args)})"


def takes_the_same(function, old):
    positional, keywords = [a.arg for a in old.posonlyargs + old.args], [a.arg for a in old.kwonlyargs]
    signature = inspect.signature(function)
    try:
        signature.bind(*positional, **dict.fromkeys(keywords))
    except TypeError:
        return False
    return list(signature.parameters)[: len(positional)] == positional


def test_every_module_and_public_name_is_still_there(last_release):
    modules = list(modules_of(last_release))

    gone = [
        f"{name}:{each}"
        for name, tree in modules
        for each in lost(import_module(name), tree.body, name.startswith(KEEP_THEIR_ARGUMENTS))
    ]

    assert len(modules) > 200
    assert not gone, "\n".join(gone)


def test_an_old_name_gives_the_very_module():
    assert all(import_module(old) is import_module(new) for old, new in MODULES.items())


@pytest.mark.parametrize(
    "line",
    ["from infra import lifetimes", "from firefrost.serving import serve", "import bot.shop_window as it"],
)
async def test_an_old_name_may_be_the_first_that_a_program_imports(line, tmp_path):
    (tmp_path / "program.py").write_text(line)
    log = tmp_path / "log"

    program = await run_module("program", env={"PYTHONPATH": str(tmp_path)}, cwd=tmp_path, log=log)

    assert await program.wait() == 0, log.read_text()
