"""The things that move on a track. A new kind is a design in `racer.track.set_pieces`, a class, and a row."""
