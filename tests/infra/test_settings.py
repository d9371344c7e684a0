from pathlib import Path

import pytest

from infra.config.errors import StartupError
from infra.config.settings import Settings, load_settings

TOKEN = "123456:AAH-abc_DEF"


@pytest.fixture
def load(tmp_path):
    def load_file(content: str | bytes) -> Settings:
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(tmp_path / ".env")

    return load_file


def test_with_nothing_set_we_serve_this_machine_only(tmp_path):
    settings = load_settings(tmp_path / ".env")

    assert (settings.bot_token, settings.public_url, settings.redis_url) == (None, None, None)
    assert (settings.host, settings.port, settings.data_dir) == ("127.0.0.1", 8000, Path("data"))
    assert (settings.time_scale, settings.log_level) == (1.0, "INFO")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_file_is_read_however_it_was_saved(load, encoding, newline):
    settings = load(f"BOT_TOKEN={TOKEN}{newline}DATA_DIR=мої ігри{newline}".encode(encoding))

    assert settings.bot_token.get_secret_value() == TOKEN
    assert settings.data_dir == Path("мої ігри")


@pytest.mark.parametrize(
    "line",
    [
        'BOT_TOKEN="{}"',
        "BOT_TOKEN='{}'",
        "BOT_TOKEN=“{}”",
        "export BOT_TOKEN={}",
        "  BOT_TOKEN = {}  ",
        "bot_token={}",
        "BOT_TOKEN={} # from BotFather",
        "BOT_TOKEN=bot{}",
        "BOT_TOKEN=\u200b{}\u00a0",
        "BOT_TOKEN=1:old\nBOT_TOKEN={}",
        "SOMETHING_ELSE=1\nBOT_TOKEN={}",
    ],
)
def test_the_token_is_read_however_it_was_typed(load, line):
    assert load(line.format(TOKEN)).bot_token.get_secret_value() == TOKEN


def test_an_old_code_page_is_harmless_in_a_comment_and_refused_in_a_value(load):
    assert load("# порт\nPORT=81".encode("cp1251")).port == 81
    with pytest.raises(StartupError, match=r"line 1: .* UTF-8"):
        load("DATA_DIR=ігри".encode("cp1251"))


def test_a_file_in_two_encodings_is_refused(load):
    with pytest.raises(StartupError, match="save it as UTF-8"):
        load(b"PORT=81\n" + f"BOT_TOKEN={TOKEN}".encode("utf-16-le"))


def test_an_empty_value_is_unset(load, monkeypatch):
    monkeypatch.setenv("REDIS_URL", " ")
    monkeypatch.setenv("HOST", "")
    settings = load('BOT_TOKEN=\nPUBLIC_URL=""\nPORT= \nHOST=0.0.0.0')

    assert (settings.bot_token, settings.public_url, settings.redis_url) == (None, None, None)
    assert (settings.host, settings.port) == ("0.0.0.0", 8000)


def test_the_environment_wins_over_the_file(load, monkeypatch):
    monkeypatch.setenv("PORT", '"82"')

    assert load("PORT=81").port == 82


def test_a_dollar_in_a_password_is_not_a_variable(load):
    assert load("REDIS_URL=redis://:a${HOME}b@localhost").secrets == ["a${HOME}b"]


def test_a_tilde_is_the_home_folder_and_a_level_may_be_lower_case(load):
    settings = load("DATA_DIR=~/games\nLOG_LEVEL=debug")

    assert (settings.data_dir, settings.log_level) == (Path.home() / "games", "DEBUG")


@pytest.mark.parametrize(
    "address", ["https://example.com", "https://example.com/games", "http://localhost:80", "http://[::1]:80"]
)
def test_the_public_address_loses_its_trailing_slash(address):
    assert Settings(public_url=f"{address}/").public_url == address


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("BOT_TOKEN=hunter2", "BOT_TOKEN should be the whole token"),
        ("PUBLIC_URL=http://hunter2.example.com", "PUBLIC_URL should begin with https://"),
        ("PUBLIC_URL=hunter2.example.com", "PUBLIC_URL should be an address like"),
        ("PUBLIC_URL=https://example.com/?hunter2", "PUBLIC_URL should be a plain address"),
        ("TELEGRAM_API_URL=http://localhost:hunter2", "TELEGRAM_API_URL should be an address like"),
        ("REDIS_URL=:hunter2@localhost", "REDIS_URL should begin with redis://"),
        ("REDIS_URL=redis://:hunter2/x@localhost", "REDIS_URL .* percent-encoded"),
        ("REDIS_URL=redis://:12/hunter2@localhost", "REDIS_URL .* percent-encoded"),
        ("PORT=hunter2", "PORT should be a valid integer"),
        ("PORT=70000\nTIME_SCALE=0", "PORT should be .* 65535. TIME_SCALE should be greater than 0"),
        ("LOG_LEVEL=hunter2", "LOG_LEVEL should be 'DEBUG'"),
        ("PORT=81\n\n\n123:hunter2", "line 4: write NAME=value"),
        ("BOT_TOKEN: 123:hunter2", "line 1: write NAME=value"),
        ('BOT_TOKEN="123:hunter2', "line 1: write NAME=value, and close any quotes"),
    ],
)
def test_a_fault_is_one_line_that_names_the_setting_and_not_its_value(load, line, fault):
    with pytest.raises(StartupError, match=fault) as raised:
        load(line)

    assert "hunter2" not in str(raised.value)
    assert "\n" not in str(raised.value)


def test_the_secrets_are_the_token_and_the_redis_password():
    settings = Settings(bot_token=TOKEN, redis_url="rediss://default:p%40ss@localhost:6380/0")

    assert settings.secrets == [TOKEN, "p%40ss", "p@ss"]
    assert not [secret for secret in settings.secrets if secret in repr(settings)]


@pytest.mark.parametrize("typed", ["-1001,-42", " -1001, -42, ", "-1001 -42", "[-1001, -42]", "−1001;–42"])
def test_allowed_chats_are_read_however_they_are_listed(load, typed):
    assert load(f"ALLOWED_CHATS={typed}").allowed_chats == {-1001, -42}


def test_on_heroku_too_the_certificate_of_redis_is_checked_unless_the_owner_says_otherwise(load, monkeypatch):
    url = "rediss://:pw@host:1"
    assert load(f"REDIS_URL={url}").redis_address == url
    monkeypatch.setenv("DYNO", "web.1")

    assert load(f"REDIS_URL={url}").redis_address == url
    unchecked = f"REDIS_TLS_VERIFY=false\nREDIS_URL={url}"
    assert load(unchecked).redis_address == f"{url}?ssl_cert_reqs=none"
    assert load(f"{unchecked}?ssl_ca_certs=ca.pem").redis_address == f"{url}?ssl_ca_certs=ca.pem"
    assert load(f"BOT_TOKEN={TOKEN}\nDISK_IS_WIPED=false").faults() == []
