"""What Sphinx's directives and roles come to as text. reStructuredText and MyST Markdown share them."""

import re

CODE_DIRECTIVES = ("code", "code-block", "code-cell", "sourcecode", "doctest", "testcode", "math", "parsed-literal")
SILENT_DIRECTIVES = (
    *("toctree", "contents", "index", "include", "literalinclude", "raw", "image", "meta", "highlight", "mermaid"),
    *("module", "currentmodule", "automodule", "autoclass", "autofunction", "automethod", "autosummary", "testsetup"),
)
"""These directives show nothing, or show what is not in the file."""
UNTITLED_DIRECTIVES = ("figure", "only", "container", "rst-class", "grid", "tab-set")
"""The argument of these directives is a setting, and not text."""
VERSION_DIRECTIVES = ("versionadded", "versionchanged", "versionremoved", "deprecated")
"""The argument of these directives is a number, which means nothing without the directive's name."""
_CODE_ROLES = ("code", "command", "file", "samp", "kbd", "envvar", "option", "program")
_PYTHON_ROLES = ("func", "meth", "class", "mod", "attr", "data", "exc", "obj", "const")


def role_text(name: str, content: str) -> str:
    """The label of "label <target>", and the last part of "~package.name"."""
    if name in ("pep", "rfc"):
        return f"{name.upper()} {content}"
    if labelled := re.fullmatch(r"(.*\S)\s+<[^<>]+>", content, re.DOTALL):
        return labelled[1]
    if content.startswith("~") and name.rpartition(":")[2] in _PYTHON_ROLES:
        return content[1:].rpartition(".")[2]
    return content.removeprefix("!").replace("-->", "›")


def is_code_role(name: str) -> bool:
    return name.rpartition(":")[2] in (*_CODE_ROLES, *_PYTHON_ROLES)


def directive_title(name: str, argument: str) -> str:
    if name in UNTITLED_DIRECTIVES:
        return ""
    return f"{name} {argument}" if name in VERSION_DIRECTIVES else argument
