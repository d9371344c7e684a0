import os
import warnings

import pytest

from tests.support import webkit


@pytest.fixture(scope="module")
async def window(tmp_path_factory):
    if not webkit.is_installed():
        if os.environ.get("CI"):
            pytest.fail(webkit.MISSING)
        warnings.warn(f"The Mini App was not tried in an iPhone's engine. {webkit.MISSING}", stacklevel=1)
        pytest.skip(webkit.MISSING)
    async with webkit.webkit_window(tmp_path_factory.mktemp("webkit"), 390, 844) as window:
        yield window
