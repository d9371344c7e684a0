import pytest

from tests.machines.redis_servers import Node


@pytest.fixture
def node(tmp_path):
    """A Redis that the test may kill or reconfigure."""
    with Node(tmp_path, "appendonly yes", "appendfsync always") as node:
        yield node
