"""Whisper, through faster-whisper."""

import io
import threading
from collections.abc import Sequence
from pathlib import Path

import av
import numpy as np
from av.error import FFmpegError
from faster_whisper import WhisperModel

from ...faults import Fault, SetupError
from ..models.hub import HubModel
from .contract import LONGEST_SECONDS, AudioError, Transcription

_RATE = 16_000
_REVISIONS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "main",
}
_CONTAINERS = "wav,mp3,ogg,flac,aac,matroska,webm,mov,mp4,m4a"
"""And so no playlist, which could name other files or addresses to read."""


class Whisper:
    def __init__(self, model: str) -> None:
        if model in _REVISIONS:
            from ..models.to_ctranslate import convert

            hub = HubModel(f"openai/whisper-{model}", "Give --speech a folder, or leave it out.", _REVISIONS[model])
            folder = hub.fetch("", lambda download, target: convert(download("*.json", "model.safetensors"), target))
        elif not all(((folder := Path(model)) / name).is_file() for name in ("model.bin", "tokenizer.json")):
            fix = "Give tiny, base, small, or the folder of a model converted for faster-whisper."
            raise SetupError(Fault(f"--speech cannot be '{model}'.", fix))
        self._model = WhisperModel(str(folder), "cpu", compute_type="int8")
        self._one_at_a_time = threading.Lock()

    def transcribe(self, audio: bytes, languages: Sequence[str], prompt: str | None) -> Transcription:
        samples = _decode(audio)
        language = languages[0]
        with self._one_at_a_time:
            if len(languages) > 1:
                _, _, chances = self._model.detect_language(samples)
                chance_of = dict(chances)
                language = max(languages, key=lambda code: chance_of[code])
            # Without the filter, Whisper makes up words for silence.
            options = {"vad_filter": True, "temperature": 0, "without_timestamps": True, "initial_prompt": prompt}
            segments, _ = self._model.transcribe(samples, language, **options)
            text = "".join(segment.text for segment in segments)
        return Transcription(text.strip(), language, len(samples) / _RATE)


def _decode(audio: bytes) -> np.ndarray:
    resampler = av.AudioResampler("flt", "mono", _RATE)
    parts = []
    length = 0
    try:
        with av.open(io.BytesIO(audio), "r", container_options={"format_whitelist": _CONTAINERS}) as container:
            for frame in container.decode(audio=0):
                for part in resampler.resample(frame):
                    parts.append(part.to_ndarray()[0])
                    length += part.samples
                if length > LONGEST_SECONDS * _RATE:
                    raise AudioError(f"It is over {LONGEST_SECONDS} seconds long.", is_too_long=True)
        return np.concatenate(parts)
    except (FFmpegError, IndexError, ValueError, OSError):
        raise AudioError("It is not audio. Send WAV, MP3, M4A, Ogg, WebM or FLAC.") from None
