import pytest

from infra.config.settings import Settings
from infra.redis.address import RedisAddress, read_address


def test_a_cluster_is_named_by_some_of_its_nodes():
    assert read_address("rediss+cluster://me:p%40ss@one:7000,[::1]?ssl_cert_reqs=none") == RedisAddress(
        "cluster", (("one", 7000), ("::1", 6379)), "rediss://me:p%40ss@one:7000?ssl_cert_reqs=none"
    )


def test_the_settings_read_a_list_of_nodes_with_an_ipv6_one():
    settings = Settings(redis_url="rediss+cluster://:data@one,[::1]", redis_tls_verify=False)

    assert settings.secrets == ["data"]
    assert settings.redis_address == "rediss+cluster://:data@one,[::1]?ssl_cert_reqs=none"


def test_sentinels_are_followed_by_the_primarys_name_and_both_passwords_are_secrets():
    url = "redis+sentinel://:data@one,two:5000/games/2?sentinel_password=watch"

    assert read_address(url) == RedisAddress(
        "sentinel", (("one", 26379), ("two", 5000)), "redis://:data@one/2?", "games", "watch"
    )
    assert Settings(redis_url=url).secrets == ["data", "watch"]


@pytest.mark.parametrize(
    "url",
    [
        "redis+sentinel://:hunter2@one:26379",
        "redis+sentinel://:hunter2@one/games/hunter2",
        "redis+cluster://:hunter2@one:7000/3",
        "redis+cluster://one:7000,two:hunter2",
        "redis+cluster://:hunter2/x@one",
        "redis://:hunter2@one:1,two:2",
        "redis://:hunter2@one?socket_connect_timeout=hunter2",
    ],
)
def test_a_malformed_address_gets_an_example_and_is_not_quoted(url):
    with pytest.raises(ValueError, match="should be like redis") as refusal:
        read_address(url)

    assert "hunter2" not in str(refusal.value)
