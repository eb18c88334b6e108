"""The one place that loads onnxruntime."""

import os
from pathlib import Path
from typing import TypeAlias

# onnxruntime reads this as it loads, and sends telemetry without it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

Session: TypeAlias = onnxruntime.InferenceSession


def open_network(path: Path) -> Session:
    options = onnxruntime.SessionOptions()
    # A pool of threads spins between runs, which costs more than these small networks gain.
    options.intra_op_num_threads = 1
    options.inter_op_num_threads = 1
    # Hardly two inputs have the same length, so a plan of the memory for each length would never be used again.
    options.enable_mem_pattern = False
    options.log_severity_level = 3  # Errors only: a warning about a graph is nothing that a user can act on.
    return Session(path, options, providers=["CPUExecutionProvider"])
