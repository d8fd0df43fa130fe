"""The top level of `bot.yaml`. Each answerer type has the settings of its own section."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale, UnknownLocaleError
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, SecretStr

from ...answerers.outside.settings import ServiceUrl, from_environment
from ...answerers.settings import Lines, Localized, SettingsSection, SettingsText, known_language
from ...clients.notifying import checked_address
from ...faults import nearest
from .persona import Initiative, Persona

_LONGEST_QUOTE = 60
_LARGEST_COUNT = 10**12
_DAYS_IN_A_CENTURY = 36500
_MINUTES_IN_A_DAY = 1440


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        example = nearest(name, available_timezones()) or "America/Sao_Paulo"
        raise ValueError(f"'{name[:_LONGEST_QUOTE]}' is not a time zone. Write one such as {example}.") from None


def _locale(name: str) -> str:
    try:
        return str(Locale.parse(name.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        raise ValueError(f"'{name}' is not a locale. Write one such as pt_BR or en_US.") from None


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,64}", name):
        raise ValueError(f"'{name}' cannot be a name. Use letters, digits, '.', '_' and '-' alone.")
    return name


def _origin(origin: str) -> str:
    if not re.fullmatch(r"https?://[^/\s*]+/?", origin):
        raise ValueError(f"'{origin}' is not an origin. Write it as https://www.example.org, with no path.")
    return origin.rstrip("/").lower()


def _notification_address(written: Any) -> str:
    return checked_address(from_environment(str(written)))


def _network(network: object) -> IPv4Network | IPv6Network:
    try:
        return ip_network(str(network))
    except ValueError:
        raise ValueError(f"'{network}' is not a network. Write one such as 10.1.0.0/16, or one address.") from None


Zone = Annotated[str, AfterValidator(_zone)]
Identifier = Annotated[str, AfterValidator(_identifier)]


Count = Annotated[int, Field(gt=0, le=_LARGEST_COUNT)]
Allowance = Annotated[int, Field(ge=0, le=_LARGEST_COUNT)] | None
_RetentionDays = Annotated[float, Field(gt=0, le=_DAYS_IN_A_CENTURY)] | None


class Limits(SettingsSection):
    messages_per_minute: Count = 30
    conversations_per_minute: Count = 60
    address_messages_per_minute: Count | None = None
    queued_turns: Count = 2000
    queued_turns_with_llm: Count = 50
    open_streams: Count = 10_000
    llm_calls_per_day: Allowance = None
    llm_tokens_per_day: Allowance = None

    @property
    def queue_without_llm(self) -> int:
        """Past this many queued turns the LLM is skipped. That always happens before any visitor is refused."""
        return max(min(self.queued_turns_with_llm, self.queued_turns // 2), 1)

    def on_messages(self) -> dict[str, int]:
        """The limits on a message. Those that are not set follow the two rates, so raising a rate is enough."""
        for_an_address = self.address_messages_per_minute or self.messages_per_minute * self.conversations_per_minute
        return {
            "messages_per_minute": self.messages_per_minute,
            "address_messages_per_minute": for_an_address,
            "unanswered_messages": 2 * self.messages_per_minute,
            "queued_turns": self.queued_turns,
        }


class Retention(SettingsSection):
    conversation_days: _RetentionDays = 90
    trace_days: _RetentionDays = None
    identity_days: _RetentionDays = None
    record_days: _RetentionDays = None


class Channels(SettingsSection):
    rasa: bool = True


class BotSettings(SettingsSection):
    name: SettingsText = "Assistant"
    languages: tuple[Annotated[str, AfterValidator(known_language)], ...] = Field(("en",), min_length=1)
    timezone: Zone = "UTC"
    locale: Annotated[str, AfterValidator(_locale)] | None = None
    namespace: Identifier = "default"
    mode: Literal["auto", "always"] = "auto"
    caution: float = Field(0, ge=-1, le=1)
    refresh_minutes: float = Field(15, gt=0)
    private_networks: tuple[Annotated[IPv4Network | IPv6Network, PlainValidator(_network)], ...] = ()
    greeting: Localized | None = None
    out_of_scope: Lines = Field(default_factory=list)
    allowed_origins: list[Annotated[str, AfterValidator(_origin)]] | None = None
    channels: Channels = Channels()
    persona: Persona = Persona()
    initiative: Initiative = Initiative()
    handoff: bool = True
    handoff_minutes: float = Field(2, gt=0, le=_MINUTES_IN_A_DAY)
    notify: list[Annotated[SecretStr, BeforeValidator(_notification_address)]] = Field(default_factory=list)
    public_url: ServiceUrl | None = None
    limits: Limits = Limits()
    retention: Retention = Retention()
    answerers: dict[Identifier, dict[str, Any]] = Field(min_length=1)

    @property
    def least_score(self) -> float:
        """The classifier's score at which an answerer gets a message. It is 1, and `caution` doubles or halves it."""
        return 2**self.caution
