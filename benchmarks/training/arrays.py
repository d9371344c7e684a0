"""The one type that all training code deals in."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
