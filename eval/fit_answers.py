"""`python -m tertulia.eval.fit_answers [FOLDER...]` is another name for `tertulia eval fit answers --write`."""

from .alias import run_subcommand

if __name__ == "__main__":
    run_subcommand("fit", "answers", "--write")
