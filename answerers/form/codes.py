"""Finds the code in a sentence, as in "it's A-77, thanks", so that a lookup is not asked about the whole sentence."""

from collections.abc import Collection

from ...language.text import plain, vocabulary, words

_AROUND = "#.,;:!?()\"'“”‘’"
_FRAMING = ("function", "idle", "interjections", "around_a_code")


def code_in(text: str, names: Collection[str], language: str) -> str | None:
    """The one word with a digit, if it follows one of the field's `names` or if the rest says nothing.

    So "12 Elm Street" has no code."""
    parts = text.split()
    places = [place for place, part in enumerate(parts) if any(map(str.isdigit, part))]
    if len(places) != 1:
        return None
    [place] = places
    before = parts[:place]
    code = parts[place].strip(_AROUND)
    after = parts[place + 1 :]
    previous = before[-1] if before else ""
    if plain(previous) in names:
        return code
    if previous.isupper():  # it may be the code's first half
        return None
    framing = set(words(" ".join(names))).union(*(vocabulary(language, kind) for kind in _FRAMING))
    return code if framing.issuperset(words(" ".join([*before, *after]))) else None
