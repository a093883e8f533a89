"""The track from above with a race's paint on it: on the results, and as a poster to keep.

All but the card is plain numpy and Pillow, so that it can be drawn on another thread while the race runs on.
"""
