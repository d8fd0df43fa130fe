"""A visitor whom the host site vouches for, with a signed JWT."""

import hashlib
import os
from dataclasses import dataclass
from typing import Any

import jwt

_PUBLIC_KEY_ALGORITHMS = ["RS256", "PS256", "ES256", "EdDSA"]
_PROFILE_CLAIMS = ("name", "email", "interests", "role", "level")
SHORTEST_SECRET = 32


class IdentityError(Exception):
    """Its message is for the developer of the host site."""


@dataclass(frozen=True)
class Identity:
    key: str
    """A hash of the subject."""
    profile: dict[str, Any]


def verify(token: str) -> Identity:
    key, audience = os.environ.get("TERTULIA_IDENTITY_KEY", ""), os.environ.get("TERTULIA_IDENTITY_AUDIENCE")
    if len(key) < SHORTEST_SECRET:
        raise IdentityError(f"The server needs a TERTULIA_IDENTITY_KEY of {SHORTEST_SECRET} characters or more.")
    # The key decides the algorithm and the token does not, or a public key could be passed off as a secret.
    algorithms = _PUBLIC_KEY_ALGORITHMS if "-----BEGIN" in key else ["HS256"]
    try:
        claims = jwt.decode(token, key, algorithms, {"require": ["sub", "exp"]}, audience=audience, leeway=30)
    except (jwt.PyJWTError, ValueError, TypeError) as error:
        raise IdentityError(f"It is not valid: {str(error).rstrip('.')}.") from None
    if not claims["sub"]:
        raise IdentityError("Its subject is empty.")
    profile = {name: claims[name] for name in _PROFILE_CLAIMS if _is_text(claims.get(name))}
    return Identity(hashlib.sha256(claims["sub"].encode(errors="replace")).hexdigest(), profile)


def _is_text(value: Any) -> bool:
    parts = value if isinstance(value, list) else [value]
    return bool(parts) and all(isinstance(part, str) and part.strip() and part.isprintable() for part in parts)
