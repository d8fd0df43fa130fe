"""Turns `--speech` into a transcriber."""

from ...faults import Fault, SetupError
from .contract import Transcriber


def load_transcriber(model: str) -> Transcriber:
    try:
        from .whisper import Whisper
    except ImportError:
        fix = "Install it from the clone, with: pip install '.[speech]'"
        raise SetupError(Fault("--speech needs the extra 'speech'.", fix)) from None
    return Whisper(model)
