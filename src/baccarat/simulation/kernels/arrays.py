"""The types that kernels work with."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Record = Any
"""One item of an array with named fields. In a kernel, they are its attributes."""

signed: Any = np.int64
unsigned: Any = np.uint64
"""For an index, since Numba checks a signed one for being negative."""
