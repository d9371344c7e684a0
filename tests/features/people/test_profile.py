"""What is kept of a person's settings."""

import msgspec
import pytest

from features.people import actions as people
from tests.features.cast import ANN
from tests.support.games import keys_that_mention


@pytest.mark.parametrize(
    ("mistyped", "error"),
    [
        ({"langauge": "uk"}, TypeError),
        ({"utc_offset_minutes": "two"}, msgspec.ValidationError),
        ({"may_write": None}, msgspec.ValidationError),
    ],
)
async def test_a_mistyped_setting_is_refused_by_name_and_nothing_is_stored(services, mistyped, error):
    with pytest.raises(error, match=next(iter(mistyped))):
        await services.profiles.change(ANN.id, mutes_talk=True, **mistyped)

    assert await keys_that_mention(services, ANN) == []


async def test_a_visit_keeps_what_telegram_did_not_tell_this_time(services):
    await people.note_visit(services, ANN.id, "uk", may_write=True)
    await people.note_visit(services, ANN.id, None, may_write=False)

    profile = await services.profiles.get(ANN.id)
    assert (profile.telegram_language, profile.may_write) == ("uk", True)


async def test_somebody_of_whom_we_keep_nothing_stays_so(services):
    await people.words_of(services, ANN.id, "uk")
    await people.note_name(services, ANN)
    await people.note_blocked(services, ANN.id)

    assert await keys_that_mention(services, ANN) == []
