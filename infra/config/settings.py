"""What the person who runs the server can set, from the environment or `.env`."""

import os
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import parse_qs, unquote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from engine.game import RuleSet
from infra.config import proxy
from infra.config import setting_values as read
from infra.config.env_file import read_env_file
from infra.config.errors import StartupError
from infra.config.lifetimes import DEFAULT_RECORD_DAYS
from infra.redis.address import split_url

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]

_QUOTES = {'""', "''", "“”", "‘’", "«»", "„“"}
_WEBHOOK_PORTS = (443, 80, 88, 8443)

# Hosts that give every start a new disk, by a variable that each sets.
_WIPING_HOSTS = ("DYNO", "RENDER", "RAILWAY_SERVICE_ID", "FLY_APP_NAME", "KOYEB_APP_NAME", "K_SERVICE")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(frozen=True, env_ignore_empty=True, hide_input_in_errors=True)

    bot_token: Annotated[SecretStr, AfterValidator(read.bare_token)] | None = None
    public_url: Annotated[str, AfterValidator(read.public_address)] | None = None
    redis_url: Annotated[SecretStr, AfterValidator(read.redis_url)] | None = None
    redis_tls_verify: bool = True
    redis_may_lose_data: bool = False
    telegram_api_url: Annotated[str, AfterValidator(read.bot_api_address)] | None = None
    allowed_chats: Annotated[frozenset[int], NoDecode, BeforeValidator(read.group_ids)] = frozenset()
    owner_id: Annotated[int, BeforeValidator(read.account_id)] | None = None
    deployed: bool = False
    disk_is_wiped: bool = False
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    metrics_host: str = "127.0.0.1"
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    data_dir: Annotated[Path, AfterValidator(read.folder)] = Path("data")
    record_days: Annotated[int, Field(ge=1, le=3650)] = DEFAULT_RECORD_DAYS
    nightly_backups: Annotated[int, Field(ge=0, le=365)] = 7
    rule_set: Annotated[RuleSet, BeforeValidator(str.lower)] = "rulebook"
    # Scales the computers' pauses and Telegram's rate windows, so that tests are quick.
    time_scale: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1.0
    log_level: Annotated[LogLevel, BeforeValidator(read.in_capitals)] = "INFO"
    telegram_test: bool = False
    delete_webhook: bool = False

    @property
    def secrets(self) -> list[str]:
        """Every string that must stay out of the logs."""
        found = proxy.proxy_passwords()
        if self.bot_token:
            found.append(self.bot_token.get_secret_value())
        if self.redis_url:
            url = split_url(self.redis_url.get_secret_value())
            if url.password:
                found += [url.password, unquote(url.password)]
            options = parse_qs(url.query)
            found += options.get("password", []) + options.get("sentinel_password", [])
        return list(dict.fromkeys(found))

    @property
    def redis_address(self) -> str | None:
        """`REDIS_URL` as redis-py must be given it. Hosts set that themselves, so it cannot be edited."""
        if self.redis_url is None:
            return None
        url = self.redis_url.get_secret_value()
        if self.redis_tls_verify or not url.startswith("rediss") or "ssl_c" in split_url(url).query:
            return url
        return f"{url}{'&' if '?' in url else '?'}ssl_cert_reqs=none"

    @property
    def backup_days(self) -> int:
        """For how many days we keep nightly backups. Another Redis's are its owner's to make."""
        return self.nightly_backups if self.redis_url is None else 0

    @property
    def public_path(self) -> str:
        """The path of `PUBLIC_URL`, such as `/games`; else empty."""
        return urlsplit(self.public_url or "").path

    def faults(self) -> list[str]:
        """Settings that are each well-formed, and together cannot run."""
        found = []
        is_deployed = (
            self.deployed or self.disk_is_wiped or self.public_url or not read.is_loopback(self.host)
        )
        if self.bot_token is None and is_deployed:
            found.append(
                "BOT_TOKEN is not set. Copy it from @BotFather: the playground that runs without it "
                "has no sign-in, so a deployed server never opens it."
            )
        if self.disk_is_wiped and self.redis_url is None:
            found.append(
                "REDIS_URL is not set, and this host wipes its disk, which would lose every game. "
                "Add a Redis; or, if DATA_DIR is on a lasting volume, set DISK_IS_WIPED=false."
            )
        public = urlsplit(self.public_url or "")
        if self.telegram_api_url is None and public.port not in (None, *_WEBHOOK_PORTS):
            found.append(
                f"PUBLIC_URL has port {public.port}, and Telegram posts only to 443, 80, 88 or 8443."
            )
        return found


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file, and an empty value counts as unset."""
    saved = read_env_file(env_file)
    # The libraries look for these in the environment.
    for name in proxy.VARIABLES:
        if not os.environ.get(name) and (given := _tidy(saved.get(name, ""))):
            os.environ[name] = given
    on_this_host = {"disk_is_wiped": any(name in os.environ for name in _WIPING_HOSTS)}
    values: dict[str, object] = {}
    for field, about in Settings.model_fields.items():
        name = field.upper()
        given = _tidy(os.environ.get(name, "")) or _tidy(saved.get(name, ""))
        values[field] = given or on_this_host.get(field, about.default)
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise StartupError(_in_one_line(error)) from None


def _tidy(value: str) -> str:
    """Drop quotes that nothing took off: Docker and hosts' dashboards keep them, and editors curl them."""
    value = value.strip()
    return value[1:-1].strip() if value[:1] + value[-1:] in _QUOTES else value


def _in_one_line(error: ValidationError) -> str:
    """Name each setting at fault but never its value, which may be a secret pasted in the wrong place."""
    faults = (
        f"{str(fault['loc'][0]).upper()} {fault['msg'].removeprefix('Value error, ').removeprefix('Input ')}."
        for fault in error.errors()
    )
    return " ".join(faults)
