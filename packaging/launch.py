"""The entry point of the frozen app."""

import multiprocessing
import sys

from writeaid.cli.main import main

multiprocessing.freeze_support()
sys.exit(main())
