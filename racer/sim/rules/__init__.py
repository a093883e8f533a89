"""The rules of a race, one topic a module. `Race.step` gives their order within a tick."""
