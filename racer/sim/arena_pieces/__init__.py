"""The set pieces of arenas. Like a track's, each is a function of the time, and of the paint that is down."""
