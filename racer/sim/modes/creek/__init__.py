"""Creek Run: the same karts, in shallow water, catching bugs at the camera's pace. Start at creek_run.py."""
