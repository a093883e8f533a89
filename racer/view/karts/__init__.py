"""The karts and their drivers: how they are put together, how they move, and what they carry."""
