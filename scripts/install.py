"""Makes .venv and installs the app in it, with the extras named as arguments, unless that is done already."""

import fcntl
import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
CONSTRAINTS = ROOT / "constraints.txt"
# Written when an install has finished, and emptied while one is under way.
RECEIPT = VENV / "installed.json"


def fingerprint() -> str:
    """Changes with the dependencies, and not with the rest of pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [project.get(key) for key in ("version", "dependencies", "optional-dependencies", "scripts")]
    return hashlib.sha256(json.dumps(wanted).encode() + CONSTRAINTS.read_bytes()).hexdigest()


def read_receipt() -> tuple[str, set[str]] | None:
    """What was installed, or None if the environment cannot be trusted and must be made anew."""
    if not (PYTHON.exists() and (VENV / "bin" / "pip").exists()):
        return None
    if not RECEIPT.exists():
        return "", set()  # Someone made this environment by hand, and may keep other things in it.
    try:
        receipt = json.loads(RECEIPT.read_text(encoding="utf-8"))
    except ValueError:
        return None  # An interrupted pip can leave half a package, which it then takes for a whole one.
    # An environment holds its own path, so it does not survive a move of the checkout.
    return (receipt["fingerprint"], set(receipt["extras"])) if receipt["root"] == str(ROOT) else None


def make_environment() -> None:
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    RECEIPT.write_text("")
    try:
        venv.create(VENV, with_pip=True, symlinks=True)
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv"
        )


def install(extras: set[str]) -> None:
    receipt = read_receipt()
    installed, had = receipt or ("", set())
    if installed == fingerprint() and extras <= had:
        return
    print("Installing into .venv; this happens only when the dependencies change.", file=sys.stderr)
    if receipt is None:
        make_environment()
    RECEIPT.write_text("")
    names = sorted(extras | had)
    target = f".[{','.join(names)}]" if names else "."
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary", "--constraint", CONSTRAINTS.name]
    if subprocess.run([PYTHON, "-m", "pip", "install", *options, "--editable", target], cwd=ROOT).returncode:
        sys.exit("The install failed, for the reason above. Run the same command to try again.")
    RECEIPT.write_text(json.dumps({"fingerprint": fingerprint(), "extras": names, "root": str(ROOT)}))


def main() -> None:
    with Path(__file__).open() as lock:
        # Two terminals may ask at once. The second waits, and then finds nothing to do.
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            install(set(sys.argv[1:]))
        except OSError as error:
            sys.exit(f"Cannot install into {VENV}: {error.strerror}.")
        except KeyboardInterrupt:
            sys.exit("The install was interrupted. Run the same command to start it again.")


if __name__ == "__main__":
    main()
