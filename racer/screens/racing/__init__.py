"""A race or a replay in the window, and the parts that ride along with one."""
