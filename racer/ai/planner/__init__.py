"""A master's pilot, which imagines the next two seconds many ways and drives the best. See docs/master.md."""
