"""`python -m kurzum` is the `kurzum` command."""

from kurzum.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
