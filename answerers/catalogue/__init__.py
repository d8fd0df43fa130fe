"""Helps a visitor narrow a table down, ask about a row and book it, as an agent with beliefs, plans and a policy."""

from ..contract import AnswererType
from .answerer import Catalogue
from .settings import CatalogueSettings

TYPE = AnswererType(CatalogueSettings, Catalogue)
