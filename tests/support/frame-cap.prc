# Xvfb has no vertical sync, so a game under test would otherwise take every core from the other tests.
clock-mode limited
clock-frame-rate 20
sleep-precision 0
