"""To be built."""

PROPS = ()
