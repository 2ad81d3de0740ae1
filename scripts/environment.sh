# Sourced by the scripts beside it, once they have set $root to the checkout.

# Usage: prepare_venv [EXTRA...]
prepare_venv() {
    for python in "${PYTHON:-python3}" python3 python3.13 python3.12 python3.11 python3.14 python3.15 python; do
        if "$python" "$root/scripts/pythons.py" 2>/dev/null; then
            "$python" "$root/scripts/install.py" "$@"
            return
        fi
    done
    echo "Tulip Table needs Python 3.11 to 3.15, or to 3.13 on an Intel Mac, and found none." >&2
    echo "Get it from https://www.python.org/" >&2
    return 1
}
