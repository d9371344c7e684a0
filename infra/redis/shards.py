"""Where a cluster has put the tables' partitions."""

from collections import Counter

from redis.crc import key_slot

from infra.redis.clients import Cluster
from infra.redis.keys import PARTITIONS
from infra.redis.store import Store


def uneven_shards(store: Store) -> str | None:
    """An even split of slots is no even split of our few hash tags. The cluster must have been reached."""
    if not isinstance(cluster := store.client, Cluster):
        return None
    keys = [store.keys.of_partition("jobs", partition) for partition in range(PARTITIONS)]
    held = Counter(node.name for key in keys if (node := cluster.get_node_from_key(key)))
    shards = cluster.get_primaries()
    [(fullest, most)] = held.most_common(1)
    if most <= -(-PARTITIONS // len(shards)) and len(held) == min(PARTITIONS, len(shards)):
        return None
    slots = ", ".join(map(str, sorted(key_slot(key.encode()) for key in keys)))
    return (
        f"Tables lie on {len(held)} of {len(shards)} shards, and {fullest} has {most} of their {PARTITIONS} "
        f"partitions. Spread these slots evenly: {slots}"
    )
