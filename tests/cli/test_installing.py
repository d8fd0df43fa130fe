"""The package, installed away from this checkout. Its dependencies are borrowed, to spare a download."""

import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from support.server import Server

ROOT = Path(__file__).parents[2]
PIP_OPTIONS = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, cwd=None):
    return subprocess.run([*map(str, command)], cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", *PIP_OPTIONS, "--wheel-dir", folder, repository)
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_file_of_the_tree_under_one_name(repository, wheel):
    tree = run("git", "ls-files", cwd=repository).splitlines()
    shipped = [n for n in tree if n.endswith(".py") or "/" in n]
    expected = {f"tertulia/{n}" for n in shipped if not n.startswith(("tests/", "docs/", "deploy/", "."))}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == expected


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_holds_a_conversation(origin, repository, wheel, tmp_path):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    packages = next(environment.glob("lib/*/site-packages"))
    # A path in a .pth file is searched, but its own .pth files are not read: so the editable install stays out.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = environment / "bin" / "python"
    run(
        python,
        "-m",
        "pip",
        "install",
        "--ignore-installed",
        *PIP_OPTIONS,
        wheel if origin == "wheel" else f"git+file://{repository}",
    )
    assert run(python, "-c", "import tertulia; print(tertulia.__file__)", cwd=tmp_path).startswith(str(packages))

    with Server(program=environment / "bin" / "tertulia", cwd=tmp_path) as server:
        assert server.visitor().say("What is a black hole?")[0]["sources"][0]["name"] == "black-holes.md"
        assert "attachShadow" in server.http.get("/widget.js").text
