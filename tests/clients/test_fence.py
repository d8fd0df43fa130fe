"""Only loopback servers of the test's own are ever connected to. Other addresses are judged as strings."""

from ipaddress import IPv4Address, ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.sites import Web, moved, page
from tertulia.clients.sources.remote.addresses import AddedUrl, Site
from tertulia.clients.sources.remote.fence import may_reach
from tertulia.clients.sources.remote.source import RemoteSource

LOOPBACK = (ip_network("127.0.0.1"),)
PRIVATE = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.100.100.200 192.0.0.192 168.63.129.16
224.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 fe80::1%eth0 fd00:ec2::254 fec0::1 ff0e::1 64:ff9b:1::1"""


def problem_of(origin):
    (source := RemoteSource(origin)).refresh()
    return source.status.problem


def test_only_public_addresses_and_the_listed_networks_may_be_reached():
    assert [address for address in PRIVATE.split() if may_reach(address, ())] == []
    assert may_reach("93.184.216.34", ()) and may_reach("2606:2800:220:1::1", ())
    office = (ip_network("10.1.0.0/16"), ip_network("fd12::/16"))
    assert may_reach("10.1.2.3", office) and may_reach("fd12::1", office) and not may_reach("10.2.0.1", office)


@given(st.ip_addresses(v=4))
def test_an_address_wrapped_in_ipv6_is_judged_as_itself(address: IPv4Address):
    halves = address.packed.hex(":", 2)
    for wrapped in (f"::ffff:{address}", f"64:ff9b::{address}", f"2002:{halves}::1"):
        assert may_reach(wrapped, ()) == may_reach(str(address), ())


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "127.1", "[::ffff:127.0.0.1]"])
def test_loopback_is_not_asked_however_it_is_written(web, host):
    address = web.url.replace("127.0.0.1", host)
    assert "private network" in problem_of(AddedUrl(address, ()))
    assert "private network" in problem_of(Site(address, private_networks=()))
    assert web.asked == []


def test_an_allowed_host_is_asked_by_its_name_and_its_copy_goes_with_the_permission(web):
    web.pages = {"/old": moved("/new"), "/new": page("We open at nine.")}
    address = web.url.replace("127.0.0.1", "localhost") + "/old"
    assert problem_of(AddedUrl(address, LOOPBACK)) == "" and web.headers["Host"].startswith("localhost:")
    assert RemoteSource(AddedUrl(address, LOOPBACK)).stamp and not RemoteSource(AddedUrl(address, ())).stamp


def test_no_redirect_leads_to_another_host_or_port(web):
    with Web() as other:
        other.otherwise = lambda path: page("Somewhere else.")
        web.pages = {"/port": moved(other.url), "/host": moved(web.url.replace("127.0.0.1", "localhost") + "/new")}
        for path in web.pages:
            assert "redirects to another host" in problem_of(AddedUrl(web.url + path, LOOPBACK))
        assert "outside it" in problem_of(Site(web.url + "/port", private_networks=LOOPBACK))
        assert other.asked == [] and "/new" not in web.asked
        assert problem_of(web.url + "/port") == ""  # one in bot.yaml may
