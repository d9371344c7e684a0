"""What every action works with, and what it gives back."""

from infra.services import Services
from infra.table_store.log import UnreadableTable
from infra.table_store.tables import Accepted, Outcome

World = Services
"""A door hands it to actions. It may read from it, and never writes to it itself."""

__all__ = ["Accepted", "Outcome", "UnreadableTable", "World"]
