"""A visitor whom the host site vouches for, with a signed JWT.

Its libraries are slow to import and most bots have no key, so each function imports what it needs.
"""

import hashlib
import logging
import os
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..faults import Fault, SetupError

log = logging.getLogger(__name__)
_KEY = "TERTULIA_IDENTITY_KEY"
_PROFILE_CLAIMS = ("name", "email", "interests", "role", "level")
_LEEWAY_SECONDS = 30
"""The host site's clock may differ from this server's."""
SHORTEST_SECRET = 32
_FIX = (
    f"Give a secret of {SHORTEST_SECRET} characters or more, or a PEM public key or certificate: RSA, P-256 or EdDSA."
)


class IdentityError(Exception):
    """The message of this error is for the developer of the host site."""


@dataclass(frozen=True)
class Identity:
    key: str
    """A hash of the subject."""
    profile: dict[str, Any]


def check_identity_key() -> None:
    """Call this at the start, so that the operator hears of a bad key before a visitor who logs in does."""
    if text := os.environ.get(_KEY):
        _read_key(text)


def warn_of_bad_identity_key() -> None:
    """A server goes on, because visitors who do not log in need no key."""
    try:
        check_identity_key()
    except SetupError as error:
        log.error("Nobody can log in. %s", error)


def verify(token: str) -> Identity:
    if not (text := os.environ.get(_KEY)):
        raise IdentityError(f"The server needs a {_KEY} of {SHORTEST_SECRET} characters or more.")
    import jwt

    try:
        key, algorithms = _read_key(text)
    except SetupError as error:
        raise IdentityError(str(error)) from None
    audience = os.environ.get("TERTULIA_IDENTITY_AUDIENCE") or None
    required = ["sub", "exp"]
    try:
        claims = jwt.decode(token, key, algorithms, {"require": required}, audience=audience, leeway=_LEEWAY_SECONDS)
    except (jwt.PyJWTError, ValueError, TypeError) as error:
        raise IdentityError(f"It is not valid: {str(error).rstrip('.')}.") from None
    if not claims["sub"]:
        raise IdentityError("Its subject is empty.")
    profile = {name: claims[name] for name in _PROFILE_CLAIMS if _is_text(claims.get(name))}
    subject = claims["sub"].encode(errors="replace")
    return Identity(hashlib.sha256(subject).hexdigest(), profile)


@lru_cache(maxsize=1)
def _read_key(text: str) -> tuple[Any, list[str]]:
    """The key decides the algorithm and the token does not, or a public key could be passed off as a secret."""
    from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa

    if "-----BEGIN" not in text:
        return _secret(text), ["HS256"]
    key = _public_key(text)
    match key:
        case rsa.RSAPublicKey():
            return key, ["RS256", "PS256"]
        case ec.EllipticCurvePublicKey(curve=ec.SECP256R1()):
            return key, ["ES256"]
        case ed25519.Ed25519PublicKey() | ed448.Ed448PublicKey():
            return key, ["EdDSA"]
    raise SetupError(Fault(f"{_KEY} is a kind of key that cannot be used.", _FIX))


def _secret(text: str) -> bytes:
    import jwt

    if len(text) < SHORTEST_SECRET:
        raise SetupError(Fault(f"{_KEY} is too short.", _FIX))
    try:
        return jwt.get_algorithm_by_name("HS256").prepare_key(os.fsencode(text))
    except jwt.InvalidKeyError:
        raise SetupError(Fault(f"{_KEY} is a key that is not in PEM.", _FIX)) from None


def _public_key(text: str) -> object:
    from cryptography import x509
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.serialization import load_pem_private_key, load_pem_public_key

    pem = os.fsencode(text.replace("\\n", "\n"))  # as it is written on one line of a .env file
    try:
        if b"CERTIFICATE-----" in pem:
            return x509.load_pem_x509_certificate(pem).public_key()
        if b"PRIVATE KEY-----" in pem:
            return load_pem_private_key(pem, password=None).public_key()
        return load_pem_public_key(pem)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise SetupError(Fault(f"{_KEY} cannot be read. It may be cut short or encrypted.", _FIX)) from None


def _is_text(value: Any) -> bool:
    parts = value if isinstance(value, list) else [value]
    return bool(parts) and all(isinstance(part, str) and part.strip() and part.isprintable() for part in parts)
