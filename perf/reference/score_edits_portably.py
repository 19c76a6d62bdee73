#!/usr/bin/env python3
"""score_edits.py with its float32 power and cube root correctly rounded, and so the same on every processor."""
import numpy as np

import score_edits

quick_cbrt = np.cbrt
np.cbrt = lambda ratio: quick_cbrt(ratio, dtype=np.float64).astype(np.float32)

levels = score_edits.LEVELS
powers = np.power((levels + 0.055) / 1.055, np.float32(2.4), dtype=np.float64).astype(np.float32)
score_edits.LINEAR = np.where(levels > 0.04045, powers, levels / 12.92)

if __name__ == "__main__":
    score_edits.main()
