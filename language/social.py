"""Messages that are about the conversation itself."""

import re
from typing import Literal

from .text import for_this_turn, plain

Act = Literal["greeting", "help", "thanks", "goodbye", "acknowledgement"]

_GREETING = (
    r"(hi|hello|hey|hiya|howdy|good (morning|afternoon|evening|day)|oi|ola|opa|e ai|bom dia|boa (tarde|noite))"
    r"( there| again)?"
)
_HOW_ARE_YOU = r"how are you( doing| today)?|tudo (bem|bom)|como (vai|esta)( voce)?"
_FINE = r"(ok|okay|great|cool|nice|perfect|good|fine|got it|i see|wow|legal|otimo|perfeito|certo|entendi|beleza)"
_THANKS = (
    r"(no |nao )?((many )?thanks|thank you|thx|cheers|(muito )?obrigad[oa]|valeu)"
    r"( a lot| (so|very) much| for (the|your) help| pela ajuda)?"
)
_PATTERNS: dict[Act, str] = {
    "greeting": rf"{_GREETING}( {_GREETING})?( ({_HOW_ARE_YOU}))?|{_HOW_ARE_YOU}",
    "help": (
        rf"({_GREETING} )?(help( me)?( please)?|i need help|menu|what (else )?can (you do|i ask( you)?)( for me)?|"
        r"(what|how) can you help( me)?( with)?|can you help( me)?|(who|what) are you|what do you (do|know)|"
        r"(me )?ajuda|preciso de ajuda|(o )?que (mais )?(voce )?(pode|sabe|consegue) fazer|o que (voce )?faz|"
        r"quem e voce|o que (eu )?posso perguntar|(como )?(voce )?pode (me )?ajudar)"
    ),
    "goodbye": (
        rf"({_FINE} )?({_THANKS} )?(and |e )?(bye( bye)?|good ?bye|good night|see you( later| soon)?|that s all|"
        r"tchau|adeus|ate (logo|mais|breve|a proxima))"
    ),
    "thanks": rf"({_FINE} )?{_THANKS}",
    "acknowledgement": rf"{_FINE}( {_FINE})?",
}


@for_this_turn
def social_act(text: str) -> Act | None:
    """Only when that is the whole message: "hi, any talks today?" is a request."""
    said = plain(text)
    return next((act for act, pattern in _PATTERNS.items() if re.fullmatch(pattern, said)), None)
