from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from infra.redis.clients import Cluster
from infra.redis.keys import Keys
from infra.redis.shards import uneven_shards


def cluster_with_slots_split_evenly(count):
    shards = [SimpleNamespace(name=f"node{number}") for number in range(count)]
    client = Mock(
        Cluster,
        get_primaries=lambda: shards,
        get_node_from_key=lambda key: shards[key_slot(key.encode()) * count // REDIS_CLUSTER_HASH_SLOTS],
    )
    return SimpleNamespace(keys=Keys(1), client=client)


@pytest.mark.parametrize(("shards", "used"), [(8, 4), (16, 8)])
def test_shards_that_hold_no_tables_are_warned_of(shards, used):
    warning = uneven_shards(cluster_with_slots_split_evenly(shards))

    assert f"on {used} of {shards} shards" in warning
    assert warning.endswith(
        "115, 247, 1584, 1716, 4178, 4310, 5649, 5781, 8373, 9842, 9974, 10106, 12436, 13907, 14039, 14171"
    )


@pytest.mark.parametrize("shards", [2, 3, 4])
def test_a_few_shards_need_no_placing(shards):
    assert uneven_shards(cluster_with_slots_split_evenly(shards)) is None
