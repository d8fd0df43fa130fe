"""Sends a notification through Apprise. An address is a secret, so no error or log line has any part of one."""

import asyncio
import logging
from typing import TYPE_CHECKING

from .web import WebError

if TYPE_CHECKING:
    from apprise import Apprise

# These libraries' log lines quote addresses.
logging.getLogger("apprise").disabled = True
logging.getLogger("urllib3").propagate = False


def _sender(address: str) -> "Apprise":
    from apprise import Apprise, AppriseAsset  # it takes half a second to load, and many bots have no use for it

    return Apprise(address, AppriseAsset(app_id="Tertulia", app_desc="Tertulia", app_url="", image_url_mask=""))


def checked_address(address: str) -> str:
    if len(_sender(address)) != 1:
        raise ValueError("this is not one address that Apprise can use. Write one such as mailto://… or slack://….")
    return address


async def notify(address: str, title: str, text: str) -> None:
    is_sent = await asyncio.to_thread(lambda: _sender(address).notify(text, title, body_format="text"))
    if not is_sent:
        raise WebError("Its service did not take the notification. Try the address with the `apprise` command.")
