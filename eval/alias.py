"""Makes `python -m tertulia.eval.MODULE` another name for a subcommand of `tertulia eval`."""

import runpy
import sys


def run_subcommand(*words: str) -> None:
    """Runs `tertulia eval WORDS` with this process's arguments, so that they have one parser.

    The command is started by its name, as a shell would start it, because `eval` may not import `cli`.
    """
    sys.argv[1:1] = ["eval", *words]
    runpy.run_module("tertulia.cli", run_name="__main__")
