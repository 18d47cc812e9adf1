"""Making file modes bind a child process, even if the tests run as root."""

import ctypes
import os
import subprocess
import sys

import pytest

_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE = 24, 1


def _drop_override():
    # Unlike a change of user, this leaves a checkout that only root may read within reach.
    if os.geteuid() == 0 and sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE, 0, 0, 0)


def bound_by(read_only_folder):
    """Options for a subprocess that cannot write to this folder."""
    options = {"preexec_fn": _drop_override}
    if subprocess.call(["test", "-w", read_only_folder], **options) == 0:
        pytest.skip("file modes cannot be made to bind this user")
    return options
