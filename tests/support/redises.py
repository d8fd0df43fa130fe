"""Real Redis servers on loopback: alone, as a Cluster, or behind Sentinel."""

import shutil
import subprocess

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tertulia.controller.store.packing import KEEP_BYTES, PACKED, unpack

from .server import free_port, wait_for


class RedisServer:
    def __init__(self, folder, port, command, **client):
        self.port, self.url, self._folder, self._command = port, f"redis://127.0.0.1:{port}", folder, command
        self.client = redis.Redis("127.0.0.1", port, decode_responses=True, retry=Retry(NoBackoff(), 0), **client)
        self.start()

    def start(self):
        self.process = subprocess.Popen([*map(str, self._command)], stdout=subprocess.DEVNULL, cwd=self._folder)
        wait_for(self.client.ping, ignoring=redis.ConnectionError)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Redises:
    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("redis-server is not on the PATH. On Debian, run: apt install redis-server")
        self._folder, self._started = folder, []

    def start(self, *settings, config="", port=None, **client):
        (folder := self._folder / f"redis-{len(self._started)}").mkdir()
        (folder / "redis.conf").write_text(config)
        port = port or free_port()
        usual = ["--bind", "127.0.0.1", "--port", port]
        if "--sentinel" not in settings:
            usual += ["--appendonly", "yes", "--save", "", "--repl-diskless-sync-delay", 0]
        self._started.append(RedisServer(folder, port, ["redis-server", "redis.conf", *usual, *settings], **client))
        return self._started[-1]

    def cluster(self, replicas=0):
        settings = ["--cluster-enabled", "yes", "--cluster-node-timeout", 2000]
        nodes = [self.start(*settings, "--cluster-port", free_port()) for _ in range(3 * (1 + replicas))]
        addresses = [f"127.0.0.1:{node.port}" for node in nodes]
        create = ["redis-cli", "--cluster", "create", *addresses, "--cluster-replicas", str(replicas), "--cluster-yes"]
        subprocess.run(create, check=True, capture_output=True)
        wait_for(lambda: all(node.client.cluster("info")["cluster_state"] == "ok" for node in nodes))
        return nodes

    def behind_sentinels(self, password):
        """The URL, the primary, its two replicas, and the Sentinels."""
        login = ["--requirepass", password, "--masterauth", password]
        primary = self.start(*login, password=password)
        replicas = [self.start(*login, "--replicaof", "127.0.0.1", primary.port, password=password) for _ in range(2)]
        wait_for(lambda: all(each.client.info()["master_link_status"] == "up" for each in replicas))
        config = f"""sentinel monitor main 127.0.0.1 {primary.port} 2
            sentinel auth-pass main {password}
            sentinel down-after-milliseconds main 1500
            sentinel failover-timeout main 5000
        """
        sentinels = [self.start("--sentinel", config=config) for _ in range(3)]

        def states():
            return [each.client.sentinel_master("main", return_responses=True) for each in sentinels]

        wait_for(lambda: all(s["num-other-sentinels"] == 2 == s["num-slaves"] for s in states()))
        hosts = ",".join(f"127.0.0.1:{each.port}" for each in sentinels)
        return f"redis+sentinel://:{password}@{hosts}/main", primary, replicas, sentinels

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for server in self._started:
            server.kill()


def stored_text(redis_url, pattern="*"):
    client = redis.Redis.from_url(redis_url, decode_responses=True, encoding_errors=KEEP_BYTES)

    def unpacked(key):  # or a search for what must not be stored would find nothing
        return [(id, unpack(fields) if PACKED in fields else fields) for id, fields in client.xrange(key)]

    read = {"hash": client.hgetall, "stream": unpacked, "string": client.get, "none": str}
    read |= {"set": lambda key: sorted(client.smembers(key)), "zset": lambda key: client.zrange(key, 0, -1)}
    return {key: str(read[client.type(key)](key)) for key in client.keys(pattern)}
