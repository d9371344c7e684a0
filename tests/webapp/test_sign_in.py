import hashlib
import hmac
import json
import time
from urllib.parse import urlencode

import pytest

from webapp.sign_in import SignIn, SignInError

TOKEN = "42:secret"
HOUR = 3600


def launch_data(token=TOKEN, age=0, **fields):
    fields = {
        "auth_date": int(time.time()) - age,
        "user": json.dumps({"id": 7, "first_name": "Оля"}),
        **fields,
    }
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    return urlencode({**fields, "hash": hmac.digest(key, text.encode(), hashlib.sha256).hex()})


def refusal_of(init_data):
    with pytest.raises(SignInError) as raised:
        SignIn(TOKEN)(init_data)
    return raised.value.code


def test_signed_launch_data_names_the_person():
    person = SignIn(TOKEN)(launch_data()).person

    assert (person.id, person.name) == (7, "Оля")


def test_blank_values_and_the_signature_are_part_of_what_is_signed():
    assert SignIn(TOKEN)(launch_data(start_param="", signature="a+b/c=")).person.id == 7


def test_launch_data_lasts_a_day():
    assert SignIn(TOKEN)(launch_data(age=23 * HOUR)).person.id == 7
    assert refusal_of(launch_data(age=25 * HOUR)) == "expired"


@pytest.mark.parametrize(
    "forge",
    [
        lambda: launch_data(token="42:another"),
        lambda: launch_data().replace("%3A+7", "%3A+8"),
        lambda: launch_data() + "&user=%7B%22id%22%3A8%7D",
        lambda: launch_data().partition("&hash")[0],
        lambda: launch_data().partition("&hash")[0] + "&hash=підпис",
        lambda: launch_data(age=-HOUR),
        lambda: launch_data(user="[]"),
        lambda: launch_data(auth_date="today"),
        lambda: "",
        lambda: "%ff=\ud800",
    ],
)
def test_forged_or_broken_launch_data_is_refused(forge):
    assert refusal_of(forge()) == "invalid"
