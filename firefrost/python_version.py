"""Which Pythons we run on. `make` runs this file before anything is installed, on whatever Python it has."""

import sys

OLDEST, NEWEST = (3, 11), (3, 14)


def refuse_others(remedy: str) -> None:
    this = sys.version_info[:2]
    if not OLDEST <= this <= NEWEST:
        oldest, newest, found = (".".join(map(str, version)) for version in (OLDEST, NEWEST, this))
        sys.exit(f"Fire & Frost needs Python {oldest} to {newest}, and this is {found}. {remedy}")


if __name__ == "__main__":
    refuse_others(sys.argv[1])
