"""The entry point of the frozen app."""

import os
import sys

from writeaid.cli.main import main

# joblib starts its workers as `python -m`, and a frozen app has no such Python.
os.environ["JOBLIB_MULTIPROCESSING"] = "0"
sys.exit(main())
