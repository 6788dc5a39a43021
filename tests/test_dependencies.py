"""pyproject.toml and the lock keep up with the code."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def for_this_machine(lines):
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    return [wanted for wanted in requirements if not wanted.marker or wanted.marker.evaluate()]


def imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_library_that_the_game_imports_is_declared():
    declared = {canonicalize_name(Requirement(line).name) for line in PROJECT["dependencies"] + EXTRAS["piper"]}
    modules = {name.partition(".")[0] for file in (ROOT / "voicegame").rglob("*.py") for name in imports(file)}
    owners = packages_distributions()
    libraries = modules - sys.stdlib_module_names - {"voicegame"}
    assert {
        name for name in libraries if declared.isdisjoint(map(canonicalize_name, owners.get(name, [name])))
    } == set()


def test_the_lock_pins_an_allowed_version_of_every_dependency():
    lock = for_this_machine((ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines())
    pinned = {pin.name: str(pin.specifier).removeprefix("==") for pin in lock}
    for wanted in for_this_machine([*PROJECT["dependencies"], *(line for extra in EXTRAS.values() for line in extra)]):
        assert pinned[canonicalize_name(wanted.name)] in wanted.specifier, wanted


def test_the_lock_does_not_depend_on_the_name_of_the_kernel():
    """pip 24.2 to 25.3 read it as a version, which Ubuntu's, Fedora's and Arch's are not. .ci/lock runs those pips."""
    assert "platform_release" not in (ROOT / "requirements.lock").read_text(encoding="utf-8")
