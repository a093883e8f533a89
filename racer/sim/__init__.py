"""The race as a function of controls: no window, clock, files or global random numbers."""
