"""constraints.txt has a wheel of everything for each Python and system that the README names.

uv resolves for other systems than its own, by asking the package index.
"""

import os
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.servers import program

ROOT = Path(__file__).parents[2]
fits = runpy.run_path(str(ROOT / "scripts" / "pythons.py"))["fits"]
SYSTEMS = {
    "x86_64-manylinux_2_28": ("linux", "x86_64"),
    "aarch64-manylinux_2_28": ("linux", "aarch64"),
    "aarch64-apple-darwin": ("darwin", "arm64"),
    "x86_64-apple-darwin": ("darwin", "x86_64"),
    "x86_64-pc-windows-msvc": ("win32", "AMD64"),
}


def minors_on(system):
    return [minor for minor in range(30) if fits((3, minor), *SYSTEMS[system])]


def resolved(system, minor):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--all-extras", "--quiet"]
    command += ["--constraint=constraints.txt", "--only-binary=:all:", "--no-annotate", "--no-header"]
    command += [f"--python={sys.executable}", f"--python-version=3.{minor}", f"--python-platform={system}"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def test_everything_is_pinned_and_has_a_wheel_wherever_the_scripts_would_install_it():
    pins = {line.partition(" ")[0] for line in (ROOT / "constraints.txt").read_text().splitlines()}
    for system in SYSTEMS:
        for minor in minors_on(system):
            ended = resolved(system, minor)
            assert ended.returncode == 0, (system, minor, ended.stderr)
            assert set(ended.stdout.split()) <= pins, (system, minor)


def test_pip_accepts_every_extra_on_the_newest_python(tmp_path):
    """uv passes over a package's own upper limit on Python."""
    python = program(f"python3.{minors_on('x86_64-manylinux_2_28')[-1]}", "get it from python.org")
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    subprocess.run([python, "-m", "venv", tmp_path], check=True)
    command = [tmp_path / "bin" / "pip", "install", "--dry-run", "--no-deps"]
    command += ["--constraint=constraints.txt", *(each for extra in extras.values() for each in extra)]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr


def test_an_intel_mac_is_held_back_only_as_far_as_it_must_be():
    system = "x86_64-apple-darwin"
    assert "has no usable wheels" in " ".join(resolved(system, minors_on(system)[-1] + 1).stderr.split())


@pytest.mark.parametrize("page", ["README.md", "scripts/environment.sh"])
def test_the_pythons_are_named_as_they_are(page):
    oldest, *_, newest = minors_on("x86_64-manylinux_2_28")
    on_intel = minors_on("x86_64-apple-darwin")[-1]
    assert f"Python 3.{oldest} to 3.{newest}, or to 3.{on_intel} on an Intel Mac" in (ROOT / page).read_text()
