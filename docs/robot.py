"""A robot's loop: listen, send, speak. It needs httpx, arecord and espeak-ng, and a server started with --speech.

python robot.py http://127.0.0.1:8000 [RECORDING.wav ...]
"""

import itertools
import subprocess
import sys
from pathlib import Path

import httpx


def listen() -> bytes:
    return subprocess.check_output(["arecord", "--quiet", "--duration=5", "--format=S16_LE", "--rate=16000"])


def speak(text: str, language: str) -> None:
    print(f"Robot: {text}")
    subprocess.run(["espeak-ng", "-v", language, "--stdin"], input=text.encode(), check=False)


def main(server: str, *recordings: str) -> None:
    opened = httpx.post(f"{server}/v1/conversations").raise_for_status().json()
    headers = {"Authorization": f"Bearer {opened['token']}"}
    with httpx.Client(base_url=f"{server}/v1/conversations/{opened['id']}", headers=headers, timeout=60) as client:
        for audio in [Path(name).read_bytes() for name in recordings] or (listen() for _ in itertools.count()):
            if text := client.post("/transcriptions", files={"file": audio}).raise_for_status().json()["text"]:
                print(f"You: {text}")
                answer = client.post("/messages?wait=true", json={"text": text}).raise_for_status().json()
                for reply in answer.get("replies", ()):
                    speak(reply["speech"], reply["language"])


if __name__ == "__main__":
    main(*sys.argv[1:])
