"""What a message can do. Each act but `teach` is learnt from `locales/CODE/acts/ACT.txt`."""

from enum import StrEnum, auto


class Act(StrEnum):
    # Talk about the conversation itself. Where a message has several, the first here is the one to reply to.
    ERASE = auto()
    PERSON = auto()
    CANCEL = auto()
    MISHEARD = auto()
    REPEAT = auto()
    WHY = auto()
    ABOUT_YOU = auto()
    HELP = auto()
    COMPLAIN = auto()
    REFUSE = auto()
    NOT_NOW = auto()
    RETRACT = auto()
    BACK = auto()
    SKIP = auto()
    LACK = auto()
    LEAVE = auto()
    NONE = auto()
    NO = auto()
    YES = auto()
    THANK = auto()
    APPROVE = auto()
    GREET = auto()
    ASIDE = auto()
    # Of a form.
    CORRECT = auto()
    GIVE = auto()
    # Of a table.
    UNBOOK = auto()
    WITHDRAW = auto()
    BOOK = auto()
    MINE = auto()
    CALENDAR = auto()
    ABOUT = auto()
    DETAIL = auto()
    RECOMMEND = auto()
    SEARCH = auto()
    # Of a table or a text.
    MORE = auto()
    SIMPLER = auto()
    DEEPER = auto()
    # Anything else.
    TEACH = auto()
    ASK = auto()


_IN_ORDER = list(Act)
TALK = frozenset(_IN_ORDER[: _IN_ORDER.index(Act.CORRECT)])
OF_A_TABLE = frozenset(_IN_ORDER[_IN_ORDER.index(Act.UNBOOK) : _IN_ORDER.index(Act.SIMPLER)])
FOLLOW_UPS = frozenset({Act.MORE, Act.SIMPLER, Act.DEEPER, Act.ABOUT, Act.DETAIL, Act.CALENDAR})
"""These acts are about what the last answerer said."""
CHANGE_THE_WORLD = frozenset({Act.BOOK, Act.UNBOOK})
COURTESIES = frozenset({Act.THANK, Act.LEAVE, Act.APPROVE})
ASSENT = frozenset({Act.YES, Act.APPROVE})
DISSENT = frozenset({Act.NO, Act.NOT_NOW, Act.REFUSE, Act.NONE})
CALLING_OFF = frozenset({Act.CANCEL, Act.RETRACT})
STEERING = frozenset({Act.BACK, Act.SKIP, Act.LACK, Act.NONE})
"""These acts reply to a question without giving its value."""

_ALIKE = (
    ASSENT,
    COURTESIES,
    DISSENT,
    {Act.LEAVE, Act.NO, Act.NOT_NOW, Act.NONE},
    {Act.NO, Act.NONE, Act.LACK, Act.SKIP},
    CALLING_OFF,
    {Act.MISHEARD, Act.COMPLAIN},
    {Act.MISHEARD, Act.NO},
    {Act.HELP, Act.ABOUT_YOU},
    {Act.UNBOOK, Act.WITHDRAW},
    {Act.SEARCH, Act.RECOMMEND},
    {Act.MORE, Act.DEEPER},
    {Act.GIVE, Act.CORRECT},
)


def alike(act: Act) -> set[Act]:
    """The act, and those so near to it that mistaking one for the other does little harm."""
    return {act}.union(*(group for group in _ALIKE if act in group))


def foremost(acts: set[Act]) -> Act:
    return min(acts, key=_IN_ORDER.index)
