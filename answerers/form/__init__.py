"""Asks for fields one at a time, checks them, and submits them once confirmed."""

from ..contract import AnswererType
from .answerer import Form
from .settings import FormSettings

TYPE = AnswererType(FormSettings, Form)
