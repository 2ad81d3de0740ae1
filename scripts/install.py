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
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
CONSTRAINTS = ROOT / "constraints.txt"
# Written when an install has finished, and emptied while one is under way.
RECEIPT = VENV / "installed.json"
OURS = VENV / "made-by-script"


class Receipt(NamedTuple):
    fingerprint: str
    extras: list[str]
    root: str


NOTHING = Receipt("", [], str(ROOT))


def fingerprint() -> str:
    """Changes with the dependencies, and not with the rest of pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [project.get(key) for key in ("version", "dependencies", "optional-dependencies", "scripts")]
    return hashlib.sha256(json.dumps(wanted).encode() + CONSTRAINTS.read_bytes()).hexdigest()


def read_receipt() -> Receipt | None:
    """What was installed, or None if the environment cannot be trusted."""
    if not PYTHON.exists():
        return None
    if not RECEIPT.exists():
        return None if OURS.exists() else NOTHING
    try:
        receipt = Receipt(**json.loads(RECEIPT.read_text(encoding="utf-8")))
    except (ValueError, TypeError):
        return None  # An interrupted pip can leave half a package, which it then takes for a whole one.
    # An environment holds its own path, so it does not survive a move of the checkout.
    return receipt if receipt.root == str(ROOT) else None


def write_receipt(receipt: Receipt) -> None:
    RECEIPT.write_text(json.dumps(receipt._asdict()), encoding="utf-8")


def is_someone_elses() -> bool:
    """An environment that was made by hand may hold other things, so it is never deleted."""
    return VENV.exists() and any(VENV.iterdir()) and not OURS.exists()


def make_environment() -> None:
    VENV.mkdir(exist_ok=True)
    OURS.touch()
    RECEIPT.write_text("")
    # These two stay, so that an interruption here is recognised next time.
    for old in set(VENV.iterdir()) - {OURS, RECEIPT}:
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    try:
        venv.create(VENV, with_pip=True, symlinks=True)
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv"
        )


def run_pip(extras: list[str], *, again: bool) -> int:
    if not PYTHON.exists():
        sys.exit(f"{VENV} holds no working Python. Move it away, and run the same command again.")
    if not (VENV / "bin" / "pip").exists():
        subprocess.run([PYTHON, "-m", "ensurepip", "--default-pip"], stdout=subprocess.DEVNULL)
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary", "--constraint", CONSTRAINTS.name]
    if again:
        options.append("--force-reinstall")
    target = f".[{','.join(extras)}]" if extras else "."
    RECEIPT.write_text("")
    command = [str(PYTHON), "-m", "pip", "install", *options, "--editable", target]
    return subprocess.run(command, cwd=ROOT).returncode


def install(extras: set[str]) -> None:
    had = read_receipt()
    if had and had.fingerprint == fingerprint() and extras <= set(had.extras):
        return
    print("Installing into .venv; this happens only when the dependencies change.", file=sys.stderr)
    if had is None and not is_someone_elses():
        make_environment()
        had = NOTHING
    wanted = Receipt(fingerprint(), sorted(extras.union(had.extras if had else ())), str(ROOT))
    status = run_pip(wanted.extras, again=had is None)
    if status > 0 and had:
        # pip gave up in good order, as it does offline, so what worked before still does.
        write_receipt(had if had.fingerprint == wanted.fingerprint else had._replace(fingerprint=""))
    if status:
        sys.exit("The install failed, for the reason above. Run the same command to try again.")
    write_receipt(wanted)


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
