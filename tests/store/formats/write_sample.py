"""Writes the sample of the current format. Run it once for each new format, and never edit an older sample:

PYTHONPATH=tests python tests/store/formats/write_sample.py
"""

import json
import tempfile
import time
from pathlib import Path

import jwt

from support.server import Server, tertulia
from tertulia.controller.store.connection import FORMAT

HERE, KEY = Path(__file__).parent, "a secret of more than thirty-two characters"

with tempfile.TemporaryDirectory() as data:
    with Server(HERE, "--data", data, env={"TERTULIA_IDENTITY_KEY": KEY}) as server:
        booked = server.visitor(identity=jwt.encode({"sub": "ana", "exp": time.time() + 600}, KEY))
        booked.say("Sign me up", "Ana Lima", "ana@example.org", "yes", "Any talks about comets?", "Book the first one")
        halfway = server.visitor(greet=True)
        halfway.say("Sign me up")
        halfway.post("Rui Costa", wait=True, client_id="name")
        seen = {
            name: {"id": visitor.id, "token": visitor.token, "messages": visitor.messages()}
            for name, visitor in (("booked", booked), ("halfway", halfway))
        }
    tertulia("export", HERE / f"{FORMAT}.jsonl", HERE, "--data", data).check_returncode()
(HERE / f"{FORMAT}.seen.json").write_text(json.dumps(seen) + "\n")
