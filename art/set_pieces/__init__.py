"""The set pieces' models: `python -m art.set_pieces [name ...]`.

A model is a kit of named parts, each about its own origin, which racer/view/set_pieces puts together to fit
the road. Karts come from -Y. A `leg` or a `shed` is the one on the left, and a `beam` is a length of a span.
"""
