"""A TV of 2021 runs Chromium 76 or 79, where one newer operator or method stops a whole script."""

import re

import pytest

from voicegame.screens.web.routes import STATIC

# By the Chromium that brought them.
NEWER = {
    80: r"\?\.(?!\d)|\?\?",
    84: r"this\.#|\bWeakRef\b|\.getAnimations\(",
    85: r"\|\|=|&&=|\.replaceAll\(|Promise\.any\b",
    86: r"\.replaceChildren\(",
    87: r"Intl\.Segmenter",
    89: r"(?m:^(?:(?:export )?(?:const|let) [^=\n]+= )?await\b)",
    90: r"addEventListener\([^\n]*\bsignal\b",
    92: r"\.at\(|\.randomUUID\(",
    93: r"Object\.hasOwn\(",
    94: r"\bstatic \{",
    97: r"\.findLast(?:Index)?\(",
    98: r"\bstructuredClone\(",
    99: r"\.showPicker\(",
    102: r"\.inert\b",
    103: r"AbortSignal\.timeout",
    105: r"""\.checkVisibility\(|(?:\$|all|matches|closest|querySelector(?:All)?)\(["'`][^\n]*:(?:is|where|has)\(""",
    110: r"\.(?:toSorted|toReversed|toSpliced|with)\(",
    111: r"\.startViewTransition\(",
    114: r"\.(?:show|hide|toggle)Popover\(",
    117: r"\.groupBy\(",
    119: r"Promise\.withResolvers",
    120: r"URL\.canParse",
    121: r"Array\.fromAsync",
    122: r"\.(?:union|intersection|difference|isSubsetOf)\(|\.(?:keys|values|entries)\(\)\.(?:map|filter|find|some)\(",
}


def too_new(script):
    code = re.sub(r"(?m)(^|\s)//.*", "", script)
    return [found.group() for pattern in NEWER.values() for found in re.finditer(pattern, code)]


def test_no_script_uses_what_an_old_tv_lacks():
    found = {path.name: too_new(path.read_text(encoding="utf-8")) for path in STATIC.rglob("*.js")}
    assert "link.js" in found
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    "line", ["a?.b", "a ?? b", "a ||= b", "node.replaceChildren()", "const a = await b();", '$(":is(a, b)")', "a.at(0)"]
)
def test_the_check_notices(line):
    assert too_new(line)
    assert not too_new(f"const half = wide ?.5 : 1; // {line}")
