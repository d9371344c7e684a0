"""Runs every check that the settings allow, and prints a line for each."""

from typing import TextIO

from aiogram.exceptions import AiogramError

from bot.telegram.client import connect
from bot.telegram.http_client import client_for
from firefrost.doctor import public_address, storage, telegram
from firefrost.doctor.finding import Finding, Findings
from firefrost.doctor.trial_calls import TrialCalls
from infra.config.settings import Settings

_PATIENCE_SECONDS = 10


async def print_report(settings: Settings, chat_id: int | None, out: TextIO) -> int:
    """Gives the exit status."""
    faults = 0
    async for finding in _findings(settings, chat_id):
        text = " ".join(finding.text.split())
        for secret in settings.secrets:
            text = text.replace(secret, "[secret]")
        print(f"{finding.level:<5} {finding.subject}: {text}", file=out, flush=True)
        faults += finding.level == "FAULT"
    print(f"Faults found: {faults}." if faults else "No fault found.", file=out)
    return int(faults > 0)


async def _findings(settings: Settings, chat_id: int | None) -> Findings:
    for fault in settings.faults():
        yield Finding("FAULT", "Settings", fault)
    async for finding in storage.check(settings):
        yield finding
    if settings.bot_token is None:
        yield Finding(
            "FAULT", "Token", "BOT_TOKEN is not set. Send /newbot to @BotFather, and put it in .env."
        )
        return

    api = connect(settings.bot_token.get_secret_value(), settings.telegram_api_url, settings.telegram_test)
    for finding in telegram.check_proxy(api):
        yield finding
    async with (
        api.session,
        client_for(api.session.api.base, _PATIENCE_SECONDS) as to_telegram,
        client_for(settings.public_url or "", _PATIENCE_SECONDS) as to_us,
    ):
        verdict, me = await telegram.check_token(api, settings.telegram_test)
        yield verdict
        checks = [public_address.check(to_us, settings, me)]
        if me is not None:
            checks += [
                telegram.check_bot_settings(api, me, settings),
                telegram.check_webhook(api, settings),
                telegram.check_chats(api, settings),
                telegram.check_clock(to_telegram, api),
            ]
            if chat_id is not None:
                checks.append(TrialCalls(api, me, settings, chat_id).run())
        for check in checks:
            try:
                async for finding in check:
                    yield finding
            except AiogramError as error:
                yield Finding("FAULT", "Telegram", f"A check was cut short ({error}). Try again.")
